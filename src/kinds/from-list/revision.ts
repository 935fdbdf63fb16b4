// A puzzle of one unit may also have some words of the units before it.

import { lazy } from '../../base/lazy';
import { giveAways } from '../../wordlist/check-rows';
import { nameKey } from '../../wordlist/list-words';
import { type ReadOptions, readList } from '../../wordlist/read-list';
import type { ListEntry, Table, WordList } from '../../wordlist/word-list';
import { wordKey } from './list-puzzle';

/** The words that are most due are chosen from this many times as many, by how well they cross. */
const SHORTLIST = 2;

/** The units that come before the last one in use, and are not in use themselves. A unit of weeks counts as its weeks. */
export function earlierUnitsOf({ groups, reading }: WordList): string[] {
  const isWithin = (name: string, outer: string): boolean => name.startsWith(`${outer}, `);
  const names = groups.map(({ name }) => name);
  const smallest = names.filter((name) => !names.some((other) => isWithin(other, name)));
  // Numbered units have their order even in a list that is sorted from A to Z, or has the latest at the top.
  const areNumbered = new Set(smallest.map((name) => name.replace(/\d+/g, ''))).size === 1;
  if (areNumbered) smallest.sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  const inUse = smallest.map((name) =>
    reading.groups.some((chosen) => nameKey(name) === nameKey(chosen) || isWithin(name, chosen)),
  );
  return smallest.filter((_, at) => !inUse[at] && inUse.includes(true, at));
}

/** In the same way as the `list` was read. */
function readUnits(table: Table, options: ReadOptions, { rules, reading }: WordList, groups: string[]): WordList {
  return readList(table, { ...options, ...rules, fixedRules: true, reading: { ...reading, groups } });
}

function withOtherUnits(table: Table, options: ReadOptions): WordList {
  const list = readList(table, options);
  if (list.reading.groups.length === 0) return list;
  const otherUnits = lazy(() => {
    const inUse = new Set([...list.entries, ...list.unclued].map(wordKey));
    return readUnits(table, options, list, [])
      .entries.filter((entry) => !inUse.has(wordKey(entry)))
      .map((entry) => ({ ...entry, isAdded: true as const }));
  });
  return { ...list, otherUnits };
}

/** As `readList` gives it, and with `count` the words of earlier units that are fit to join it. */
export function readWithEarlier(table: Table, options: ReadOptions, count: number | null): WordList {
  const list = withOtherUnits(table, options);
  const groups = count === null ? [] : earlierUnitsOf(list);
  if (count === null || groups.length === 0) return list;
  const earlier = readUnits(table, options, list, groups);
  const taken = new Set([...list.entries, ...list.unclued].map(wordKey));
  const isNew = (entry: ListEntry): boolean => !taken.has(wordKey(entry)) && Boolean(taken.add(wordKey(entry)));
  // As bonus answers, they never keep a word of the unit out of the grid.
  const entries = earlier.entries.filter(isNew).map((entry) => ({ ...entry, bonus: true, isEarlier: true as const }));
  const lacking = Math.max(0, count - entries.length);
  const unclued = [...list.unclued, ...earlier.unclued.filter(isNew).reverse().slice(0, lacking).reverse()];
  return { ...list, unclued, earlier: { entries, notices: earlier.notices } };
}

/** The rows that a puzzle of this list may have. */
export function withEarlierEntries({ entries, earlier }: WordList): ListEntry[] {
  return [...entries, ...(earlier?.entries ?? [])];
}

/**
 * The earlier words, best first: those that the class has missed most, and then those that it has not met for longest.
 * Among the first few, those whose letters the unit has most often go ahead. Words that tie keep their order.
 */
export function bestToRevise(earlier: readonly ListEntry[], list: WordList, count: number): ListEntry[] {
  const spoilt = spoiltBy(list, earlier);
  const missed = (entry: ListEntry): number => list.missed?.(entry) ?? 0;
  const lastUsed = (entry: ListEntry): number => list.lastUsed?.(entry) ?? 0;
  const byNeed = (a: ListEntry, b: ListEntry): number =>
    Number(spoilt.has(a.answer)) - Number(spoilt.has(b.answer)) || Math.sign(missed(b)) - Math.sign(missed(a));
  const due = [...earlier].sort((a, b) => byNeed(a, b) || missed(b) - missed(a) || lastUsed(a) - lastUsed(b));

  const uses = new Map<string, number>();
  for (const letter of list.entries.flatMap(({ cells }) => cells)) uses.set(letter, (uses.get(letter) ?? 0) + 1);
  const ease = ({ cells }: ListEntry): number =>
    cells.reduce((sum, letter) => sum + (uses.get(letter) ?? 0), 0) / cells.length;
  const shortlist = due.splice(0, SHORTLIST * count);
  return [...shortlist.sort((a, b) => byNeed(a, b) || ease(b) - ease(a)), ...due];
}

/** The earlier answers that a clue of the unit holds, or whose own clue holds an answer of the unit. */
function spoiltBy({ entries, rules }: WordList, earlier: readonly ListEntry[]): Set<string> {
  const held = giveAways(entries, [...earlier], rules).flatMap((notice) => ('other' in notice ? notice.other : []));
  const holding = giveAways([...earlier], entries, rules).map(({ answer }) => answer);
  return new Set([...held, ...holding]);
}
