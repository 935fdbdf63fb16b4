// Format 3 stored a list as the text of its box, and read it again at every key. Only this file knows that.

import * as v from 'valibot';
import { Choices, DEFAULT_CHOICES } from '../../src/app/choices';
import { readForPuzzle } from '../../src/app/found-list';
import { placeOf, type Source } from '../../src/app/protocol';
import { recall } from '../../src/app/reading-memory';
import { Spans } from '../../src/base/spans';
import { isFromList } from '../../src/kinds/kinds';
import type { Table, WordList } from '../../src/wordlist/word-list';
import { allSets, recordOf, StoredSet } from '../sets';
import { change, read, readAll, write } from '../store';
import { type Content, NO_CONTENT } from './content';
import { contentOf } from './content-of';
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

/** Its reading was of the text's columns and rows. Only its units are its own, and the list now has the rest. */
async function migrateSet(set: StoredSet, listId: number, { columns }: Content): Promise<void> {
  const old = set.source as Source;
  const reading = old.reading && readingWith([...columns.entries()], old.reading.groups);
  await write(`set:${set.id}`, StoredSet, { ...set, source: { ...old, sheetId: undefined, listId, reading } });
}

/** Text that raises a question, or cannot be read, goes back in the box as it was. */
async function migrated({ id, name, text, styles }: TextList, latest?: StoredSet): Promise<Content> {
  const draft = { text, styles: [...styles] };
  const unread = { ...NO_CONTENT, name, draft };
  const choices = (await read(`choices:${id}`, Choices)) ?? DEFAULT_CHOICES;
  try {
    const table = styledTable(draft);
    const list = await readAsBefore(table, choices, latest);
    return list ? { ...contentOf(table, list), name } : unread;
  } catch {
    return unread;
  }
}

export async function migrateLists(): Promise<void> {
  for (const old of await readAll('list:', TextList)) {
    const sets = (await allSets()).filter(({ source }) => placeOf(source) === old.id);
    const list = { format: LIST_FORMAT, id: old.id, revision: 1, content: await migrated(old, sets.at(-1)) } as const;
    // Another window may have got there first.
    await change(`list:${old.id}`, v.union([StoredList, TextList]), (now) => (v.is(StoredList, now) ? now : list));
    for (const set of sets) await migrateSet(set, old.id, list.content);
  }
}
