import { changesFor } from '../outputs/sheets/changes';
import type { SheetPlan } from '../outputs/sheets/plan';
import { blankTabOf, draw, prepare } from './draw';
import { drawRich } from './draw-rich';
import { ignoringFailure } from './ignoring-failure';
import { type Naming, nameTabs, SCRAP_NAMES } from './tab-names';
import { deleteScrap, finishDrawing, markFinished, markUnfinished } from './unfinished';

/**
 * Inserts tabs under their scrap names, at this index or at the end, and lets `fill` get them ready. The first is left
 * open. If that fails they are deleted, and if it is killed the next run deletes them and opens the list. Hold the lock.
 */
export function withNewTabs<T>(
  spreadsheet: Spreadsheet,
  count: number,
  index: number | null,
  listId: number | null,
  fill: (sheets: Sheet[], wasOpen: Sheet) => T,
): T {
  const names = SCRAP_NAMES.slice(-count).reverse();
  markUnfinished({ set: null, formerNames: null, listId });
  const insertFirst = (): { at: number; wasOpen: Sheet; sheets: Sheet[] } => {
    const at = Math.min(index ?? Infinity, spreadsheet.getNumSheets());
    const wasOpen = spreadsheet.getActiveSheet();
    return { at, wasOpen, sheets: [spreadsheet.insertSheet(names[0], at)] };
  };
  const inserted = ignoringFailure(insertFirst);
  // A copy of the file may have a killed run's tabs, and no note of them. This name is the first given and the last to go.
  if (!inserted) deleteScrap(spreadsheet, null);
  const { at, wasOpen, sheets } = inserted ?? insertFirst();
  try {
    for (const name of names.slice(1)) sheets.unshift(spreadsheet.insertSheet(name, at));
    return fill(sheets, wasOpen);
  } catch (error) {
    for (const sheet of sheets) ignoringFailure(() => spreadsheet.deleteSheet(sheet));
    ignoringFailure(() => wasOpen.activate());
    throw error;
  }
}

/** A tab that is drawn once, and is then the teacher's. Hold the lock. */
export function addTab(
  spreadsheet: Spreadsheet,
  plan: SheetPlan,
  naming: Naming,
  finish?: (sheet: Sheet) => void,
  listId: number | null = null,
): Sheet {
  finishDrawing(spreadsheet);
  return withNewTabs(spreadsheet, 1, null, listId, ([sheet]) => {
    const texts = prepare(sheet, blankTabOf(sheet), { rows: plan.cells.length, cols: plan.cells[0].length }, plan);
    const changes = changesFor(plan, { texts, labels: null, isNew: true });
    draw(sheet, changes, plan.rightToLeft);
    drawRich(sheet, changes.rich);
    finish?.(sheet);
    nameTabs(spreadsheet, [sheet], naming);
    markFinished();
    return sheet;
  });
}
