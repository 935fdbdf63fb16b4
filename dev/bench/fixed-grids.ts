// The usual way to set a themed crossword, as a baseline: the black squares are chosen first, and the theme words are then
// tried in the slots that happen to be as long. It has the same words and the same fill as the real search.

import { type Random, shuffled } from '../../src/base/random';
import { type Brief, tryFill } from '../../src/kinds/newspaper/search/brief';
import { lettersIn, type Slot, squaresIn } from '../../src/kinds/newspaper/search/slot';
import type { NewspaperWord } from '../../src/kinds/newspaper/words';

export interface FixedGrid {
  size: number;
  slots: Slot<NewspaperWord>[];
}

/** The most theme words that any of the grids takes. It tries one after another until `isOver`. */
export function mostInFixedGrids(grids: FixedGrid[], brief: Brief<NewspaperWord>, isOver: () => boolean): number {
  let most = 0;
  for (let turn = 0; most < brief.theme.length && !isOver(); turn++)
    most = Math.max(most, placedIn(grids[turn % grids.length], brief, brief.random));
  return most;
}

/** The longest word first, each in any slot that leaves the grid fillable. */
function placedIn({ size, slots: empty }: FixedGrid, brief: Brief<NewspaperWord>, random: Random): number {
  let slots = empty;
  for (const word of shuffled(brief.theme, random).sort((a, b) => b.cells.length - a.cells.length)) {
    const letters = lettersIn(slots, size);
    const fits = (slot: Slot): boolean =>
      !slot.word &&
      slot.length === word.cells.length &&
      squaresIn(slot, size).every((square, at) => ['', word.cells[at]].includes(letters[square]));
    const withWordIn = (chosen: Slot): FixedGrid['slots'] =>
      slots.map((slot) => (slot === chosen ? { ...slot, word } : slot));
    const place = shuffled(slots.filter(fits), random).find((slot) => tryFill(withWordIn(slot), size, brief).filled);
    if (place) slots = withWordIn(place);
  }
  return slots.filter(({ word }) => word).length;
}
