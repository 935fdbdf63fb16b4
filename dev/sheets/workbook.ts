import type { Box } from '../../src/base/a1';
import { cellLike } from './deep-copy';
import type { Run } from './text-runs';

export interface Image {
  valueType: 'IMAGE';
  url?: string;
  description?: string;
}

export type Value = string | number | boolean | Date | Image;

export const isImage = (value: Value | undefined): value is Image => typeof value === 'object' && 'valueType' in value;

export interface Cell {
  value: Value;
  display: string;
  formula?: string;
  note?: string;
  /** No script can read one, and it is deleted with its cell. */
  comment?: string;
  family?: string;
  size?: number;
  weight?: string;
  italic?: boolean;
  /** Present if parts of its text have styles of their own. A new value takes them away. */
  runs?: Run[];
  fill?: string;
  align?: string;
  valign?: string;
  wrap?: boolean;
  /** Typing "80%" gives a cell this format, and it stays. */
  isPercent?: boolean;
  /** With this format, "8/10" stays as it is typed. */
  isText?: boolean;
  /** Where the columns that its formula joins are noted. */
  joins?: { sheetId: number; index: number };
  borders?: Partial<Record<'top' | 'left' | 'bottom' | 'right', boolean | string>>;
}

export interface Criteria {
  type: string | null;
  hiddenValues: string[];
  /** The one fill or text colour that shows. */
  colour?: 'background' | 'foreground';
}

export interface SheetState {
  id: number;
  name: string;
  hidden: boolean;
  /** OBJECT is a tab that holds only a chart. */
  type: 'GRID' | 'OBJECT';
  /** What floats over the cells. */
  overlays: ('image' | 'drawing' | 'chart')[];
  rows: number;
  columns: number;
  /** Sparse, from 0. A row that has only been inserted is frozen and shared, so change one through `lineAt` or `cellAt`. */
  cells: (Cell | undefined)[][];
  widths: Record<number, number>;
  forcedHeights: Record<number, number>;
  /** Both from 0. */
  hiddenColumns: number[];
  hiddenRows: number[];
  frozenRows?: number;
  /** Of the Form whose responses it takes. */
  formUrl?: string;
  merges: Box[];
  gridlines: boolean;
  rightToLeft: boolean;
  metadata: { key: string; value: string }[];
  /** Criteria are by column and hidden rows by row, both from 1. */
  filter: { box: Box; criteria: Record<number, Criteria>; hiddenRows: number[] } | null;
  selection: Box;
  /** What the owner has protected against this editor. */
  protectedBoxes: Box[];
  /** Present if Sheets warns whoever types on it, but for in these columns. */
  warnsBesides?: number[];
  /** The first and last column of each range that a formula elsewhere joins. */
  joinedColumns?: number[][];
  /** Null once all of a range's rows are deleted. */
  namedRanges: Record<string, Box | null>;
}

export interface Workbook {
  locale: string;
  timeZone: string | null;
  sheets: SheetState[];
  activeId: number;
  nextId: number;
}

const MAX_CELL_LENGTH = 50000;
const MAX_NAME_LENGTH = 100;

export function newWorkbook(): Workbook {
  const book: Workbook = {
    locale: 'en_US',
    timeZone: new Intl.DateTimeFormat().resolvedOptions().timeZone,
    sheets: [],
    activeId: 0,
    nextId: 0,
  };
  addSheet(book, 'Sheet1');
  return book;
}

export function activeSheet(book: Workbook): SheetState {
  return book.sheets.find(({ id }) => id === book.activeId) as SheetState;
}

function checkName(book: Workbook, name: string, self: SheetState | null): void {
  if (name === '' || name.length > MAX_NAME_LENGTH) throw new Error('A sheet name must have 1 to 100 characters.');
  if (book.sheets.some((sheet) => sheet !== self && sheet.name.toLowerCase() === name.toLowerCase())) {
    throw new Error(`A sheet with the name "${name}" already exists. Please enter another name.`);
  }
}

/** The new sheet becomes the active one. */
export function addSheet(book: Workbook, name: string, index = book.sheets.length): SheetState {
  checkName(book, name, null);
  if (index > book.sheets.length) throw new Error('Invalid argument: sheetIndex');
  const sheet: SheetState = {
    id: book.nextId++,
    name,
    hidden: false,
    type: 'GRID',
    overlays: [],
    rows: 1000,
    columns: 26,
    cells: [],
    widths: {},
    forcedHeights: {},
    hiddenColumns: [],
    hiddenRows: [],
    merges: [],
    gridlines: true,
    rightToLeft: /^(iw|ar)/.test(book.locale),
    metadata: [],
    filter: null,
    selection: { row: 0, col: 0, rows: 1, cols: 1 },
    protectedBoxes: [],
    namedRanges: {},
  };
  book.sheets.splice(index, 0, sheet);
  book.activeId = sheet.id;
  return sheet;
}

export function renameSheet(book: Workbook, sheet: SheetState, name: string): void {
  checkName(book, name, sheet);
  sheet.name = name;
}

export function deleteSheet(book: Workbook, sheet: SheetState): void {
  const others = book.sheets.filter((other) => other !== sheet);
  const showing = others.find(({ hidden }) => !hidden);
  if (!showing) throw new Error("You can't remove all the visible sheets in a document.");
  book.sheets = others;
  if (book.activeId === sheet.id) book.activeId = showing.id;
}

/** The open tab is reported to come back when it is hidden, so here it stays. */
export function hideSheet(book: Workbook, sheet: SheetState): void {
  if (book.sheets.every((other) => other === sheet || other.hidden))
    throw new Error("You can't hide all the sheets in a document.");
  sheet.hidden = sheet.id !== book.activeId;
}

export function overlaps(a: Box, b: Box): boolean {
  return a.row < b.row + b.rows && b.row < a.row + a.rows && a.col < b.col + b.cols && b.col < a.col + a.cols;
}

/** With no box, the change is to the sheet as a whole. */
export function checkUnprotected({ protectedBoxes }: SheetState, box?: Box): void {
  if (protectedBoxes.some((other) => !box || overlaps(box, other))) {
    throw new Error('You are trying to edit a protected cell or object.');
  }
}

const EMPTY: Cell = { value: '', display: '' };

/** A row's cells, for changing. */
export function lineAt({ cells }: SheetState, row: number): (Cell | undefined)[] {
  cells[row] ??= [];
  if (Object.isFrozen(cells[row])) cells[row] = cells[row].map((cell) => cell && cellLike(cell));
  return cells[row];
}

export function cellAt(sheet: SheetState, row: number, col: number): Cell {
  return cellIn(lineAt(sheet, row), col);
}

export function cellIn(line: (Cell | undefined)[], col: number): Cell {
  line[col] ??= cellLike(EMPTY);
  return line[col];
}

/** How far the sheet's values reach, as counts of rows and columns. */
export function extentOf(sheet: SheetState): { rows: number; cols: number } {
  const extent = { rows: 0, cols: 0 };
  sheet.cells.forEach((line, row) => {
    const cols = (line?.findLastIndex((cell) => cell?.display || isImage(cell?.value)) ?? -1) + 1;
    if (cols === 0) return;
    extent.rows = row + 1;
    extent.cols = Math.max(extent.cols, cols);
  });
  return extent;
}

/** Enters text the way Sheets does, whether a person types it or a script sets it. */
export function typeInto(sheet: SheetState, row: number, col: number, text: string): void {
  typeIn(cellAt(sheet, row, col), text);
}

export function typeIn(cell: Cell, text: string): void {
  if (text.length > MAX_CELL_LENGTH) {
    throw new Error('Your input contains more than the maximum of 50000 characters in a single cell.');
  }
  // The format for text is reported to stop neither a formula nor the loss of an apostrophe.
  const staysText = cell.isText && !/^['=]/.test(text);
  const typed = parseTyped(staysText ? `'${text}` : text);
  cell.value = typed.value;
  cell.display = typed.display;
  cell.formula = typed.formula;
  if (typed.isPercent) cell.isPercent = true;
  cell.joins = undefined;
  cell.runs = undefined;
  if (cell.isPercent && typeof cell.value === 'number') cell.display = `${Math.round(cell.value * 100)}%`;
}

/** Types a block of texts, growing the sheet as a paste does. */
export function paste(sheet: SheetState, row: number, col: number, rows: string[][]): void {
  sheet.rows = Math.max(sheet.rows, row + rows.length);
  rows.forEach((line, y) => {
    sheet.columns = Math.max(sheet.columns, col + line.length);
    for (const [x, text] of line.entries()) typeInto(sheet, row + y, col + x, text);
  });
}

const MONTH_AND_DAY =
  /^(january|february|march|april|may|june|july|august|september|october|november|december) \d\d?$/i;

function parseTyped(text: string): Pick<Cell, 'value' | 'display' | 'formula' | 'isPercent'> {
  if (text === '') return { value: '', display: '' };
  if (text.startsWith("'")) return { value: text.slice(1), display: text.slice(1) };
  if (/^\s*[+-]?(\d+\.?\d*|\.\d+)(e\d+)?\s*$/i.test(text))
    return { value: Number(text), display: String(Number(text)) };
  if (/^\d+%$/.test(text)) return { value: Number.parseInt(text, 10) / 100, display: text, isPercent: true };
  // Formulas are not calculated here.
  if (/^[=+-]./s.test(text)) return { value: '#ERROR!', display: '#ERROR!', formula: text };
  if (/^(true|false)$/i.test(text)) return { value: /^t/i.test(text), display: text.toUpperCase() };
  const date = new Date(/^\d\d?[/-]\d\d?$/.test(text) || MONTH_AND_DAY.test(text) ? `${text} 2001` : Number.NaN);
  if (!Number.isNaN(date.getTime())) return { value: date, display: `${date.getMonth() + 1}/${date.getDate()}` };
  return { value: text, display: text };
}
