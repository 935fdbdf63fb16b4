// The faults that show only once a grid is full.

import type { LanguageCode } from '../../languages/languages';
import { comparable, rudeWordsOf, SHORTEST_WORD } from '../../worksheet/rude-words';
import { type FilledSlot, lettersIn } from './search/slot';
import type { NewspaperWord } from './words';

/** Of the answers. Those that are the teacher's own do not count. */
const MOST_THREE_LETTERS = 1 / 5;
/** A longer rude word is never spelt by chance. */
const LONGEST_RUDE = 7;

/** The words are English or in the list's own language. */
export function printTest(
  language: LanguageCode,
): (slots: readonly FilledSlot<NewspaperWord>[], size: number) => boolean {
  const rude = new Set([...new Set(['en', language] as const)].flatMap(rudeWordsOf));
  return (slots, size) => {
    const short = slots.filter(({ length, word }) => length === 3 && word.entry.isAdded);
    return (
      short.length <= MOST_THREE_LETTERS * slots.length && !linesOf(slots, size).some((line) => spells(rude, line))
    );
  };
}

/** Every row and column, as the runs of letters between its black squares. */
function linesOf(slots: readonly FilledSlot[], size: number): string[][] {
  const letters = lettersIn(slots, size).map((letter) => letter || '#');
  const lines = new Array<string>(2 * size).fill('');
  letters.forEach((letter, square) => {
    lines[Math.floor(square / size)] += letter;
    lines[size + (square % size)] += letter;
  });
  return comparable(lines.join('|'))
    .split('|')
    .map((line) => line.split('#'));
}

/** When it is read across its black squares. Within one answer, the letters are those of an innocent word. */
function spells(rude: ReadonlySet<string>, runs: string[]): boolean {
  const text = runs.join('');
  for (let start = 0; start < text.length; start++)
    for (let end = start + SHORTEST_WORD; end <= Math.min(text.length, start + LONGEST_RUDE); end++) {
      const part = text.slice(start, end);
      if (rude.has(part) && !runs.some((run) => run.includes(part))) return true;
    }
  return false;
}
