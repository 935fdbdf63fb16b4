import { keepsKeys } from '../app/history';
import { type Replies, type Request, type SetSummary, summaryOf } from '../app/protocol';
import type { SetRecord } from '../app/record';
import { withRetyped } from '../app/retyped';
import { aboutSet, changedRecord, newRecord } from '../app/set-change';
import type { TypedCell } from '../outputs/sheets/typed-cells';
import { addSet } from './add-set';
import { anchored } from './anchors';
import { isEdited } from './edits';
import { ignoringFailure } from './ignoring-failure';
import { withLock } from './lock';
import type { StoredSet } from './migration';
import { withMissingPictures } from './pictures/missing-pictures';
import { noteUse } from './pictures/sweep';
import { indexWords, isIndexed, isIndexedAsHandedOut } from './set-index';
import { plansOf } from './set-plans';
import { drawTab, readTabToDraw, type SetTab, type SetTabs, sheetsOf, typedOn, withLabels } from './set-tabs';
import { changeTags, findTag } from './set-tag';
import { recordIn, recordPlace, replaceRecord } from './stored-record';
import { renameTabs, setNaming } from './tab-names';
import { finishDrawing, storingThenDrawing } from './unfinished';

type Reply = Replies['writeSet'];

const WHY_NEW_TABS = {
  fixed: 'The old tabs stay, because they are protected or were changed too much',
  handedOut: 'The old tabs stay, because you handed out that grid',
  edited: 'The old tabs stay, because you changed them',
};

/** Stores a new set, or a change to one. A set keeps its tabs unless that would cost a key or the teacher's work. */
export function writeSet(spreadsheet: Spreadsheet, request: Request<'writeSet'>): Reply {
  const { id, replace, made } = request;
  return withLock(() => {
    const finished = finishDrawing(spreadsheet);
    const source = request.source && anchored(spreadsheet, request.source);
    const record = newRecord(request);
    if (replace) return changeSet(spreadsheet, { ...request, source }, replace, finished);
    const written = isIndexed(id) && findTag(spreadsheet, id);
    const { set, remarks } = written
      ? { set: written, remarks: [] }
      : addSet(spreadsheet, { id, source, made }, record);
    return finish(set, record, [...finished, ...remarks]);
  });
}

function finish(set: SetSummary, record: SetRecord, remarks: string[], typingProblems: string[] = []): Reply {
  indexWords(set.id, record.puzzles);
  return { set: { ...aboutSet(set, record), typingProblems }, remarks };
}

function changeSet(
  spreadsheet: Spreadsheet,
  request: Request<'writeSet'>,
  replace: NonNullable<Request<'writeSet'>['replace']>,
  finished: string[],
): Reply {
  const [old, { id, source, mayAddTabs, made }] = [summaryOf(replace), request];
  const tabs = sheetsOf(spreadsheet, old).map(readTabToDraw);
  const stored = recordIn(tabs[1]);
  const before = stored.record;
  const set = { ...old, source };
  if (before.revision === id) return finish(set, before, finished);
  const puzzles = withMissingPictures(spreadsheet, request.puzzles, before.puzzles);
  const { record, moves } = changedRecord(before, replace, { ...request, puzzles });
  const drawable = drawableTabs(tabs, stored);
  const isHandedOut = (): boolean => isIndexedAsHandedOut(old.id) || findTag(spreadsheet, old.id)?.handedOut === true;
  const why =
    (!drawable && WHY_NEW_TABS.fixed) ||
    (!keepsKeys(puzzles, before.puzzles) && isHandedOut() && WHY_NEW_TABS.handedOut) ||
    (moves && drawable?.some((tab) => tab && isEdited(tab)) && WHY_NEW_TABS.edited);

  if (why && mayAddTabs) {
    const written = isIndexed(id) && findTag(spreadsheet, id);
    if (written) return finish(written, record, finished);
    const added = addSet(spreadsheet, { id, source, made }, { ...record, laidOut: '' }, beside(old, tabs));
    return finish(added.set, record, [...finished, ...added.remarks, `${why}. This puzzle has new tabs.`]);
  }
  if (!drawable && !isStorable(tabs[1] as SetTab)) return null;
  if (JSON.stringify(source) !== JSON.stringify(old.source)) changeTags(spreadsheet, [old.id], { source });
  const remarks = rewriteSet(spreadsheet, set, tabs[1] as SetTab, drawable, before, record);
  // The teacher asked for another grid, and would not see it from the list.
  if (moves)
    ignoringFailure(() => spreadsheet.getActiveSheet().getSheetId() === source?.sheetId && tabs[0]?.sheet.activate());
  const { problems } = withRetyped(puzzles, typedOn(tabs[0], stored));
  return finish(set, record, [...finished, ...remarks], problems);
}

export const isStorable = (key: SetTab): boolean => key.range.canEdit() && recordPlace(key) !== null;

/** The tabs, ready to be redrawn; or null if any of them cannot be. */
export function drawableTabs(tabs: SetTabs, stored: StoredSet): SetTabs | null {
  const mayEdit = tabs.every((tab, i) => !tab || (i === 1 ? isStorable(tab) : tab.range.canEdit()));
  return mayEdit ? withLabels(tabs, stored) : null;
}

/** Hold the lock. Stores the record, and draws it if the tabs are `drawable`. `taken` cells may be drawn over. */
export function rewriteSet(
  spreadsheet: Spreadsheet,
  set: SetSummary,
  key: SetTab,
  drawable: SetTabs | null,
  before: SetRecord,
  record: SetRecord,
  taken: TypedCell[] = [],
): string[] {
  const store = (): void => {
    noteUse(spreadsheet, set.sheetIds[1], record);
    replaceRecord(drawable?.[1] ?? key, record);
  };
  if (!drawable) {
    store();
    SpreadsheetApp.flush();
    return [];
  }
  const formerNames = setNaming(before.puzzles)(0);
  const plans = plansOf(record.puzzles);
  return storingThenDrawing(spreadsheet, set, formerNames, store, () => {
    const sheets = drawable.map((tab) => tab?.sheet ?? null);
    renameTabs(spreadsheet, sheets, formerNames, record.puzzles);
    return drawable.flatMap((tab, i) => (tab ? drawTab(tab, plans[i], i === 0 ? taken : []) : []));
  });
}

/** After the old tabs. The teacher goes from one of those, or from the list, to the new one, and else stays put. */
function beside({ sheetIds, source }: SetSummary, tabs: SetTabs): Parameters<typeof addSet>[3] {
  const last = tabs.filter((tab) => tab !== null).pop() as SetTab;
  return {
    index: last.sheet.getIndex(),
    leaveOpen: (sheets, wasOpen) => {
      const id = wasOpen.getSheetId();
      return sheets[id === source?.sheetId ? 0 : sheetIds.indexOf(id)] ?? wasOpen;
    },
  };
}
