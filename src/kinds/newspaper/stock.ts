import type { ListEntry } from '../../wordlist/word-list';
import { isRetyped } from '../../worksheet/grid';
import { isBuiltIn, type PlacedEntry, wordKey } from '../from-list/list-puzzle';
import type { Supply } from '../kind';
import type { Newspaper } from './newspaper';
import type { Stock } from './set-grid';

export const addedTo = ({ entries }: Newspaper): PlacedEntry[] => entries.filter(({ isAdded }) => isAdded);

export function withRefused(puzzle: Newspaper, { neverAdd = puzzle.options.neverAdd }: Supply): Newspaper {
  return { ...puzzle, options: { ...puzzle.options, neverAdd } };
}

/**
 * For a puzzle that is set again. A reworded clue comes with its word, should that be `added` again. So do the list's own,
 * if the list has gone.
 */
export function stockOf(puzzle: Newspaper, added: readonly ListEntry[], { bank, list }: Supply): Stock {
  const kept = added.filter((entry) => !isBuiltIn(entry) || isRetyped(entry));
  const keys = new Set(kept.map(wordKey));
  const others = (list?.otherUnits?.() ?? []).filter((entry) => !keys.has(wordKey(entry)));
  return { ...puzzle, bank, own: [...kept, ...others], avoided: [] };
}
