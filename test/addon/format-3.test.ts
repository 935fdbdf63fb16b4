import { gunzipSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { ACTIONS } from '../../dev/sheets/actions';
import { openLinksOf } from '../../src/app/homework/links';
import { update } from '../../src/app/update-actions';
import { picturesIn } from '../../src/base/picture';
import { copyOf, listed, opened, server, tab, tabs, textsOf } from '../support/addon';
import { deskOnSet, fixture, listOnTab, puzzleSeen, setSeen, spreadsheetOf } from '../support/format-3';
import {
  ask,
  collect,
  confirm,
  fetchPuzzle,
  inDays,
  linesIn,
  markWord,
  placeOf,
  resultsIn,
  send,
  typeOver,
} from '../support/homework';
import { afterEachKill } from '../support/trouble';

describe('a spreadsheet that format 3 stored', () => {
  const saved = fixture('spreadsheet');
  const start = spreadsheetOf(saved);
  const PRACTICE = 'Unit 4 7A results';
  const EXAM = 'Unit 4 7B test results';

  test('has its settings, and says which puzzles are handed out or put away', () => {
    const standIn = copyOf(start);
    expect(server(standIn, 'preferences').settings).toMatchObject(saved.settings);
    expect(server(standIn, 'claudeStatus')).toMatchObject({ hasKey: false, model: saved.model });
    expect(listed(standIn)).toMatchObject(saved.listed);
  });

  test.each(Object.keys(saved.sets))('opens the puzzle “%s” whole, with what was retyped on it', async (name) => {
    const standIn = copyOf(start);
    const { id, seen, delivery, earlier } = saved.sets[name];
    // The first opening may migrate it, and the second reads what that stored.
    for (const _ of [1, 2]) {
      const desk = await deskOnSet(standIn, id);
      const { set } = desk.view;
      expect(setSeen(desk)).toEqual(seen);
      expect(set.delivery).toMatchObject(delivery);
      const layouts = set.earlier.map((_, index) => server(standIn, 'earlierLayout', { setId: id, index }));
      expect(layouts.map((puzzles) => puzzles.map(puzzleSeen))).toEqual(earlier);
      await desk.save();
    }
    expect(tabs(standIn)).toHaveLength(tabs(start).length);
  });

  test.each(Object.keys(saved.lists))('reads the list “%s” with its choices, styles and pictures', async (name) => {
    const standIn = copyOf(start);
    for (const _ of [1, 2]) expect(await listOnTab(standIn, name)).toEqual(saved.lists[name]);
    expect(textsOf(tab(standIn, name))).toEqual(textsOf(tab(start, name)));
  });

  test('keeps a retyped title and clue through an update from the list', async () => {
    const desk = await deskOnSet(copyOf(start), saved.sets.sea.id);
    await update(desk);
    const { puzzles, behind } = setSeen(desk);
    expect([puzzles[0].title, behind]).toEqual(['Under the waves', '']);
    expect(puzzles[0].entries.map(({ answer, clue }) => `${answer}: ${clue}`)).toEqual(
      expect.arrayContaining(['lobster: It turns red in the pot', 'eel: A long thin fish']),
    );
  });

  test('serves its open links before the teacher has opened it, under the ids of pupils’ saved work', () => {
    const standIn = copyOf(start);
    for (const [link, { pictures, ...wanted }] of Object.entries(saved.links)) {
      const { handout } = fetchPuzzle(standIn, link);
      expect(handout).toMatchObject(wanted);
      expect(new Set(picturesIn(handout).map(({ data }) => data))).toEqual(new Set(pictures));
    }
    expect(fetchPuzzle(standIn, saved.closedLink)).toBe('closed');
  });

  test('has its assignments and its register, and can open a closed link again', () => {
    const standIn = copyOf(start);
    const { assignments, pupils } = ask(standIn, 'look');
    expect(assignments).toMatchObject(saved.assignments);
    expect(pupils).toMatchObject(saved.pupils.map(({ name, className }) => ({ name, classes: [className] })));
    const { id } = assignments.find(({ state }) => state === 'closed');
    ask(standIn, 'set closing', { id, closes: Math.round(inDays(standIn, 1)) });
    expect(fetchPuzzle(standIn, saved.closedLink).handout.grid).toBe(saved.links[saved.practiceLink].grid);
  });

  test('takes an open link to be up to date, whatever hash of its wording was stored', () => {
    const standIn = copyOf(start);
    const cell = tab(standIn, 'Interlock records').cells[1][0];
    const json = `${gunzipSync(Buffer.from(cell.display, 'base64'))}`.replace(/"edition":\d+/g, '"edition":1');
    cell.value = cell.display = gzipSync(json).toString('base64');
    const homework = ask(standIn, 'look');
    const { setId } = homework.assignments.find(({ className }) => className === '7A');
    expect(openLinksOf(homework, opened(standIn, setId))).toMatchObject([{ isCurrent: true }]);
  });

  test.each([0, 400])('collects the waiting hand-in after %i days, and keeps every mark and note', (days) => {
    const standIn = copyOf(start);
    standIn.world.trouble.daysAhead += days;
    const { results, marks, pupils } = saved.collected;
    for (const _ of [1, 2]) {
      expect(collect(standIn).questions).toEqual([]);
      for (const [name, rows] of Object.entries(results)) {
        const counted = rows.filter(({ Try }) => !/not counted|left out/.test(Try));
        const asNow = counted.map(({ Try, Notes, 'Strike out': _, ...row }) => ({
          ...row,
          Note: Notes,
          ...(row.otter === 'x' && { otter: '✗' }),
        }));
        expect(resultsIn(standIn, name).filter(({ Right }) => Right)).toMatchObject(asNow);
        expect(textsOf(tab(standIn, `${name} (old)`))).toEqual(textsOf(tab(start, name)));
      }
      expect(resultsIn(standIn, PRACTICE)[0].Tries).toBe('best of 2');
      expect(resultsIn(standIn, EXAM).slice(1)).toMatchObject([{ 'Your mark': '75' }, { Tries: 'not counted' }]);
      const classFirst = pupils.map((line) => line.replace(/^(.*?)\|(.*?)\|/, '$2|$1|'));
      expect([linesIn(standIn, 'Marks'), linesIn(standIn, 'Pupils')]).toEqual([marks, classFirst]);
    }
    const { words } = server(standIn, 'review', { className: '7A', from: 0, to: Math.round(inDays(standIn, 1)) });
    expect(words.map(({ answer, clue }) => `${answer}: ${clue}`).sort()).toEqual(saved.missed);
  });

  test('marks a code of format 3 and new work, and lets an old correction be taken back', () => {
    const standIn = copyOf(start);
    send(standIn, saved.practiceLink, 'Benny', {}, 2);
    expect(collect(standIn, saved.spareCode).questions).toEqual([]);
    expect(resultsIn(standIn, PRACTICE)).toMatchObject([
      {},
      { Percent: '67', Tries: 'best of 2' },
      {},
      { Percent: '50' },
    ]);
    markWord(standIn, EXAM, 'Eve Marsh', 'otter', true);
    expect(resultsIn(standIn, EXAM)[0]).toMatchObject({ Percent: '100', otter: '✓' });
  });

  /** As if the edit trigger had never run for them. */
  function withUnreadTyping() {
    const standIn = copyOf(start);
    typeOver(standIn, PRACTICE, 'Ben Cole', 'parrot', '1');
    typeOver(standIn, PRACTICE, 'Ben Cole', 'otter', 'neat');
    typeOver(standIn, PRACTICE, 'Ana Ruiz', 'Percent', '19/20');
    typeOver(standIn, 'Marks', 'Dee Li', 'Unit 4 · Practice', '55');
    typeOver(standIn, 'Marks', 'Finn Roy', 'Unit 4 · Test', '');
    typeOver(standIn, EXAM, 'Gus Webb', 'Strike out', '');
    ACTIONS.deleteRow(standIn.world, placeOf(standIn, EXAM, 'Eve Marsh', 'Name').row);
    typeOver(standIn, 'Pets 7B test results', 'Eve Marsh', 'Name', 'Finn Roy');
    return standIn;
  }

  test('brings across what was typed on its tabs and never read', () => {
    const standIn = withUnreadTyping();
    expect(ask(standIn, 'look').notices).toEqual([expect.stringContaining('“(old)”')]);
    confirm(standIn);
    expect(linesIn(standIn, 'Marks')).toEqual([
      '7A|Ana Ruiz|95|95||',
      '7A|Ben Cole|83|83||',
      '7A|Cy Ford||||',
      '7A|Dee Li|55|55||',
      '7B|Eve Marsh||||',
      '7B|Finn Roy|50||67|33',
      '7B|Gus Webb|0||0|away',
    ]);
    expect(resultsIn(standIn, PRACTICE)[1].Note).toBe('Needs a spelling list; otter: neat');
  });

  test('brings across the same after a kill at any call', () => {
    const typed = withUnreadTyping();
    // The tabs of puzzles play no part, and would take most of the time to copy.
    typed.world.book.sheets = typed.world.book.sheets.filter(({ name }) =>
      /results|Marks|Pupils|records|^Sheet1$/.test(name),
    );
    ACTIONS.activate(typed.world, tab(typed, 'Marks').id);
    const seen = (each) => [ask(each, 'look').notices, tabs(each), linesIn(each, 'Marks'), resultsIn(each, PRACTICE)];
    const whole = copyOf(typed);
    const wanted = seen(whole);
    // What follows is the drawing of new tabs, which other tests kill.
    const calls = whole.calls.indexOf('Spreadsheet.insertSheet');
    expect(calls).toBeGreaterThan(20);
    for (const [call, copy] of afterEachKill(typed, (each) => ask(each, 'look'), calls)) {
      expect([call, seen(copy)]).toEqual([call, wanted]);
    }
  });
});

describe('a list that format 3 made a puzzle of is read as it was then', () => {
  const saved = fixture('readings');
  // Each has tabs of its own, so they can share the spreadsheet.
  const standIn = spreadsheetOf(saved);

  test.each(Object.keys(saved.shapes))('%s', async (name) => {
    const { id, seen } = saved.shapes[name];
    for (const _ of [1, 2]) {
      const desk = await deskOnSet(standIn, id);
      expect(setSeen(desk)).toEqual({ ...seen, behind: '' });
      await desk.save();
    }
  });
});
