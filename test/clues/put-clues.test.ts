import { expect, test } from 'vitest';
import { callsToSheets } from '../../dev/bench/call-counts';
import { ACTIONS } from '../../dev/sheets/actions';
import { generate } from '../../src/app/actions';
import { rowOffering } from '../../src/app/clues/offers';
import { keepStaleClues, putClues } from '../../src/app/clues/put-clues';
import { translations } from '../../src/app/clues/translation';
import { readForNext } from '../../src/app/found-list';
import { changeReading } from '../../src/app/reading-actions';
import { spell } from '../../src/wordlist/letters';
import { activeTab, newest, rowsOf, server, spreadsheetWith, tab } from '../support/addon';
import { deskFor } from '../support/desk';
import { inventedList, puzzleFrom } from '../support/lists';

const CLUES = new Map(Object.entries({ rain: '🌧️', train: 'T R _ _ N', paint: '=1+1', snail: 'It is slow' }));
const RULES = { language: 'en', keepAccents: false, dropArticles: false };
const cluesIn = ({ entries }) => new Map(entries.map(({ answer, clue }) => [answer, clue]));

async function deskWith(rows, selection) {
  const standIn = spreadsheetWith(rows);
  if (selection) ACTIONS.select(standIn.world, selection);
  const desk = deskFor(standIn);
  await desk.refresh();
  const [way] = readForNext(desk.view.list, true).ways;
  if (way) await changeReading(desk, desk.view.list, way.reading, '');
  return { standIn, desk };
}

test.each([
  ['alone', [['rain'], ['train'], ['paint'], ['snail']], 'Unit 4'],
  ['under a header', [['Spelling words'], ['rain'], ['train'], ['paint'], ['snail']], 'Unit 4'],
  ['under one word', [['Word'], ['rain'], ['train'], ['paint'], ['snail']], 'Unit 4'],
  ['under headings', [['Week 1'], ['rain'], ['train'], [], ['Week 2'], ['paint'], ['snail']], 'Unit 4'],
  ['numbered', ['rain', 'train', 'paint', 'snail'].map((word, i) => [`${i + 1}`, word]), 'Unit 4'],
  [
    'beside units',
    [
      ['Word', 'Unit'],
      ['rain', '1'],
      ['train', '1'],
      ['paint', '2'],
      ['snail', '2'],
    ],
    'Unit 4',
  ],
  ['in one row', [['rain', 'train', 'paint', 'snail']], 'Unit 4 (2)'],
  ['in one cell', [['rain, train, paint, snail']], 'Unit 4 (2)'],
  [
    'side by side',
    [
      ['Week 1', 'Week 2'],
      ['rain', 'paint'],
      ['train', 'snail'],
    ],
    'Unit 4 (2)',
  ],
])('words %s get just these clues, and raise no question', async (_, rows, name) => {
  const { standIn, desk } = await deskWith(rows);
  const { title: titleBefore } = readForNext(desk.view.list, false);
  await putClues(desk, desk.view.list, CLUES);
  expect(activeTab(standIn)).toBe(name);
  const title = name === 'Unit 4' ? titleBefore : 'Unit 4';
  expect(readForNext(desk.view.list, false)).toMatchObject({ fault: null, leftOut: [], title });
  expect(cluesIn(readForNext(desk.view.list, false))).toEqual(CLUES);
});

test('a clue that the teacher has typed meanwhile stays, and Undo takes out only what was put in', async () => {
  const { standIn, desk } = await deskWith([['rain'], ['train'], ['paint'], ['snail']]);
  const shown = desk.view.list;
  ACTIONS.type(standIn.world, { row: 1, col: 1, text: 'It runs on rails' });
  await expect(putClues(desk, shown, CLUES)).rejects.toThrow('has a question');
  await changeReading(desk, desk.view.list, { columns: { 1: 'answer', 2: 'clue' } }, '');
  const { text, undo } = await putClues(desk, shown, CLUES);
  ACTIONS.type(standIn.world, { row: 3, col: 1, text: 'It has a shell' });
  expect([text, (await undo()).text]).toEqual([
    'Put 3 clues in your list.',
    'Removed 2 clues from your list. Your puzzles keep their clues.',
  ]);
  expect(rowsOf(tab(standIn, 'Unit 4'))).toEqual([
    ['rain'],
    ['train', 'It runs on rails'],
    ['paint'],
    ['snail', 'It has a shell'],
  ]);
});

test('a found clue counts only beside its own word, so next week’s words are given their own in its place', async () => {
  const { standIn, desk } = await deskWith([['rain'], ['train'], ['paint'], ['snail']]);
  await putClues(desk, desk.view.list, CLUES);
  for (const [row, text] of ['horse', 'bread', 'Paint', 'yellow'].entries())
    ACTIONS.type(standIn.world, { row, col: 0, text });
  ACTIONS.type(standIn.world, { row: 3, col: 1, text: 'My own' });
  const unclued = async () => {
    await desk.refresh();
    return readForNext(desk.view.list, false).unclued.map(({ answer }) => answer);
  };
  expect(await unclued()).toEqual(['horse', 'bread']);
  const { undo } = await putClues(
    desk,
    desk.view.list,
    new Map(Object.entries({ horse: 'It neighs', bread: 'T R _ _ N' })),
  );
  expect(await unclued()).toEqual([]);
  expect(rowsOf(tab(standIn, 'Unit 4')).map(([, clue]) => clue)).toEqual(['It neighs', 'T R _ _ N', '=1+1', 'My own']);
  await undo();
  expect([await unclued(), rowsOf(tab(standIn, 'Unit 4'))[0]]).toEqual([['horse'], ['horse', '🌧️']]);
});

test('a column that is put in changes nothing of that, and one press keeps the clues of words that were only put right', async () => {
  const { standIn, desk } = await deskWith([['rain'], ['train'], ['paint'], ['snail']]);
  await putClues(desk, desk.view.list, CLUES);
  for (const line of tab(standIn, 'Unit 4').cells) line.unshift(undefined);
  for (const [row, text] of ['rains', 'train', 'paint', 'snails'].entries())
    ACTIONS.type(standIn.world, { row, col: 1, text });
  await desk.refresh();
  expect(readForNext(desk.view.list, false).unclued.map(({ answer }) => answer)).toEqual(['rains', 'snails']);
  await keepStaleClues(desk, desk.view.list);
  expect([...cluesIn(readForNext(desk.view.list, false))]).toEqual([
    ['rains', '🌧️'],
    ['train', 'T R _ _ N'],
    ['paint', '=1+1'],
    ['snails', 'It is slow'],
  ]);
});

test('missing letters are not kept for another spelling', async () => {
  const { standIn, desk } = await deskWith([['rain'], ['train'], ['paint'], ['snail']]);
  await putClues(desk, desk.view.list, CLUES);
  for (const [row, text] of ['rains', 'trains'].entries()) ACTIONS.type(standIn.world, { row, col: 0, text });
  await desk.refresh();
  await keepStaleClues(desk, desk.view.list);
  expect(readForNext(desk.view.list, false).unclued.map(({ answer }) => answer)).toEqual(['trains']);
});

test.each([1, 5, 6, 7, 8])(
  'with %i of 8 words replaced, their new clues take the old ones’ cells unasked',
  async (count) => {
    const old = 'apple bread cheese carrot potato butter lemon onion'.split(' ');
    const next = 'horse sheep chicken donkey goat tractor field barn'.split(' ').slice(0, count);
    const cluesFor = (words) =>
      new Map(words.map((word) => [word, `It is spelt ${[...word].reverse().join('')} backwards`]));
    const { standIn, desk } = await deskWith(old.map((word) => [word]));
    await putClues(desk, desk.view.list, cluesFor(old));
    for (const [row, text] of next.entries()) ACTIONS.type(standIn.world, { row, col: 0, text });
    await desk.refresh();
    await putClues(desk, desk.view.list, cluesFor(next));
    expect(rowsOf(tab(standIn, 'Unit 4'))).toEqual([...cluesFor([...next, ...old.slice(count)])]);
  },
);

test('a lone text beside a word, which is not taken for a clue, is offered and not proposed', async () => {
  const { desk } = await deskWith([['rain'], ['train', 'It runs on rails'], ['paint'], ['snail']]);
  const list = readForNext(desk.view.list, false);
  const own = [{ text: 'It runs on rails', isSure: false }];
  expect(list.unclued.map(rowOffering(desk.view.list, list))).toEqual([[], own, [], []]);
});

test('no clue goes in if the list has a word that the review did not show', async () => {
  const { standIn, desk } = await deskWith([['rain'], ['train'], ['paint'], ['snial']]);
  ACTIONS.type(standIn.world, { row: 3, col: 0, text: 'snail' });
  await expect(putClues(desk, desk.view.list, CLUES)).rejects.toThrow('“snail” is new in your list');
  expect(rowsOf(tab(standIn, 'Unit 4')).flat()).toEqual([...CLUES.keys()]);
});

test('a selected column gets its clues beside it, and the words of another tab get none', async () => {
  const { standIn, desk } = await deskWith([['rain'], ['train'], ['paint'], ['snail']]);
  ACTIONS.select(standIn.world, { row: 0, col: 0, rows: 3, cols: 1 });
  await desk.refresh();
  const shown = desk.view.list;
  await putClues(desk, shown, CLUES);
  await generate(desk, 'crossword');
  expect([...cluesIn(newest(standIn)).keys()].sort()).toEqual(['paint', 'rain', 'train']);
  expect(rowsOf(tab(standIn, 'Unit 4'))).toEqual([...[...CLUES].slice(0, 3), ['snail']]);
  ACTIONS.addTab(standIn.world, { name: 'Other', rows: [['rain'], ['snail']] });
  await expect(putClues(desk, shown, CLUES)).rejects.toThrow('Go back to “Unit 4”');
});

test('a selected block with something else beside it gets a new tab', async () => {
  const rows = [...CLUES.keys()].map((word, i) => [`${i + 1}`, word, i > 2 ? 'Private' : '']);
  const { standIn, desk } = await deskWith(rows, { row: 0, col: 0, rows: 4, cols: 2 });
  await putClues(desk, desk.view.list, CLUES);
  expect(rowsOf(tab(standIn, 'Unit 4'))).toEqual(rows.map((row) => row.filter(Boolean)));
  expect(cluesIn(readForNext(desk.view.list, false))).toEqual(CLUES);
});

test('300 clues go in with as few calls as 3', () => {
  const callsFor = (count) => {
    const rows = inventedList(count).slice(1);
    const standIn = spreadsheetWith(rows.map(([answer]) => [answer]));
    const fills = rows.map(([text], i) => ({ row: i + 1, column: 2, text: 'x', was: '', beside: { column: 1, text } }));
    expect(server(standIn, 'fillCells', { place: 1, fills })).toBe(count);
    return callsToSheets(standIn).length;
  };
  expect(callsFor(300)).toBe(callsFor(3));
});

test('earlier clues are the latest that stand alone, for the very word, and few keys are read', () => {
  const standIn = spreadsheetWith([]);
  const sets = [
    [
      ['papa', 'Potato'],
      ['gato', 'Old clue'],
      ['pato', 'Duck (4)'],
      ['sapo', 'Toad'],
    ],
    [
      ['Gato', 'Cat'],
      ['pato', 'P _ T _'],
      ['sapo', 'See 1 Across'],
    ],
    [
      ['tiger', 'Striped'],
      ['otter', 'Swimmer'],
    ],
  ];
  for (const [i, rows] of sets.entries()) {
    const puzzles = [puzzleFrom([['Answer', 'Clue'], ...rows])];
    const made = `2026-01-0${i + 1}T09:00:00.000Z`;
    server(standIn, 'writeSet', {
      id: `s${i}`,
      puzzles,
      delivery: {},
      source: null,
      replace: null,
      mayAddTabs: true,
      made,
    });
  }
  const asked = (...answers) =>
    server(
      standIn,
      'earlierClues',
      answers.map((answer) => ({ answer, cells: spell(answer, RULES).cells })),
    );
  expect(asked('gato', 'pato', 'sapo', 'papá', 'lobo')).toEqual([['Cat', 'Old clue'], ['Duck'], ['Toad'], [], []]);
  expect(asked('gato')).toEqual([['Cat']]);
  expect(standIn.calls.filter((name) => name.endsWith('getSheetById'))).toHaveLength(1);
});

async function translated(standIn, answers, into) {
  const call = async (endpoint, request) => server(standIn, endpoint, request);
  for await (const clues of translations(call, answers, { from: 'es', to: 'en' }, RULES)) into.push(...clues);
}

test('each word keeps its own translation through a busy moment and the end of the day’s quota', async () => {
  const standIn = spreadsheetWith([]);
  const numbers = 'uno dos tres cuatro cinco seis siete ocho'.split(' ');
  standIn.world.trouble.translationsLeft = 11;
  const clues = [];
  await expect(translated(standIn, ['gato (m)', 'animal', ...numbers, 'perro', 'casa'], clues)).rejects.toThrow(
    'Google stopped after 11 of 12 words',
  );
  expect(clues).toEqual([
    ['gato (m)', ['cat']],
    ['animal', []],
    ...numbers.map((word) => [word, [[...word].reverse().join('')]]),
    ['perro', ['dog']],
  ]);
});
