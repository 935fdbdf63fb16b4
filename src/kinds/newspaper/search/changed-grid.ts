// Brings a grid into line with a new brief, and changes as few of its words as it can. It first keeps the black squares,
// and then lets them move.

import { type Candidate, WORD_SCORE } from './anneal';
import { annealingOf, type Brief, type Setting, type Steps, tryFill, withThemeWords } from './brief';
import { below } from './moves';
import { crossingsIn, type FilledSlot, lettersIn, type RankedWord, type Slot, squaresIn } from './slot';

const STEPS = { inPlace: 40, moving: 400, round: 8 };
export const MOST_STEPS = STEPS.inPlace + STEPS.moving;
/** As a round starts, and as it ends. */
const TEMPERATURES = { hot: 7, cool: 3 };
const LETTER_COST = 12;

const placeOf = ({ row, col, direction, length }: Slot): string => `${row} ${col} ${direction} ${length}`;

/** `before` has every word of the grid. Of those that are not theme words, only the `keepable` ones may stay. */
export function* changedGrid<W extends RankedWord>(
  brief: Brief<W>,
  size: number,
  before: readonly FilledSlot<W>[],
  keepable: ReadonlySet<W>,
): Steps<W> {
  const wordsBefore = new Map(before.map((slot) => [placeOf(slot), slot.word]));
  let best: Setting<W> | null = null;
  const tryOn = (candidate: Candidate): void => {
    const themed = withThemeWords(candidate, brief);
    const letters = lettersIn(themed, size);
    const fits = ({ cells }: W, slot: Slot): boolean =>
      squaresIn(slot, size).every((square, offset) => ['', cells[offset]].includes(letters[square]));
    const kept = themed.map((slot) => {
      const old = wordsBefore.get(placeOf(slot));
      return !slot.word && old && keepable.has(old) && fits(old, slot) ? { ...slot, word: old } : slot;
    });
    const slots = filledByFreeing(kept, size, brief);
    if (!slots) return;
    const changes = slots.filter((slot) => `${slot.word.cells}` !== `${wordsBefore.get(placeOf(slot))?.cells}`).length;
    const score = WORD_SCORE * candidate.missing + changes;
    if (score < (best?.score ?? Infinity)) best = { size, slots, missing: candidate.missing, score };
  };
  const missing = (): number => best?.missing ?? Infinity;
  const isUnbeatable = (): boolean => (best?.score ?? Infinity) <= 1;

  const unmoved = annealingOf(brief, size, before).candidate();
  for (let step = 0; step < STEPS.inPlace && !isUnbeatable(); step++) {
    tryOn(unmoved);
    yield best;
  }
  if (missing() === 0) return best;
  for (let round = 0; round < STEPS.moving / STEPS.round; round++) {
    const annealing = annealingOf(brief, size, before);
    for (let step = 0; step < STEPS.round; step++) {
      const temperature = TEMPERATURES.hot + (step / STEPS.round) * (TEMPERATURES.cool - TEMPERATURES.hot);
      const candidate = annealing.step({ temperature, letterCost: LETTER_COST }, Infinity);
      if (candidate && candidate.missing <= missing()) tryOn(candidate);
      yield best;
    }
  }
  return best;
}

/** Each time that the empty slots cannot be filled, it empties one more, beside the one that gave most trouble. */
function filledByFreeing<W extends RankedWord>(
  given: Slot<W>[],
  size: number,
  brief: Brief<W>,
): FilledSlot<W>[] | null {
  const crossings = crossingsIn(given, size);
  const slots = [...given];
  const isFreeable = (slot: number): boolean => slots[slot].word !== null && !brief.theme.includes(slots[slot].word);
  for (;;) {
    const { filled, failures } = tryFill(slots, size, brief);
    if (filled) return filled;
    const most = Math.max(...failures);
    const freeable = crossings.map((own, slot) =>
      slots[slot].word ? [] : own.map(({ other }) => other).filter(isFreeable),
    );
    const nearest = freeable.filter((_, slot) => failures[slot] === most).flat();
    const choices = nearest.length > 0 ? nearest : freeable.flat();
    if (choices.length === 0) return null;
    const freed = choices[below(choices.length, brief.random)];
    slots[freed] = { ...slots[freed], word: null };
  }
}
