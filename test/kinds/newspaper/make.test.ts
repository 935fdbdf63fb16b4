import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { builtInBank } from '../../../dev/bank/text';
import { startPuzzle } from '../../../src/app/generate';
import { toJson } from '../../../src/app/json';
import { recordOfText, recordText } from '../../../src/app/record';
import { seededRandom, shuffled } from '../../../src/base/random';
import { CheckedPuzzle, worksheetOf } from '../../../src/kinds/kinds';
import { joinTest } from '../../../src/kinds/newspaper/clashes';
import { printTest } from '../../../src/kinds/newspaper/finished-grid';
import { refusalTest } from '../../../src/kinds/newspaper/refused';
import { wordOf } from '../../../src/kinds/newspaper/words';
import { rudeWordsOf } from '../../../src/worksheet/rude-words';
import { judgeNewspaper } from '../../support/judge-newspaper';
import { ANIMALS, finish, listFrom } from '../../support/lists';
import { addedIn, newspaperFrom, recipeFor, themeIn, unitOf } from './newspapers';

const bank = builtInBank();
const rowsOf = (answers) => [ANIMALS[0], ...answers.map((answer, i) => [answer, `Item no. ${i + 1}`])];
const reasonsIn = ({ leftOut }) => leftOut.map(({ answer, reason }) => `${answer}: ${reason}`);
const AWKWARD = [
  'ox',
  'jazz',
  'quiz',
  'H2O',
  'café',
  'ice cream',
  'x-ray',
  'zzz',
  'rhythm',
  'antidisestablishmentarianism',
];

test('whatever the words, the size and the age, the grid keeps every rule and each row is placed or named', () => {
  const word = fc.oneof(fc.constantFrom(...bank.offered().map(({ answer }) => answer)), fc.constantFrom(...AWKWARD));
  const choices = fc.record({
    answers: fc.array(word, { maxLength: 20, size: 'max' }),
    size: fc.constantFrom(null, null, null, 7, 9, 11, 13, 15, 17),
    age: fc.constantFrom(5, 7, 9, 11),
    steps: fc.integer({ min: 1, max: 25 }),
  });
  fc.assert(
    fc.property(choices, ({ answers: others, ...options }) => {
      const answers = ['otter', ...others];
      const puzzle = newspaperFrom(rowsOf(answers), options);
      judgeNewspaper(puzzle);
      expect(v.is(CheckedPuzzle, puzzle)).toBe(true);
      expect(puzzle.width).toBe(options.size ?? puzzle.width);
      expect([...themeIn(puzzle), ...puzzle.leftOut.map(({ answer }) => answer)].sort()).toEqual([...answers].sort());
      expect(themeIn(puzzle).length).toBeGreaterThan(0);
      for (const { answer, clue, sourceRow } of puzzle.entries.filter(({ isAdded }) => isAdded)) {
        const isKnown = (form) => form.answer === answer && form.clue === clue && form.age <= options.age;
        expect([sourceRow, bank.offeredForms().some(isKnown)], answer).toEqual([0, true]);
      }
    }),
    { seed: 1, numRuns: 20 },
  );
});

test('a few words all go in the smallest grid that takes them, and it is stored whole', () => {
  expect(newspaperFrom(rowsOf(['cat', 'horse'])).width).toBe(7);
  expect(newspaperFrom(rowsOf(['cat', 'hippopotamus'])).width).toBe(13);
  const puzzle = newspaperFrom(ANIMALS);
  expect(themeIn(puzzle)).toEqual(['beaver', 'otter', 'parrot', 'polar bear', 'rabbit', 'tiger']);
  expect(worksheetOf(puzzle).report.headline).toMatch(
    /^All 6 answers placed\. Interlock added \d+ built-in English words for ages 9 and 10\. 1[13] × 1[13] squares/,
  );
  expect(puzzle.style.emptySquares).toBe('black');
  expect(recordOfText(recordText({ puzzles: [puzzle] })).puzzles).toEqual([puzzle]);
});

test('a word that does not fit is named with its cause', () => {
  const puzzle = newspaperFrom(rowsOf(['ox', 'otter', 'otter', 'crocodile', 'qqqqqqq']), { size: 7 });
  expect(reasonsIn(puzzle)).toEqual([
    'ox: under-three-letters',
    'otter: already-in',
    'crocodile: over-the-size',
    'qqqqqqq: no-place',
  ]);
  expect(toJson(puzzle).leftOut[2].message).toBe('It is longer than the side of the grid. You chose 7 × 7.');
  expect(() => newspaperFrom(rowsOf(['ox', 'by']))).toThrow('This grid needs answers of 3 to 17 letters');
  expect(() => newspaperFrom(rowsOf(['1066']), { size: 7 })).toThrow('for any of these answers');
});

test('a seed gives the same grid in any slices and any order of rows, and its steps repeat a search that was stopped', () => {
  const gridOf = ({ entries }) =>
    entries.map(({ row, col, direction, answer }) => `${row} ${col} ${direction} ${answer}`);
  const making = startPuzzle(recipeFor(ANIMALS), Math.random);
  for (let slice = 0; slice < 9; slice++) making.run(() => true);
  const stopped = making.best();
  judgeNewspaper(stopped);
  expect(stopped.search).toMatchObject({ cutShort: true, repeatable: true });
  expect(newspaperFrom(ANIMALS, { steps: stopped.search.steps })).toEqual(stopped);
  const reversed = newspaperFrom([ANIMALS[0], ...ANIMALS.slice(1).reverse()]);
  expect(gridOf(finish(making))).toEqual(gridOf(reversed));
});

test('with no list, each seed gives other words, and the easiest come first', () => {
  const [monday, tuesday] = ['2027-03-01', '2027-03-02'].map((seed) => newspaperFrom(null, { seed, age: 11 }));
  for (const puzzle of [monday, tuesday]) judgeNewspaper(puzzle);
  expect(worksheetOf(monday).report.headline).toMatch(/^\d+ built-in English words for ages 11 and over\. 13 × 13/);
  expect(addedIn(monday).filter((answer) => addedIn(tuesday).includes(answer)).length).toBeLessThan(4);
  const ages = addedIn(monday).map((answer) => bank.offeredForms().find((form) => form.answer === answer).age);
  const shareEasy = (some) => some.filter((age) => age <= 7).length / some.length;
  expect(shareEasy(ages)).toBeGreaterThan(1.5 * shareEasy(bank.offeredForms().map(({ age }) => age)));
});

const hardWords = shuffled(
  bank.offered().filter(({ age, answer }) => age === 11 && /^[a-z]{3,9}$/.test(answer)),
  seededRandom('units'),
);

test('other units come before the bank, with their own rows and clues', () => {
  const others = hardWords.slice(0, 200).map(({ answer }) => answer);
  const puzzle = finish(
    startPuzzle({ ...recipeFor(ANIMALS, { size: 13 }), list: unitOf(ANIMALS, others) }, Math.random),
  );
  judgeNewspaper(puzzle);
  const own = puzzle.entries.filter(({ isAdded, sourceRow }) => isAdded && sourceRow > 0);
  // The bank would add none of them at this age.
  expect(own.length).toBeGreaterThan(4);
  for (const { answer, clue, sourceRow } of own)
    expect([clue, sourceRow]).toEqual([`No. ${others.indexOf(answer)}`, 8 + others.indexOf(answer)]);
  expect(worksheetOf(puzzle).report.headline).toContain(`added ${own.length} words from your other units, and `);
});

test('a list in another language is filled from its own units, or is told why it cannot be', () => {
  const inCyrillic = (word) =>
    word.replace(/[a-z]/g, (letter) => 'абцдефгхижклмнопщрстувшюяз'[letter.charCodeAt(0) - 97]);
  const unit = rowsOf(['otter', 'tiger'].map(inCyrillic));
  const made = (count) => {
    const others = bank.offered().filter(({ answer }) => /^[a-z]{3,7}$/.test(answer));
    const list = unitOf(
      unit,
      shuffled(others, seededRandom('ru'))
        .slice(0, count)
        .map(({ answer }) => inCyrillic(answer)),
    );
    return finish(startPuzzle({ ...recipeFor(unit), list, isForeign: true }, Math.random));
  };
  const puzzle = made(1000);
  judgeNewspaper(puzzle);
  expect(puzzle.entries.filter(({ sourceRow }) => sourceRow === 0)).toEqual([]);
  expect(worksheetOf(puzzle).report.headline).toContain('The built-in words are English, so they are not used.');
  expect(() => made(20)).toThrow('The built-in words are English, and this list seems to be in another language.');
});

test.each([
  ['ran', 'Went fast', 'running', 'Going fast'],
  ['mice', 'Small rodents', 'mouse', 'Small rodent'],
  ['builder', 'Worker', 'building', 'House, say'],
  ['rainbow', 'Arc in the sky', 'bow', 'Bend low'],
  ['kitten', 'Young of cats', 'cat', 'Pet that purrs'],
  ['cone', 'It holds ice cream', 'ice cream', 'Cold treat'],
  ['use', 'Put to work', 'detective', 'Person using clues'],
  ['buy', 'Pay for', 'ticket', 'It is bought for a ride'],
  ['awake', 'Not asleep', 'alarm', 'Bell to wake you'],
  ['bumps', 'Small lumps', 'camel', 'Its back is bumpy'],
  ['teeth', 'They bite', 'dentist', 'Tooth doctor'],
])('“%s” (%s) cannot join “%s” (%s)', (...texts) => {
  const { entries, rules } = listFrom([ANIMALS[0], texts.slice(0, 2), texts.slice(2), ['zebra', 'Striped horse']]);
  const [one, other, zebra] = entries.map((entry) => wordOf(entry));
  const mayJoin = joinTest(rules, bank, ['ice cream'], ['Zebras']);
  expect([mayJoin(one, [other]), mayJoin(other, [zebra]), mayJoin(zebra, [])]).toEqual([false, true, false]);
  expect(mayJoin(other, [one])).toBe(false);
});

test('no row or column spells a rude word across its black squares', () => {
  const accepts = printTest('en');
  const lineOf = (direction, words) => {
    let at = 0;
    return words.map((text) => {
      const place = direction === 'across' ? { row: 2, col: at } : { row: at, col: 2 };
      at += text.length + 1;
      return { ...place, direction, length: text.length, word: { cells: [...text], entry: {} } };
    });
  };
  for (const rude of rudeWordsOf('en')
    .filter(({ length }) => length <= 7)
    .filter((_, i) => i % 10 === 0)) {
    expect(accepts(lineOf('across', [rude.slice(0, 2), rude.slice(2)]), 17), rude).toBe(false);
    expect(accepts(lineOf('down', [...rude]), 17), rude).toBe(false);
  }
  expect(accepts(lineOf('across', ['PEACOCK', 'GRAPE']), 17)).toBe(true);
});

test('a refused word is refused in all its forms', () => {
  for (const known of [bank, undefined])
    expect(['LLAMA', 'OTHERS', 'LAMB'].filter(refusalTest('llamas; other', listFrom(ANIMALS).rules, known))).toEqual([
      'LLAMA',
      'OTHERS',
    ]);
  const isRefused = refusalTest('tractors, Run  ice cream', listFrom(ANIMALS).rules, bank);
  expect(['TRACTOR', 'RAN', 'RUNNING', 'ICE', 'TRACK', 'RUNG'].map(isRefused)).toEqual([
    true,
    true,
    true,
    true,
    false,
    false,
  ]);
});

test('general puzzles have many patterns', () => {
  const patterns = ['a', 'b', 'c', 'd', 'e', 'f'].map((seed) => {
    const { entries } = newspaperFrom(null, { seed, age: 7 });
    return `${entries.map(({ row, col, cells }) => [row, col, cells.length])}`;
  });
  expect(new Set(patterns).size).toBeGreaterThan(4);
});
