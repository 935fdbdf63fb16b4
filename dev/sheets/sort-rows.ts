import type { Box } from '../../src/base/a1';
import { type Cell, checkUnprotected, lineAt, overlaps, type SheetState } from './workbook';

/** Numbers come before text, and empty cells last whichever way the sort goes. */
function compare(a: Cell | undefined, b: Cell | undefined, order: number): number {
  if (!a?.display || !b?.display) return Number(!a?.display) - Number(!b?.display);
  const [x, y] = [a.value, b.value];
  if (typeof x === 'number' && typeof y === 'number') return order * (x - y);
  return order * (Number(typeof y === 'number') - Number(typeof x === 'number') || a.display.localeCompare(b.display));
}

/** Sorts a block by these columns, from 0. Each cell takes its format and note along, and all outside the block stays. */
export function sortRows(sheet: SheetState, box: Box, columns: number[], order: 1 | -1 = 1): void {
  checkUnprotected(sheet, box);
  if (sheet.merges.some((merge) => overlaps(merge, box))) throw new Error("You can't sort a range containing merges.");
  if (columns.some((col) => col < box.col || col >= box.col + box.cols)) throw new Error('Cell reference out of range');
  const lines = Array.from({ length: box.rows }, (_, y) => [...lineAt(sheet, box.row + y)]);
  lines.sort((a, b) => columns.map((col) => compare(a[col], b[col], order)).find(Boolean) ?? 0);
  lines.forEach((line, y) => {
    for (let col = box.col; col < box.col + box.cols; col++) sheet.cells[box.row + y][col] = line[col];
  });
}
