// Looks for the smallest grid that takes every theme word, or else for the one that takes most.

import type { Annealing } from './anneal';
import { annealingOf, type Brief, type Setting, type Steps, tryFill, withThemeWords } from './brief';
import { withEasierWords } from './easier-words';
import type { RankedWord } from './slot';
import { withWelcomeWords } from './welcome-words';

/** Each round starts hot, and forces the theme words in. It ends cool, and lets go of those that spoil the pattern. */
const ROUND = { steps: 25, hot: { temperature: 7.7, letterCost: 7.5 }, cool: { temperature: 3.5, letterCost: 3.5 } };
/** Once the theme words are settled, they stay while the rest of the pattern is made neater. */
const TIDYING = { temperature: 3.5, letterCost: 12 };
/** Until there is a grid to show, the theme words count for this much less at each step. */
const GIVING_WAY = 0.8;
/** A size that has given no grid at all by then has too few words to fill it. */
const STEPS_TO_FILL = 100;
/** About this share of a grid's squares can be theme words' letters. */
const THEME_SHARE = 0.3;
/** Of the steps. The largest size has all that are left. */
const SHARES = { size: 0.3, tidying: 0.06, welcomeWords: 0.2, easierWords: 0.12 };

/** The search at one size, which can be taken up again. */
class SizeSearch<W extends RankedWord> {
  best: Setting<W> | null = null;
  private steps = 0;
  private themeWeight = 1;
  private readonly annealing: Annealing;

  constructor(
    readonly size: number,
    private readonly brief: Brief<W>,
  ) {
    this.annealing = annealingOf(brief, size);
  }

  get isOver(): boolean {
    return this.best ? this.best.missing === 0 : this.steps >= STEPS_TO_FILL;
  }

  step(isTidying = false): void {
    const { size, brief, best } = this;
    const { hot, cool, steps } = ROUND;
    const cooled = (this.steps++ % steps) / (steps - 1);
    this.themeWeight = best ? 1 : this.themeWeight * GIVING_WAY;
    const heat = {
      temperature: hot.temperature + cooled * (cool.temperature - hot.temperature),
      letterCost: this.themeWeight * (hot.letterCost + cooled * (cool.letterCost - hot.letterCost)),
    };
    const candidate = this.annealing.step(isTidying ? TIDYING : heat, best?.score ?? Infinity);
    const filled = candidate && tryFill(withThemeWords(candidate, brief), size, brief).filled;
    if (filled) this.best = { ...candidate, size, slots: filled };
  }
}

/** `sizes` rise, and none is shorter than a theme word. It takes about `most` steps at most, once it has a grid. */
export function* newGrid<W extends RankedWord>(brief: Brief<W>, sizes: readonly number[], most: number): Steps<W> {
  const letters = brief.theme.reduce((sum, { cells }) => sum + cells.length, 0);
  const likely = sizes.filter((size) => THEME_SHARE * size * size < letters).length;
  let at = Math.min(likely, sizes.length - 1);
  let left = most * (1 - SHARES.tidying - SHARES.easierWords);
  const searches: SizeSearch<W>[] = [];
  const leader = (): SizeSearch<W> | undefined =>
    searches
      .filter(({ best }) => best)
      .sort((a, b) => (a.best as Setting<W>).missing - (b.best as Setting<W>).missing || a.size - b.size)[0];

  while (sizes[at] && !searches.some(({ size }) => size === sizes[at])) {
    const search = new SizeSearch(sizes[at], brief);
    searches.push(search);
    const end = at === sizes.length - 1 ? 0 : Math.max(0, left - most * SHARES.size);
    // Once a larger grid has every word, the steps have no other use.
    const isNearlySmaller = (): boolean => leader()?.best?.missing === 0 && (search.best?.missing ?? 2) < 2;
    for (; !search.isOver && (left > (isNearlySmaller() ? 0 : end) || !leader()); left--) {
      search.step();
      yield leader()?.best ?? null;
    }
    at += search.best && search.best.missing > 0 ? 1 : -1;
  }

  const chosen = leader();
  if (!chosen) return null;
  for (let step = 0; step < most * SHARES.tidying; step++) {
    chosen.step(true);
    yield chosen.best;
  }
  const fuller = yield* withWelcomeWords(chosen.best as Setting<W>, brief, most * SHARES.welcomeWords);
  return yield* withEasierWords(fuller as Setting<W>, brief, most * SHARES.easierWords);
}
