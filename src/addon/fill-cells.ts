import * as v from 'valibot';
import { openFills } from '../app/clues/fills';
import { withNotesOn } from '../app/clues/stale-clues';
import type { Fill, Request } from '../app/protocol';
import { asText } from './draw';
import { protectedRefusal } from './failure';
import { ignoringFailure } from './ignoring-failure';
import { textsOf } from './list-tab';
import { sheetOf } from './lists';
import { withLock } from './lock';
import { property, setProperties } from './properties';

const FOUND = 'found:';

export const foundClueNotes = (sheetId: number): string[] => property(FOUND + sheetId, v.array(v.string())) ?? [];

/** The only code that writes to a teacher's list, and only to cells that still read as expected. Returns how many it filled. */
export function fillCells(spreadsheet: Spreadsheet, request: Request<'fillCells'>): number {
  const { place: sheetId, fills, newRow } = request;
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
    const runs = runsDown(open);
    const ranges = runs.map((run) => sheet.getRange(run[0].row, run[0].column, run.length, 1));
    if (!ranges.every((each) => each.canEdit())) throw protectedRefusal(sheet);
    if (open.some(({ isFound }) => isFound))
      ignoringFailure(() => setProperties({ [FOUND + sheetId]: withNotesOn(foundClueNotes(sheetId), open) }));
    for (const [i, each] of ranges.entries()) each.setValues(runs[i].map(({ text }) => [asText(text)]));
    SpreadsheetApp.flush();
    return open.length;
  });
}

/** Cells that follow each other down a column are written in one call. */
function runsDown(fills: Fill[]): Fill[][] {
  const runs: Fill[][] = [];
  for (const [at, fill] of fills.entries()) {
    const above = fills[at - 1];
    if (above?.column === fill.column && above.row === fill.row - 1) runs[runs.length - 1].push(fill);
    else runs.push([fill]);
  }
  return runs;
}
