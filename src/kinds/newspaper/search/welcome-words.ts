// A fill seldom happens to have a slot for one of a few dozen words. So once the theme words are settled, the pattern is
// shaped again, around as many of the welcome words as it will take beside them.

import { shuffled } from '../../../base/random';
import { annealingOf, type Brief, type Setting, type Steps, tryFill, withThemeWords } from './brief';
import type { RankedWord } from './slot';

/** In one round. All of them together are worth less than any theme word. */
const MOST_TRIED = 24;
const WORTH = 1 / 1024;
/** Each round starts again from the best grid, since a pattern that is too full cannot be filled. */
const ROUND_STEPS = 6;
const HEAT = { temperature: 5, letterCost: 14 };

/** The brief with more theme words: the welcome ones that the grid has, and others by chance. */
function widened<W extends RankedWord>(brief: Brief<W>, { slots, size }: Setting<W>): Brief<W> {
  const placed = slots.map(({ word }) => word).filter((word) => brief.welcome.includes(word));
  const theme = [...brief.theme, ...placed];
  for (const word of shuffled(brief.welcome, brief.random).slice(0, Math.max(0, MOST_TRIED - placed.length)))
    if (word.cells.length <= size && brief.mayJoin(word, theme)) theme.push(word);
  return { ...brief, theme, worths: theme.map((_, at) => brief.worths[at] ?? WORTH) };
}

export function* withWelcomeWords<W extends RankedWord>(setting: Setting<W>, brief: Brief<W>, steps: number): Steps<W> {
  const { size } = setting;
  let best = setting;
  for (let round = 0; round < steps / ROUND_STEPS && brief.welcome.length > 0; round++) {
    const wider = widened(brief, best);
    const annealing = annealingOf(wider, size, best.slots);
    let least = annealing.candidate().score;
    for (let step = 0; step < ROUND_STEPS; step++) {
      const candidate = annealing.step(HEAT, least);
      const filled = candidate && tryFill(withThemeWords(candidate, wider), size, wider).filled;
      if (filled) {
        best = { ...setting, slots: filled };
        least = candidate.score;
      }
      yield best;
    }
  }
  return best;
}
