import { excerpt } from '../base/excerpt';
import { plural } from '../base/plural';
import { type Entry, labelOf } from './grid';
import type { BasePuzzle } from './puzzle';
import { type Position, positionsOf, squaresOf } from './squares';

export type Labelled = [label: string, text: string];

/** Something about a row of the list, in words. */
export interface Remark {
  sourceRow: number;
  text: string;
}

/** A built-in word is in no row. */
export function rowLabelOf({ sourceRow }: Remark): string {
  return sourceRow > 0 ? `Row ${sourceRow}` : 'Added word';
}

/** What a kind has to say of one of its puzzles. */
export interface Account {
  /** Such as "All 20 answers placed". */
  outcome: string;
  /** A routine list of remarks is there only so that every row is accounted for. */
  remarks: { heading: string; rows: Remark[]; isRoutine: boolean }[];
  /** How it was made, and how to make it again. */
  facts: Labelled[];
  /** What its figure for interlock means, if it is no criss-cross. */
  footnote?: string;
}

export interface AnswerHelp {
  entry: Entry;
  label: string;
  /** Its given letters that no answer crosses. */
  given: number;
  /** Of its squares, crossed or given. */
  percent: number;
  /** A mark a square: filled where another answer crosses, a diamond where only given. */
  pattern: string;
  /** With under two crossed or given letters, it rests on its clue. */
  weak: boolean;
}

export interface Report extends Pick<Account, 'remarks' | 'facts'> {
  headline: string;
  /** What to do with the puzzle in class. */
  tips: Labelled[];
  answers: AnswerHelp[];
  footnote: string;
}

const FOOTNOTE =
  '“Interlock” says how many of the squares are in two answers. A newspaper gets half or more, because it can use ' +
  'any word in the dictionary. A grid of your own words has less.';

export function reportOf(
  puzzle: BasePuzzle,
  { outcome, remarks, facts, footnote = FOOTNOTE }: Account,
  given: Position[],
  isClued: boolean,
  titleNote: string,
): Report {
  const { entries, width, height, seed } = puzzle;
  const squares = squaresOf(puzzle);
  const givenOnes = new Set(given.map(({ row, col }) => squares[row][col]));
  const answers = entries.map((entry) => {
    const marks = positionsOf(entry)
      .map(({ row, col }) => squares[row][col])
      .map((square) => (square?.across && square.down ? '●' : givenOnes.has(square) ? '◆' : '○'));
    const helped = marks.filter((mark) => mark !== '○').length;
    return {
      entry,
      label: isClued ? labelOf(entry) : placeOf(entry),
      given: helped - entry.crossed,
      percent: Math.round((100 * helped) / marks.length),
      pattern: marks.join(''),
      weak: helped < 2,
    };
  });
  const crossings = entries.reduce((sum, entry) => sum + entry.crossed, 0) / 2;
  const whiteSquares = entries.reduce((sum, entry) => sum + entry.cells.length, 0) - crossings;
  const percent = Math.round((100 * crossings) / whiteSquares);

  return {
    headline: `${outcome}. ${width} × ${height} squares, ${plural(crossings, 'crossing')}${given.length ? `, ${plural(given.length, 'letter')} given` : ''}.`,
    tips: [...tipsFor(answers, isClued), ...(titleNote ? [['Title', titleNote] as Labelled] : [])],
    remarks: remarks.filter(({ rows }) => rows.length > 0),
    answers,
    facts: [
      ['Interlock', `${percent}%: ${crossings} of ${whiteSquares} squares are in both an Across and a Down answer`],
      ['Puzzle code', seed],
      ...facts,
    ],
    footnote,
  };
}

/** For a grid with no numbers. */
function placeOf({ row, col, direction }: Entry): string {
  return `Row ${row + 1}, column ${col + 1}, ${direction}`;
}

function tipsFor(answers: AnswerHelp[], isClued: boolean): Labelled[] {
  const named = (some: AnswerHelp[]): string =>
    excerpt(some.map(({ entry, label }) => `${entry.answer} (${label})`).join(', '), 600);
  const best = answers.reduce((most, answer) => (answer.entry.crossed > most.entry.crossed ? answer : most));
  const weak = answers.filter((answer) => answer.weak);
  const starter: Labelled = [
    'If they need help',
    `Give ${named([best])}: it puts a letter in ${plural(best.entry.crossed, 'other answer')}.`,
  ];
  const rest: Labelled =
    weak.length > 0
      ? ['These need a clear clue', `Other answers give one letter or none for ${named(weak)}.`]
      : ['Well crossed', 'Every answer gets at least two letters from the others.'];
  return [...(best.entry.crossed > 0 ? [starter] : []), ...(isClued ? [rest] : [])];
}
