// The teacher's lists, and what this window has open. Typing shows here at once, and is stored a moment later.

import * as v from 'valibot';
import { Choices, DEFAULT_CHOICES } from '../src/app/choices';
import { afterChanges, PicturesByList, withPictures } from '../src/app/pictures/by-list';
import type { FoundList, Request, Source } from '../src/app/protocol';
import { Refusal } from '../src/base/refusal';
import { Spans } from '../src/base/spans';
import { tableOf } from '../src/wordlist/word-list';
import { firstCells, isReplaced, namesApart, type Styles, styledTable, stylesAfter } from './list-text';
import { change, read, readAll, write } from './store';

const StoredList = v.object({ id: v.number(), name: v.string(), text: v.string(), styles: v.map(v.string(), Spans) });
const Place = v.object({ listId: v.number(), setId: v.nullable(v.string()) });

/** `storedText` is as this window last read or wrote it. Any other text in storage was typed in another window. */
export type List = v.InferOutput<typeof StoredList> & { storedText: string };

/** Later ones are larger, and two windows do not hit on the same. */
const newId = (): number => Date.now() * 1000 + (crypto.getRandomValues(new Uint16Array(1))[0] % 1000);
export const blank = (): List => ({ id: newId(), name: '', text: '', styles: new Map(), storedText: '' });

export const open: { list: List; setId: string | null } = { list: blank(), setId: null };
/** What has happened since the last refresh, which shows it. */
export const news: string[] = [];
const lists = new Set([open.list]);
let saving: Promise<void> = Promise.resolve();

/** The oldest first. */
const allLists = (): List[] => [...lists].filter(({ text }) => text.trim()).sort((a, b) => a.id - b.id);
export const listWith = (id?: number): List | undefined => allLists().find((list) => list.id === id);
export const listLabels = (): Map<List, string> => namesApart(allLists(), ({ name, text }) => name || firstCells(text));
export const sourceOf = ({ id }: List): Source => ({ sheetId: id, block: null, anchor: null, reading: null });

/** A reload comes back to it. A new window starts where the latest one was. */
export function goTo(list = blank(), setId: string | null = null): Promise<void> {
  lists.add(Object.assign(open, { list, setId }).list);
  const place = { listId: list.id, setId };
  // Safari allows only so many of these in a few seconds.
  if (JSON.stringify(history.state) !== JSON.stringify(place)) history.replaceState(place, '');
  return write('place', Place, place);
}

export async function goBack(): Promise<void> {
  const [last] = await Promise.all([read('place', Place), readLists()]);
  const place = v.is(Place, history.state) ? history.state : last;
  await goTo(listWith(place?.listId) ?? open.list, place?.setId);
}

/** Takes in what other windows have typed. */
export async function readLists(): Promise<void> {
  await saving;
  for (const stored of await readAll('list:', StoredList)) {
    const list = [...lists].find(({ id }) => id === stored.id) ?? blank();
    if (list.text === list.storedText && list.text !== stored.text)
      lists.add(Object.assign(list, stored, { storedText: stored.text }));
  }
}

export function edit(list: List, changed: Partial<List>): Promise<void> {
  lists.add(Object.assign(list, changed));
  saving = saving.then(() => save(list));
  return saving;
}

async function save(list: List): Promise<void> {
  const { storedText, ...own } = list;
  try {
    await change(`list:${own.id}`, StoredList, (stored) => {
      if (stored && stored.text !== storedText && stored.text !== own.text) throw new Refusal('Changed elsewhere');
      return own;
    });
    list.storedText = own.text;
  } catch {
    list.id = newId();
    for (const part of ['choices', 'pictures'])
      await write(`${part}:${list.id}`, v.any(), await read(`${part}:${own.id}`, v.any()));
    if (list === open.list) await goTo(list);
    news.push('This list was also changed in another window. Both are kept, under “Your lists”.');
    await save(list);
  }
}

/** Opens a list with this text, and leaves the one that was open as it is. */
export function addList(name: string, text: string, styles: Styles = new Map()): Promise<void> {
  const list = allLists().find((each) => each.text === text) ?? (open.list.text.trim() ? blank() : open.list);
  goTo(list);
  const ownName = list.text === text ? list.name : '';
  return edit(list, { name: name || ownName, text, styles: new Map([...list.styles, ...styles]) });
}

export function type(text: string): Promise<void> {
  const { list } = open;
  if (isReplaced(list.text, text)) news.push('This is a new list. The last one is kept, under “Your lists”.');
  else if (list.text.trim()) return edit(list, { text, styles: stylesAfter(list.styles, list.text, text) });
  return addList('', text);
}

/** Gives a function that brings it back. */
export async function deleteList(list: List): Promise<() => Promise<unknown>> {
  const [{ text, name, styles }, key] = [list, `pictures:${list.id}`];
  const pictures = await read(key, PicturesByList);
  await Promise.all([goTo(), edit(list, { text: '', name: '', styles: new Map() }), write(key, PicturesByList)]);
  return () => Promise.all([goTo(list), edit(list, { text, name, styles }), write(key, PicturesByList, pictures)]);
}

export async function foundOf(list: List): Promise<FoundList> {
  const { id, name, text, styles } = list;
  const choices = (await read(`choices:${id}`, Choices)) ?? DEFAULT_CHOICES;
  const table = text.trim() ? styledTable(text, styles) : tableOf([]);
  const pictured = withPictures(table, (await read(`pictures:${id}`, PicturesByList)) ?? []);
  return { source: sourceOf(list), sheetName: name, locale: navigator.language, listId: id, choices, ...pictured };
}

export const savePictures = ({ sheetId, list, pictures }: Request<'savePictures'>): Promise<void> =>
  change(`pictures:${sheetId}`, PicturesByList, (old = []) => afterChanges(old, pictures, list));
