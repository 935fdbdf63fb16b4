// The spreadsheet's own properties. Each read is a slow call, so all of them are read at once.

import * as v from 'valibot';
import { Refusal } from '../base/refusal';
import { ignoringFailure } from './ignoring-failure';
import { leftoversIn } from './leftovers';

/** Google allows 500 KB, and does not say how it counts them. */
const NEARLY_FULL_BYTES = 480000;
/** Each is a call, and a full store may have thousands. This many make room for dozens of puzzles. */
const MOST_CLEARED = 200;
const FULL =
  'Google has no room left for Interlock’s notes on this spreadsheet. Delete the tabs of puzzles and lists that you ' +
  'do not need, or work in a copy (File > Make a copy). Then try again.';

let known: Record<string, string> | null = null;

const store = (): GoogleAppsScript.Properties.Properties => PropertiesService.getDocumentProperties();

export function allProperties(): Record<string, string> {
  known ??= store().getProperties();
  return known;
}

/** For when another run may have changed them. */
export function forgetProperties(): void {
  known = null;
}

/** Undefined if it is missing or unreadable. */
export function property<S extends v.GenericSchema>(key: string, schema: S): v.InferOutput<S> | undefined {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), allProperties()[key]);
  return result.success ? result.output : undefined;
}

export function setProperties(values: Record<string, unknown>): void {
  setTexts(Object.fromEntries(Object.entries(values).map(([key, value]) => [key, JSON.stringify(value)])));
}

/** Clears out what belongs to deleted tabs only if it must, since Undo may bring a tab back. */
export function setTexts(texts: Record<string, string>): void {
  try {
    store().setProperties(texts);
  } catch (error) {
    // Google's error is in the teacher's language, so it is the size that tells.
    forgetProperties();
    if (bytesIn({ ...allProperties(), ...texts }) < NEARLY_FULL_BYTES) throw error;
    for (const key of leftoversIn(allProperties()).slice(0, MOST_CLEARED)) deleteProperty(key);
    if (!ignoringFailure(() => store().setProperties(texts))) throw new Refusal(FULL);
  }
  if (known) Object.assign(known, texts);
}

function bytesIn(texts: Record<string, string>): number {
  return Object.entries(texts)
    .join('')
    .replace(/[^ -~]/g, '...').length;
}

export function deleteProperty(key: string): void {
  store().deleteProperty(key);
  delete known?.[key];
}
