// Random sequences of what a teacher does, against a model of what each puzzle should then be.

import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { ACTIONS } from '../../dev/sheets/actions';
import { typeInto } from '../../dev/sheets/workbook';
import * as actions from '../../src/app/actions';
import { DEFAULT_DELIVERY } from '../../src/app/delivery';
import { changeDelivery, hideWord, restyle } from '../../src/app/edit-actions';
import { readForNext } from '../../src/app/found-list';
import { changeReading } from '../../src/app/reading-actions';
import { putAway, showSet } from '../../src/app/set-actions';
import { behindBy } from '../../src/app/standing';
import { update } from '../../src/app/update-actions';
import { once } from '../../src/base/once';
import { seededRandom, shuffled } from '../../src/base/random';
import { isFromList, KIND_NAMES, KINDS, worksheetAt, worksheetOf } from '../../src/kinds/kinds';
import { plainClue } from '../../src/outputs/text/plain-clue';
import { LEVELS } from '../../src/worksheet/levels';
import { HelpStyle } from '../../src/worksheet/style';
import { cluesOf } from '../../src/worksheet/worksheet';
import { addedIn, themeIn } from '../kinds/newspaper/newspapers';
import { appearanceOf, listed, opened, retype, server, spreadsheetWith, write } from '../support/addon';
import { deskFor } from '../support/desk';
import { ANIMALS, example } from '../support/lists';

const sorted = (texts) => [...texts].sort();
const pickFrom = (items, n) => items[n % items.length];
const gridOf = ({ entries }) =>
  entries.map(({ row, col, direction, answer }) => `${row},${col} ${direction} ${answer}`).join();
const cluesAt = (puzzle, level) =>
  sorted(
    cluesOf(worksheetAt(puzzle, level))
      .filter(({ answer }) => !addedIn(puzzle).includes(answer))
      .map(({ answer, text }) => `${answer}: ${text}`),
  );
const sheetWith = ({ world }, sheetId) => world.book.sheets.find(({ id }) => id === sheetId);

/** The parts of a set that an action may name. */
function aspectsOf({ puzzles, delivery }) {
  const [{ kind, style, options, rules, hiddenWord, entries, givenLetters }] = puzzles;
  const { title, ...rest } = style;
  return {
    fixed: { kind, options, rules },
    title,
    style: rest,
    delivery,
    hiddenWord: hiddenWord?.text,
    answers: themeIn({ entries }),
    clues: LEVELS.map((level) => cluesAt(puzzles[0], level)),
    given: givenLetters,
    grid: gridOf(puzzles[0]),
    versions: puzzles.length,
  };
}

/** For aspects that may change, to a value that the model does not know. */
const any = (...aspects) => Object.fromEntries(aspects.map((aspect) => [aspect, expect.anything()]));
const NEW_GRID = any('grid', 'given');
const NEW_WORDS = any('answers', 'clues', 'grid', 'given');

/** Other words may lack a letter of the hidden word, and then the receipt must say so. */
const keepingHiddenWord = ({ text }) =>
  text.includes('The hidden word was removed,') ? { hiddenWord: undefined } : {};

async function restyling({ desk }, set, change) {
  await restyle(desk, change);
  return { style: { ...aspectsOf(set).style, ...change, ...KINDS[set.puzzles[0].kind].fixedStyle } };
}

/** Each returns the aspects that it changes, or null if the sidebar does not offer it for this puzzle. */
const ON_A_PUZZLE = {
  wordBank: (world, set, n) => restyling(world, set, { wordBank: n % 2 === 0 }),
  async levels(world, set, n) {
    const { givenLetters } = set.puzzles[0];
    const changes = await restyling(world, set, { levels: n % 4 > 0, shownLevel: pickFrom(LEVELS, n) });
    return {
      ...changes,
      given: { ...givenLetters, challenge: givenLetters[changes.style.levels ? 'needed' : 'core'] },
    };
  },
  async starters(world, set, n) {
    const { needed } = set.puzzles[0].givenLetters;
    const changes = await restyling(world, set, { starters: pickFrom(['first', 'even', 'none'], n) });
    return { ...changes, given: expect.objectContaining({ needed }) };
  },
  async title({ desk }, _, n) {
    await restyle(desk, { title: `Quiz ${n}` });
    return { title: `Quiz ${n}` };
  },
  async delivery({ desk }, { delivery }, n) {
    const change = { withKey: false, copies: { ...delivery.copies, core: n % 30 } };
    await changeDelivery(desk, change);
    return { delivery: { ...delivery, ...change } };
  },
  hiddenWord({ desk }, { puzzles }, n) {
    if (puzzles[0].pickedFrom && puzzles.length > 1) return null;
    const text = n % 4 === 0 ? '' : pickFrom(puzzles[0].entries, n).cells.join('');
    hideWord(desk, text);
    return { hiddenWord: text || undefined };
  },
  async tryAnother({ desk }, { puzzles }) {
    if (puzzles.length > 1) return null;
    const receipt = await actions.tryAnother(desk);
    expect(gridOf(desk.view.set.puzzles[0])).not.toBe(gridOf(puzzles[0]));
    return isFromList(puzzles[0]) ? NEW_GRID : { ...NEW_WORDS, ...keepingHiddenWord(receipt) };
  },
  async undo({ desk }, { puzzles }) {
    if (puzzles.length > 1) return null;
    await (await actions.tryAnother(desk)).undo();
    return {};
  },
  async otherWords({ desk }, { puzzles }) {
    if (!puzzles[0].pickedFrom || puzzles.length > 1) return null;
    await actions.pickOtherWords(desk);
    return NEW_WORDS;
  },
  async versions({ desk }, { puzzles }, n) {
    if (!isFromList(puzzles[0])) return null;
    await actions.makeVersions(desk, 1 + (n % 3), false);
    return { versions: 1 + (n % 3) };
  },
  async bringBack({ desk, standIn }, set, n) {
    if (set.earlier.length === 0) return null;
    const index = n % set.earlier.length;
    const puzzles = server(standIn, 'earlierLayout', { setId: set.id, index });
    const receipt = await actions.bringBack(desk, index);
    expect(desk.view.set.puzzles.map(gridOf)).toEqual(puzzles.map(gridOf));
    return { ...NEW_WORDS, ...keepingHiddenWord(receipt), versions: puzzles.length };
  },
  retypeClue({ standIn, step }, set, n) {
    const [puzzle] = set.puzzles;
    const worksheet = worksheetOf(puzzle);
    const clue = pickFrom(cluesOf(worksheet), n);
    const isUnique = cluesOf(worksheet).filter((other) => other.text === clue.text || other.answer === clue.answer);
    if (!worksheet.isClued || isUnique.length > 1) return null;
    retype(sheetWith(standIn, set.sheetIds[0]), plainClue(clue, worksheet), `Retyped at step ${step}`);
    const { levelClues } = puzzle.entries.find(({ answer }) => answer === clue.answer);
    const isAlone = puzzle.style.levels || levelClues?.core;
    const clues = LEVELS.map((level) => {
      const isChanged = isAlone ? level === worksheet.level : !levelClues?.[level];
      const retyped = (text) =>
        text.startsWith(`${clue.answer}: `) ? `${clue.answer}: Retyped at step ${step}` : text;
      return sorted(isChanged ? cluesAt(puzzle, level).map(retyped) : cluesAt(puzzle, level));
    });
    return { clues };
  },
  retypeTitle({ standIn }, set, n) {
    retype(sheetWith(standIn, set.sheetIds[0]), worksheetOf(set.puzzles[0]).title, `Typed ${n}`);
    return { title: `Typed ${n}` };
  },
  async addAndUpdate({ desk, standIn, step }, set) {
    if (!set.source) return null;
    const list = sheetWith(standIn, set.source.sheetId);
    const row = list.cells.length;
    for (const [col, text] of [`stare${'aeirnt'[row % 6]}${'sleto'[row % 5]}`, `Added at ${step}`].entries())
      typeInto(list, row, col, text);
    await update(desk);
    return { ...NEW_WORDS, clues: aspectsOf(set).clues.map((clues) => expect.arrayContaining(clues)) };
  },
  async putAwayAndBack({ desk }, set) {
    await putAway(desk);
    await showSet(desk, set.id);
    return {};
  },
  async handOut({ desk, standIn, keys }) {
    await desk.actOnSet(async ({ id, puzzles }) => {
      server(standIn, 'handOut', [id]);
      expect(server(standIn, 'editedTabs', [id])).toEqual([]);
      for (const puzzle of puzzles) keys.add(gridOf(puzzle));
    });
    return {};
  },
};

async function generate({ desk, standIn }, kind, sheetId) {
  ACTIONS.activate(standIn.world, sheetId);
  await desk.refresh();
  if (kind === 'newspaper') await desk.changeSettings({ search: { effort: 'quick', aim: 'balanced' } });
  await actions.generate(desk, kind);
  const { puzzles, delivery } = desk.view.set;
  const [{ style, hiddenWord }] = puzzles;
  expect([v.parse(HelpStyle, style), style.title, hiddenWord, delivery]).toEqual([
    v.parse(HelpStyle, KINDS[kind].fixedStyle),
    '',
    null,
    DEFAULT_DELIVERY,
  ]);
}

/** None of these may change a puzzle that exists. */
const ELSEWHERE = {
  generate: (world, n) => generate(world, pickFrom(KIND_NAMES, n), 1 + (Math.floor(n / 6) % 2)),
  openTab: ({ standIn }, n) => ACTIONS.activate(standIn.world, pickFrom(standIn.world.book.sheets, n).id),
  settings: ({ desk }, n) =>
    desk.changeSettings({ search: { effort: 'quick', aim: pickFrom(['compact', 'crossings'], n) } }),
  reload(world, n) {
    world.desk = deskFor(world.standIn, `${n} ${world.step}`);
  },
};

const unnamed = (sheet) => JSON.stringify({ ...appearanceOf(sheet), name: '' });

function drawnAsNew(puzzles) {
  const fresh = spreadsheetWith([]);
  write(fresh, 'fresh', puzzles);
  return fresh.world.book.sheets.slice(1).map(unnamed);
}

/** Many actions leave the puzzles as they were. */
const drawings = new Map();

function expectDrawnAsNew(standIn, { puzzles, sheetIds }) {
  const asNew = once(drawings, JSON.stringify(puzzles), () => drawnAsNew(puzzles));
  expect(sheetIds.map((id) => unnamed(sheetWith(standIn, id)))).toEqual(asNew);
}

const done = {};

/** No step is one that Interlock should refuse, so any refusal fails the test. */
async function play(kind, firstList, steps) {
  const standIn = spreadsheetWith(ANIMALS);
  ACTIONS.addTab(standIn.world, { name: 'Space', rows: example('solar-system').slice(0, 13) });
  const world = { standIn, desk: deskFor(standIn), keys: new Set(), step: 0 };
  await world.desk.refresh();
  const { list } = world.desk.view;
  await world.desk.chooseForList(list, {
    forms: { ...list.choices.forms, grid: { ...list.choices.forms.grid, pick: 7 } },
  });
  await generate(world, kind, firstList);
  const allSets = () => listed(standIn).map(({ id }) => opened(standIn, id));
  let before = allSets();

  for (const [name, n] of steps) {
    world.step++;
    await world.desk.refresh();
    const { set } = world.desk.view;
    if (name in ELSEWHERE) await ELSEWHERE[name](world, n);
    const changes = set && name in ON_A_PUZZLE ? await ON_A_PUZZLE[name](world, set, n) : null;
    await world.desk.save();
    done[name] = (done[name] ?? 0) + Number(name in ELSEWHERE || changes !== null);

    const after = allSets();
    for (const old of before.filter(({ id }) => !changes || id !== set.id))
      expect(after.find(({ id }) => id === old.id)?.puzzles, name).toEqual(old.puzzles);
    if (changes) {
      const target = after.find(({ id }) => id === world.desk.view.set.id);
      expect(aspectsOf(target), name).toEqual({ ...aspectsOf(set), ...changes });
      expectDrawnAsNew(standIn, target);
    }
    expect(after.flatMap(({ puzzles }) => puzzles.map(gridOf))).toEqual(expect.arrayContaining([...world.keys]));
    before = after;
  }
}

test('for every kind, an action changes only what it names, the tabs show what is stored, and no key is lost', async () => {
  const names = [...Object.keys(ON_A_PUZZLE), ...Object.keys(ELSEWHERE)];
  // Each sequence has every action, and some twice, since those are often not on offer or depend on their own past.
  const deck = [...names, 'levels', 'retypeClue', 'otherWords', 'otherWords', 'versions', 'bringBack'];
  for (const kind of KIND_NAMES) {
    const random = seededRandom(kind);
    const steps = shuffled(deck, random).map((name) => [name, Math.floor(random() * 60)]);
    await play(kind, ['crossword', 'newspaper', 'scramble'].includes(kind) ? 2 : 1, steps);
  }
  for (const name of names) expect(done[name], name).toBeGreaterThan(3);
});

const CASA = [
  ['Spanish', 'English'],
  ['el jardín', 'garden'],
  ['la lámpara', 'lantern'],
  ['el sillón', 'armchair'],
  ['la ventana', 'window'],
  ['el armario', 'wardrobe'],
  ['la alfombra', 'carpet'],
];

const choosing = ({ desk }, change) => desk.chooseForList(desk.view.list, change(desk.view.list.choices));
const withGrid =
  (change) =>
  ({ forms }) => ({ forms: { ...forms, grid: { ...forms.grid, ...change } } });

const ON_ITS_LIST = {
  accents: (world) => choosing(world, ({ keepAccents }) => ({ keepAccents: !keepAccents })),
  articles: (world) => choosing(world, ({ dropArticles }) => ({ dropArticles: !dropArticles })),
  language: (world, n) => choosing(world, () => ({ language: pickFrom(['es', 'en', 'nl'], n) })),
  pick: (world, n) => choosing(world, withGrid({ pick: pickFrom([null, 4, 5], n) })),
  swap: ({ desk }, n) => {
    const columns = n % 2 ? { 1: 'clue', 2: 'answer' } : { 1: 'answer', 2: 'clue' };
    return changeReading(desk, desk.view.list, { split: 'none', columns }, '');
  },
  leaveOutRow: ({ desk }, n) => {
    const { key } = readForNext(desk.view.list, false).lines[1];
    return changeReading(desk, desk.view.list, { rows: { [key]: n % 2 ? 'note' : 'entry' } }, '');
  },
  retype({ desk, standIn }, n) {
    typeInto(sheetWith(standIn, 1), 2, 1, pickFrom(['lantern', 'lamp', 'lamplight'], n));
    return desk.refresh();
  },
  update: ({ desk }) => update(desk),
  undoneUpdate: async ({ desk }) => (await update(desk)).undo(),
  reload(world) {
    world.desk = deskFor(world.standIn, `${world.step}`);
    return world.desk.refresh();
  },
};

/** What would print is compared with the list and the choices afresh, and not by Interlock's own comparison. */
function isInStep({ view: { set, list: found } }) {
  const [{ entries, leftOut, pickedFrom, options, style }] = set.puzzles;
  const list = readForNext(found, false);
  const seen = ({ cells, clue }) => `${cells.join('')}: ${clue}`;
  const { pick } = found.choices.forms.grid;
  const wanted = pick !== null && pick < list.entries.length ? pick : null;
  const hasAll = pickedFrom !== null || entries.length + leftOut.length === list.entries.length;
  const hasOwn = entries.every((entry) => list.entries.map(seen).includes(seen(entry)));
  return hasOwn && hasAll && options.pick === wanted && style.language === (found.choices.language ?? 'en');
}

test('whatever prints matches the list and the choices on show, or is marked as behind; and one press mends that', async () => {
  const steps = fc.array(fc.tuple(fc.constantFrom(...Object.keys(ON_ITS_LIST)), fc.nat(5)), { minLength: 10 });
  const holds = async (some) => {
    const standIn = spreadsheetWith(CASA);
    const world = { standIn, desk: deskFor(standIn), step: 0 };
    await generate(world, 'crossword', 1);
    for (const [name, n] of some) {
      world.step++;
      await ON_ITS_LIST[name](world, n);
      const { view, ownList } = world.desk;
      const behind = behindBy(view.set.puzzles, view.setList, ownList, false);
      expect(behind !== '' || isInStep(world.desk), name).toBe(true);
      expect(behind).not.toMatch(/\(/);
      if (name === 'update') expect(behind).toBe('');
    }
  };
  await fc.assert(fc.asyncProperty(steps, holds), { seed: 1, numRuns: 6, endOnFailure: true });
});
