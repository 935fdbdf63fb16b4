import { builtInBank } from '../../../dev/bank/text';
import { startPuzzle } from '../../../src/app/generate';
import { readWithEarlier } from '../../../src/kinds/from-list/revision';
import { tableOf } from '../../../src/wordlist/word-list';
import { finish, recipeFrom } from '../../support/lists';

/** With no rows, it has no list. */
export function recipeFor(rows, options = {}) {
  const recipe = recipeFrom(rows ?? [], { kind: 'newspaper', bank: builtInBank(), trustsRows: true, ...options });
  return rows ? recipe : { ...recipe, list: null };
}

export const newspaperFrom = (rows, options) => finish(startPuzzle(recipeFor(rows, options), Math.random));

export const themeIn = ({ entries }) => entries.flatMap(({ answer, isAdded }) => (isAdded ? [] : answer)).sort();
export const addedIn = ({ entries }) => entries.flatMap(({ answer, isAdded }) => (isAdded ? answer : []));

/** The rows are "Week 2", and the other answers "Week 1". */
export const unitRows = (rows, others) => [
  [...rows[0], 'Unit'],
  ...rows.slice(1).map((row) => [...row, 'Week 2']),
  ...others.map((answer, i) => [answer, `No. ${i}`, 'Week 1']),
];

export function unitOf(rows, others) {
  const reading = { split: 'none', columns: { 1: 'answer', 2: 'clue', 3: 'group' }, rows: {}, groups: ['Week 2'] };
  const options = { language: 'en', keepAccents: false, trustsRows: true, reading };
  return readWithEarlier(tableOf(unitRows(rows, others)), options, null);
}
