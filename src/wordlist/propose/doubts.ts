// Signs that a row may be no entry: its capitals, its length, its script, its words. None of them decides anything.
// They only make Interlock ask, so a wrong one costs the teacher a press and never a word.

import { shareOf } from '../../base/share-of';
import { declaresColumns } from '../header';
import { filledCells, filledColumns, isWide, type Line, valuesIn } from '../lines';
import { exactMeaning, isSectionHeading, mayBeHeading } from '../list-words';
import { withoutMarker } from '../numbering';
import { isEntry, type Reading, type RowRole } from '../reading';
import { isPairInOneCell, type RoledLine } from '../roled-lines';
import { isSetOff, PRIVATE } from '../row-roles';
import { CAPITAL, SMALL, wordsIn } from '../wordiness';

/** How many of the lines below it the first is compared with. */
const NEIGHBOURS = 30;
/** A list's stored choices have room for no more. */
const MOST_CHOSEN_ROWS = 100;

const textOf = (line: Line): string => filledCells(line)[0];
const isLoneName = (line: Line): boolean => !isWide(line) && CAPITAL.test(textOf(line));

/** A row is in doubt if it shows one of these signs and most rows do not. Each says what the row may be instead. */
const SIGNS: [RowRole, (line: Line, mainColumn: number) => boolean][] = [
  ['heading', (line, mainColumn) => isSectionHeading(line.cells[mainColumn] ?? '')],
  ['heading', (line) => line.text.endsWith(':')],
  ['note', (line) => withoutMarker(textOf(line)) === textOf(line)],
  ['note', isLikeRemark],
  ['note', declaresColumns],
];

/** "Retest Sam on Friday" among words, or "Support: Sam gets the word bank" in a table. */
function isLikeRemark(line: Line): boolean {
  if (isWide(line)) return line.isAfterGap && PRIVATE.test(line.text);
  if (isPairInOneCell(line)) return !SMALL.test(textOf(line));
  return wordsIn(withoutMarker(textOf(line))) >= (line.isAfterGap ? 2 : 4);
}

/** The role that each doubtful row may have instead, by its key. A row that the teacher has given a role is settled. */
export function doubtfulRows(lines: RoledLine[], known: Reading['rows'], wordsAlone: boolean): Reading['rows'] {
  const entries = lines.filter(({ role }) => isEntry(role));
  // In a table, any other lone cell is left out for having no clue, and is named as that.
  const needsClue = !wordsAlone && entries.some(isWide);
  const used = entries.filter((line) => !needsClue || isWide(line) || isPairInOneCell(line));
  const [mainColumn] = filledColumns(used).filter((column) => valuesIn(used, column).length * 2 > used.length);
  const roles = new Map<Line, RowRole>(setOffAbove(lines).filter(([line]) => entries.includes(line)));
  for (const [role, shows] of SIGNS) {
    const some = used.filter((line) => shows(line, mainColumn));
    if (some.length * 2 > used.length) continue;
    for (const line of some) roles.set(line, role);
  }
  const openers = entries.filter(opensBlock);
  const headings = lines.filter(({ role }) => role === 'heading');
  if (openers.length + headings.length > 1) for (const line of openers) roles.set(line, 'heading');
  const headers = lines.some(({ role }) => role === 'header') ? [] : likelyHeaderIn(used);
  for (const header of headers) {
    const above = used.slice(0, used.indexOf(header)).filter(({ text }) => !PRIVATE.test(text));
    for (const line of above.slice(0, 1)) roles.set(line, 'title');
    roles.set(header, 'header');
  }
  const room = Math.max(0, MOST_CHOSEN_ROWS - Object.keys(known).length);
  const doubts = [...roles].filter(([{ key }]) => !(key in known)).slice(0, room);
  return Object.fromEntries(doubts.map(([{ key }, role]) => [key, role]));
}

/** A title that has a mark in it, as "Castles: Glossary" does, or one with a line of instructions under it. */
function setOffAbove(entries: RoledLine[]): [RoledLine, RowRole][] {
  if (isSetOff(entries, 0)) return [[entries[0], 'title']];
  return isSetOff(entries, 1) && !isWide(entries[1])
    ? [
        [entries[0], 'title'],
        [entries[1], 'instructions'],
      ]
    : [];
}

/** "Animals" at the top of a block of pairs, or of words in small letters. */
export function opensBlock(line: Line, at: number, entries: Line[]): boolean {
  return (at === 0 || line.isAfterGap) && isLoneName(line) && !isLoneName(entries[at + 1] ?? line);
}

/** One line, or none. It is never the last, as it would head nothing. */
function likelyHeaderIn(entries: RoledLine[]): RoledLine[] {
  const top = entries.slice(0, -1).slice(0, 3);
  const declared = top.filter(declaresColumns).slice(-1);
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
  if (!isWide(line)) return exactMeaning(line.text) !== null;
  // In "question | la pregunta" both cells mean the same, as an answer and its clue do.
  const meaningsIn = (each: Line): number => new Set(filledCells(each).map(exactMeaning)).size;
  const hasHeaderWord = shareOf(below, (other) => meaningsIn(line) > meaningsIn(other)) > 0.5;
  return hasHeaderWord || filledColumns([line]).some(isUnlikeItsColumn);
}

const isLatin = (text: string): boolean => /\p{sc=Latn}/u.test(text);
