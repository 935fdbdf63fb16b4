// All that this browser keeps, as one file. Opening it adds to what is there, and never overwrites other work.

import * as v from 'valibot';
import { Choices } from '../src/app/choices';
import { isSame } from '../src/app/merge';
import { PicturesByList } from '../src/app/pictures/by-list';
import { placeOf } from '../src/app/protocol';
import { Settings } from '../src/app/settings';
import { plural } from '../src/base/plural';
import { hashText } from '../src/base/random';
import { cannotRead } from '../src/files/file-bytes';
import { Content } from './list/content';
import type { Shelf } from './list/shelf';
import { allSets, RecordText, StoredSet, showList } from './sets';
import { change, read, write } from './store';

const FORMAT = 1;

const SavedList = v.object({
  id: v.number(),
  content: Content,
  choices: v.optional(Choices),
  pictures: v.optional(PicturesByList, []),
});
const SavedPuzzle = v.object({ set: StoredSet, record: v.string() });
const AllWork = v.object({
  interlockWork: v.literal(FORMAT),
  lists: v.array(SavedList),
  puzzles: v.array(SavedPuzzle),
  settings: v.optional(Settings),
});

/** How the file starts, with its format. That is enough to know one that was cut short. */
const START = /^\s*\{\s*"interlockWork"\s*:\s*(\d+)/;
export const isAllWork = (start: string): boolean => START.test(start);

export async function textOfAllWork(shelf: Shelf): Promise<string> {
  const lists = shelf.all().map(async ({ id, content }) => ({
    id,
    content,
    choices: await read(`choices:${id}`, Choices),
    pictures: await read(`pictures:${id}`, PicturesByList),
  }));
  const puzzles = (await allSets()).map(async (set) => ({
    set,
    record: (await read(`record:${set.id}`, RecordText)) ?? '',
  }));
  return JSON.stringify({
    interlockWork: FORMAT,
    lists: await Promise.all(lists),
    puzzles: await Promise.all(puzzles),
    settings: await read('settings', Settings),
  });
}

function parsed(name: string, text: string): v.InferOutput<typeof AllWork> {
  if (Number(START.exec(text)?.[1]) > FORMAT)
    throw cannotRead(name, 'it was saved by a newer Interlock. Open it with that one');
  try {
    return v.parse(AllWork, JSON.parse(text));
  } catch {
    throw cannotRead(name, 'it is damaged, so nothing was opened. Save your work again, and use the new file');
  }
}

/** Gives its id here. One that has changed here since it was saved comes in beside its later self. */
async function addList(shelf: Shelf, saved: v.InferOutput<typeof SavedList>): Promise<number> {
  const own = shelf.withId(saved.id);
  const same = [own, ...shelf.all()].find((list) => list && isSame(v.parse(Content, list.content), saved.content));
  const list = same ?? shelf.add(own ? undefined : saved.id);
  if (!same) shelf.put(list, saved.content);
  await change(`choices:${list.id}`, Choices, (here) => here ?? saved.choices);
  await change(`pictures:${list.id}`, PicturesByList, (here = []) => {
    const both = [...saved.pictures.slice(-1), ...here.slice(-1)];
    const pairs = [...new Map(both.flatMap((each) => each.pairs))];
    return [...here.slice(0, -1), ...both.slice(-1).map((latest) => ({ ...latest, pairs }))];
  });
  return list.id;
}

async function addPuzzle({ set, record }: v.InferOutput<typeof SavedPuzzle>, ids: Map<number, number>): Promise<void> {
  const here = await read(`record:${set.id}`, RecordText);
  // The copy's id follows from what it holds, so opening the file again finds it.
  const id = here === undefined || here === record ? set.id : `copy-${hashText(record)}`;
  if (await read(`set:${id}`, StoredSet)) return;
  const listId = set.source && ids.get(placeOf(set.source));
  const source = set.source && listId ? { ...set.source, sheetId: undefined, listId } : set.source;
  await write(`record:${id}`, RecordText, record);
  await write(`set:${id}`, StoredSet, { ...set, id, source });
}

/** Gives what it did. */
export async function openAllWork(shelf: Shelf, name: string, text: string): Promise<string> {
  const { lists, puzzles, settings } = parsed(name, text);
  const listsBefore = shelf.all();
  const puzzlesBefore = await allSets();
  const ids = new Map<number, number>();
  for (const list of lists) ids.set(list.id, await addList(shelf, list));
  await shelf.save();
  for (const puzzle of puzzles) await addPuzzle(puzzle, ids);
  await change('settings', Settings, (here) => here ?? settings);

  const newLists = shelf.all().filter((list) => !listsBefore.includes(list));
  const newPuzzles = (await allSets()).length - puzzlesBefore.length;
  if (newLists.length + newPuzzles === 0) return `Every list and puzzle in ${name} is here already.`;
  if (newLists.length > 0) await showList(shelf, newLists[newLists.length - 1]);
  return `Added ${plural(newLists.length, 'list')} and ${plural(newPuzzles, 'puzzle')} from ${name}.`;
}
