// Next week's words are often typed or pasted over last week's, and the clues that were chosen for those stay beside
// them. So each clue that the review puts in a list is noted with its word, and counts beside no other.

import { hashText } from '../../base/random';
import { cleaned } from '../../wordlist/lines';
import type { CellAt, Table } from '../../wordlist/word-list';
import type { Fill, FoundList } from '../protocol';
import { isMissingLetters } from './earlier-clues';

/** So many fit one of Google's 9 KB properties. */
const MOST_NOTED = 500;

export interface StaleClue extends CellAt {
  text: string;
}

const short = (text: string): string => (hashText(text) % 36 ** 6).toString(36);
const clueHash = (text: string): string => short(cleaned(text));
/** A word is the same after its capitals or its number in the list have changed. */
const wordHash = (text: string): string => short(text.toLowerCase().replace(/\P{L}/gu, ''));

/** Each note is a clue's hash, a colon and its word's. The latest are kept. */
export function withNotesOn(notes: string[], fills: readonly Fill[]): string[] {
  const added = fills
    .filter(({ isFound }) => isFound)
    .map(({ text, beside }) => `${clueHash(text)}:${wordHash(beside.text)}`);
  return [...new Set([...notes, ...added])].slice(-MOST_NOTED);
}

/** The table with the cells of those clues emptied whose word is no longer in their row. */
export function withoutStaleClues(
  table: Table,
  clueColumns: number[],
  notes: string[],
): { table: Table; staleClues: StaleClue[] } {
  const staleClues: StaleClue[] = [];
  // Every refresh comes this way, and most lists have no notes.
  if (notes.length === 0) return { table, staleClues };
  const pairs = new Set(notes);
  const clues = new Set(notes.map((note) => note.split(':')[0]));
  const rows = table.rows.map((cells, y) =>
    cells.map((text, x) => {
      const column = table.firstColumn + x;
      const clue = clueColumns.includes(column) ? clueHash(text) : '';
      if (!clues.has(clue) || cells.some((cell) => pairs.has(`${clue}:${wordHash(cell)}`))) return text;
      staleClues.push({ row: table.firstRow + y, column, text });
      return '';
    }),
  );
  return { table: { ...table, rows }, staleClues };
}

export function isBesideStaleClue({ staleClues = [] }: FoundList, { sourceRow }: { sourceRow: number }): boolean {
  return staleClues.some(({ row }) => row === sourceRow);
}

/** By their row, those that may still fit a word whose spelling has been put right. */
export function keepableClues({ staleClues = [] }: FoundList): Map<number, string> {
  return new Map(staleClues.filter(({ text }) => !isMissingLetters(text)).map(({ row, text }) => [row, text.trim()]));
}

/** The table as the teacher sees it. */
export function withStaleClues({ table, staleClues = [] }: FoundList): Table {
  const rows = table.rows.map((cells) => [...cells]);
  for (const { row, column, text } of staleClues) rows[row - table.firstRow][column - table.firstColumn] = text;
  return { ...table, rows };
}
