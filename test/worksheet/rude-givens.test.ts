import fc from 'fast-check';
import { expect, test } from 'vitest';
import { restyled } from '../../src/app/changes';
import { DEFAULT_DELIVERY } from '../../src/app/delivery';
import { toJson } from '../../src/app/json';
import { printJobOf } from '../../src/app/print-job';
import { printRunOf } from '../../src/app/print-run';
import { fromJson } from '../../src/app/saved-json';
import { worksheetAt, worksheetOf } from '../../src/kinds/kinds';
import { spell } from '../../src/wordlist/letters';
import { LEVELS } from '../../src/worksheet/levels';
import { isRudeInGrid } from '../../src/worksheet/rude';
import { givenIn, lettersAskedFor, withGivenLetters } from '../../src/worksheet/starters';
import { cluesOf } from '../../src/worksheet/worksheet';
import { puzzleWith } from '../support/grids';
import { puzzleFrom } from '../support/lists';

const patternsIn = (worksheet) =>
  cluesOf(worksheet).map(({ squares }) => squares.map(({ given, solution }) => (given ? solution : '_')).join(''));
const readsRudely = (answer, pattern) =>
  isRudeInGrid(
    [...pattern].map((letter) => (letter === '_' ? null : letter)),
    spell(answer, { language: 'en', keepAccents: false }),
  );
const rudeIn = (worksheet) =>
  patternsIn(worksheet).filter((each, i) => readsRudely(cluesOf(worksheet)[i].answer, each));
const remarksOn = (puzzle) => printJobOf({ puzzles: [puzzle], delivery: DEFAULT_DELIVERY }, { paper: 'a4' }).remarks;

const COAT = [
  ['coat', 0, 0, 'across'],
  ['tree', 0, 3, 'down'],
];
const FIRST = { style: { starters: 'first' } };

test.each([
  ['coat', 'C__T', true],
  ['pets', 'P__S', true],
  ['fork', 'F__K', true],
  ['luck', '_UCK', true],
  ['batch', 'B___H', true],
  ['red fork', 'R__F__K', true],
  ['analogue', 'ANAL____', true],
  ['peacock', 'P__C_CK', true],
  ['coat', 'C___', false],
  ['coat', 'CO_T', false],
  ['lake', '_A_E', false],
  ['anus', 'ANUS', false],
])('in the squares of %s, whether %s reads as a rude word is %s', (answer, pattern, isRude) => {
  expect(readsRudely(answer, pattern)).toBe(isRude);
});

test('first letters that would read as a rude word get one more', () => {
  const puzzle = puzzleWith(COAT, FIRST);
  expect(patternsIn(worksheetOf(puzzle))).toEqual(['CO_T', 'T___']);
  expect(remarksOn(puzzle)).toEqual([]);
});

test('letters that a proof needs stay, and get one more', () => {
  const needed = [0, 3].map((col) => ({ row: 0, col }));
  const puzzle = withGivenLetters(puzzleWith(COAT), needed);
  expect([patternsIn(worksheetOf(puzzle))[0], givenIn(puzzle, 'needed')]).toEqual(['CO_T', needed]);
});

const WORDS =
  'coat cart pass pets fork folk duck dock shut shot ship cook twin tent test sit tip fog batch slot peacock cocktail';

test('no sheet of any kind, level or task reads as a rude word, and every answer keeps a square to fill', () => {
  const orders = fc.record({
    words: fc.shuffledSubarray(WORDS.split(' '), { minLength: 10 }),
    kind: fc.constantFrom('crossword', 'fill-in', 'scramble', 'missing-letters'),
    starters: fc.constantFrom('none', 'first', 'vowels', 'even'),
  });
  let mended = 0;
  const holds = ({ words, kind, starters }) => {
    const rows = [['Answer', 'Clue'], ...words.map((word, i) => [word, `The clue of row ${i}`])];
    const [puzzle] = restyled([puzzleFrom(rows, { kind, steps: 1500 })], { starters, levels: true });
    for (const level of LEVELS) {
      const worksheet = worksheetAt(puzzle, level);
      expect(rudeIn(worksheet)).toEqual([]);
      expect(patternsIn(worksheet).filter((pattern) => !pattern.includes('_'))).toEqual([]);
      expect(puzzle.givenLetters[level]).toEqual(expect.arrayContaining(puzzle.givenLetters.needed));
    }
    for (const sheet of printRunOf([puzzle], {}, 'pairs').sheets)
      expect(rudeIn({ ...sheet, lists: listsOn(sheet, worksheetOf(puzzle)) })).toEqual([]);
    const asked = { ...puzzle, givenLetters: lettersAskedFor(puzzle, givenIn(puzzle, 'needed')) };
    mended += rudeIn(worksheetAt(asked, 'support')).length;
  };
  fc.assert(fc.property(orders, holds), { seed: 1, numRuns: 25 });
  expect(mended).toBeGreaterThan(25);
});

test('in pair work, no pupil gets both of the answers that would show B _ _ _ H', () => {
  const puzzle = puzzleWith([
    ['batch', 0, 0, 'across'],
    ['border', 0, 0, 'down'],
    ['hunter', 0, 4, 'down'],
  ]);
  const { sheets, keys } = printRunOf([puzzle], {}, 'pairs');
  const batches = sheets.map((sheet) => patternsIn({ lists: listsOn(sheet, keys[0]) })[0]);
  expect(batches.sort()).toEqual(['BATCH', expect.stringMatching(/^(B____|____H)$/)]);
});

/** A sheet for pair work lists no clues, so its answers are found by the key's. */
function listsOn({ rows }, key) {
  const clues = cluesOf(key).map((clue) => ({ ...clue, squares: clue.squares.map(({ row, col }) => rows[row][col]) }));
  return [{ clues }];
}

test.each([2, 3])('a puzzle stored in format %i keeps its letters, and printing names the answer', (format) => {
  const made = puzzleWith(COAT, FIRST);
  const json = toJson({ ...made, givenLetters: lettersAskedFor(made, []) });
  const [stored] = fromJson([{ ...json, format, ...(format === 2 && { givenLetters: undefined }) }]);
  const [retitled] = restyled([stored], { title: 'Winter' });
  expect(patternsIn(worksheetOf(retitled))).toEqual(['C__T', 'T___']);
  expect(remarksOn(retitled)).toEqual(['The letters given in “coat” may look like a rude word. Try another layout.']);
});

test('gaps that format 2 drew round a word within a word stay, but a new puzzle has others', () => {
  const made = puzzleFrom([['Word'], ['peacock']], { kind: 'missing-letters' });
  const [stored] = fromJson([{ ...toJson(made), format: 2, givenLetters: undefined }]);
  expect(cluesOf(worksheetOf(stored))[0].text).toBe('P _ _ C _ C K');
  expect(cluesOf(worksheetOf(made))[0].text).not.toMatch(/C _ C K/);
});
