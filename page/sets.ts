// Each puzzle has the same record as in a spreadsheet, and a small summary so that listing them reads no pictures.

import * as v from 'valibot';
import { keepsKeys } from '../src/app/history';
import { type OpenSet, type Replies, type Request, SetSummary } from '../src/app/protocol';
import { joinedPieces, recordOfText, recordText, type SetRecord } from '../src/app/record';
import { aboutSet, changedRecord, newRecord, unreadableSet } from '../src/app/set-change';
import { usedWordsIn } from '../src/app/used-words';
import { Refusal } from '../src/base/refusal';
import { isFromList, worksheetOf } from '../src/kinds/kinds';
import { namesApart } from './list-text';
import { goTo, type List, listLabels, listWith, open } from './lists';
import { addListOf } from './puzzle-list';
import { change, read, readAll, write } from './store';

const StoredSet = v.object({ ...SetSummary.entries, handedOut: v.boolean(), usedWords: v.string() });
type StoredSet = v.InferOutput<typeof StoredSet>;
/** An earlier Interlock stored a record in the pieces that fit a spreadsheet's cells. It becomes one text at its next change. */
const RecordText = v.union([v.string(), v.pipe(v.array(v.string()), v.transform<string[], string>(joinedPieces))]);

const A_PAGE = 10;
const UNREADABLE = 'This puzzle cannot be opened. It was not stored whole, or was made by a newer Interlock.';

/** The oldest first. */
export const allSets = async (): Promise<StoredSet[]> =>
  (await readAll('set:', StoredSet)).sort((a, b) => a.made.localeCompare(b.made));

/** Puzzles of one title are told apart by their lists. */
export async function listSets(listed: string[]): Promise<Replies['listSets']> {
  const [all, labels] = [await allSets(), listLabels()];
  const names = namesApart(all, ({ title, source }) => {
    const list = listWith(source?.sheetId);
    const isShared = all.some((other) => other.title === title && other.source?.sheetId !== list?.id);
    return list && isShared ? `${title}: ${labels.get(list)}` : title;
  });
  const rest = [...names].flatMap(([set, name]) => (listed.includes(set.id) ? [] : { ...set, name, isPutAway: false }));
  return { sets: rest.slice(-A_PAGE), hasMore: rest.length > A_PAGE };
}

/** With its latest puzzle. */
export async function showList(list: List): Promise<void> {
  await goTo(list, (await allSets()).reverse().find(({ source }) => source?.sheetId === list.id)?.id);
}

async function setWith(id: string): Promise<StoredSet> {
  const set = await read(`set:${id}`, StoredSet);
  if (set) return set;
  throw new Refusal('This puzzle has been removed. Choose another under “Your puzzles”.');
}

export const recordOf = (id: string): Promise<SetRecord> =>
  read(`record:${id}`, RecordText).then((text = '') => recordOfText(text));

export async function openSet(id: string): Promise<OpenSet> {
  const set = await setWith(id);
  const record = await recordOf(id).catch(() => null);
  if (!record) return unreadableSet(set, UNREADABLE);
  return { ...aboutSet(set, record), puzzles: record.puzzles, delivery: record.delivery };
}

export async function showSet(id: string): Promise<void> {
  const { source } = await setWith(id);
  await goTo(source ? listWith(source.sheetId) : open.list, id);
}

/** A grid that has been handed out is never replaced, since pupils' sheets need its key. */
export async function writeSet(request: Request<'writeSet'>): Promise<Replies['writeSet']> {
  const { id, puzzles, made, replace } = request;
  const isFromFile = !replace && !request.source && puzzles.every(isFromList);
  const source = isFromFile ? await addListOf(puzzles) : request.source;
  const old = replace && (await setWith(replace.id));
  let [record, isInPlace] = [newRecord(request), false];
  if (replace) {
    await change(`record:${replace.id}`, RecordText, (text = '') => {
      const before = recordOfText(text);
      ({ record } = changedRecord(before, replace, request));
      isInPlace = !old?.handedOut || keepsKeys(puzzles, before.puzzles);
      return isInPlace ? recordText(record) : text;
    });
  }
  if (!isInPlace) await write(`record:${id}`, RecordText, recordText(record));
  if (old && !isInPlace) await write(`set:${old.id}`, StoredSet, { ...old, title: `${old.title} (earlier grid)` });
  const set: StoredSet = {
    ...(old && isInPlace ? old : { id, made, sheetIds: [0, 0, 0], handedOut: false }),
    ...{ source, title: worksheetOf(puzzles[0]).name, usedWords: usedWordsIn(puzzles) },
  };
  await change(`set:${set.id}`, StoredSet, (now) => ({ ...set, handedOut: now?.handedOut ?? false }));
  // The teacher may have begun another list while a change was being stored.
  if (!old || open.setId === old.id) await (old ? goTo(open.list, set.id) : showSet(set.id));
  const remarks = old && !isInPlace ? ['The earlier grid has been handed out, so it stays under “Your puzzles”.'] : [];
  return { set: aboutSet(set, record), remarks };
}

export async function handOut(ids: string[]): Promise<void> {
  for (const id of ids) await change(`set:${id}`, StoredSet, (set) => set && { ...set, handedOut: true });
}

export async function removeSet(id: string): Promise<void> {
  for (const part of ['set', 'record']) await write(`${part}:${id}`, v.any());
}
