import { expect, test } from 'vitest';
import { ACTIONS } from '../../dev/sheets/actions';
import { paste, typeInto } from '../../dev/sheets/workbook';
import { FILLS } from '../../src/app/homework/tab-view';
import { resultIn } from '../../src/app/homework/your-mark';
import { server, spreadsheetWith, tab, tabs } from '../support/addon';
import {
  ALL_RIGHT,
  addClassList,
  allBut,
  ask,
  browserOf,
  codeFor,
  collect,
  confirm,
  edit,
  fetchPuzzle,
  inDays,
  lineOf,
  linesIn,
  markWord,
  placeOf,
  resultsIn,
  select,
  send,
  sharedAnimals,
  typeOver,
  undo,
} from '../support/homework';
import { afterEachKill } from '../support/trouble';

const RESULTS = 'Unit 4 results';
const missed = (standIn) =>
  server(standIn, 'review', { className: '', from: 0, to: inDays(standIn, 1) }).words.map(({ answer }) => answer);

async function collected() {
  const shared = await sharedAnimals();
  send(shared.standIn, shared.link, 'Ana', allBut('beaver'));
  send(shared.standIn, shared.link, 'Ben', allBut('tiger', 'rabbit', 'parrot'));
  collect(shared.standIn);
  return shared;
}

const percents = (standIn) => resultsIn(standIn).map(({ Percent }) => Percent);
const look = (standIn) => ask(standIn, 'look');

test('the add-on has no edit trigger', () => {
  expect(() => spreadsheetWith([]).run('onEdit')).toThrow('Script function not found');
});

test('a word that is marked right or wrong counts on its tab, in Marks and in a review, and Undo takes that back', async () => {
  const { standIn } = await collected();
  markWord(standIn, RESULTS, 'Ben', 'otter', false);
  markWord(standIn, RESULTS, 'Ana', 'beaver', true);
  expect(placeOf(standIn, RESULTS, 'Ana', 'beaver').cell).toMatchObject({ display: '✓', fill: FILLS.green });
  expect([percents(standIn), linesIn(standIn, 'Marks')]).toEqual([
    ['100', '33'],
    ['|Ana|100|100', '|Ben|33|33'],
  ]);
  expect(missed(standIn).sort()).toEqual(['otter', 'parrot', 'rabbit', 'tiger']);
  undo(standIn);
  expect(resultsIn(standIn)).toMatchObject([{ Percent: '83', beaver: '–' }, { Percent: '33' }]);
  expect(() => undo(standIn, 'an earlier edit')).toThrow(/cannot undo this/);
});

test('a spelling that is marked right for all counts for later work too, and for no other spelling', async () => {
  const { standIn, link } = await sharedAnimals();
  const spelling = (text) => ({ ...ALL_RIGHT, 'Striped big cat': text });
  for (const name of ['Ana', 'Ben']) send(standIn, link, name, spelling('tyger'));
  send(standIn, link, 'Cy', spelling('tigger'));
  collect(standIn);
  expect(select(standIn, RESULTS, 'Ana').words.find(({ label }) => label === 'tiger').alike).toBe(2);
  markWord(standIn, RESULTS, 'Ana', 'tiger', true, true);
  send(standIn, link, 'Dee', spelling('tyger'));
  collect(standIn);
  confirm(standIn);
  expect(resultsIn(standIn).map(({ tiger }) => tiger[0])).toEqual(['✓', '✓', '✗', '✓']);
  markWord(standIn, RESULTS, 'Ben', 'tiger', false, true);
  expect(resultsIn(standIn).map(({ tiger }) => tiger[0])).toEqual(['✗', '✗', '✗', '✗']);
});

test.each([
  ['90', 90],
  ['17/20', 85],
  ['8 / 10', 80],
  ['7,5/10', 75],
  ['0', 0],
  ['87.5%', 87.5],
  ['away', 'away'],
  ['B+', 'B+'],
  ...['150', '0.85', '21/20', '3/0', '0/0', '-5', '8/10/2027', '9o', '#ERROR!', '٩٠', ''].map((text) => [
    text,
    undefined,
  ]),
])('Your mark %j is %j', (text, result) => {
  expect(resultIn(text)).toBe(result);
});

test('Your mark counts at the next look from any tab, with or without work, and emptying it brings back what was earned', async () => {
  const { standIn } = await collected();
  addClassList(standIn, [['Cy']]);
  typeOver(standIn, RESULTS, 'Ana', 'Your mark', '8/10');
  typeOver(standIn, RESULTS, 'Ben', 'Your mark', '150');
  typeOver(standIn, RESULTS, 'Cy', 'Your mark', 'away');
  expect(look(standIn).warnings).toEqual([expect.stringContaining('“150” for Ben cannot be a mark')]);
  expect(linesIn(standIn, 'Marks')).toEqual(['|Ana|80|80', '|Ben|50|50', '|Cy||away']);
  expect(lineOf(standIn, 'Not handed in')).toBe('Nobody.');
  for (const name of ['Ana', 'Ben']) typeOver(standIn, RESULTS, name, 'Your mark', '');
  expect(look(standIn).warnings).toEqual([]);
  expect(percents(standIn)).toEqual(['83', '50', 'away']);
  expect(standIn.world.screen.toasts).toEqual([]);
});

test('two marks that are swapped in one paste are swapped, and so is one that is moved from Note', async () => {
  const { standIn } = await collected();
  for (const marks of ['90\t\n40\t', '40\t\n90\t', '\t40\n90\t', '40\t\n90\t']) {
    ACTIONS.select(standIn.world, { ...placeOf(standIn, RESULTS, 'Ana', 'Your mark'), rows: 1, cols: 1 });
    ACTIONS.paste(standIn.world, marks);
    ACTIONS.activate(standIn.world, tab(standIn, 'Marks').id);
    collect(standIn);
    const [ana, ben] = marks.split('\n').map((line) => line.split('\t')[0] || '83');
    expect(linesIn(standIn, 'Marks')).toEqual([`|Ana|${ana}|${ana}`, `|Ben|${ben}|${ben}`]);
  }
});

test('work that comes after “away” is named, and the teacher’s cell is left alone', async () => {
  const { standIn, link } = await collected();
  addClassList(standIn, [['Cara']]);
  typeOver(standIn, RESULTS, 'Cara', 'Your mark', 'away');
  send(standIn, link, 'Cara');
  expect(collect(standIn).assignments[0].lines['To check']).toBe('Cara got 100%, but Your mark says “away”.');
  expect(resultsIn(standIn)[2]).toMatchObject({ 'Your mark': 'away', Right: '6' });
});

test('Sheets warns whoever types in Interlock’s cells, and what they typed is told until they have read it', async () => {
  const { standIn, link } = await collected();
  typeOver(standIn, 'Marks', 'Ana', 'Unit 4', '90');
  typeOver(standIn, 'Pupils', 'Ben', 'Name', 'Benjamin');
  typeOver(standIn, RESULTS, 'Ben', 'tiger', '1');
  expect(standIn.world.screen.toasts).toHaveLength(3);
  send(standIn, link, 'Cy');
  collect(standIn);
  const { notices } = confirm(standIn);
  expect(notices.map((text) => /removed: (.*?)\. Type/.exec(text)[1]).sort()).toEqual([
    '“1” (Ben, tiger)',
    expect.stringMatching(/^“90” \(Ana, Unit 4 · Practice/),
    '“Benjamin” (Ben, Name)',
  ]);
  expect(linesIn(standIn, 'Marks')).toEqual(['|Ana|83|83', '|Ben|50|50', '|Cy|100|100']);
  expect(ask(standIn, 'dismiss', { notices: notices.slice(1) }).notices).toEqual([notices[0]]);
});

test('a try that is struck out stays out, though its code is pasted again, until it is put back', async () => {
  const { standIn, link, handout } = await collected();
  const { assignment } = fetchPuzzle(standIn, link);
  const code = codeFor(handout, 'Ana', ALL_RIGHT, browserOf('Ana'), { assignment });
  collect(standIn, code);
  const { work } = select(standIn, RESULTS, 'Ana').tries.find(({ counts }) => counts);
  edit(standIn, 'strike out', { work, isStruckOut: true });
  collect(standIn, code);
  expect(percents(standIn)).toEqual(['83', '50']);
  edit(standIn, 'strike out', { work, isStruckOut: false });
  expect(percents(standIn)).toEqual(['100', '50']);
});

test('a try that is given to another pupil is theirs, and that sender’s next is asked about', async () => {
  const { standIn, link } = await collected();
  send(standIn, link, 'Ana', ALL_RIGHT);
  const [, ben] = collect(standIn).pupils;
  edit(standIn, 'give', { work: select(standIn, RESULTS, 'Ana').tries[1].work, to: ben.id });
  expect(linesIn(standIn, 'Marks')).toEqual(['|Ana|83|83', '|Ben|100|100']);
  send(standIn, link, 'Ana', allBut('otter'));
  expect(collect(standIn).questions).toMatchObject([{ name: 'Ana', likely: null }]);
  expect(confirm(standIn, { Ana: 'Ana' }).questions).toEqual([]);
  expect(resultsIn(standIn)[0]).toMatchObject({ Name: 'Ana', Tries: 'best of 2' });
});

test('sorting one column alone gives no pupil another’s marks', async () => {
  const { standIn } = await collected();
  for (const heading of ['Name', 'Percent']) {
    ACTIONS.select(standIn.world, { ...placeOf(standIn, RESULTS, 'Ana', heading), rows: 2, cols: 1 });
    ACTIONS.sort(standIn.world, heading === 'Name' ? -1 : 1);
    collect(standIn);
    expect(resultsIn(standIn).map(({ Name, Percent }) => `${Name} ${Percent}`)).toEqual(['Ana 83', 'Ben 50']);
  }
});

test('the teacher’s own columns, rows and formulas are left as they are, and the lines above keep up', async () => {
  const { standIn, link } = await collected();
  const sheet = tab(standIn, RESULTS);
  for (const col of [1, 3]) ACTIONS.insertColumn(standIn.world, col);
  ACTIONS.insertRow(standIn.world, 0);
  typeInto(sheet, 9, 1, 'Effort');
  typeInto(sheet, 10, 1, 'A');
  typeInto(sheet, 12, 4, '=AVERAGE(E11:E12)');
  typeOver(standIn, RESULTS, 'Ana', 'Note', 'Was away');
  send(standIn, link, 'Ben');
  send(standIn, link, 'Cy', {});
  collect(standIn);
  confirm(standIn);
  expect(resultsIn(standIn)).toMatchObject([
    { Name: 'Ana', Note: 'Was away', Effort: 'A' },
    { Right: '6', Effort: '', tiger: '✓' },
    { Name: 'Cy' },
  ]);
  expect(sheet.cells[13][4].formula).toBe('=AVERAGE(E11:E12)');
  expect(sheet.cells.flat().flatMap((cell) => (/^\w+ \d+%$/.test(cell?.display) ? cell.display : []))).toEqual([
    'Cy 0%',
  ]);
  typeOver(standIn, RESULTS, 'Cy', 'Your mark', '9/10');
  expect(look(standIn).assignments[0].lines['Needs help']).toBe('Nobody is under 60%.');
});

test('deleted tabs, and one that has lost a heading, are drawn again with the teacher’s marks and notes', async () => {
  const { standIn } = await collected();
  typeOver(standIn, RESULTS, 'Ana', 'Your mark', '8/10');
  typeOver(standIn, RESULTS, 'Ben', 'Note', "'=not a formula");
  markWord(standIn, RESULTS, 'Ben', 'tiger', true);
  const before = [resultsIn(standIn), linesIn(standIn, 'Marks'), linesIn(standIn, 'Pupils')];
  for (const name of [RESULTS, 'Marks', 'Pupils']) {
    ACTIONS.activate(standIn.world, tab(standIn, name).id);
    ACTIONS.deleteTab(standIn.world);
  }
  const [{ id }] = collect(standIn).assignments;
  expect(tabs(standIn)).not.toContain(RESULTS);
  for (const part of [id, 'marks', 'pupils']) ask(standIn, 'show', { tab: part });
  expect([resultsIn(standIn), linesIn(standIn, 'Marks'), linesIn(standIn, 'Pupils')]).toEqual(before);

  typeOver(standIn, RESULTS, 'Name', 'Your mark', 'Mine');
  expect(look(standIn).notices).toEqual([expect.stringContaining('has lost the heading')]);
  expect(resultsIn(standIn, `${RESULTS} (2)`)).toEqual(before[0]);
});

test('a row that is deleted comes back with the teacher’s mark, whichever call is killed', async () => {
  const { standIn } = await collected();
  typeOver(standIn, RESULTS, 'Ana', 'Your mark', '8/10');
  collect(standIn);
  ACTIONS.deleteRow(standIn.world, placeOf(standIn, RESULTS, 'Ana', 'Name').row);
  for (const [call, copy] of afterEachKill(standIn, look)) {
    look(copy);
    expect([call, resultsIn(copy)[1]]).toMatchObject([call, { Name: 'Ana', 'Your mark': '8/10', Percent: '80' }]);
  }
});

test('Collect tells of typing on Marks and Pupils, though neither is open and nothing is new', async () => {
  const { standIn } = await collected();
  typeOver(standIn, 'Marks', 'Ana', 'Unit 4', '66');
  paste(tab(standIn, 'Pupils'), 3, 1, [['7A', 'Lily New']]);
  expect(collect(standIn)).toMatchObject({
    notices: [expect.stringContaining('“66”')],
    warnings: [expect.stringContaining('are not added: 7A Lily New.')],
  });
  expect(ask(standIn, 'look').warnings).toEqual([expect.stringContaining('7A Lily New.')]);
  paste(tab(standIn, 'Pupils'), 3, 1, [['', '']]);
  expect(ask(standIn, 'look').warnings).toEqual([]);
});

test('of two marks that a joined pupil has, the one that does not count is named', async () => {
  const { standIn } = await collected();
  typeOver(standIn, RESULTS, 'Ana', 'Your mark', 'away');
  typeOver(standIn, RESULTS, 'Ben', 'Your mark', '90');
  const [ana, ben] = look(standIn).pupils;
  expect(edit(standIn, 'join', { pupil: ben.id, to: ana.id }).warnings).toEqual([
    expect.stringContaining('Ana has two marks. “away” counts, and “90” does not.'),
  ]);
});

test('a mark in a row that is no pupil’s is named', async () => {
  const { standIn } = await collected();
  typeInto(tab(standIn, RESULTS), 11, placeOf(standIn, RESULTS, 'Ben', 'Your mark').col, '70');
  expect(look(standIn).warnings).toEqual([expect.stringContaining('“70” is not in a pupil’s row')]);
});

test('damaged records are named, and nothing is written over them', async () => {
  const { standIn, link } = await collected();
  typeInto(tab(standIn, 'Interlock records'), 1, 0, 'oops');
  send(standIn, link, 'Cy');
  const before = structuredClone(standIn.world.book);
  expect(() => collect(standIn)).toThrow(/“Interlock records”.*is damaged/);
  expect(standIn.world.book).toEqual(before);
  expect(Object.keys(standIn.world.scriptProperties).filter((key) => key.startsWith('in:'))).toHaveLength(1);
});
