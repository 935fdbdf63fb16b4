import { expect, test } from 'vitest';
import { worksheetOf } from '../../src/kinds/kinds';
import { isUrgent, noticeText } from '../../src/wordlist/remarks';
import { cluesOf } from '../../src/worksheet/worksheet';
import { listFrom, puzzleFrom } from '../support/lists';

const squares = ({ entries }) =>
  entries.map(({ answer, cells, clue }) => `${answer} ${cells.join('|')} ${clue}`.trim());
const column = (...texts) => texts.map((text) => [text]);
const THREE = ['sheep SH|EE|P Woolly animal', 'rabbit RAB|BIT It hops about', 'cat C|A|T Pet that purrs'];

test.each([
  [
    'two columns',
    [
      ['sh|ee|p', 'Woolly animal'],
      ['rab|bit', 'It hops about'],
      ['cat', 'Pet that purrs'],
    ],
  ],
  [
    'clues first',
    [
      ['Clue', 'Word'],
      ['Woolly animal', 'sh|ee|p'],
      ['It hops about', 'rab|bit'],
      ['Pet that purrs', 'c|a|t'],
    ],
  ],
  ['colons', column('sh|ee|p: Woolly animal', 'rab|bit: It hops about', 'cat: Pet that purrs')],
  ['numbers and dashes', column('1. sh|ee|p - Woolly animal', '2. rab|bit - It hops about', '3. cat - Pet that purrs')],
  ['spaced bars', column('sh|ee|p | Woolly animal', 'rab|bit | It hops about', 'cat | Pet that purrs')],
])('groups are read from %s', (_, rows) => {
  expect(squares(listFrom(rows))).toEqual(THREE);
});

test.each([
  [column('sh|ee|p', 'r|ai|n', 'b|oa|t'), ['sheep SH|EE|P', 'rain R|AI|N', 'boat B|OA|T']],
  [column('rab|bit', 'but|ter|fly', 'pen|cil'), ['rabbit RAB|BIT', 'butterfly BUT|TER|FLY', 'pencil PEN|CIL']],
  [column('cat', 'sh|i|p', 'dog'), ['cat C|A|T', 'ship SH|I|P', 'dog D|O|G']],
])('words alone keep their groups: %j', (rows, expected) => {
  const list = listFrom(rows, { kind: 'fill-in' });
  expect([list.fault, squares(list)]).toEqual([null, expected]);
});

test('so do words on one line, which are proposed', () => {
  const list = listFrom(column('sh|ee|p, r|ai|n, b|oa|t'), { kind: 'fill-in' });
  expect([list.fault.kind, squares(list)]).toEqual(['unclear', ['sheep SH|EE|P', 'rain R|AI|N', 'boat B|OA|T']]);
});

test('short pairs that could be syllables are asked about, and longer ones are pairs', () => {
  const { ways } = listFrom(column('cat|gato', 'dog|perro', 'house|casa'));
  expect(ways.map(({ samples }) => samples[0])).toContainEqual({ answer: 'cat|gato', clue: '' });
  expect(ways.map(({ samples }) => samples[0])).toContainEqual({ answer: 'cat', clue: 'gato' });
  expect(squares(listFrom(column('Word|Clue', 'cat|a pet', 'sun|star', 'elephant|It has a trunk')))).toEqual([
    'cat C|A|T a pet',
    'sun S|U|N star',
    'elephant E|L|E|P|H|A|N|T It has a trunk',
  ]);
});

test('a phrase keeps its lengths, a long part is another form, and an odd group is pointed out', () => {
  const plain = ['cat', 'dog', 'hen', 'pig', 'cow', 'fox', 'owl'].map((word, i) => [
    word,
    `Animal number ${i} of them`,
  ]);
  const { entries, notices } = listFrom([
    ['f|i|sh pie', 'A dinner from the sea'],
    ['colour|couleur', 'Red or blue, say'],
    ['big|large', 'Not at all small'],
    ...plain,
  ]);
  expect(entries.slice(0, 3).map(({ cells, enumeration }) => `${cells.join('|')} ${enumeration}`)).toEqual([
    'F|I|SH|P|I|E 3,3',
    'C|O|L|O|U|R 6',
    'BIG|LARGE 2',
  ]);
  expect(notices.filter(({ kind }) => kind === 'letter-groups').map(({ answer }) => answer)).toEqual(['biglarge']);
});

test('a group that is too long for a square is pointed out before Generate', () => {
  const [notice] = listFrom([
    ['through|out', 'All the way'],
    ['rab|bit', 'It hops about'],
  ]).notices.filter(isUrgent);
  expect(noticeText(notice)).toBe(
    '“through|out” goes in the grid as THROUGH, without “|out”. A square holds up to 6 letters.',
  );
});

test.each([
  ['c|a-e|k', 'cake C|A|K|E'],
  ['sh|a_e|k', 'shake SH|A|K|E'],
  ['sh | o | p', 'shop SH|O|P'],
  ['|s|o|ck|', 'sock S|O|CK'],
  ['r||ai|n', 'rain R|AI|N'],
  ['big | large', 'big | large B|I|G'],
])('%s is %s', (typed, expected) => {
  expect(
    squares(
      listFrom([
        ['Word', 'Clue'],
        [typed, 'Its clue'],
      ]),
    ),
  ).toEqual([`${expected} Its clue`]);
});

const PHONICS = column('sh|ee|p', 'sh|i|p', 'f|ee|t', 'ch|i|p', 'f|i|sh', 'm|oo|n', 'l|igh|t');

test('every answer is in the grid though some share no group, and the groups show in the clues', () => {
  const fillIn = worksheetOf(puzzleFrom(PHONICS, { kind: 'fill-in' }));
  expect(fillIn.wordGroups).toEqual([
    { heading: '3 squares', words: ['ch·i·p', 'f·ee·t', 'f·i·sh', 'l·igh·t', 'm·oo·n', 'sh·ee·p', 'sh·i·p'] },
  ]);
  expect(fillIn.instructions).toContain('Some squares take more than one letter.');
  const scramble = cluesOf(worksheetOf(puzzleFrom(PHONICS, { kind: 'scramble' })));
  expect(
    scramble
      .find(({ answer }) => answer === 'light')
      .text.split(' ')
      .sort(),
  ).toEqual(['IGH', 'L', 'T']);
});
