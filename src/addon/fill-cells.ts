import { openFills } from '../app/claude/fills';
import type { Request } from '../app/protocol';
import { asText } from './draw';
import { protectedRefusal } from './failure';
import { textsOf } from './list-tab';
import { sheetOf } from './lists';
import { withLock } from './lock';

/** The only code that writes to a teacher's list, and only where a cell is empty. Returns how many it filled. */
export function fillEmptyCells(
  spreadsheet: Spreadsheet,
  { place: sheetId, fills, newRow }: Request<'fillEmptyCells'>,
): number {
  return withLock(() => {
    const sheet = sheetOf(spreadsheet, sheetId);
    if (newRow && textsOf(sheet.getDataRange())[newRow - 1]?.some(Boolean)) {
      if (!sheet.getRange(newRow, 1).canEdit()) throw protectedRefusal(sheet);
      sheet.insertRowsAfter(newRow - 1, 1);
    }
    const range = sheet.getDataRange();
    const [texts, formulas] = [textsOf(range), range.getFormulas()];
    const open = openFills(texts, fills).filter(({ row, column }) => !formulas[row - 1]?.[column - 1]);
    const [rows, columns] = [sheet.getMaxRows(), sheet.getMaxColumns()];
    if (open.some(({ row }) => row > rows)) sheet.insertRowsAfter(rows, 1);
    if (open.some(({ column }) => column > columns)) sheet.insertColumnsAfter(columns, 1);
    const cells = open.map(({ row, column }) => sheet.getRange(row, column));
    if (!cells.every((cell) => cell.canEdit())) throw protectedRefusal(sheet);
    for (const [i, cell] of cells.entries()) cell.setValues([[asText(open[i].text)]]);
    SpreadsheetApp.flush();
    return open.length;
  });
}
