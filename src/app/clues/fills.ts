import { columnsWith } from '../../wordlist/reading';
import type { CellAt, Table, WordList } from '../../wordlist/word-list';
import type { Fill, FoundList } from '../protocol';
import type { Pair } from './requests';

/** Whether each row holds one answer, in a cell of its own or before a mark. Only then is it plain where text goes. */
function isPlain({ reading }: WordList): boolean {
  return (
    ['none', 'mark'].includes(reading.split ?? 'none') &&
    columnsWith(reading, 'answer').length === 1 &&
    columnsWith(reading, 'option').length === 0
  );
}

/** Where clues go: with no column for them yet, the first free one after the answers. Null if they have no cells. */
export function clueColumnOf(list: WordList): number | null {
  const { columns, reading } = list;
  let free = columns.answer + 1;
  while (free in reading.columns) free++;
  return isPlain(list) && reading.split === 'none' ? (columns.clue ?? free) : null;
}

export function clueFill(
  { table, staleClues = [] }: FoundList,
  { columns }: WordList,
  { row, column }: CellAt,
  clue: string,
): Fill {
  const beside = { column: columns.answer, text: cellAt(table, row, columns.answer) };
  const stale = staleClues.find((cell) => cell.row === row && cell.column === column);
  return { row, column, text: clue, was: stale?.text.trim() ?? '', beside };
}

export const undoneFill = (fill: Fill): Fill => ({ ...fill, text: fill.was, was: fill.text, isFound: false });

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
    was: '',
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

/** Those whose cell and row still read as they did. `texts` start at A1. */
export function openFills(texts: string[][], fills: readonly Fill[]): Fill[] {
  const at = (row: number, column: number): string => texts[row - 1]?.[column - 1] ?? '';
  return fills.filter(
    ({ row, column, was, beside }) => at(row, column).trim() === was && at(row, beside.column) === beside.text,
  );
}
