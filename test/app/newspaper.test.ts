import { expect, test } from 'vitest';
import { builtInBank } from '../../dev/bank/text';
import { ACTIONS } from '../../dev/sheets/actions';
import { generate, makeVersions, tryAnother } from '../../src/app/actions';
import { restyle } from '../../src/app/edit-actions';
import { readForNext } from '../../src/app/found-list';
import {
  makeCrissCross,
  refusedWordsIn,
  refuseWord,
  rewordClue,
  takeOutRefused,
} from '../../src/app/newspaper-actions';
import { remember } from '../../src/app/reading-memory';
import { update } from '../../src/app/update-actions';
import { mayHaveAny } from '../../src/app/used-words';
import { lazy } from '../../src/base/lazy';
import { worksheetOf } from '../../src/kinds/kinds';
import { cluesOf } from '../../src/worksheet/worksheet';
import { addedIn, themeIn, unitRows } from '../kinds/newspaper/newspapers';
import { copyOf, newest, retype, server, spreadsheetWith, tabs, textsOf } from '../support/addon';
import { deskFor } from '../support/desk';
import { allBut, collect, inDays, lineOf, linksOf, send, sharedAnimals } from '../support/homework';
import { judgeNewspaper } from '../support/judge-newspaper';
import { ANIMALS } from '../support/lists';

async function openOn(standIn) {
  const desk = deskFor(standIn);
  await desk.refresh();
  await desk.changeSettings({ search: { effort: 'quick', aim: 'balanced' } });
  return { standIn, desk, shown: () => desk.view.set.puzzles[0], list: standIn.world.book.sheets[0] };
}

async function generatedFrom(rows) {
  const world = await openOn(spreadsheetWith(rows));
  await generate(world.desk, 'newspaper');
  return world;
}

const animals = lazy(() => generatedFrom(ANIMALS));
const withAnimals = async () => openOn(copyOf((await animals()).standIn));
const placesIn = ({ entries }) =>
  entries.map(({ row, col, direction, answer }) => `${row} ${col} ${direction} ${answer}`);
const lostBetween = (before, after) => placesIn(before).filter((place) => !placesIn(after).includes(place));
const firstAdded = ({ entries }) => entries.find(({ isAdded }) => isAdded);

test('a refused word goes with few others, stays out of later grids, and comes back with Undo', async () => {
  const { desk, shown, standIn } = await withAnimals();
  const before = shown();
  const losses = [];
  for (const entry of before.entries.filter(({ isAdded }, at) => isAdded && at % 3 === 0)) {
    const receipt = await refuseWord(desk, entry);
    judgeNewspaper(newest(standIn));
    expect(themeIn(shown())).toEqual(themeIn(before));
    expect(addedIn(shown())).not.toContain(entry.answer);
    const gone = addedIn(before).filter((answer) => !addedIn(shown()).includes(answer));
    expect(receipt.text).toContain(`“${entry.answer}” will not be added again. Removed: ${gone.join(', ')}. Added: `);
    expect(desk.view.preferences.settings.addedWords.neverAdd).toBe(entry.answer);
    losses.push(lostBetween(before, shown()).length);
    await receipt.undo();
    expect(newest(standIn)).toEqual(before);
    expect(desk.view.preferences.settings.addedWords.neverAdd).toBe('');
  }
  expect(losses.sort((a, b) => a - b)[losses.length >> 1]).toBeLessThanOrEqual(2);

  await desk.changeSettings({ addedWords: { age: 9, neverAdd: addedIn(before).join(', ').toUpperCase() } });
  await desk.chooseForList(desk.view.list, { seed: before.seed });
  await generate(desk, 'newspaper');
  expect(addedIn(shown()).filter((answer) => addedIn(before).includes(answer))).toEqual([]);
});

test('words that are refused later are named, can be taken out, and stay out of another grid', async () => {
  const { desk, shown } = await withAnimals();
  const before = shown();
  const [first, second] = addedIn(before);
  rewordClue(desk, firstAdded(before), 'My own wording');
  await desk.changeSettings({ addedWords: { age: 9, neverAdd: `${first} ${second.toUpperCase()}` } });
  expect(refusedWordsIn(desk.view)).toEqual([first, second]);
  const { text, undo } = await takeOutRefused(desk);
  expect(text).toContain(`The clue that you typed was removed with its word: ${first}.`);
  expect(refusedWordsIn(desk.view)).toEqual([]);
  await undo();
  // A reworded word would otherwise be the first to come again.
  await tryAnother(desk);
  expect([shown().options.neverAdd.split(' ')[0], refusedWordsIn(desk.view)]).toEqual([first, []]);
});

test('another age for its list puts a puzzle behind, but another age for the next list does not', async () => {
  const { desk, shown } = await withAnimals();
  await desk.changeSettings({ addedWords: { age: 11, neverAdd: '' } });
  expect(desk.behindBy(true)).toBe('');
  const { forms } = desk.view.list.choices;
  await desk.chooseForList(desk.view.list, { forms: { ...forms, grid: { ...forms.grid, age: 7 } } });
  expect(desk.behindBy(true)).toBe('options changed');
  await update(desk);
  expect([shown().options.age, desk.behindBy(true)]).toEqual([7, '']);
});

test('where not every word fits, another grid may hold other ones', async () => {
  const { desk, shown } = await openOn(spreadsheetWith(ANIMALS));
  const { forms } = desk.view.list.choices;
  await desk.chooseForList(desk.view.list, { forms: { ...forms, grid: { ...forms.grid, size: 7 } } });
  await generate(desk, 'newspaper');
  expect(shown().leftOut.map(({ reason }) => reason)).toContain('no-place');
  await tryAnother(desk);
  judgeNewspaper(shown());
  expect([...themeIn(shown()), ...shown().leftOut.map(({ answer }) => answer)].sort()).toEqual(
    ANIMALS.slice(1)
      .map(([answer]) => answer)
      .sort(),
  );
  expect(desk.behindBy(true)).toBe('');
});

test('Update changes only what it must, and a reworded clue stays', async () => {
  const { desk, shown, standIn, list } = await withAnimals();
  const { answer } = firstAdded(shown());
  rewordClue(desk, firstAdded(shown()), '  My own wording ');
  await restyle(desk, { shadeTheme: true });
  await desk.save();
  expect(textsOf(standIn.world.book.sheets[1]).join()).toContain('My own wording');
  expect(desk.behindBy(true)).toBe('');
  const before = shown();

  retype(list, 'Dam builder', 'It fells birches');
  expect((await update(desk)).text).toMatch(/: 1 clue changed \(beaver\)\.$/);
  expect(placesIn(shown())).toEqual(placesIn(before));
  expect(shown().entries.find((entry) => entry.answer === answer).clue).toBe('My own wording');
  expect(shown().search).toEqual(before.search);

  const given = addedIn(before).at(-1);
  retype(list, 'Striped big cat', `Not ${given}`);
  expect((await update(desk)).text).toMatch(new RegExp(`Removed: .*${given}`));
  judgeNewspaper(shown());

  const middle = shown();
  retype(list, 'otter', 'hare');
  retype(list, 'Playful river swimmer', 'It boxes in spring');
  await update(desk);
  judgeNewspaper(shown());
  expect(themeIn(shown())).toEqual(['beaver', 'hare', 'parrot', 'polar bear', 'rabbit', 'tiger']);
  // In the smallest grid, a word of another length moves black squares. A new grid would keep no answer in its place.
  expect(shown().width).toBe(middle.width);
  expect(lostBetween(middle, shown()).length).toBeLessThan(0.75 * middle.entries.length);
  expect(desk.behindBy(true)).toBe('');
  const shaded = cluesOf(worksheetOf(shown())).filter(({ squares }) => squares.every(({ isShaded }) => isShaded));
  expect(shaded.map((clue) => clue.answer).sort()).toEqual(themeIn(shown()));
});

test('a word too long for the grid gets a larger one, and one that can have no place is a press from a crossword', async () => {
  const { desk, shown, list } = await withAnimals();
  retype(list, 'otter', 'great white shark');
  retype(list, 'tiger', 'ox');
  expect((await update(desk)).text).toContain('1 answer left out: ox.');
  judgeNewspaper(shown());
  expect(themeIn(shown())).toContain('great white shark');
  expect(desk.behindBy(true)).toBe('');
  await makeCrissCross(desk);
  expect([shown().kind, themeIn(shown()).length, addedIn(shown())]).toEqual(['crossword', 6, []]);
});

test('another grid and each version have the same theme words among other ones', async () => {
  const { desk, shown } = await withAnimals();
  const first = shown();
  await tryAnother(desk);
  await makeVersions(desk, 2, false);
  const all = [first, ...desk.view.set.puzzles];
  for (const puzzle of all) judgeNewspaper(puzzle);
  expect(all.map(themeIn)).toEqual([0, 1, 2].map(() => themeIn(first)));
  expect(new Set(all.map((puzzle) => `${addedIn(puzzle)}`)).size).toBe(3);
});

test('an empty tab gives a general puzzle, which is the same all day and makes a pack', async () => {
  const { desk, shown, standIn } = await openOn(spreadsheetWith([]));
  await desk.changeSettings({ numbers: { ...desk.view.preferences.settings.numbers, today: true } });
  await generate(desk, 'newspaper');
  const first = shown();
  expect([first.seed, themeIn(first), desk.view.set.source]).toEqual([expect.stringMatching(/^19..-..-..$/), [], null]);
  await generate(desk, 'newspaper');
  expect(placesIn(newest(standIn))).toEqual(placesIn(first));
  await makeVersions(desk, 3, false);
  const words = desk.view.set.puzzles.flatMap(addedIn);
  expect([desk.view.set.puzzles.length, new Set(words).size]).toEqual([3, words.length]);
});

test('a word from another unit follows its row', async () => {
  const others = builtInBank()
    .offered()
    .filter(({ answer, age }) => age === 11 && /^[a-z]{4,7}$/.test(answer));
  const { desk, shown, list } = await openOn(
    spreadsheetWith(
      unitRows(
        ANIMALS,
        others.filter((_, i) => i % 8 === 0).map(({ answer }) => answer),
      ),
    ),
  );
  // One of so many words looks like a header, so the list has a question to answer.
  const { reading } = readForNext(desk.view.list, false).ways.find(({ usesThem }) => usesThem);
  await desk.chooseForList(desk.view.list, {
    reading: remember(desk.view.list.table, { ...reading, groups: ['Week 2'] }),
  });
  await generate(desk, 'newspaper');
  const { answer, clue } = shown().entries.find(({ isAdded, sourceRow }) => isAdded && sourceRow > 0);
  expect(desk.behindBy(true)).toBe('');
  retype(list, clue, 'Put right');
  expect((await update(desk)).text).toContain(`1 clue changed (${answer})`);
  expect(shown().entries.find((entry) => entry.answer === answer)).toMatchObject({ clue: 'Put right', isAdded: true });
  expect(themeIn(shown())).toHaveLength(6);
});

test('a Spanish list is told that the built-in words are English, and a list of science words is not', async () => {
  const spanish = ['perro', 'gato', 'caballo', 'vaca', 'conejo'].map((word, i) => [word, `Animal no. ${i + 1}`]);
  await expect(generatedFrom([ANIMALS[0], ...spanish])).rejects.toThrow('The built-in words are English');
  const science = ['xylem', 'phloem', 'stoma', 'taco'].map((word, i) => [word, `Thing no. ${i + 1}`]);
  expect(themeIn((await generatedFrom([ANIMALS[0], ...science])).shown())).toHaveLength(4);
});

test('reviews and the words that have been set count no built-in word', async () => {
  const { standIn, desk } = await sharedAnimals();
  await desk.changeSettings({ search: { effort: 'quick', aim: 'balanced' } });
  ACTIONS.activate(standIn.world, standIn.world.book.sheets[0].id);
  await desk.refresh();
  await generate(desk, 'newspaper');
  const [link] = await linksOf(desk);
  const { entries } = newest(standIn);
  send(standIn, link, 'Ana', allBut('tiger'));
  collect(standIn);
  expect(
    lineOf(
      standIn,
      'Reteach',
      tabs(standIn)
        .filter((name) => name.includes('results'))
        .at(-1),
    ),
  ).toBe('tiger (100% missed)');
  const { words, spare } = server(standIn, 'review', { className: '', from: 0, to: inDays(standIn, 1) });
  expect(words.map(({ answer }) => answer)).toEqual(['tiger']);
  expect(spare.map(({ answer }) => answer)).toEqual(['beaver', 'otter', 'parrot', 'polar bear', 'rabbit']);
  await desk.refresh();
  const used = desk.view.preferences.usedWords.join(' ');
  expect(
    entries
      .filter((entry) => mayHaveAny(used, [entry]))
      .map(({ answer }) => answer)
      .sort(),
  ).toEqual(themeIn({ entries }));
});
