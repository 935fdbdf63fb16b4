// Row numbers go stale when a row is inserted or deleted, and a named range does not. So a list that is a block of
// its sheet is held by two: the block, and the block with a row more at each end, which notices rows inserted there.

import { placeOf, type Source } from '../app/protocol';
import type { Box } from '../base/a1';
import { ignoringFailure } from './ignoring-failure';
import { boxOf, OPEN_ENDED } from './range-box';
import { allTags } from './set-tag';

const ANCHOR = /^Interlock_list_[0-9a-f]{8}/;
const edgesOf = (anchor: string): string => `${anchor}_edges`;

/** A protected range may refuse a name. The list then keeps to its row numbers. */
export function anchored(spreadsheet: Spreadsheet, source: Source): Source {
  const { block } = source;
  if (!block || source.anchor) return source;
  const anchor = ignoringFailure(() => {
    const sheet = spreadsheet.getSheetById(placeOf(source)) as Sheet;
    const [name, lastRow] = [`Interlock_list_${Utilities.getUuid().slice(0, 8)}`, sheet.getMaxRows()];
    const cols = block.cols === OPEN_ENDED ? sheet.getMaxColumns() : block.cols;
    const withMargin = (rows: number): CellRange => {
      const top = Math.max(0, block.row - rows);
      return sheet.getRange(top + 1, block.col + 1, Math.min(lastRow, block.row + block.rows + rows) - top, cols);
    };
    spreadsheet.setNamedRange(name, withMargin(0));
    spreadsheet.setNamedRange(edgesOf(name), withMargin(1));
    SpreadsheetApp.flush();
    return name;
  });
  return { ...source, anchor: anchor ?? null };
}

/** Where an anchored block is now, or null if all its rows have gone. */
export function followed(spreadsheet: Spreadsheet, { block, anchor }: Source): Box | null {
  if (!block || !anchor) return block;
  const range = spreadsheet.getRangeByName(anchor);
  if (!range) return null;
  const isOpen = block.rows === OPEN_ENDED;
  const [inner, outer] = [range, spreadsheet.getRangeByName(edgesOf(anchor)) ?? range].map((each) => {
    const box = boxOf(each);
    return box.rows === OPEN_ENDED && !isOpen ? { ...box, rows: each.getNumRows() } : box;
  });
  const row = Math.min(inner.row, outer.row + 1);
  const end = Math.max(inner.row + inner.rows, outer.row + outer.rows - 1);
  return { ...inner, row, rows: isOpen ? OPEN_ENDED : end - row };
}

export function dropUnusedAnchors(spreadsheet: Spreadsheet): void {
  const ours = spreadsheet.getNamedRanges().flatMap((range) => {
    const anchor = ANCHOR.exec(range.getName())?.[0];
    return anchor ? [{ range, anchor }] : [];
  });
  if (ours.length === 0) return;
  const used = allTags(spreadsheet).map(({ source }) => source?.anchor);
  for (const { range, anchor } of ours) if (!used.includes(anchor)) range.remove();
}
