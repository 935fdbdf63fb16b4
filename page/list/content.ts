// What a list holds. Every row and column says what it is, so nothing is guessed once a list has been read in.

import * as v from 'valibot';
import { Span } from '../../src/base/spans';
import { COLUMN_ROLES, type ColumnRole, isEntry, ROW_ROLES } from '../../src/wordlist/reading';

const Cell = v.object({ text: v.string(), spans: v.optional(v.array(Span)) });
export type Cell = v.InferOutput<typeof Cell>;

/** A title and instructions are rows too, so that every row has the number that the steps' notes give it. */
const Row = v.object({ role: v.picklist(ROW_ROLES), cells: v.array(Cell) });
export type Row = v.InferOutput<typeof Row>;

/** Text that is not yet rows. It has no cells to hold italics, so those go by their text. */
const Draft = v.object({ text: v.string(), styles: v.array(v.tuple([v.string(), v.array(Span)])) });
export type Draft = v.InferOutput<typeof Draft>;

export const Content = v.object({
  name: v.string(),
  columns: v.pipe(v.array(v.picklist(COLUMN_ROLES)), v.includes('answer')),
  rows: v.array(Row),
  draft: Draft,
  /** Which word each clue of the review was chosen for, as `withNotesOn` gives them. */
  foundClues: v.optional(v.array(v.string())),
});
export type Content = v.InferOutput<typeof Content>;

export const NO_CONTENT: Content = { name: '', columns: ['answer', 'clue'], rows: [], draft: { text: '', styles: [] } };

/** Both count from 0. */
export interface Place {
  row: number;
  column: number;
}

export const isClue = (role: ColumnRole): boolean => role === 'clue' || role === 'sentence';
export const answerColumnOf = ({ columns }: Content): number => columns.indexOf('answer');
export const clueColumnOf = ({ columns }: Content): number => columns.findIndex(isClue);
export const unitColumnsOf = ({ columns }: Content): number[] =>
  [...columns.keys()].filter((column) => columns[column] === 'group');

export const textAt = (row: Row | undefined, column: number): string => row?.cells[column]?.text ?? '';

/** A row that has only its unit, or cells that do not show, is still waiting to be typed in. */
export function isEmptyRow({ columns }: Content, row: Row | undefined): boolean {
  return columns.every((role, column) => role === 'group' || role === 'unused' || !textAt(row, column).trim());
}

export function isEmpty(content: Content): boolean {
  return !content.draft.text.trim() && content.rows.every((row) => isEmptyRow(content, row));
}

function entriesIn({ rows }: Content, column: number): string[] {
  return rows.flatMap((row) => (isEntry(row.role) && textAt(row, column).trim()) || []);
}

export const answersOf = (content: Content): string[] => entriesIn(content, answerColumnOf(content));
export const cluesOf = (content: Content): string[] => entriesIn(content, clueColumnOf(content));
