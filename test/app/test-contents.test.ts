import { expect, test } from 'vitest';
import { restyled } from '../../src/app/changes';
import { testContents } from '../../src/app/test-contents';
import { ANIMALS, puzzleFrom } from '../support/lists';

const SHOWS = 'This test shows pupils';

test.each([
  ['crossword', {}, 'A test does not contain the answers.'],
  ['crossword', { wordBank: true }, `${SHOWS} every answer in a word bank.`],
  ['crossword', { starters: 'first' }, `${SHOWS} the given letters.`],
  [
    'crossword',
    { levels: true },
    `${SHOWS} every answer in a word bank (● Support) and the given letters (● Support).`,
  ],
  [
    'scramble',
    { levels: true, wordBank: true },
    `${SHOWS} every answer in a word bank (● Support, ▲ Core), answers with mixed letters and the given letters (● Support).`,
  ],
  ['missing-letters', {}, `${SHOWS} answers with missing letters.`],
  ['fill-in', { starters: 'vowels' }, `${SHOWS} every word that goes in the grid and the given letters.`],
])('a test of a %s with %j', (kind, style, text) => {
  expect(testContents(restyled([puzzleFrom(ANIMALS, { kind })], style))).toBe(text);
});
