// A first fill takes the first words that fit. This fills one corner after another again, and keeps what is wanted more.

import { type Brief, type Setting, type Steps, tryFill } from './brief';
import { below } from './moves';
import { crossingsIn, type FilledSlot, type RankedWord } from './slot';

const REFILLS_A_STEP = 6;

const rankOf = (slots: readonly FilledSlot<RankedWord>[]): number =>
  slots.reduce((sum, { word }) => sum + word.rank, 0);

export function* withEasierWords<W extends RankedWord>(setting: Setting<W>, brief: Brief<W>, steps: number): Steps<W> {
  const { theme, random } = brief;
  let { slots } = setting;
  const neighbours = crossingsIn(slots, setting.size).map((crossings) => crossings.map(({ other }) => other));
  const added = slots.flatMap(({ word }, slot) => (theme.includes(word) ? [] : slot));
  for (let step = 0; step < steps && added.length > 0; step++) {
    for (let refill = 0; refill < REFILLS_A_STEP; refill++) {
      const first = added[below(added.length, random)];
      // Sometimes few of the slots that are two crossings away are emptied too, and sometimes most.
      const share = random();
      const further = neighbours[first].flatMap((slot) => neighbours[slot]).filter(() => random() < share);
      const emptied = new Set([first, ...neighbours[first], ...further].filter((slot) => added.includes(slot)));
      const open = slots.map((slot, index) => (emptied.has(index) ? { ...slot, word: null } : slot));
      const { filled } = tryFill(open, setting.size, brief, first);
      if (filled && rankOf(filled) <= rankOf(slots)) slots = filled;
    }
    yield { ...setting, slots };
  }
  return { ...setting, slots };
}
