import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { addSheet, paste } from '../../dev/sheets/workbook';
import { tryAnother } from '../../src/app/actions';
import { restyle } from '../../src/app/edit-actions';
import { toJson } from '../../src/app/json';
import { asItWas } from '../../src/app/migration/report-words';
import { fromJson } from '../../src/app/saved-json';
import { update } from '../../src/app/update-actions';
import { sentenceOf } from '../../src/kinds/crossnumber/working';
import { worksheetAt, worksheetOf } from '../../src/kinds/kinds';
import { handoutOf } from '../../src/outputs/web/handout';
import { LEVELS } from '../../src/worksheet/levels';
import { cluesOf } from '../../src/worksheet/worksheet';
import {
  appearanceOf,
  copyOf,
  listed,
  opened,
  retype,
  server,
  spreadsheetWith,
  tab,
  tabs,
  textsOf,
  write,
} from '../support/addon';
import { deskFor } from '../support/desk';
import { inFormat1Words } from '../support/format-1';
import { ALL_AIDS } from '../support/grids';
import { collect, resultsIn } from '../support/homework';
import { ANIMALS, movedAnswers, puzzleFrom } from '../support/lists';

function spreadsheetIn(format) {
  const { sheets, ...properties } = JSON.parse(readFileSync(`test/fixtures/format-${format}.json`, 'utf8'));
  const standIn = spreadsheetWith([]);
  const { book } = Object.assign(standIn.world, properties);
  book.sheets = [];
  for (const { record, ...sheet } of sheets) paste(Object.assign(addSheet(book, sheet.name), sheet), 3, 0, [record]);
  paste(book.sheets[0], 0, 0, [...ANIMALS, ['zzz', 'Snore'], ['lynx', ''], ['café (Paris)', 'A cafe']]);
  Object.assign(book, { activeId: sheets[0].id, nextId: 100 });
  const records = sheets.flatMap(({ record }) =>
    record.map((text) => JSON.parse(text.slice(text.indexOf('<') + 1, -1))),
  );
  return { standIn, records, sets: listed(standIn) };
}

describe('a spreadsheet stored in format 1', () => {
  async function deskOn(id) {
    const { standIn } = spreadsheetIn(1);
    server(standIn, 'showSet', id);
    const desk = deskFor(standIn);
    await desk.refresh();
    return { standIn, desk, before: desk.view.set.puzzles };
  }

  test('opens whole', () => {
    const { standIn, records, sets } = spreadsheetIn(1);
    const open = sets.map(({ id }) => opened(standIn, id));
    expect(
      open.map(({ id, title, source }) => [id, title, server(standIn, 'tabNames', id).length, source?.sheetId]),
    ).toEqual([
      ['hidden', 'Animals', 3, 1],
      ['versions', 'Class set', 3, 1],
      ['numbers', 'Crossnumber', 3, undefined],
    ]);
    expect(open.map(({ puzzles }) => inFormat1Words(puzzles.map(toJson)))).toMatchObject(
      records.map(({ puzzles }) => puzzles),
    );
    expect(server(standIn, 'preferences').settings).toMatchObject({
      search: { aim: 'compact' },
      lastHelp: { style: { wordBank: true } },
    });
  });

  test('keeps remarks of every kind, though it stored them as sentences', () => {
    for (const json of JSON.parse(readFileSync('test/fixtures/format-1-remarks.json', 'utf8')))
      expect(inFormat1Words(fromJson([json]).map(toJson))).toMatchObject([json]);
  });

  test('no longer says that its seed repeats it, as the search has changed', async () => {
    const [puzzle] = (await deskOn('hidden')).before;
    const advice = (search) => new Map(worksheetOf({ ...puzzle, search }).report.facts).get('To make it again');
    expect(advice({ ...puzzle.search, repeatable: true })).toMatch(/^No puzzle code/);
    expect(advice(puzzleFrom(ANIMALS).search)).toMatch(/^Use the same list/);
  });

  test('can be handed out', async () => {
    const { standIn, before } = await deskOn('hidden');
    expect(handoutOf(worksheetOf(before[0]), ALL_AIDS)).toMatchObject({
      title: 'Animals',
      hiddenWord: [{ length: 1 }, { length: 4 }],
    });
    const ids = ['hidden', 'versions', 'numbers'];
    server(standIn, 'handOut', ids);
    expect(server(standIn, 'editedTabs', ids)).toEqual([]);
  });

  test('is updated beside its old tabs, which can then be removed', async () => {
    const { standIn, desk, before } = await deskOn('hidden');
    paste(standIn.world.book.sheets[0], 10, 0, [['trout', 'River fish']]);
    await update(desk);
    const [after] = desk.view.set.puzzles;
    expect([
      after.entries.length,
      movedAnswers(before[0], after) <= 1,
      after.style.wordBank,
      after.hiddenWord.text,
    ]).toEqual([9, true, true, 'a tree']);
    server(standIn, 'removeSet', 'hidden');
    expect(tabs(standIn).slice(0, 4)).toEqual(['Unit 4', 'Animals', 'Animals key', 'Animals report']);
  });

  test('keeps its remarks when it is written again', async () => {
    const { standIn, desk, before } = await deskOn('hidden');
    await restyle(desk, { emptySquares: 'black' });
    await desk.save();
    expect(toJson(server(standIn, 'openSet', desk.view.set.id).puzzles[0])).toEqual({
      ...toJson(before[0]),
      emptySquares: 'black',
    });
  });

  test('gives another crossnumber of the same size and grade', async () => {
    const { desk, before } = await deskOn('numbers');
    await tryAnother(desk);
    expect(desk.view.set.puzzles).toMatchObject([{ width: before[0].width, grade: before[0].grade }]);
  });
});

test('a spreadsheet stored in format 2 opens whole, with its earlier layouts and waiting hand-ins', () => {
  const { standIn, records, sets } = spreadsheetIn(2);
  const unpacked = ({ shared }, { fields, entries }) => ({
    ...Object.fromEntries(
      Object.entries(fields).map(([name, index]) => [name === 'look' ? 'style' : name, shared[index]]),
    ),
    entries: entries.map(([word, number, direction, row, col]) => ({ ...shared[word], number, direction, row, col })),
  });
  const open = sets.map(({ id }) => server(standIn, 'openSet', id));
  const worded = (puzzle) => ({ ...puzzle, ...(puzzle.working && { working: puzzle.working.map(sentenceOf) }) });
  expect(open.map(({ puzzles }) => puzzles.map(worded))).toMatchObject(
    records.map((record) => record.puzzles.map((each) => unpacked(record, each))),
  );
  expect(open.map(({ puzzles: [{ kind }] }) => kind)).toEqual([
    'crossword',
    'fill-in',
    'scramble',
    'missing-letters',
    'crossnumber',
    'sums',
  ]);
  expect(server(standIn, 'earlierLayout', { setId: sets[0].id, index: 0 })).toMatchObject([
    unpacked(records[0], records[0].earlier[0].puzzles[0]),
  ]);
  collect(standIn);
  expect(resultsIn(standIn, 'Animals results')).toMatchObject([{ Name: 'Ana', Level: '● Support', otter: '✓' }]);
});

describe('the tabs that format 2 drew', () => {
  const { book, documentProperties, drawn } = JSON.parse(
    gunzipSync(readFileSync('test/fixtures/format-2-tabs.json.gz')),
  );
  const start = spreadsheetWith([]);
  Object.assign(start.world, { book, documentProperties });
  for (const sheet of book.sheets) sheet.hiddenRows = [];
  const ids = listed(start).map(({ id }) => id);
  /** Format 2 also fixed the height of the two rows between the grid and the hidden word. */
  const withOtherHeights = (appearance) => ({ ...appearance, heights: expect.arrayContaining(appearance.heights) });

  test('keep their given letters, scrambles, gaps and workings at every level, and so pupils’ saved work', () => {
    const standIn = copyOf(start);
    const pageOf = (worksheet) => ({
      given: worksheet.rows.map((row) => row.map(({ given, printed }) => (given ? printed : '.')).join('')),
      clues: cluesOf(worksheet).map(({ text }) => text),
      notes: worksheet.keyNotes,
    });
    const pagesOf = ({ puzzles }) => ({
      // A pupil's browser keeps their work under the first, and their code names the second.
      savedUnder: puzzles
        .flatMap((puzzle) => LEVELS.map((level) => handoutOf(worksheetAt(puzzle, level), ALL_AIDS)))
        .map(({ id, grid }) => `${id} ${grid}`),
      pages: puzzles.flatMap((puzzle) => LEVELS.map((level) => pageOf(worksheetAt(puzzle, level)))),
    });
    const handoutIds = JSON.parse(readFileSync('test/fixtures/format-2-handout-ids.json', 'utf8'));
    const wanted = Object.fromEntries(ids.map((id) => [id, { savedUnder: handoutIds[id], pages: drawn[id].pages }]));
    expect(ids).toHaveLength(6);
    // The first opening migrates each, and the second reads what that stored.
    for (const _ of [1, 2])
      expect(Object.fromEntries(ids.map((id) => [id, pagesOf(opened(standIn, id))]))).toEqual(wanted);
    expect(JSON.stringify(standIn.world.book)).not.toContain('format\\":2');
    // A crossnumber's clues lose their lengths, sums lose their arrows, and a gap clue's spaces no longer break.
    const setAnew = (sheet) =>
      textsOf(sheet).map((text) =>
        sheet.name === 'crossnumber'
          ? text.replace(/ \(\d\)$/, '')
          : text.replace(/^→ /, '').replace(/^(\w) _ (\w)/, '$1\u00a0_\u00a0$2'),
      );
    // Scrambles and gaps also say where their words come from.
    const withListRule = (texts) =>
      texts.map((text) =>
        text.replace(/^(Put the letters|Find the missing).*/, '$& Every word is from the list that you were set.'),
      );
    const inOldWords = (sheet) => textsOf(sheet).map(asItWas);
    expect(standIn.world.book.sheets.map(inOldWords)).toEqual(book.sheets.map(setAnew).map(withListRule));
  });

  test.each(ids.map((id, i) => [i + 1, id]))(
    'of set %i are redrawn in place, as new ones would be drawn',
    async (_, id) => {
      const [standIn, fresh] = [copyOf(start), spreadsheetWith([])];
      server(standIn, 'showSet', id);
      const desk = deskFor(standIn);
      await desk.refresh();
      await restyle(desk, { classBlank: true, instructions: 'Due Friday.' });
      await desk.save();
      const { puzzles, sheetIds } = desk.view.set;
      write(fresh, 'a', puzzles);
      expect(tabs(standIn)).toEqual(tabs(start));
      expect(standIn.world.book.sheets.filter((sheet) => sheetIds.includes(sheet.id)).map(appearanceOf)).toEqual(
        fresh.world.book.sheets.slice(1).map(appearanceOf).map(withOtherHeights),
      );
    },
  );

  test('keep the columns that the teacher had swapped', async () => {
    const standIn = copyOf(start);
    const [list, ...others] = standIn.world.book.sheets;
    for (const line of list.cells) line.reverse();
    list.cells[0] = [];
    for (const tag of others.flatMap(({ metadata }) => metadata)) {
      tag.value = tag.value.replace(/"columns":\{"answer":1,"clue":2/, '"columns":{"answer":2,"clue":1');
    }
    server(standIn, 'showSet', ids[0]);
    const desk = deskFor(standIn);
    await desk.refresh();
    expect(desk.view.set.source.reading.columns).toEqual({ 1: 'clue', 2: 'answer' });
    expect(desk.ownList.entries.map(({ answer }) => answer)).toContain('beaver');
  });

  test('give up a clue and a title that were retyped on them', () => {
    const standIn = copyOf(start);
    retype(tab(standIn, 'crossword'), 'Dam builder (6)', 'Lodge dweller (6)');
    retype(tab(standIn, 'crossword'), 'crossword', 'Wildlife');
    const [puzzle] = opened(standIn, ids[0]).puzzles;
    expect([puzzle.style.title, puzzle.entries.find(({ answer }) => answer === 'beaver').clue]).toEqual([
      'Wildlife',
      'Lodge dweller',
    ]);
  });
});

test('a spreadsheet stored in format 3 opens whole, with its tabs untouched and its list read as it was', async () => {
  const { book, documentProperties, puzzles } = JSON.parse(gunzipSync(readFileSync('test/fixtures/format-3.json.gz')));
  const standIn = spreadsheetWith([]);
  Object.assign(standIn.world, structuredClone({ book, documentProperties }));
  const ids = listed(standIn).map(({ id }) => id);
  const asFormat3 = (puzzle) => ({ ...toJson(puzzle), format: 3 });
  expect(Object.fromEntries(ids.map((id) => [id, opened(standIn, id).puzzles.map(asFormat3)]))).toMatchObject(puzzles);
  expect(standIn.world.book.sheets.map(textsOf)).toEqual(book.sheets.map(textsOf));
  server(standIn, 'showSet', ids[0]);
  const desk = deskFor(standIn);
  await desk.refresh();
  expect(desk.ownList).toMatchObject({ title: 'Rivers', instructions: '', entries: { length: ANIMALS.length - 1 } });
  expect(desk.view.set.earlier).toHaveLength(1);
});

test('a stored set and a saved file draw what was stored, though no proof would choose it', () => {
  const made = puzzleFrom(ANIMALS, { kind: 'scramble' });
  const [first, ...rest] = made.entries;
  const square = first.row * made.width + first.col;
  const puzzle = {
    ...made,
    entries: [{ ...first, clueLetters: [...first.cells].sort() }, ...rest],
    givenLetters: { needed: [square], support: [square], core: [square], challenge: [square] },
  };
  const standIn = spreadsheetWith(ANIMALS);
  write(standIn, 'a', puzzle);
  for (const again of [opened(standIn, 'a').puzzles[0], fromJson([toJson(puzzle)])[0]]) {
    const worksheet = worksheetOf(again);
    expect(worksheet.rows.flat().filter(({ given }) => given)).toMatchObject([{ row: first.row, col: first.col }]);
    expect(cluesOf(worksheet)[0].text.replace(/[^A-Z]/g, '')).toBe([...first.cells].sort().join(''));
  }
});
