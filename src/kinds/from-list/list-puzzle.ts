import * as v from 'valibot';
import { MAX_ROWS } from '../../base/limits';
import { Count, Text } from '../../base/schemas';
import { PassedOver, RowNotice, RowProblem } from '../../wordlist/remarks';
import { Entry } from '../../worksheet/grid';
import { BasePuzzle, entriesOf } from '../../worksheet/puzzle';
import { GridOptions } from './options';
import { SetApart, Unplaced } from './unplaced';

/** A row of a list can hold several entries, and each can have several notices. */
const MOST_REMARKS = 20 * MAX_ROWS;

/** Each is a `wordKey`. */
export const ListWords = v.pipe(v.array(Text), v.maxLength(MAX_ROWS));

export function wordKey({ cells }: Pick<Entry, 'cells'>): string {
  return cells.join(' ');
}

/** What every kind that is made from a list has. */
export const ListPuzzle = v.object({
  ...BasePuzzle.entries,
  options: GridOptions,
  /** `repeatable` is whether the options, the list and the seed give this grid, in that edition of the search. */
  search: v.object({ steps: Count, cutShort: v.boolean(), repeatable: v.boolean(), edition: Count }),
  /** How many answers the list had, if these were picked from it. */
  pickedFrom: v.nullable(Count),
  /** If it was made from words alone, all of the list's, in the grid or not. A pupil may think of any of them. */
  listWords: v.nullable(ListWords),
  entries: entriesOf(
    v.object({
      ...Entry.entries,
      sourceRow: Count,
      bonus: v.boolean(),
      isEarlier: v.optional(v.literal(true)),
      isAdded: v.optional(v.literal(true)),
    }),
  ),
  leftOut: v.pipe(v.array(v.union([Unplaced, RowProblem])), v.maxLength(MOST_REMARKS)),
  passedOver: v.pipe(v.array(PassedOver), v.maxLength(MOST_REMARKS)),
  notices: v.pipe(v.array(v.union([SetApart, RowNotice])), v.maxLength(MOST_REMARKS)),
});
export type ListPuzzle = v.InferOutput<typeof ListPuzzle>;
export type PlacedEntry = ListPuzzle['entries'][number];
export type LeftOut = ListPuzzle['leftOut'][number];
export type Notice = ListPuzzle['notices'][number];

/** Whether it is from the bank, and so in no row of the teacher's. */
export function isBuiltIn({ isAdded, sourceRow }: Partial<PlacedEntry>): boolean {
  return isAdded === true && sourceRow === 0;
}

/** The teacher's own words, of any unit. */
export function ownEntriesOf({ entries }: ListPuzzle): PlacedEntry[] {
  return entries.filter((entry) => !isBuiltIn(entry));
}

/** The words that it was made for, without any that only fill it up. */
export function themeEntriesOf({ entries }: ListPuzzle): PlacedEntry[] {
  return entries.filter(({ isAdded }) => !isAdded);
}

/** As against a row that had a problem of its own. */
export function isLeftBySearch(row: LeftOut): row is Unplaced {
  return 'openLetters' in row;
}
