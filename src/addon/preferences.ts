// Anything missing or unreadable here gives the defaults: these are conveniences, and must never block a puzzle.

import { Choices, changedChoices } from '../app/choices';
import { type Change, withChange } from '../app/merge';
import type { Preferences, Request } from '../app/protocol';
import { DEFAULT_SETTINGS, Settings } from '../app/settings';
import type { Table } from '../wordlist/word-list';
import { hasDrive } from './drive';
import { withLock } from './lock';
import { oldChoices, oldSettings } from './migration';
import { withOldResults } from './migration-of-settings';
import { property, setProperties } from './properties';
import { indexedSets, usedWordsOf } from './set-index';

export const loadSettings = (): Settings => property('remembered', Settings) ?? oldSettings() ?? DEFAULT_SETTINGS;

export function loadPreferences(spreadsheet: Spreadsheet): Preferences {
  return {
    locale: spreadsheet.getSpreadsheetLocale(),
    settings: withOldResults(loadSettings()),
    hasDrive: hasDrive(),
    usedWords: indexedSets()
      .reverse()
      .map(({ id }) => usedWordsOf(id)),
  };
}

export function saveSettings(change: Change<Settings>): void {
  withLock(() => setProperties({ remembered: withChange(loadSettings(), change) }));
}

export function loadListChoices(sheetId: number, table: Table): Choices | undefined {
  return property(`choices:${sheetId}`, Choices) ?? oldChoices(sheetId, table);
}

export function saveListChoices({ place, ...change }: Request<'saveListChoices'>): void {
  const key = `choices:${place}`;
  withLock(() => setProperties({ [key]: changedChoices(property(key, Choices), change) }));
}
