// Signs that a row may be no entry: its capitals, its length, its script, its words. None of them decides anything.
// They only make Interlock ask, so a wrong one costs the teacher a press and never a word.

import { shareOf } from '../../base/share-of';
import { declaresColumns } from '../header';
import { filledCells, filledColumns, isWide, type Line, valuesIn } from '../lines';
import { exactMeaning, isSectionHeading, mayBeHeading } from '../list-words';
import { withoutMarker } from '../numbering';
import { NUMBER } from '../numbers';
import { isEntry, type Reading, type RowRole } from '../reading';
import { isPairInOneCell, type RoledLine } from '../roled-lines';
import { isSetOff, PRIVATE, ROLES_ABOVE } from '../row-roles';
import { CAPITAL, SMALL, wordsIn } from '../wordiness';

/** How many of the lines below it the first is compared with. */
const NEIGHBOURS = 30;
/** A list's stored choices have room for no more. */
const MOST_CHOSEN_ROWS = 100;
const MOST_NOTES_BELOW = 4;

const textOf = (line: Line): string => filledCells(line)[0];
const isLoneName = (line: Line): boolean => !isWide(line) && CAPITAL.test(textOf(line));

interface ListShape {
  /** The first that most rows fill. */
  mainColumn: number;
  /** The rows that follow an empty row, or are set off below the list. */
  apart: Set<Line>;
}

/** A row is in doubt if it shows one of these signs and most rows do not. Each says what the row may be instead. */
const SIGNS: [RowRole, (line: Line, list: ListShape) => boolean][] = [
  ['heading', (line, { mainColumn }) => isSectionHeading(line.cells[mainColumn] ?? '')],
  ['heading', (line) => line.text.endsWith(':')],
  ['note', (line) => withoutMarker(textOf(line)) === textOf(line)],
  ['note', isLikeRemark],
  ['note', isLikeSecondHeader],
];

/** "Term | Meaning", where two lists have been put together. A clue is longer than the name of a column. */
function isLikeSecondHeader(line: Line): boolean {
  return filledCells(line).every((text) => wordsIn(text) <= 3) && declaresColumns(line);
}

/** "Retest Sam on Friday" among words, or "Support: Sam gets the word bank" in a table. */
function isLikeRemark(line: Line, { apart }: ListShape): boolean {
  if (isWide(line)) return apart.has(line) && PRIVATE.test(line.text);
  if (isPairInOneCell(line)) return !SMALL.test(textOf(line));
  return wordsIn(withoutMarker(textOf(line))) >= (apart.has(line) ? 2 : 4);
}

/** The role that each doubtful row may have instead, by its key. A row that the teacher has given a role is settled. */
export function doubtfulRows(lines: RoledLine[], chosen: Reading, wordsAlone: boolean): Reading['rows'] {
  const { rows: known } = chosen;
  const entries = lines.filter(({ role }) => isEntry(role));
  const below = setOffBelow(entries);
  // In a table, any other lone cell is left out for having no clue, and is named as that.
  const needsClue = !wordsAlone && entries.some(isWide);
  const phrasesBelow = below.filter(({ text }) => wordsIn(text) > 2);
  const used = entries.filter(
    (line) => !needsClue || isWide(line) || isPairInOneCell(line) || phrasesBelow.includes(line),
  );
  const [mainColumn] = filledColumns(used).filter((column) => valuesIn(used, column).length * 2 > used.length);
  const apart = new Set([...used.filter(({ isAfterGap }) => isAfterGap), ...below]);
  const top = setOffAbove(lines, chosen.split !== 'none');
  const roles = new Map<Line, RowRole>(top.filter(([line]) => entries.includes(line)));
  for (const [role, shows] of SIGNS) {
    const some = used.filter((line) => shows(line, { mainColumn, apart }));
    if (some.length * 2 > used.length) continue;
    for (const line of some) roles.set(line, role);
  }
  // Among notes, "Homework" is one more.
  const others = below.filter((line) => !roles.has(line));
  const notes = others.length < below.length ? others.filter((line) => !SMALL.test(textOf(line))) : [];
  for (const line of notes) roles.set(line, 'note');
  const openers = entries.filter(opensBlock);
  const headings = lines.filter(({ role }) => role === 'heading');
  if (openers.length + headings.length > 1) for (const line of openers) roles.set(line, 'heading');
  // Only the last of the lines above the list can be its header.
  const titles = top.slice(0, -1).map(([line]): Line => line);
  const rest = used.filter((line) => !titles.includes(line));
  const headers = lines.some(({ role }) => role === 'header') ? [] : likelyHeaderIn(rest);
  for (const header of headers) {
    const above = used.slice(0, used.indexOf(header)).filter(({ text }) => !PRIVATE.test(text));
    for (const line of above.slice(0, 1)) roles.set(line, 'title');
    roles.set(header, 'header');
  }
  const room = Math.max(0, MOST_CHOSEN_ROWS - Object.keys(known).length);
  const doubts = [...roles].filter(([{ key }]) => !(key in known)).slice(0, room);
  return Object.fromEntries(doubts.map(([{ key }, role]) => [key, role]));
}

/** A title that has a mark in it, as "Castles: Glossary" does, or one with a line or two under it. */
function setOffAbove(lines: RoledLine[], wereCut: boolean): [RoledLine, RowRole][] {
  const top = lines.slice(0, ROLES_ABOVE.length);
  const isName = (line: Line): boolean => (wereCut ? CAPITAL.test(textOf(line)) : isLoneName(line));
  const last = top.findIndex((line, at) => isSetOff(lines, at) && (at === 0 || isName(line)));
  return top.slice(0, last + 1).map((line, at) => [line, ROLES_ABOVE[at]]);
}

/** The last few lines, if an empty row parts them from the rest. */
function setOffBelow(lines: RoledLine[]): RoledLine[] {
  const end = lines.slice(-MOST_NOTES_BELOW);
  return end.filter((_, at) => end.slice(0, at + 1).some(({ isAfterGap }) => isAfterGap));
}

/** "Animals" at the top of a block of pairs, or of words in small letters. */
export function opensBlock(line: Line, at: number, entries: Line[]): boolean {
  return (at === 0 || line.isAfterGap) && isLoneName(line) && !isLoneName(entries[at + 1] ?? line);
}

/** One line, or none. It is never the last, as it would head nothing. */
function likelyHeaderIn(entries: RoledLine[]): RoledLine[] {
  const top = entries.slice(0, -1).slice(0, 3);
  // Columns may be named 1, 2 and 3, but a row's own number looks just the same.
  const withoutNumbers = (line: Line): Line => ({ ...line, cells: line.cells.filter((text) => !NUMBER.test(text)) });
  const declared = top.filter((line) => declaresColumns(withoutNumbers(line))).slice(-1);
  const isLikely = (line: Line): boolean => looksLikeHeader(line, entries.slice(1, NEIGHBOURS));
  return declared.length > 0 ? declared : top.slice(0, 1).filter(isLikely);
}

function looksLikeHeader(line: Line, below: Line[]): boolean {
  const texts = filledCells(line);
  if (!texts.every(mayBeHeading)) return false;
  const areNames = texts.every((text) => CAPITAL.test(text));
  const isUnlikeItsColumn = (column: number): boolean => {
    const text = line.cells[column];
    const values = valuesIn(below, column);
    const isUnlike = (value: string): boolean =>
      isLatin(value) !== isLatin(text) || (areNames && SMALL.test(value)) || wordsIn(value) > 2 * wordsIn(text);
    return values.length > 1 && shareOf(values, isUnlike) > 0.9;
  };
  // "Spanish" and "word" may head words alone. "source" and "week" are just the first of them.
  if (!isWide(line)) return areNames ? exactMeaning(line.text) !== null : exactMeaning(line.text) === 'answer';
  // In "question | la pregunta" both cells mean the same, as an answer and its clue do.
  const meaningsIn = (each: Line): number => new Set(filledCells(each).map(exactMeaning)).size;
  const hasHeaderWord = shareOf(below, (other) => meaningsIn(line) > meaningsIn(other)) > 0.5;
  return hasHeaderWord || filledColumns([line]).some(isUnlikeItsColumn);
}

const isLatin = (text: string): boolean => /\p{sc=Latn}/u.test(text);
