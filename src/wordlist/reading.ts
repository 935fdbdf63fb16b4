import * as v from 'valibot';
import { MAX_TITLE_LENGTH } from '../base/limits';

/** How text that is all in one column is cut into cells. See `splits.ts`. */
export const SPLITS = ['none', 'mark', 'space', 'commas', 'bars', 'rows'] as const;
export type Split = (typeof SPLITS)[number];

/**
 * A cell of `words` holds several answers. A `sentence` is a clue that gets a gap for its answer. `right` says which
 * `option` is the answer, by its text, its letter or its number from 1; without it, that option has a mark.
 */
export const COLUMN_ROLES = [
  'answer',
  'words',
  'clue',
  'sentence',
  'easy-clue',
  'hard-clue',
  'bonus',
  'group',
  'option',
  'right',
  'right-from-0',
  'unused',
] as const;
export type ColumnRole = (typeof COLUMN_ROLES)[number];

/** A `run-on` row holds the rest of the clue above it. */
export const PASSED_ROLES = ['title', 'instructions', 'header', 'heading', 'note', 'run-on', 'unfilled'] as const;
/** A `whole` row is an entry that keeps all that was typed in its answer, such as an aside or a second form. */
export const ROW_ROLES = ['entry', 'whole', ...PASSED_ROLES] as const;
export type RowRole = (typeof ROW_ROLES)[number];

export const MAX_GROUPS = 50;

/** What a table means. Whatever it leaves out is proposed, so an empty one leaves everything to Interlock. */
export const Reading = v.object({
  split: v.optional(v.picklist(SPLITS)),
  /** By the column's number in the sheet, counting on through the pieces of a split one. */
  columns: v.optional(v.record(v.string(), v.picklist(COLUMN_ROLES)), {}),
  /** By each line's `key`, so that a role stays with its row when others come and go. */
  rows: v.optional(v.record(v.string(), v.picklist(ROW_ROLES)), {}),
  /** The units, weeks or headings to use. With none, all are used. */
  groups: v.optional(v.pipe(v.array(v.pipe(v.string(), v.maxLength(MAX_TITLE_LENGTH))), v.maxLength(MAX_GROUPS)), []),
});
export type Reading = v.InferOutput<typeof Reading>;

export const NO_READING: Reading = v.parse(Reading, {});

export function columnsWith({ columns }: Pick<Reading, 'columns'>, ...roles: ColumnRole[]): number[] {
  return Object.keys(columns)
    .filter((column) => roles.includes(columns[column]))
    .map(Number);
}

/** The columns that answers come from. The first of the options stands for them all. */
export function answerColumnsOf(reading: Pick<Reading, 'columns'>): number[] {
  const own = columnsWith(reading, 'answer', 'words', 'right', 'right-from-0');
  return own.length > 0 ? own : columnsWith(reading, 'option').slice(0, 1);
}

export function isEntry(role: RowRole): role is 'entry' | 'whole' {
  return role === 'entry' || role === 'whole';
}
