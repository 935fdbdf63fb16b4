// A new seed usually gives a new grid. But a short list, or a few answers among many pins, keeps finding the same best
// one. So after each failure more answers are first put down at random and pinned, which forces the search elsewhere.

import { inStages, type Making, mapped, type Stages } from '../../base/making';
import { type Random, seededRandom, shuffled } from '../../base/random';
import { Refusal } from '../../base/refusal';
import type { LayoutOptions } from '../../layout/options';
import type { Placement } from '../../layout/placement';
import type { Grid } from '../../worksheet/grid';
import { lackingFor } from '../../worksheet/hidden-word';
import { numberGrid } from '../../worksheet/numbering';
import { type Arrangement, placesAmong, startArranging } from './arrange';
import { besideApart } from './beside-apart';
import { crossingsOf, likeness } from './crossings';
import type { ListPuzzle, PlacedEntry } from './list-puzzle';
import { layoutOptionsOf, mainPieceOf, placementOf, regrid } from './regrid';

/** After this many tries, there is probably no other layout. */
const MOST_TRIES = 40;
/**
 * The first tries get the full effort, must have a square for each letter of a hidden word, and without pins must
 * differ in a third of their crossings. After these, any difference will do.
 */
const CHOOSY_TRIES = 2;

/** A layout of all the puzzle's answers that keeps the pinned ones and is unlike those `seen`; or null. */
export function startAnotherLayout<P extends ListPuzzle>(
  puzzle: P,
  pinned: readonly PlacedEntry[],
  seen: readonly Grid[],
  options: LayoutOptions,
): Making<P | null> {
  const mainPiece = mainPieceOf(puzzle);
  const known = seen.map(crossingsOf);
  // The search knows only one piece, so once an answer outside it is pinned, all those outside it stay.
  const keepsApart = pinned.some((entry) => !mainPiece.includes(entry));
  const rows = keepsApart ? mainPiece : puzzle.entries;
  const ifNew = (arrangement: Arrangement, share: number): P | null => {
    // Its notices are of answers set apart.
    if (
      arrangement.placed.length < rows.length ||
      arrangement.placed.length - arrangement.notices.length < mainPiece.length
    )
      return null;
    const placed = keepsApart ? besideApart(puzzle, arrangement.placed, pinned) : arrangement.placed;
    if (!placed) return null;
    const crossings = crossingsOf(numberGrid(placed));
    return known.some((other) => likeness(crossings, other) >= share) ? null : regrid(puzzle, placed);
  };

  function* stages(): Stages<P | null> {
    const random = seededRandom(options.seed);
    const laterEffort = options.effort === 'hasty' ? 'hasty' : 'quick';
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const isChoosy = tries < CHOOSY_TRIES;
      // Every other try adds no pins, since a list that is hard to lay out fails for the opposite reason.
      const pins = withRandomPins(mainPiece, pinned, tries % 2 === 0 ? 0 : 1 + Math.floor(tries / 6), random);
      // A grid that is no taller prints on as many pages, so the first try asks for that.
      const maxRows = tries === 0 ? Math.min(options.maxRows ?? Infinity, puzzle.height) : options.maxRows;
      const work = startArranging(
        rows,
        { ...options, maxRows, effort: isChoosy ? options.effort : laterEffort, seed: `${options.seed} ${tries}` },
        pins,
        known,
      );
      yield { work, span: [0, 1], best: () => ifNew(work.best(), 1) };
      const found = ifNew(work.best(), isChoosy && pinned.length === 0 ? 2 / 3 : 1);
      const marksSquareTwice = found?.hiddenWord && lackingFor(found, found.hiddenWord.text).length > 0;
      if (found && !(isChoosy && marksSquareTwice)) return found;
    }
    return null;
  }
  return inStages(stages());
}

/** With the puzzle's own options. It comes back to an earlier layout only if it finds no other, and else refuses. */
export function startNewLayout<P extends ListPuzzle>(
  puzzle: P,
  seed: string,
  earlier: readonly Grid[],
  pinned: readonly PlacedEntry[] = [],
): Making<P> {
  function* stages(): Stages<P | null> {
    for (const seen of earlier.length > 0 ? [[puzzle, ...earlier], [puzzle]] : [[puzzle]]) {
      const work = startAnotherLayout(puzzle, pinned, seen, layoutOptionsOf(puzzle, seed));
      yield { work, span: [0, 1], best: work.best };
      const found = work.best();
      if (found) return found;
    }
    return null;
  }
  return mapped(inStages(stages()), (found) => {
    if (found) return found;
    const remedy = pinned.length > 0 ? 'Pin fewer answers.' : 'Try again, or add an answer.';
    throw new Refusal(`No other layout has all the answers, so nothing has moved. ${remedy}`);
  });
}

/** The pins, and `count` more answers that cross them wherever chance has it. */
function withRandomPins(
  entries: PlacedEntry[],
  pinned: readonly PlacedEntry[],
  count: number,
  random: Random,
): Map<PlacedEntry, Placement> {
  const pins = new Map(entries.filter((entry) => pinned.includes(entry)).map((entry) => [entry, placementOf(entry)]));
  const wanted = count === 0 ? pins.size : Math.max(1, pins.size) + count;
  for (const entry of shuffled(
    entries.filter((other) => !pins.has(other)),
    random,
  )) {
    if (pins.size === wanted) break;
    const down = [...pins].map(([other, place]) => ({ ...other, ...place }));
    const [place] = pins.size === 0 ? [entry] : shuffled(placesAmong(entry, down, []), random);
    if (place) pins.set(entry, placementOf(place));
  }
  return pins;
}
