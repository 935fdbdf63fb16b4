import { withoutArticle } from './articles';
import { withTidyBars } from './letter-groups';
import { UNSPACED } from './letters';
import { withoutMarker } from './numbering';

const SAMPLE_CELLS = 200;
const SAMPLE_LENGTH = 200;

/** From this many words on average, cells read as phrases. */
export const PHRASE = 2.5;

/** About how many words the cells hold, on average. */
export function wordiness(cells: string[]): number {
  const sample = cells.slice(0, SAMPLE_CELLS).map((cell) => cell.slice(0, SAMPLE_LENGTH));
  return sample.reduce((sum, cell) => sum + wordCount(cell), 0) / Math.max(1, sample.length);
}

/** "el perro" is no more of a phrase than "dog", and nor is "amo, amare, amavi". */
function wordCount(cell: string): number {
  const lettersInAWord = 4;
  const count = (word: string): number => (UNSPACED.test(word) ? Math.max(1, word.length / lettersInAWord) : 1);
  const forms = withTidyBars(cell)
    .replace(/\([^()]*\)/g, '')
    .split(/[,;/\n]| [-–] (?=\D)/);
  const wordsOf = (form: string): string[] => withoutArticle(form.trim()).match(/[^\s+×÷*=]+/g) ?? [];
  return Math.max(1, ...forms.map((form) => wordsOf(form).reduce((sum, word) => sum + count(word), 0)));
}

export function wordsIn(text: string): number {
  return text.trim().split(/\s+/).length;
}

/** Short enough to be an answer or a heading, and no sentence. */
export function isTerm(text: string): boolean {
  return wordsIn(withoutMarker(text)) <= 4 && !/[.?!]$/.test(text);
}

export function isSentence(text: string): boolean {
  return /^(?:\S+ ){3}.*[.!]$/.test(text);
}

export const CAPITAL = /^\p{Lu}/u;
export const SMALL = /^\p{Ll}/u;
