// Formats 1 and 2 kept every choice in one place for the whole spreadsheet. Each now goes where it belongs: to the
// settings, to the puzzles that were handed out with it, or to its list.

import { hashText } from '../../base/random';
import type { PuzzleJson } from '../../kinds/kind';
import { type ColumnRole, NO_READING, type Reading } from '../../wordlist/reading';
import type { Table } from '../../wordlist/word-list';
import { remember, type StoredReading } from '../reading-memory';

/** Format 1 had the style and the search's options among the rest. */
export function settingsIn(old: PuzzleJson): object {
  const { style = old, forms = { weave: old, crossnumber: old.crossnumber }, print, aids } = old;
  return {
    ...old,
    style,
    paper: print?.paper,
    search: forms.weave,
    numbers: { forms },
    lastHelp: { style, delivery: { copies: print?.copies, aids } },
  };
}

export function deliveryIn({ print, aids }: PuzzleJson): object {
  return { ...print, aids };
}

/** Format 1 kept no samples of the chosen columns, and let the choice lapse when other columns came into use. */
export function choicesIn({ columns, dropArticles, shape }: PuzzleJson, table: Table): object {
  if (!columns || columns.samples)
    return { reading: readingIn(columns), dropArticles, samples: columns?.samples.answer };
  const used = (table.rows[0] ?? []).map((_, col) => table.rows.some((row) => row[col] !== ''));
  return {
    reading: shape === hashText(`${table.firstColumn} ${used}`) ? remember(table, readingIn(columns) as Reading) : null,
  };
}

/** Both formats stored just three columns. That of the answers was also that of the clues if its cells were split. */
export function readingIn(old: PuzzleJson | null | undefined): StoredReading | null {
  if (!old) return null;
  const isSplit = old.answer === old.clue;
  const roles = (['answer', 'clue', 'bonus'] as const).filter((role) => old[role] && !isSplit);
  const byColumn = <T>(of: (role: ColumnRole) => T): Record<string, T> =>
    Object.fromEntries(roles.map((role) => [old[role], of(role)]));
  return {
    ...NO_READING,
    format: 3,
    split: isSplit ? 'mark' : 'none',
    columns: byColumn((role) => role),
    samples: byColumn((role) => old.samples?.[role] ?? []),
    rowSamples: {},
  };
}
