// Each puzzle has the same record as in a spreadsheet, and a small summary so that listing them reads no pictures.

import * as v from 'valibot';
import { EarlierClues } from '../src/app/clues/earlier-clues';
import { keepsKeys } from '../src/app/history';
import { type OpenSet, placeOf, type Replies, type Request, SetSummary, type Source } from '../src/app/protocol';
import { joinedPieces, recordOfText, recordText, type SetRecord } from '../src/app/record';
import { aboutSet, changedRecord, newRecord, unreadableSet } from '../src/app/set-change';
import { mayHaveAny, usedWordsIn } from '../src/app/used-words';
import { Refusal } from '../src/base/refusal';
import { themeEntriesOf } from '../src/kinds/from-list/list-puzzle';
import { isFromList, worksheetOf } from '../src/kinds/kinds';
import type { Editor } from './list/editor';
import type { List, Shelf } from './list/shelf';
import { namesApart } from './names-apart';
import { addListOf } from './puzzle-list';
import { change, read, readAll, write } from './store';

export const StoredSet = v.object({ ...SetSummary.entries, handedOut: v.boolean(), usedWords: v.string() });
export type StoredSet = v.InferOutput<typeof StoredSet>;
/** An earlier Interlock stored a record in the pieces that fit a spreadsheet's cells. It becomes one text at its next change. */
export const RecordText = v.union([
  v.string(),
  v.pipe(v.array(v.string()), v.transform<string[], string>(joinedPieces)),
]);

const A_PAGE = 10;
const UNREADABLE = 'This puzzle cannot be opened. Part of it is missing, or a newer Interlock made it.';

/** The oldest first. */
export const allSets = async (): Promise<StoredSet[]> =>
  (await readAll('set:', StoredSet)).sort((a, b) => a.made.localeCompare(b.made));

/** Puzzles of one title are told apart by their lists. */
export async function listSets(shelf: Shelf, listed: string[]): Promise<Replies['listSets']> {
  const all = await allSets();
  const labels = shelf.labels();
  const names = namesApart(all, ({ title, source }) => {
    const list = shelf.withId(placeOf(source));
    const isShared = all.some((other) => other.title === title && placeOf(other.source) !== list?.id);
    return list && isShared ? `${title}: ${labels.get(list)}` : title;
  });
  const rest = [...names].flatMap(([set, name]) => (listed.includes(set.id) ? [] : { ...set, name, isPutAway: false }));
  return { sets: rest.slice(-A_PAGE), hasMore: rest.length > A_PAGE };
}

/** With its latest puzzle. */
export async function showList(shelf: Shelf, list: List): Promise<void> {
  await shelf.goTo(list, (await allSets()).reverse().find(({ source }) => placeOf(source) === list.id)?.id);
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

/** A puzzle that cannot be read is passed over. */
export async function earlierClues(answers: Request<'earlierClues'>): Promise<string[][]> {
  const earlier = new EarlierClues(answers);
  for (const { id, usedWords } of (await allSets()).reverse()) {
    if (mayHaveAny(usedWords, earlier.lacking)) earlier.takeFrom((await openSet(id)).puzzles);
  }
  return earlier.clues;
}

export async function showSet(shelf: Shelf, id: string): Promise<void> {
  const { source } = await setWith(id);
  await shelf.goTo(source ? shelf.withId(placeOf(source)) : shelf.list, id);
}

/** The list has every row's role, so a puzzle need not keep thousands of them. */
function withoutRowRoles(source: Source | null): Source | null {
  return source?.reading ? { ...source, reading: { ...source.reading, rows: {}, rowSamples: {} } } : source;
}

/** The add-on's server checks what it is sent. Here too, nothing that would not open may take a puzzle's place. */
function readableText(record: SetRecord): string {
  const text = recordText(record);
  try {
    recordOfText(text);
  } catch {
    throw new Refusal('Interlock could not store this change, so nothing has changed. Generate a new puzzle.');
  }
  return text;
}

/** A grid that has been handed out is never replaced, since pupils' sheets need its key. */
export async function writeSet(editor: Editor, request: Request<'writeSet'>): Promise<Replies['writeSet']> {
  const { id, puzzles, made, replace } = request;
  const { shelf } = editor;
  const isFromFile = !replace && !request.source && puzzles.every(isFromList) && themeEntriesOf(puzzles[0]).length > 0;
  const source = isFromFile ? await addListOf(shelf, puzzles) : withoutRowRoles(request.source);
  editor.keepForPuzzle(shelf.withId(placeOf(source)));
  const old = replace && (await setWith(replace.id));
  let [record, isInPlace] = [newRecord(request), false];
  if (replace) {
    await change(`record:${replace.id}`, RecordText, (text = '') => {
      const before = recordOfText(text);
      ({ record } = changedRecord(before, replace, request));
      isInPlace = !old?.handedOut || keepsKeys(puzzles, before.puzzles);
      return isInPlace ? readableText(record) : text;
    });
  }
  if (!isInPlace) await write(`record:${id}`, RecordText, readableText(record));
  if (old && !isInPlace) await write(`set:${old.id}`, StoredSet, { ...old, title: `${old.title} (earlier grid)` });
  const set: StoredSet = {
    ...(old && isInPlace ? old : { id, made, sheetIds: [], handedOut: false }),
    ...{ source, title: worksheetOf(puzzles[0]).name, usedWords: usedWordsIn(puzzles) },
  };
  await change(`set:${set.id}`, StoredSet, (now) => ({ ...set, handedOut: now?.handedOut ?? false }));
  // The teacher may have begun another list while a change was being stored.
  if (!old || shelf.setId === old.id) await (old ? shelf.goTo(shelf.list, set.id) : showSet(shelf, set.id));
  const remarks = old && !isInPlace ? ['The earlier grid has been handed out, so it stays under “Your puzzles”.'] : [];
  return { set: aboutSet(set, record), remarks };
}

export async function handOut(ids: string[]): Promise<void> {
  for (const id of ids) await change(`set:${id}`, StoredSet, (set) => set && { ...set, handedOut: true });
}

export async function removeSet(id: string): Promise<void> {
  for (const part of ['set', 'record']) await write(`${part}:${id}`, v.any());
}
