import { expect, test } from 'vitest';
import { builtInBank } from '../../dev/bank/text';
import { ACTIONS } from '../../dev/sheets/actions';
import { typeInto } from '../../dev/sheets/workbook';
import { newest, rowsOf, spreadsheetWith, tab, tabs } from '../support/addon';
import { accessibilityFaults, choose, comeBack, openSidebar, press, pressAndWait, textOf } from '../support/browser';

const builtIn = (word, meaning = 0) => builtInBank().cluesFor(word)[meaning];
const column = (text) => text.split(' ').map((word) => [word]);

test('the example with no clues makes a fill-in, and then a scramble', async () => {
  const standIn = spreadsheetWith([]);
  const { sidebar } = await openSidebar(standIn);
  await pressAndWait(sidebar, 'Try an example with no clues');
  expect(await textOf(sidebar)()).toMatch(/10 answers.*no clues yet/s);
  expect(await accessibilityFaults(sidebar)).toEqual([]);
  await choose(sidebar, 'Fill-in');
  await pressAndWait(sidebar, 'Generate');
  expect(await textOf(sidebar)()).toContain('All 10 answers placed in a fill-in');
  await press(sidebar, 'Words');
  await choose(sidebar, 'Scramble');
  await pressAndWait(sidebar, 'Generate');
  expect(newest(standIn).kind).toBe('scramble');
});

test('clues are shown first, can be changed, and make a crossword; next week the teacher’s own come first', async () => {
  const standIn = spreadsheetWith([['Word'], ...column('cat bus apple zorblat tent bat sheep')]);
  const view = await openSidebar(standIn);
  const { sidebar } = view;
  await pressAndWait(sidebar, 'Find clues');
  expect(rowsOf(tab(standIn, 'Unit 4')).flat()).toHaveLength(8);
  expect(await accessibilityFaults(sidebar)).toEqual([]);
  await press(sidebar, 'Leave out bus');
  await press(sidebar, '🍏');
  await press(sidebar, builtIn('bat', 1));
  await sidebar.getByLabel('Clue for tent').fill('A tent for a cat');
  expect(await textOf(sidebar)()).toMatch(/shows its answer.*has “cat”, another answer/s);
  await sidebar.getByLabel('Clue for tent').fill('We slept in one on our trip');
  await pressAndWait(sidebar, 'Use these clues');
  expect(rowsOf(tab(standIn, 'Unit 4')).slice(1)).toEqual([
    ['cat', builtIn('cat')],
    ['bus'],
    ['apple', '🍏'],
    ['zorblat', expect.stringMatching(/^Z .*_/)],
    ['tent', 'We slept in one on our trip'],
    ['bat', builtIn('bat', 1)],
    ['sheep', builtIn('sheep')],
  ]);
  expect(newest(standIn)).toMatchObject({ kind: 'crossword', leftOut: [{ answer: 'bus', reason: 'no-clue' }] });

  ACTIONS.addTab(standIn.world, { name: 'Unit 5', rows: column('Tent horse') });
  await comeBack(view);
  await pressAndWait(sidebar, 'Find clues');
  expect(await sidebar.getByLabel('Clue for Tent').inputValue()).toBe('We slept in one on our trip');
});

test('Spanish words get emoji or missing letters, and then their translations', async () => {
  const standIn = spreadsheetWith(column('gato perro pan animal'));
  const { sidebar } = await openSidebar(standIn);
  const clues = () => sidebar.locator('.clue textarea').evaluateAll((fields) => fields.map(({ value }) => value));
  await pressAndWait(sidebar, 'Find clues');
  expect(await clues()).toEqual(['🐈', '🐕', '🍞', expect.stringContaining('_')]);
  await sidebar.getByLabel('Clues from').selectOption('Translation');
  expect(await sidebar.getByLabel('My words are in').inputValue()).toBe('Spanish');
  await pressAndWait(sidebar, 'Translate');
  expect(await clues()).toEqual(['cat', 'dog', 'bread', expect.stringContaining('_')]);
});

test('a typed clue outlasts a slip in its word, and a list that moves under the clues makes no puzzle', async () => {
  const standIn = spreadsheetWith(column('horse rabit water'));
  const view = await openSidebar(standIn);
  const { sidebar } = view;
  await pressAndWait(sidebar, 'Find clues');
  await sidebar.getByLabel('Clue for rabit').fill('Peter is one');
  ACTIONS.type(standIn.world, { row: 1, col: 0, text: 'rabbit' });
  await comeBack(view);
  await pressAndWait(sidebar, 'Find clues');

  standIn.beforeCall = (count) => {
    if (!standIn.calls[count - 1].endsWith('Lock.tryLock')) return;
    standIn.beforeCall = () => {};
    tab(standIn, 'Unit 4').cells.splice(1, 0, []);
  };
  await pressAndWait(sidebar, 'Use these clues');
  expect([await sidebar.getByRole('alert').innerText(), tabs(standIn)]).toEqual([
    expect.stringContaining('2 clues could not be added'),
    ['Unit 4'],
  ]);
  await pressAndWait(sidebar, 'Use these clues');
  expect(newest(standIn).entries.find(({ answer }) => answer === 'rabbit').clue).toBe('Peter is one');

  typeInto(tab(standIn, 'Unit 4'), 2, 0, 'rabbits');
  await comeBack(view);
  await sidebar.getByText('The clue beside rabbits was for another word').waitFor();
  await pressAndWait(sidebar, 'It still fits');
  await pressAndWait(sidebar, 'Update from the list');
  expect(newest(standIn).entries.find(({ answer }) => answer === 'rabbits').clue).toBe('Peter is one');
});
