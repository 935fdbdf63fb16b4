import fc from 'fast-check';
import { expect, test } from 'vitest';
import { worksheetOf } from '../../src/kinds/kinds';
import { LANGUAGE_CODES, LANGUAGES } from '../../src/languages/languages';
import { plainFormOf } from '../../src/languages/look-alikes';
import { isFinished, isLocked } from '../../src/play/marking';
import { played } from '../../src/play/play';
import { visibleGame } from '../../src/play/visible-game';
import { spell } from '../../src/wordlist/letters';
import { withGivenLetters } from '../../src/worksheet/starters';
import { cluesOf, isWhite } from '../../src/worksheet/worksheet';
import { ALL_AIDS, FARM, puzzleWith, worksheetWith } from '../support/grids';
import { arrow, check, clue, erase, hint, NO_AIDS, outcome } from './moves';

const alone = (answer, options = {}) =>
  worksheetWith(
    [
      [answer, 0, 0, 'across'],
      ['zzz', 2, 0, 'across'],
    ],
    options,
  );

test.each([
  ['telescope', [hint, 'telescope'], 'TELESCOPE'],
  ['telescope', [hint, 'elescope'], 'TELESCOPE'],
  ['telescope', [hint, hint, 'telesx'], 'TELESX...'],
  ['telescope', ['t', clue(0), hint, 'telescope'], 'TELESCOPE'],
  ['banana', ['ban', hint, 'n'], 'BANAN.'],
  ['llama', [hint, 'llama'], 'LLAMA'],
  ['mama', ['m', hint, 'mama'], 'MAMA'],
  ['source', ['s', hint, check, 'source'], 'SOURCE'],
  ['source', ['s', hint, check, 'urce'], 'SOURCE'],
  ['source', ['sou', check, clue(0), 'rce'], 'SOURCE'],
  ['balloon', [[0, 2], hint, clue(0), 'balloon'], 'BALLOON'],
  ['telescope', [hint, 'telescop'], 'TELESCOP.'],
  ['meteor', ['meteox', 'r'], 'METEOR'],
  ['meteor', ['meteors', erase], 'METEO.'],
  ['meteor', ['met', { kind: 'delete' }], 'MET...'],
  ['meteor', ['met', arrow('left'), arrow('left'), { kind: 'delete' }, { kind: 'delete' }], 'M.T...'],
])('%s, after %j, reads %s', (answer, moves, reads) => expect(outcome(alone(answer), moves).answers[0]).toBe(reads));

test('without lengths, a space in mid-answer does not turn, and a second one does', () => {
  const puzzle = worksheetWith(FARM, { style: { lengths: false } });
  expect(['ca ', 'ca  '].map((keys) => outcome(puzzle, [keys]).at)).toEqual(['1 Across 0,2', '2 Down 0,2']);
});

const AWKWARD = [
  'vrij zijn',
  'mini-jurk',
  'injectie',
  'ijsvrij',
  'मेरा नाम',
  'विद्यार्थी',
  'น้ำ ดำ',
  '학교',
  'Straße',
  'cœur',
  'ılık iç',
  'llama',
  'book',
  "o'clock",
  'St. Louis',
  'COVID-19',
  '-3.5',
  '3/4',
  '1,200',
  'x-axis',
  '-15',
  '50 %',
  '1914-1918',
  'July 4, 1776',
  'aap',
  'श्रीमान् जी',
];

test.each(LANGUAGE_CODES)('in %s, typing each answer as it is spelt, in any order, solves the puzzle', (language) => {
  const native = Object.values(LANGUAGES[language].solverWords)
    .join(' ')
    .match(/\p{L}{2,}/gu);
  const word = fc.oneof(fc.constantFrom(...AWKWARD), fc.constantFrom(...native));
  const answer = fc.oneof(
    word,
    fc
      .tuple(word, fc.constantFrom(' ', '-'), word)
      .map((parts) => parts.join(''))
      .filter((text) => !/\d/.test(text)),
  );
  const style = fc.record({ starters: fc.constantFrom('none', 'first', 'vowels', 'even'), lengths: fc.boolean() });
  const solves = (answers, style, keepAccents, order) => {
    const rules = { language, keepAccents };
    // Each Across has a Down through its second square, where a stray space would turn.
    const placed = answers.flatMap((text, i) => [
      [text, 3 * i, 0, 'across'],
      [`${spell(text, rules).cells[1]} 7`, 3 * i, 1, 'down'],
    ]);
    const puzzle = worksheetWith(
      placed.filter(([text]) => !/^[.,/]/.test(text)),
      { ...rules, style },
    );
    const clues = puzzle.lists.flatMap((list) => list.clues);
    const moves = order.filter((i) => i < clues.length).flatMap((i) => [clue(i), clues[i].answer]);
    const solution = puzzle.rows
      .flat()
      .filter(isWhite)
      .map((square) => square.solution);
    for (const aids of [ALL_AIDS, NO_AIDS]) expect(outcome(puzzle, moves, aids).play.letters).toEqual(solution);
  };
  const order = fc.shuffledSubarray([0, 1, 2, 3, 4, 5], { minLength: 6 });
  const answers = fc.array(answer, { minLength: 1, maxLength: 3 });
  fc.assert(fc.property(answers, style, fc.boolean(), order, solves), { seed: 1, numRuns: 60 });
});

/** Answers on rows of their own, the first with letters given at these places. */
function listOf(answers, given = [], options = {}) {
  const placed = [...answers, 'zzz'].map((answer, i) => [answer, 2 * i, 0, 'across']);
  const squares = given.map((col) => ({ row: 0, col }));
  return worksheetOf(withGivenLetters(puzzleWith(placed, options), squares));
}
const inBoth = (puzzle, moves) => [ALL_AIDS, NO_AIDS].map((aids) => outcome(puzzle, moves, aids).answers[0]);
const DUTCH = { language: 'nl' };
const NO_LENGTHS = { ...DUTCH, style: { lengths: false } };

test.each([
  ['llama', ['llama'], [0], 'LLAMA'],
  ['tgr', ['tiger'], [1, 3], 'TIGER'],
  ['lemon', ['lemon', 'llama'], [0], 'LEMON'],
  ['x-axis', ['x-axis', '-15'], [], 'XAXIS'],
  ['x-axis', ['x-axis', '-15'], [0], 'XAXIS'],
  ['-axis', ['x-axis', '-15'], [0], 'XAXIS'],
  ['-15', ['-15', 'x-axis'], [], '-15'],
  ['-5', ['-15', 'x-axis'], [1], '-15'],
  ['- 15', ['- 15'], [], '-15'],
  ['-ing', ['-ing', '-15'], [], 'ING'],
  ['½', ['½'], [], '1/2'],
  ['mini-jurk', ['mini-jurk'], [], 'MINIJURK', DUTCH],
  ['ini jurk', ['mini-jurk'], [0], 'MINIJURK', NO_LENGTHS],
  ['minijurk', ['minijurk'], [], 'MINIJURK', DUTCH],
  ['prij', ['prijs', 'mini-jurk'], [], 'PRIJ.', DUTCH],
  ['1,200', ['1200', '3.5'], [], '1200'],
  ['1.200', ['1200', '3.5'], [0], '1200'],
  ['1 200', ['1200', '3,5'], [], '1200'],
  ['1,200,000', ['1200000', '3.5'], [], '1200000'],
  ['12,00,000', ['1200000', '3.5'], [], '1200000'],
  ['1.200,5', ['1200.5'], [], '1200.5'],
  ['-1,200', ['-1200', '3.5'], [], '-1200'],
  ['1,200 m', ['1200 m', '3.5'], [], '1200M'],
  ['1,200', ['1.200', '1200'], [], '1.200'],
  ['١٬٢٠٠', ['1200'], [], '1200'],
  ['٣٫٥', ['3.5'], [], '3.5'],
  ['۱۹', ['19'], [], '19'],
  ['१९', ['19'], [0], '19'],
  ['১৯', ['19'], [], '19'],
  ['๑๙', ['19'], [], '19'],
  ['１．９', ['1.9'], [], '1.9'],
  ['19', ['१९'], [], '१९'],
  ['ştiinţă', ['știință'], [], 'ȘTIINȚĂ'],
  ['știință', ['ştiinţă'], [0], 'ŞTIINŢĂ'],
  ['s\u0326ah', ['şah'], [], 'ŞAH'],
  ['şişe', ['şişe'], [], 'ŞİŞE', { language: 'tr' }],
])('typing %s in %j with %j given reads %s, in practice and in a test', (keys, answers, given, reads, options) => {
  const [practice, exam] = inBoth(listOf(answers, given, options), [keys]);
  // A test does not know which form of a letter or a decimal mark the list has, and either is marked right.
  expect([practice, plainFormOf(exam)]).toEqual([reads, plainFormOf(reads)]);
});

test.each([DUTCH, NO_LENGTHS])('I and J share a square unless a hyphen is typed between them', (options) => {
  const { game, play } = outcome(listOf(['fijne mini-jurk'], [], options), ['fijne mini-jurk'], NO_AIDS);
  expect(game.clues[0].squares.map((i) => play.letters[i]).join(' ')).toBe('F IJ N E M I N I J U R K');
});

test('the space in 1 200 does not turn at a crossing', () => {
  const puzzle = worksheetWith([
    ['1200', 0, 0, 'across'],
    ['25', 0, 1, 'down'],
  ]);
  expect(inBoth(puzzle, ['1 200'])).toEqual(['1200', '1200']);
});

test('a list that has both forms of a letter is solved with either', () => {
  const { game, play } = outcome(listOf(['şah', 'șase']), ['șah', clue(1), 'şase', clue(2), 'zzz']);
  expect(isFinished(game, play)).toBe(true);
});

test('letters stay where they were typed', () => {
  const after = (keys) => outcome(listOf(['tiger'], [0, 3]), [keys]).answers[0];
  expect(['t', 'ti', 'tig', 'tige', 'tiger'].map(after)).toEqual(['T..E.', 'TI.E.', 'TIGE.', 'TIGE.', 'TIGER']);
});

test('the typing rules get the same view of two tests that differ only in their answers', () => {
  const [lemon, lodge] = ['lemon', 'lodge'].map((answer) => outcome(listOf([answer], [0]), []));
  expect(visibleGame(lemon.game, lemon.play)).toEqual(visibleGame(lodge.game, lodge.play));
});

/** Words of few letters, so that letters repeat all the time, with any of their squares given. */
const repetitive = fc
  .tuple(
    fc.oneof(
      fc.stringMatching(/^[ab]{2,7}$/),
      fc.stringMatching(/^[aij]{3,5}([ -][aij]{1,3})?$/),
      fc.stringMatching(/^-?[12]{2,4}([./][12]{1,3})?%?$/),
      fc.constantFrom(...AWKWARD),
    ),
    fc.uniqueArray(fc.nat(7), { maxLength: 3 }),
  )
  .map(([answer, given]) => [answer, given.filter((col) => col < spell(answer, DUTCH).cells.length)])
  .filter(([answer, given]) => given.length < spell(answer, DUTCH).cells.length);

test('however its letters repeat, an answer typed whole is right in a test', () => {
  const holds = ([answer, given]) => {
    const puzzle = listOf([answer, '-3.5'], given, DUTCH);
    const [{ squares }] = cluesOf(puzzle);
    expect(outcome(puzzle, [answer], NO_AIDS).answers[0]).toBe(squares.map(({ solution }) => solution).join(''));
  };
  fc.assert(fc.property(repetitive, holds), { seed: 1, numRuns: 200 });
});

test('with the same signs on offer, any keys give the same squares in practice and in a test', () => {
  const move = fc.oneof(
    fc.stringMatching(/^[abij12 .,-]{1,8}$/),
    fc.constantFrom(...AWKWARD, erase, arrow('left'), arrow('right'), clue(0), clue(1)),
  );
  const holds = ([answer, given], moves, options) => {
    const puzzle = listOf([answer, '-3.5', '1,5%', '1/2:3'], given, options);
    const [practice, exam] = [ALL_AIDS, NO_AIDS].map((aids) => outcome(puzzle, moves, aids).play);
    expect([exam.letters, exam.cursor]).toEqual([practice.letters, practice.cursor]);
  };
  const moves = fc.array(move, { maxLength: 8 });
  fc.assert(fc.property(repetitive, moves, fc.constantFrom(DUTCH, NO_LENGTHS), holds), { seed: 1, numRuns: 200 });
});

test('the last answer is the same in both, although practice stops taking keys once it is solved', () => {
  const holds = ([answer, given]) => {
    const [practice, exam] = inBoth(listOf([answer], given, DUTCH), [clue(1), 'zzz', clue(0), answer]);
    expect(exam).toBe(practice);
  };
  fc.assert(fc.property(repetitive, holds), { seed: 1, numRuns: 100 });
});

/** Two answers of few letters that cross at their first, with any moves made in them. */
const underWay = fc.record({
  across: fc.stringMatching(/^a[ab]{1,6}$/),
  down: fc.stringMatching(/^a[ab]{1,4}$/),
  starters: fc.constantFrom('none', 'first', 'vowels', 'even'),
  moves: fc.array(
    fc.oneof(
      fc.stringMatching(/^[abx]{1,4}$/),
      fc.constantFrom(hint, check, erase, ' ', arrow('left'), arrow('right'), arrow('down'), clue(0), clue(2)),
    ),
    { maxLength: 10 },
  ),
});

function after({ across, down, starters, moves }, ...more) {
  const placed = [
    [across, 0, 0, 'across'],
    [down, 0, 0, 'down'],
    ['z'.repeat(30), 6, 0, 'across'],
  ];
  return outcome(worksheetWith(placed, { style: { starters } }), [...moves, ...more]);
}

test('a letter goes in the cursor’s square, and a locked letter is stepped over or passed by', () => {
  const holds = (state, key) => {
    const { game, play } = after(state);
    const { squares } = game.clues[play.cursor.clue];
    const ahead = squares.slice(squares.indexOf(play.cursor.square));
    const landing = play.letters[ahead[0]] === key ? 0 : ahead.findIndex((square) => !isLocked(game, play, square));
    const { letters, cursor } = played(game, play, { kind: 'type', text: key });
    expect(letters).toEqual(play.letters.map((old, square) => (square === ahead[landing] ? key : old)));
    expect(cursor.square).toBe(landing < 0 ? ahead[0] : (ahead[landing + 1] ?? ahead[landing]));
  };
  fc.assert(fc.property(underWay, fc.constantFrom('A', 'B', 'X'), holds), { seed: 1, numRuns: 200 });
});

test('after a clue is chosen or a hint given, the whole answer lands right and changes no other square', () => {
  const holds = (state, lastMoves) => {
    const { game, play } = after(state, ...lastMoves);
    const { squares } = game.clues[play.cursor.clue];
    const answer = squares.map((square) => game.solution[square]).join('');
    expect(after(state, ...lastMoves, answer).play.letters).toEqual(
      play.letters.map((old, square) => (squares.includes(square) ? game.solution[square] : old)),
    );
  };
  const lastMoves = fc.constantFrom([clue(0)], [clue(2), check], [hint], [hint, check]);
  fc.assert(fc.property(underWay, lastMoves, holds), { seed: 1, numRuns: 150 });
});
