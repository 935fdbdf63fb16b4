import { expect, test } from 'vitest';
import { noticeText } from '../../src/wordlist/remarks';
import { choosing, offered, pairsOf, read, reasonsOf } from './read';

test('names each problem row', () => {
  const list = read([
    'Answer|Clue',
    'bat|Night flier',
    'BAT |night  flier.',
    'bat|Cricket club',
    'owl|',
    '|It hoots',
    'I|Myself',
    '#N/A|Lookup',
    'fox|#¡REF!',
    `${'a'.repeat(41)}|Long`,
    `${'b'.repeat(40)}|${'c'.repeat(500)}`,
    `elk|${'c'.repeat(501)}`,
    'hashtag|#MONDAY',
  ]);
  expect(reasonsOf(list)).toEqual({
    3: 'duplicate',
    5: 'no-clue',
    6: 'no-answer',
    7: 'too-short',
    8: 'cell-error',
    9: 'cell-error',
    10: 'too-long',
    12: 'clue-too-long',
  });
  expect(list.notices).toMatchObject([{ sourceRow: 4, kind: 'same-answer' }]);
});

test('says what an answer lost', () => {
  const list = read(['café (m)|Coffee shop', 'AT&T|Phone company', 'big, large|Not small', 'X-ray|Bone scan']);
  expect(list.notices.map(noticeText)).toEqual([
    '“café (m)” goes in the grid as CAFE, in simple letters and without “(m)”.',
    '“AT&T” goes in the grid as ATT, without “&”.',
    '“big, large” goes in the grid as BIG, without “, large”.',
  ]);
});

test('counts rows and columns as the sheet does, without hidden rows', () => {
  const dateCells = [{ row: 13, column: 4 }];
  const list = read(['|Word|Clue', '|oak|Acorn tree', '|ash|Fire dust', '|May 5|Spring holiday'], {
    table: { firstRow: 10, firstColumn: 3, hiddenRows: [12, 40], dateCells },
  });
  expect(list).toMatchObject({
    entries: [{ sourceRow: 11 }, { sourceRow: 13 }],
    notices: [{ sourceRow: 13, kind: 'date' }],
    columns: { answer: 4, clue: 5 },
    reading: { columns: { 4: 'answer', 5: 'clue' } },
    firstRow: 11,
    lastRow: 13,
    hiddenCount: 1,
  });
});

test("follows the teacher's choice of columns", () => {
  const list = read(['Spanish|English', 'perro|dog'], choosing({ 1: 'clue', 2: 'answer' }));
  expect(pairsOf(list)).toEqual(['dog|perro']);
});

test.each([
  [['oak', 'ash'], null],
  [['1|oak', '2|ash'], null],
  [['Word|Clue', 'oak|', 'ash|'], 2],
])('a list with no clues still names its answers: %j', (rows, clue) => {
  const list = read(rows);
  expect([list.fault.kind, list.columns.clue]).toEqual(['no-clues', clue]);
  expect(list.leftOut.map((row) => `${row.answer} ${row.reason}`)).toEqual(['oak no-clue', 'ash no-clue']);
});

test.each([
  [[], 'empty'],
  [['Answer|Clue'], 'empty'],
  [['Answer|Clue', 'a|First letter'], 'no-usable-row'],
  [['Spanish|English||French|English', 'perro|dog||chat|cat'], 'unclear'],
  [['**Clues**', '1. It has acorns', '2. It has keys', '**Answers**', '1. oak', '2. ash'], 'unclear'],
  [['oak|cod|hen', 'Tree with acorns|Fish with chips|Bird that lays'], 'unclear'],
  [['oak|cod|hen|bee|cow', 'Tree|Fish|Bird|Insect|Mammal'], 'unclear'],
])('%j is refused as %s', (rows, kind) => {
  expect(read(rows).fault.kind).toBe(kind);
});

test('takes 5,000 rows and refuses one more', () => {
  const rows = (count) => ['Word|Clue', ...Array.from({ length: count }, (_, i) => `w${i}|Some clue`)];
  expect(read(rows(5000)).entries).toHaveLength(5000);
  expect(read(rows(5001))).toMatchObject({ entries: [], fault: { kind: 'too-big' } });
});

test('takes 300 columns and refuses one more', () => {
  const row = (count) => [Array.from({ length: count }, (_, i) => `w${i}`).join('|')];
  expect(offered(row(300), { wordsAlone: true }).map(({ entries }) => entries.length)).toContain(300);
  expect(read(row(301), { wordsAlone: true })).toMatchObject({ entries: [], fault: { kind: 'too-big' } });
});

test('the answers set the direction', () => {
  expect(read(['כלב|dog', 'חתול|cat']).rightToLeft).toBe(true);
  expect(read(['dog|כלב', 'cat|חתול'], { language: 'he' }).rightToLeft).toBe(false);
});

test.each([
  ['Front|Back', ['oak ash']],
  ['Animal|Fact', ['oak ash', 'Animal oak ash']],
  ['Species|About', ['oak ash', 'Species oak ash']],
  ['birch|tree', ['oak ash', 'birch oak ash']],
  ['elm|Tall tree', ['elm oak ash']],
])('a first row of %s may give the answers %j', (first, answers) => {
  const rows = [first, 'oak|Tree with acorns', 'ash|Tree with keys'];
  const lists = read(rows).ways.length > 0 ? offered(rows) : [read(rows)];
  expect(lists.map(({ entries }) => entries.map(({ answer }) => answer).join(' '))).toEqual(answers);
});

test.each([
  [['sep=', 'Answer|Clue'], ''],
  [['```csv', 'Answer|Clue'], ''],
  [['# Exported: 2020-01-01', 'Trees', 'Answer|Clue'], 'Trees'],
  [['tree words', ''], 'tree words'],
  [['Spelling words'], 'Spelling words'],
])('above a list, %j gives the title "%s"', (above, title) => {
  expect(read([...above, 'oak|Tree with acorns', 'ash|Tree with keys'])).toMatchObject({ title, leftOut: [] });
});

test('a list with no usable row names the first cause', () => {
  expect(read(['Answer|Clue', 'a|First letter']).fault.message).toMatch(/Row 2: An answer needs at least two/);
});

test.each(['1,', 'a/', '(', 'el/', ' m', '1 ', '-'])('the longest cell of %j is left out without delay', (unit) => {
  const long = `${unit.repeat(50000 / unit.length - 1)}!`;
  expect(reasonsOf(read(['Word|Clue', `${long}|${long}`, `oak|${long}`]))).toEqual({
    2: 'too-long',
    3: 'clue-too-long',
  });
});
