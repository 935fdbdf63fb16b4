// A row is an entry unless something declares it to be no entry: the teacher, bold type, a frozen row, a mark of
// Markdown, header words, a header below it, or an empty row that sets it off above the list. How it is capitalised
// and how long it is never count here. `propose/doubts.ts` turns those into a question.

import { namesTheList, sureHeaderIn } from './header';
import { filledCells, isWide, type Line } from './lines';
import { isSectionHeading, plain } from './list-words';
import type { Reading, RowRole } from './reading';
import { isSentence } from './wordiness';

/** What a template holds in rows that are not yet filled in. */
const UNFILLED = /^(?:\d+[.)]?|FALSE)$/;
/** The teacher's reminder to themselves, or the opening line of a chat's reply. Neither is for pupils. */
export const PRIVATE =
  /^\W*(?:n\.?b\b|notes?\b|to ?do\b|remind|teacher|class\b|private|source\b|https?:|sure\b|certainly|here(?:['’]s| is| are))/i;
export const ROLES_ABOVE: RowRole[] = ['title', 'instructions', 'note'];

/** A role for each line, in order. `isOutside` is for a line that has nothing in the columns of answers and clues. */
export function rowRoles(lines: Line[], known: Reading['rows'], isOutside: (line: Line) => boolean): RowRole[] {
  const declared = sureHeaderIn(lines.filter(({ key, isFurniture }) => !isFurniture && !(key in known)));
  const header = lines.find((line) => line === declared || known[line.key] === 'header');
  const headerText = plain(header?.text ?? '');
  const marks = lines.map(headingMarkOf);
  const roles: RowRole[] = [];
  let isAboveList = true;

  const roleAbove = (line: Line, at: number): RowRole => {
    const [text] = filledCells(line);
    // One of several headings of a kind is not the title of them all.
    if (marks[at] && marks.lastIndexOf(marks[at]) > at) return 'heading';
    if (PRIVATE.test(text)) return 'note';
    if (!roles.includes('title') && !isSentence(text)) return 'title';
    if (marks[at]) return 'heading';
    return isWide(line) ? 'note' : 'instructions';
  };

  const roleOf = (line: Line, at: number): RowRole => {
    if (line.isFurniture) return 'note';
    if (line.row < (header?.row ?? 0)) return roleAbove(line, at);
    if (plain(line.text) === headerText) return 'header';
    if (isOutside(line) && filledCells(line).every((text) => UNFILLED.test(text))) return 'unfilled';
    if (isAboveList && namesTheList(line, lines[at + 1]))
      return line.text.includes(' ') ? roleAbove(line, at) : 'header';
    if (isAboveList && (marks[at] || isOutside(line) || (!isWide(line) && isSetOff(lines, at))))
      return roleAbove(line, at);
    if (marks[at]) return 'heading';
    return isOutside(line) ? 'note' : 'entry';
  };

  for (const [at, line] of lines.entries()) {
    const role = known[line.key] ?? roleOf(line, at);
    roles.push(role);
    isAboveList &&= ROLES_ABOVE.includes(role);
  }
  return roles;
}

/** What declares a lone cell to be a heading, or "". Headings of one kind have the same mark. */
function headingMarkOf(line: Line): string {
  if (isWide(line)) return '';
  const [text] = filledCells(line);
  if (line.headingMark) return line.headingMark;
  if (isSectionHeading(text)) return plain(text).slice(0, 3);
  return line.standsOut ? 'bold' : '';
}

/** Whether an empty row parts it from a list. One that has an empty row under every line sets none off. */
export function isSetOff(lines: Line[], at: number): boolean {
  const [line, next, ...more] = lines.slice(at, at + 4);
  return next?.isAfterGap && (isWide(next) !== isWide(line) || more.some(({ isAfterGap }) => !isAfterGap));
}
