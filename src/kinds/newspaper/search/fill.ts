// Fills the empty slots of a pattern: the slot with the fewest choices first, and in it the most wanted word first.

import { bitCount, type Lexicon, type WordsOfLength } from './lexicon';
import { type Crossing, crossingsIn, type FilledSlot, type Slot, type Word } from './slot';

/** A slot with more choices than this allows nearly any letter in each square, so it is not asked which. */
const FEW_CHOICES = 150;
const MANY_LETTERS = 1000;

export interface Filler<W extends Word> {
  lexicon: Lexicon<W>;
  /** Whether the word may join these in one puzzle. */
  mayJoin(word: W, others: readonly W[]): boolean;
}

export class Fill<W extends Word> {
  /** How often each slot has run out of words. */
  readonly failures: number[];
  private tries = 0;
  private readonly crossings: Crossing[][];
  private readonly lists: WordsOfLength<W>[];
  private readonly words: (W | null)[];
  /** The state has each slot's count of choices, then each square's count of letters, then each slot's choices. */
  private readonly start: Int32Array;
  private readonly choicesAt: number[];

  constructor(
    private readonly slots: readonly Slot<W>[],
    size: number,
    private readonly filler: Filler<W>,
    private readonly first = -1,
  ) {
    this.crossings = crossingsIn(slots, size);
    this.lists = slots.map(({ length }) => filler.lexicon.ofLength(length));
    this.words = slots.map(({ word }) => word);
    this.failures = slots.map(() => 0);
    let end = slots.length + size * size;
    this.choicesAt = slots.map(({ word }, slot) => {
      const at = end;
      if (!word) end += this.lists[slot].all.length;
      return at;
    });
    this.start = new Int32Array(end).fill(MANY_LETTERS);
  }

  /** The slots with a word in each, or null if none is found within so many tries. */
  run(mostTries: number): FilledSlot<W>[] | null {
    const { start, words, lists } = this;
    const empty = words.flatMap((word, slot) => (word ? [] : slot));
    for (const slot of empty) {
      start.set(lists[slot].all, this.choicesAt[slot]);
      start[slot] = lists[slot].words.length;
    }
    const isOpen =
      words.every((word, slot) => !word || this.write(start, slot, word, [])) && this.propagate(start, [...empty]);
    if (!isOpen || !this.descend(start, empty, mostTries)) return null;
    return this.slots.map((slot, index) => ({ ...slot, word: words[index] as W }));
  }

  private descend(state: Int32Array, empty: number[], mostTries: number): boolean {
    if (empty.length === 0) return true;
    const urgency = (slot: number): number =>
      slot === this.first ? Infinity : (1 + this.failures[slot]) / state[slot];
    const slot = empty.reduce((most, each) => (urgency(each) > urgency(most) ? each : most));
    const rest = empty.filter((each) => each !== slot);
    const others = this.words.filter((word) => word !== null);
    const next = new Int32Array(state.length);
    const { words, all } = this.lists[slot];
    for (let block = 0; block < all.length; block++) {
      for (let bits = state[this.choicesAt[slot] + block]; bits !== 0; bits &= bits - 1) {
        if (++this.tries > mostTries) return false;
        const word = words[block * 32 + 31 - Math.clz32(bits & -bits)];
        const narrowed: number[] = [];
        next.set(state);
        this.words[slot] = word;
        const fits = this.write(next, slot, word, narrowed) && this.propagate(next, narrowed);
        if (fits && this.filler.mayJoin(word, others) && this.descend(next, rest, mostTries)) return true;
        this.words[slot] = null;
      }
    }
    this.failures[slot]++;
    return false;
  }

  private write(state: Int32Array, slot: number, word: W, narrowed: number[]): boolean {
    const codes = this.filler.lexicon.codesOf(word);
    return this.crossings[slot].every((crossing) => this.narrow(state, crossing, [codes[crossing.offset]], narrowed));
  }

  /** Passes on the letters that each of these slots can still put in its squares, until no slot loses a choice. */
  private propagate(state: Int32Array, narrowed: number[]): boolean {
    for (let slot = narrowed.pop(); slot !== undefined; slot = narrowed.pop()) {
      if (state[slot] > FEW_CHOICES) continue;
      for (const crossing of this.crossings[slot]) {
        if (this.words[crossing.other]) continue;
        if (!this.narrow(state, crossing, this.lettersAt(state, slot, crossing.offset), narrowed)) return false;
      }
    }
    return true;
  }

  private lettersAt(state: Int32Array, slot: number, offset: number): number[] {
    const { codes, all } = this.lists[slot];
    const { length } = this.slots[slot];
    const letters: number[] = [];
    for (let block = 0; block < all.length; block++) {
      for (let bits = state[this.choicesAt[slot] + block]; bits !== 0; bits &= bits - 1) {
        const code = codes[(block * 32 + 31 - Math.clz32(bits & -bits)) * length + offset];
        if (!letters.includes(code)) letters.push(code);
      }
    }
    return letters;
  }

  /** Keeps only the choices of the crossing slot that have one of these letters. False if none is left. */
  private narrow(state: Int32Array, crossing: Crossing, letters: number[], narrowed: number[]): boolean {
    const { other, otherOffset, square } = crossing;
    const lettersAt = this.slots.length + square;
    if (this.words[other] || letters.length >= state[lettersAt]) return true;
    state[lettersAt] = letters.length;
    const list = this.lists[other];
    const sets = letters.map((code) => list.having(otherOffset, code));
    const at = this.choicesAt[other];
    let count = 0;
    for (let block = 0; block < list.all.length; block++) {
      if (state[at + block] === 0) continue;
      let allowed = 0;
      for (let i = 0; i < sets.length; i++) allowed |= sets[i][block];
      state[at + block] &= allowed;
      count += bitCount(state[at + block]);
    }
    if (count < state[other] && !narrowed.includes(other)) narrowed.push(other);
    state[other] = count;
    if (count === 0) this.failures[other]++;
    return count > 0;
  }
}
