import type { Random } from '../../../base/random';
import { Annealing, type Candidate } from './anneal';
import { Fill, type Filler } from './fill';
import { Judge } from './judge';
import { BLACK, Pattern } from './pattern';
import { type FilledSlot, lettersIn, type RankedWord, type Slot } from './slot';
import type { SlotCosts } from './slot-costs';

/** A fill that needs more tries than this seldom comes out, and another pattern is quicker to find. */
const MOST_TRIES = 200;

/** What a search is asked for. */
export interface Brief<W extends RankedWord> extends Filler<W> {
  theme: readonly W[];
  /** How much each theme word matters, up to 1. */
  worths: readonly number[];
  /** Words of the lexicon that are worth moving black squares for, but never at a theme word's cost. */
  welcome: readonly W[];
  slotCosts: SlotCosts;
  /** For what shows only in a finished grid. */
  accepts(slots: readonly FilledSlot<W>[], size: number): boolean;
  random: Random;
}

/** A finished grid. */
export interface Setting<W> extends Pick<Candidate, 'missing' | 'score'> {
  size: number;
  slots: FilledSlot<W>[];
}

/** Each pause is one step of the work. At each, it gives the best grid so far. */
export type Steps<W> = Generator<Setting<W> | null, Setting<W> | null>;

/** From a lattice of whole lines, or from a grid. With `isKept`, that should change as little as it can. */
export function annealingOf<W extends RankedWord>(
  brief: Brief<W>,
  size: number,
  from?: readonly Slot<W>[],
  isKept = false,
): Annealing {
  const { theme, lexicon, slotCosts, worths, random } = brief;
  const pattern = new Pattern(
    size,
    theme.map((word) => lexicon.codesOf(word)),
  );
  let before: Int16Array | null = null;
  if (from) {
    pattern.load(
      from.map((slot) => ({ ...slot, word: theme.includes(slot.word as W) ? theme.indexOf(slot.word as W) : null })),
    );
  }
  if (from && isKept) {
    const codes = lexicon.codesOf({ cells: lettersIn(from, size) });
    before = pattern.squares.map((value, square) => (value === BLACK ? BLACK : codes[square]));
  }
  return new Annealing(pattern, new Judge(pattern, slotCosts, before, random), worths, random);
}

export function withThemeWords<W extends RankedWord>({ slots }: Candidate, { theme }: Brief<W>): Slot<W>[] {
  return slots.map((slot) => ({ ...slot, word: slot.word === null ? null : theme[slot.word] }));
}

/** `failures` says how often each slot ran out of words. The slot `first` is given its most wanted word first. */
export function tryFill<W extends RankedWord>(
  slots: readonly Slot<W>[],
  size: number,
  brief: Brief<W>,
  first?: number,
): { filled: FilledSlot<W>[] | null; failures: number[] } {
  const fill = new Fill(slots, size, brief, first);
  const filled = fill.run(MOST_TRIES);
  return { filled: filled && brief.accepts(filled, size) ? filled : null, failures: fill.failures };
}
