import { expect, test } from 'vitest';
import { generate } from '../../src/app/actions';
import { listed, spreadsheetWith, tabs, write } from '../support/addon';
import { deskFor } from '../support/desk';
import { ANIMALS, puzzleFrom } from '../support/lists';

/** Adds properties until the store has no room for a byte more. `entryOf` gives the nth few. */
function fill({ world: { documentProperties: properties } }, entryOf) {
  const room = () => 500 * 1024 - Buffer.byteLength(Object.entries(properties).join(''));
  for (let n = 1000; room() > 8000; n++) Object.assign(properties, entryOf(n));
  properties.rest = '';
  properties.rest = 'x'.repeat(room());
}

const LONG = JSON.stringify('x'.repeat(4000));

test.each([
  ['choices', (n) => ({ [`choices:${n}`]: LONG })],
  ['choices of an earlier format', (n) => ({ [`list:${n}`]: LONG })],
  ['pictures', (n) => ({ [`pictures:${n}`]: LONG })],
  [
    'puzzles',
    (n) => ({
      [`set:${n}`]: JSON.stringify({ id: `${n}`, sheetIds: [n, n, n], made: '', handedOut: false }),
      [`words:${n}`]: LONG,
    }),
  ],
])('with the properties full of the %s of deleted tabs, Generate makes room and keeps the rest', async (_, entryOf) => {
  const standIn = spreadsheetWith(ANIMALS);
  const desk = deskFor(standIn);
  await desk.refresh();
  await desk.chooseForList(desk.view.list, { keepAccents: true });
  write(standIn, 'kept', puzzleFrom(ANIMALS, { title: 'Kept' }));
  // One tab is enough for a set to be listed.
  standIn.world.book.sheets = standIn.world.book.sheets.filter(({ name }) => !/^Kept( report)?$/.test(name));
  standIn.world.book.activeId = 1;
  const inUse = { ...standIn.world.documentProperties };
  fill(standIn, entryOf);
  await generate(desk, 'crossword');
  expect(standIn.world.documentProperties).toMatchObject(inUse);
  expect(listed(standIn)).toHaveLength(2);
});

test('with nothing to clear out, Generate says that there is no room, and adds no tab', async () => {
  const standIn = spreadsheetWith(ANIMALS);
  fill(standIn, (n) => ({ [`other:${n}`]: LONG }));
  const { message } = await generate(deskFor(standIn), 'crossword').catch((error) => error);
  expect(message).toMatch(/no room left.*Delete.*copy/);
  expect(message).not.toContain('private window');
  expect(tabs(standIn)).toEqual(['Unit 4']);
});
