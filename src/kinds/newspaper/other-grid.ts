// A wholly new grid for a puzzle that has one: Try another, and each further version.

import { inStages, type Making, mapped, type Stages } from '../../base/making';
import { Refusal } from '../../base/refusal';
import type { LayoutOptions } from '../../layout/options';
import { byRow } from '../../wordlist/word-list';
import { compare } from '../from-list/compare';
import { isBuiltIn, isLeftBySearch, themeEntriesOf } from '../from-list/list-puzzle';
import { noticesFor } from '../from-list/make';
import { layoutOptionsOf, withGrid } from '../from-list/regrid';
import type { Supply } from '../kind';
import type { Newspaper } from './newspaper';
import { SIZES } from './options';
import { startSetting } from './set-grid';
import { addedTo, stockOf, withRefused } from './stock';

/** A version avoids this many of the latest built-in words. If it avoided more, too few would be left for young pupils. */
const MOST_AVOIDED = 200;

/** The first one's theme words in a new grid, with other words around them. Null if not all of them found a place. */
export function startVersion(
  made: readonly Newspaper[],
  { seed, effort }: LayoutOptions,
  supply: Supply,
): Making<Newspaper | null> {
  const puzzle = withRefused(made[0], supply);
  const rows = themeEntriesOf(puzzle);
  const stock = stockOf(puzzle, addedTo(puzzle), supply);
  const hasFixedSize = puzzle.options.size !== null || rows.length === 0;
  const sizes = SIZES.filter((size) => (hasFixedSize ? size === puzzle.width : size >= puzzle.width));
  const used = made.flatMap(({ entries }) => entries.filter((entry) => isBuiltIn(entry) && !stock.own.includes(entry)));
  // Words that only just fitted may take far longer to fit again.
  const tries = [
    { effort, avoided: used.slice(-MOST_AVOIDED) },
    { effort: 'normal', avoided: used.slice(-MOST_AVOIDED / 8) },
    { effort: 'thorough', avoided: [] },
  ] as const;
  function* stages(): Stages<Newspaper | null> {
    for (const [at, { effort, avoided }] of tries.entries()) {
      const work = startSetting(rows, { ...stock, avoided }, { seed: `${seed} ${at}`, effort, steps: null }, sizes);
      const found = (): Newspaper | null => {
        const { placed, leftOut } = work.best();
        return placed.length > 0 && leftOut.length === 0 ? withGrid(puzzle, placed) : null;
      };
      yield { work, span: [at / tries.length, (at + 1) / tries.length], best: found };
      if (found()) return found();
    }
    return null;
  }
  return inStages(stages());
}

/** Where some rows found no place, they have another chance, and others may then be left out instead. */
export function startAnotherGrid(given: Newspaper, seed: string, supply: Supply): Making<Newspaper> {
  const puzzle = withRefused(given, supply);
  const { list } = supply;
  const options = layoutOptionsOf(puzzle, seed);
  if (list && puzzle.leftOut.some(({ reason }) => reason === 'no-place')) {
    const rows = [...themeEntriesOf(puzzle), ...compare(puzzle, list).waiting];
    const problems = puzzle.leftOut.filter((row) => !isLeftBySearch(row));
    return mapped(startSetting(rows, stockOf(puzzle, addedTo(puzzle), supply), options), ({ placed, leftOut }) => {
      if (placed.length === 0) throw new Refusal('No other grid was found, so nothing has changed.');
      const notices = noticesFor(list, [...placed, ...leftOut]);
      return withGrid({ ...puzzle, leftOut: byRow([...problems, ...leftOut]), notices }, placed);
    });
  }
  const making = startVersion([puzzle], options, supply);
  return mapped(making, (found) => {
    if (found) return found;
    throw new Refusal(
      `${making.done() ? 'No other grid has room for all these answers' : 'It was stopped'}, so nothing has changed.`,
    );
  });
}
