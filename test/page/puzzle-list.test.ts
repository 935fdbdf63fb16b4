import { expect, onTestFinished, test, vi } from 'vitest';
import { foundOf } from '../../page/list/found';
import { Shelf } from '../../page/list/shelf';
import { addListOf } from '../../page/puzzle-list';
import { readForPuzzle } from '../../src/app/found-list';
import { behindBy } from '../../src/app/standing';
import { pictureOf } from '../../src/base/picture';
import { puzzleFrom } from '../support/lists';

const PAIRS = [
  ['sh|ee|p', 'It gives wool'],
  ['sh|i|p', 'It sails'],
  ['f|i|sh ch|i|p', 'Half a supper'],
];

const filled = (rows) => rows.map((cells) => cells.filter(Boolean));

async function opened(puzzle) {
  vi.stubGlobal('navigator', { language: 'en' });
  onTestFinished(() => vi.unstubAllGlobals());
  const shelf = new Shelf();
  const found = await foundOf(shelf.withId((await addListOf(shelf, [puzzle])).listId));
  return { rows: filled(found.table.rows), behind: behindBy([puzzle], found, readForPuzzle(found, puzzle), true) };
}

test.each([
  ['bars', [['Answer', 'Clue'], ...PAIRS]],
  ['words alone', [['Answer'], ['gold'], ['silver'], ['lead']]],
  [
    'a title, instructions and levels',
    [
      ['Pets', '', ''],
      ['Fill in the grid in pencil.', '', ''],
      ['Answer', 'Clue', 'Easy clue'],
      ['cat', 'A feline', 'It purrs'],
      ['rat', 'A rodent', ''],
    ],
  ],
])('a puzzle with %s gives its list back, and is not behind it', async (_, rows) => {
  const withoutHeader = filled(rows).filter(([first]) => first !== 'Answer');
  const kind = rows[0].length > 1 ? 'crossword' : 'fill-in';
  expect(await opened(puzzleFrom(rows, { kind, setApart: true }))).toEqual({ rows: withoutHeader, behind: '' });
});

test('so does one with italics and a picture', async () => {
  const puzzle = puzzleFrom(PAIRS, { setApart: true });
  const [first, second] = puzzle.entries;
  first.spans = [{ text: first.clue, italic: true }];
  Object.assign(second, { clue: '', picture: pictureOf('data:image/png;base64,AAAA', 1, 1) });
  expect((await opened(puzzle)).behind).toBe('');
});
