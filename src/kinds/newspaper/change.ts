// What is done to a newspaper crossword once it is made: another grid, an update, or a refused word.

import { inStages, type Making, type Stage, type Stages } from '../../base/making';
import { Refusal } from '../../base/refusal';
import type { LayoutOptions } from '../../layout/options';
import { byRow, type ListEntry, type WordList } from '../../wordlist/word-list';
import { isRetyped } from '../../worksheet/grid';
import type { Arrangement } from '../from-list/arrange';
import { compare } from '../from-list/compare';
import { isBuiltIn, type PlacedEntry, themeEntriesOf, wordKey } from '../from-list/list-puzzle';
import { noticesFor } from '../from-list/make';
import { keepingGrid, placementOf, withGrid } from '../from-list/regrid';
import { asListed } from '../from-list/update';
import type { Supply } from '../kind';
import type { Newspaper } from './newspaper';
import { SIZES } from './options';
import { changedGrid, MOST_STEPS } from './search/changed-grid';
import {
  briefOf,
  largestOf,
  leftOutOf,
  placedIn,
  refusedIn,
  type Stock,
  startSetting,
  startSteps,
  themeOf,
} from './set-grid';
import { wordOf } from './words';

/** A reworded clue comes with its word, should that be added again. So do the list's own, if the list has gone. */
function stockOf(puzzle: Newspaper, added: readonly ListEntry[], { bank, list }: Supply): Stock {
  const kept = added.filter((entry) => !isBuiltIn(entry) || isRetyped(entry));
  const keys = new Set(kept.map(wordKey));
  const others = (list?.otherUnits?.() ?? []).filter((entry) => !keys.has(wordKey(entry)));
  return { ...puzzle, bank, own: [...kept, ...others] };
}

const addedTo = ({ entries }: Newspaper): PlacedEntry[] => entries.filter(({ isAdded }) => isAdded);

/** The same theme words in a new grid, with other words around them. Null if not all of them found a place. */
export function startOtherGrid(
  puzzle: Newspaper,
  { seed, effort }: LayoutOptions,
  supply: Supply,
): Making<Newspaper | null> {
  const rows = themeEntriesOf(puzzle);
  const stock = stockOf(puzzle, addedTo(puzzle), supply);
  const hasFixedSize = puzzle.options.size !== null || rows.length === 0;
  const sizes = SIZES.filter((size) => (hasFixedSize ? size === puzzle.width : size >= puzzle.width));
  function* stages(): Stages<Newspaper | null> {
    // Words that only just fitted may take far longer to fit again.
    for (const [tries, each] of ([effort, 'normal', 'thorough'] as const).entries()) {
      const work = startSetting(rows, stock, { seed: `${seed} ${tries}`, effort: each, steps: null }, sizes);
      const found = (): Newspaper | null => {
        const { placed, leftOut } = work.best();
        return placed.length > 0 && leftOut.length === 0 ? withGrid(puzzle, placed) : null;
      };
      yield { work, span: [tries / 3, (tries + 1) / 3], best: found };
      if (found()) return found();
    }
    return null;
  }
  return inStages(stages());
}

/**
 * A grid for these rows that is as like the puzzle's as can be. `now` has what each of its entries has become, if it may
 * stay. A new grid is made only if that holds more of the rows that are `needed`.
 */
function* settingAgain(
  puzzle: Newspaper,
  now: ReadonlyMap<PlacedEntry, ListEntry>,
  { rows, needed }: { rows: ListEntry[]; needed: ListEntry[] },
  stock: Stock,
): Generator<Stage<Newspaper>, Arrangement['placed']> {
  const { width: size, seed, options } = puzzle;
  const theme = themeOf(rows, size);
  const brief = briefOf(theme, rows, stock, seed);
  const before = puzzle.entries.map((entry) => {
    const word = theme.find((each) => `${each.cells}` === `${entry.cells}`) ?? wordOf(now.get(entry) ?? entry);
    return { ...placementOf(entry), length: entry.cells.length, word };
  });
  const refused = refusedIn(stock);
  const keepable = before
    .filter((_, at) => now.get(puzzle.entries[at])?.isAdded)
    .map(({ word }) => word)
    .filter((word) => !refused.includes(word.letters) && (isRetyped(word.entry) || brief.mayJoin(word, theme)));
  const changing = startSteps(changedGrid(brief, size, before, new Set(keepable)), MOST_STEPS);
  yield { work: changing, span: [0, 0.5], best: () => puzzle };
  const changed = placedIn(changing.best().setting);

  const mayFit = themeOf(needed, largestOf(puzzle)).map(({ entry }) => entry);
  const countLacking = (placed: Arrangement['placed']): number =>
    placed.length > 0 ? leftOutOf(mayFit, placed, size).length : Infinity;
  if (countLacking(changed) === 0) return changed;
  const work = startSetting(rows, stock, { ...options, seed, steps: null });
  yield { work, span: [0.5, 1], best: () => puzzle };
  const { placed: fresh } = work.best();
  const best = countLacking(fresh) < countLacking(changed) ? fresh : changed;
  if (best.length > 0) return best;
  throw new Refusal('No other words fill the grid, so nothing has changed.');
}

export function* updating(puzzle: Newspaper, list: WordList, { bank }: Supply): Stages<Newspaper> {
  const differences = compare(puzzle, list);
  const { kept, respelled, added, waiting } = differences;
  const fromBank = puzzle.entries.filter(isBuiltIn).map((entry) => [entry, entry] as const);
  const now = new Map<PlacedEntry, ListEntry>([...fromBank, ...kept]);
  const isAdded = (row: ListEntry): boolean => row.isAdded === true;
  const needed = [...kept.values(), ...respelled.values(), ...added].filter((row) => !isAdded(row));
  const listed = asListed(puzzle, list, differences);
  const stock = stockOf(listed, [...now.values()].filter(isAdded), { bank, list });
  // A row that found room in only some versions would make them differ.
  const isRetried = puzzle.version === null && now.size + added.length !== puzzle.entries.length;
  const rows = isRetried ? [...needed, ...waiting] : needed;
  const placed = yield* settingAgain(listed, now, { rows, needed }, stock);
  const leftOut = leftOutOf([...needed, ...waiting], placed, largestOf(puzzle));
  const notices = noticesFor(list, [...placed, ...leftOut]);
  return keepingGrid(puzzle, withGrid({ ...listed, leftOut: byRow([...list.leftOut, ...leftOut]), notices }, placed));
}

/** The puzzle without the added words that `neverAdd` now names. */
export function startRefusing(puzzle: Newspaper, neverAdd: string, supply: Supply): Making<Newspaper> {
  const changed = { ...puzzle, options: { ...puzzle.options, neverAdd } };
  const rows = themeEntriesOf(puzzle);
  function* stages(): Stages<Newspaper> {
    const now = new Map(puzzle.entries.map((entry) => [entry, entry]));
    const placed = yield* settingAgain(changed, now, { rows, needed: rows }, stockOf(changed, addedTo(puzzle), supply));
    const leftOut = leftOutOf(rows, placed, largestOf(puzzle));
    return keepingGrid(puzzle, withGrid({ ...changed, leftOut: byRow([...puzzle.leftOut, ...leftOut]) }, placed));
  }
  return inStages(stages());
}
