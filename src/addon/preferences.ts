// Anything missing or unreadable here gives the defaults: these are conveniences, and must never block a puzzle.

import { areFor, Choices, changedChoices, DEFAULT_CHOICES, madeFor } from '../app/choices';
import { type Change, withChange } from '../app/merge';
import type { Preferences, Request } from '../app/protocol';
import { DEFAULT_SETTINGS, Settings } from '../app/settings';
import type { Table } from '../wordlist/word-list';
import { hasDrive } from './drive';
import { ignoringFailure } from './ignoring-failure';
import { withLock } from './lock';
import { oldChoices, oldSettings } from './migration';
import { property, setProperties } from './properties';
import { allUsedWords } from './set-index';

const loadSettings = (): Settings => property('remembered', Settings) ?? oldSettings() ?? DEFAULT_SETTINGS;

export function loadPreferences(spreadsheet: Spreadsheet): Preferences {
  return {
    locale: spreadsheet.getSpreadsheetLocale(),
    settings: loadSettings(),
    hasDrive: hasDrive(),
    usedWords: allUsedWords(),
  };
}

export function saveSettings(change: Change<Settings>): void {
  withLock(() => setProperties({ remembered: withChange(loadSettings(), change) }));
}

/** Choices that were made while the tab was empty belong to the first list that comes into it. */
export function loadListChoices(sheetId: number, table: Table): Choices {
  const stored = property(`choices:${sheetId}`, Choices) ?? oldChoices(sheetId, table);
  if (!stored || !areFor(table, stored)) return DEFAULT_CHOICES;
  if (stored.samples.length > 0 || table.rows.length === 0) return stored;
  const choices = madeFor(table, stored);
  ignoringFailure(() => setProperties({ [`choices:${sheetId}`]: choices }));
  return choices;
}

export function saveListChoices({ sheetId, ...change }: Request<'saveListChoices'>): void {
  const key = `choices:${sheetId}`;
  withLock(() => setProperties({ [key]: changedChoices(property(key, Choices), change) }));
}
