import { expect, test } from 'vitest';
import { ACTIONS } from '../../dev/sheets/actions';
import { activeTab, server, spreadsheetWith, tab, write } from '../support/addon';
import { ANIMALS, puzzleFrom } from '../support/lists';

function withOpenTab(name) {
  const standIn = spreadsheetWith(ANIMALS);
  write(standIn, 'a', puzzleFrom(ANIMALS, { title: 'Zoo' }));
  ACTIONS.activate(standIn.world, tab(standIn, name).id);
  return standIn;
}
const present = (standIn) => server(standIn, 'openDialog', { view: 'present', setId: 'a' });

test.each(['Zoo key', 'Zoo report', 'Unit 4'])('Present does not open over “%s”', (name) => {
  const standIn = withOpenTab(name);
  present(standIn);
  expect([activeTab(standIn), standIn.world.screen.dialog.title]).toEqual(['Zoo', 'Present']);
});

test('Present is refused where the puzzle has no tab of its own to stand in front of', () => {
  const standIn = withOpenTab('Zoo key');
  const { book } = standIn.world;
  book.sheets = book.sheets.filter(({ name }) => name !== 'Zoo');
  expect(() => present(standIn)).toThrow('the class could see answers behind this window');
  expect(standIn.world.screen.dialog).toBeNull();
});
