import { expect, test } from 'vitest';
import { ACTIONS } from '../../dev/sheets/actions';
import { typeInto } from '../../dev/sheets/workbook';
import { generate } from '../../src/app/actions';
import { readForNext } from '../../src/app/found-list';
import { changeReading } from '../../src/app/reading-actions';
import { recall, remember } from '../../src/app/reading-memory';
import { update } from '../../src/app/update-actions';
import { NO_READING } from '../../src/wordlist/reading';
import { tableOf } from '../../src/wordlist/word-list';
import { instructionsOf } from '../../src/worksheet/title';
import { listed, newest, saveSettings, spreadsheetWith, stored, tab } from '../support/addon';
import { deskFor } from '../support/desk';
import { ANIMALS, example, puzzleFrom } from '../support/lists';

const answersOf = ({ entries }) => entries.map(({ answer }) => answer).sort();
const SPACE = example('solar-system').slice(1);

async function onList(standIn, desk = deskFor(standIn)) {
  ACTIONS.activate(standIn.world, 1);
  await desk.refresh();
  return desk;
}

test('each week’s puzzle keeps its own unit of a master list, which Update follows', async () => {
  const standIn = spreadsheetWith([['Week', 'Word', 'Clue'], ...SPACE.map((row, at) => [at < 10 ? '1' : '2', ...row])]);
  const desk = await onList(standIn);
  for (const week of ['Week 1', 'Week 2']) {
    await changeReading(await onList(standIn, desk), desk.view.list, { groups: [week] }, '');
    await generate(desk, 'crossword');
  }
  const [first, second] = listed(standIn).map(({ id }) => id);
  const before = stored(standIn, first);
  ACTIONS.activate(standIn.world, 1);
  ACTIONS.select(standIn.world, { row: 21, col: 0, rows: 1, cols: 1 });
  ACTIONS.paste(standIn.world, '1\tstar\tIt twinkles\n2\trocket\tIt lifts off');
  ACTIONS.select(standIn.world, { row: 0, col: 0, rows: 1, cols: 1 });
  ACTIONS.activate(standIn.world, tab(standIn, 'Week 1').id);
  await desk.refresh();
  await update(desk);
  expect(answersOf(stored(standIn, first))).toEqual([...answersOf(before), 'star'].sort());
  expect(stored(standIn, second).entries.every(({ sourceRow }) => sourceRow > 11)).toBe(true);
});

const rowsOf = (...lines) => lines.map((line) => line.split('|'));

/** If there is a question. */
async function pressYes(desk) {
  const [proposed] = readForNext(desk.view.list, false).ways;
  if (proposed) await changeReading(desk, desk.view.list, proposed.reading, '');
}

/** Makes a puzzle under these choices, changes cells of the list, and presses Update. */
async function updatedAfter(rows, choose, cells) {
  const standIn = spreadsheetWith(rows);
  const desk = await onList(standIn);
  await pressYes(desk);
  await changeReading(desk, desk.view.list, choose(readForNext(desk.view.list, false).lines), '');
  await generate(desk, 'crossword');
  const before = newest(standIn);
  for (const [row, col, text] of cells) typeInto(tab(standIn, 'Unit 4'), row, col, text);
  await desk.refresh();
  await pressYes(desk);
  await update(desk);
  return { before, after: newest(standIn) };
}

test('a choice for a row outlasts an edit to that row, but does not pass to another in its place', async () => {
  const rows = [['Animals'], ['Photocopy 30 for Thursday, and large print for Sam'], ...ANIMALS];
  const unused = (lines) => ({ rows: Object.fromEntries([1, 3, 5].map((at) => [lines[at].key, 'note'])) });
  const { before, after } = await updatedAfter(rows, unused, [
    [1, 0, 'Please photocopy 32 for Thursday, and large print for Sam'],
    [3, 1, 'It eats fish'],
    [5, 0, 'badger'],
    [5, 1, 'Its home is a sett'],
  ]);
  expect([answersOf(after), after.listInstructions]).toEqual([[...answersOf(before), 'badger'].sort(), '']);
});

const TOPICS = rowsOf(
  'Animals',
  'horse|Ridden',
  'otter|Swims',
  '',
  'Food',
  'bread|Loaf',
  'butter|Spread',
  'carrot|Root',
);

test('a topic that is added below stays out of the last one’s puzzle', async () => {
  const added = rowsOf('School', 'ruler|Measures', 'eraser|Rubs out').flatMap((cells, at) =>
    cells.map((text, col) => [9 + at, col, text]),
  );
  const { before, after } = await updatedAfter(TOPICS, () => ({ groups: ['Food'] }), added);
  expect([answersOf(after), after.leftOut]).toEqual([answersOf(before), []]);
});

test('a puzzle follows its unit when that is renamed', async () => {
  const { after } = await updatedAfter(TOPICS, () => ({ groups: ['Food'] }), [
    [4, 0, 'Food and drink'],
    [5, 1, 'It is baked'],
  ]);
  expect(after.entries.map(({ clue }) => clue).sort()).toEqual(['It is baked', 'Root', 'Spread']);
});

test('a reading belongs to its list, and not to what is later pasted on the tab', async () => {
  const standIn = spreadsheetWith(ANIMALS.slice(1).map((row, at) => [at < 3 ? 'Unit 1' : 'Unit 2', ...row]));
  const desk = await onList(standIn);
  const swapped = { split: 'none', columns: { 1: 'group', 2: 'clue', 3: 'answer' }, groups: ['Unit 2'] };
  await changeReading(desk, desk.view.list, swapped, '');
  ACTIONS.paste(standIn.world, SPACE.map((row, at) => [at < 3 ? 'Unit 1' : 'Unit 2', ...row].join('\t')).join('\n'));
  ACTIONS.select(standIn.world, { row: 0, col: 0, rows: 1, cols: 1 });
  await desk.refresh();
  expect(answersOf(readForNext(desk.view.list, false))).toEqual(SPACE.map(([answer]) => answer).sort());
});

test('a pick prefers words that no puzzle of the spreadsheet has set, in the sidebar and from the menu', async () => {
  const standIn = spreadsheetWith(SPACE);
  saveSettings(standIn, { pick: 5 });
  for (const name of ['one', 'two']) await generate(await onList(standIn, deskFor(standIn, name)), 'crossword');
  ACTIONS.activate(standIn.world, 1);
  standIn.run('generate');
  const picked = listed(standIn).flatMap(({ id }) => answersOf(stored(standIn, id)));
  expect([picked.length, new Set(picked).size]).toEqual([15, 15]);
});

test('an accent pair changes no pick, which never takes both', () => {
  const rows = [['papá', 'Dad'], ['papa', 'Potato'], ...SPACE.slice(0, 4), ['café', 'Coffee']];
  for (const seed of 'abcdef') {
    const { rules, entries } = puzzleFrom(rows, { pick: 6, seed });
    expect(rules.keepAccents).toBe(false);
    expect(entries.filter(({ cells }) => cells.join('') === 'PAPA').length).toBeLessThan(2);
  }
});

test('instructions that hold short answers are not printed, but “the” gives nothing away', () => {
  const printed = (line, words) =>
    instructionsOf(puzzleFrom([['Spelling list'], [line], [], ...words.map((word) => [word, 'Some clue'])])).text;
  expect(printed('we practise cat, hat and mat', ['cat', 'hat', 'mat'])).toBe('');
  expect(printed('Fill in the grid with care.', ['the', 'hat', 'mat'])).toBe('Fill in the grid with care.');
});

test('the menu says what it printed from above the list, and which row it was unsure of', () => {
  const standIn = spreadsheetWith([['Work in pairs, and quietly.'], [], ['Rivers'], ['otter'], ['beaver'], ['heron']]);
  standIn.run('generate');
  expect(answersOf(newest(standIn))).toContain('Rivers');
  expect(standIn.world.screen.alerts).toEqual([
    expect.stringMatching(/“Rivers” is used as an answer.*“Work in pairs, and quietly.” is printed/),
  ]);
});

test('the menu makes nothing of a list whose first row may be a header, and opens the question', () => {
  const standIn = spreadsheetWith([['Work in pairs, and quietly.'], ['Solution', 'Mixture'], ...ANIMALS.slice(1)]);
  standIn.run('generate');
  expect([listed(standIn), standIn.world.screen.sidebar]).toEqual([[], expect.anything()]);
});

test('columns that are declared with no samples stay, though the answers have yet to be typed', () => {
  const declared = { ...remember(tableOf([]), NO_READING), columns: { 1: 'answer', 2: 'clue' } };
  expect(recall(tableOf([['', 'It purrs']]), declared).columns).toEqual(declared.columns);
});
