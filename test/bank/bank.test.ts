import fc from 'fast-check';
import { expect, test } from 'vitest';
import { builtInBank } from '../../dev/bank/text';
import { bankOf } from '../../src/bank/bank';
import { puzzleFrom } from '../support/lists';

const bank = bankOf(
  [
    'cafe | 7 | Place for a snack',
    'colour/colours color/colors | 5 | Shade/Shades',
    'leaf/leaves | 5 | Part/Parts of a tree',
    'leave/leaves/left/leaving | 7 | Go/Goes/Went/Going away',
    'left | 5 | Not right',
    'march | 7 | Walk in step',
    'March | 7 | Third month',
    'table | 5 | It has legs',
    'tomb | 9 | Old grave | listed only',
    'watch/watches | 5 | Small clock/clocks',
    'watch/watches/watched/watching | 5 | Look/Looks/Looked/Looking at',
    "we'll | 7 | Short for us shall | listed only",
    'well | 5 | Not ill',
  ].join('\r\n'),
);

test.each([
  ['colors', ['Shades']],
  ['COLOUR', ['Shade']],
  ['leaving', ['Going away']],
  ['leaves', ['Parts of a tree', 'Goes away']],
  ['left', ['Not right', 'Went away']],
  ['March', ['Third month', 'Walk in step']],
  ['march', ['Walk in step', 'Third month']],
  ['we’ll', ['Short for us shall']],
  ['well', ['Not ill']],
  ['Café*', ['Place for a snack']],
  ['l|ea|f', ['Part of a tree']],
  ['a watch (n)', ['Small clock', 'Look at']],
  ['to watch', ['Look at', 'Small clock']],
  ['la table', []],
  ['left table', []],
  ['constructor', []],
])('“%s” has its own clues, the likeliest first', (answer, clues) => {
  expect(bank.cluesFor(answer)).toEqual(clues);
});

test('only a first meaning is offered unasked, and no word that is listed only or has two spellings', () => {
  const offered = bank.offered().map(({ answer }) => answer);
  expect(offered).toEqual(['cafe', 'leaf', 'leave', 'left', 'march', 'March', 'table', 'watch', 'well']);
});

const fits = (letters, word) => letters.every((letter, at) => letter === null || letter === word[at]);

test('missing letters fit no other built-in word, wherever as many gaps can', () => {
  const real = builtInBank();
  const words = fc.uniqueArray(fc.constantFrom(...[5, 6, 7].flatMap((length) => real.withLength(length))), {
    minLength: 6,
    maxLength: 6,
  });
  const ambiguous = { with: 0, without: 0, avoidable: 0 };
  const tally = (answers) => {
    const rows = answers.map((answer) => [answer]);
    const [sure, plain] = [real, undefined].map(
      (each) => puzzleFrom(rows, { kind: 'missing-letters', setApart: true, bank: each }).entries,
    );
    const isAmbiguous = ({ cells, clueLetters }) =>
      real.withLength(cells.length).filter((word) => fits(clueLetters, word)).length > 1;
    ambiguous.with += sure.filter(isAmbiguous).length;
    ambiguous.without += plain.filter(isAmbiguous).length;
    for (const entry of sure.filter(isAmbiguous))
      ambiguous.avoidable += Number(!isAmbiguous(plain.find(({ answer }) => answer === entry.answer)));
  };
  fc.assert(fc.property(words, tally), { seed: 1, numRuns: 12 });
  expect(ambiguous.avoidable).toBe(0);
  expect(ambiguous.with).toBeLessThan(ambiguous.without / 3);
});
