// Simulated annealing over the black squares and the theme words' places. It fills nothing: it only finds patterns that
// are worth trying to fill.

import type { Random } from '../../../base/random';
import type { Judge } from './judge';
import { below, makeMove } from './moves';
import { NONE, type Pattern } from './pattern';
import type { Slot } from './slot';
import { roughLog2 } from './slot-costs';

/** About a millisecond's worth. */
const MOVES_A_STEP = 2000;
/** No move saves more than this in the pattern's cost, so one that loses more in theme words is not even judged. */
const MOST_SAVED = 45;
/** However little a word is worth, it is drawn into the pattern with this share of a theme word's force. */
const LEAST_PULL = 0.35;
/** One theme word outweighs any cost when two sound patterns are compared. */
export const WORD_SCORE = 100000;

export interface Heat {
  temperature: number;
  /** What it costs to leave out a theme word, for each of its letters. A long word is harder to put back. */
  letterCost: number;
}

export interface Candidate {
  slots: Slot<number>[];
  /** The worth of the theme words that it lacks. */
  missing: number;
  /** Lower is better. */
  score: number;
}

export class Annealing {
  /** A small grid keeps coming back to its best pattern, even if that cannot be filled. */
  private readonly offered = new Set<string>();

  /** `worths` has that of each theme word, up to 1. */
  constructor(
    private readonly pattern: Pattern,
    private readonly judge: Judge,
    private readonly worths: readonly number[],
    private readonly random: Random,
  ) {}

  /** The best new, sound pattern that it passes through, if that scores under `toBeat`. */
  step({ temperature, letterCost }: Heat, toBeat: number): Candidate | null {
    const { pattern, judge, random, worths } = this;
    const weights = worths.map(
      (worth, word) => letterCost * pattern.theme[word].length * (LEAST_PULL + (1 - LEAST_PULL) * worth),
    );
    let lacking = this.sumOfMissing(weights);
    let cost = judge.cost();
    const kept = pattern.state.slice();
    let best: Candidate | null = null;
    let bestKey = '';
    for (let move = 0; move < MOVES_A_STEP; move++) {
      if (!makeMove(pattern, random)) continue;
      // Minus the logarithm of a chance: a worse pattern is accepted ever less often, the worse it is.
      const allowance = temperature * (30 - roughLog2(1 + below(2 ** 30, random)));
      const nowLacking = this.sumOfMissing(weights);
      const lost = nowLacking - lacking;
      const nowCost = lost > allowance + MOST_SAVED ? Infinity : judge.cost(cost + allowance - lost);
      if (lost + nowCost - cost > allowance) {
        pattern.restore(kept);
        continue;
      }
      kept.set(pattern.state);
      cost = nowCost;
      lacking = nowLacking;
      if (WORD_SCORE * this.sumOfMissing(worths) + cost >= (best?.score ?? toBeat) || !judge.isSound()) continue;
      const key = pattern.squares.join();
      if (this.offered.has(key)) continue;
      best = this.candidate();
      bestKey = key;
    }
    this.offered.add(bestKey);
    return best;
  }

  /** The pattern as it is now. */
  candidate(): Candidate {
    const missing = this.sumOfMissing(this.worths);
    return { slots: this.pattern.slots(), missing, score: WORD_SCORE * missing + this.judge.cost() };
  }

  private sumOfMissing(values: readonly number[]): number {
    const { places } = this.pattern;
    let sum = 0;
    for (let word = 0; word < places.length; word++) if (places[word] === NONE) sum += values[word];
    return sum;
  }
}
