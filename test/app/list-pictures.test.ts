import { expect, test } from 'vitest';
import { ACTIONS } from '../../dev/sheets/actions';
import { generate } from '../../src/app/actions';
import { readForNext, readForPuzzle } from '../../src/app/found-list';
import { samplesOf } from '../../src/app/list-identity';
import { givePictures, movePicture } from '../../src/app/pictures/actions';
import { afterChanges, withPictures } from '../../src/app/pictures/by-list';
import { unusedPictures } from '../../src/app/pictures/unused';
import { changeReading } from '../../src/app/reading-actions';
import { changedRowsOf } from '../../src/app/standing';
import { update } from '../../src/app/update-actions';
import { worksheetAt, worksheetOf } from '../../src/kinds/kinds';
import { problemText } from '../../src/wordlist/remarks';
import { tableOf } from '../../src/wordlist/word-list';
import { cluesOf } from '../../src/worksheet/worksheet';
import { copyOf, spreadsheetWith } from '../support/addon';
import { picture } from '../support/addon-pictures';
import { deskFor } from '../support/desk';

const WORDS = ['cat', 'tigre', 'star', 'tree', 'horse', 'feet', 'goat'];
const PICTURES = Object.fromEntries(WORDS.map((word, i) => [word, picture(i)]));
const NEXT_WEEK = [
  ['cat', 'It purrs'],
  ['star', 'A famous actor'],
  ['ship', 'It sails'],
  ['fish', 'It swims'],
  ['hat', 'On a head'],
  ['feet', 'Twelve inches each'],
  ['tin', 'A metal'],
];

async function pictured() {
  const standIn = spreadsheetWith(WORDS.map((word) => [word]));
  const desk = deskFor(standIn);
  await desk.refresh();
  await givePictures(desk, desk.view.list, new Map(Object.entries(PICTURES)));
  const type = (rows) => {
    ACTIONS.activate(standIn.world, 1);
    for (const [row, cells] of rows.entries())
      for (const [col, text] of cells.entries()) ACTIONS.type(standIn.world, { row, col, text });
    return desk.refresh();
  };
  return { standIn, desk, type };
}
const picturesOf = (entries) =>
  Object.fromEntries(entries.flatMap(({ answer, picture }) => (picture ? [[answer, picture]] : [])));

test.each([
  ['scramble', PICTURES],
  ['missing-letters', PICTURES],
  ['fill-in', {}],
])('a %s has the pictures that it can show, and is not behind its list', async (kind, expected) => {
  const { desk } = await pictured();
  await generate(desk, kind);
  await desk.refresh();
  const { puzzles } = desk.view.set;
  expect([puzzles[0].entries, cluesOf(worksheetOf(puzzles[0]))].map(picturesOf)).toEqual([expected, expected]);
  expect(changedRowsOf(puzzles, desk.ownList)).toBe('');
});

test('a respelt answer is offered its picture, and an update says whether the picture goes', async () => {
  const { desk, type } = await pictured();
  await generate(desk, null);
  await type([['cat'], ['lion'], ['star'], ['tree'], ['horse'], ['feet'], ['goat'], ['tiger']]);
  expect(problemText(readForNext(desk.view.list, false).leftOut[0])).toMatch(/Type one in, or give it a picture.$/);
  expect(changedRowsOf(desk.view.set.puzzles, desk.ownList)).toBe(
    '1 answer removed (tigre), 1 picture removed (tigre)',
  );
  const { unmatched } = unusedPictures(desk.view.list);
  expect(unmatched).toMatchObject([{ key: 'tigre', picture: PICTURES.tigre, answers: ['tiger', 'lion'] }]);

  const { undo } = await movePicture(desk, desk.view.list, unmatched[0], 'tiger');
  expect(unusedPictures(desk.view.list).unmatched).toEqual([]);
  expect((await update(desk)).text).toContain(': 1 spelling changed (tiger).');
  expect(picturesOf(desk.view.set.puzzles[0].entries).tiger).toEqual(PICTURES.tigre);
  await undo();
  expect(desk.view.list.table.pictures).toEqual(PICTURES);
});

test('a list that is typed over another is only offered its pictures, also in a copy, and none is lost', async () => {
  const { standIn, desk, type } = await pictured();
  await type(NEXT_WEEK);
  const copy = copyOf(standIn);
  copy.world.documentProperties = {};
  const other = deskFor(copy);
  await other.refresh();
  const { cat, star, feet } = PICTURES;
  for (const { list } of [desk.view, other.view]) {
    expect(picturesOf(readForNext(list, false).entries)).toEqual({});
    expect(unusedPictures(list)).toEqual({ unmatched: [], earlier: new Map(Object.entries({ cat, star, feet })) });
  }

  await givePictures(desk, desk.view.list, new Map([['star', picture(9)]]));
  expect(desk.view.list.table.pictures).toEqual({ star: picture(9) });
  expect([...unusedPictures(desk.view.list).earlier.keys()]).toEqual(['cat', 'feet']);
  await type(WORDS.map((word) => [word, '']));
  expect(desk.view.list.table.pictures).toEqual(PICTURES);
});

test.each([
  ['with new clues', WORDS.map((word) => [word, `Clue of ${word.length}`])],
  ['in capitals, on one line', [[WORDS.join(', ').toUpperCase()]]],
  ['in groups of letters', WORDS.map((word) => [`${word[0]}|${word.slice(1)}`])],
  ['cut down to three', [['cat'], ['star'], ['feet']]],
  ['with more words', [...WORDS.map((word) => [word]), ...NEXT_WEEK]],
])('a list keeps its pictures %s', (_, rows) => {
  const stored = afterChanges([], PICTURES, { id: 1, ...samplesOf(WORDS) });
  expect(withPictures(tableOf(rows), stored).table.pictures).toEqual(PICTURES);
});

test('a puzzle of pictures has no Challenge that would only take its lengths away', async () => {
  const { desk } = await pictured();
  await generate(desk, null);
  const [made] = desk.view.set.puzzles;
  const puzzle = { ...made, style: { ...made.style, levels: true } };
  const worded = { ...puzzle, entries: puzzle.entries.map((entry, i) => ({ ...entry, clue: i ? '' : 'Words' })) };
  expect([puzzle, worded].map((each) => worksheetAt(each, 'challenge').level)).toEqual(['core', 'challenge']);
});

test('a list that is all put in the plural is offered its pictures', async () => {
  const { desk, type } = await pictured();
  await type(WORDS.map((word) => [`${word}s`, '']));
  expect([...unusedPictures(desk.view.list).earlier]).toEqual(WORDS.map((word) => [`${word}s`, PICTURES[word]]));
});

test.each([[[]], [[['Answer']]]])(
  'under %j, one picture is given words after a colon, and keeps its place',
  async (top) => {
    const { desk, type } = await pictured();
    await type([...top, ...WORDS.map((word) => [word])]);
    await generate(desk, null);
    await type([...top, ...WORDS.map((word) => [word === 'star' ? 'star: It shines' : word])]);
    const cut = readForNext(desk.view.list, false).ways.find(({ samples }) => samples[0].clue);
    await changeReading(desk, desk.view.list, cut.reading, '');
    await desk.refresh();
    for (const { entries } of [
      readForNext(desk.view.list, false),
      readForPuzzle(desk.view.setList, desk.view.set.puzzles[0]),
    ]) {
      expect(picturesOf(entries)).toEqual(PICTURES);
      expect(entries.filter(({ clue }) => clue).map(({ answer, clue }) => [answer, clue])).toEqual([
        ['star', 'It shines'],
      ]);
    }
  },
);
