import { expect, test } from 'vitest';
import { ACTIONS } from '../../dev/sheets/actions';
import { generate } from '../../src/app/actions';
import { refuseBesideTest, shareWithClass } from '../../src/app/homework/actions';
import { formAddress } from '../../src/app/homework/form-link';
import {
  ALL_RIGHT,
  addClassList,
  allBut,
  ask,
  browserOf,
  codeFor,
  collect,
  confirm,
  edit,
  fetchPuzzle,
  inDays,
  lineOf,
  linesIn,
  linksOf,
  resultsIn,
  select,
  send,
  sharedAnimals,
} from '../support/homework';
import { ANIMALS, example, puzzleFrom } from '../support/lists';

async function twoClasses(asTest) {
  const shared = await sharedAnimals(undefined, { className: '7A', asTest });
  addClassList(shared.standIn, [
    ['Ana Ruiz', '7A'],
    ['Ben Cole', '7A'],
    ['Cy Ford', '7B'],
  ]);
  const [other] = await linksOf(shared.desk, { className: '7B', asTest, closes: inDays(shared.standIn, 40) });
  return { ...shared, other };
}

test('the best try counts across links, and on the tab of the pupil’s own class', async () => {
  const { standIn, link, other } = await twoClasses(false);
  send(standIn, link, 'Ana Ruiz', allBut('otter'));
  send(standIn, other, 'Ana Ruiz', {});
  send(standIn, other, 'Ben Cole');
  collect(standIn);
  confirm(standIn);
  expect(linesIn(standIn, 'Marks')).toEqual(['7A|Ana Ruiz|83|83', '7A|Ben Cole|100|100', '7B|Cy Ford||']);
  expect(resultsIn(standIn, 'Unit 4 7A results').map(({ Tries }) => Tries)).toEqual(['best of 2', '1 try']);
  expect(resultsIn(standIn, 'Unit 4 7B results').map(({ Name }) => Name)).toEqual(['Cy Ford']);
});

test('a code from the file joins what its pupil’s class was set, before a link that names no class', async () => {
  const { standIn, desk, handout } = await sharedAnimals();
  addClassList(standIn, [['Bea Fox', '9A']]);
  await linksOf(desk, { className: '9A' });
  const { assignments } = collect(standIn, codeFor(handout, 'Bea Fox'));
  expect(assignments.map(({ className, handedIn }) => `${className}: ${handedIn}`).sort()).toEqual(['9A: 1', ': 0']);
});

test('a code from the file that has to be confirmed counts for its pupil’s class too', async () => {
  const { standIn, desk, handout } = await sharedAnimals();
  addClassList(standIn, [
    ['Beatrice Fox', '9A'],
    ['Cy Ford', '9A'],
  ]);
  await linksOf(desk, { className: '9A' });
  collect(standIn, codeFor(handout, 'Bea Fox'));
  const { assignments } = confirm(standIn);
  expect(assignments.map(({ className, handedIn }) => `${className}: ${handedIn}`).sort()).toEqual(['9A: 1', ': 0']);
  expect(resultsIn(standIn, 'Unit 4 9A results').map(({ Percent }) => Percent)).toEqual(['0', '']);
  expect(linesIn(standIn, 'Marks')).toEqual(['9A|Beatrice Fox|0|0', '9A|Cy Ford||']);
});

test('a code from the file with a name that two classes have is asked about', async () => {
  const { standIn, handout } = await sharedAnimals(undefined, { className: '8C' });
  addClassList(standIn, [['Sam Patel', '8C']]);
  edit(standIn, 'add pupils', { pupils: [{ name: 'Sam Patel', className: '8D', sameAs: null }] });
  const { questions } = collect(standIn, codeFor(handout, 'Sam Patel'));
  expect(questions).toMatchObject([{ name: 'Sam Patel', about: 'namesakes', likely: null }]);
});

test('work that comes by the file while links are open shares their column', async () => {
  const { standIn, link, handout } = await twoClasses(false);
  addClassList(standIn, [
    ['Ana Ruiz', 'Set 1'],
    ['Noah Park', 'Set 1'],
  ]);
  send(standIn, link, 'Ana Ruiz');
  const { assignments } = collect(standIn, codeFor(handout, 'Noah Park', allBut('otter')));
  expect(assignments.find(({ state }) => state === 'file').lines['Not handed in']).toBe('Nobody.');
  expect(linesIn(standIn, 'Marks').slice(1)).toEqual([
    '7A, Set 1|Ana Ruiz|100|100',
    '7B|Cy Ford||',
    'Set 1|Noah Park|83|83',
  ]);
});

const RETAKES = {
  'by a code from a page that was left open': ({ standIn, handout, assignment }) => {
    const sender = { assignment, time: inDays(standIn, 0) / 1000 };
    collect(standIn, codeFor(handout, 'Ana Ruiz', ALL_RIGHT, browserOf('Ana Ruiz'), sender));
  },
  'once it is reopened': ({ standIn, link }) => {
    const { id } = ask(standIn, 'look').assignments.find(({ className }) => className === '7A');
    ask(standIn, 'set closing', { id, closes: Math.round(inDays(standIn, 7)) });
    send(standIn, link, 'Ana Ruiz');
  },
  'through the other class’s link': ({ standIn, other }) => send(standIn, other, 'Ana Ruiz'),
};

test.each(Object.keys(RETAKES))(
  'a test that is retaken after it closed, %s, counts only if the teacher says so',
  async (way) => {
    const shared = await twoClasses(true);
    const { standIn, link } = shared;
    const name = 'Unit 4 7A test results';
    send(standIn, link, 'Ana Ruiz', allBut('otter', 'tiger', 'rabbit'));
    collect(standIn);
    const { assignment } = fetchPuzzle(standIn, link);
    standIn.world.trouble.daysAhead = 30;
    RETAKES[way]({ ...shared, assignment });
    collect(standIn);
    confirm(standIn);
    expect(linesIn(standIn, 'Marks')[0]).toBe('7A|Ana Ruiz|50|50');
    expect(lineOf(standIn, 'To check', name)).toMatch(/^Ana Ruiz did it again after it closed, and got 100%/);
    edit(standIn, 'count', { work: select(standIn, name, 'Ana Ruiz').tries[1].work, isChosen: true });
    expect([linesIn(standIn, 'Marks')[0], lineOf(standIn, 'To check', name)]).toEqual(['7A|Ana Ruiz|100|100', '']);
  },
);

test('a first try at a test after it closed stays late and is named, though the test is reopened', async () => {
  const { standIn, link, handout } = await twoClasses(true);
  const name = 'Unit 4 7A test results';
  const { assignment } = fetchPuzzle(standIn, link);
  const { id } = ask(standIn, 'look').assignments.find(({ className }) => className === '7A');
  standIn.world.trouble.daysAhead = 30;
  const sender = { assignment, time: inDays(standIn, 0) / 1000 };
  collect(standIn, codeFor(handout, 'Ana Ruiz', ALL_RIGHT, browserOf('Ana Ruiz'), sender));
  const due = () => lineOf(standIn, 'Summary', name).match(/due \S+/)[0];
  const firstDue = due();
  ask(standIn, 'set closing', { id, closes: inDays(standIn, 2) });
  send(standIn, link, 'Ben Cole');
  collect(standIn);
  expect(resultsIn(standIn, name).map(({ Tries }) => Tries)).toEqual(['1 try, late', '1 try, late']);
  expect([due(), lineOf(standIn, 'To check', name)]).toEqual([
    firstDue,
    'Ana Ruiz, Ben Cole did this test after it closed, and may have seen its answers.',
  ]);
});

test('on no day can a pupil open both a test and a practice of its answers', async () => {
  const { standIn, desk, link: practice } = await sharedAnimals();
  const [exam] = await linksOf(desk, { asTest: true, closes: inDays(standIn, 2) });
  const { id } = ask(standIn, 'look').assignments.find(({ aids }) => !aids.solution);
  const openOn = (day) => {
    standIn.world.trouble.daysAhead = day;
    return Object.entries({ practice, exam }).flatMap(([name, link]) =>
      fetchPuzzle(standIn, link).handout ? name : [],
    );
  };
  expect([0, 1, 3].map(openOn)).toEqual([['exam'], ['exam'], ['practice']]);
  expect(ask(standIn, 'look').assignments.find((each) => each.id === id).state).toBe('closed');
  ask(standIn, 'set closing', { id, closes: inDays(standIn, 2) });
  expect([4, 6, 29].map(openOn)).toEqual([['exam'], ['practice'], ['practice']]);
});

test('practice is paused while a test of its answers is open, and the teacher is told', async () => {
  const { standIn, desk, link } = await sharedAnimals();
  const listed = async (name, rows) => {
    ACTIONS.addTab(standIn.world, { name, rows });
    await desk.refresh();
    await generate(desk, null);
  };
  await listed('Pets', [
    ANIMALS[0],
    ANIMALS[1],
    ['hamster', 'Runs on a wheel'],
    ['terrier', 'Small dog'],
    ['kitten', 'Young cat'],
  ]);
  const [unrelated] = await linksOf(desk);
  await listed('Exam', [ANIMALS[0], ...ANIMALS.slice(3)]);
  const { receipt, homework } = await shareWithClass(desk, {
    asTest: true,
    className: '7B',
    closes: inDays(standIn, 2),
  });
  expect(receipt.text).toContain(
    'The link to “Unit 4” (Practice) does not work while a test with the same answers is open.',
  );
  const states = () =>
    [link, unrelated].map((each) => fetchPuzzle(standIn, each).handout?.title ?? fetchPuzzle(standIn, each));
  expect(states()).toEqual(['paused', 'Pets']);
  expect(ask(standIn, 'look').remarks).toEqual([]);
  const asFile = (rows) => refuseBesideTest(desk, [{ puzzles: [puzzleFrom(rows)] }]);
  await expect(asFile(ANIMALS)).rejects.toThrow('would show the answers to “Exam” (Test for 7B)');
  await expect(asFile(example('spelling'))).resolves.toBeUndefined();

  const { id } = homework.assignments[0];
  expect(ask(standIn, 'set closing', { id, closes: null }).remarks).toEqual([
    'The link to “Unit 4” (Practice) works again.',
  ]);
  expect(states()).toEqual(['Unit 4', 'Pets']);
  ask(standIn, 'set closing', { id, closes: inDays(standIn, 2) });
  expect(states()).toEqual(['paused', 'Pets']);
  standIn.world.trouble.daysAhead = 3;
  expect(states()).toEqual(['Unit 4', 'Pets']);
});

const FORM = 'https://docs.google.com/forms/d/e/1FAIpQL-x_y/viewform';

test.each([
  [`${FORM}?usp=pp_url&entry.123=CODE`, `${FORM}?entry.123=`],
  [` ${FORM.replace('forms/', 'forms/u/1/')}?usp=pp_url&entry.123=anything#top`, `${FORM}?entry.123=`],
  [`${FORM}?entry.1=code&entry.2=7A+Science`, `${FORM}?entry.2=7A+Science&entry.1=`],
])('the pre-filled link %s opens %s', (pasted, address) => {
  expect(formAddress(pasted)).toBe(address);
});

test.each([
  FORM,
  `${FORM}?usp=sf_link`,
  `${FORM}?entry.1=a&entry.2=b`,
  'https://forms.gle/abc',
  'https://example.test/?entry.1=CODE',
])('%s is no pre-filled link', (pasted) => {
  expect(() => formAddress(pasted)).toThrow(/not a pre-filled link/);
});
