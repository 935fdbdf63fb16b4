import type { Settings } from '../app/settings';
import { allProperties } from './properties';
import { indexedSets } from './set-index';

/** Format 3 did not record whether there are results. A web app and a puzzle that has gone out are a likely sign. */
export function withOldResults(settings: Settings): Settings {
  const hasResults =
    settings.hasResults || ('web-app' in allProperties() && indexedSets().some(({ handedOut }) => handedOut));
  return { ...settings, hasResults };
}
