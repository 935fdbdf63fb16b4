// The page's side of the protocol: what the add-on's server does with a spreadsheet, done with the browser's storage.

import example from '../examples/solar-system.csv';
import { Choices, changedChoices } from '../src/app/choices';
import { openFills, withFills } from '../src/app/claude/fills';
import { withChange } from '../src/app/merge';
import type { Answers, FoundList, Preferences, Request, Source, STORE, View } from '../src/app/protocol';
import { earlierPuzzles } from '../src/app/set-change';
import { DEFAULT_SETTINGS, Settings } from '../src/app/settings';
import { Refusal } from '../src/base/refusal';
import { tableOfText } from '../src/files/table-of-text';
import { openDialog } from './dialog';
import { selectCell } from './list-box';
import { textOfRows } from './list-text';
import { addList, edit, foundOf, listWith, news, open, readLists, savePictures } from './lists';
import { allSets, handOut, listSets, openSet, recordOf, removeSet, showSet, writeSet } from './sets';
import { change, read } from './store';

async function preferences(): Promise<Preferences> {
  const [settings = DEFAULT_SETTINGS, sets] = await Promise.all([read('settings', Settings), allSets()]);
  const usedWords = sets.map((set) => set.usedWords).join(' ');
  return { locale: navigator.language, settings, hasDrive: false, usedWords };
}

async function storedList(source: Source): Promise<FoundList> {
  const list = listWith(source.sheetId);
  if (list) return { ...(await foundOf(list)), source };
  throw new Refusal('The word list of this puzzle has been deleted.');
}

async function refresh(): Promise<View> {
  await readLists();
  const list = await foundOf(open.list).catch((error: Error) => error.message);
  const set = open.setId ? await openSet(open.setId).catch(() => null) : null;
  const source = set?.source;
  const setList = typeof list !== 'string' && source?.sheetId === list.source.sheetId ? { ...list, source } : null;
  const rest = { isOnSet: set !== null, isOnResults: false, news: news.splice(0) };
  return { preferences: await preferences(), list, set, setList, ...rest };
}

async function fillEmptyCells({ sheetId, fills }: Request<'fillEmptyCells'>): Promise<number> {
  const list = listWith(sheetId);
  const table = tableOfText(list?.text ?? '');
  const wanted = list ? openFills(table.rows, fills) : [];
  if (list && wanted.length > 0) await edit(list, { text: textOfRows(withFills(table, wanted).rows) });
  return wanted.length;
}

/** It is the last thing in the file, so that the teacher can type while the browser is still reading it. */
async function printKit(): Promise<string> {
  if (document.readyState === 'loading') await new Promise((resolve) => addEventListener('DOMContentLoaded', resolve));
  return document.getElementById('print-kit')?.textContent ?? '';
}

export const store: Answers<typeof STORE> = {
  refresh,
  preferences,
  storedList,
  saveSettings: (request) => change('settings', Settings, (stored = DEFAULT_SETTINGS) => withChange(stored, request)),
  saveListChoices: (request) =>
    change(`choices:${request.sheetId}`, Choices, (stored) => changedChoices(stored, request)),
  savePictures,
  insertExample: () => addList('Space words', textOfRows(example)),
  addList: ({ name, rows }) => addList(name, textOfRows(rows)),
  selectCell,
  fillEmptyCells,
  writeSet,
  listSets,
  openSet,
  showSet,
  removeSet,
  earlierLayout: async ({ setId, index }) => earlierPuzzles(await recordOf(setId), index),
  handOut,
  openDialog,
  printKit,
  echo: (value) => value,
};
