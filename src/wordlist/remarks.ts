// What the reader has to say of a row, as data. It is put into words only when shown, so a stored puzzle holds none.

import * as v from 'valibot';
import { excerpt } from '../base/excerpt';
import { MAX_ANSWER_LENGTH, MAX_ANSWER_SQUARES, MAX_CLUE_LENGTH, MAX_SQUARE_LETTERS } from '../base/limits';
import { Count, Text } from '../base/schemas';
import { LONGEST_QUOTE } from './lines';
import { PASSED_ROLES } from './reading';

export const ROW = { sourceRow: Count, answer: Text };

/** The problems that have nothing to add to their reason. */
const PLAIN_PROBLEMS = {
  'no-answer': 'This row has no answer. Type one in, or clear the row.',
  'no-right-option': 'This question needs one right answer that can go in the grid.',
  'too-short': 'An answer needs at least two letters or digits.',
  picture: 'A picture in the list cannot be read. Use “Add pictures…” in the Words step, or type a clue.',
  'unfit-number': 'Squares cannot show this number as it is written. Write it in a simple way, such as 25, -15 or 3/2.',
};

/** The notices that need only the answer, in its quotation marks. */
const PLAIN_NOTICES = {
  'clue-gives-answer': (answer: string) => `The clue for ${answer} shows the answer.`,
  picture: (answer: string) =>
    `The clue for ${answer} is used without its picture. To add it, use “Add pictures…” in the Words step.`,
  date: (answer: string) =>
    `The row of ${answer} has a date, which is used as you see it. To keep what you typed, put ' before it.`,
  'maybe-header': (answer: string) => `${answer} is used as an answer. Its row may be a header or a title.`,
  'needs-options': (answer: string) => `The question for ${answer} may not be clear without its choices.`,
  'unset-formula': (answer: string) =>
    `The clue for ${answer} may print wrongly. Put { } around text that goes above or below the line: 2^{n+1}.`,
  'no-gap': (answer: string) => `The sentence for ${answer} does not have that word, so it has no gap.`,
};

const keysOf = <T extends object>(table: T): (keyof T & string)[] => Object.keys(table) as (keyof T & string)[];

/** Why a row is no entry. */
export const RowProblem = v.variant('reason', [
  v.object({ ...ROW, reason: v.picklist(keysOf(PLAIN_PROBLEMS)) }),
  v.object({ ...ROW, reason: v.literal('no-clue'), othersHavePictures: v.optional(v.literal(true)) }),
  v.object({ ...ROW, reason: v.literal('too-long'), squares: Count }),
  v.object({ ...ROW, reason: v.literal('clue-too-long'), length: Count }),
  v.object({ ...ROW, reason: v.literal('duplicate'), firstRow: Count }),
  v.object({ ...ROW, reason: v.literal('cell-error'), error: Text }),
]);
export type RowProblem = v.InferOutput<typeof RowProblem>;

/** What is worth a look in a row. */
export const RowNotice = v.variant('kind', [
  v.object({ ...ROW, kind: v.picklist(keysOf(PLAIN_NOTICES)) }),
  v.object({ ...ROW, kind: v.literal('letter-groups'), cells: v.array(Text) }),
  v.object({ ...ROW, kind: v.literal('number-mark'), letters: Text }),
  v.object({ ...ROW, kind: v.literal('sentence'), squares: Count }),
  v.object({ ...ROW, kind: v.literal('same-answer'), firstRow: Count }),
  v.object({ ...ROW, kind: v.picklist(['clue-holds-answer', 'same-clue']), other: Text, otherRow: Count }),
  v.object({ ...ROW, kind: v.literal('respelled'), letters: Text, folded: v.boolean(), dropped: v.array(Text) }),
]);
export type RowNotice = v.InferOutput<typeof RowNotice>;

/** A row that is no part of the list. `text` is enough of it to know it by. */
export const PassedOver = v.object({
  sourceRow: Count,
  role: v.picklist(PASSED_ROLES),
  text: Text,
});
export type PassedOver = v.InferOutput<typeof PassedOver>;

const TAKEN_FOR: Record<Exclude<PassedOver['role'], 'note'>, string> = {
  title: 'the title',
  instructions: 'instructions for the pupils',
  header: 'the names of the columns',
  heading: 'a heading',
  'run-on': 'the rest of the clue above',
  unfilled: 'a row that is not filled in yet',
};

/** Whoever shows it adds the row number. */
export function passedOverText({ role, text }: PassedOver): string {
  // The stored text may stop inside a word.
  const words = excerpt(text, LONGEST_QUOTE - 1);
  return role === 'note' ? `“${words}” is not used.` : `“${words}” is read as ${TAKEN_FOR[role]}.`;
}

/** The cause and what to do about it. Whoever shows it adds the row number and the answer. */
export function problemText(problem: RowProblem): string {
  switch (problem.reason) {
    case 'no-clue':
      return `This answer has no clue. Type one in${problem.othersHavePictures ? ', or give it a picture' : ''}.`;
    case 'too-long':
      return problem.squares > MAX_ANSWER_SQUARES
        ? `The answer needs ${problem.squares} squares and the limit is ${MAX_ANSWER_SQUARES}. Shorten it.`
        : `With its spaces and brackets, the answer is over the limit of ${MAX_ANSWER_LENGTH} characters. Shorten it.`;
    case 'clue-too-long':
      return `The clue has ${problem.length} characters and the limit is ${MAX_CLUE_LENGTH}. Shorten it.`;
    case 'duplicate':
      return `This repeats row ${problem.firstRow}, so it is used once.`;
    case 'cell-error':
      return `A cell shows the error ${problem.error}. Fix it or type over it.`;
    default:
      return PLAIN_PROBLEMS[problem.reason];
  }
}

/** As in "through|out", whose first group is too long for a square. */
const isAfterSquareBar = (dropped: string): boolean => /^\|\S/.test(dropped);

/** Names the answer. Whoever shows it adds the row number. */
export function noticeText(notice: RowNotice): string {
  const answer = `“${notice.answer}”`;
  switch (notice.kind) {
    case 'clue-holds-answer':
      return `The clue for ${answer} contains “${notice.other}”, ${notice.otherRow > 0 ? `the answer in row ${notice.otherRow}` : 'an added word'}.`;
    case 'number-mark':
      return `${answer} goes in the grid as ${notice.letters}. Its point or comma can mean decimals or thousands. Type thousands with no point or comma.`;
    case 'sentence':
      return `${answer} is a sentence, and takes ${notice.squares} squares.`;
    case 'letter-groups':
      return `${answer} takes a square for each of ${notice.cells.join(', ')}. If those are forms of one answer, put / between them.`;
    case 'same-clue':
      return `${answer} and “${notice.other}”, ${notice.otherRow > 0 ? `in row ${notice.otherRow}` : 'an added word'}, have the same clue and length. Pupils get a letter of each if they need it.`;
    case 'same-answer':
      return `${answer} is also in row ${notice.firstRow}, with another clue. Both are used.`;
    case 'respelled': {
      const dropped = notice.dropped.map((text) => `“${text}”`).join(', ');
      const losses = [notice.folded && 'in simple letters', dropped && `without ${dropped}`].filter(Boolean);
      const limit = notice.dropped.some(isAfterSquareBar) ? ` A square holds up to ${MAX_SQUARE_LETTERS} letters.` : '';
      return `${answer} goes in the grid as ${notice.letters}, ${losses.join(' and ')}.${limit}`;
    }
    default:
      return PLAIN_NOTICES[notice.kind](answer);
  }
}

/** Whether to show it before Generate. A dropped accent or aside is as expected, but a dropped sign may change the answer. */
export function isUrgent(notice: RowNotice): boolean {
  return notice.kind !== 'respelled' || notice.dropped.some((text) => [...text].length === 1 || isAfterSquareBar(text));
}
