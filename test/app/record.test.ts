import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DEFAULT_DELIVERY } from '../../src/app/delivery';
import { forStorage, readRecord, writeRecord } from '../../src/app/record';
import { ANIMALS, inventedList, puzzleFrom } from '../support/lists';

const puzzle = puzzleFrom(ANIMALS);
const withClues = (clue) => ({
  puzzles: [{ ...puzzle, entries: puzzle.entries.map((entry) => ({ ...entry, clue })) }],
  earlier: [{ made: 'then', puzzles: [puzzle, puzzle] }],
  delivery: { ...DEFAULT_DELIVERY, largePrint: true },
  revision: 'a',
  laidOut: 'now',
});

test('a field that is undefined is stored as one that is absent', () => {
  expect(readRecord(writeRecord({ puzzles: [{ ...puzzle, columnLanguages: undefined }] })).puzzles).toEqual([puzzle]);
});

test('any text survives, in pieces that fit a cell and may be found in any order', () => {
  const survives = (text) => {
    const long = withClues(text.repeat(Math.floor(9000 / text.length)));
    const pieces = writeRecord(long);
    expect(Math.max(...pieces.map(({ length }) => length))).toBeLessThan(50000);
    expect(readRecord(['Answer key', ...pieces.reverse(), ''])).toEqual(long);
  };
  fc.assert(fc.property(fc.string({ unit: 'binary', minLength: 1 }), survives), { seed: 1, numRuns: 30 });
});

test.each([
  ['nothing', () => []],
  ['a missing piece', (pieces) => pieces.toSpliced(1, 1)],
  ['a changed grid', (pieces) => pieces.map((piece) => piece.replace(/"across",\d+/, '"across",99'))],
])('a record with %s is called damaged', (_, spoil) => {
  expect(() => readRecord(spoil(writeRecord(withClues('x'.repeat(9000)))))).toThrow(/damaged/);
});

test('a newer format is named as such', () => {
  expect(() => readRecord([writeRecord(withClues('a'))[0].replace('"format":4', '"format":5')])).toThrow(
    /newer Interlock/,
  );
});

test("problem rows are stored once, and the search's own with each version", () => {
  const messy = puzzleFrom([...ANIMALS, ['zzz', 'Snore'], ['lynx', '']]);
  expect(forStorage([messy, messy]).map(({ leftOut }) => leftOut.map(({ answer }) => answer))).toEqual([
    ['zzz', 'lynx'],
    ['zzz'],
  ]);
});

test('ten earlier layouts add less than the puzzle itself takes', () => {
  const long = puzzleFrom(inventedList(40, 200));
  const size = (earlier) => writeRecord({ puzzles: [long], earlier }).join('').length;
  expect(size(Array(10).fill({ made: 'then', puzzles: [long] }))).toBeLessThan(2 * size([]));
});

test('a stored puzzle holds none of our English', () => {
  const messy = puzzleFrom([...ANIMALS, ['zzz', 'Snore'], ['lynx', ''], ['café', 'A cafe']]);
  expect(writeRecord({ puzzles: [messy], earlier: [] }).join('')).not.toMatch(/the answer|the grid|Type one/);
});
