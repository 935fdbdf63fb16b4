import { wordKey } from '../kinds/from-list/list-puzzle';
import { LANGUAGES } from '../languages/languages';
import { DIRECTIONS } from '../layout/placement';
import type { Entry, Grid } from '../worksheet/grid';

/** A newspaper's clues say "See 12 Across" or "36-Down". */
export function referencesIn(clue: string): Pick<Entry, 'number' | 'direction'>[] {
  if (!/\d/.test(clue)) return [];
  return DIRECTIONS.flatMap((direction) => {
    const names = Object.values(LANGUAGES).map(({ words }) => words[direction]);
    const references: string[] = clue.match(new RegExp(`\\d+[- ](?:${names.join('|')})`, 'giu')) ?? [];
    return references.map((reference) => ({ number: Number.parseInt(reference, 10), direction }));
  });
}

/** The entries whose clue names another answer in the new grid than it did in the old. */
export function withStaleReferences(before: Grid, after: Grid): Entry[] {
  const isStale = ({ number, direction }: Pick<Entry, 'number' | 'direction'>): boolean => {
    const [old, now] = [before, after].map(({ entries }) =>
      entries.find((entry) => entry.direction === direction && entry.number === number),
    );
    return old !== undefined && wordKey(old) !== (now && wordKey(now));
  };
  return after.entries.filter(({ clue }) => referencesIn(clue).some(isStale));
}
