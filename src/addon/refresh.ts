import type { FoundList, Request, Source, View } from '../app/protocol';
import { Refusal } from '../base/refusal';
import { ignoringFailure } from './ignoring-failure';
import { ListFinder } from './list-finder';
import { loadPreferences } from './preferences';
import { readSet } from './read-set';
import { addToIndex, indexedSets } from './set-index';
import { tabOf } from './set-tag';
import { finishAnyDrawing } from './unfinished';

/** Runs whenever the teacher comes back to the sidebar, so it reads nothing twice. */
export function refresh(spreadsheet: Spreadsheet, { shown, held }: Request<'refresh'>): View {
  const finished = ignoringFailure(() => finishAnyDrawing(spreadsheet)) ?? [];
  const preferences = loadPreferences(spreadsheet);
  const setTabIds = indexedSets().flatMap(({ sheetIds }) => sheetIds);
  const tab = tabOf(spreadsheet.getActiveSheet(), shown?.source?.sheetId, setTabIds);
  const lists = new ListFinder(spreadsheet, tab, preferences.locale);
  const list = orWhyNot(() => lists.active(held));
  if (tab.ownTag) addToIndex(tab.ownTag);

  const summary = tab.ownTag ?? (!tab.tag && shown?.source?.sheetId === tab.id ? shown : null);
  const { set = null, news = [] } = (summary && readSet(spreadsheet, summary, tab)) ?? {};
  const source = set?.source;
  const own = source && orWhyNot(() => lists.stored(source));
  const setList = own && typeof own !== 'string' ? own : null;
  const [isOnSet, isOnResults] = [tab.ownTag !== null, tab.holdsResults];
  return { preferences, list, set, setList, isOnSet, isOnResults, news: [...finished, ...news] };
}

/** A list whose tab need not be the open one. */
export function storedList(spreadsheet: Spreadsheet, source: Source): FoundList {
  return new ListFinder(spreadsheet, null, spreadsheet.getSpreadsheetLocale()).stored(source);
}

function orWhyNot(find: () => FoundList): FoundList | string {
  try {
    return find();
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}
