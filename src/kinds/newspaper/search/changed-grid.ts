// Brings a grid into line with a new brief, and changes as few of its words as it can. It first keeps the black squares,
// and then lets them move.

import { type Candidate, WORD_SCORE } from './anneal';
import { annealingOf, type Brief, type Setting, type Steps, withThemeWords } from './brief';
import { filledByFreeing } from './freeing';
import { type FilledSlot, lettersIn, type RankedWord, type Slot, squaresIn } from './slot';

const STEPS = { inPlace: 40, moving: 600, round: 12 };
export const MOST_STEPS = STEPS.inPlace + STEPS.moving;
/** Each round starts again from the grid as it was. It must be hot enough for a theme word to move. */
const TEMPERATURES = { hot: 12, cool: 5 };
const LETTER_COST = 14;
/** Black squares move in pairs, which changes at least this many words. */
const FEWEST_BY_MOVING = 4;

const placeOf = ({ row, col, direction, length }: Slot): string => `${row} ${col} ${direction} ${length}`;

/** `before` has every word of the grid. Of those that are not theme words, only the `keepable` ones may stay. */
export function* changedGrid<W extends RankedWord>(
  brief: Brief<W>,
  size: number,
  before: readonly FilledSlot<W>[],
  keepable: ReadonlySet<W>,
): Steps<W> {
  const wordsBefore = new Map(before.map((slot) => [placeOf(slot), slot.word]));
  const isChanged = (slot: Slot): boolean =>
    !slot.word || `${slot.word.cells}` !== `${wordsBefore.get(placeOf(slot))?.cells}`;
  let best: Setting<W> | null = null;
  const scoreToBeat = (): number => best?.score ?? Infinity;

  const tryOn = (candidate: Candidate): void => {
    const themed = withThemeWords(candidate, brief);
    const letters = lettersIn(themed, size);
    const fits = ({ cells }: W, slot: Slot): boolean =>
      squaresIn(slot, size).every((square, offset) => ['', cells[offset]].includes(letters[square]));
    const kept = themed.map((slot) => {
      const old = wordsBefore.get(placeOf(slot));
      return !slot.word && old && keepable.has(old) && fits(old, slot) ? { ...slot, word: old } : slot;
    });
    const scoreOf = (slots: Slot[]): number => WORD_SCORE * candidate.missing + slots.filter(isChanged).length;
    const slots = scoreOf(kept) < scoreToBeat() && filledByFreeing(kept, size, brief);
    if (slots && scoreOf(slots) < scoreToBeat())
      best = { size, slots, missing: candidate.missing, score: scoreOf(slots) };
  };

  const unmoved = annealingOf(brief, size, before, true).candidate();
  for (let step = 0; step < STEPS.inPlace && scoreToBeat() > 1; step++) {
    tryOn(unmoved);
    yield best;
  }
  for (let round = 0; round < STEPS.moving / STEPS.round && scoreToBeat() > FEWEST_BY_MOVING; round++) {
    const annealing = annealingOf(brief, size, before, true);
    const { hot, cool } = TEMPERATURES;
    for (let step = 1; step <= STEPS.round; step++) {
      const temperature = hot + (step / STEPS.round) * (cool - hot);
      const candidate = annealing.step({ temperature, letterCost: LETTER_COST }, Infinity);
      if (candidate) tryOn(candidate);
      yield best;
    }
  }
  return best;
}
