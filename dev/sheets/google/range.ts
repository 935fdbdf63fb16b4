import { a1, type Box, columnNumber } from '../../../src/base/a1';
import { once } from '../../../src/base/once';
import { serviceBehind } from '../bridge';
import { cellLike } from '../deep-copy';
import { displayOf, enterFormula } from '../formulas';
import { sortRows } from '../sort-rows';
import { runsOf } from '../text-runs';
import {
  type Cell,
  cellAt,
  cellIn,
  checkUnprotected,
  isImage,
  lineAt,
  overlaps,
  type SheetState,
  typeIn,
} from '../workbook';
import { CellImage, checkImage } from './cell-image';
import { RichTextValue, TextStyle } from './rich-text';
import { type Execution, notModelled, SheetsService } from './service';
import { Sheet } from './sheet';

type Side = boolean | null;

const WRAPS = new Map(Object.entries({ WRAP: true, OVERFLOW: false }));
const SIDES = ['top', 'bottom', 'left', 'right'] as const;
const NEIGHBOURS: Record<string, [number, number, (typeof SIDES)[number]]> = {
  top: [-1, 0, 'bottom'],
  bottom: [1, 0, 'top'],
  left: [0, -1, 'right'],
  right: [0, 1, 'left'],
};

export function boxOfA1(sheet: SheetState, notation: string): Box {
  const rows = /^1:(\d+)$/.exec(notation);
  if (rows) return { row: 0, col: 0, rows: Number(rows[1]), cols: sheet.columns };
  const [first, last] = /^([A-Z]+):([A-Z]+)$/.exec(notation)?.slice(1).map(columnNumber) ?? [];
  if (first) return { row: 0, col: first - 1, rows: sheet.rows, cols: last - first + 1 };
  const match = /^([A-Z]+)(\d+):([A-Z]+)(\d+)$/.exec(notation);
  if (!match) throw notModelled(`the range "${notation}"`);
  const [col, lastCol] = [match[1], match[3]].map(columnNumber);
  const [row, lastRow] = [Number(match[2]), Number(match[4])];
  return { row: row - 1, col: col - 1, rows: lastRow - row + 1, cols: lastCol - col + 1 };
}

export function checkBounds(sheet: SheetState, { row, col, rows, cols }: Box): void {
  if (![row, col, rows, cols].every(Number.isInteger)) throw new Error('The parameters do not match the method.');
  if (rows < 1 || cols < 1) throw new Error('The number of rows and columns in the range must be at least 1.');
  if (row < 0 || col < 0 || row + rows > sheet.rows || col + cols > sheet.columns) {
    throw new Error('The coordinates of the range are outside the dimensions of the sheet.');
  }
}

function checkedFont(value: unknown): TextStyle {
  const given = serviceBehind(value);
  if (!(given instanceof TextStyle)) throw new Error('The parameters do not match setTextStyles.');
  const font = `${given.family} ${given.size}`;
  if (!/^Arial [1-9]\d?$/.test(font)) throw notModelled(`the font "${font}"`);
  return given;
}

export class Range extends SheetsService {
  constructor(
    run: Execution,
    readonly sheet: SheetState,
    readonly box: Box,
  ) {
    super(run);
    checkBounds(sheet, box);
  }

  #read<T>(get: (cell: Partial<Cell>) => T): T[][] {
    const { row, col, rows, cols } = this.box;
    const lines: T[][] = [];
    for (let y = 0; y < rows; y++) {
      const cells = this.sheet.cells[row + y] ?? [];
      lines.push([]);
      for (let x = 0; x < cols; x++) lines[y].push(get(cells[col + x] ?? {}));
    }
    return lines;
  }

  #each(visit: (cell: Cell, y: number, x: number) => void): this {
    checkUnprotected(this.sheet, this.box);
    const { row, col, rows, cols } = this.box;
    for (let y = 0; y < rows; y++) {
      const line = lineAt(this.sheet, row + y);
      for (let x = 0; x < cols; x++) visit(cellIn(line, col + x), y, x);
    }
    return this;
  }

  #checkShape(data: unknown[][]): void {
    if (data.length !== this.box.rows || data.some((line) => line.length !== this.box.cols)) {
      throw new Error('The number of rows or columns in the data does not match the range.');
    }
  }

  #set<K extends keyof Cell>(key: K, data: Cell[K][][], valid: RegExp): this {
    this.#checkShape(data);
    const checked: Cell[K][] = [];
    return this.#each((cell, y, x) => {
      const value = data[y][x];
      if (!checked.includes(value)) {
        // Google ignores some bad values in silence, which would hide the mistake.
        if (!valid.test(String(value))) throw notModelled(`the ${key} "${value}"`);
        checked.push(value);
      }
      cell[key] = value;
    });
  }

  /** Whole rows come without letters, whole columns without numbers, and one cell without a colon. */
  getA1Notation(): string {
    const { box, sheet } = this;
    if (box.cols === sheet.columns) return a1(box).replace(/[A-Z]/g, '');
    if (box.rows === sheet.rows) return a1(box).replace(/\d/g, '');
    return a1(box).replace(/^(.+):\1$/, '$1');
  }
  getSheet(): Sheet {
    return new Sheet(this.run, this.sheet);
  }
  getNumRows(): number {
    return this.box.rows;
  }
  getNumColumns(): number {
    return this.box.cols;
  }
  canEdit(): boolean {
    return !this.sheet.protectedBoxes.some((box) => overlaps(box, this.box));
  }
  getValues(): unknown[][] {
    return this.#read(({ value = '' }) => (isImage(value) ? new CellImage(this.run, value) : value));
  }
  /** As documented, null for a cell whose value is not text. */
  getRichTextValues(): (RichTextValue | null)[][] {
    return this.#read((cell) =>
      typeof cell.value === 'string' && cell.value !== '' ? new RichTextValue(this.run, runsOf(cell)) : null,
    );
  }
  getDisplayValues(): string[][] {
    return this.#read((cell) => displayOf(this.run.world.book, cell));
  }
  getFormulas(): string[][] {
    return this.#read((cell) => cell.formula ?? '');
  }
  getNotes(): string[][] {
    return this.#read((cell) => cell.note ?? '');
  }
  getBackgrounds(): string[][] {
    return this.#read((cell) => cell.fill ?? '#ffffff');
  }
  getFontWeights(): string[][] {
    return this.#read((cell) => cell.weight ?? 'normal');
  }
  getFontSizes(): number[][] {
    return this.#read((cell) => cell.size ?? 10);
  }
  getWrapStrategies(): string[][] {
    return this.#read((cell) => (cell.wrap ? 'WRAP' : 'OVERFLOW'));
  }
  /** What is reported of a cell that has no alignment of its own. It cannot be set. */
  getHorizontalAlignments(): string[][] {
    return this.#read((cell) => cell.align ?? (cell.display ? 'general-left' : 'general'));
  }

  setValues(values: unknown[][]): this {
    this.#checkShape(values);
    return this.#each((cell, y, x) => {
      const service = serviceBehind(values[y][x]);
      if (service instanceof CellImage) {
        checkImage(this.run, service.image);
        typeIn(cell, '');
        cell.value = service.image;
        return;
      }
      const text = typeof values[y][x] === 'number' ? String(values[y][x]) : values[y][x];
      if (typeof text !== 'string') throw notModelled(`writing a ${typeof text}`);
      typeIn(cell, text);
    });
  }
  /**
   * The text is reported to be read as if it were typed. The rest is the worst that is likely: the cell takes the style
   * of its first run, and loses a size that is not given.
   */
  setRichTextValues(values: unknown[][]): this {
    this.#checkShape(values);
    return this.#each((cell, y, x) => {
      const rich = serviceBehind(values[y][x]);
      if (!(rich instanceof RichTextValue)) throw new Error('The parameters do not match setRichTextValues.');
      typeIn(cell, rich.getText());
      const [{ bold, italic }] = rich.runs;
      Object.assign(cell, { weight: bold ? 'bold' : 'normal', italic, size: rich.size });
      if (cell.value === rich.getText()) cell.runs = rich.runs;
    });
  }
  setFormula(formula: string): this {
    return this.#each((cell) => enterFormula(this.run.world.book, cell, formula));
  }
  /** A note or a comment is no format, and stays. */
  clearFormat(): this {
    return this.#each(({ value, display, formula, note, comment }, y, x) => {
      this.sheet.cells[this.box.row + y][this.box.col + x] = cellLike({ value, display, formula, note, comment });
    });
  }
  setNumberFormat(format: string): this {
    if (!['General', '@'].includes(format)) throw notModelled(`the format ${format}`);
    return this.#each((cell) => {
      cell.isText = format === '@' || undefined;
      if (cell.isPercent && typeof cell.value === 'number') cell.display = String(cell.value);
      cell.isPercent = undefined;
    });
  }
  /** By these columns of the sheet, from 1, each upwards. */
  sort(columns: number[]): this {
    sortRows(
      this.sheet,
      this.box,
      columns.map((column) => column - 1),
    );
    return this;
  }
  /** Google does not say what becomes of the styles that one leaves unsaid, so here they are lost. */
  setTextStyles(styles: unknown[][]): this {
    this.#checkShape(styles);
    const checked = new Map<unknown, TextStyle>();
    return this.#each((cell, y, x) => {
      const { style, size, family } = once(checked, styles[y][x], () => checkedFont(styles[y][x]));
      cell.family = family;
      cell.size = size;
      cell.weight = style.bold ? 'bold' : 'normal';
      cell.italic = style.italic;
      cell.runs = undefined;
    });
  }
  setFontSizes(sizes: number[][]): this {
    return this.#set('size', sizes, /^[1-9]\d?$/);
  }
  /** As in Sheets itself, a weight for the cell replaces those of its parts. */
  setFontWeights(weights: string[][]): this {
    return this.#set('weight', weights, /^(bold|normal)$/).#each((cell) => {
      if (cell.runs) cell.runs = cell.runs.map(({ bold: _, ...run }) => run);
    });
  }
  setBackgrounds(fills: string[][]): this {
    return this.#set('fill', fills, /^#[0-9a-f]{6}$/);
  }
  setHorizontalAlignments(alignments: (string | null)[][]): this {
    const sides = alignments.map((line) => line.map((side) => side ?? undefined));
    return this.#set('align', sides, /^(left|center|right|undefined)$/);
  }
  setVerticalAlignment(alignment: string): this {
    return this.#set(
      'valign',
      this.#read(() => alignment),
      /^(top|middle|bottom)$/,
    );
  }
  setWrapStrategies(strategies: string[][]): this {
    const wraps = strategies.map((line) => line.map((strategy) => WRAPS.get(strategy)));
    return this.#set('wrap', wraps, /^(true|false)$/);
  }

  setBorder(
    top: Side,
    left: Side,
    bottom: Side,
    right: Side,
    vertical: Side,
    horizontal: Side,
    color?: string,
    style?: string,
  ): this {
    if (Boolean(color) !== Boolean(style)) throw new Error('The parameters do not match setBorder.');
    const { row, col, rows, cols } = this.box;
    return this.#each((cell, y, x) => {
      const sides = {
        top: y === 0 ? top : horizontal,
        bottom: y === rows - 1 ? bottom : horizontal,
        left: x === 0 ? left : vertical,
        right: x === cols - 1 ? right : vertical,
      };
      cell.borders = { ...cell.borders };
      for (const side of SIDES) {
        if (sides[side] === null) continue;
        cell.borders[side] = sides[side] && (style ?? true);
        if (sides[side]) continue;
        // Two cells share the line between them, so taking it off one takes it off the other.
        const [down, across, facing] = NEIGHBOURS[side];
        if (!this.sheet.cells[row + y + down]?.[col + x + across]?.borders) continue;
        const { borders = {} } = cellAt(this.sheet, row + y + down, col + x + across);
        borders[facing] = false;
      }
    });
  }

  /** As on Google, only the first value of each row survives. */
  mergeAcross(): this {
    const { row, col, rows, cols } = this.box;
    if (this.sheet.merges.some((other) => overlaps(other, this.box)))
      throw new Error('You must select all cells in a merged range to merge them.');
    for (let y = 0; y < rows; y++) this.sheet.merges.push({ row: row + y, col, rows: 1, cols });
    return this.#each((cell, _, x) => {
      if (x > 0) typeIn(cell, '');
    });
  }

  breakApart(): this {
    checkUnprotected(this.sheet, this.box);
    const { row, col, rows, cols } = this.box;
    const touched = this.sheet.merges.filter((merge) => overlaps(merge, this.box));
    if (touched.some((m) => m.row < row || m.col < col || m.row + m.rows > row + rows || m.col + m.cols > col + cols))
      throw new Error('You must select all cells in a merged range to merge or unmerge them.');
    this.sheet.merges = this.sheet.merges.filter((merge) => !touched.includes(merge));
    return this;
  }

  activate(): this {
    this.run.world.book.activeId = this.sheet.id;
    this.sheet.selection = this.box;
    return this;
  }
}

export class RangeList extends SheetsService {
  constructor(
    run: Execution,
    private readonly ranges: Range[],
  ) {
    super(run);
    if (ranges.length === 0) throw new Error('Ranges must have at least one range.');
  }

  /** Google promises neither their order nor that repeats stay, so here they come backwards and once each. */
  getRanges(): Range[] {
    return [...new Map(this.ranges.map((range) => [a1(range.box), range])).values()].reverse();
  }

  setNumberFormat(format: string): this {
    for (const range of this.ranges) range.setNumberFormat(format);
    return this;
  }

  breakApart(): this {
    for (const range of this.ranges) range.breakApart();
    return this;
  }

  setBorder(
    top: Side,
    left: Side,
    bottom: Side,
    right: Side,
    vertical: Side,
    horizontal: Side,
    color?: string,
    style?: string,
  ): this {
    for (const range of this.ranges) range.setBorder(top, left, bottom, right, vertical, horizontal, color, style);
    return this;
  }
}
