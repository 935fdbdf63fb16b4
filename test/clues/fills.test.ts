import { expect, test } from 'vitest';
import { newRowFills } from '../../src/app/clues/fills';
import { recipeFrom } from '../support/lists';

test.each([
  [['oak: Tree with acorns', 'ash: Tree with keys'], 'emu: Tall flightless bird'],
  [['Tree with acorns: oak', 'Tree with keys: ash'], 'Tall flightless bird: emu'],
])('a row added to %j follows its order', (cells, text) => {
  const rows = cells.map((cell) => [cell]);
  const fills = newRowFills(recipeFrom(rows).list, {
    answer: 'emu',
    clue: 'Tall flightless bird',
  });
  expect(fills).toMatchObject([{ row: 3, column: 1, text }]);
});

test('no row is added to a quiz bank, where it would need options', () => {
  const rows = [
    ['Question', 'Option A', 'Option B', 'Correct'],
    ['Which tree has acorns?', 'oak', 'ash', 'A'],
  ];
  expect(newRowFills(recipeFrom(rows).list, { answer: 'emu', clue: 'Tall flightless bird' })).toBeNull();
});
