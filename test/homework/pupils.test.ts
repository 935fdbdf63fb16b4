import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ACTIONS } from '../../dev/sheets/actions';
import { paste } from '../../dev/sheets/workbook';
import { tryAnother } from '../../src/app/actions';
import { isLike } from '../../src/app/homework/like-names';
import { showSet } from '../../src/app/set-actions';
import { nameKey } from '../../src/play/names';
import {
  ALL_RIGHT,
  addClassList,
  allBut,
  ask,
  browserOf,
  changePupil,
  codeFor,
  collect,
  confirm,
  edit,
  lineOf,
  linesIn,
  linksOf,
  placeOf,
  resultsIn,
  select,
  send,
  sharedAnimals,
  typeOver,
} from '../support/homework';

const RESULTS = 'Unit 4 results';

const asked = ({ questions, pupils }) =>
  questions.map(
    ({ name, about, likely }) => `${name}: ${about}, ${pupils.find(({ id }) => id === likely)?.name ?? likely}`,
  );

test('case, spacing and Unicode form never make another name', () => {
  const names = fc.constantFrom(
    'Zoë O’Neil',
    'İpek Işık',
    'Οδυσσέας',
    'Jürgen Weiß',
    '山田 太郎',
    'דנה לוי',
    'Nguyễn An',
  );
  const changes = [
    (name) => name.toUpperCase(),
    (name) => name.toLowerCase(),
    (name) => name.toLocaleUpperCase('tr'),
    (name) => name.normalize('NFD'),
    (name) => ` ${name.replace(' ', '\u00a0 ')}\u200b`,
    (name) => name.replace(' ', '').replace('’', "'"),
  ];
  const holds = (name, some) => {
    expect(nameKey(some.reduce((text, change) => change(text), name))).toBe(nameKey(name));
  };
  fc.assert(fc.property(names, fc.array(fc.constantFrom(...changes)), holds), { seed: 1 });
  expect(nameKey('José')).not.toBe(nameKey('Jose'));
});

test.each([
  ['sam', ['Samuel Jones', 'Sam Baker']],
  ['Jones, Sam', ['Samuel Jones']],
  ['sam b', ['Sam Baker']],
  ['Jose', ['José Ruiz']],
  ['Smauel Jones', ['Samuel Jones']],
  ['Tom', []],
  ['Dev', ['Dev P.']],
])('%s may be %j', (typed, names) => {
  const pupils = ['Samuel Jones', 'Sam Baker', 'José Ruiz', 'Tim Lee', 'Dev P.', 'Ana D.'];
  expect(pupils.filter((name) => isLike(name, typed))).toEqual(names);
});

test('a new name is asked about once, with its likely pupil, and is remembered the next week', async () => {
  const { standIn, desk, link } = await sharedAnimals(undefined, { className: '7B' });
  const setId = desk.view.set.id;
  addClassList(standIn, [
    ['Ana Ruiz', '7B'],
    ['Samuel Jones', '7b'],
    ['Zoë Li', '7B'],
  ]);
  const names = ['ana  RUIZ', 'Sam', 'Zoe\u0308 Li', 'Newcomer', 'Mickey Mouse'];
  for (const [i, name] of names.entries()) send(standIn, link, name, ALL_RIGHT, i);
  expect(asked(collect(standIn))).toEqual([
    'Sam: new name, Samuel Jones',
    'Newcomer: new name, new',
    'Mickey Mouse: new name, new',
  ]);
  expect(lineOf(standIn, 'To check', 'Unit 4 7B results')).toBe('Check the name on 3 hand-ins in the sidebar.');
  confirm(standIn, { 'Mickey Mouse': 'nobody' });
  expect(linesIn(standIn, 'Pupils')).toEqual(['7B|Ana Ruiz|', '7B|Newcomer|', '7B|Samuel Jones|Sam', '7B|Zoë Li|']);

  await showSet(desk, setId);
  await tryAnother(desk);
  const [next] = await linksOf(desk, { className: '7B' });
  for (const [i, name] of names.entries()) send(standIn, next, name, allBut('otter'), i);
  expect(asked(collect(standIn))).toEqual([]);
  expect(linesIn(standIn, 'Marks')).toEqual([
    '7B|Ana Ruiz|92|100|83',
    '7B|Newcomer|92|100|83',
    '7B|Samuel Jones|92|100|83',
    '7B|Zoë Li|92|100|83',
  ]);
  const [{ id, leftOut }] = ask(standIn, 'look').assignments;
  expect(leftOut).toBe(1);
  edit(standIn, 'ask again', { assignment: id });
  expect(asked(collect(standIn))).toEqual(['Mickey Mouse: new name, new']);
});

test('one name from two browsers is asked about: one pupil is not asked about again, and two are kept apart', async () => {
  const { standIn, link } = await sharedAnimals();
  for (const name of ['Ana', 'Sam']) {
    send(standIn, link, name, allBut('otter'));
    send(standIn, link, name, {}, browserOf(name) + 1);
  }
  expect(asked(collect(standIn))).toEqual(['Ana: known name, null', 'Sam: known name, null']);
  confirm(standIn, { Ana: 'Ana', Sam: 'new' });
  send(standIn, link, 'Ana', ALL_RIGHT, 3);
  send(standIn, link, 'sam', allBut('otter', 'tiger'), browserOf('Sam') + 1);
  expect(asked(collect(standIn))).toEqual([]);
  expect(linesIn(standIn, 'Marks')).toEqual(['|Ana|100|100', '|Sam|83|83', '|Sam (2)|67|67']);

  changePupil(standIn, 'Sam (2)', { name: 'Sam Baker' });
  send(standIn, link, 'Sam', ALL_RIGHT, 4);
  expect(asked(collect(standIn))).toEqual(['Sam: namesakes, null']);
  confirm(standIn, { Sam: 'Sam Baker' });
  expect(linesIn(standIn, 'Marks')).toEqual(['|Ana|100|100', '|Sam|83|83', '|Sam Baker|100|100']);
});

test('a pupil who does the next homework in another browser is offered as that pupil', async () => {
  const { standIn, desk, link } = await sharedAnimals();
  send(standIn, link, 'Ana', ALL_RIGHT, 1);
  const [next] = await linksOf(desk, { asTest: true });
  send(standIn, next, 'Ana', ALL_RIGHT, 2);
  expect(asked(collect(standIn))).toEqual(['Ana: known name, Ana']);
});

test('a first name that two pupils share is never given to one of them unasked', async () => {
  const { standIn, link } = await sharedAnimals();
  addClassList(standIn, [['Sam Jones'], ['Sam Baker']]);
  send(standIn, link, 'Sam', ALL_RIGHT, 1);
  send(standIn, link, 'Sam', {}, 2);
  expect(asked(collect(standIn))).toEqual(['Sam: new name, null']);
  expect(asked(confirm(standIn, { Sam: 'Sam Jones' }))).toEqual(['Sam: known name, null']);
  confirm(standIn, { Sam: 'Sam Baker' });
  expect(linesIn(standIn, 'Marks')).toEqual(['|Sam Baker|0|0', '|Sam Jones|100|100']);
});

test.each([
  ['with no class list', [], 'Olivai Chen', 'Olivia Chen'],
  ['with a class list', [['Chen, Olivia', '7A']], 'Olivai Chen', 'Chen, Olivia'],
])('a pupil who mends their name after handing in stays one pupil, %s', async (_, list, typo, name) => {
  for (const isCollectedBetween of [false, true]) {
    const { standIn, link } = await sharedAnimals(undefined, { className: '7A' });
    addClassList(standIn, list);
    send(standIn, link, typo, allBut('otter'), 7);
    if (isCollectedBetween) collect(standIn);
    send(standIn, link, 'Olivia Chen', ALL_RIGHT, 7);
    expect(asked(collect(standIn))).toEqual([]);
    expect(resultsIn(standIn, 'Unit 4 7A results')).toMatchObject([{ Name: name, Percent: '100', Tries: 'best of 2' }]);
  }
});

test.each([
  ['Zed', []],
  ['asdf', ['asdf: new name, Zedekiah Brown']],
])('a pupil who is not on the list, and first typed “%s”, is added once', async (first, then) => {
  const { standIn, link } = await sharedAnimals(undefined, { className: '7A' });
  addClassList(standIn, [['Ben Cole', '7A']]);
  for (const name of [first, 'Zedekiah Brown']) send(standIn, link, name, {}, 7);
  expect(asked(collect(standIn))).toEqual(['Zedekiah Brown: new name, new']);
  expect(asked(confirm(standIn))).toEqual(then);
  confirm(standIn);
  expect(resultsIn(standIn, 'Unit 4 7A results').map(({ Name, Tries }) => `${Name}|${Tries}`)).toEqual([
    'Ben Cole|none',
    'Zedekiah Brown|best of 2',
  ]);
});

test('a mended name that is like only the short one that was confirmed is asked about again', async () => {
  const { standIn, link } = await sharedAnimals(undefined, { className: '7A' });
  addClassList(standIn, [['Mary Jo Neil', '7A']]);
  send(standIn, link, 'Jo', {}, 7);
  collect(standIn);
  confirm(standIn);
  send(standIn, link, 'Joanna Field', ALL_RIGHT, 7);
  expect(collect(standIn).questions).toMatchObject([{ name: 'Joanna Field' }]);
});

test('a name that is changed to quite another is asked about, and a classmate’s is theirs', async () => {
  const { standIn, link } = await sharedAnimals();
  for (const name of ['asdf', 'Ana Ruiz']) send(standIn, link, name, {}, 7);
  expect(asked(collect(standIn))).toEqual(['Ana Ruiz: new name, asdf']);
  confirm(standIn);
  addClassList(standIn, [['Ben Cole']]);
  send(standIn, link, 'Ben Cole', ALL_RIGHT, 7);
  expect(asked(collect(standIn))).toEqual([]);
  expect(linesIn(standIn, 'Marks')).toEqual(['|Ana Ruiz|0|0', '|Ben Cole|100|100']);
});

test('two pupils are joined with their marks, and parted again as they were', async () => {
  const { standIn, link } = await sharedAnimals();
  send(standIn, link, 'Sammy', ALL_RIGHT);
  send(standIn, link, 'Samuel', allBut('otter'));
  send(standIn, link, 'Zed', {});
  const [sammy, samuel] = collect(standIn).pupils.map(({ id }) => id);
  const before = linesIn(standIn, 'Marks');
  edit(standIn, 'join', { pupil: sammy, to: samuel });
  expect(linesIn(standIn, 'Marks')).toEqual(['|Samuel|100|100', '|Zed|0|0']);
  expect(placeOf(standIn, RESULTS, 'Samuel', 'Name').row).toBe(9);
  send(standIn, link, 'Sammy', {});
  expect(asked(collect(standIn))).toEqual([]);
  expect(resultsIn(standIn)).toMatchObject([{ Name: 'Samuel', Tries: 'best of 3' }, { Name: 'Zed' }]);

  expect(select(standIn, 'Marks', 'Samuel').otherNames).toEqual([{ id: sammy, name: 'Sammy' }]);
  edit(standIn, 'part', { pupil: sammy });
  expect(linesIn(standIn, 'Marks')).toEqual(before);
  typeOver(standIn, RESULTS, 'Sammy', 'Your mark', '40');
  edit(standIn, 'join', { pupil: sammy, to: samuel });
  expect(linesIn(standIn, 'Marks')[0]).toBe('|Samuel|40|40');
  expect(resultsIn(standIn)[2]).toMatchObject({ Name: 'Sammy', 'Your mark': '40', Tries: 'see Samuel' });
});

test('a spelling that was confirmed by mistake is parted with its work', async () => {
  const { standIn, link } = await sharedAnimals();
  addClassList(standIn, [['Samuel Jones']]);
  send(standIn, link, 'Sam');
  collect(standIn);
  confirm(standIn);
  edit(standIn, 'part', { pupil: select(standIn, 'Pupils', 'Samuel Jones').otherNames[0].id });
  expect(linesIn(standIn, 'Marks')).toEqual(['|Sam|100|100', '|Samuel Jones||']);
});

test('a pupil who is taken off keeps their marks, is not chased, and can be put back', async () => {
  const { standIn, link } = await sharedAnimals();
  addClassList(standIn, [['Ana'], ['Ben'], ['Cy']]);
  send(standIn, link, 'Ana');
  collect(standIn);
  for (const name of ['Ana', 'Ben']) changePupil(standIn, name, { isTakenOff: true });
  expect([linesIn(standIn, 'Marks'), lineOf(standIn, 'Not handed in')]).toEqual([['|Cy||'], 'Cy']);
  changePupil(standIn, 'Ana', { isTakenOff: false });
  expect(linesIn(standIn, 'Marks')).toEqual(['|Ana|100|100', '|Cy||']);
});

test('a Form’s column of addresses says who a pupil is, whatever name and browser they use', async () => {
  const { standIn, handout } = await sharedAnimals();
  ACTIONS.addForm(standIn.world);
  const [form] = standIn.world.book.sheets;
  let row = 0;
  const respond = (email, name, typed, browser) =>
    paste(form, ++row, 0, [['Monday', codeFor(handout, name, typed, browser), email]]);
  respond('Ana@school.test', 'Ana', allBut('otter'), 1);
  respond('ben@school.test', 'Ben', allBut('otter', 'tiger'), 2);
  collect(standIn);
  respond('ana@school.test', 'Captain', ALL_RIGHT, 3);
  expect(asked(collect(standIn))).toEqual([]);
  expect(linesIn(standIn, 'Marks')).toEqual(['|Ana|ana@school.test|100|100', '|Ben|ben@school.test|67|67']);
  respond('ben2@school.test', 'Ben', ALL_RIGHT, 2);
  respond('ana@school.test', 'Ben', {}, 2);
  expect(asked(collect(standIn))).toEqual(['Ben: known name, null', 'Ben: known name, null']);
});

test('a name that looks like a heading, a formula or two names is asked about only once', async () => {
  const { standIn, link } = await sharedAnimals();
  for (const name of ['Name', 'Student', '=A1', "'Ana"]) send(standIn, link, name);
  collect(standIn);
  for (const name of ['a;b', 'c, d']) send(standIn, link, name);
  collect(standIn);
  confirm(standIn, { 'a;b': 'Name', 'c, d': 'Student' });
  collect(standIn);
  const { questions, pupils } = collect(standIn);
  expect([questions, pupils.map(({ name }) => name).sort()]).toEqual([[], ["'Ana", '=A1', 'Name', 'Student']]);
});

test('a known pupil at another class’s link is offered as that pupil, and a near name is never offered as new', async () => {
  const { standIn, link } = await sharedAnimals(undefined, { className: '7A' });
  addClassList(standIn, [
    ['Amy Chen', '7A'],
    ['Brown, Katherine', '7A'],
    ['Davies, Tom', '7A'],
    ['Eve Park', '7B'],
    ['Li', '7B'],
  ]);
  for (const name of ['Amy Chen', 'Amy Cheng', 'Katie Brown', 'Eve Park', 'Li']) send(standIn, link, name);
  const collected = collect(standIn);
  expect(asked(collected)).toEqual([
    'Amy Cheng: new name, null',
    'Katie Brown: new name, null',
    'Eve Park: other class, Eve Park',
    'Li: other class, null',
  ]);
  expect(collected.questions[0].details).toMatch(/^Unit 4 · Practice for 7A · \d{4}-\d\d-\d\d \d\d:\d\d · 100%$/);
  expect(collected.assignments[0].lines['Not handed in']).toBe('Brown, Katherine; Davies, Tom');
});
