// How hard a slot looks to fill, from the letters that the theme words have put in it.

import { bitCount, type Lexicon } from './lexicon';
import type { Word } from './slot';

/** Two letters agree about one time in fifteen, which is 3.9 bits. Each of the two slots bears half. */
const BITS_A_CROSSING = 1.95;
/** A slot with this many bits of choice to spare costs nothing. Below that, the cost grows as a square, up to a limit. */
const SPARE_BITS = 3;
const COST_OF_A_BIT = 0.3;
const MOST_COST = 25;
const CACHE_SIZE = 1 << 16;

/** Straight between whole powers of two. `Math.log2` differs between engines, and a seed must repeat in all. */
export function roughLog2(count: number): number {
  const power = 31 - Math.clz32(count);
  return power + count / (1 << power) - 1;
}

export const UNFILLABLE = -1;

export class SlotCosts {
  private readonly keys = new Int32Array(CACHE_SIZE);
  private readonly costs = new Float32Array(CACHE_SIZE);

  constructor(private readonly lexicon: Lexicon<Word>) {}

  /** Of the slot that starts at `first` in `squares`. Every other square is crossed, from `firstCrossed` on. */
  costOf(squares: Int16Array, first: number, stride: number, length: number, firstCrossed: number): number {
    let key = length * 2 + firstCrossed;
    for (let offset = firstCrossed; offset < length; offset += 2)
      key = Math.imul(key ^ (key >>> 15), 0x2c1b3c6d) + squares[first + offset * stride];
    key = Math.imul(key ^ (key >>> 15), 0x2c1b3c6d);
    const place = key >>> 16;
    if (this.keys[place] !== key) {
      this.keys[place] = key;
      this.costs[place] = this.workOut(squares, first, stride, length, firstCrossed);
    }
    return this.costs[place];
  }

  private workOut(squares: Int16Array, first: number, stride: number, length: number, firstCrossed: number): number {
    const list = this.lexicon.ofLength(length);
    const sets = [list.all];
    let open = 0;
    for (let offset = firstCrossed; offset < length; offset += 2) {
      const code = squares[first + offset * stride];
      if (code > 0) sets.push(list.having(offset, code));
      else open++;
    }
    let count = 0;
    for (let block = 0; block < list.all.length; block++) {
      let bits = -1;
      for (let i = 0; i < sets.length; i++) bits &= sets[i][block];
      count += bitCount(bits);
    }
    if (count === 0) return UNFILLABLE;
    const shortfall = Math.max(0, SPARE_BITS - (roughLog2(count) - open * BITS_A_CROSSING));
    return Math.min(MOST_COST, COST_OF_A_BIT * shortfall * shortfall);
  }
}
