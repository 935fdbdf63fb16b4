// A week's words are often typed in one cell.

import { wordsIn } from './wordiness';

const DIVIDER = /\s*[,;]\s*|(?:^|\s+)\d+[.)] +/;

/** At commas or numbers, or failing those at spaces. */
export function wordsOfRun(text: string): string[] {
  const divided = text.replace(/\.$/, '').replace(/(,[^,]+?),? and (?=[^,]+$)/, '$1, ');
  return divided.split(DIVIDER.test(divided) ? DIVIDER : /\s+/).filter(Boolean);
}

/** "garden, rabbit, orange". It may also be the forms of one word, as "amo, amare, amavi" is. */
export function isRunOfWords(text: string): boolean {
  const words = text.split(DIVIDER).filter(Boolean);
  return words.length > 1 && wordsOfRun(text).length > 2 && words.every((word) => wordsIn(word) < 4);
}
