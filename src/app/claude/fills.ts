import { columnsWith } from '../../wordlist/reading';
import type { RowProblem } from '../../wordlist/remarks';
import type { Table, WordList } from '../../wordlist/word-list';
import type { Fill } from '../protocol';
import type { Pair } from './requests';

/** Whether each row holds one answer, in a cell of its own or before a mark. Only then is it plain where text goes. */
function isPlain({ reading }: WordList): boolean {
  return (
    ['none', 'mark'].includes(reading.split ?? 'none') &&
    columnsWith(reading, 'answer').length === 1 &&
    columnsWith(reading, 'option').length === 0
  );
}

/** The rows that have an answer and an empty cell for its clue. */
export function unclued(list: WordList): RowProblem[] {
  return isPlain(list) && list.reading.split === 'none'
    ? list.leftOut.filter(({ reason }) => reason === 'no-clue')
    : [];
}

/** With no column of clues yet, they take the first free one after the answers. */
export function clueFill(table: Table, { columns, reading }: WordList, row: number, clue: string): Fill {
  let free = columns.answer + 1;
  while (free in reading.columns) free++;
  const answerCell = cellAt(table, row, columns.answer);
  return { row, column: columns.clue ?? free, text: clue, beside: { column: columns.answer, text: answerCell } };
}

/** Null if the list has a shape that a new row cannot safely be given. */
export function newRowFills(list: WordList, pair: Pair): Fill[] | null {
  if (!isPlain(list)) return null;
  const { columns, lastRow, reading, lines } = list;
  const { cells = [] } = lines.find(({ row }) => row === lastRow) ?? {};
  // A unit's name holds until the next is given, but it must still be there if the list is sorted.
  const units = reading.split === 'none' ? columnsWith(reading, 'group').filter((column) => cells[column]) : [];
  const texts = [...textsOf(list, pair), ...units.map((column): [number, string] => [column, cells[column]])];
  return texts.map(([column, text]) => ({
    row: lastRow + 1,
    column,
    text,
    beside: { column: columns.answer, text: '' },
  }));
}

/** Each with its column. */
function textsOf({ columns, reading }: WordList, { answer, clue }: Pair): [number, string][] {
  if (columns.clue === null) return [[columns.answer, answer]];
  if (columns.clue !== columns.answer)
    return [
      [columns.answer, answer],
      [columns.clue, clue],
    ];
  const cluesFirst = columnsWith(reading, 'clue', 'sentence')[0] < columnsWith(reading, 'answer')[0];
  return [[columns.answer, cluesFirst ? `${clue}: ${answer}` : `${answer}: ${clue}`]];
}

function cellAt({ rows, firstRow, firstColumn }: Table, row: number, column: number): string {
  return rows[row - firstRow][column - firstColumn];
}

/** Those whose cell is still empty, in a row that still reads as it did. `texts` start at A1. */
export function openFills(texts: string[][], fills: readonly Fill[]): Fill[] {
  const at = (row: number, column: number): string => texts[row - 1]?.[column - 1] ?? '';
  return fills.filter(
    ({ row, column, beside }) => at(row, column).trim() === '' && at(row, beside.column) === beside.text,
  );
}
