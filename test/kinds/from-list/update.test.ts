import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { moved, otherPlaces } from '../../../src/kinds/from-list/adjust';
import { placesAmong } from '../../../src/kinds/from-list/arrange';
import { compare, describeChanges } from '../../../src/kinds/from-list/compare';
import { mainPieceOf } from '../../../src/kinds/from-list/regrid';
import { startUpdate } from '../../../src/kinds/from-list/update';
import { CheckedPuzzle, completed } from '../../../src/kinds/kinds';
import { withHiddenWord } from '../../../src/worksheet/hidden-word';
import { judge } from '../../support/judge';
import { classSetOf, example, finish, inventedList, listFrom, movedAnswers, puzzleFrom } from '../../support/lists';

const ROWS = example('solar-system');
const PUZZLE = puzzleFrom(ROWS);
const rowOf = (answer) => ROWS.findIndex((row) => row[0] === answer);
const behind = (puzzle, rows) => describeChanges(compare(puzzle, listFrom(rows)));

function updated(puzzles, rows) {
  const result = finish(startUpdate([puzzles].flat(), listFrom(rows))).map(completed);
  for (const puzzle of result) expect([v.is(CheckedPuzzle, puzzle), behind(puzzle, rows)]).toEqual([true, '']);
  return Array.isArray(puzzles) ? result : result[0];
}

test('sorting the list leaves a puzzle up to date', () => {
  expect(behind(PUZZLE, [ROWS[0], ...ROWS.slice(1).reverse()])).toBe('');
});

test('a corrected clue changes nothing else, not even the hidden word', () => {
  const rows = ROWS.with(rowOf('Mars'), ['Mars', 'The red one']);
  const puzzle = withHiddenWord(PUZZLE, 'space');
  expect(behind(puzzle, rows)).toBe('1 clue changed (Mars)');
  const entries = puzzle.entries.map((entry) => (entry.answer === 'Mars' ? { ...entry, clue: 'The red one' } : entry));
  expect(updated(puzzle, rows)).toEqual({ ...puzzle, entries });
});

test('an added answer moves nothing', () => {
  const rows = [...ROWS, ['astronaut', 'Space traveller']];
  expect(behind(PUZZLE, rows)).toBe('1 answer added (astronaut)');
  const puzzle = updated(PUZZLE, rows);
  expect([judge(puzzle).placed, movedAnswers(PUZZLE, puzzle)]).toEqual([21, 0]);
});

test('an answer that cannot connect is reported, and moves nothing', () => {
  const puzzle = updated(PUZZLE, [...ROWS, ['zzz', 'Snore']]);
  expect([puzzle.leftOut[0].reason, movedAnswers(PUZZLE, puzzle)]).toEqual(['no-shared-letter', 0]);
});

test('a letter respelled in an uncrossed square keeps its place', () => {
  const entry = PUZZLE.entries.find(({ answer }) => answer === 'atmosphere');
  const places = (puzzle) => puzzle.entries.map(({ row, col, direction }) => [row, col, direction]);
  const same = entry.cells.map((_, i) => {
    const rows = ROWS.with(rowOf('atmosphere'), [entry.cells.with(i, 'Q').join(''), entry.clue]);
    expect(behind(PUZZLE, rows)).toMatch(/^1 spelling changed/);
    return `${places(updated(PUZZLE, rows))}` === `${places(PUZZLE)}`;
  });
  expect(same.filter(Boolean)).toHaveLength(10 - entry.crossed);
});

test('removing any one answer keeps the grid whole, and moves few others', () => {
  const moves = ROWS.slice(1).map((_, i) => {
    const puzzle = updated(PUZZLE, ROWS.toSpliced(i + 1, 1));
    expect(judge(puzzle).placed).toBe(19);
    return movedAnswers(PUZZLE, puzzle);
  });
  expect(moves.filter((count) => count === 0).length).toBeGreaterThan(8);
  expect(moves.reduce((a, b) => a + b) / moves.length).toBeLessThan(1.5);
});

test('after any edits, the grid is valid and every row is accounted for', () => {
  const pool = inventedList(16).slice(1);
  const rows = fc.subarray(pool, { minLength: 2 });
  const holds = (before, after, setApart) => {
    const extra = [['zzz', 'Snore']];
    const puzzle = updated(puzzleFrom([ROWS[0], ...before, ...extra], { setApart }), [ROWS[0], ...extra, ...after]);
    expect(judge(puzzle, setApart ? 99 : 1).placed + puzzle.leftOut.length).toBe(after.length + 1);
  };
  fc.assert(fc.property(rows, rows, fc.boolean(), holds), { seed: 1, numRuns: 12 });
});

test('every version of a class set is updated, and an answer moves only where the new one has no place', () => {
  const versions = classSetOf(PUZZLE, 3);
  const rows = [...ROWS, ['star', 'It twinkles']];
  const star = listFrom(rows).entries.at(-1);
  expect(versions.map(({ entries }) => placesAmong(star, entries, entries).length > 0)).toEqual([false, false, true]);
  const result = updated(versions, rows);
  expect(result.map((puzzle, i) => [puzzle.version, puzzle.entries.length, movedAnswers(versions[i], puzzle)])).toEqual(
    [
      [1, 21, 1],
      [2, 21, 1],
      [3, 21, 0],
    ],
  );
});

test('a picked puzzle is not behind for the rows it passed over', () => {
  expect(behind(puzzleFrom(ROWS, { pick: 8 }), ROWS)).toBe('');
});

test('a corrected clue moves nothing in an adjusted, size-limited puzzle with answers set apart, or its versions', () => {
  const rows = [...ROWS, ['zzz', 'Snore']];
  const made = puzzleFrom(rows, { maxRows: 19, maxColumns: 19, setApart: true });
  const entry = made.entries.find((one) => otherPlaces(made, one).length > 0);
  const adjusted = withHiddenWord(moved(made, entry, otherPlaces(made, entry)[0]), 'star');
  const versions = classSetOf(puzzleFrom(rows, { maxRows: 14, maxColumns: 14 }), 2);
  const outline = ({ entries, hiddenWord, leftOut }) => [
    entries.map(({ answer, row, col }) => [answer, row, col]),
    hiddenWord,
    leftOut.length,
  ];
  const corrected = [
    rows[0],
    ...rows
      .slice(1)
      .reverse()
      .map(([answer, clue]) => [answer, `${clue}!`]),
  ];
  expect(outline(updated(adjusted, corrected))).toEqual(outline(adjusted));
  expect(updated(versions, corrected).map(outline)).toEqual(versions.map(outline));
});

test('added bonus answers never move the others', () => {
  const rows = ROWS.slice(0, 11).map((row, i) => [...row, i ? '' : 'Bonus']);
  const { width, height } = puzzleFrom(rows);
  const puzzle = puzzleFrom(rows, { maxRows: height, maxColumns: width });
  expect(movedAnswers(puzzle, updated(puzzle, [...rows, ...ROWS.slice(11).map((row) => [...row, 'x'])]))).toBe(0);
});

test('a puzzle made to set answers apart sets an added one apart', () => {
  expect(updated(puzzleFrom(ROWS, { setApart: true }), [...ROWS, ['zzz', 'Snore']]).leftOut).toEqual([]);
});

test.each([false, true])('after a linking word, as many are joined as by Generate, with set apart %s', (setApart) => {
  const pool = 'cat dog sun fish bird milk jump play tree book frog ship rain cup hen box web zip'.split(' ');
  const rowsOf = (words) => [['Answer', 'Clue'], ...words.map((word, i) => [word, `Meaning no. ${i}`])];
  let linked = 0;
  const holds = (words) => {
    const puzzle = puzzleFrom(rowsOf(words.slice(0, -1)), { setApart });
    const [after, fresh] = [updated(puzzle, rowsOf(words)), puzzleFrom(rowsOf(words), { setApart })];
    expect(mainPieceOf(after).length).toBeGreaterThanOrEqual(mainPieceOf(fresh).length);
    if (mainPieceOf(after).length > mainPieceOf(puzzle).length + 1) linked++;
  };
  fc.assert(fc.property(fc.shuffledSubarray(pool, { minLength: 5, maxLength: 8 }), holds), { seed: 1, numRuns: 60 });
  expect(linked).toBeGreaterThan(3);
});

test('an answer that is there twice keeps both places when both its clues change', () => {
  const twice = (a, b) => [...ROWS, ['star', a], ['star', b]];
  expect(behind(puzzleFrom(twice('It twinkles', 'Famous actor')), twice('It shines', 'Lead actor'))).toBe(
    '2 clues changed (star, star)',
  );
});

describe('in a picked puzzle', () => {
  const puzzle = puzzleFrom(ROWS, { pick: 8 });
  const rows = puzzle.entries.map(({ sourceRow }) => sourceRow - 1);

  test.each(rows)('row %i with both cells edited stays picked, even under a new title row', (row) => {
    const after = updated(
      puzzle,
      [['Space facts'], ...ROWS.with(row, ['astronaut', 'Space traveller'])].slice(
        row === Math.min(...rows) || row === Math.max(...rows) ? 1 : 0,
      ),
    );
    expect(after.entries.map(({ answer }) => answer)).toContain('astronaut');
    expect(after.entries).toHaveLength(8);
  });

  test.each(rows)('deleted row %i is not made up for by its neighbour', (row) => {
    expect(updated(puzzle, ROWS.toSpliced(row, 1)).entries).toHaveLength(7);
  });
});

test('a retyped clue stands until the list changes that clue', () => {
  const retype = (entry) => (entry.answer === 'Mars' ? { ...entry, clue: 'Mine', originalClue: entry.clue } : entry);
  const puzzle = { ...PUZZLE, entries: PUZZLE.entries.map(retype) };
  const clueAfter = (rows) => updated(puzzle, rows).entries.find(({ answer }) => answer === 'Mars').clue;
  expect(clueAfter([...ROWS, ['star', 'It twinkles']])).toBe('Mine');
  expect(clueAfter(ROWS.with(rowOf('Mars'), ['Mars', 'The red one']))).toBe('The red one');
});

test('the reason for leaving an answer out follows the update, in every version', () => {
  const rows = [...ROWS, ['zzz', 'Snore']];
  const versions = classSetOf(puzzleFrom(rows), 2);
  const reasons = (puzzles) =>
    puzzles.map(({ leftOut: [{ reason, hasPlace }] }) => reason === 'no-shared-letter' && !hasPlace);
  expect(reasons(versions)).toEqual([true, true]);
  expect(reasons(updated(versions, [...rows, ['ozone', 'A shield of gas']]))).toEqual([false, false]);
});
