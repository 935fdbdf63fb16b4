import * as v from 'valibot';
import { expect, test } from 'vitest';
import { ACTIONS } from '../../dev/sheets/actions';
import { typeInto } from '../../dev/sheets/workbook';
import { bringBack, generate, makeVersions, refit, tryAnother } from '../../src/app/actions';
import { Choices } from '../../src/app/choices';
import { hideWord, restyle } from '../../src/app/edit-actions';
import { remember } from '../../src/app/reading-memory';
import { showSet } from '../../src/app/set-actions';
import { changedRowsOf } from '../../src/app/standing';
import { update } from '../../src/app/update-actions';
import { worksheetOf } from '../../src/kinds/kinds';
import {
  activeTab,
  newest,
  newestSet,
  saveSettings,
  spreadsheetWith,
  stored,
  tab,
  tabs,
  textsOf,
} from '../support/addon';
import { deskFor } from '../support/desk';
import { ANIMALS, example, movedAnswers, SWAPPED } from '../support/lists';

async function generated(rows, name = 'Unit 4') {
  const standIn = spreadsheetWith(rows);
  ACTIONS.renameTab(standIn.world, name);
  const desk = deskFor(standIn);
  await generate(desk, 'crossword');
  return { standIn, desk };
}
const answersOf = ({ entries }) => entries.map(({ answer }) => answer).sort();

test('Generate waits for two trips, and a run of edits shows at once and is written once', async () => {
  const { standIn, desk } = await generated(ANIMALS);
  // The list's id is stored while the grid is being made.
  expect(desk.trips).toEqual(['refresh', 'saveListChoices', 'writeSet']);
  await restyle(desk, { title: 'Wildlife' });
  await restyle(desk, { wordBank: true });
  hideWord(desk, 'tree');
  expect(desk.view.set.puzzles).toMatchObject([
    { style: { title: 'Wildlife', wordBank: true }, hiddenWord: { text: 'tree' } },
  ]);
  await makeVersions(desk, 2, false);
  expect(desk.trips.filter((trip) => trip === 'writeSet')).toHaveLength(3);
  expect(newestSet(standIn)).toMatchObject(Array(2).fill({ style: { wordBank: true }, hiddenWord: { text: 'tree' } }));
  expect(tabs(standIn)).toEqual(['Unit 4', 'Wildlife', 'Wildlife key', 'Wildlife report']);
});

test('a long title names the tabs in whole words, and tabs whose names were cut inside a word follow a new title', async () => {
  const { standIn, desk } = await generated(ANIMALS);
  const retitle = async (title) => {
    await restyle(desk, { title });
    await desk.save();
    return tabs(standIn).slice(1);
  };
  const namesFrom = (stem) => [stem, `${stem} key`, `${stem} report`];
  expect(await retitle('Animals of the northern rainforests')).toEqual(namesFrom('Animals of the northern…'));
  for (const sheet of standIn.world.book.sheets) sheet.name = sheet.name.replace('…', ' rainf…');
  expect(await retitle('Wildlife')).toEqual(namesFrom('Wildlife'));
});

test('an edit goes to the puzzle that it was made on, and leaves the teacher on the tab that they moved to', async () => {
  const { standIn, desk } = await generated(ANIMALS);
  await restyle(desk, { wordBank: true });
  ACTIONS.addTab(standIn.world, { name: 'Marks', rows: [] });
  await desk.refresh();
  await desk.save();
  expect([activeTab(standIn), desk.view.set, newest(standIn).style.wordBank]).toEqual(['Marks', null, true]);
});

test('a crossnumber comes back with its own size and grade', async () => {
  const standIn = spreadsheetWith([]);
  const desk = deskFor(standIn);
  const crossnumbers = (crossnumber) => ({ numbers: v.parse(Choices, { forms: { crossnumber } }) });
  await desk.refresh();
  await desk.changeSettings(crossnumbers({ size: 5, grade: 'easy' }));
  await generate(desk, 'crossnumber');
  await desk.changeSettings(crossnumbers({ size: 6, grade: 'hard' }));
  await tryAnother(desk);
  expect([newest(standIn).width, newest(standIn).grade, tabs(standIn).length]).toEqual([5, 'easy', 4]);
});

test('a puzzle keeps its columns, whatever is typed beside them', async () => {
  const standIn = spreadsheetWith([
    ['perro', 'dog'],
    ['cabra', 'goat'],
    ['sapo', 'toad'],
  ]);
  const desk = deskFor(standIn);
  await desk.refresh();
  await desk.chooseForList(desk.view.list, {
    reading: remember(desk.view.list.table, SWAPPED),
  });
  await generate(desk, 'crossword');
  typeInto(tab(standIn, 'Unit 4'), 0, 2, 'Ask about this one');
  await tryAnother(desk);
  await update(desk);
  expect(answersOf(newest(standIn))).toEqual(['dog', 'goat', 'toad']);
});

test('after a reload, other layouts replace the set, and the last ten can be brought back', async () => {
  const { standIn } = await generated(example('solar-system').slice(0, 13));
  const desk = deskFor(standIn, 'reloaded');
  await desk.refresh();
  const layouts = [newest(standIn)];
  for (let i = 0; i < 11; i++) {
    await tryAnother(desk);
    layouts.push(newest(standIn));
  }
  await restyle(desk, { wordBank: true });
  await desk.save();
  const placesIn = ({ entries }) => entries.map(({ answer, row, col }) => [answer, row, col]);
  expect(desk.view.set.earlier.map(placesIn)).toEqual(layouts.slice(1, 11).reverse().map(placesIn));
  await bringBack(desk, 9);
  expect(newest(standIn)).toMatchObject({ entries: layouts[1].entries, style: { wordBank: true } });
  expect(tabs(standIn)).toHaveLength(4);
});

test('a default title is set aside, with the reason, once an added answer or the hidden word is in it', async () => {
  const { standIn, desk } = await generated(ANIMALS, 'Tree and trout');
  const titleNote = () => worksheetOf(newest(standIn)).report.tips.find(([label]) => label === 'Title')?.[1];
  expect([textsOf(standIn.world.book.sheets[1])[0], titleNote()]).toEqual(['Tree and trout', undefined]);
  hideWord(desk, 'tree');
  await desk.save();
  expect([tabs(standIn)[1], titleNote()]).toEqual([
    'Crossword',
    '“Tree and trout” is not the title, because it shows the hidden word.',
  ]);
  hideWord(desk, '');
  ACTIONS.activate(standIn.world, 1);
  for (const [col, text] of ['trout', 'River fish'].entries()) typeInto(tab(standIn, 'Tree and trout'), 7, col, text);
  await update(desk);
  expect([textsOf(standIn.world.book.sheets[1])[0], titleNote()]).toEqual([
    'Crossword',
    expect.stringContaining('the answer “trout”'),
  ]);
});

test('setting answers apart moves nothing', async () => {
  const { standIn, desk } = await generated([...ANIMALS, ['zzz', 'Snore']]);
  const before = newest(standIn);
  await refit(desk, { setApart: true });
  expect([newest(standIn).entries.length, newest(standIn).leftOut, movedAnswers(before, newest(standIn))]).toEqual([
    7,
    [],
    0,
  ]);
});

test("another layout keeps a puzzle's own answers and choices, whatever was chosen for another list", async () => {
  const { standIn, desk } = await generated(example('solar-system'));
  const [before, { id }] = [newest(standIn), desk.view.set];
  ACTIONS.addTab(standIn.world, { name: 'Other', rows: example('spelling') });
  await desk.refresh();
  await desk.chooseForList(desk.view.list, v.parse(Choices, { language: 'he', forms: { grid: { pick: 10 } } }));
  await generate(desk, null);
  await restyle(desk, { emptySquares: 'black' });
  const picked = answersOf(newest(standIn));
  await tryAnother(desk);
  expect([answersOf(newest(standIn)), newest(standIn).style]).toMatchObject([
    picked,
    { emptySquares: 'black', language: 'he' },
  ]);
  await showSet(desk, id);
  await tryAnother(desk);
  const after = stored(standIn, id);
  expect([after.entries.length, after.style, after.options]).toEqual([20, before.style, before.options]);
  expect(movedAnswers(before, after)).toBeGreaterThan(0);
});

test('Try another on a reopened crossnumber gives another, even with a seed set', async () => {
  const standIn = spreadsheetWith([]);
  saveSettings(standIn, { seed: 'fixed' });
  await generate(deskFor(standIn), 'crossnumber');
  expect(newest(standIn).seed).toBe('fixed');
  const desk = deskFor(standIn, 'reopened');
  await desk.refresh();
  await tryAnother(desk);
  expect(newest(standIn).seed).toMatch(/^\d{6}$/);
});

test('a corrected clue reaches the tabs, also once the puzzle is printed, as its key stays the same', async () => {
  const { standIn, desk } = await generated(ANIMALS);
  const before = newest(standIn);
  for (const clue of ['Holt dweller', 'Fish eater']) {
    typeInto(tab(standIn, 'Unit 4'), 1, 1, clue);
    await update(desk);
    expect([
      tabs(standIn).length,
      movedAnswers(before, newest(standIn)),
      changedRowsOf(desk.view.set.puzzles, desk.ownList),
    ]).toEqual([4, 0, '']);
    expect(textsOf(tab(standIn, 'Unit 4 puzzle'))).toContain(`${clue} (5)`);
    await desk.ports.call('handOut', [desk.view.set.id]);
  }
});

test('an update names the answer that had to move, and none when none did', async () => {
  const { standIn, desk } = await generated([
    ['Answer', 'Clue'],
    ['cat', 'It purrs'],
    ['dog', 'It barks'],
    ['tomato', 'Red fruit'],
  ]);
  typeInto(tab(standIn, 'Unit 4'), 3, 0, 'crowd');
  expect((await update(desk)).text).toMatch(/The grid had to change: (cat|dog) moved\.$/);
  expect(answersOf(newest(standIn))).toEqual(['cat', 'crowd', 'dog']);
  typeInto(tab(standIn, 'Unit 4'), 3, 1, 'Many people');
  expect((await update(desk)).text).not.toContain('had to change');
});
