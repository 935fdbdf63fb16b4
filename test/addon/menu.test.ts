import { expect, test } from 'vitest';
import { ACTIONS } from '../../dev/sheets/actions';
import {
  activeTab,
  copyOf,
  findList,
  listed,
  saveSettings,
  spreadsheetWith,
  stored,
  tab,
  tabs,
  write,
} from '../support/addon';
import { ANIMALS, example, puzzleFrom } from '../support/lists';

const puzzles = (standIn) => listed(standIn).map(({ id }) => stored(standIn, id));

test('the menu appears before anything is allowed, and on install', () => {
  for (const start of [(standIn) => standIn.open(), (standIn) => standIn.run('onInstall')]) {
    const standIn = spreadsheetWith([]);
    start(standIn);
    expect(standIn.world.screen.menu.map(({ label }) => label)).toEqual([
      'Open sidebar',
      'Generate',
      'Check this installation',
    ]);
  }
});

test('Generate uses the saved options, and the server makes the same puzzle as Node', () => {
  const standIn = spreadsheetWith(example('la-casa'));
  const settings = { effort: 'quick', seed: 'mañana', smallLetters: true, emptySquares: 'grey', budgetMs: 120000 };
  standIn.world.book.locale = 'es_MX';
  saveSettings(standIn, settings);
  standIn.run('generate');
  expect(puzzles(standIn)).toEqual([
    puzzleFrom(example('la-casa'), { ...settings, title: '', language: 'es', sheetName: 'Unit 4' }),
  ]);
  expect(standIn.world.screen.toasts).toEqual([expect.stringMatching(/^All \d+ answers placed/)]);
});

test('a second Generate reads the same selection, and the list is never written to', () => {
  const standIn = spreadsheetWith(ANIMALS);
  ACTIONS.select(standIn.world, { row: 1, col: 0, rows: 3, cols: 2 });
  const list = structuredClone(tab(standIn, 'Unit 4'));
  standIn.run('generate');
  expect(activeTab(standIn)).toBe('Unit 4 puzzle');
  standIn.run('generate');
  const answers = puzzles(standIn).map(({ entries }) => entries.map(({ answer }) => answer).sort());
  expect(answers).toEqual([1, 2].map(() => ['otter', 'polar bear', 'rabbit']));
  expect(tab(standIn, 'Unit 4')).toEqual({ ...list, namedRanges: expect.any(Object) });
});

test('a left-out row raises an alert', () => {
  const standIn = spreadsheetWith([...ANIMALS, ['lynx', '']]);
  standIn.run('generate');
  expect(standIn.world.screen.alerts).toEqual([expect.stringMatching(/1 row left out.*Unit 4 report/)]);
});

test('a failure in any part of Generate leaves no tabs or all three', () => {
  const start = spreadsheetWith(ANIMALS.slice(0, 3));
  saveSettings(start, { seed: '1', steps: 1 });
  const clean = copyOf(start);
  clean.run('generate');
  const guardCalls = clean.calls.indexOf('SpreadsheetApp.getUi') + 1;
  // nothing-lost.test.ts fails each call of adding a set. Here it is enough to fail the first and last to each method.
  const [locked, released] = ['Lock.tryLock', 'Lock.releaseLock'].map((name) => clean.calls.lastIndexOf(name));
  const adding = clean.calls.slice(locked, released);
  expect(adding).toContain('Sheet.setName');
  const isRepeat = (at) => at in adding && adding.indexOf(adding[at]) < at && at < adding.lastIndexOf(adding[at]);
  for (let call = 1; call <= clean.calls.length; call++) {
    if (isRepeat(call - 1 - locked)) continue;
    const standIn = copyOf(start);
    standIn.world.trouble.failAtCall = call;
    if (call <= guardCalls) {
      // A guard that cannot tell who is calling lets nothing run. Google shows its error.
      expect(() => standIn.run('generate')).toThrow();
      expect(standIn.calls).toHaveLength(call);
      continue;
    }
    standIn.run('generate');
    expect([tabs(start), tabs(clean)]).toContainEqual(tabs(standIn));
    if (tabs(standIn).length === 1) expect(standIn.world.screen.alerts).toEqual([expect.stringMatching(/try again/)]);
  }
});

test('an empty sheet is explained', () => {
  const standIn = spreadsheetWith([]);
  standIn.run('generate');
  expect(standIn.world.screen.alerts).toEqual([expect.stringMatching(/no answers here.*Put answers/)]);
  expect(tabs(standIn)).toEqual(['Unit 4']);
});

test('an unticked permission is named, with a link to grant it', () => {
  const standIn = spreadsheetWith(ANIMALS);
  standIn.world.trouble.untickedScopes = ['spreadsheets.currentonly'];
  expect(() => findList(standIn)).toThrow(
    expect.objectContaining({ message: expect.stringMatching(/permission to work in this/), grantUrl: '/grant' }),
  );
  expect(() => standIn.run('generate')).toThrow();
  expect(standIn.calls.at(-1)).toBe('ScriptApp.requireScopes');
});

test("a puzzle whose list's tab is gone says so", () => {
  const standIn = spreadsheetWith(ANIMALS);
  write(standIn, 'a', puzzleFrom(ANIMALS));
  standIn.world.book.sheets.shift();
  expect(() => findList(standIn)).toThrow(/word list was deleted/);
});
