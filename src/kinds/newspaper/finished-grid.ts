// The faults that show only once a grid is full.

import { isRudeWord } from '../../worksheet/rude';
import { comparable } from '../../worksheet/rude-words';
import { type FilledSlot, lettersIn } from './search/slot';
import type { NewspaperWord } from './words';

/** Of the answers. Those that are the teacher's own do not count. */
const MOST_THREE_LETTERS = 1 / 5;
/** A rude word that is parted by black squares is noticed if it has this many letters. */
const RUDE_LENGTHS = [4, 5, 6, 7];

export function isFitToPrint(slots: readonly FilledSlot<NewspaperWord>[], size: number): boolean {
  const short = slots.filter(({ length, word }) => length === 3 && word.entry.isAdded);
  return short.length <= MOST_THREE_LETTERS * slots.length && !linesOf(slots, size).some(spellsRudeWord);
}

/** Every row and column, with "" for a black square. */
function linesOf(slots: readonly FilledSlot[], size: number): string[][] {
  const letters = lettersIn(slots, size);
  return Array.from({ length: size }, (_, line) => line).flatMap((line) => [
    letters.slice(line * size, (line + 1) * size),
    letters.filter((_, square) => square % size === line),
  ]);
}

/** Read across its black squares. Within one answer, the letters are those of an innocent word. */
function spellsRudeWord(line: string[]): boolean {
  const runs = comparable(line.map((letter) => letter || '#').join('')).split('#');
  const text = runs.join('');
  return RUDE_LENGTHS.some((length) => {
    for (let start = 0; start + length <= text.length; start++) {
      const part = text.slice(start, start + length);
      if (isRudeWord(part) && !runs.some((run) => run.includes(part))) return true;
    }
    return false;
  });
}
