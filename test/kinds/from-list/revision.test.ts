import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ACTIONS } from '../../../dev/sheets/actions';
import { generate } from '../../../src/app/actions';
import { startPuzzle } from '../../../src/app/generate';
import { update } from '../../../src/app/update-actions';
import { hashOfWord, withUsedWords } from '../../../src/app/used-words';
import { earlierUnitsOf, readWithEarlier } from '../../../src/kinds/from-list/revision';
import { worksheetOf } from '../../../src/kinds/kinds';
import { NO_READING } from '../../../src/wordlist/reading';
import { tableOf } from '../../../src/wordlist/word-list';
import { newest, saveSettings, spreadsheetWith } from '../../support/addon';
import { interlock, interlockHere, listFile } from '../../support/command';
import { deskFor } from '../../support/desk';
import { finish, recipeFrom } from '../../support/lists';

const UNITS = [
  'otter rabbit tiger beaver parrot lion',
  'planet comet orbit rocket meteor crater',
  'river island forest desert stream zzz',
  'carrot potato onion radish turnip lettuce',
].map((text) => text.split(' '));
const ROWS = [
  ['Answer', 'Clue', 'Unit'],
  ...UNITS.flatMap((words, unit) => words.map((word, i) => [word, `Hint ${'abcd'[unit]}${i}`, `Unit ${unit + 1}`])),
];

const read = (rows, groups, count) =>
  readWithEarlier(tableOf(rows), { language: 'en', keepAccents: false, reading: { ...NO_READING, groups } }, count);
const puzzleOf = (list, options) => finish(startPuzzle({ ...recipeFrom([], options), list }, Math.random));
const earlierIn = ({ entries }) => entries.flatMap(({ answer, isEarlier }) => (isEarlier ? answer : [])).sort();

test('every word of the unit is placed or named, with as many earlier ones as were asked for, under its title', () => {
  const check = (unit, revise, seed) => {
    const puzzle = puzzleOf(read(ROWS, [`Unit ${unit + 1}`], revise), { revise, seed: `${seed}`, title: '' });
    const own = [...puzzle.entries, ...puzzle.leftOut].filter(({ answer }) => !earlierIn(puzzle).includes(answer));
    expect(own.map(({ answer }) => answer).sort()).toEqual([...UNITS[unit]].sort());
    expect(UNITS.slice(0, unit).flat()).toEqual(expect.arrayContaining(earlierIn(puzzle)));
    expect(earlierIn(puzzle)).toHaveLength(Math.min(revise, unit * 6));
    expect(worksheetOf(puzzle).name).toBe(`Unit ${unit + 1}`);
  };
  fc.assert(fc.property(fc.nat(3), fc.integer({ min: 1, max: 8 }), fc.nat(), check), { seed: 1, numRuns: 15 });
});

test('missed words come first, and then those that have not been met lately', () => {
  const list = read(ROWS, ['Unit 4'], 3);
  const hashes = (words) => words.map((word) => hashOfWord({ cells: [...word.toUpperCase()] }));
  const used = [UNITS[1], UNITS[0], UNITS[2]].map((words) => hashes(words).join(' '));
  const earlier = earlierIn(puzzleOf(withUsedWords(list, used, hashes(['desert'])), { revise: 3 }));
  expect(earlier.filter((word) => !UNITS[1].includes(word))).toEqual(['desert']);
  expect(earlier).toHaveLength(3);
});

test('an earlier word is not taken if it repeats a word of the unit, or if either’s clue holds the other', () => {
  const rows = [
    ['Answer', 'Clue', 'Unit'],
    ['Planet', 'Wanderer', '1'],
    ['orbit', 'Path round', '1'],
    ['crater', 'Made by a meteor', '1'],
    ['rocket', 'It blasts off', '1'],
    ['planet', 'It is in orbit', '2'],
    ['meteor', 'Shooting star', '2'],
  ];
  expect(earlierIn(puzzleOf(read(rows, ['Unit 2'], 1), { revise: 1 }))).toEqual(['rocket']);
});

test.each([
  [['10', '2', '9', '1'], ['Week 9'], ['Week 1', 'Week 2']],
  [
    ['1', '2', '3', '4', '5'],
    ['Week 2', 'Week 4'],
    ['Week 1', 'Week 3'],
  ],
  [['Sea', 'Farm', 'Town'], ['Farm'], ['Sea']],
])('of the weeks %j, those before %j are %j', (weeks, groups, earlier) => {
  const rows = weeks.flatMap((week, i) => [0, 1].map((at) => [UNITS.flat()[2 * i + at], 'A clue', week]));
  expect(earlierUnitsOf(read([['Answer', 'Clue', 'Week'], ...rows], groups, null))).toEqual(earlier);
});

test('where too few earlier words have a clue, the latest others are among those to find one for', () => {
  const rows = ROWS.map(([answer, clue, unit], at) => [answer, at < 2 ? clue : '', unit]);
  expect(read(rows, ['Unit 2'], 3).unclued.map(({ answer }) => answer)).toEqual([...UNITS[1], 'parrot', 'lion']);
});

test('the puzzle is up to date with its unit, and takes a word that is added to it and no other', async () => {
  const standIn = spreadsheetWith(ROWS);
  saveSettings(standIn, { revise: 4, reading: { groups: ['Unit 4'] } });
  const desk = deskFor(standIn);
  await generate(desk, null);
  await desk.refresh();
  const earlier = earlierIn(newest(standIn));
  expect([earlier.length, desk.behindBy(true)]).toEqual([4, '']);
  expect(worksheetOf(newest(standIn)).report.headline).toContain('All 6 answers placed, and 4 earlier words');
  for (const [row, cells] of [
    ['celery', 'Crisp stalk', 'Unit 4'],
    ['heron', 'Wader', 'Unit 1'],
  ].entries())
    for (const [col, text] of cells.entries()) {
      ACTIONS.activate(standIn.world, 1);
      ACTIONS.type(standIn.world, { row: ROWS.length + row, col, text });
    }
  expect((await update(desk)).text).toContain(': 1 answer added (celery).');
  expect(earlierIn(newest(standIn))).toEqual(earlier);
});

test('an earlier word that cannot be joined is still named after the list has been read again', async () => {
  const standIn = spreadsheetWith(ROWS);
  saveSettings(standIn, { revise: 18, reading: { groups: ['Unit 4'] } });
  const desk = deskFor(standIn);
  await generate(desk, null);
  await desk.refresh();
  expect(desk.view.set.puzzles[0].leftOut).toMatchObject([{ answer: 'zzz' }]);
});

test('the command takes --revise with --group alone', async () => {
  const file = listFile(ROWS);
  const { entries } = JSON.parse(
    (await interlockHere(file, '--group', '2', '--revise', '3', '--effort', 'quick', '--json')).stdout,
  );
  expect([entries.length, earlierIn({ entries }).length]).toEqual([9, 3]);
  expect(interlock(file, '--revise', '3')).toMatchObject({ status: 1, stderr: expect.stringContaining('--group') });
});
