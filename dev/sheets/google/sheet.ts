import { insertColumn, insertRow, shiftRows } from '../shift-lines';
import { checkUnprotected, extentOf, hideSheet, lineAt, renameSheet, type SheetState } from '../workbook';
import { Filter } from './filter';
import { DeveloperMetadata, storeMetadata } from './metadata';
import { Protection } from './protection';
import { boxOfA1, checkBounds, Range, RangeList } from './range';
import { type Execution, notModelled, SheetsService } from './service';

export class Sheet extends SheetsService {
  constructor(
    run: Execution,
    readonly state: SheetState,
  ) {
    super(run);
  }

  override admit(method: string): void {
    super.admit(method);
    if (!this.run.world.book.sheets.includes(this.state)) throw new Error(`Sheet ${this.state.id} not found`);
    if (/^(set|insert|delete|add|hide|show|move|protect)/.test(method)) checkUnprotected(this.state);
    if (
      this.state.type === 'OBJECT' &&
      !/^(getType|getName|getSheetId|isSheetHidden|activate|deleteSheet)$/.test(method)
    ) {
      throw new Error('The action is not supported for OBJECT sheet.');
    }
  }

  #checkTail(first: number, count: number, size: number): void {
    if (count < 1 || first < 2) throw new Error('Those rows or columns are out of bounds.');
    if (first + count - 1 !== size) throw notModelled('this anywhere but at the end');
  }

  getSheetId(): number {
    return this.state.id;
  }
  getIndex(): number {
    return this.run.world.book.sheets.indexOf(this.state) + 1;
  }
  getName(): string {
    return this.state.name;
  }
  setName(name: string): this {
    renameSheet(this.run.world.book, this.state, name);
    return this;
  }
  getType(): string {
    return this.state.type;
  }
  getFormUrl(): string | null {
    return this.state.formUrl ?? null;
  }
  getImages(): string[] {
    return this.state.overlays.filter((kind) => kind === 'image');
  }
  getDrawings(): string[] {
    return this.state.overlays.filter((kind) => kind === 'drawing');
  }
  getCharts(): string[] {
    return this.state.overlays.filter((kind) => kind === 'chart');
  }
  isSheetHidden(): boolean {
    return this.state.hidden;
  }
  hideSheet(): this {
    hideSheet(this.run.world.book, this.state);
    return this;
  }
  showSheet(): this {
    this.state.hidden = false;
    return this;
  }
  /** A tab that is opened is reported to show again. */
  activate(): this {
    this.state.hidden = false;
    this.run.world.book.activeId = this.state.id;
    return this;
  }

  getFrozenRows(): number {
    return this.state.frozenRows ?? 0;
  }
  setFrozenRows(rows: number): void {
    if (rows >= this.state.rows) throw new Error('You cannot freeze all the rows of a sheet.');
    this.state.frozenRows = rows;
  }
  setFrozenColumns(columns: number): void {
    if (this.state.merges.some(({ col, cols }) => col < columns && col + cols > columns))
      throw new Error('You cannot freeze columns which contain only part of a merged cell.');
  }
  getMaxRows(): number {
    return this.state.rows;
  }
  getMaxColumns(): number {
    return this.state.columns;
  }
  insertRowsAfter(row: number, count: number): this {
    checkBounds(this.state, { row: row - 1, col: 0, rows: Math.min(count, 1), cols: 1 });
    for (let i = 0; i < count; i++) insertRow(this.state, row + i);
    return this;
  }
  insertRowsBefore(row: number, count: number): this {
    checkBounds(this.state, { row: row - 1, col: 0, rows: Math.min(count, 1), cols: 1 });
    for (let i = 0; i < count; i++) insertRow(this.state, row - 1, row - 1);
    return this;
  }
  insertColumnsAfter(column: number, count: number): this {
    checkBounds(this.state, { row: 0, col: column - 1, rows: 1, cols: Math.min(count, 1) });
    for (let i = 0; i < count; i++) insertColumn(this.state, column);
    return this;
  }
  insertColumnsBefore(column: number, count: number): this {
    checkBounds(this.state, { row: 0, col: column - 1, rows: 1, cols: Math.min(count, 1) });
    for (let i = 0; i < count; i++) insertColumn(this.state, column - 1, column - 1);
    return this;
  }
  /** The destination counts from 1, before the move. */
  moveRows({ box }: Range, destination: number): void {
    if (box.rows !== 1 || destination <= box.row + 2) throw notModelled('any move but that of one row downwards');
    if (destination > this.state.rows + 1) throw new Error('Those rows are out of bounds.');
    const line = this.state.cells[box.row] ?? [];
    shiftRows(this.state, box.row, -1);
    shiftRows(this.state, destination - 2, 1);
    this.state.cells[destination - 2] = line;
  }
  deleteRows(row: number, count: number): void {
    this.#checkTail(row, count, this.state.rows);
    this.state.rows -= count;
    this.state.cells.splice(row - 1);
  }
  deleteColumns(column: number, count: number): void {
    this.#checkTail(column, count, this.state.columns);
    this.state.columns -= count;
    for (const [row, line] of this.state.cells.entries()) if (line) lineAt(this.state, row).splice(column - 1);
  }

  getRange(row: number | string, column: number, rows: number | undefined, cols: number | undefined): Range {
    const box =
      typeof row === 'string'
        ? boxOfA1(this.state, row)
        : { row: row - 1, col: column - 1, rows: rows ?? 1, cols: cols ?? 1 };
    return new Range(this.run, this.state, box);
  }
  getRangeList(notations: string[]): RangeList {
    return new RangeList(
      this.run,
      notations.map((notation) => new Range(this.run, this.state, boxOfA1(this.state, notation))),
    );
  }
  getDataRange(): Range {
    const { rows, cols } = extentOf(this.state);
    return this.getRange(1, 1, rows || 1, cols || 1);
  }
  getActiveRange(): Range {
    return new Range(this.run, this.state, this.state.selection);
  }

  setColumnWidths(column: number, count: number, pixels: number): this {
    checkBounds(this.state, { row: 0, col: column - 1, rows: 1, cols: count });
    for (let i = 0; i < count; i++) this.state.widths[column - 1 + i] = pixels;
    return this;
  }
  setRowHeightsForced(row: number, count: number, pixels: number): this {
    checkBounds(this.state, { row: row - 1, col: 0, rows: count, cols: 1 });
    for (let i = 0; i < count; i++) this.state.forcedHeights[row - 1 + i] = pixels;
    return this;
  }
  #withHidden(hidden: number[], first: number, count: number, size: number, hides: boolean): number[] {
    if (first < 1 || count < 1 || first + count - 1 > size) throw new Error('Those rows or columns are out of bounds.');
    const named = Array.from({ length: count }, (_, i) => first - 1 + i);
    return [...hidden.filter((at) => !named.includes(at)), ...(hides ? named : [])].sort((a, b) => a - b);
  }
  hideColumns(column: number, count: number): void {
    this.state.hiddenColumns = this.#withHidden(this.state.hiddenColumns, column, count, this.state.columns, true);
  }
  showColumns(column: number, count: number): void {
    this.state.hiddenColumns = this.#withHidden(this.state.hiddenColumns, column, count, this.state.columns, false);
  }
  hideRows(row: number, count: number): void {
    this.state.hiddenRows = this.#withHidden(this.state.hiddenRows, row, count, this.state.rows, true);
  }
  showRows(row: number, count: number): void {
    this.state.hiddenRows = this.#withHidden(this.state.hiddenRows, row, count, this.state.rows, false);
  }
  setHiddenGridlines(hidden: boolean): this {
    this.state.gridlines = !hidden;
    return this;
  }
  isRightToLeft(): boolean {
    return this.state.rightToLeft;
  }
  setRightToLeft(rightToLeft: boolean): this {
    this.state.rightToLeft = rightToLeft;
    return this;
  }

  addDeveloperMetadata(key: string, value: string, visibility: string): this {
    if (visibility !== 'DOCUMENT') throw notModelled(`${visibility} metadata`);
    storeMetadata(this.state, [...this.state.metadata, { key, value }]);
    return this;
  }
  getDeveloperMetadata(): DeveloperMetadata[] {
    return this.state.metadata.map((_, i) => new DeveloperMetadata(this.run, this.state, i));
  }

  protect(): Protection {
    return new Protection(this.run, this.state);
  }

  getFilter(): Filter | null {
    return this.state.filter && new Filter(this.run, this.state, this.state.filter);
  }
  isRowHiddenByFilter(row: number): boolean {
    return this.state.filter?.hiddenRows.includes(row) ?? false;
  }
}
