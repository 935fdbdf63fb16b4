// How to cut text that is all in one column.

import { shareOf } from '../../base/share-of';
import { withoutArticle } from '../articles';
import { areShortGroups, isInSquares } from '../letter-groups';
import { type Line, valuesIn } from '../lines';
import { isSectionHeading } from '../list-words';
import { TABLE_RULE } from '../markdown';
import { withoutMarker } from '../numbering';
import { markOf, splitPair } from '../pairs';
import type { Reading, Split } from '../reading';
import { isSetAside, SAMPLE_LINES, textColumnOf } from '../splits';
import { tallEntriesIn } from '../tall-entries';
import { isRunOfWords } from '../word-runs';
import { wordsIn } from '../wordiness';
import { sure, unsure, type Ways } from './ways';

export function splitWays(all: Line[], known: Reading['rows']): Ways<Split> {
  const column = textColumnOf(all);
  if (valuesIn(all, column).some((text) => TABLE_RULE.test(text))) return sure('bars');
  const lines = all.filter((line) => !isSetAside(line, known));
  const texts = valuesIn(
    lines.filter(({ headingMark }) => !headingMark),
    column,
  )
    .map(withoutMarker)
    .filter((text) => markOf(text) || !isSectionHeading(text));
  const most = (test: (text: string) => unknown): boolean => shareOf(texts.slice(0, SAMPLE_LINES), test) > 0.5;

  const barred = texts.filter((text) => (markOf(text) ? /^\|| \| .* \| /.test(text) : text.includes('|')));
  if (barred.length * 2 > texts.length) {
    if (!barred.flatMap((text) => text.split(', ')).every(isInSquares)) return sure('bars');
    return areSquares(barred) ? sure('none') : unsure('bars', 'none');
  }

  const marks = texts.map(markOf).filter(Boolean);
  const areMostMarked = marks.length * 2 > texts.length;
  const tall = tallEntriesIn(valuesIn(lines.slice(0, SAMPLE_LINES), column));
  if (tall.length > 0) return unsure('rows', 'mark', 'none');
  // A colon is the mark that the manual teaches, so with it the other lines are answers that have no clues yet.
  if (new Set(marks).size === 1 && (areMostMarked || (marks[0] === ':' && marks.length > 1))) return sure('mark');
  // Cut at its first comma, "rain, train, paint" would lose a word.
  if (marks.length === 0 && most(isRunOfWords)) return unsure('none', 'mark');
  if (most(splitPair)) return unsure('mark', 'none');
  if (alternate(texts)) return unsure('rows', 'none');
  if (mayHoldClues(texts)) return unsure('space', 'none');
  return marks.length > 0 ? unsure('none', 'mark') : sure('none');
}

/** As against "cat|gato". A table has as many cells in every row, and words in them. */
function areSquares(texts: string[]): boolean {
  const groups = texts.map((text) => text.split('|'));
  return areShortGroups(groups.flat()) || groups.some(({ length }) => length !== groups[0].length);
}

/** Whether every other line is plainly different, as a word and its translation are. */
function alternate(texts: string[]): boolean {
  const isForeign = (text: string): boolean => /[^ -~]/.test(text) || withoutArticle(text) !== text;
  const [odd, even] = [0, 1].map((half) => texts.filter((_, at) => at % 2 === half));
  return texts.length >= 6 && Math.abs(shareOf(odd, isForeign) - shareOf(even, isForeign)) > 0.6;
}

/** "perro dog" may be a word and its clue. "el perro" and "John Adams" are one answer each. */
function mayHoldClues(texts: string[]): boolean {
  const firstForms = texts.map((text) => withoutArticle(text).replace(/ ?\([^()]*\)|[,;/].*/g, ''));
  const areOver = (share: number, test: (form: string) => boolean): boolean =>
    firstForms.filter(test).length > Math.max(1, share * texts.length);
  return areOver(0.5, (form) => wordsIn(form) > 2) || areOver(0.8, (form) => /\s\P{Lu}/u.test(form));
}
