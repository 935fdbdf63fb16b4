import { type OpenSet, placeOf, type Replies, type Request } from '../app/protocol';
import { earlierPuzzles } from '../app/set-change';
import { Refusal } from '../base/refusal';
import { dropUnusedAnchors } from './anchors';
import { isEdited } from './edits';
import { protectedRefusal } from './failure';
import { ignoringFailure } from './ignoring-failure';
import { withLock } from './lock';
import { readSet } from './read-set';
import { addToIndex, isIndexedAsHandedOut, removeFromIndex } from './set-index';
import { readTab, sheetsOf } from './set-tabs';
import { changeTags, findTag, type SetTag } from './set-tag';
import { recordIn } from './stored-record';
import { finishAnyDrawing } from './unfinished';

/** The order for deleting a set's tabs. The key holds the puzzle, so whatever a failure leaves can still be opened. */
const KEY_LAST = [0, 2, 1];

function gone(): Refusal {
  return new Refusal('This puzzle has been removed. Choose another under “Your puzzles”.');
}

function tagWithId(spreadsheet: Spreadsheet, id: string): SetTag {
  const tag = findTag(spreadsheet, id);
  if (tag) return tag;
  throw gone();
}

const remainingOf = (spreadsheet: Spreadsheet, tag: SetTag): Sheet[] =>
  sheetsOf(spreadsheet, tag).filter((sheet) => sheet !== null);

export function tabNames(spreadsheet: Spreadsheet, id: string): string[] {
  return remainingOf(spreadsheet, tagWithId(spreadsheet, id)).map((sheet) => sheet.getName());
}

export function openSet(spreadsheet: Spreadsheet, id: string): OpenSet {
  finishAnyDrawing(spreadsheet);
  const read = readSet(spreadsheet, tagWithId(spreadsheet, id), null);
  if (read) return read.set;
  throw gone();
}

export function earlierLayout(
  spreadsheet: Spreadsheet,
  { setId, index }: Request<'earlierLayout'>,
): Replies['earlierLayout'] {
  const key = spreadsheet.getSheetById(tagWithId(spreadsheet, setId).sheetIds[1]);
  return earlierPuzzles(recordIn(readTab(key)).record, index);
}

/** A set counts as put away while its first tab is hidden, so that one is hidden first and shown last. */
export function showSet(spreadsheet: Spreadsheet, id: string): void {
  const sheets = remainingOf(spreadsheet, tagWithId(spreadsheet, id));
  if (sheets[0]?.isSheetHidden()) for (const sheet of [...sheets].reverse()) sheet.showSheet();
  sheets[0]?.activate();
}

export function putAway(spreadsheet: Spreadsheet, id: string): void {
  withLock(() => {
    const tag = tagWithId(spreadsheet, id);
    const sheets = remainingOf(spreadsheet, tag);
    leave(spreadsheet, tag, sheets);
    for (const sheet of sheets) sheet.hideSheet();
    SpreadsheetApp.flush();
  });
}

/** From now on pupils may hold these puzzles, so their keys are never replaced. */
export function handOut(spreadsheet: Spreadsheet, ids: string[]): void {
  const unmarked = ids.filter((id) => !isIndexedAsHandedOut(id));
  if (unmarked.length === 0) return;
  withLock(() => {
    const tags = changeTags(spreadsheet, unmarked, { handedOut: true });
    addToIndex(...tags);
    if (tags.length < unmarked.length) throw gone();
  });
}

/** The names of these sets' tabs that have edits which are not printed. */
export function editedTabs(spreadsheet: Spreadsheet, ids: string[]): string[] {
  const sheetIds = ids.flatMap((id) => tagWithId(spreadsheet, id).sheetIds.slice(0, 2));
  return sheetIds.flatMap((sheetId) => {
    const tab = readTab(spreadsheet.getSheetById(sheetId));
    return tab && isEdited(tab) ? [tab.sheet.getName()] : [];
  });
}

export function removeSet(spreadsheet: Spreadsheet, id: string): void {
  withLock(() => {
    const tag = findTag(spreadsheet, id);
    const sheets = tag ? KEY_LAST.flatMap((i) => spreadsheet.getSheetById(tag.sheetIds[i]) ?? []) : [];
    if (tag) leave(spreadsheet, tag, sheets);
    for (const sheet of sheets) spreadsheet.deleteSheet(sheet);
    removeFromIndex(id);
    ignoringFailure(() => dropUnusedAnchors(spreadsheet));
    SpreadsheetApp.flush();
  });
}

/** Checks that a set's tabs can go, and moves from them to its list. Sheets would open whichever tab is next. */
function leave(spreadsheet: Spreadsheet, { sheetIds, source }: SetTag, sheets: Sheet[]): void {
  const locked = sheets.find((sheet) => !sheet.getRange(`1:${sheet.getMaxRows()}`).canEdit());
  if (locked) throw protectedRefusal(locked);
  if (!sheetIds.includes(spreadsheet.getActiveSheet().getSheetId())) return;
  const list = source && spreadsheet.getSheetById(placeOf(source));
  const other = [...(list ? [list] : []), ...spreadsheet.getSheets()].find(
    (sheet) => !sheetIds.includes(sheet.getSheetId()) && !sheet.isSheetHidden(),
  );
  if (!other) throw new Refusal('A spreadsheet must show at least one tab. First add a tab, or show a hidden one.');
  other.activate();
}
