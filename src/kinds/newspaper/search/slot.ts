import type { Placement } from '../../../layout/placement';

/** A word as the search knows it. */
export interface Word {
  cells: string[];
}

/** A word that may fill a slot. One of a lower rank is wanted more. */
export interface RankedWord extends Word {
  rank: number;
}

/** A run of white squares, and the word in it if it has one yet. */
export interface Slot<W = Word> extends Placement {
  length: number;
  word: W | null;
}

export interface FilledSlot<W = Word> extends Slot<W> {
  word: W;
}

/** Each is a place in reading order, in a grid with this many squares a side. */
export function squaresIn({ row, col, direction, length }: Slot<unknown>, size: number): number[] {
  const stride = direction === 'across' ? 1 : size;
  const squares: number[] = [];
  for (let offset = 0; offset < length; offset++) squares.push(row * size + col + offset * stride);
  return squares;
}

/** The letter in each square, or "". */
export function lettersIn(slots: readonly Slot[], size: number): string[] {
  const letters = new Array<string>(size * size).fill('');
  for (const slot of slots)
    for (const [offset, square] of squaresIn(slot, size).entries())
      letters[square] = slot.word?.cells[offset] ?? letters[square];
  return letters;
}

export interface Crossing {
  offset: number;
  /** The other slot's index. */
  other: number;
  otherOffset: number;
  square: number;
}

/** Those of each slot. */
export function crossingsIn(slots: readonly Slot[], size: number): Crossing[][] {
  const crossings = slots.map((): Crossing[] => []);
  const firstAt = new Array<{ slot: number; offset: number } | undefined>(size * size);
  slots.forEach((slot, index) => {
    squaresIn(slot, size).forEach((square, offset) => {
      const first = firstAt[square];
      if (first) {
        crossings[index].push({ offset, other: first.slot, otherOffset: first.offset, square });
        crossings[first.slot].push({ offset: first.offset, other: index, otherOffset: offset, square });
      } else firstAt[square] = { slot: index, offset };
    });
  });
  return crossings;
}
