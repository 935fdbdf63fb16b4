// The page's side of the protocol: what the add-on's server does with a spreadsheet, done with the browser's storage.

import example from '../examples/solar-system.csv';
import { withChange } from '../src/app/merge';
import {
  type Answers,
  type FoundList,
  type Preferences,
  placeOf,
  type Source,
  type STORE,
  type View,
} from '../src/app/protocol';
import { earlierPuzzles } from '../src/app/set-change';
import { DEFAULT_SETTINGS, Settings } from '../src/app/settings';
import { Refusal } from '../src/base/refusal';
import { linesOf } from '../src/wordlist/lines';
import { NO_READING } from '../src/wordlist/reading';
import { tableOf } from '../src/wordlist/word-list';
import { openDialog } from './dialog';
import { contentOf } from './list/content-of';
import type { Editor } from './list/editor';
import { fillCells } from './list/fill-cells';
import { foundOf, savePictures } from './list/found';
import { readOnce } from './list/read-once';
import { saveListChoices } from './list/save-choices';
import { allSets, earlierClues, handOut, listSets, openSet, recordOf, removeSet, showSet, writeSet } from './sets';
import { change, read } from './store';

async function preferences(): Promise<Preferences> {
  const [settings = DEFAULT_SETTINGS, sets] = await Promise.all([read('settings', Settings), allSets()]);
  const usedWords = sets.map((set) => set.usedWords);
  return { locale: navigator.language, settings, hasDrive: false, usedWords };
}

async function storedList({ shelf }: Editor, source: Source): Promise<FoundList> {
  const list = shelf.withId(placeOf(source));
  if (list) return { ...(await foundOf(list)), source };
  throw new Refusal('The word list of this puzzle has been deleted.');
}

/** Why Generate cannot have the list yet, or "". */
function holdUp({ shown, content }: Editor): string {
  if (shown.question) return 'Interlock is not sure how to read your list. Answer its question first.';
  if (!content.draft.text.trim()) return '';
  return shown.message?.isFailure
    ? 'Your list cannot be read yet. See the note above it.'
    : 'When you have typed all your words, press Generate.';
}

async function refresh(editor: Editor): Promise<View> {
  const { shelf } = editor;
  editor.follow(await shelf.exchange());
  const found = await foundOf(shelf.list);
  const set = shelf.setId ? await openSet(shelf.setId).catch(() => null) : null;
  const source = set?.source;
  return {
    preferences: await preferences(),
    list: holdUp(editor) || found,
    set,
    setList: source && placeOf(source) === placeOf(found.source) ? { ...found, source } : null,
    isOnSet: set !== null,
    isOnResults: false,
    news: shelf.news.splice(0),
  };
}

function addList(editor: Editor, name: string, rows: string[][]): void {
  const table = tableOf(rows);
  // A note beside the header would leave it in doubt.
  const reading = { ...NO_READING, rows: { [linesOf(table)[0].key]: 'header' as const } };
  editor.open({ ...contentOf(table, readOnce(table, reading)), name });
}

/** The kits are the last things in the file, so that the teacher can type while the browser is still reading them. */
async function kitWith(id: string): Promise<string> {
  if (document.readyState === 'loading') await new Promise((resolve) => addEventListener('DOMContentLoaded', resolve));
  return document.getElementById(id)?.textContent ?? '';
}

export const answersFor = (editor: Editor): Answers<typeof STORE> => ({
  refresh: () => refresh(editor),
  preferences,
  storedList: (source) => storedList(editor, source),
  saveSettings: (request) => change('settings', Settings, (stored = DEFAULT_SETTINGS) => withChange(stored, request)),
  saveListChoices: (request) => saveListChoices(editor, request),
  savePictures,
  insertExample: () => addList(editor, 'Space words', example),
  addList: ({ name, rows }) => addList(editor, name, rows),
  selectCell: ({ source, row, column }) => {
    editor.focusOn({ row: row - 1, column: column - 1 });
    return source;
  },
  fillCells: (request) => fillCells(editor, request),
  writeSet: (request) => writeSet(editor, request),
  listSets: (listed) => listSets(editor.shelf, listed),
  openSet,
  showSet: (id) => showSet(editor.shelf, id),
  removeSet,
  earlierLayout: async ({ setId, index }) => earlierPuzzles(await recordOf(setId), index),
  handOut,
  openDialog,
  earlierClues,
  printKit: () => kitWith('print-kit'),
  clueKit: () => kitWith('clue-kit'),
  officeKit: () => kitWith('office-kit'),
  echo: (value) => value,
});
