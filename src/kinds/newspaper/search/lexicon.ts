import type { Word } from './slot';

export function bitCount(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The words of one length. A set of them has a bit for each, so its lowest bit is the word that is most wanted. */
export class WordsOfLength<W> {
  readonly all: Int32Array;
  /** The code of each letter of each word in turn. */
  readonly codes: Int32Array;
  private readonly none: Int32Array;
  /** By offset, and then by code. */
  private readonly sets: Int32Array[][];

  constructor(
    readonly words: readonly W[],
    length: number,
    codesOf: (word: W) => number[],
  ) {
    this.none = new Int32Array(Math.ceil(words.length / 32));
    this.all = this.none.slice();
    this.codes = new Int32Array(words.length * length);
    this.sets = Array.from({ length }, () => []);
    words.forEach((word, index) => {
      this.all[index >> 5] |= 1 << index;
      codesOf(word).forEach((code, offset) => {
        this.codes[index * length + offset] = code;
        this.sets[offset][code] ??= this.none.slice();
        this.sets[offset][code][index >> 5] |= 1 << index;
      });
    });
  }

  having(offset: number, code: number): Int32Array {
    return this.sets[offset][code] ?? this.none;
  }
}

/** The words that may fill a grid. They are given in the order in which they are wanted. */
export class Lexicon<W extends Word> {
  private readonly alphabet = new Map<string, number>();
  private readonly byLength: WordsOfLength<W>[];

  constructor(words: readonly W[], longest: number) {
    const lists = Array.from({ length: longest + 1 }, (): W[] => []);
    for (const word of words) lists[word.cells.length]?.push(word);
    this.byLength = lists.map((list, length) => new WordsOfLength(list, length, (word) => this.codesOf(word)));
  }

  /** Each letter has a number, from 1. */
  codesOf({ cells }: Word): number[] {
    return cells.map((letter) => this.alphabet.get(letter) ?? this.add(letter));
  }

  private add(letter: string): number {
    return this.alphabet.set(letter, this.alphabet.size + 1).size;
  }

  ofLength(length: number): WordsOfLength<W> {
    return this.byLength[length];
  }
}
