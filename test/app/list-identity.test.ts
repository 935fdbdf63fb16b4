import { expect, test } from 'vitest';
import { ACTIONS } from '../../dev/sheets/actions';
import { typeInto } from '../../dev/sheets/workbook';
import { generate } from '../../src/app/actions';
import { readForNext } from '../../src/app/found-list';
import { givePicture } from '../../src/app/pictures/actions';
import { changeReading, settleNewList } from '../../src/app/reading-actions';
import { behindBy, otherUnitsOf } from '../../src/app/standing';
import { addWord, update } from '../../src/app/update-actions';
import { rowsOf, server, spreadsheetWith, tab } from '../support/addon';
import { picture } from '../support/addon-pictures';
import { deskFor } from '../support/desk';

const clued = (...words) => words.map((word, at) => [word, `It is meaning ${'ABCDEF'[at]}`]);
const answersOf = ({ entries }) => entries.map(({ answer }) => answer).sort();

/** A list with a choice, a picture and a puzzle, over which another is then pasted. */
async function pastedOver() {
  const standIn = spreadsheetWith(clued('happy', 'kind', 'fair', 'tidy'));
  const desk = deskFor(standIn);
  await desk.refresh();
  await desk.chooseForList(desk.view.list, { language: 'fr' });
  await givePicture(desk, desk.view.list, 'tidy', picture(1));
  await generate(desk, null);
  const setId = desk.view.set.id;
  ACTIONS.activate(standIn.world, 1);
  ACTIONS.paste(standIn.world, 'unhappy\nunkind\nunfair');
  ACTIONS.select(standIn.world, { row: 0, col: 0, rows: 1, cols: 1 });
  await desk.refresh();
  const showPuzzle = () => desk.change(async () => server(standIn, 'showSet', setId));
  return { desk, showPuzzle };
}
const hangingFrom = ({ view: { list } }) => [list.choices.language, Object.keys(list.table.pictures ?? {})];

test('a list that has lost most of its answers is asked about, and is treated as new until then', async () => {
  const { desk, showPuzzle } = await pastedOver();
  expect([desk.view.list.earlierChoices.language, hangingFrom(desk)]).toEqual(['fr', [null, []]]);
  await showPuzzle();
  expect(desk.isListReplaced).toBe(true);
  await expect(update(desk)).rejects.toThrow('a new list has replaced it');
});

test('if it is the same list, it keeps its choices, its pictures and its puzzle, which can be updated', async () => {
  const { desk } = await pastedOver();
  await settleNewList(desk, desk.view.list, false);
  expect([desk.view.list.earlierChoices, hangingFrom(desk)]).toEqual([undefined, ['fr', ['tidy']]]);
  await update(desk);
  expect(answersOf(desk.view.set.puzzles[0])).toEqual(['tidy', 'unfair', 'unhappy', 'unkind']);
});

test('if it is new, it is not asked about again, unless that is undone', async () => {
  const { desk } = await pastedOver();
  await settleNewList(desk, desk.view.list, true);
  expect([desk.view.list.earlierChoices, hangingFrom(desk)]).toEqual([undefined, [null, []]]);
  await desk.receipt.undo();
  expect(desk.view.list.earlierChoices.language).toBe('fr');
});

test('a change to the list that a press is the first to find is shown before anything is handed out', async () => {
  const standIn = spreadsheetWith(clued('horse', 'sheep', 'goose'));
  const desk = deskFor(standIn);
  await generate(desk, null);
  typeInto(tab(standIn, 'Unit 4'), 0, 1, 'It gallops');
  const handOut = () => desk.actOnSetAsShown(async () => 'handed out');
  await expect(handOut()).rejects.toThrow('The list has just changed');
  expect([desk.behindBy(false), await handOut()]).toEqual(['1 clue changed', 'handed out']);
});

const UNITS = { Pets: clued('hamster', 'parrot', 'rabbit'), Food: clued('carrot', 'bread', 'pasta') };

test.each([
  [
    'a column',
    [['Unit', 'Word', 'Clue'], ...Object.entries(UNITS).flatMap(([unit, rows]) => rows.map((row) => [unit, ...row]))],
  ],
  ['headings', Object.entries(UNITS).flatMap(([unit, rows]) => [[`## ${unit}`], ...rows])],
])('a word can be added to the first unit of a master list that has %s', async (_, rows) => {
  const standIn = spreadsheetWith(rows);
  const desk = deskFor(standIn);
  await desk.refresh();
  await changeReading(desk, desk.view.list, { groups: ['Pets'] }, '');
  await generate(desk, null);
  await addWord(desk, { answer: 'tortoise', clue: 'It plods' });
  expect(answersOf(desk.view.set.puzzles[0])).toEqual(['hamster', 'parrot', 'rabbit', 'tortoise']);
  expect(rowsOf(tab(standIn, 'Unit 4')).toSpliced(4, 1)).toEqual(rows);
  expect(readForNext(desk.view.list, false).groups.map(({ answers }) => answers.length)).toEqual([4, 3]);

  await changeReading(desk, desk.view.list, { groups: ['Food'] }, '');
  const { set, setList } = desk.view;
  expect([otherUnitsOf(setList), behindBy(set.puzzles, setList, desk.ownList, true)]).toEqual([['Food'], '']);
});
