import { readCsv } from '../../dev/read-csv';
import { deepCopy } from '../../dev/sheets/deep-copy';
import { startClassSet } from '../../src/app/changes';
import { startPuzzle } from '../../src/app/generate';
import { finishWithin } from '../../src/base/making';
import { once } from '../../src/base/once';
import { seededRandom } from '../../src/base/random';
import { KINDS } from '../../src/kinds/kinds';
import { readList } from '../../src/wordlist/read-list';
import { tableOf } from '../../src/wordlist/word-list';

export const example = (name) => readCsv(`examples/${name}.csv`).rows;

export const ANIMALS = [
  ['Answer', 'Clue'],
  ['otter', 'Playful river swimmer'],
  ['polar bear', 'White hunter of the Arctic'],
  ['rabbit', 'Burrow dweller'],
  ['tiger', 'Striped big cat'],
  ['beaver', 'Dam builder'],
  ['parrot', 'Bird that talks back'],
];

/** The reading of a two-column list whose answers and clues the teacher has swapped. */
export const SWAPPED = { split: 'none', columns: { 1: 'clue', 2: 'answer' }, rows: {}, groups: [] };

export { inventedList } from '../../dev/bench/invented-list';

/** Takes the style's and the search's options among the rest. */
export function recipeFrom(
  rows,
  { kind = 'crossword', sheetName = '', seed = 'test', steps = null, bank, ...flat } = {},
) {
  const { language = 'en', keepAccents = false } = flat;
  const list = readList(tableOf(rows), {
    language,
    keepAccents,
    wordsAlone: KINDS[kind].needs === 'words',
    pick: flat.pick,
    trustsRows: flat.trustsRows,
  });
  const [style, options] = [
    { title: 'Test puzzle', ...flat },
    { effort: 'quick', ...flat },
  ];
  return { kind, list, sheetName, style, options, seed, steps, bank };
}

export const listFrom = (rows, options) => recipeFrom(rows, options).list;

/** The clock stands still, so the result does not depend on the machine. */
export const finish = (making) => finishWithin(making, 1, () => 0);

const made = new Map();

/** Many tests want the same puzzle, so it is searched for once, and each gets a copy. */
export function puzzleFrom(rows, options) {
  const make = () => finish(startPuzzle(recipeFrom(rows, options), seededRandom('unused')));
  return deepCopy(once(made, JSON.stringify([rows, options]), make));
}

/** With a list, each version has its own pick from it. */
export const classSetOf = (first, count, list = null) => finish(startClassSet([first], count, list));

/** Of the answers in both grids, how many are not in the largest group that kept its places relative to each other. */
export function movedAnswers(before, after) {
  const shifts = before.entries.flatMap((old) => {
    const now = after.entries.find(({ answer }) => answer === old.answer);
    return now ? [now.direction === old.direction ? `${now.row - old.row},${now.col - old.col}` : old.answer] : [];
  });
  return shifts.length - Math.max(0, ...shifts.map((shift) => shifts.filter((other) => other === shift).length));
}
