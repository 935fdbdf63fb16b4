// Encodes a pupil's work as one line of letters and digits. The same code is sent through a class link, or pasted into
// a Google Form. It is a sequence of whole numbers that ends in a checksum, so any text after it is ignored.

import { MAX_HAND_IN_LENGTH, MAX_NAME_LENGTH, MAX_SQUARE_LETTERS } from '../base/limits';
import { hashText } from '../base/random';
import { isTest } from '../outputs/web/aids';
import type { Game } from './game';
import { nameKey } from './names';
import type { Progress } from './progress';

/** Who hands in, for what, and when. */
export interface Sender {
  name: string;
  /** A random number that the browser keeps for this name, to tell apart two pupils who share it. */
  browser: number;
  /** The number of a class link's assignment, or 0 in the pupils' file. */
  assignment: number;
  /** In seconds since 1970, or 0 if it is not known. */
  time: number;
}

export interface HandIn extends Sender {
  isTest: boolean;
  grid: number;
  /** The symbol on the page that shows its level, or "". */
  levelMark: string;
  hints: number;
  seconds: number;
  /** For each square in reading order: what was typed, "" if nothing, or null if a hint or the solution showed it. */
  letters: (string | null)[];
}

export function handInOf({ grid, levelMark, aids }: Game, progress: Progress, sender: Sender): HandIn {
  const { hints, seconds, revealed, seen } = progress;
  const letters = progress.letters.map((letter, square) =>
    revealed.includes(square) || seen.includes(square) ? null : letter,
  );
  return { ...sender, isTest: isTest(aids), grid, levelMark, hints, seconds, letters };
}

export const CODE_PREFIX = 'ILK2-';
/**
 * Letters and digits only, so that no chat app treats a code as formatting. A number is written lowest digit first. Its
 * last digit comes from the first half of this string, and the others from the second half.
 */
const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ01234abcdefghijklmnopqrstuvwxyz56789';
const BASE = DIGITS.length / 2;
/** Code points are XORed with this, which makes A to Z smaller than `BASE`, so that each takes one digit. */
const SHIFT = 64;
/** The most code points that one square may hold. An Indic conjunct needs up to 12. */
const LONGEST_SQUARE = 12 * MAX_SQUARE_LETTERS;

function digitsOf(number: number): string {
  return number < BASE ? DIGITS[number] : DIGITS[BASE + (number % BASE)] + digitsOf(Math.floor(number / BASE));
}

export function codeOf(handIn: HandIn): string {
  const { assignment, time, grid, browser, name, levelMark, hints, seconds, letters } = handIn;
  const list = (numbers: number[]): number[] => [numbers.length, ...numbers];
  const text = (value: string): number[] => list(Array.from(value, (each) => (each.codePointAt(0) as number) ^ SHIFT));
  const alphabet = [...new Set(letters)].filter((letter): letter is string => Boolean(letter));
  const body = [
    // Rounded up, the time could be in the future, and on the wrong side of a minute or a closing date.
    ...[assignment, Math.floor(time), Number(handIn.isTest), grid, browser, hints, Math.round(seconds)],
    ...[name, levelMark].flatMap(text),
    alphabet.length,
    ...alphabet.flatMap(text),
    ...list(letters.map((letter) => [null, '', ...alphabet].indexOf(letter))),
  ]
    .map(digitsOf)
    .join('');
  return CODE_PREFIX + body + digitsOf(hashText(body));
}

/** Null if it is damaged, or breaks a limit. `known` are its first numbers, if the code leaves them out. */
export function readCode(code: string, known: readonly number[] = []): HandIn | null {
  const body = code.slice(CODE_PREFIX.length, MAX_HAND_IN_LENGTH);
  let at = 0;
  const number = (most = 2 ** 32): number => {
    let value = 0;
    let digit = BASE;
    for (let unit = 1; digit >= BASE; unit *= BASE) {
      digit = DIGITS.indexOf(body[at++] ?? ' ');
      value += (digit % BASE) * unit;
      if (digit < 0 || !(value <= most)) throw new RangeError();
    }
    return value;
  };
  const list = <T>(most: number, item: () => T): T[] => {
    const items: T[] = [];
    for (let left = number(most); left > 0; left--) items.push(item());
    return items;
  };
  const text = (most: number): string => String.fromCodePoint(...list(most, () => number() ^ SHIFT));
  try {
    const [assignment, time, test, grid, browser, hints, seconds] = Array.from(
      { length: 7 },
      (_, i) => known[i] ?? number(),
    );
    const [name, levelMark] = [text(MAX_NAME_LENGTH), text(1)];
    const alphabet = [null, '', ...list(body.length, () => text(LONGEST_SQUARE))];
    const letters = list(body.length, () => alphabet[number(alphabet.length - 1)]);
    const isWhole = hashText(body.slice(0, at)) === number();
    if (!isWhole || !nameKey(name)) return null;
    return { name, browser, assignment, time, isTest: test === 1, grid, levelMark, hints, seconds, letters };
  } catch {
    return null;
  }
}

/** For finding repeats within an assignment. It leaves out the time, so the same work sent twice has the same id. */
export function idOf({ name, browser, grid, levelMark, letters }: HandIn): string {
  return hashText(JSON.stringify([nameKey(name), browser, grid, levelMark, letters])).toString(36);
}
