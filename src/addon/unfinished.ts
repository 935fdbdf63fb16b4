// A puzzle is stored first, and its tabs are drawn from it afterwards. In between, a property says which set that is.
// So if Google kills the run, whichever comes next can finish the drawing.

import * as v from 'valibot';
import { SetSummary } from '../app/protocol';
import { Refusal } from '../base/refusal';
import type { Puzzle } from '../kinds/kinds';
import { ignoringFailure } from './ignoring-failure';
import { withLock } from './lock';
import { deleteProperty, property, setProperties } from './properties';
import { addToIndex } from './set-index';
import { plansOf } from './set-plans';
import { drawTab, readTab, sheetsOf, wholeTexts } from './set-tabs';
import { addTag, tagOf } from './set-tag';
import { recordIn } from './stored-record';
import { nameTabs, renameTabs, SCRAP_NAMES, stemOf, tabNaming } from './tab-names';

const KEY = 'unfinished';

const Unfinished = v.object({
  /** Null while its tabs are still being inserted. */
  set: v.nullable(SetSummary),
  /** What its tabs would have been called before the change, or null if they are new. */
  formerNames: v.nullable(v.array(v.string())),
  /** The tab to go back to, if new tabs have to be deleted. */
  listId: v.nullable(v.number()),
});
type Unfinished = v.InferOutput<typeof Unfinished>;

/** Hold the lock. */
export function markUnfinished(unfinished: Unfinished): void {
  setProperties({ [KEY]: unfinished });
}

/** Hold the lock. `store` writes the record, and `drawTabs` all the rest. If that fails, it is done again. */
export function storingThenDrawing(
  spreadsheet: Spreadsheet,
  set: SetSummary,
  formerNames: string[] | null,
  store: () => void,
  drawTabs: () => string[],
): string[] {
  markUnfinished({ set, formerNames, listId: set.source?.sheetId ?? null });
  store();
  try {
    const remarks = drawTabs();
    markFinished();
    return remarks;
  } catch {
    return finishDrawing(spreadsheet);
  }
}

export function markFinished(): void {
  // Writes are buffered, so their errors may come only now.
  SpreadsheetApp.flush();
  deleteProperty(KEY);
}

/** For a run that does not hold the lock, and would seldom need it. */
export function finishAnyDrawing(spreadsheet: Spreadsheet): string[] {
  return property(KEY, Unfinished) ? withLock(() => finishDrawing(spreadsheet)) : [];
}

/** Hold the lock. Gives remarks for the teacher. */
export function finishDrawing(spreadsheet: Spreadsheet): string[] {
  const unfinished = property(KEY, Unfinished);
  if (!unfinished) return [];
  const remarks = ignoringFailure(() => {
    const { set, formerNames, listId } = unfinished;
    const done = set ? drawAgain(spreadsheet, set, formerNames) : [];
    if (!formerNames) deleteScrap(spreadsheet, listId);
    markFinished();
    return done;
  });
  if (remarks) return remarks;
  // It must not stand in the way of every later action.
  deleteProperty(KEY);
  return ['Google could not show the last change on the puzzle’s tabs. The PDF has the change.'];
}

function drawAgain(spreadsheet: Spreadsheet, set: SetSummary, formerNames: string[] | null): string[] {
  const sheets = sheetsOf(spreadsheet, set);
  const tabs = sheets.map(readTab);
  let puzzles: Puzzle[];
  try {
    ({ puzzles } = recordIn(tabs[1]).record);
  } catch (error) {
    // It was killed before the record was written, or the teacher has deleted the tabs since.
    if (error instanceof Refusal) return [];
    throw error;
  }
  if (!formerNames) {
    const tag = { ...set, handedOut: false };
    for (const sheet of sheets) if (sheet && !tagOf(sheet)) addTag(sheet, tag);
    addToIndex(tag);
  }
  renameTabs(spreadsheet, sheets, formerNames, puzzles);
  const plans = plansOf(puzzles);
  return tabs.flatMap((tab, i) => {
    if (tab?.labels) return drawTab(tab, plans[i]);
    return tab && !formerNames ? drawTab({ ...tab, texts: wholeTexts(tab) }, plans[i]) : [];
  });
}

/** Deletes the tabs that a killed run added before it had stored anything. */
export function deleteScrap(spreadsheet: Spreadsheet, listId: number | null): void {
  for (const sheet of SCRAP_NAMES.flatMap((name) => spreadsheet.getSheetByName(name) ?? [])) {
    const tag = tagOf(sheet);
    if (tag) {
      nameTabs(spreadsheet, [sheet], tabNaming(stemOf(tag.title)));
      continue;
    }
    // Sheets would open whichever tab is next, and Generate would use that one's list.
    if (listId !== null && spreadsheet.getActiveSheet().getSheetId() === sheet.getSheetId())
      spreadsheet.getSheetById(listId)?.activate();
    spreadsheet.deleteSheet(sheet);
  }
}
