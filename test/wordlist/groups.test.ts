import { expect, test } from 'vitest';
import { choosing, offered, pairsOf, read, squaresOf } from './read';

const WEEKS = [
  ['garden', 'rabbit', 'orange'],
  ['window', 'dinner', 'yellow'],
];
const each = (shape) => WEEKS.flatMap((words, at) => shape(words, at + 1));

test.each(
  Object.entries({
    'a column of numbers': ['Week|Word', ...each((words, n) => words.map((word) => `${n}|${word}`))],
    'a column after the words': each((words, n) => words.map((word) => `${word}|Week ${n}`)),
    'merged cells': each((words, n) => words.map((word, at) => `${at ? '' : `Week ${n}`}|${word}`)),
    headings: each((words, n) => [`Week ${n}`, ...words]),
    'Markdown headings': each((words, n) => [`## Week ${n}`, ...words.map((word) => `- ${word}`)]),
    'a column for each': ['Week 1|Week 2', ...WEEKS[0].map((word, at) => `${word}|${WEEKS[1][at]}`)],
    'a row for each': each((words, n) => [`Week ${n}`, ...words].join('|')),
    'a line under each heading': each((words, n) => [`Week ${n}`, words.join(', ')]),
    'a line for each': each((words, n) => `Week ${n}: ${words.join(', ')}`),
    'a cell beside a rule': ['Week|Words|Rule', ...each((words, n) => `${n}|${words.join(', ')}|rule number ${n}`)],
    'a row with a date': ['Week|Date|Word 1|Word 2|Word 3', ...each((words, n) => [n, `${n} Sep`, ...words].join('|'))],
    'a cell for each': ['Week|Words', ...each((words, n) => `${n}|${words.join(', ')}`)],
  }),
)('weeks of spellings in %s can be used one at a time, and are never clues', (_, rows) => {
  const isRight = ({ leftOut }) => `${leftOut.map(({ answer }) => answer).sort()}` === `${WEEKS.flat().sort()}`;
  const { fault, reading } = offered(rows).find(isRight) ?? read(rows);
  expect(fault.kind).toBe('no-clues');
  const using = (groups) => read(rows, { wordsAlone: true, reading: { ...reading, groups } });
  expect(using([]).groups).toEqual([
    { name: 'Week 1', answers: WEEKS[0] },
    { name: 'Week 2', answers: WEEKS[1] },
  ]);
  expect([squaresOf(using(['Week 2'])), using(['Week 2']).title]).toEqual([['WINDOW', 'DINNER', 'YELLOW'], 'Week 2']);
  expect(using(['Week 1', 'Week 2'])).toMatchObject({ entries: { length: 6 }, title: 'Week 1, Week 2' });
});

test.each([
  [['Unit|French|English', 'Home|maison|house', 'Home|jardin|garden', 'Food|pomme|apple', 'Food|poire|pear']],
  [['Home|maison|house', 'Home|jardin|garden', 'Food|pomme|apple', 'Food|poire|pear']],
  [['Word|Meaning|Topic', 'pomme|apple|Food', 'maison|house|Home', 'poire|pear|Food', 'chat|cat|Pets']],
  [['Home', 'maison|house', 'jardin|garden', '', 'Food', 'pomme|apple', 'poire|pear']],
  [['Term|Word|Clue', 'Home|maison|house', 'Home|jardin|garden', 'Food|pomme|apple', 'Food|poire|pear']],
  [['Home||Food|', 'maison|house|pomme|apple', 'jardin|garden|poire|pear']],
])('one topic of %j keeps its clues', (rows) => {
  const { reading } = offered(rows).find(({ entries }) => entries.length === 4) ?? read(rows);
  const list = read(rows, { reading: { ...reading, groups: ['Food'] } });
  expect([pairsOf(list), list.title, list.leftOut]).toEqual([['pomme|apple', 'poire|pear'], 'Food', []]);
});

test.each([
  [['Topic 1: Forces', 'gravity: pulls things down', 'Topic 2: Energy', 'joule: unit of work']],
  [['Topic 1|Forces', 'gravity|pulls things down', '', 'Topic 2|Energy', 'joule|unit of work']],
])('the headings of %j have names', (rows) => {
  expect(read(rows).groups.map(({ name }) => name)).toEqual(['Topic 1: Forces', 'Topic 2: Energy']);
});

test('the weeks of two terms are kept apart', () => {
  const rows = [
    'Year|Term|Week|Word',
    '3|Autumn|1|actual',
    '3|Autumn|2|answer',
    '3|Spring|1|breath',
    '3|Spring|1|build',
  ];
  const using = (...groups) => squaresOf(read(rows, { wordsAlone: true, ...choosing({}, { groups }) }));
  expect([using('Autumn'), using('Spring, Week 1')]).toEqual([
    ['ACTUAL', 'ANSWER'],
    ['BREATH', 'BUILD'],
  ]);
});

test('a unit that has gone is named', () => {
  const list = read(['Unit|Word|Clue', 'Home|maison|house'], choosing({}, { groups: ['Food'] }));
  expect(list.fault.message).toBe('The list has no rows under “Food”.');
});

test('an accent pair in another unit changes nothing', () => {
  const rows = ['Unit|Word|Clue', '1|papá|dad', '1|papa|potato', '2|café|coffee', '2|leche|milk'];
  expect(squaresOf(read(rows, choosing({}, { groups: ['Unit 2'] })))).toEqual(['CAFE', 'LECHE']);
  expect(squaresOf(read(rows, choosing({}, { groups: ['Unit 1'] })))).toEqual(['PAPÁ', 'PAPA']);
});
