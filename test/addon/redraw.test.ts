import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { callsToSheets } from '../../dev/bench/call-counts';
import { ACTIONS } from '../../dev/sheets/actions';
import { cellAt, typeInto } from '../../dev/sheets/workbook';
import { hiding, restyled, startAnother } from '../../src/app/changes';
import { appearanceOf, keepsTabs, spreadsheetWith, tab, textsOf, write } from '../support/addon';
import { ANIMALS, example, finish, inventedList, puzzleFrom } from '../support/lists';

const STYLES = [
  { classBlank: true },
  { wordBank: true },
  { levels: true, shownLevel: 'support' },
  { levels: true, shownLevel: 'challenge' },
  { starters: 'vowels' },
  { lengths: false },
  { wordBars: true },
  { smallLetters: true },
  { emptySquares: 'black' },
  { language: 'es' },
  { title: 'A new title that is long enough to need a second line on the tab' },
  { instructions: 'Due on Friday. '.repeat(12) },
];

function withSet(puzzle) {
  const standIn = spreadsheetWith([]);
  write(standIn, 'a', puzzle);
  return standIn;
}
const appearance = (standIn) => standIn.world.book.sheets.slice(1).map(appearanceOf);
const sheetIds = (standIn) => standIn.world.book.sheets.map(({ id }) => id);

describe.each([
  ['a crossword', puzzleFrom(example('solar-system'))],
  ['a long crossword with remarks', puzzleFrom([...inventedList(60), ['zzz', 'Snore'], ['sea lynx', '']])],
  ['a fill-in', puzzleFrom(example('spelling'), { kind: 'fill-in' })],
  ['a crossnumber', puzzleFrom([], { kind: 'crossnumber' })],
])('in %s, a change that moves no square', (_, puzzle) => {
  const hidden = puzzle.entries[0].cells.join('');

  test('keeps the tabs, takes at most 60 calls, and can be taken back', () => {
    const standIn = withSet(puzzle);
    const [ids, before] = [sheetIds(standIn), appearance(standIn)];
    const changes = [...STYLES.map((style) => restyled([puzzle], style)), hiding([puzzle], hidden)];
    for (const [i, changed] of changes.entries()) {
      for (const [id, puzzles] of [
        [`to-${i}`, changed],
        [`from-${i}`, [puzzle]],
      ]) {
        write(standIn, id, puzzles, 'a');
        expect(callsToSheets(standIn).length, id).toBeLessThanOrEqual(60);
      }
      expect([sheetIds(standIn), appearance(standIn)], `change ${i}`).toEqual([ids, before]);
    }
  });
});

test('a change that shows on one tab writes to no cell of the report', () => {
  const puzzle = puzzleFrom(ANIMALS);
  const standIn = withSet(puzzle);
  const report = structuredClone(tab(standIn, 'Test puzzle report'));
  write(standIn, 'b', restyled([puzzle], { classBlank: true }), 'a');
  expect(textsOf(tab(standIn, 'Test puzzle'))).toContain('Class:');
  expect(tab(standIn, 'Test puzzle report')).toEqual(report);
  expect(standIn.calls.filter((name) => name === 'Range.setValues')).toHaveLength(3);
});

test('after any changes, the tabs look as new ones would', () => {
  const grids = [ANIMALS.slice(0, 3), ANIMALS, example('solar-system'), inventedList(70)].map((rows) =>
    puzzleFrom(rows),
  );
  const change = fc.record({
    grid: fc.constantFrom(...grids),
    styles: fc.subarray(STYLES),
    isHidden: fc.boolean(),
  });
  const holds = (changes) => {
    const standIn = withSet(grids[1]);
    for (const [i, { grid, styles, isHidden }] of changes.entries()) {
      const puzzles = hiding(restyled([grid], Object.assign({}, ...styles)), isHidden ? grid.entries[0].answer : '');
      expect(keepsTabs(standIn, `change-${i}`, puzzles, 'a')).toBe(true);
      expect(appearance(standIn)).toEqual(appearance(withSet(puzzles)));
    }
  };
  fc.assert(fc.property(fc.array(change, { minLength: 3, maxLength: 5 }), holds), {
    seed: 1,
    numRuns: 6,
    endOnFailure: true,
  });
});

describe('what the teacher did to a tab', () => {
  const puzzle = puzzleFrom(ANIMALS);
  const cellWith = (sheet, text) => sheet.cells.flat().find((cell) => cell?.display === text);

  test('outlasts a change of style: fonts, widths, comments, colours, rows and columns', () => {
    const standIn = withSet(puzzle);
    const sheet = tab(standIn, 'Test puzzle');
    Object.assign(cellWith(sheet, 'Dam builder (6)'), { family: 'Georgia', size: 14, comment: 'Too easy?' });
    Object.assign(cellWith(sheet, 'Across'), { fill: '#ffff00' });
    sheet.widths[3] = 55;
    ACTIONS.insertRow(standIn.world, 2);
    ACTIONS.insertColumn(standIn.world, 0);
    typeInto(sheet, 2, 2, 'Due on Friday');
    typeInto(sheet, 5, 0, 'Mine');
    const style = { classBlank: true, lengths: false, wordBank: true, instructions: 'Use a pencil.' };
    expect(write(standIn, 'b', restyled([puzzle], style), 'a')).toMatchObject({ set: { id: 'a' }, remarks: [] });
    expect(cellWith(sheet, 'Dam builder')).toMatchObject({ family: 'Georgia', size: 14, comment: 'Too easy?' });
    expect([cellWith(sheet, 'Across').fill, sheet.widths[4]]).toEqual(['#ffff00', 55]);
    expect(textsOf(sheet)).toEqual(
      expect.arrayContaining(['Due on Friday', 'Mine', 'Class:', 'Use a pencil.', '☐ otter']),
    );
  });

  test('outlasts other layouts, where no script can see it', () => {
    const standIn = withSet(puzzleFrom(example('solar-system')));
    const sheet = tab(standIn, 'Test puzzle');
    const cells = sheet.cells.flatMap((line, row) => line.map((_, col) => cellAt(sheet, row, col)));
    for (const cell of cells) Object.assign(cell, { family: 'Georgia', comment: 'Mine' });
    for (const [id, puzzles] of [
      ['b', [puzzle]],
      ['c', finish(startAnother([puzzle], 'again', []))],
    ])
      expect(keepsTabs(standIn, id, puzzles, 'a')).toBe(true);
    const kept = sheet.cells.flat().filter((cell) => cell?.comment === 'Mine' && cell.family === 'Georgia');
    expect(kept).toHaveLength(cells.length);
  });

  test('is not written over when a change wants its cell, and the teacher is told', () => {
    const standIn = withSet(puzzle);
    const sheet = tab(standIn, 'Test puzzle');
    typeInto(sheet, 3, 12, 'Year 4');
    const { remarks } = write(standIn, 'b', restyled([puzzle], { classBlank: true }), 'a');
    expect(textsOf(sheet)).toContain('Year 4');
    expect(remarks).toEqual(['Your text stays in M4 of “Test puzzle”. The PDF is different there.']);
  });
});
