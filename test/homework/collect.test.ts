import { expect, onTestFinished, test, vi } from 'vitest';
import { callsToSheets } from '../../dev/bench/call-counts';
import { ACTIONS } from '../../dev/sheets/actions';
import { paste, typeInto } from '../../dev/sheets/workbook';
import { generate, tryAnother } from '../../src/app/actions';
import { restyle } from '../../src/app/edit-actions';
import { aidsFor } from '../../src/app/homework/links';
import { worksheetOf } from '../../src/kinds/kinds';
import { handoutOf } from '../../src/outputs/web/handout';
import { codeOf, readCode } from '../../src/play/hand-in';
import { activeTab, copyOf, newest, retype, spreadsheetWith, tab, tabs } from '../support/addon';
import { deskFor } from '../support/desk';
import { ALL_AIDS, FARM, worksheetWith } from '../support/grids';
import {
  ADDRESS,
  ALL_RIGHT,
  addClassList,
  allBut,
  ask,
  browserOf,
  changePupil,
  codeFor,
  collect,
  confirm,
  fetchPuzzle,
  handIn,
  inDays,
  lineOf,
  linesIn,
  linksOf,
  placeOf,
  resultsIn,
  send,
  sharedAnimals,
  typeOver,
} from '../support/homework';
import { ANIMALS } from '../support/lists';
import { afterEachFailure, afterEachKill } from '../support/trouble';

test('work is marked from its letters, help does not count as known, and names stay text', async () => {
  const { standIn, link, handout } = await sharedAnimals();
  const codes = [
    codeFor(handout, 'Sam', { 'Striped big cat': 'tyger' }),
    codeFor(handout, 'Sam', { 'Striped big cat': 'tyger' }),
    codeFor(handout, 'Sam', allBut('beaver')),
    codeFor(handout, '=1+1', { 'Dam builder': [{ kind: 'hint' }, 'beaver'] }),
    codeFor(handout, 'Eve', { 'Dam builder': [{ kind: 'solution' }, { kind: 'clear' }], ...allBut('beaver') }),
  ];
  for (const code of codes) handIn(standIn, link, code);
  expect(collect(standIn).remarks).toEqual(['Collected 4 hand-ins.', 'Added 3 pupils to the Pupils tab.']);
  expect(resultsIn(standIn)).toMatchObject([
    { Name: '=1+1', Hints: '1', Right: '0', beaver: '? _EAVER' },
    { Name: 'Eve', Right: '0', tiger: '? _____' },
    { Name: 'Sam', Tries: 'best of 2', Right: '5', 'Out of': '6', Percent: '83', beaver: '–' },
  ]);
  expect(linesIn(standIn, 'Marks')).toEqual(['|=1+1|0|0', '|Eve|0|0', '|Sam|83|83']);
  expect(activeTab(standIn)).toBe('Unit 4 results');
  expect(Object.keys(standIn.world.scriptProperties).filter((key) => key.startsWith('in:'))).toEqual([]);
});

test('a listed second spelling is marked right in a test', async () => {
  const rows = [...ANIMALS, ['bisonz / bisons', 'Shaggy cattle']];
  const { standIn, link } = await sharedAnimals(undefined, { asTest: true }, rows);
  send(standIn, link, 'Ana', { 'Shaggy cattle': 'bisons' });
  collect(standIn);
  expect(resultsIn(standIn, 'Unit 4 test results')[0]['bisonz / bisons']).toBe('✓');
});

test('the top of a tab says who needs help, who has not handed in, and what to reteach', async () => {
  const { standIn, link } = await sharedAnimals(undefined, { className: '7B' });
  addClassList(standIn, [
    ['Ana', '7B'],
    ['Ben', '7B'],
    ['Cy', '7B'],
    ['Dee', '7B'],
    ['Zed', '8A'],
  ]);
  send(standIn, link, 'Ana', allBut('beaver'));
  send(standIn, link, 'Ben', allBut('beaver', 'tiger', 'rabbit'));
  collect(standIn);
  const line = (label) => lineOf(standIn, label, 'Unit 4 7B results');
  expect(['Needs help', 'Not handed in', 'Reteach'].map(line)).toEqual([
    'Ben 50%',
    'Cy, Dee',
    'beaver (100% missed), rabbit (50% missed), tiger (50% missed)',
  ]);
  expect(line('Summary')).toMatch(
    /^Practice · 7B · given \d{4}-\d\d-\d\d · due \d{4}-\d\d-\d\d · 2 of 4 handed in · average 67%$/,
  );
  expect(linesIn(standIn, 'Marks')).toEqual(['7B|Ana|83|83', '7B|Ben|50|50', '7B|Cy||', '7B|Dee||', '8A|Zed||']);
});

test('practice and a test of one puzzle are marked apart: the best practice counts, and the last try at the test', async () => {
  const { standIn, desk, link } = await sharedAnimals();
  const hand = (each) => {
    send(standIn, each, 'Ana');
    send(standIn, each, 'Ben');
    send(standIn, each, 'Ben', allBut('otter', 'tiger', 'rabbit'));
  };
  hand(link);
  const [exam] = await linksOf(desk, { asTest: true });
  hand(exam);
  collect(standIn);
  expect(linesIn(standIn, 'Marks')).toEqual(['|Ana|100|100|100', '|Ben|75|100|50']);
  standIn.world.trouble.daysAhead = 1;
  send(standIn, exam, 'Ben');
  collect(standIn);
  expect(linesIn(standIn, 'Marks')[1]).toBe('|Ben|100|100|100');
});

test('classes that are set one puzzle in a week share its column, and a later week has its own', async () => {
  const { standIn, desk, link } = await sharedAnimals(undefined, { className: '7A' });
  const [other] = await linksOf(desk, { className: '7B' });
  send(standIn, link, 'Sam');
  send(standIn, other, 'Sam', allBut('otter'));
  standIn.world.trouble.daysAhead = 14;
  const [later] = await linksOf(desk, { className: '7C' });
  send(standIn, later, 'Cy');
  expect(collect(standIn).questions).toEqual([]);
  expect(linesIn(standIn, 'Marks')).toEqual(['7A|Sam|100|100|', '7B|Sam|83|83|', '7C|Cy|100||100']);
});

test('a mark belongs to its entry, though one of two clues for a word is mended', async () => {
  const rows = [...ANIMALS, ['bank', 'Edge of a river'], ['bank', 'Place for money']];
  const { standIn, desk, link } = await sharedAnimals(undefined, {}, rows);
  send(standIn, link, 'Ana', { 'Place for money': 'bank' });
  collect(standIn);
  retype(tab(standIn, 'Unit 4 puzzle'), 'Edge of a river (4)', 'Side of a river');
  ACTIONS.activate(standIn.world, tab(standIn, 'Unit 4 puzzle').id);
  await desk.refresh();
  const [mended] = await linksOf(desk);
  send(standIn, link, 'Ben', { 'Place for money': 'bank' });
  send(standIn, mended, 'Cy', { 'Place for money': 'bank' });
  collect(standIn);
  confirm(standIn);
  const ticked = (name) => {
    const { cells } = tab(standIn, name);
    return cells
      .slice(9)
      .flatMap((line) => line.flatMap((cell, col) => (cell?.display === '✓' ? cells[7][col].display : [])));
  };
  expect(['Unit 4 results', 'Unit 4 results (2)'].map(ticked)).toEqual([
    ['Place for money', 'Place for money'],
    ['Place for money'],
  ]);
});

test('a late pupil still gets the puzzle, and their code counts as late; a reopened link takes work again', async () => {
  const { standIn, link, handout } = await sharedAnimals();
  standIn.world.trouble.daysAhead = 29;
  const { isLate, assignment } = fetchPuzzle(standIn, link);
  const code = codeFor(handout, 'Ana', ALL_RIGHT, 1, { assignment, time: inDays(standIn, 0) / 1000 });
  expect([isLate, handIn(standIn, link, code)]).toEqual([true, 'closed']);
  const [{ id, state }] = collect(standIn, code).assignments;
  expect([state, resultsIn(standIn)[0].Tries]).toEqual(['late', '1 try, late']);
  expect(resultsIn(standIn, 'Marks')[0]).toMatchObject({ Mean: '100', Late: 'Unit 4' });

  standIn.world.trouble.daysAhead = 60;
  expect(collect(standIn).assignments[0].state).toBe('closed');
  expect(standIn.world.scriptProperties).toEqual({});
  expect(() => ask(standIn, 'set closing', { id, closes: inDays(standIn, -1) })).toThrow(/has passed/);
  expect(ask(standIn, 'set closing', { id, closes: inDays(standIn, 7) }).assignments[0].state).toBe('open');
  send(standIn, link, 'Ben', ALL_RIGHT, 2);
  collect(standIn);
  confirm(standIn);
  expect(resultsIn(standIn).map(({ Name }) => Name)).toEqual(['Ana', 'Ben']);
});

test('work has the minute in which it was sent, however soon or late it is collected', async () => {
  const { standIn, link } = await sharedAnimals();
  const minute = new Date(inDays(standIn, 1)).toISOString().slice(0, 16);
  vi.useFakeTimers({ toFake: ['Date'], now: Date.parse(`${minute}:59.700Z`) });
  onTestFinished(() => vi.useRealTimers());
  send(standIn, link, 'Ana');
  for (const ms of [100, 1000, 60000]) {
    vi.advanceTimersByTime(ms);
    const copy = copyOf(standIn);
    collect(copy);
    expect(Object.values(resultsIn(copy)[0])).toContain(minute.replace('T', ' '));
  }
});

async function fileOfAnimals() {
  const standIn = spreadsheetWith(ANIMALS);
  const desk = deskFor(standIn);
  await generate(desk, null);
  const worksheet = worksheetOf(newest(standIn));
  return {
    standIn,
    desk,
    handout: handoutOf(worksheet, ALL_AIDS),
    exam: handoutOf(worksheet, aidsFor(true, ALL_AIDS)),
  };
}

test('a code is marked against the layout that was handed out, and bad ones are named by their cells', async () => {
  const { standIn, desk, handout, exam } = await fileOfAnimals();
  standIn.world.trouble.fromMarketplace = true;
  const code = codeFor(handout, 'Zoë 山田', ALL_RIGHT);
  await tryAnother(desk);
  const rows = [
    [`Here it is: ${code.slice(0, 40)}\n${code.slice(40)} thanks`],
    [code.slice(0, -9)],
    [codeFor(handoutOf(worksheetWith(FARM), ALL_AIDS), 'Ben')],
    [code.toLowerCase()],
    [codeFor(exam, 'Zoë 山田', ALL_RIGHT).replace('-', ' – ')],
    ['MILK2 is no code, and nor is this.'],
    [code.slice(9)],
    [codeFor(handout, 'Ben', ALL_RIGHT).slice(5)],
  ];
  ACTIONS.addForm(standIn.world);
  paste(standIn.world.book.sheets[0], 1, 0, rows);
  standIn.world.book.sheets[0].name = 'Codes';
  collect(standIn);
  expect(collect(standIn).remarks).toEqual([
    'Nothing new has been handed in.',
    '“Codes”: row 3, row 5, row 7, row 8 cannot be read. Ask the pupil again, and delete it.',
    '“Codes”: row 4 (Ben) cannot be marked, because the puzzle is not in this spreadsheet.',
  ]);
  expect(callsToSheets(standIn).length).toBeLessThanOrEqual(30);
  expect(linesIn(standIn, 'Marks')).toEqual(['|Ben|100|100|', '|Zoë 山田|100|100|100']);
  expect(standIn.world.scriptProperties).toEqual({});
});

test('codes are found in every Form’s tab, and in what is pasted into the box', async () => {
  const { standIn, handout } = await fileOfAnimals();
  const { world } = standIn;
  const code = (name) => codeFor(handout, name, ALL_RIGHT);
  const namesCollected = () => {
    ACTIONS.activate(world, tab(standIn, 'Unit 4').id);
    collect(standIn);
    confirm(standIn);
    return resultsIn(standIn)
      .map(({ Name }) => Name)
      .join(' ');
  };
  ACTIONS.addForm(world);
  const form = world.book.sheets[0];
  world.book.sheets.reverse();
  ACTIONS.activate(world, tab(standIn, 'Unit 4').id);
  collect(standIn);
  paste(form, 1, 0, [['Monday', code('Ana')]]);
  expect(namesCollected()).toBe('Ana');
  ACTIONS.addForm(world);
  paste(world.book.sheets[0], 1, 0, [['Monday', code('Ben')]]);
  expect(namesCollected()).toBe('Ana Ben');
  const mail = `From Cy: ${code('Cy')}\n> ${code('Dee').slice(0, -9)}\n\nand ${code('Eve')}, thanks`;
  expect(collect(standIn, mail).remarks.slice(0, 2)).toEqual([
    'Collected 2 hand-ins.',
    'What you pasted: code 2 cannot be read. Ask the pupil again, and delete it.',
  ]);
  confirm(standIn);
  expect(namesCollected()).toBe('Ana Ben Cy Eve');
  expect(collect(standIn, 'Sorry, the dog ate it').remarks[1]).toBe('There is no code in what you pasted.');
});

test('a protected tab is named, loses nothing, and is drawn once it is free', async () => {
  const { standIn, link } = await sharedAnimals();
  send(standIn, link, 'Ana');
  collect(standIn);
  ACTIONS.toggleProtection(standIn.world);
  send(standIn, link, 'Ana', allBut('otter'));
  expect(collect(standIn).warnings).toEqual([expect.stringMatching(/^“Unit 4 results” is protected/)]);
  ACTIONS.toggleProtection(standIn.world);
  collect(standIn);
  expect(resultsIn(standIn)).toMatchObject([{ Right: '6', Tries: 'best of 2' }]);
});

test('200 pupils take the same Sheets calls as 50', async () => {
  const callsFor = async (pupils) => {
    const { standIn, link, handout } = await sharedAnimals();
    for (let i = 0; i < pupils; i++) handIn(standIn, link, codeFor(handout, `Pupil ${i}`, ALL_RIGHT, i));
    collect(standIn);
    expect(resultsIn(standIn)).toHaveLength(pupils);
    return callsToSheets(standIn).length;
  };
  expect(await callsFor(200)).toBe(await callsFor(50));
});

/** All that can be seen of the markbook's tabs: each cell with its colour and note. Empty rows do not count. */
function seenOf(standIn) {
  const cellOf = (cell) => `${cell?.display ?? ''} ${cell?.fill ?? '#ffffff'} ${cell?.note ?? ''}`;
  const rowsOf = ({ cells }) =>
    cells
      .filter((line) => line?.some((cell) => cell?.display))
      .map((line) => Array.from({ length: 20 }, (_, col) => cellOf(line[col])));
  const shown = standIn.world.book.sheets.filter(
    ({ name, hidden }) => /results|Marks|Pupils|Interlock/.test(name) && !hidden,
  );
  const { notices, warnings } = ask(standIn, 'look');
  return { notices, warnings, ...Object.fromEntries(shown.map((sheet) => [sheet.name, rowsOf(sheet)])) };
}

const AFTER_EACH = { failure: afterEachFailure, kill: afterEachKill };

function afterTroubleAtEachCall(standIn, trouble, then = () => {}) {
  const whole = copyOf(standIn);
  collect(whole);
  then(whole);
  collect(whole);
  const wanted = seenOf(whole);
  for (const [call, copy] of AFTER_EACH[trouble](standIn, collect)) {
    then(copy);
    collect(copy);
    expect([call, seenOf(copy)]).toEqual([call, wanted]);
  }
  return whole;
}

test.each(Object.keys(AFTER_EACH))(
  'with a %s at any call of the first Collect, the next has every pupil once',
  async (trouble) => {
    const { standIn, link } = await sharedAnimals();
    send(standIn, link, 'Ana', allBut('beaver'));
    send(standIn, link, 'Ben');
    const whole = afterTroubleAtEachCall(standIn, trouble);
    expect(tabs(whole).slice(-3)).toEqual(['Pupils', 'Marks', 'Unit 4 results']);
  },
);

test.each(Object.keys(AFTER_EACH))(
  'with a %s at any call of a later Collect, notes and colours stay with their cells',
  async (trouble) => {
    const { standIn, link, handout } = await sharedAnimals(undefined, { className: '7B' });
    const name = 'Unit 4 7B results';
    addClassList(standIn, [
      ['Ben', '7B'],
      ['Cy', '7B'],
    ]);
    send(standIn, link, 'Ben', allBut('beaver', 'otter'));
    send(standIn, link, 'Cy', allBut('beaver', 'tiger'));
    collect(standIn);
    Object.assign(placeOf(standIn, name, 'Cy', 'beaver').cell, { note: 'Ask again', fill: '#ffff00' });
    Object.assign(placeOf(standIn, 'Marks', 'Cy', 'Mean').cell, { note: 'Was away', fill: '#00ffff' });
    typeInto(tab(standIn, name), 11, 2, 'A row of totals');
    addClassList(standIn, [['Ana', '7B']]);
    typeOver(standIn, name, 'Cy', 'Your mark', '5/6');
    typeOver(standIn, 'Marks', 'Ben', 'Unit 4', '12');
    send(standIn, link, 'Ana', allBut('rabbit'));
    send(standIn, link, 'Ben', allBut('beaver'));
    // Work that comes after the trouble must not make a half-drawn mark look like one of the teacher's.
    const later = codeFor(handout, 'Ben', ALL_RIGHT, browserOf('Ben'), {
      assignment: fetchPuzzle(standIn, link).assignment,
      time: inDays(standIn, 1) / 1000,
    });
    standIn.world.trouble.daysAhead = 2;
    const whole = afterTroubleAtEachCall(standIn, trouble, (each) => collect(each, later));
    expect(ask(whole, 'look').notices).toEqual([expect.stringContaining('removed: “12” (Ben, Unit 4 · Practice')]);
    expect(linesIn(whole, 'Marks')).toEqual(['7B|Ana|83|83', '7B|Ben|100|100', '7B|Cy|83|83']);
    expect(placeOf(whole, name, 'Cy', 'beaver').cell).toMatchObject({ note: 'Ask again', fill: '#ffff00' });
    expect(placeOf(whole, name, 'Ana', 'beaver').cell.fill).not.toBe('#ffff00');
    expect(placeOf(whole, 'Marks', 'Cy', 'Mean').cell).toMatchObject({ note: 'Was away', fill: '#00ffff' });
  },
);

test('with a kill at any call of Share, sharing again gives one assignment with a link that works', async () => {
  const standIn = spreadsheetWith(ANIMALS);
  const desk = deskFor(standIn);
  ask(standIn, 'save address', { address: ADDRESS });
  await generate(desk, null);
  const share = (each) =>
    ask(each, 'share', { setId: desk.view.set.id, aids: ALL_AIDS, className: '', closes: inDays(each, 7) });
  const whole = copyOf(standIn);
  share(whole);
  for (const [call, copy] of afterEachKill(standIn, share)) {
    const [{ links }, ...others] = share(copy).assignments;
    expect([call, others, tabs(copy), tab(copy, 'Interlock records').hidden]).toEqual([call, [], tabs(whole), true]);
    expect(fetchPuzzle(copy, links[0].url.split('?p=')[1]).handout.title).toBe('Unit 4');
  }
});

test('a letter that another link gives is not counted for a pupil who left it blank', async () => {
  const { standIn, desk } = await sharedAnimals((desk) => restyle(desk, { starters: 'first' }));
  await restyle(desk, { starters: 'none' });
  const [plain] = await linksOf(desk);
  const { handout } = fetchPuzzle(standIn, plain);
  const work = readCode(codeFor(handout, 'Ana', ALL_RIGHT));
  const [first] = handout.clues.find(({ text }) => text === 'Dam builder').squares;
  handIn(standIn, plain, codeOf({ ...work, letters: work.letters.with(first, '') }));
  collect(standIn);
  expect(resultsIn(standIn)[0].beaver).toBe('✗ _EAVER');
});

test('a wrong crossing or a given letter is no attempt', async () => {
  const { standIn, link } = await sharedAnimals((desk) => restyle(desk, { starters: 'first' }));
  send(standIn, link, 'Ana', { 'White hunter of the Arctic': 'xxxxxxxxx' });
  collect(standIn);
  expect(resultsIn(standIn)[0]).toMatchObject({ otter: '–', rabbit: '–', tiger: '–', beaver: '–', parrot: '–' });
});

test('a code from the file joins what was set to its pupil’s class, unless that had closed', async () => {
  const { standIn, desk, handout } = await sharedAnimals(undefined, { className: '7A' });
  await linksOf(desk, { className: '7B' });
  addClassList(standIn, [
    ['Amy', '7A'],
    ['Ben', '7B'],
    ['Cy', '7B'],
  ]);
  standIn.world.trouble.daysAhead = 40;
  const rows = [
    codeFor(handout, 'Amy', ALL_RIGHT),
    codeFor(handout, 'Ben', ALL_RIGHT),
    codeFor(handout, 'Cy', ALL_RIGHT, 1, { time: inDays(standIn, 0) / 1000 }),
  ];
  collect(standIn, ...rows);
  changePupil(standIn, 'Amy', { classes: ['7B'] });
  expect(collect(standIn, ...rows).remarks).toEqual(['Nothing new has been handed in.']);
  const namesOn = (name) => resultsIn(standIn, name).flatMap(({ Name, Percent }) => (Percent ? Name : []));
  expect(['Unit 4 7A results', 'Unit 4 7B results', 'Unit 4 results'].map(namesOn)).toEqual([['Amy'], ['Ben'], ['Cy']]);
});
