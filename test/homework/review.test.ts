import { expect, test } from 'vitest';
import { ACTIONS } from '../../dev/sheets/actions';
import { generate } from '../../src/app/actions';
import { fetchReview, freshNumbers, reviewForClass, startReviewForEach } from '../../src/app/homework/review';
import { pictureOf } from '../../src/base/picture';
import { worksheetOf } from '../../src/kinds/kinds';
import { pictureKey } from '../../src/wordlist/picture-key';
import { cluesOf } from '../../src/worksheet/worksheet';
import { newest, retype, server, tab, tabs } from '../support/addon';
import {
  ALL_RIGHT,
  addClassList,
  allBut,
  collect,
  fetchPuzzle,
  inDays,
  linksOf,
  resultsIn,
  send,
  sharedAnimals,
} from '../support/homework';
import { ANIMALS, finish } from '../support/lists';

const span = (standIn, from = -400, to = 1, className = '') => ({
  className,
  from: inDays(standIn, from),
  to: inDays(standIn, to),
});
const missed = (standIn, ...rest) =>
  server(standIn, 'review', span(standIn, ...rest)).words.map(({ answer, clue }) => `${answer}: ${clue}`);

const cluesIn = (standIn) => newest(standIn).entries.map(({ clue }) => clue);

async function nextWeek({ standIn, desk }, rows, kind = null, terms = {}) {
  standIn.world.trouble.daysAhead += 7;
  ACTIONS.addTab(standIn.world, { name: `Week ${standIn.world.trouble.daysAhead}`, rows });
  await desk.refresh();
  await generate(desk, kind);
  return (await linksOf(desk, { closes: inDays(standIn, 28), ...terms }))[0];
}

test('a new unit takes the earlier words that the most pupils got wrong', async () => {
  const shared = await sharedAnimals();
  const { standIn, desk, link } = shared;
  send(standIn, link, 'Ana', allBut('beaver', 'parrot'));
  send(standIn, link, 'Ben', allBut('beaver', 'parrot', 'tiger'));
  send(standIn, link, 'Cy', allBut('beaver'));
  collect(standIn);
  const planets = ['planet', 'comet', 'orbit', 'crater'].map((word, i) => [word, `Hint ${i}`, 'Space']);
  const rows = [['Answer', 'Clue', 'Unit'], ...ANIMALS.slice(1).map((row) => [...row, 'Animals']), ...planets];
  ACTIONS.addTab(standIn.world, { name: 'Master', rows });
  await desk.refresh();
  const { forms } = desk.view.list.choices;
  await desk.chooseForList(desk.view.list, {
    reading: { groups: ['Space'], rows: {}, columns: {}, samples: {}, rowSamples: {} },
    forms: { ...forms, grid: { ...forms.grid, revise: 3 } },
  });
  await generate(desk, null);
  const earlier = newest(standIn).entries.filter(({ isEarlier }) => isEarlier);
  expect(earlier.map(({ answer }) => answer).sort()).toEqual(['beaver', 'parrot', 'tiger']);
});

test('a review has what is still missed in its span, with the list’s present clues, until it is later right', async () => {
  const shared = await sharedAnimals();
  const { standIn, desk, link } = shared;
  send(standIn, link, 'Ana', allBut('beaver', 'otter'));
  send(standIn, link, 'Ben', allBut('beaver', 'rabbit'));
  send(standIn, link, 'Ben', allBut('beaver', 'tiger'));
  const next = await nextWeek(shared, [
    ['otter', 'Eats fish on its back'],
    ['stoat', 'Ermine in summer'],
  ]);
  send(standIn, next, 'Ana', { 'Eats fish on its back': 'otter' });
  collect(standIn);
  retype(tab(standIn, 'Unit 4'), 'Dam builder', 'Lodge dweller');
  expect(missed(standIn)).toEqual(['beaver: Lodge dweller', 'stoat: Ermine in summer']);
  expect(missed(standIn, -1)).toEqual(['stoat: Ermine in summer']);
  expect(missed(standIn, -8, -6)).toEqual(['beaver: Lodge dweller']);

  await reviewForClass(desk, await fetchReview(desk, span(standIn)), '');
  expect(cluesIn(standIn)).toEqual(expect.arrayContaining(['Ermine in summer', 'Lodge dweller']));
  const [again] = await linksOf(desk);
  const allRight = Object.fromEntries(newest(standIn).entries.map(({ clue, answer }) => [clue, answer]));
  for (const name of ['Ana', 'Ben']) send(standIn, again, name, allRight);
  collect(standIn);
  await expect(fetchReview(desk, span(standIn))).rejects.toThrow(/Nobody/);
});

test('one missed word is filled out from its homework, and trying again adds no second list', async () => {
  const { standIn, desk, link } = await sharedAnimals();
  send(standIn, link, 'Ana', allBut('otter'));
  collect(standIn);
  const review = await fetchReview(desk, span(standIn));
  for (const _ of [1, 2]) {
    const { text } = await reviewForClass(desk, review, '');
    expect(text).toContain('lists 1 missed word, and 5 more from the same homework.');
    expect(cluesIn(standIn).sort()).toEqual(Object.keys(ALL_RIGHT).sort());
  }
  expect(tabs(standIn).filter((name) => tab(standIn, name).cells[0]?.[0]?.display === 'Answer')).toHaveLength(2);
  expect(cluesOf(finish(startReviewForEach(desk, review)).sheets[0])).toHaveLength(6);
});

test('practice does not hide what a later test shows, and a class has its own review', async () => {
  const { standIn, desk, link } = await sharedAnimals(undefined, { className: '7A' });
  send(standIn, link, 'Ana');
  standIn.world.trouble.daysAhead = 1;
  send(standIn, (await linksOf(desk, { className: '7B' }))[0], 'Ben', allBut('otter'));
  send(standIn, (await linksOf(desk, { className: '7A', asTest: true }))[0], 'Ana', allBut('tiger'));
  collect(standIn);
  expect(missed(standIn, -7, 1, '7A')).toEqual(['tiger: Striped big cat']);
});

test('of two clues for one word, the one that was missed is reviewed, though the other is mended', async () => {
  const rows = [...ANIMALS, ['bank', 'Edge of a river'], ['bank', 'Place for money']];
  const { standIn, link } = await sharedAnimals(undefined, {}, rows);
  send(standIn, link, 'Ana', { ...ALL_RIGHT, 'Edge of a river': 'bank' });
  collect(standIn);
  retype(tab(standIn, 'Unit 4'), 'Edge of a river', 'Side of a river');
  expect(missed(standIn)).toEqual(['bank: Place for money']);
  retype(tab(standIn, 'Unit 4'), 'Place for money', 'It lends');
  expect(missed(standIn)).toEqual(['bank: It lends']);
});

test('each pupil gets a named page of their own misses, topped up from the class’s, and then the keys', async () => {
  const words = 'badger donkey ferret gerbil hamster iguana jaguar koala lemur magpie newt ostrich pelican quail'.split(
    ' ',
  );
  const shared = await sharedAnimals();
  const { standIn, desk, link } = shared;
  addClassList(standIn, [['Ana'], ['Ben'], ['Cy'], ['Dee']]);
  send(standIn, link, 'Ana', allBut('otter'));
  const next = await nextWeek(
    shared,
    words.map((word) => [word]),
    'scramble',
  );
  for (const name of ['Ben', 'Cy']) send(standIn, next, name, {});
  collect(standIn);
  const { sheets, keys } = finish(startReviewForEach(desk, await fetchReview(desk, span(standIn))));
  const answers = sheets.map((sheet) => cluesOf(sheet).map(({ answer }) => answer));
  expect(sheets.map(({ title }) => title)).toEqual(['Ana', 'Ben', 'Cy', 'Dee']);
  expect(keys.map(({ keyTitle }) => keyTitle)[0]).toBe('Answer key: Ana');
  expect(answers.map(({ length }) => length)).toEqual([12, 14, 14, 12]);
  expect(answers.map((own) => own.includes('otter'))).toEqual([true, false, false, false]);
  expect(answers[1].sort()).toEqual(words);
  expect(
    cluesOf(sheets[0])
      .filter(({ text }) => !/_/.test(text))
      .map(({ text }) => text),
  ).toEqual(['Playful river swimmer']);
});

test('a crossnumber gives no clue to a review, and a fresh one has its grade', async () => {
  const shared = await sharedAnimals();
  const { standIn, desk } = shared;
  await desk.changeSettings({
    numbers: { ...desk.view.preferences.settings.numbers, forms: { crossnumber: { grade: 'hard', size: 5 } } },
  });
  const link = await nextWeek(shared, [], 'crossnumber');
  const before = newest(standIn);
  send(standIn, link, 'Ana', {});
  const [{ clue, answer }] = before.entries;
  expect(collect(standIn).assignments[0].lines.Reteach).toContain(`${clue} → ${answer} (100% missed)`);
  await desk.changeSettings({ numbers: {} });
  const review = await fetchReview(desk, span(standIn));
  expect([review.words, review.remarks]).toEqual([[], [expect.stringMatching(/only in that grid/)]]);
  await freshNumbers(desk, review.numbers);
  expect(newest(standIn).options).toEqual(before.options);
  expect([before.options.grade, newest(standIn).seed === before.seed]).toEqual(['hard', false]);
  expect(fetchPuzzle(standIn, link).handout.digitsOnly).toBe(true);
});

test('results and reviews keep groups of letters, and a review keeps pictures', async () => {
  const picture = pictureOf('data:image/png;base64,AAAA', 4, 3);
  const rows = [
    ['Answer', 'Clue'],
    ['sh|ee|p', 'What is this?'],
    ['Ca|fé (noun)', 'Sells coffee'],
    ['f|i|sh t|a|n|k', 'Full of water'],
    ['sh|i|p', 'It sails'],
  ];
  const shared = await sharedAnimals();
  const { standIn, desk } = shared;
  ACTIONS.addTab(standIn.world, { name: 'Sounds', rows });
  await desk.refresh();
  const { sheetId } = desk.view.list.source;
  await desk.change(() =>
    desk.ports.call('savePictures', { place: sheetId, pictures: { [pictureKey('sheep')]: picture } }),
  );
  await generate(desk, null);
  const [link] = await linksOf(desk);
  send(standIn, link, 'Ana', { 'What is this?': 'sheap', 'It sails': 'ship' });
  collect(standIn);
  expect(resultsIn(standIn, 'Sounds results')[0]).toMatchObject({ sheep: '✗ SH|EA|P', ship: '✓' });

  const review = await fetchReview(desk, span(standIn));
  const [own] = finish(startReviewForEach(desk, review)).sheets;
  await reviewForClass(desk, review, '');
  for (const worksheet of [own, worksheetOf(desk.view.set.puzzles[0])]) {
    const clues = cluesOf(worksheet).sort((a, b) => a.answer.localeCompare(b.answer));
    expect(
      clues.map((clue) => [clue.answer, clue.squares.map(({ solution }) => solution).join(' '), clue.picture]),
    ).toEqual([
      ['Café (noun)', 'CA FE', undefined],
      ['fish tank', 'F I SH T A N K', undefined],
      ['sheep', 'SH EE P', picture],
      ['ship', 'SH I P', undefined],
    ]);
  }
});
