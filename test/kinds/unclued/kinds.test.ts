import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { restyled, startAnother } from '../../../src/app/changes';
import { listFor, startPuzzle } from '../../../src/app/generate';
import { toJson } from '../../../src/app/json';
import { readRecord, writeRecord } from '../../../src/app/record';
import { fromJson } from '../../../src/app/saved-json';
import { changedRowsOf } from '../../../src/app/standing';
import { seededRandom } from '../../../src/base/random';
import { moved, otherPlaces } from '../../../src/kinds/from-list/adjust';
import { startRefit } from '../../../src/kinds/from-list/refit';
import { startUpdate } from '../../../src/kinds/from-list/update';
import { completed, worksheetAt, worksheetOf } from '../../../src/kinds/kinds';
import { neededLetters } from '../../../src/kinds/unclued/needed-letters';
import { constraintsOf, reason } from '../../../src/kinds/unclued/reasoning';
import { LANGUAGES } from '../../../src/languages/languages';
import { LEVELS } from '../../../src/worksheet/levels';
import { cluesOf } from '../../../src/worksheet/worksheet';
import { classSetOf, finish } from '../../support/lists';
import { read } from '../../wordlist/read';
import { solutionsOf } from './solutions';

const KINDS = ['fill-in', 'scramble', 'missing-letters'];
const RULES = LANGUAGES.en.words.rules;
const SPELLING = 'said have like come were there little when friend because'.split(' ');
const RHYMES = 'bad bed bid bud dab dub was saw sad wad'.split(' ');

const reading = (kind, rows) => listFor(kind, (wordsAlone) => read(rows, { wordsAlone }));
function made(kind, rows, { sheetName = '', seed = 'test', ...options } = {}) {
  const recipe = { ...reading(kind, rows), sheetName, style: {}, options: { effort: 'quick', ...options }, seed };
  return finish(startPuzzle({ ...recipe, steps: null }, seededRandom('')));
}
const cluesIn = (puzzle) => Object.fromEntries(cluesOf(worksheetOf(puzzle)).map(({ answer, text }) => [answer, text]));
const givenIn = (worksheet) => worksheet.rows.flat().filter(({ given }) => given);
const constraintsFor = (puzzle) =>
  constraintsOf(
    puzzle,
    puzzle.entries.map(({ cells }) => cells),
    () => true,
    true,
  );

const tinyLists = fc
  .tuple(fc.constantFrom('ab', 'abe', 'abet'), fc.integer({ min: 3, max: 4 }))
  .chain(([letters, length]) =>
    fc.uniqueArray(fc.string({ unit: fc.constantFrom(...letters), minLength: length, maxLength: length }), {
      minLength: 2,
      maxLength: 8,
    }),
  );

describe.each(KINDS)('a %s', (kind) => {
  test('of like words has one solution, and no word given whole', () => {
    let helped = 0;
    const holds = fc.property(tinyLists, fc.boolean(), (words, setApart) => {
      const worksheet = worksheetOf(made(kind, words, { setApart }));
      expect(solutionsOf(worksheet, words)).toBe(1);
      expect(cluesOf(worksheet).filter(({ squares }) => squares.every(({ given }) => given))).toEqual([]);
      helped += Number(givenIn(worksheet).length > 0);
    });
    // Every gap in one of these fits another.
    const dense = 'aaa aab aba abb baa bab bba bbb'.split(' ');
    fc.assert(holds, { seed: 1, numRuns: 41, examples: [[dense, true]] });
    expect(helped).toBeGreaterThan(0);
  });

  test('has one solution after every change, at every level', () => {
    const puzzle = made(kind, RHYMES, { setApart: true });
    const longer = [...RHYMES.slice(1), 'wed', 'dew'];
    const [update] = finish(startUpdate([puzzle], reading(kind, longer).list));
    const changed = [
      ...finish(startAnother([puzzle], 'again', [])),
      ...classSetOf(puzzle, 3),
      ...puzzle.entries.flatMap((entry) =>
        otherPlaces(puzzle, entry)
          .slice(0, 1)
          .map((to) => moved(puzzle, entry, to)),
      ),
      finish(startRefit(puzzle, reading(kind, RHYMES).list, { maxRows: 4 }, 'refit')),
      made(kind, RHYMES, { pick: 4 }),
    ];
    for (const each of restyled(changed.map(completed), { lengths: false, levels: true }))
      for (const level of LEVELS) expect(solutionsOf(worksheetAt(each, level), RHYMES)).toBe(1);
    expect(solutionsOf(worksheetOf(completed(update)), longer)).toBe(1);
  });

  test('comes back from storage and from JSON as it was printed, and is not behind its list', () => {
    const puzzle = made(kind, RHYMES);
    const [stored] = readRecord(writeRecord({ puzzles: [puzzle], earlier: [] })).puzzles;
    for (const each of [stored, ...fromJson([JSON.parse(JSON.stringify(toJson(puzzle)))])]) {
      expect(worksheetOf(each)).toEqual(worksheetOf(puzzle));
      expect(changedRowsOf([each], reading(kind, RHYMES).list)).toBe('');
    }
  });

  test('is made of every word of a list with some clues, whatever they become', () => {
    const rows = (clue) => ['Word|Clue', `star|${clue}`, 'earth|', 'planet|It goes round a sun', 'star|A hit'];
    const puzzle = made(kind, rows('A star'));
    expect([puzzle.entries.length, puzzle.notices, puzzle.leftOut]).toMatchObject([3, [], [{ reason: 'duplicate' }]]);
    expect(changedRowsOf([puzzle], reading(kind, rows('It twinkles')).list)).toBe('');
    expect(changedRowsOf([puzzle], reading(kind, ['star', 'earth', 'comet']).list)).toBe(
      '1 answer added (comet), 1 answer removed (planet)',
    );
  });

  test('with a word twice is refused from JSON', () => {
    const json = toJson(made(kind, ['tot', 'tat']));
    expect(fromJson([{ ...json, entries: json.entries.map((entry) => ({ ...entry, cells: [...'TTT'] })) }])).toBe(
      'damaged',
    );
  });
});

test('a list makes a fill-in only if it has no clues', () => {
  expect(
    [SPELLING, ['Word|Clue', 'cat|', 'act|'], ['cat|A pet that purrs']].map((rows) => reading(null, rows).kind),
  ).toEqual(['fill-in', 'fill-in', 'crossword']);
});

test('a fill-in groups its words by their squares, and its key says where to start', () => {
  const worksheet = worksheetOf(made(null, ['star (n.)', 'ice cap', 'rest', 'meteorite']));
  expect(worksheet.wordGroups).toEqual([
    { heading: '4 letters', words: ['rest', 'star'] },
    { heading: '6 letters', words: ['ice cap'] },
    { heading: '9 letters', words: ['meteorite'] },
  ]);
  const { direction, squares } = cluesOf(worksheet).find(({ answer }) => answer === 'meteorite');
  expect(worksheet.keyNotes[0].lines[0]).toBe(
    `“meteorite” goes ${direction} from row ${squares[0].row + 1}, column ${squares[0].col + 1}. It is the only word of 9 letters.`,
  );
  expect(JSON.stringify(worksheet.report)).not.toMatch(/\d (Across|Down)/);
});

test('a fill-in is not called a crossword, and its title may hold one of its words', () => {
  const titles = [
    ['fill-in', ''],
    ['fill-in', 'My friend'],
    ['scramble', 'My friend'],
  ];
  expect(titles.map(([kind, sheetName]) => worksheetOf(made(kind, SPELLING, { sheetName })).title)).toEqual([
    'Puzzle',
    'My friend',
    'Word scramble',
  ]);
});

test('no fewer letters would let reasoning finish', () => {
  const subsets = (items, size) =>
    size === 0
      ? [[]]
      : items.flatMap((item, i) => subsets(items.slice(i + 1), size - 1).map((rest) => [item, ...rest]));
  const holds = fc.property(tinyLists, (words) => {
    const constraints = constraintsFor(
      made(
        'crossword',
        words.map((word, i) => `${word}|The clue of row ${i}`),
      ),
    );
    const { length } = neededLetters(constraints);
    for (const fewer of length === 0 ? [] : subsets(constraints.squares, length - 1))
      expect(reason(constraints, constraints.candidates, fewer, Infinity).settled.length).toBeLessThan(
        constraints.candidates.length,
      );
  });
  fc.assert(holds, { seed: 2, numRuns: 40 });
});

test('a proof that runs out of steps gives more letters, and still one solution', () => {
  const puzzle = made('fill-in', SPELLING);
  const worksheet = worksheetOf(puzzle);
  expect(givenIn(worksheet)).toEqual([]);
  const given = neededLetters(constraintsFor(puzzle), { proof: 0, economy: 0 });
  for (const { row, col } of given) worksheet.rows[row][col].given = true;
  expect([given.length > 1, solutionsOf(worksheet)]).toEqual([true, 1]);
});

test('a scramble is never a word of the list, picked or not, nor rude', () => {
  const words = ['tea', 'eat', 'ate', 'eta', 'this', 'hits', 'ears', 'carp'];
  for (let seed = 0; seed < 40; seed++) {
    for (const { answer, clue } of toJson(made('scramble', words, { seed: `${seed}`, pick: 5 })).entries) {
      expect([...clue.toLowerCase()].sort()).toEqual([...answer].sort());
      expect([...words, 'shit', 'arse', 'crap']).not.toContain(clue.toLowerCase());
    }
  }
});

test('a word that cannot be scrambled has a gap instead, and the rules say so', () => {
  const puzzle = made('scramble', ['on', 'no', 'not', 'ton']);
  expect(cluesIn(puzzle)).toMatchObject({ on: '_ N', no: 'N _' });
  expect(worksheetOf(puzzle).instructions).toEqual([`${RULES.scramble} ${RULES.missingLetters} ${RULES.fromList}`]);
});

test.each([
  ['sheep', 'S H _ _ P'],
  ['кот', 'К _ Т'],
  ['φως', 'Φ _ Σ'],
  ['my', 'M _'],
  ['red hen', 'R _ D / H _ N'],
])('%s loses its vowels first', (word, clue) => {
  expect(cluesIn(made('missing-letters', [word]))).toEqual({ [word]: clue });
});

test('a word whose every gap is rude is scrambled instead, and the rules say so', () => {
  const puzzle = made('missing-letters', ['buk', 'burden']);
  expect(cluesIn(puzzle)).toEqual({ buk: expect.stringMatching(/^(UKB|KBU)$/), burden: 'B _ R D _ N' });
  expect(worksheetOf(puzzle).instructions).toEqual([`${RULES.scramble} ${RULES.missingLetters} ${RULES.fromList}`]);
});

test('a word with no clean clue of either sort is printed whole', () => {
  const { entries } = made('missing-letters', ['buk', 'bku', 'ubk', 'ukb', 'kbu', 'kub'], { setApart: true });
  expect(entries.find(({ answer }) => answer === 'buk').clueLetters).toEqual([...'BUK']);
});

test.each([
  ['שלום', 'ש _ _ ם'],
  ['שָׁלוֹם', 'ש _ _ ם'],
  ['חוף ים', 'ח _ ף / _ ם'],
  ['סירופ', 'ס _ ר _ פ'],
  ['φως', 'φ _ ς'],
  ['ΦΩΣ ΜΑΣ', 'φ _ ς / μ _ ς'],
])('the gaps in %s keep its final letters as they were written', (word, clue) => {
  const [puzzle] = restyled([made('missing-letters', [word])], { smallLetters: true });
  expect(cluesIn(puzzle)).toEqual({ [word]: clue });
});

test.each(['שלום', 'σοφός'])('a scramble of %s has no final letter', (word) => {
  for (let seed = 0; seed < 10; seed++) {
    const [puzzle] = restyled([made('scramble', [word], { seed: `${seed}` })], { smallLetters: true });
    expect(cluesIn(puzzle)[word]).toMatch(/^([שלומ]{4}|[σοφ]{5})$/);
  }
});

test('a seed keeps its clues', () => {
  expect(KINDS.slice(1).map((kind) => cluesIn(made(kind, ['friend', 'strength', 'because'])))).toMatchInlineSnapshot(`
    [
      {
        "because": "ABEESCU",
        "friend": "DINFRE",
        "strength": "NSGHTTER",
      },
      {
        "because": "B _ C _ U S _",
        "friend": "F R _ _ N D",
        "strength": "S T R _ _ _ T H",
      },
    ]
  `);
});

test.each([
  ['missing-letters', [false, true, true]],
  ['scramble', [false, true, true]],
  ['fill-in', [false, false, false]],
])('a %s sheet says that its words are from the list, unless it shows them', (kind, atEachLevel) => {
  const [puzzle] = restyled([made(kind, SPELLING)], { levels: true });
  expect(LEVELS.map((level) => worksheetAt(puzzle, level).instructions[0].endsWith(RULES.fromList))).toEqual(
    atEachLevel,
  );
});

test('a gap clue has a hyphen where its answer has one, and a stroke for a space', () => {
  const [clue] = Object.values(cluesIn(made('missing-letters', ['Word', 'twenty-one days'])));
  expect(clue.replace(/[A-Z_]/g, '.')).toBe('. . . . . . - . . . / . . . .');
});
