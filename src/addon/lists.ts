import { placeOf, type Replies, type Request } from '../app/protocol';
import { Refusal } from '../base/refusal';
import { planListSheet } from '../outputs/sheets/list-sheet';
import { cleaned } from '../wordlist/lines';
import { addTab } from './add-tabs';
import { anchored, dropUnusedAnchors } from './anchors';
import { ignoringFailure } from './ignoring-failure';
import { withLock } from './lock';
import { tabNaming } from './tab-names';

export function sheetOf(spreadsheet: Spreadsheet, sheetId: number): Sheet {
  const sheet = spreadsheet.getSheetById(sheetId);
  if (sheet) return sheet;
  throw new Refusal('The tab with this word list was deleted. Open a tab with answers and clues.');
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

/** A list that is there already is opened, so that trying again after a failure adds no second tab. */
export function addList(spreadsheet: Spreadsheet, { name, rows, clueSpans }: Request<'addList'>): void {
  const naming = tabNaming(name);
  withLock(() => {
    for (let choice = 0; ; choice++) {
      const sheet = spreadsheet.getSheetByName(naming(choice)[0]);
      if (!sheet) return addTab(spreadsheet, planListSheet(rows, clueSpans), naming);
      const texts = ignoringFailure(() => sheet.getDataRange().getDisplayValues()) ?? [];
      if (textOf(texts) === textOf(rows)) return sheet.activate();
    }
  });
}

/** A styled cell starts with a space of no width. */
const textOf = (rows: string[][]): string => rows.flat().map(cleaned).filter(Boolean).join('\t');
