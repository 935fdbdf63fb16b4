import { expect, test } from 'vitest';
import { ACTIONS } from '../../dev/sheets/actions';
import { generate, tryAnother } from '../../src/app/actions';
import { restyle } from '../../src/app/edit-actions';
import { update } from '../../src/app/update-actions';
import { noticesOf } from '../../src/kinds/from-list/retyped-clues';
import { worksheetAt } from '../../src/kinds/kinds';
import { clueText } from '../../src/worksheet/clue-text';
import { LEVELS } from '../../src/worksheet/levels';
import { cluesOf } from '../../src/worksheet/worksheet';
import { newest, retype, server, spreadsheetWith, tab, tabs, textsOf } from '../support/addon';
import { deskFor } from '../support/desk';
import { ANIMALS } from '../support/lists';

async function generated(style = {}) {
  const standIn = spreadsheetWith(ANIMALS);
  const desk = deskFor(standIn);
  await generate(desk, 'crossword');
  await restyle(desk, style);
  await desk.save();
  const printed = (level = 'core') =>
    clueText(cluesOf(worksheetAt(newest(standIn), level)).find(({ answer }) => answer === 'beaver'));
  return { standIn, desk, printed, sheet: tab(standIn, 'Unit 4 puzzle') };
}

test('a length in words is no part of a retyped clue either', async () => {
  const { desk, printed, sheet } = await generated();
  for (const [shown, typed] of [
    ['Dam builder (6)', 'Seen in 1066'],
    ['Seen in 1066 (6 letters)', 'Lodge dweller (6 letters)'],
  ]) {
    retype(sheet, shown, typed);
    await desk.refresh();
  }
  expect(printed()).toBe('Lodge dweller (6)');
});

test.each([
  'Lodge dweller',
  'Lodge dweller (6)',
  'Lodge dweller(6)',
  'Lodge dweller (6).',
  'Lodge (6) dweller',
  'Lodge dweller (7)',
  '  Lodge\u00a0dweller\n(6) ',
])('%j is printed with its length once, on the tab too, and the sidebar says so', async (typed) => {
  const { desk, printed, sheet } = await generated();
  retype(sheet, 'Dam builder (6)', typed);
  await desk.refresh();
  expect(printed()).toBe('Lodge dweller (6)');
  expect(textsOf(sheet)).toContain('Lodge dweller (6)');
  expect(desk.receipt.text).toMatch(/^The clue for \d (Across|Down) is now “Lodge dweller”, as you typed it/);
});

test.each([
  ['=Lodge dweller (6)', /shows the error #/],
  ['(6)', /has no words/],
  ['word '.repeat(101), /has 504 characters and the limit is 500/],
])('%j is not printed, and the sidebar says why until it is mended', async (typed, why) => {
  const { desk, printed, sheet } = await generated();
  const cell = sheet.cells.flat().find((each) => each?.display === 'Dam builder (6)');
  retype(sheet, cell.display, `${typed.startsWith('=') ? '' : "'"}${typed}`);
  await desk.refresh();
  expect([printed(), desk.view.set.typingProblems]).toEqual(['Dam builder (6)', [expect.stringMatching(why)]]);
  retype(sheet, cell.display, 'Lodge dweller');
  await desk.refresh();
  expect([printed(), desk.view.set.typingProblems]).toEqual(['Lodge dweller (6)', []]);
});

test('a clue that gives its answer away is named, as it would be in the list', async () => {
  const { standIn, sheet } = await generated();
  retype(sheet, 'Dam builder (6)', 'Beavers build dams');
  expect(noticesOf(newest(standIn))).toMatchObject([{ kind: 'clue-gives-answer', answer: 'beaver' }]);
});

test.each(LEVELS)(
  'a clue retyped on the %s level is that level’s alone, through Update and a new layout',
  async (shownLevel) => {
    const { desk, printed, sheet } = await generated({ levels: true, shownLevel });
    const before = LEVELS.map(printed);
    retype(sheet, printed(shownLevel), 'Lodge dweller');
    await update(desk);
    await tryAnother(desk);
    expect(LEVELS.map(printed)).toEqual(
      before.map((text, i) => (LEVELS[i] === shownLevel ? text.replace('Dam builder', 'Lodge dweller') : text)),
    );
  },
);

test('a clue is found under a retyped heading and an inserted row, and those edits are named when handing out', async () => {
  const { standIn, desk, printed, sheet } = await generated();
  const edited = () => desk.actOnSet(async ({ id }) => server(standIn, 'editedTabs', [id]));
  retype(sheet, 'Striped big cat (5)', 'Big cat');
  expect(await edited()).toEqual([]);
  retype(sheet, 'Across', 'Left to right');
  retype(sheet, 'Down', 'Top to bottom');
  ACTIONS.insertRow(standIn.world, 0);
  ACTIONS.type(standIn.world, { row: 0, col: 1, text: 'Due on Friday' });
  retype(sheet, 'Dam builder (6)', 'Lodge dweller (6)');
  expect([await edited(), printed()]).toEqual([['Unit 4 puzzle'], 'Lodge dweller (6)']);
  expect(textsOf(sheet).slice(0, 2)).toEqual(['Due on Friday', 'Unit 4']);
});

test('a retyped title reaches the key and the names of the tabs', async () => {
  const { standIn, desk, sheet } = await generated();
  retype(sheet, 'Unit 4', 'Wildlife');
  await desk.refresh();
  expect(tabs(standIn)).toEqual(['Unit 4', 'Wildlife', 'Wildlife key', 'Wildlife report']);
  expect(textsOf(tab(standIn, 'Wildlife key'))[0]).toContain('Wildlife');
});
