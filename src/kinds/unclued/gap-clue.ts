import { type Random, shuffled } from '../../base/random';
import { isVowel } from '../../languages/vowels';
import type { ClueLetters } from '../../worksheet/clue-letters';
import { isRude, type Spelt } from '../../worksheet/rude';
import type { ClueMaker } from './letter-clues';

const SHARE_MISSING = 1 / 3;

/** Which squares to hide first: the vowels, then the other letters, and last a consonant that starts the word. */
export function hidingOrder(cells: readonly string[], random: Random): number[] {
  const rank = (index: number): number => (isVowel(cells[index]) ? 0 : index > 0 ? 1 : 2);
  return shuffled([...cells.keys()], random).sort((a, b) => rank(a) - rank(b));
}

/** Such as "S H _ _ P". Its gaps are never rude. If it can be done they fit no other word, or else none of the list. */
export const gapClue: ClueMaker = (entry, random, listed, known) => {
  const order = hidingOrder(entry.cells, random);
  const wanted = Math.ceil(order.length * SHARE_MISSING);
  const without = (gaps: number[]): ClueLetters => entry.cells.map((cell, i) => (gaps.includes(i) ? null : cell));
  const { length } = entry.cells.join('');
  const ofList = squaresThatDiffer(
    entry,
    [...listed].filter((word) => word.length === length),
    wanted,
  );
  const gapsAgainst = (rivals: number[][]): number[] => {
    const fitsRival = (gaps: number[]): boolean => rivals.some((rival) => rival.every((at) => gaps.includes(at)));
    return mostGaps(order, wanted, (gaps) => !fitsRival(gaps) && !isRude(without(gaps), entry));
  };
  let gaps = gapsAgainst([...ofList, ...squaresThatDiffer(entry, known, wanted)]);
  // Two words of the list with one clue would confuse more than a gap too few.
  if (gaps.length < wanted) gaps = gapsAgainst(ofList);
  if (gaps.length === 0) gaps = gapsAgainst([]);
  return gaps.length > 0 ? without(gaps) : null;
};

/** For each of the other words that has this one's letters in all but a few squares. */
function squaresThatDiffer({ cells }: Spelt, words: readonly string[], most: number): number[][] {
  const squareOfLetter = cells.flatMap((cell, square) => [...cell].map(() => square));
  const letters = [...cells.join('')];
  const differences: number[][] = [];
  for (const word of words) {
    const squares: number[] = [];
    for (let at = 0; at < letters.length && squares.length <= most; at++)
      if (word[at] !== letters[at] && !squares.includes(squareOfLetter[at])) squares.push(squareOfLetter[at]);
    if (squares.length > 0 && squares.length <= most) differences.push(squares);
  }
  return differences;
}

/**
 * Letters are hidden one at a time, passing over any that will not do. If that gives too few gaps, each other letter has
 * a turn at going first. The first gap need not do by itself, since a second can hide a rude word that it sets off.
 */
function mostGaps(order: number[], wanted: number, willDo: (gaps: number[]) => boolean): number[] {
  let most: number[] = [];
  for (let first = 0; first < order.length && most.length < wanted; first++) {
    const gaps = [order[first]];
    for (const square of order.filter((other) => other !== order[first]))
      if (gaps.length < wanted && willDo([...gaps, square])) gaps.push(square);
    if (gaps.length > most.length && willDo(gaps)) most = gaps;
  }
  return most;
}
