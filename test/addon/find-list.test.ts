import { describe, expect, test } from 'vitest';
import { ACTIONS } from '../../dev/sheets/actions';
import { addSheet, typeInto } from '../../dev/sheets/workbook';
import { recipeOf } from '../../src/app/generate';
import { remember } from '../../src/app/reading-memory';
import { hashText } from '../../src/base/random';
import { worksheetOf } from '../../src/kinds/kinds';
import {
  copyOf,
  findList,
  listed,
  newest,
  opened,
  refresh,
  server,
  spreadsheetWith,
  tab,
  tabs,
} from '../support/addon';
import { ANIMALS, example, inventedList, SWAPPED } from '../support/lists';

const recipe = (standIn) => recipeOf('crossword', findList(standIn), server(standIn, 'preferences'));
const answers = (standIn) => recipe(standIn).list.entries.map(({ answer }) => answer);

test.each([
  ['one cell', { row: 2, col: 0, rows: 1, cols: 1 }, 6],
  ['one row', { row: 2, col: 0, rows: 1, cols: 26 }, 6],
  ['one column', { row: 2, col: 0, rows: 3, cols: 1 }, 6],
  ['a block', { row: 2, col: 0, rows: 3, cols: 2 }, 3],
])('selecting %s', (_, selection, count) => {
  const standIn = spreadsheetWith(ANIMALS);
  ACTIONS.select(standIn.world, selection);
  expect(answers(standIn)).toHaveLength(count);
});

test.each([[[]], [[['otter']]]])('a tab that holds %j is read as just that', (rows) => {
  expect(findList(spreadsheetWith(rows)).table.rows).toEqual(rows);
});

test('whole columns of a huge, mostly empty sheet read only the list', () => {
  const standIn = spreadsheetWith(ANIMALS);
  tab(standIn, 'Unit 4').rows = 1000000;
  ACTIONS.select(standIn.world, { row: 0, col: 0, rows: 1000000, cols: 5 });
  expect(findList(standIn).table.rows).toEqual(ANIMALS);
});

test('a block of a large sheet is read as it is of a small one', () => {
  const [small, large] = [100, 200000].map((rows) => {
    const standIn = spreadsheetWith([[], ...ANIMALS.map((row) => ['', ...row]), ['', 'March 5', 'A day']]);
    const sheet = tab(standIn, 'Unit 4');
    sheet.rows = rows;
    typeInto(sheet, rows - 1, 5, 'far');
    for (const cell of sheet.cells[1].slice(1)) cell.weight = 'bold';
    ACTIONS.select(standIn.world, { row: 1, col: 1, rows: 8, cols: 2 });
    return findList(standIn).table;
  });
  expect(large).toEqual(small);
  expect(small).toMatchObject({ boldRows: [2], dateCells: [{ row: 9, column: 2 }] });
  expect(small.rows.slice(0, -1)).toEqual(ANIMALS);
});

test.each(['nothing', 'bold', 'frozen'])('a first row that stands out by %s', (how) => {
  const standIn = spreadsheetWith([
    ['Young', 'Grown'],
    ['Calf', 'Cow'],
    ['Foal', 'Horse'],
  ]);
  const sheet = tab(standIn, 'Unit 4');
  if (how === 'bold') for (const cell of sheet.cells[0]) cell.weight = 'bold';
  if (how === 'frozen') sheet.frozenRows = 1;
  expect(answers(standIn)).toEqual(how === 'nothing' ? ['Young', 'Calf', 'Foal'] : ['Calf', 'Foal']);
});

test('a picture in a clue cell is named as the cause', () => {
  const standIn = spreadsheetWith(ANIMALS);
  tab(standIn, 'Unit 4').cells[2][1] = { value: { valueType: 'IMAGE' }, display: '' };
  expect(recipe(standIn).list.leftOut).toEqual([{ sourceRow: 3, answer: 'polar bear', reason: 'picture' }]);
});

test('a sheet too large to read is refused before it is read', () => {
  const standIn = spreadsheetWith(ANIMALS);
  tab(standIn, 'Unit 4').rows = 200000;
  typeInto(tab(standIn, 'Unit 4'), 199999, 3, 'far');
  expect(() => findList(standIn)).toThrow(/too many cells/);
  expect(standIn.calls).not.toContain('Range.getDisplayValues');
});

test('numbers, dates, TRUE and errors are read as they show', () => {
  const rows = [
    ['1914', 'War begins'],
    ['true', 'Not false'],
    ['March 5', 'A day'],
    ['=oops(', 'Broken'],
  ];
  const { list } = recipe(spreadsheetWith([...ANIMALS, ...rows]));
  expect(list.entries.slice(6).map(({ cells }) => cells.join(''))).toEqual(['1914', 'TRUE', '3/5']);
  expect(list.notices).toContainEqual(expect.objectContaining({ sourceRow: 10, kind: 'date' }));
  expect(list.leftOut).toEqual([expect.objectContaining({ sourceRow: 11, reason: 'cell-error' })]);
});

describe('a filter', () => {
  function filtered(size, criteria, hiddenRows = []) {
    const rows = inventedList(size).map((row, i) => [...row, i ? `Unit ${i % 100}` : 'Unit', i ? String(i) : 'No.']);
    const standIn = spreadsheetWith(rows);
    const full = Object.entries(criteria).map(([column, c]) => [column, { type: null, hiddenValues: [], ...c }]);
    const box = { row: 0, col: 0, rows: size + 1, cols: 4 };
    tab(standIn, 'Unit 4').filter = { box, criteria: Object.fromEntries(full), hiddenRows };
    return standIn;
  }

  test('by values hides rows of a long sheet without a call for each', () => {
    const standIn = filtered(4000, { 3: { hiddenValues: ['Unit 1', 'Unit 2'] } });
    const found = findList(standIn);
    expect(standIn.calls.length).toBeLessThan(60);
    const { list } = recipeOf('crossword', found, server(standIn, 'preferences'));
    expect([list.hiddenCount, list.entries.length + list.leftOut.length]).toEqual([80, 3920]);
  });

  test.each([
    { type: 'CUSTOM_FORMULA' },
    { type: 'TEXT_CONTAINS' },
    { colour: 'background' },
    { colour: 'foreground' },
  ])('by %o is asked of Sheets on a short list, and refused on a long one', (criteria) => {
    expect(findList(filtered(5, { 4: criteria }, [3, 5])).table.hiddenRows).toEqual([3, 5]);
    expect(() => findList(filtered(400, { 4: criteria }))).toThrow(/Filter by values instead/);
  });

  test('by a condition and by values at once hides what either hides, and asks only of the rest', () => {
    const standIn = filtered(5, { 4: { type: 'NUMBER_LESS_THAN', hiddenValues: ['1'] } }, [2, 6]);
    expect(findList(standIn).table.hiddenRows).toEqual([2, 6]);
    expect(standIn.calls.filter((call) => call === 'Sheet.isRowHiddenByFilter')).toHaveLength(4);
  });
});

describe('a list that is a block of its sheet', () => {
  const insert = (row) => (world) => {
    ACTIONS.insertRow(world, row);
    ACTIONS.type(world, { row, col: 0, text: 'lynx' });
  };
  const remove =
    (...rows) =>
    (world) => {
      for (const row of rows) ACTIONS.deleteRow(world, row);
    };
  function withBlock() {
    const standIn = spreadsheetWith(ANIMALS);
    ACTIONS.select(standIn.world, { row: 2, col: 0, rows: 3, cols: 2 });
    standIn.run('generate');
    ACTIONS.activate(standIn.world, 1);
    const set = opened(standIn, listed(standIn)[0].id);
    const words = () => refresh(standIn, set).setList.table.rows.map(([answer]) => answer);
    return { standIn, id: set.id, words };
  }

  test.each([
    ['a row inserted within it', insert(3), 'polar bear,lynx,rabbit,tiger'],
    ['a row inserted at its top', insert(2), 'lynx,polar bear,rabbit,tiger'],
    ['a row inserted at its end', insert(5), 'polar bear,rabbit,tiger,lynx'],
    ['a row inserted well above', insert(1), 'polar bear,rabbit,tiger'],
    ['a row inserted well below', insert(6), 'polar bear,rabbit,tiger'],
    ['its last row deleted', remove(4), 'polar bear,rabbit'],
    ['its first row deleted', remove(2), 'rabbit,tiger'],
    ['the rows on both sides deleted', remove(5, 1), 'polar bear,rabbit,tiger'],
  ])('follows %s', (_, change, expected) => {
    const { standIn, words } = withBlock();
    change(standIn.world);
    expect(words().join()).toBe(expected);
  });

  test('keeps its end when its margins reach both ends of the sheet', () => {
    const standIn = spreadsheetWith(ANIMALS);
    tab(standIn, 'Unit 4').rows = ANIMALS.length;
    ACTIONS.select(standIn.world, { row: 1, col: 0, rows: ANIMALS.length - 2, cols: 2 });
    standIn.run('generate');
    expect(findList(standIn).table.rows).toEqual(ANIMALS.slice(1, -1));
  });

  test('says when all its rows are gone', () => {
    const { standIn, id } = withBlock();
    remove(2, 2, 2)(standIn.world);
    server(standIn, 'showSet', id);
    expect(() => findList(standIn)).toThrow(/rows of this word list were deleted/);
  });

  test('leaves no named range once its puzzle is removed', () => {
    const { standIn, id } = withBlock();
    expect(Object.keys(tab(standIn, 'Unit 4').namedRanges)).toHaveLength(2);
    server(standIn, 'removeSet', id);
    expect(tab(standIn, 'Unit 4').namedRanges).toEqual({});
  });

  test('follows its rows while a problem row is being mended', () => {
    const standIn = spreadsheetWith(ANIMALS);
    ACTIONS.select(standIn.world, { row: 2, col: 0, rows: 3, cols: 2 });
    const held = server(standIn, 'selectCell', { source: findList(standIn).source, row: 3, column: 1 });
    ACTIONS.insertRow(standIn.world, 3);
    expect(refresh(standIn, null, held).list.table.rows.at(-1)).toEqual(ANIMALS[4]);
  });

  test('still makes a puzzle when it is protected', () => {
    const standIn = spreadsheetWith(ANIMALS);
    ACTIONS.select(standIn.world, { row: 2, col: 0, rows: 3, cols: 2 });
    ACTIONS.toggleProtection(standIn.world, null);
    standIn.run('generate');
    expect(standIn.world.screen.toasts).toEqual([expect.stringMatching(/^All 3 answers/)]);
  });
});

test('bullets and suffixes that Sheets took for formulas are read as typed, but a faulty formula is not', () => {
  expect(answers(spreadsheetWith([['- **moat**: Ditch'], ['- **tower**: Tall part'], ['+ keep: Stronghold']]))).toEqual(
    ['moat', 'tower', 'keep'],
  );
  const { rows } = findList(spreadsheetWith([['-ology', '=SUMM(1)']])).table;
  expect(rows).toEqual([['-ology', '#ERROR!']]);
});

describe('chosen columns', () => {
  function withChoice(choose) {
    const standIn = spreadsheetWith([
      ['perro', 'dog'],
      ['gato', 'cat'],
    ]);
    server(standIn, 'saveListChoices', { place: 1, before: {}, after: choose(findList(standIn).table) });
    return standIn;
  }
  const insertColumn = (standIn) => {
    for (const line of tab(standIn, 'Unit 4').cells) line.unshift(undefined);
  };

  test('outlast a note beside them and an inserted column, but not a list in other columns', () => {
    const standIn = withChoice((table) => ({ reading: remember(table, SWAPPED) }));
    ACTIONS.type(standIn.world, { row: 0, col: 2, text: 'Ask about this one' });
    expect(answers(standIn)).toEqual(['dog', 'cat']);
    insertColumn(standIn);
    expect(answers(standIn)).toEqual(['dog', 'cat']);
    tab(standIn, 'Unit 4').cells = [];
    ACTIONS.select(standIn.world, { row: 0, col: 4, rows: 1, cols: 1 });
    ACTIONS.paste(standIn.world, 'pez\tfish\nrana\tfrog');
    expect(answers(standIn)).toEqual(['pez', 'rana']);
  });

  test('from format 1 count unless the columns have changed', () => {
    const standIn = withChoice(() => ({}));
    standIn.world.documentProperties = {
      'list:1': JSON.stringify({ columns: { answer: 2, clue: 1, bonus: null }, shape: hashText('1 true,true') }),
    };
    expect(answers(copyOf(standIn))).toEqual(['dog', 'cat']);
    insertColumn(standIn);
    expect(answers(standIn)).toEqual(['perro', 'gato']);
  });
});

test.each([
  ['Unit 4', 'Unit 4'],
  ['Sheet1', 'Crossword'],
  ['Tigers and more', 'Crossword'],
])('a tab named %s gives the title %s', (name, title) => {
  const standIn = spreadsheetWith(ANIMALS);
  ACTIONS.renameTab(standIn.world, name);
  standIn.run('generate');
  expect(worksheetOf(newest(standIn)).title).toBe(title);
});

test('the example goes in a tab of its own', () => {
  const standIn = spreadsheetWith([]);
  server(standIn, 'insertExample');
  expect(tabs(standIn)).toEqual(['Unit 4', 'Space words']);
  expect(findList(standIn).table.rows).toEqual(example('solar-system'));
});

test('unreadable saved options fall back to the defaults', () => {
  const standIn = spreadsheetWith([]);
  standIn.world.documentProperties.remembered = '{"effort": 3';
  expect(server(standIn, 'preferences').settings.search.effort).toBe('normal');
});

test('a selection that reaches the last row takes in rows added later', () => {
  const standIn = spreadsheetWith(ANIMALS);
  ACTIONS.select(standIn.world, { row: 4, col: 0, rows: 3, cols: 2 });
  standIn.run('generate');
  typeInto(tab(standIn, 'Unit 4'), 7, 0, 'lynx');
  expect(findList(standIn).table.rows.map(([answer]) => answer)).toEqual(['tiger', 'beaver', 'parrot', 'lynx']);
});

test('a chart tab and a copy of a puzzle tab are not read as lists', () => {
  const standIn = spreadsheetWith(ANIMALS);
  standIn.run('generate');
  const { book } = standIn.world;
  const { metadata } = tab(standIn, 'Unit 4 puzzle');
  Object.assign(addSheet(book, 'Copy of Puzzle'), { metadata });
  expect(() => findList(standIn)).toThrow(/is a puzzle/);
  addSheet(book, 'Chart1').type = 'OBJECT';
  expect(() => findList(standIn)).toThrow(/is a chart/);
  expect(listed(standIn)).toHaveLength(1);
});
