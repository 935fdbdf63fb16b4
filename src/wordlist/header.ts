// A header is declared: it is bold, frozen, the head of a Markdown table, or made of header words.

import { filledCells, isWide, type Line } from './lines';
import { exactMeaning, isSectionHeading, namesTwoColumns } from './list-words';
import { OPTION_HEADING } from './quiz';
import { CAPITAL, wordsIn } from './wordiness';

/** A title, instructions and a line for the pupil's name take no more than this. */
const MOST_LINES_ABOVE = 12;

const startsWithHeaderWord = (text: string): boolean => exactMeaning(text.split(/[ _]/)[0]) !== null;

/** "Word | Meaning", "Option A | Option B" or "Week 1 | Week 2", or any cells in bold. */
export function declaresColumns(line: Line): boolean {
  if (!isWide(line)) return false;
  const texts = filledCells(line);
  const namesOptions = texts.filter((text) => OPTION_HEADING.test(text)).length > 1 && texts.some(startsWithHeaderWord);
  return line.standsOut || namesTwoColumns(texts) || namesOptions || texts.every(isSectionHeading);
}

/**
 * The header, unless it would take lines with it that may be entries: "question | answer" may be one of a list of
 * opposites. One line that is set off above it, such as a title and a date, is no list.
 */
export function sureHeaderIn(lines: Line[]): Line | undefined {
  const at = lines.slice(0, MOST_LINES_ABOVE).findIndex(declaresColumns);
  if (at < 0) return undefined;
  const header = lines[at];
  const asWide = lines.slice(0, at).filter((line) => filledCells(line).length >= filledCells(header).length);
  return asWide.length > Number(header.isAfterGap) ? undefined : header;
}

/** "Words" or "Spelling list". Typed just like the word below it, it may be the first of "word, work, world". */
export function namesTheList(line: Line, next: Line | undefined): boolean {
  const styleOf = ({ text, standsOut }: Line): string =>
    `${standsOut} ${CAPITAL.test(text)} ${text === text.toUpperCase()} ${wordsIn(text)}`;
  return !isWide(line) && exactMeaning(line.text) === 'answer' && (!next || styleOf(line) !== styleOf(next));
}
