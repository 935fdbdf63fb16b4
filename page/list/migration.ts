// Format 3 stored a list as the text of its box, and read it again at every key. Only this file knows that.

import * as v from 'valibot';
import { Choices, DEFAULT_CHOICES } from '../../src/app/choices';
import { readForPuzzle } from '../../src/app/found-list';
import type { Source } from '../../src/app/protocol';
import { recall } from '../../src/app/reading-memory';
import { Spans } from '../../src/base/spans';
import { isFromList } from '../../src/kinds/kinds';
import type { Table, WordList } from '../../src/wordlist/word-list';
import { allSets, recordOf, StoredSet } from '../sets';
import { change, read, readAll, write } from '../store';
import { type Content, NO_CONTENT } from './content';
import { columnsOf, contentOf } from './content-of';
import { readingWith } from './found';
import { readOnce } from './read-once';
import { LIST_FORMAT, StoredList } from './shelf';
import { styledTable } from './styled-table';

const TextList = v.object({ id: v.number(), name: v.string(), text: v.string(), styles: v.map(v.string(), Spans) });
type TextList = v.InferOutput<typeof TextList>;

/** As the teacher last had it. If the reader would now ask, a puzzle that was made of it has the answer. */
async function readAsBefore(table: Table, choices: Choices, latest?: StoredSet): Promise<WordList | null> {
  const list = readOnce(table, recall(table, choices.reading));
  if (list.ways.length === 0) return list;
  const puzzle = latest && (await recordOf(latest.id)).puzzles.find(isFromList);
  if (!puzzle) return choices.reading && list;
  const found = { table, choices, source: latest.source as Source, sheetName: '', listId: null };
  return readForPuzzle({ ...found, locale: navigator.language }, puzzle);
}

/** A puzzle keeps its own units, and its own way round if the columns were swapped after it was made. */
async function migrateSet(set: StoredSet, table: Table, list: WordList): Promise<void> {
  // One with a later format was done by a window that was closed before it got to the list.
  if (set.source?.reading?.format !== 3) return;
  const own = recall(table, set.source.reading);
  const columns = columnsOf(table, list);
  const ownRoles = columns.map(({ role, source }) => (role === 'group' ? role : (own.columns[source] ?? role)));
  const fits = own.split === list.reading.split && ownRoles.includes('answer');
  const roles = fits ? ownRoles : columns.map(({ role }) => role);
  const source = { ...set.source, reading: readingWith([...roles.entries()], own.groups) };
  await write(`set:${set.id}`, StoredSet, { ...set, source });
}

/** Text that raises a question, or cannot be read, goes back in the box as it was. */
async function migrated({ id, name, text, styles }: TextList): Promise<Content> {
  const draft = { text, styles: [...styles] };
  const unread = { ...NO_CONTENT, name, draft };
  const choices = (await read(`choices:${id}`, Choices)) ?? DEFAULT_CHOICES;
  const sets = (await allSets()).filter(({ source }) => source?.sheetId === id);
  try {
    const table = styledTable(draft);
    const list = await readAsBefore(table, choices, sets.at(-1));
    if (!list) return unread;
    for (const set of sets) await migrateSet(set, table, list);
    return { ...contentOf(table, list), name };
  } catch {
    return unread;
  }
}

export async function migrateLists(): Promise<void> {
  for (const old of await readAll('list:', TextList)) {
    const list = { format: LIST_FORMAT, id: old.id, revision: 1, content: await migrated(old) } as const;
    // Another window may have got there first.
    await change(`list:${old.id}`, v.union([StoredList, TextList]), (now) => (v.is(StoredList, now) ? now : list));
  }
}
