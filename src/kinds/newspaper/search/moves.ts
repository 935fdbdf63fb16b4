// The random changes that the annealing tries.

import type { Random } from '../../../base/random';
import { NONE, type Pattern } from './pattern';

const CHANCES = {
  /** That a theme word moves, and not a black square. */
  word: 0.4,
  /** That the word is one that has no place yet. */
  missingWord: 0.5,
  /** That the word starts where a run starts now. It is as likely to end where one ends. */
  atEndOfRun: 0.45,
  /** That a second square close by changes colour too, which moves a black square along its line. */
  secondSquare: 0.6,
  thirdSquare: 0.2,
};

export const below = (count: number, random: Random): number => Math.floor(random() * count);

/** False if it has left the pattern as it was. */
export function makeMove(pattern: Pattern, random: Random): boolean {
  if (pattern.theme.length > 0 && random() < CHANCES.word) return moveWord(pattern, random);
  const line = below(pattern.lineCount, random);
  const at = below(pattern.size, random);
  flip(pattern, line, at);
  if (random() < CHANCES.secondSquare) {
    flip(pattern, line, at + 1 + below(2, random));
    if (random() < CHANCES.thirdSquare) flip(pattern, line, at + 2);
  }
  return true;
}

function flip(pattern: Pattern, line: number, at: number): void {
  pattern.paint(line, at, !pattern.isBlack(line, at));
}

function moveWord(pattern: Pattern, random: Random): boolean {
  const { size, theme, places } = pattern;
  let word = below(theme.length, random);
  if (random() < CHANCES.missingWord)
    for (let passed = 0; passed < theme.length && places[word] !== NONE; passed++) word = (word + 1) % theme.length;
  const { length } = theme[word];
  const line = below(pattern.lineCount, random);
  let start = below(size, random);
  const way = random();
  if (way < CHANCES.atEndOfRun) while (!pattern.isBlack(line, start - 1)) start--;
  else if (way < 2 * CHANCES.atEndOfRun) {
    while (!pattern.isBlack(line, start + 1)) start++;
    start += 1 - length;
  }
  if (start < 0 || start + length > size) return false;
  // A word that has no place may take that of one other.
  if (pattern.conflictsOf(word, line, start) > Number(places[word] === NONE)) return false;
  pattern.place(word, line, start);
  return true;
}
