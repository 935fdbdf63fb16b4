// A lattice of black and white squares with theme words in it. Answers lie in every other row and column, which are its
// lines. A white square where two lines meet is in an answer of both, so about half of each answer is crossed.

import type { Placement } from '../../../layout/placement';
import type { Slot } from './slot';

export const BLACK = -1;
export const WHITE = 0;
/** In place of a theme word, or of where one lies. */
export const NONE = -1;

export class Pattern {
  /** Rows first, and then columns. */
  readonly lineCount: number;
  /** All that a move changes, so that it can be kept or taken back in one copy. The arrays below are parts of it. */
  readonly state: Int16Array;
  /** BLACK, WHITE or the code of a theme word's letter. */
  readonly squares: Int16Array;
  /** For each theme word: its line times the size, plus its start in that line. Or NONE. */
  readonly places: Int16Array;
  /** The theme word in each square of each line, or NONE. */
  readonly owners: Int16Array;
  /** What the judge last found in each line. */
  readonly lineCosts: Int16Array;
  readonly lineFaults: Int16Array;
  /** A bit for each line that has changed since then. */
  changedLines = -1;
  /** For each square, a bit for every line whose cost depends on it. */
  private readonly linesAt: Int32Array;

  /** It starts with every line white. `theme` has the codes of each word's letters. */
  constructor(
    readonly size: number,
    readonly theme: readonly number[][],
  ) {
    this.lineCount = size + 1;
    const lengths = [size * size, theme.length, this.lineCount * size, this.lineCount, this.lineCount];
    this.state = new Int16Array(lengths.reduce((sum, length) => sum + length));
    let end = 0;
    [this.squares, this.places, this.owners, this.lineCosts, this.lineFaults] = lengths.map((length) => {
      end += length;
      return this.state.subarray(end - length, end);
    });
    this.squares.fill(BLACK);
    this.places.fill(NONE);
    this.owners.fill(NONE);
    this.linesAt = new Int32Array(size * size);
    for (let line = 0; line < this.lineCount; line++) {
      for (let at = 0; at < size; at++) {
        const square = this.squareAt(line, at);
        this.squares[square] = WHITE;
        this.linesAt[square] |= 1 << line;
        // A row's cost counts the clumps of black that reach into the rows beside it.
        if (!this.isRow(line)) this.linesAt[square] |= (1 << (at >> 1)) | (1 << ((at + 1) >> 1));
      }
    }
  }

  isRow(line: number): boolean {
    return 2 * line < this.lineCount;
  }

  squareAt(line: number, at: number): number {
    return this.isRow(line) ? 2 * line * this.size + at : at * this.size + 2 * line - this.lineCount;
  }

  /** The line that meets this one at an even place. */
  private lineAcross(line: number, at: number): number {
    return (this.isRow(line) ? this.lineCount + at : at) >> 1;
  }

  /** Where that line is met. */
  private placeAcross(line: number): number {
    return this.isRow(line) ? 2 * line : 2 * line - this.lineCount;
  }

  isBlack(line: number, at: number): boolean {
    return at < 0 || at >= this.size || this.squares[this.squareAt(line, at)] === BLACK;
  }

  /** Colours a square and the one opposite. A theme word goes if its slot changes. */
  paint(line: number, at: number, isBlack: boolean): void {
    if (at < 0 || at >= this.size) return;
    const half = this.lineCount >> 1;
    this.paintOne(line, at, isBlack);
    this.paintOne((this.isRow(line) ? half : 3 * half) - 1 - line, this.size - 1 - at, isBlack);
  }

  private paintOne(line: number, at: number, isBlack: boolean): void {
    if (this.isBlack(line, at) === isBlack) return;
    this.liftAround(line, at);
    if (at % 2 === 0) this.liftAround(this.lineAcross(line, at), this.placeAcross(line));
    this.set(this.squareAt(line, at), isBlack ? BLACK : WHITE);
  }

  private liftAround(line: number, at: number): void {
    if (at > 0) this.lift(this.owners[line * this.size + at - 1]);
    if (at < this.size - 1) this.lift(this.owners[line * this.size + at + 1]);
  }

  private set(square: number, value: number): void {
    this.squares[square] = value;
    this.changedLines |= this.linesAt[square];
  }

  private ownerAcross(line: number, at: number): number {
    return at % 2 === 0 ? this.owners[this.lineAcross(line, at) * this.size + this.placeAcross(line)] : NONE;
  }

  private lift(word: number): void {
    if (word === NONE || this.places[word] === NONE) return;
    const line = Math.floor(this.places[word] / this.size);
    const start = this.places[word] % this.size;
    this.places[word] = NONE;
    for (let at = start; at < start + this.theme[word].length; at++) {
      this.owners[line * this.size + at] = NONE;
      if (this.ownerAcross(line, at) === NONE) this.set(this.squareAt(line, at), WHITE);
    }
    this.changedLines |= 1 << line;
  }

  /** How many of the theme words that cross this place have another letter there. */
  conflictsOf(word: number, line: number, start: number): number {
    const codes = this.theme[word];
    let conflicts = 0;
    for (let at = start + (start & 1); at < start + codes.length; at += 2) {
      const owner = this.ownerAcross(line, at);
      if (owner !== NONE && owner !== word && this.squares[this.squareAt(line, at)] !== codes[at - start]) conflicts++;
    }
    return conflicts;
  }

  /** Moves the black squares to suit the word, and lifts the words in its way. */
  place(word: number, line: number, start: number): void {
    const codes = this.theme[word];
    const end = start + codes.length;
    this.lift(word);
    for (let at = start; at < end; at++) this.paint(line, at, false);
    this.paint(line, start - 1, true);
    this.paint(line, end, true);
    // In a middle line, the square opposite one of its ends may lie within it.
    for (let at = start; at < end; at++) if (this.isBlack(line, at)) return;
    this.lift(this.owners[line * this.size + start]);
    for (let at = start; at < end; at++) {
      const square = this.squareAt(line, at);
      if (this.squares[square] !== codes[at - start]) this.lift(this.ownerAcross(line, at));
      this.owners[line * this.size + at] = word;
      this.set(square, codes[at - start]);
    }
    this.places[word] = line * this.size + start;
  }

  /** Takes the shape of a grid. Each of its slots has the index of its theme word, if it has one. */
  load(slots: readonly Slot<number>[]): void {
    const lineOf = ({ row, col, direction }: Placement): number =>
      (direction === 'across' ? row : this.lineCount + col) >> 1;
    const startOf = ({ row, col, direction }: Placement): number => (direction === 'across' ? col : row);
    this.squares.fill(BLACK);
    for (const slot of slots)
      for (let offset = 0; offset < slot.length; offset++) this.paint(lineOf(slot), startOf(slot) + offset, false);
    for (const slot of slots) if (slot.word !== null) this.place(slot.word, lineOf(slot), startOf(slot));
  }

  /** Goes back to a copy of `state` that was taken just after it was judged. */
  restore(state: Int16Array): void {
    this.state.set(state);
    this.changedLines = 0;
  }

  /** Each with the index of its theme word, if it has one. */
  slots(): Slot<number>[] {
    const { size } = this;
    const slots: Slot<number>[] = [];
    for (let line = 0; line < this.lineCount; line++) {
      let start = 0;
      for (let at = 0; at <= size; at++) {
        if (!this.isBlack(line, at)) continue;
        const square = this.squareAt(line, start);
        const owner = this.owners[line * size + start];
        if (at > start)
          slots.push({
            row: Math.floor(square / size),
            col: square % size,
            direction: this.isRow(line) ? 'across' : 'down',
            length: at - start,
            word: owner === NONE ? null : owner,
          });
        start = at + 1;
      }
    }
    return slots;
  }
}
