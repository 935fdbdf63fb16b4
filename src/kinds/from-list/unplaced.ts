import * as v from 'valibot';
import { Text } from '../../base/schemas';
import { ROW } from '../../wordlist/remarks';
import type { GridOptions } from './options';

/** More letters than this make a message hard to read, and give no more help. */
export const LETTERS_SHOWN = 8;

const Obstacle = v.picklist(['no-shared-letter', 'blocked', 'no-room']);
/** Why an answer is not in a newspaper grid. */
const MISFITS = {
  'under-three-letters': 'An answer in a newspaper grid needs three or more letters.',
  'over-the-size': 'It is longer than the side of the grid.',
  'already-in': 'This answer is already in the grid. A newspaper grid cannot have it twice.',
  'no-place': 'No newspaper grid was found with room for it and the other answers.',
};
export type Misfit = keyof typeof MISFITS;
/** A word that links an answer needs one of the answer's `cells` and one of the grid's `openLetters`. */
const LINKING = { cells: v.array(Text), openLetters: v.array(Text) };
/** Whether the grid has changed since the search, and now has room for it. */
const hasPlace = v.boolean();

/** An answer that the search left out. */
export const Unplaced = v.object({
  ...ROW,
  ...LINKING,
  reason: v.picklist([...Obstacle.options, ...(Object.keys(MISFITS) as Misfit[])]),
  bonus: v.boolean(),
  hasPlace,
});
export type Unplaced = v.InferOutput<typeof Unplaced>;

/** An answer that is in the grid, but not joined to the main piece. */
export const SetApart = v.object({ ...ROW, ...LINKING, kind: v.literal('set-apart'), obstacle: Obstacle, hasPlace });
export type SetApart = v.InferOutput<typeof SetApart>;

export function asSetApart({ sourceRow, answer, cells, openLetters, reason, hasPlace }: Unplaced): SetApart {
  return {
    sourceRow,
    answer,
    cells,
    openLetters,
    kind: 'set-apart',
    obstacle: reason as SetApart['obstacle'],
    hasPlace,
  };
}

const CAUSES: Record<SetApart['obstacle'], string> = {
  'no-shared-letter': 'has none of the letters in the grid',
  blocked: 'would touch another answer in every place where it could cross',
  'no-room': 'could only cross by making the grid too large',
};

export function unplacedText(row: Unplaced, options: GridOptions & { size?: number | null }): string {
  const { maxRows, maxColumns, setApart, size } = options;
  const isForSize = size && (row.reason === 'no-place' || row.reason === 'over-the-size');
  if (row.reason in MISFITS)
    return `${MISFITS[row.reason as Misfit]} ${isForSize ? `You chose ${size} × ${size}.` : 'An ordinary crossword can have it.'}`;
  const reason = row.reason as SetApart['obstacle'];
  const squares = row.cells.length;
  if (row.hasPlace) return 'The grid has changed, and now has a place for it.';
  const longest = Math.max(maxRows ?? Infinity, maxColumns ?? Infinity);
  if (squares > longest)
    return `It needs ${squares} squares, and your limit is ${longest}. Allow a larger grid, or shorten it.`;
  const sentences = [`${row.bonus ? 'This bonus answer' : 'It'} ${CAUSES[reason]}.`];
  if ((maxRows !== null || maxColumns !== null) && reason !== 'no-shared-letter') {
    sentences.push('When the grid is too small, bonus answers are left out first, then the longest.');
    sentences.push('Allow a larger grid, or use fewer answers.');
  } else if (reason === 'no-room') {
    sentences.push('Split the list into two puzzles.');
  } else {
    sentences.push(linkAdvice(row));
    sentences.push(setApart ? 'There is no room for it next to the grid.' : 'Or add it next to the grid.');
  }
  return sentences.join(' ');
}

export function setApartText(notice: SetApart): string {
  if (notice.hasPlace)
    return `“${notice.answer}” is next to the grid, but the grid now has a place for it. Use Adjust the layout.`;
  return `“${notice.answer}” is next to the grid, because it ${CAUSES[notice.obstacle].replace('the grid', 'the main grid')}. ${linkAdvice(notice)}`;
}

function linkAdvice({ cells, openLetters }: Unplaced | SetApart): string {
  const inGrid = openLetters.length > 0 ? anyOf(openLetters) : 'a letter of the grid';
  return `To join it to the grid, add an answer that has ${anyOf(cells)} and also ${inGrid}.`;
}

function anyOf(letters: string[]): string {
  const shown = [...new Set(letters)].slice(0, LETTERS_SHOWN).sort();
  return shown.length === 1 ? shown[0] : `one of ${shown.join(', ')}`;
}
