import type { Box } from '../../src/base/a1';
import { cellLike } from './deep-copy';
import { type Cell, lineAt, type SheetState } from './workbook';

/** Insert row (`by` is 1) or Delete row (-1) at this row, from 0. All that names a row follows it. */
export function shiftRows(sheet: SheetState, at: number, by: 1 | -1): void {
  // As on Google, a row inserted at a range's edge falls outside it.
  const box = (old: Box): Box[] => {
    if (at >= old.row + old.rows) return [old];
    if (at < old.row || (at === old.row && by > 0)) return [{ ...old, row: old.row + by }];
    return old.rows + by > 0 ? [{ ...old, rows: old.rows + by }] : [];
  };
  const row = (old: number): number[] => box({ row: old, col: 0, rows: 1, cols: 1 }).map((moved) => moved.row);

  sheet.rows += by;
  if (at < sheet.cells.length) sheet.cells.splice(at, by < 0 ? 1 : 0, ...(by > 0 ? [[]] : []));
  sheet.merges = sheet.merges.flatMap(box);
  sheet.protectedBoxes = sheet.protectedBoxes.flatMap(box);
  sheet.forcedHeights = Object.fromEntries(
    Object.entries(sheet.forcedHeights).flatMap(([old, height]) => row(Number(old)).map((now) => [now, height])),
  );
  sheet.hiddenRows = sheet.hiddenRows.flatMap(row);
  for (const [name, old] of Object.entries(sheet.namedRanges)) sheet.namedRanges[name] = old && (box(old)[0] ?? null);
  if (!sheet.filter) return;
  const [filtered] = box(sheet.filter.box);
  const hiddenRows = sheet.filter.hiddenRows.flatMap((number) => row(number - 1).map((now) => now + 1));
  sheet.filter = filtered ? { ...sheet.filter, box: filtered, hiddenRows } : null;
}

function formatOf(cell: Cell | undefined): Cell | undefined {
  if (!cell) return undefined;
  const { formula: _, note: __, comment: ___, runs: ____, joins: _____, ...format } = cell;
  return cellLike({ ...format, value: '', display: '' });
}

/** The add-on inserts hundreds of rows to spare. Frozen, one can serve for them all, and in every copy of the spreadsheet. */
function formatsOf(line: (Cell | undefined)[]): (Cell | undefined)[] {
  if (Object.isFrozen(line)) return line;
  const formats = Array.from(line, formatOf);
  for (const part of [formats, ...formats, ...formats.map((cell) => cell?.borders)]) Object.freeze(part);
  return formats;
}

/** The new row takes the formats, merges, height and hiding of the row that is `like` now, as is reported of Google. */
export function insertRow(sheet: SheetState, at: number, like = at - 1): void {
  const [cells, height, isHidden] = [sheet.cells[like], sheet.forcedHeights[like], sheet.hiddenRows.includes(like)];
  const merges = sheet.merges.filter(({ row, rows }) => row === like && rows === 1);
  shiftRows(sheet, at, 1);
  if (cells) sheet.cells[at] = formatsOf(cells);
  if (height) sheet.forcedHeights[at] = height;
  if (isHidden) sheet.hiddenRows.push(at);
  sheet.merges.push(...merges.map((merge) => ({ ...merge, row: at })));
}

/** The same for a column. Ranges that are named, protected or filtered are not modelled as following it. */
export function insertColumn(sheet: SheetState, at: number, like = at - 1): void {
  const moved = (col: number): number => (col >= at ? col + 1 : col);
  const [width, isHidden] = [sheet.widths[like], sheet.hiddenColumns.includes(like)];
  sheet.columns++;
  for (const [row, line] of sheet.cells.entries())
    if (line?.length >= at) lineAt(sheet, row).splice(at, 0, formatOf(line[like]));
  sheet.merges = sheet.merges.map((box) => ({
    ...box,
    col: moved(box.col),
    cols: moved(box.col + box.cols - 1) - moved(box.col) + 1,
  }));
  sheet.widths = Object.fromEntries(Object.entries(sheet.widths).map(([col, pixels]) => [moved(Number(col)), pixels]));
  sheet.hiddenColumns = [...sheet.hiddenColumns.map(moved), ...(isHidden ? [at] : [])];
  if (width) sheet.widths[at] = width;
  sheet.warnsBesides &&= sheet.warnsBesides.map(moved);
  sheet.joinedColumns &&= sheet.joinedColumns.map((ends) => ends.map(moved));
}
