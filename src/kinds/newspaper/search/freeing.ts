// Fills the gaps in a grid that is nearly full, and takes out as few of its other words as it can to do so.

import { type Brief, tryFill } from './brief';
import { below } from './moves';
import { crossingsIn, type FilledSlot, type RankedWord, type Slot } from './slot';

/** Theme words stay. Chance has a part in it, so another call may take out fewer. */
export function filledByFreeing<W extends RankedWord>(
  given: Slot<W>[],
  size: number,
  brief: Brief<W>,
): FilledSlot<W>[] | null {
  const crossings = crossingsIn(given, size);
  const freed = new Set<number>();
  const isEmpty = (slot: number): boolean => !given[slot].word || freed.has(slot);
  const isFreeable = (slot: number): boolean => !isEmpty(slot) && !brief.theme.includes(given[slot].word as W);
  const attempt = (): ReturnType<typeof tryFill<W>> =>
    tryFill(
      given.map((slot, index) => (freed.has(index) ? { ...slot, word: null } : slot)),
      size,
      brief,
    );

  // Each failure frees one more word, beside the slot that gave most trouble.
  let { filled, failures } = attempt();
  while (!filled) {
    const most = Math.max(...failures);
    const freeable = crossings.map((own, slot) =>
      isEmpty(slot) ? own.map(({ other }) => other).filter(isFreeable) : [],
    );
    const nearest = freeable.filter((_, slot) => failures[slot] === most).flat();
    const choices = nearest.length > 0 ? nearest : freeable.flat();
    if (choices.length === 0) return null;
    freed.add(choices[below(choices.length, brief.random)]);
    ({ filled, failures } = attempt());
  }
  // The last one was needed, but some of those before it may not have been.
  for (const slot of [...freed].slice(0, -1)) {
    freed.delete(slot);
    const withIt = attempt().filled;
    if (withIt) filled = withIt;
    else freed.add(slot);
  }
  return filled;
}
