import * as v from 'valibot';
import { MAX_ANSWER_SQUARES } from '../base/limits';
import { Picture } from '../base/picture';
import { Count, Text } from '../base/schemas';
import { type Span, Spans } from '../base/spans';
import { DIRECTIONS } from '../layout/placement';
import { LEVELS, type Level } from './levels';

const LevelClue = v.optional(
  v.object({ clue: Text, spans: v.optional(Spans), originalClue: v.optional(Text), originalSpans: v.optional(Spans) }),
);

/** An answer in the grid, with its clue. A kind may add fields of its own. */
export const Entry = v.object({
  number: Count,
  direction: v.picklist(DIRECTIONS),
  row: Count,
  col: Count,
  cells: v.pipe(v.array(v.pipe(Text, v.nonEmpty())), v.minLength(2), v.maxLength(MAX_ANSWER_SQUARES)),
  answer: Text,
  clue: Text,
  /** The clue in its italics, bold and underlining, if it has any. */
  spans: v.optional(Spans),
  picture: v.optional(Picture),
  /** The clue as it was, if the teacher has retyped or restyled it on the puzzle's tab. */
  originalClue: v.optional(Text),
  originalSpans: v.optional(Spans),
  /** For one level alone: from the list's columns of easy and hard clues, or retyped while that level was on show. */
  levelClues: v.optional(v.object({ support: LevelClue, core: LevelClue, challenge: LevelClue })),
  /** The letters of a scramble in their printed order, or of a missing-letters clue with null for each gap. */
  clueLetters: v.optional(v.pipe(v.array(v.nullable(Text)), v.maxLength(MAX_ANSWER_SQUARES))),
  enumeration: Text,
  crossed: Count,
});
export type Entry = v.InferOutput<typeof Entry>;

export interface Grid<E extends Entry = Entry> {
  width: number;
  height: number;
  /** Across by number, then Down by number. */
  entries: E[];
}

/** Whether the same letters are in the same squares, whatever the clues. */
export function isSameGrid(...both: [Grid, Grid]): boolean {
  const [a, b] = both.map(({ entries }) =>
    JSON.stringify(entries.map(({ row, col, direction, cells }) => [row, col, direction, cells])),
  );
  return a === b;
}

/** "12 Across". */
export function labelOf({ number, direction }: Pick<Entry, 'number' | 'direction'>): string {
  return `${number} ${direction === 'across' ? 'Across' : 'Down'}`;
}

/** The same for an answer wherever it lies, and different for any two of one list. */
export function identityOf({ cells, clue, originalClue }: Pick<Entry, 'cells' | 'clue' | 'originalClue'>): string {
  return `${cells.join(' ')}\n${originalClue ?? clue}`;
}

export function clueAt({ clue, levelClues }: Pick<Entry, 'clue' | 'levelClues'>, level: Level): string {
  return levelClues?.[level]?.clue || clue;
}

export function spansAt({ spans, levelClues }: Pick<Entry, 'spans' | 'levelClues'>, level: Level): Span[] | undefined {
  const own = levelClues?.[level];
  return own?.clue || own?.originalClue !== undefined ? own.spans : spans;
}

/** Whether the teacher has retyped any of its clues on the puzzle's tab. */
export function isRetyped({ originalClue, levelClues }: Pick<Entry, 'originalClue' | 'levelClues'>): boolean {
  return originalClue !== undefined || LEVELS.some((level) => levelClues?.[level]?.originalClue !== undefined);
}
