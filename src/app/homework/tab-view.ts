// A tab of the markbook as plain data, and how it lies on a real tab. The teacher may sort a tab and add to it, so a
// row is found by its id and a column by its heading.

import { runsOf } from '../../outputs/sheets/lines';
import { type CellStyle, PLAIN, plainPlan, type SheetPlan } from '../../outputs/sheets/plan';
import type { TypedRow } from './markbook';

export type Texts = readonly (readonly string[])[];

export const [ID, YOUR_MARK, NOTE] = ['Id', 'Your mark', 'Note'];

/** None but white is in Sheets' palette, so a cell that has one was coloured by Interlock. */
export const FILLS = { none: '#ffffff', green: '#dbeed5', red: '#f7d0cd', grey: '#f0f0f1', yellow: '#fff3c9' };

export interface Shown {
  value: string | number;
  /** One of `FILLS`. */
  fill?: string;
}

export interface ViewRow {
  id: string;
  /** By `columnKey`. Any other cell of the row is not Interlock's to write. */
  cells: Record<string, Shown>;
}

export interface TabView {
  columns: (Shown & { value: string; width: number })[];
  rows: ViewRow[];
  /** What the teacher had typed, for a row that has to be added again. */
  typed: TypedRow[];
  /** The rows that a new tab has above its headings. */
  top: [texts: string[], style: Partial<CellStyle>][];
}

/** The second line of an answer's heading changes. Its line break stays, so that an answer may be "Name" or "Note". */
export const columnKey = (heading: string): string => heading.replace(/\n.*/s, '\n');

export const keyOfAnswer = (label: string): string => `${label}\n`;

export interface TabLayout {
  headingRow: number;
  /** The key of each column, and the id of each row. */
  columns: string[];
  ids: string[];
}

/** Null if one of the `needed` headings has gone. */
export function layoutOf(texts: Texts, needed: string[]): TabLayout | null {
  const headingRow = texts.findIndex((line) => needed.every((heading) => line.includes(heading)));
  if (headingRow < 0) return null;
  const columns = texts[headingRow].map(columnKey);
  const idColumn = columns.indexOf(ID);
  return { headingRow, columns, ids: texts.map((line) => line[idColumn]) };
}

const SPARE_ROWS = 40;

/** A tab that has only its top rows, and a width for each column. */
export function planHeadings(lines: TabView['top'], widths: number[]): SheetPlan {
  const spare = Array.from({ length: SPARE_ROWS }, (): (typeof lines)[0] => [[], {}]);
  const cells = [...lines, ...spare].map(([texts, style]) => {
    const empty = { ...PLAIN, ...style, text: '' };
    return widths.map((_, col) => ({ ...empty, text: texts[col] ?? '' }));
  });
  return plainPlan(
    cells,
    runsOf(widths).map(({ count, value }) => ({ count, width: value })),
  );
}
