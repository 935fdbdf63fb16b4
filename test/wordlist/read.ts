import { expect } from 'vitest';
import { readList } from '../../src/wordlist/read-list';
import { NO_READING } from '../../src/wordlist/reading';

/** Reads rows, written with "|" between cells, as a sheet that starts at A1. */
export function read(rows, { table = {}, ...options } = {}) {
  const cells = rows.map((row) => row.split('|'));
  return readList(
    { rows: cells, firstRow: 1, firstColumn: 1, hiddenRows: [], dateCells: [], ...table },
    { language: 'en', keepAccents: false, ...options },
  );
}

/** The list after each press that its question offers, the proposed one first. One press must be enough. */
export function afterEachPress(readWith) {
  const lists = readWith({}).ways.map(({ reading }) => readWith({ reading }));
  expect(lists.flatMap(({ ways }) => ways)).toEqual([]);
  return lists;
}

export const offered = (rows, options = {}) => afterEachPress((more) => read(rows, { ...options, ...more }));

/** The list once the teacher has pressed Yes, if there was a question. */
export const confirmed = (rows, options = {}) => offered(rows, options)[0] ?? read(rows, options);

/** The options for a list whose columns, by number, the teacher has given these roles. */
export const choosing = (columns, more = {}) => ({ reading: { ...NO_READING, columns, ...more } });

/** The first entry of each way to answer the list's question. */
export const waysOf = (list) => list.ways.map(({ samples: [{ answer, clue }] }) => `${answer}|${clue}`);
export const squaresOf = (list) => list.entries.map(({ cells }) => cells.join(''));
export const pairsOf = (list) => list.entries.map(({ answer, clue }) => `${answer}|${clue}`);
export const reasonsOf = (list) => Object.fromEntries(list.leftOut.map((row) => [row.sourceRow, row.reason]));
