// Asking every tab for its tag would take thousands of calls in a full spreadsheet. So each set also has a property,
// and all of those are read in one call. The tags remain the truth: a copy of the file rebuilds the index from them.

import * as v from 'valibot';
import { type ListedSet, type Replies, SetSummary } from '../app/protocol';
import { usedWordsIn } from '../app/used-words';
import type { Puzzle } from '../kinds/kinds';
import { ignoringFailure } from './ignoring-failure';
import { allProperties, deleteProperty, property, setProperties } from './properties';
import { readTag, type SetTag } from './set-tag';

const PREFIX = 'set:';
const WORDS = 'words:';
/** How many of the spreadsheet's tags have been looked through for sets that the index lacks, or -1 once all have. */
const SEARCHED = 'tags-searched';

/** A page of sets, or of tags, stops before it would take more calls than this. */
const CALLS_A_PAGE = 20;
/** A set's name and whether it is hidden, and a try for each of its tabs. */
const MOST_CALLS_A_SET = 5;

const Indexed = v.object({ ...v.pick(SetSummary, ['id', 'sheetIds', 'made']).entries, handedOut: v.boolean() });

const entryOf = (tag: SetTag): [string, object] => [PREFIX + tag.id, v.parse(Indexed, tag)];

/** Whether it is handed out never changes back, though a protected tab's tag may not say so. */
export function addToIndex(...tags: SetTag[]): void {
  ignoringFailure(() => {
    const news = tags.filter(({ id, handedOut }) => {
      const known = property(PREFIX + id, Indexed);
      return !known || (handedOut && !known.handedOut);
    });
    if (news.length > 0) setProperties(Object.fromEntries(news.map(entryOf)));
  });
}

export function isIndexedAsHandedOut(id: string): boolean {
  return ignoringFailure(() => property(PREFIX + id, Indexed))?.handedOut === true;
}

export function isIndexed(id: string): boolean {
  return PREFIX + id in allProperties();
}

export function removeFromIndex(id: string): void {
  for (const prefix of [PREFIX, WORDS]) ignoringFailure(() => deleteProperty(prefix + id));
}

export function indexWords(id: string, puzzles: Puzzle[]): void {
  const words = usedWordsIn(puzzles);
  ignoringFailure(() => words === usedWordsOf(id) || setProperties({ [WORDS + id]: words }));
}

export const usedWordsOf = (id: string): string => property(WORDS + id, v.string()) ?? '';

/** The latest first. */
export function indexedSets(): v.InferOutput<typeof Indexed>[] {
  return Object.keys(allProperties())
    .flatMap((key) => (key.startsWith(PREFIX) && property(key, Indexed)) || [])
    .sort((a, b) => b.made.localeCompare(a.made));
}

export function listSets(spreadsheet: Spreadsheet, listed: string[]): Replies['listSets'] {
  const rest = indexedSets().filter(({ id }) => !listed.includes(id));
  const searched = property(SEARCHED, v.number()) ?? 0;
  if (rest.length === 0) return { sets: [], hasMore: searched >= 0 && searchTags(spreadsheet, searched) };

  const sets: ListedSet[] = [];
  let calls = 0;
  for (const { sheetIds, ...set } of rest) {
    if (calls + MOST_CALLS_A_SET > CALLS_A_PAGE) break;
    let sheet: Sheet | null = null;
    for (let i = 0; i < sheetIds.length && !sheet; i++, calls++) sheet = spreadsheet.getSheetById(sheetIds[i]);
    sets.push({ ...set, name: sheet?.getName() ?? null, isPutAway: sheet?.isSheetHidden() ?? false });
    calls += 2;
  }
  return { sets, hasMore: sets.length < rest.length || searched >= 0 };
}

/** Looks through the next few, and says whether there may be more to list. */
function searchTags(spreadsheet: Spreadsheet, from: number): boolean {
  const all = spreadsheet.createDeveloperMetadataFinder().find();
  const to = from + CALLS_A_PAGE - 4;
  const found = all
    .slice(from, to)
    .flatMap(readTag)
    .filter(({ id }) => !property(PREFIX + id, Indexed));
  setProperties({ ...Object.fromEntries(found.map(entryOf)), [SEARCHED]: to < all.length ? to : -1 });
  return found.length > 0 || to < all.length;
}
