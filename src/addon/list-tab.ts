import type { Box } from '../base/a1';
import { MAX_ROWS } from '../base/limits';
import { once } from '../base/once';
import { Refusal } from '../base/refusal';
import { isPlain, type Span } from '../base/spans';
import type { CellAt, Table } from '../wordlist/word-list';
import { type RichText, spansOfText } from './cell-spans';
import { hiddenByFilter } from './filter';
import { isImage } from './pictures/cell-images';
import { closedBoxOf } from './range-box';

/** Room for the longest list with many columns beside it, or for a short one above rows of blank formulas. */
const MAX_CELLS = 300000;
/** A tab this small is read whole, once for all its blocks. */
const FEW_CELLS = 10000;
/** Bold type matters for a title or header, which stand near the top. */
const HEADER_ROWS = 50;
/** Each cell's style is asked for apart. This is room for the longest list, with clues for three levels. */
const MOST_STYLES = 4 * MAX_ROWS;

interface Cells {
  box: Box;
  texts: string[][];
  values: unknown[][];
  richTexts: (RichText | null)[][];
}

function cellsOf(range: CellRange, box: Box): Cells {
  return { box, texts: textsOf(range), values: range.getValues(), richTexts: range.getRichTextValues() };
}

/** As displayed, but for a bullet ("- moat: Ditch") or a suffix ("-ology") that Sheets took for a faulty formula. */
export function textsOf(range: CellRange): string[][] {
  const shown = range.getDisplayValues();
  const isFaulty = (text: string): boolean => text === '#ERROR!' || text === '#NAME?';
  if (!shown.some((line) => line.some(isFaulty))) return shown;
  const formulas = range.getFormulas();
  const typedAt = (y: number, x: number): string | undefined => /^=?([-+] .+|-\p{L}+)$/su.exec(formulas[y][x])?.[1];
  return shown.map((line, y) => line.map((text, x) => (isFaulty(text) && typedAt(y, x)) || text));
}

/** A list's cells. Styles take calls for each cell, so they are read only when they are asked for. */
export interface ListCells {
  table: Table;
  /** Those in these columns that are not plain. */
  styledIn(columns: number[]): Table['styledCells'];
}

/** A tab that lists are read from. */
export class ListTab {
  readonly name: string;
  /** From A1 to the last row and column that hold anything. */
  readonly used: Box;
  private readonly frozenRows: number;
  private readonly filter: Filter | null;
  private readonly whole: Cells | null;
  private readonly spans = new Map<string, Span[]>();

  constructor(private readonly sheet: Sheet) {
    const range = sheet.getDataRange();
    const box = closedBoxOf(range);
    this.whole = box.rows * box.cols <= FEW_CELLS ? cellsOf(range, box) : null;
    // Sheets gives A1 as the data of an empty tab.
    const isEmpty = box.rows * box.cols === 1 && this.whole?.values[0][0] === '';
    this.used = isEmpty ? { ...box, rows: 0, cols: 0 } : box;
    this.name = sheet.getName();
    this.frozenRows = sheet.getFrozenRows();
    this.filter = sheet.getFilter();
  }

  /** Of a block, or with none of the whole tab. */
  cellsIn(block: Box | null): ListCells {
    const { row, col, ...size } = block ?? this.used;
    const [rows, cols] = [Math.min(size.rows, this.used.rows - row), Math.min(size.cols, this.used.cols - col)];
    const table: Table = { rows: [], firstRow: row + 1, firstColumn: col + 1, hiddenRows: [], dateCells: [] };
    if (rows <= 0 || cols <= 0) return { table, styledIn: () => [] };
    if (rows * cols > MAX_CELLS) {
      throw new Refusal(
        `This sheet has too many cells to read. Select only the answers and clues. A list can have up to ${MAX_ROWS} rows.`,
      );
    }

    const cells = this.whole ?? cellsOf(this.sheet.getRange(row + 1, col + 1, rows, cols), { row, col, rows, cols });
    const [top, left] = [row - cells.box.row, col - cells.box.col];
    const cut = <T>(lines: T[][]): T[][] => lines.slice(top, top + rows).map((line) => line.slice(left, left + cols));
    table.rows = cut(cells.texts);
    const pictureCells: CellAt[] = [];
    cut(cells.values).forEach((line, y) => {
      line.forEach((value, x) => {
        const cell = { row: table.firstRow + y, column: table.firstColumn + x };
        if (value instanceof Date) table.dateCells.push(cell);
        else if (isImage(value)) {
          pictureCells.push(cell);
          table.rows[y][x] = '';
        }
      });
    });
    const filled = table.rows.flatMap((line, y) => (line.some((text) => text !== '') ? [table.firstRow + y] : []));
    const richTexts = cut(cells.richTexts);
    const filledIn = (row: number): CellAt[] =>
      table.rows[row - table.firstRow].flatMap((text, x) =>
        text === '' ? [] : { row, column: table.firstColumn + x },
      );
    /** Sheets gives none for a number or a date. */
    const spansAt = ({ row, column }: CellAt): Span[] => {
      const y = row - table.firstRow;
      const x = column - table.firstColumn;
      return once(this.spans, `${row} ${column}`, () => spansOfText(richTexts[y][x], table.rows[y][x]));
    };
    // The last cell is asked first. It is usually the clue, which must be read anyway, and one plain cell settles it.
    const isBold = (row: number): boolean => {
      const own = filledIn(row).reverse();
      const isAllBold = (cell: CellAt): boolean => spansAt(cell).every(({ text, bold }) => bold || !text.trim());
      return own.every(isAllBold) && own.flatMap(spansAt).length > 0;
    };
    return {
      table: {
        ...table,
        hiddenRows: this.filter ? hiddenByFilter(this.sheet, this.filter, filled) : [],
        pictureCells,
        boldRows: filled.filter((row) => row < table.firstRow + HEADER_ROWS && isBold(row)),
        frozenRows: this.frozenRows,
      },
      styledIn: (columns) =>
        filled
          .flatMap(filledIn)
          .filter(({ column }) => columns.includes(column))
          .slice(0, MOST_STYLES)
          .map((cell) => ({ ...cell, spans: spansAt(cell) }))
          .filter(({ spans }) => !spans.every(isPlain)),
    };
  }
}
