import { describe, expect, test } from 'vitest';
import { StandIn } from '../../dev/sheets/stand-in';
import { addSheet, cellAt, typeInto } from '../../dev/sheets/workbook';
import { restyled, startAnother } from '../../src/app/changes';
import { isRecordPiece } from '../../src/app/record';
import {
  activeTab,
  appearanceOf,
  copyOf,
  keepsTabs,
  listed,
  opened,
  outcomeOf,
  project,
  refresh,
  retype,
  saveSettings,
  server,
  spreadsheetWith,
  tab,
  tabs,
  textsOf,
  write,
  writeRequest,
} from '../support/addon';
import { ANIMALS, finish, puzzleFrom } from '../support/lists';
import { afterEachKill } from '../support/trouble';

const first = puzzleFrom(ANIMALS);
const [second] = finish(startAnother([first], 'again', []));
const ONE_SET = ['Unit 4', 'Test puzzle', 'Test puzzle key', 'Test puzzle report'];
const TWO_SETS = [...ONE_SET, 'Test puzzle (2)', 'Test puzzle (2) key', 'Test puzzle (2) report'];

function withOneSet() {
  const standIn = spreadsheetWith(ANIMALS);
  write(standIn, 'a', first);
  return standIn;
}

test('a second set takes free names, whatever their case', () => {
  const standIn = withOneSet();
  addSheet(standIn.world.book, 'TEST PUZZLE (2) KEY');
  write(standIn, 'b', second);
  expect(server(standIn, 'tabNames', 'b')).toEqual([
    'Test puzzle (3)',
    'Test puzzle (3) key',
    'Test puzzle (3) report',
  ]);
});

test('numbered names go on from the last one given, past any that are taken', () => {
  const standIn = withOneSet();
  write(standIn, 'b', second);
  addSheet(standIn.world.book, 'Test puzzle (3) report');
  write(standIn, 'c', second);
  expect(server(standIn, 'tabNames', 'c')[0]).toBe('Test puzzle (4)');
});

test('a set that a killed run left unnamed is named by the next change to it', () => {
  const standIn = spreadsheetWith(ANIMALS);
  const clean = copyOf(standIn);
  write(clean, 'a', first);
  standIn.world.trouble.killAtCall = clean.calls.indexOf('Sheet.setName') + 1;
  expect(() => write(standIn, 'a', first)).toThrow();
  expect(tabs(standIn)[1]).toContain('working');
  expect(keepsTabs(standIn, 'b', second, 'a')).toBe(true);
  expect(tabs(standIn)).toEqual(ONE_SET);
});

test('whichever call is killed, a copy of the file, which has no note of that, is left with no half-added tab', () => {
  const clean = spreadsheetWith(ANIMALS);
  write(clean, 'a', first);
  const lastCall = clean.calls.lastIndexOf('Sheet.setName') + 1;
  for (const [call, standIn] of afterEachKill(spreadsheetWith(ANIMALS), (each) => write(each, 'a', first), lastCall)) {
    standIn.world.documentProperties = {};
    write(standIn, 'b', second);
    expect(tabs(standIn).join(), `call ${call}`).not.toContain('working');
  }
});

describe('another layout', () => {
  test('is drawn on untouched tabs, under the names that the teacher gave it', () => {
    const standIn = withOneSet();
    tab(standIn, 'Test puzzle').name = 'Friday';
    expect(keepsTabs(standIn, 'b', second, 'a')).toBe(true);
    expect(tabs(standIn)).toEqual(ONE_SET.with(1, 'Friday'));
    expect(listed(standIn).map(({ id }) => id)).toEqual(['a']);
  });

  test('renames the tabs after a new title, except one that the teacher named, and keeps their place', () => {
    const standIn = withOneSet();
    tab(standIn, 'Test puzzle key').name = 'Secret';
    addSheet(standIn.world.book, 'Marks');
    write(standIn, 'b', { ...first, style: { ...first.style, title: 'Wildlife' } }, 'a');
    expect(tabs(standIn)).toEqual(['Unit 4', 'Wildlife', 'Secret', 'Wildlife report', 'Marks']);
  });

  test.each([
    ['a letter in the puzzle', (standIn) => typeInto(tab(standIn, 'Test puzzle'), 6, 9, 'A')],
    ['a remark in the report', (standIn) => typeInto(tab(standIn, 'Test puzzle report'), 0, 3, 'good')],
    ['a note on the key', (standIn) => Object.assign(cellAt(tab(standIn, 'Test puzzle key'), 1, 1), { note: 'check' })],
    ['a coloured cell', (standIn) => Object.assign(cellAt(tab(standIn, 'Test puzzle'), 5, 5), { fill: '#ffff00' })],
    ['a cleared clue', (standIn) => retype(tab(standIn, 'Test puzzle'), 'Dam builder (6)', '')],
    ['rows in another order', (standIn) => tab(standIn, 'Test puzzle').cells.reverse()],
    [
      'text in an added row',
      (standIn) => typeInto(tab(standIn, 'Test puzzle'), tab(standIn, 'Test puzzle').rows++, 1, 'Good luck'),
    ],
    ['a picture', (standIn) => tab(standIn, 'Test puzzle').overlays.push('image')],
    ['bold text', (standIn) => Object.assign(cellAt(tab(standIn, 'Test puzzle'), 3, 1), { weight: 'bold' })],
    [
      'a protected range',
      (standIn) => tab(standIn, 'Test puzzle key').protectedBoxes.push({ row: 0, col: 0, rows: 1, cols: 1 }),
    ],
  ])('keeps a set with %s', (_, edit) => {
    const standIn = withOneSet();
    edit(standIn);
    const before = structuredClone(standIn.world.book.sheets);
    expect(keepsTabs(standIn, 'b', second, 'a')).toBe(false);
    expect(tabs(standIn)).toEqual(TWO_SETS);
    expect(standIn.world.book.sheets.slice(0, 4)).toEqual(before);
  });

  test('leaves a hidden key hidden', () => {
    const standIn = withOneSet();
    tab(standIn, 'Test puzzle key').hidden = true;
    expect([keepsTabs(standIn, 'b', second, 'a'), tab(standIn, 'Test puzzle key').hidden]).toEqual([true, true]);
  });

  test('is refused if the record was damaged, or changed by another editor, since it was read', () => {
    const [damaged, changed] = [withOneSet(), withOneSet()];
    const request = writeRequest(damaged, 'b', second, 'a');
    for (const line of tab(damaged, 'Test puzzle key').cells) line.pop();
    write(changed, 'c', restyled([first], { wordBank: true }), 'a');
    for (const [standIn, message] of [
      [damaged, /is damaged/],
      [changed, /changed in another window/],
    ]) {
      const before = structuredClone(standIn.world.book.sheets);
      expect(() => server(standIn, 'writeSet', request)).toThrow(message);
      expect(standIn.world.book.sheets).toEqual(before);
    }
  });
});

/** All that can be seen of the tabs, and all that is stored in them. */
const stateOf = ({ world }) =>
  JSON.stringify(
    world.book.sheets.map((sheet) => [
      appearanceOf(sheet),
      sheet.metadata,
      sheet.cells.flat().flatMap((cell) => (cell && isRecordPiece(cell.display) ? cell.display : [])),
    ]),
  );

const changed = restyled([first], { title: 'Wildlife', wordBank: true, instructions: 'Due Friday.' });

describe.each([
  ['adding a set', null, second],
  ['drawing another layout', 'a', second],
  ['drawing another style', 'a', changed],
])('while %s,', (_, replace, puzzles) => {
  const start = replace ? withOneSet() : spreadsheetWith(ANIMALS);
  // The first listing is slower, as it looks for sets that are not in the index.
  listed(start);
  const clean = copyOf(start);
  const request = writeRequest(start, 'b', puzzles, replace);
  server(clean, 'writeSet', request);
  const calls = clean.calls.length;
  const [before, after] = [start, clean].map(stateOf);

  test('a failure at any call leaves the spreadsheet as it was, or with the whole change', () => {
    let changes = 0;
    // The first two are the guard's, which lets nothing run if it cannot tell who is calling.
    for (let call = 3; call <= calls; call++) {
      const standIn = copyOf(start);
      standIn.world.trouble.failAtCall = call;
      const { failure } = outcomeOf(standIn, 'writeSet', request);
      changes += Number(!failure);
      expect(standIn.world.locked).toBe(false);
      expect(stateOf(standIn), `call ${call}, ${clean.calls[call - 1]}`).toBe(failure ? before : after);
    }
    expect([changes > 10, calls - changes > 10]).toEqual([true, true]);
  });

  test('a kill at any call loses nothing, and coming back to the sidebar finishes the drawing', () => {
    const endings = new Set();
    for (const [call, standIn] of afterEachKill(start, (each) => server(each, 'writeSet', request))) {
      refresh(standIn);
      const state = stateOf(standIn);
      expect([before, after], `call ${call}`).toContain(state);
      expect(listed(standIn)).toHaveLength((tabs(standIn).length - 1) / 3);
      endings.add(state);
    }
    expect(endings.size).toBe(2);
  });
});

test('whichever call of Generate is killed, the next Generate reads no tab of ours as a list', () => {
  const start = spreadsheetWith(ANIMALS.slice(0, 4));
  saveSettings(start, { seed: '1', steps: 10 });
  const clean = copyOf(start);
  clean.run('generate');
  // From then on every tab has its tag, and the test above covers the drawing.
  const lastCall = clean.calls.lastIndexOf('Sheet.setName') + 1;
  for (const [call, standIn] of afterEachKill(start, (each) => each.run('generate'), lastCall)) {
    standIn.run('generate');
    const made = listed(standIn).map(({ id }) => opened(standIn, id).puzzles[0].entries.map(({ answer }) => answer));
    expect(made.length, `call ${call}`).toBeGreaterThan(0);
    for (const answers of made) expect(answers.sort(), `call ${call}`).toEqual(['otter', 'polar bear', 'rabbit']);
    expect(tabs(standIn), `call ${call}`).toHaveLength(1 + 3 * made.length);
  }
});

test('a kill at any call of finishing a killed run loses nothing either', () => {
  const start = withOneSet();
  const clean = copyOf(start);
  write(clean, 'b', second);
  start.world.trouble.killAtCall = clean.calls.indexOf('Sheet.addDeveloperMetadata') + 2;
  expect(() => write(start, 'b', second)).toThrow();
  const whole = stateOf(clean);
  for (const [call, standIn] of afterEachKill(start, refresh)) {
    refresh(standIn);
    expect(stateOf(standIn), `call ${call}`).toBe(whole);
  }
});

test('text typed at the top of each tab, at any call of a new layout, survives', () => {
  const start = withOneSet();
  const clean = copyOf(start);
  const request = writeRequest(start, 'b', second, 'a');
  server(clean, 'writeSet', request);
  for (let call = 1; call <= clean.calls.length; call++) {
    const standIn = copyOf(start);
    const sheets = standIn.world.book.sheets.slice(1);
    standIn.beforeCall = (count) => count === call && sheets.map((sheet) => typeInto(sheet, 0, 1, 'Mine'));
    server(standIn, 'writeSet', request);
    for (const sheet of sheets) expect(textsOf(sheet), `call ${call}`).toContain('Mine');
  }
});

test('a request that arrives twice writes once', () => {
  const standIn = withOneSet();
  expect(write(standIn, 'a', first).set.sheetIds).toEqual(standIn.world.book.sheets.slice(1).map(({ id }) => id));
  expect(tabs(standIn)).toEqual(ONE_SET);
});

test('a second editor is turned away while the first is writing', () => {
  const standIn = spreadsheetWith(ANIMALS);
  const other = new StandIn(project, standIn.world);
  let outcome = null;
  standIn.beforeCall = (count) => {
    if (count === 50) outcome = outcomeOf(other, 'writeSet', writeRequest(other, 'b', second));
  };
  write(standIn, 'a', first);
  expect(outcome.failure.message).toMatch(/Someone else is using Interlock/);
  expect(tabs(standIn)).toEqual(ONE_SET);
});

describe('removing a set', () => {
  test('finds renamed tabs, and spares a duplicate that the teacher made', () => {
    const standIn = withOneSet();
    const { book } = standIn.world;
    tab(standIn, 'Test puzzle key').name = 'Secret';
    book.sheets.push({ ...structuredClone(tab(standIn, 'Test puzzle')), id: book.nextId++, name: 'Copy of Puzzle' });
    expect(server(standIn, 'tabNames', 'a')).toEqual(['Test puzzle', 'Secret', 'Test puzzle report']);
    server(standIn, 'removeSet', 'a');
    expect(tabs(standIn)).toEqual(['Unit 4', 'Copy of Puzzle']);
    expect(activeTab(standIn)).toBe('Unit 4');
  });

  test('leaves, if killed at any call, only what can be opened and removed', () => {
    for (const [, standIn] of afterEachKill(withOneSet(), (each) => server(each, 'removeSet', 'a'))) {
      for (const { id } of listed(standIn)) expect(opened(standIn, id).puzzles).toHaveLength(1);
      server(standIn, 'removeSet', 'a');
      expect(tabs(standIn)).toEqual(['Unit 4']);
    }
  });

  test('is refused whole if a tab is protected, though the set can still be handed out', () => {
    const standIn = withOneSet();
    tab(standIn, 'Test puzzle key').protectedBoxes = [{ row: 0, col: 0, rows: 1, cols: 1 }];
    expect(() => server(standIn, 'removeSet', 'a')).toThrow(/“Test puzzle key” is protected/);
    server(standIn, 'handOut', ['a']);
    tab(standIn, 'Test puzzle key').protectedBoxes = [];
    expect(keepsTabs(standIn, 'b', second, 'a')).toBe(false);
  });

  test('is refused whole if no other tab would show', () => {
    const standIn = withOneSet();
    tab(standIn, 'Unit 4').hidden = true;
    expect(() => server(standIn, 'removeSet', 'a')).toThrow(/must show at least one tab/);
    expect(tabs(standIn)).toEqual(ONE_SET);
  });
});

test.each([
  ['a wrong letter at a crossing', (puzzle) => puzzle.entries[0].cells.fill('Z')],
  ['a wrong number', (puzzle) => puzzle.entries[0].number++],
  ['a square off the grid', (puzzle) => puzzle.width--],
  ['a huge grid', (puzzle) => Object.assign(puzzle, { width: 1e9 })],
  ['a clue that is not text', (puzzle) => Object.assign(puzzle.entries[0], { clue: 7 })],
  ['no answers', (puzzle) => Object.assign(puzzle, { entries: [] })],
])('the server refuses a puzzle with %s', (_, spoil) => {
  const standIn = spreadsheetWith(ANIMALS);
  const puzzle = structuredClone(first);
  spoil(puzzle);
  expect(() => write(standIn, 'a', puzzle)).toThrow(/request with a mistake/);
  expect(standIn.calls).toEqual(['PropertiesService.getUserProperties', 'Properties.getProperty']);
});

test('the server refuses an unknown request', () => {
  expect(() => server(spreadsheetWith([]), 'constructor')).toThrow(/request with a mistake/);
});
