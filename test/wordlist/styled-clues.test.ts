import { expect, test } from 'vitest';
import { broughtBack } from '../../src/app/changes';
import { listFor, startPuzzle } from '../../src/app/generate';
import { changedRowsOf } from '../../src/app/standing';
import { pictureOf } from '../../src/base/picture';
import { startUpdate } from '../../src/kinds/from-list/update';
import { worksheetAt, worksheetOf } from '../../src/kinds/kinds';
import { pictureKey } from '../../src/wordlist/picture-key';
import { readList } from '../../src/wordlist/read-list';
import { tableOf } from '../../src/wordlist/word-list';
import { cluesOf } from '../../src/worksheet/worksheet';
import { ANIMALS, finish, puzzleFrom, recipeFrom } from '../support/lists';

const read = (rows, more, wordsAlone = false) =>
  readList({ ...tableOf(rows), ...more }, { language: 'en', keepAccents: false, wordsAlone });
const made = (list, options) => finish(startPuzzle({ ...recipeFrom(ANIMALS, options), list }, Math.random));
const clueFor = (worksheet, word) => cluesOf(worksheet).find(({ answer }) => answer === word);
const italic = (row, column, before, text, after = '') => ({
  row,
  column,
  spans: [{ text: before }, { text, italic: true }, { text: after }].filter((span) => span.text),
});
const [A, B] = ['AAAA', 'BBBB'].map((bytes) => pictureOf(`data:image/png;base64,${bytes}`, 10, 10));

test('each level has the type of its own column, and no other column lends its type', () => {
  const rows = [
    ['Word', 'Clue', 'Easy clue', 'Notes'],
    ['otter', 'Genus Lutra', 'Lutra swims', 'Genus Lutra'],
    ['tiger', 'Big cat', 'It has stripes', 'Big cat'],
  ];
  const styledCells = [
    italic(2, 2, 'Genus ', 'Lutra'),
    italic(3, 3, 'It has ', 'stripes'),
    italic(3, 4, '', 'Big cat'),
  ];
  const puzzle = made(read(rows, { styledCells }), { levels: true });
  const spans = (level) => ['otter', 'tiger'].map((word) => clueFor(worksheetAt(puzzle, level), word).spans);
  expect(spans('core')).toEqual([styledCells[0].spans, undefined]);
  expect(spans('support')).toEqual([undefined, styledCells[1].spans]);
});

test('a clue that is cut out of a cell keeps its own type and not the term’s', () => {
  const rows = [['otter: Genus Lutra, of rivers'], ['tiger: A big striped cat'], ['rabbit: It lives in a burrow']];
  const styledCells = [
    italic(1, 1, 'otter: Genus ', 'Lutra', ', of rivers'),
    italic(2, 1, '', 'tiger', ': A big striped cat'),
  ];
  expect(read(rows, { styledCells }).entries.map(({ spans }) => spans)).toEqual([
    italic(0, 0, 'Genus ', 'Lutra', ', of rivers').spans,
    undefined,
    undefined,
  ]);
});

test('pictures make a crossword of words alone, and a word that has none is named', () => {
  const rows = [['Ice cream'], ['t|r|ee'], ['cat']];
  const { kind, list } = listFor(null, (wordsAlone) => read(rows, { pictures: { icecream: A, tree: B } }, wordsAlone));
  expect([kind, list.entries.map(({ picture }) => picture), list.leftOut]).toEqual([
    'crossword',
    [A, B],
    [{ sourceRow: 3, answer: 'cat', reason: 'no-clue', othersHavePictures: true }],
  ]);
  const picturesFor = (kind) =>
    listFor(kind, (wordsAlone) => read(rows, { pictures: { tree: B } }, wordsAlone)).list.entries.flatMap(
      ({ picture }) => picture ?? [],
    );
  expect(['scramble', 'fill-in'].map(picturesFor)).toEqual([[B], []]);
});

test('a number keeps its picture from another that has the same digits', () => {
  const rows = [
    ['Answer', 'Clue'],
    ['1/2', 'A half'],
    ['12', 'A dozen'],
    ['-12', 'Twelve below'],
  ];
  expect(read(rows, { pictures: { [pictureKey('1/2')]: A } }).entries.map(({ picture }) => picture)).toEqual([
    A,
    undefined,
    undefined,
  ]);
  expect(read(rows, { pictures: { 12: B } }).entries.map(({ picture }) => picture)).toEqual([undefined, B, undefined]);
});

test('one picture for two answers of one length is pointed out, and the same words under two pictures are not', () => {
  const rows = [
    ['cat', 'Name this one'],
    ['rat', 'Name this one'],
    ['horse', 'You can ride it'],
  ];
  const kinds = (pictures) => read(rows, { pictures }).notices.map(({ kind }) => kind);
  expect([kinds({ cat: A, rat: A }), kinds({ cat: A, rat: B })]).toEqual([['same-clue'], []]);
});

test('a new picture or new italics put the puzzle behind, and an earlier layout comes back with them', () => {
  const before = made(read(ANIMALS, { pictures: { otter: A } }));
  const list = read(ANIMALS, { pictures: { otter: B }, styledCells: [italic(5, 2, 'Striped ', 'big', ' cat')] });
  expect(changedRowsOf([before], list)).toBe('1 clue changed (tiger), 1 picture changed (otter)');
  const [after] = finish(startUpdate([before], list));
  const worksheet = worksheetOf(broughtBack([after], [before])[0]);
  expect([
    changedRowsOf([after], list),
    clueFor(worksheet, 'otter').picture,
    clueFor(worksheet, 'tiger').spans.length,
  ]).toEqual(['', B, 3]);
});

test('a formula in an answer or a title is set too', () => {
  const worksheet = worksheetOf(
    puzzleFrom(
      [
        ['H_2O', 'What we drink'],
        ['oxygen', 'What we breathe'],
      ],
      { title: 'All about CO_2' },
    ),
  );
  expect([worksheet.title, clueFor(worksheet, 'H₂O').enumeration]).toEqual(['All about CO₂', '3']);
});

test.each([
  ['scramble', 'Word scramble'],
  ['missing-letters', 'Missing letters'],
  ['crossword', 'Crossword'],
])('an untitled %s is called %s', (kind, title) => {
  expect(worksheetOf(puzzleFrom(ANIMALS, { kind, title: '' })).title).toBe(title);
});
