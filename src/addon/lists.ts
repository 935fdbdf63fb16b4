import { placeOf, type Replies, type Request } from '../app/protocol';
import { Refusal } from '../base/refusal';
import { planListSheet } from '../outputs/sheets/list-sheet';
import { addTab } from './add-tabs';
import { anchored, dropUnusedAnchors } from './anchors';
import { ignoringFailure } from './ignoring-failure';
import { withLock } from './lock';
import { tabNaming } from './tab-names';

export function sheetOf(spreadsheet: Spreadsheet, sheetId: number): Sheet {
  const sheet = spreadsheet.getSheetById(sheetId);
  if (sheet) return sheet;
  throw new Refusal('The tab that held this word list has been deleted. Open a tab with answers and clues.');
}

/** This undoes the selection that made the list, so it gives back a source that can stand for it. */
export function selectCell(
  spreadsheet: Spreadsheet,
  { source, row, column }: Request<'selectCell'>,
): Replies['selectCell'] {
  sheetOf(spreadsheet, placeOf(source)).getRange(row, column).activate();
  if (source.block && !source.anchor) withLock(() => ignoringFailure(() => dropUnusedAnchors(spreadsheet)));
  return anchored(spreadsheet, source);
}

export function addList(spreadsheet: Spreadsheet, { name, rows, clueSpans }: Request<'addList'>): void {
  withLock(() => addTab(spreadsheet, planListSheet(rows, clueSpans), tabNaming(name)));
}
