// Why a table gives no puzzle at all.

import { MAX_COLUMNS, MAX_ROWS } from '../base/limits';
import { shareOf } from '../base/share-of';
import { filledCells, filledColumns, type Line } from './lines';
import type { ListRow } from './list-rows';
import { plain } from './list-words';
import { startsWithTerm } from './pairs';
import { isEntry, type Reading } from './reading';
import { problemText, type RowProblem } from './remarks';
import type { ReadTable } from './roled-lines';
import { SAMPLE_LINES } from './splits';
import type { ListFault } from './word-list';

const WHAT_A_LIST_IS =
  'A list has one answer on each line. Its clue goes in the next column, or after a colon: “comet: An icy body with a tail”.';
/** A whole sentence, or the end of one and the start of the next. */
const PROSE = /^\p{Lu}(?:\S* ){5}.*[.!]$|(?:\S ).* \S*\p{Ll}[.!] \p{Lu}|[^。]{20}。/u;

export function shapeFault({ lines }: ReadTable): ListFault | null {
  if (filledColumns(lines).length > MAX_COLUMNS)
    return { kind: 'too-big', message: `The list has over ${MAX_COLUMNS} columns. Use a part of it.` };
  const below = lines.slice(lines.findIndex(({ role }) => isEntry(role)));
  return below.some(
    ({ role, text }) => role === 'heading' && ['ANSWERS', 'ANSWER KEY'].includes(plain(text).replace(':', '')),
  )
    ? { kind: 'unclear', message: 'The answers are not next to their clues. Put each answer next to its clue.' }
    : null;
}

/** For lines that are no sure shape, and that no choice of columns would make a list of. */
export function proseFault(lines: Line[], { split }: Reading): ListFault | null {
  const texts = lines.slice(0, SAMPLE_LINES).map((line) => filledCells(line).join('\t'));
  const unclear = (cause: string): ListFault => ({ kind: 'unclear', message: `${cause} ${WHAT_A_LIST_IS}` });
  if (shareOf(texts, (text) => /^<\/?[a-z].*>$/.test(text)) > 0.5)
    return unclear('This is the code of a web page. Open that in a browser, and copy the words from there.');
  const isProse = (text: string): boolean => PROSE.test(text) && !startsWithTerm(text) && !text.includes('\t');
  return split !== 'rows' && shareOf(texts, isProse) > 0.4 ? unclear('This is text, and not a list.') : null;
}

export function sizeFault(rows: number, hiddenCount: number, groups: string[]): ListFault | null {
  if (rows > MAX_ROWS) {
    const message = `The list has ${rows} rows and the limit is ${MAX_ROWS}. Use a part of it.`;
    return { kind: 'too-big', message };
  }
  if (rows > 0) return null;
  if (hiddenCount > 0) return { kind: 'empty', message: 'A filter hides every answer of the list. Change the filter.' };
  if (groups.length > 0) return { kind: 'empty', message: `The list has no rows under “${groups.join('” or “')}”.` };
  return {
    kind: 'empty',
    message: 'There are no answers here. Put answers in one column and their clues in the next.',
  };
}

export function rowsFault(rows: ListRow[], [first]: RowProblem[], wordsAlone: boolean): ListFault {
  if (wordsAlone || rows.some((row) => row.clue)) {
    return {
      kind: 'no-usable-row',
      message: `No row has ${wordsAlone ? 'a usable answer' : 'both a usable answer and a clue'}. Row ${first.sourceRow}: ${problemText(first)}`,
    };
  }
  return { kind: 'no-clues', message: 'The list has answers but no clues. Type a clue beside each answer.' };
}
