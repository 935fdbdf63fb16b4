// Changes a newspaper crossword as little as it can: for an update, or for a refused word.

import { inStages, type Making, type Stage, type Stages } from '../../base/making';
import { Refusal } from '../../base/refusal';
import { byRow, type ListEntry, type WordList } from '../../wordlist/word-list';
import { isRetyped } from '../../worksheet/grid';
import type { Arrangement } from '../from-list/arrange';
import { compare } from '../from-list/compare';
import { isBuiltIn, type PlacedEntry, themeEntriesOf } from '../from-list/list-puzzle';
import { noticesFor } from '../from-list/make';
import { keepingGrid, placementOf, withGrid } from '../from-list/regrid';
import { asListed } from '../from-list/update';
import type { Supply } from '../kind';
import type { Newspaper } from './newspaper';
import { refusalTest } from './refused';
import { changedGrid, MOST_STEPS } from './search/changed-grid';
import { briefOf, largestOf, leftOutOf, placedIn, type Stock, startSetting, startSteps, themeOf } from './set-grid';
import { addedTo, stockOf, withRefused } from './stock';
import { wordOf } from './words';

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
  const isRefused = refusalTest(options.neverAdd, puzzle.rules, stock.bank);
  const keepable = before
    .filter((_, at) => now.get(puzzle.entries[at])?.isAdded)
    .map(({ word }) => word)
    .filter((word) => !isRefused(word.letters) && (isRetyped(word.entry) || brief.mayJoin(word, theme)));
  const changing = startSteps(changedGrid(brief, size, before, new Set(keepable)), MOST_STEPS);
  yield { work: changing, span: [0, 0.5], best: () => puzzle };
  const changed = placedIn(changing.best().setting);

  const mayFit = themeOf(needed, largestOf(puzzle)).map(({ entry }) => entry);
  const countLacking = (placed: Arrangement['placed']): number =>
    placed.length > 0 ? leftOutOf(mayFit, placed, size).length : Infinity;
  if (countLacking(changed) === 0) return changed;
  // The teacher may have checked the added words, so those are used again wherever they fit.
  const own = [...keepable.map(({ entry }) => entry), ...stock.own];
  const work = startSetting(rows, { ...stock, own }, { ...options, seed, steps: null });
  yield { work, span: [0.5, 1], best: () => puzzle };
  const { placed: fresh } = work.best();
  const best = countLacking(fresh) < countLacking(changed) ? fresh : changed;
  if (best.length > 0) return best;
  throw new Refusal('No other words fill the grid, so nothing has changed.');
}

export function* updating(puzzle: Newspaper, list: WordList, supply: Supply): Stages<Newspaper> {
  const differences = compare(puzzle, list);
  const { kept, respelled, added, waiting } = differences;
  const fromBank = puzzle.entries.filter(isBuiltIn).map((entry) => [entry, entry] as const);
  const now = new Map<PlacedEntry, ListEntry>([...fromBank, ...kept]);
  const isAdded = (row: ListEntry): boolean => row.isAdded === true;
  const needed = [...kept.values(), ...respelled.values(), ...added].filter((row) => !isAdded(row));
  const listed = asListed(withRefused(puzzle, supply), list, differences);
  const stock = stockOf(listed, [...now.values()].filter(isAdded), { ...supply, list });
  // A row that found room in only some versions would make them differ.
  const isRetried = puzzle.version === null && now.size + added.length !== puzzle.entries.length;
  const rows = isRetried ? [...needed, ...waiting] : needed;
  const placed = yield* settingAgain(listed, now, { rows, needed }, stock);
  const leftOut = leftOutOf([...needed, ...waiting], placed, largestOf(puzzle));
  const notices = noticesFor(list, [...placed, ...leftOut]);
  return keepingGrid(puzzle, withGrid({ ...listed, leftOut: byRow([...list.leftOut, ...leftOut]), notices }, placed));
}

/** The puzzle without any added word that the teacher refuses. As a last resort, a theme word is left out. */
export function startRefusing(given: Newspaper, supply: Supply): Making<Newspaper> {
  const puzzle = withRefused(given, supply);
  const rows = themeEntriesOf(puzzle);
  function* stages(): Stages<Newspaper> {
    const now = new Map(puzzle.entries.map((entry) => [entry, entry]));
    const placed = yield* settingAgain(puzzle, now, { rows, needed: rows }, stockOf(puzzle, addedTo(puzzle), supply));
    const leftOut = byRow([...puzzle.leftOut, ...leftOutOf(rows, placed, largestOf(puzzle))]);
    return keepingGrid(given, withGrid({ ...puzzle, leftOut }, placed));
  }
  return inStages(stages());
}
