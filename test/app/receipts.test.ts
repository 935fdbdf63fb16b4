import { describe, expect, test } from 'vitest';
import { ACTIONS } from '../../dev/sheets/actions';
import { typeInto } from '../../dev/sheets/workbook';
import { bringBack, generate, makeVersions, refit, tryAnother } from '../../src/app/actions';
import { hideWord, restyle } from '../../src/app/edit-actions';
import { putAway, remove } from '../../src/app/set-actions';
import { changedRowsOf } from '../../src/app/standing';
import { update } from '../../src/app/update-actions';
import { worksheetOf } from '../../src/kinds/kinds';
import { cluesOf } from '../../src/worksheet/worksheet';
import { listed, newest, opened, retype, spreadsheetWith, stored, tab, textsOf } from '../support/addon';
import { deskFor } from '../support/desk';
import { ANIMALS, example } from '../support/lists';

async function generated(rows) {
  const standIn = spreadsheetWith(rows);
  const desk = deskFor(standIn);
  await generate(desk, 'crossword');
  return { standIn, desk, list: tab(standIn, 'Unit 4') };
}

describe('if another puzzle’s tab is opened just after the press', () => {
  test.each([
    ['Try another layout', tryAnother],
    ['Make versions', (desk) => makeVersions(desk, 2, false)],
    ['Make one that fits', (desk) => refit(desk, { maxRows: 7, maxColumns: 7 })],
    ['Update', update],
    ['Put away', putAway],
    ['Remove', remove],
  ])('%s is for the puzzle that was on show', async (_, action) => {
    const { standIn, desk, list } = await generated(ANIMALS);
    const meant = desk.view.set;
    ACTIONS.addTab(standIn.world, { name: 'Space', rows: example('solar-system').slice(0, 6) });
    await desk.refresh();
    await generate(desk, null);
    const other = desk.view.set;
    retype(list, 'Dam builder', 'Lodge dweller');
    ACTIONS.activate(standIn.world, meant.sheetIds[0]);
    await desk.refresh();
    const sheetsOf = ({ sheetIds }) =>
      structuredClone(standIn.world.book.sheets.filter(({ id }) => sheetIds.includes(id)));
    const before = [meant, other].map(sheetsOf);

    const done = action(desk);
    ACTIONS.activate(standIn.world, other.sheetIds[0]);
    expect((await done).text).toContain('“Unit 4”');
    expect(sheetsOf(meant)).not.toEqual(before[0]);
    expect([sheetsOf(other), standIn.world.book.activeId]).toEqual([before[1], other.sheetIds[0]]);
  });

  test('Generate is for the list that was on show', async () => {
    const { standIn, desk, list } = await generated(ANIMALS);
    const puzzleTab = standIn.world.book.activeId;
    ACTIONS.addTab(standIn.world, { name: 'Space', rows: example('solar-system').slice(0, 6) });
    await desk.refresh();
    const done = generate(desk, null);
    ACTIONS.activate(standIn.world, puzzleTab);
    await done;
    expect(desk.view.set.source.sheetId).not.toBe(list.id);
    expect(newest(standIn).entries).toHaveLength(5);
  });
});

test('“Make one that fits” counts and names the answers that it drops, and Undo brings them back', async () => {
  const { standIn, desk } = await generated(example('solar-system'));
  const before = newest(standIn);
  const { text, undo } = await refit(desk, { maxRows: 10, maxColumns: 10 });
  const { leftOut } = newest(standIn);
  expect(leftOut.length).toBeGreaterThan(1);
  expect(text).toContain(`${leftOut.length} answers left out: ${leftOut[0].answer}, ${leftOut[1].answer}`);
  await undo();
  expect([newest(standIn), listed(standIn).length]).toEqual([before, 1]);
});

test('a problem row that is deleted is no longer reported, in the sidebar or on the report', async () => {
  const { standIn, desk } = await generated([
    ...ANIMALS.slice(0, 3),
    ['lynx', ''],
    ['zzz', 'Snore'],
    ...ANIMALS.slice(3),
  ]);
  const reported = () => desk.view.set.puzzles[0].leftOut.map(({ answer, sourceRow }) => `${sourceRow} ${answer}`);
  expect(reported()).toEqual(['4 lynx', '5 zzz']);
  ACTIONS.activate(standIn.world, 1);
  ACTIONS.deleteRow(standIn.world, 3);
  await desk.refresh();
  expect(reported()).toEqual(['4 zzz']);
  await desk.save();
  expect(textsOf(tab(standIn, 'Unit 4 report')).join()).not.toContain('lynx');
});

test('a receipt goes once its puzzle or list has changed, and not before', async () => {
  const { desk, list } = await generated(ANIMALS);
  desk.tell(await tryAnother(desk));
  await desk.refresh();
  expect(desk.receipt.text).toBe('“Unit 4” has another layout.');
  retype(list, 'Dam builder', 'Lodge dweller');
  await desk.refresh();
  expect(desk.receipt).toBeNull();
});

test('a corrected title row reaches the puzzle through Update', async () => {
  const { standIn, desk, list } = await generated([['Wild aminals'], [], ...ANIMALS]);
  expect(worksheetOf(newest(standIn)).title).toBe('Wild aminals');
  typeInto(list, 0, 0, 'Wild animals');
  await desk.refresh();
  expect(changedRowsOf(desk.view.set.puzzles, desk.ownList)).toBe('title changed');
  await update(desk);
  expect(textsOf(tab(standIn, 'Wild animals'))[0]).toBe('Wild animals');
});

test('an earlier layout comes back with today’s hidden word', async () => {
  const { standIn, desk } = await generated(ANIMALS);
  hideWord(desk, 'tree');
  await tryAnother(desk);
  hideWord(desk, 'boat');
  await bringBack(desk, 0);
  expect(newest(standIn).hiddenWord.text).toBe('boat');
});

test('a chosen letter follows its answer through a respelling, and its loss is told', async () => {
  const { standIn, desk, list } = await generated(ANIMALS.with(5, ['beever', 'Dam builder']));
  const givenIn = (answer) =>
    cluesOf(worksheetOf(stored(standIn, desk.view.set.id)))
      .find((clue) => clue.answer === answer)
      .squares.map(({ given, printed }) => (given ? printed : '.'))
      .join('');
  await restyle(desk, { chosenLetters: [{ letters: 'BEEVER', index: 3 }] });
  retype(list, 'beever', 'beaver');
  expect([(await update(desk)).text, givenIn('beaver')]).toEqual([expect.not.stringContaining('chose'), '...V..']);
  retype(list, 'beaver', 'castor');
  expect((await update(desk)).text).toContain('The old answers had 1 letter that you chose to give');
});

test('a puzzle that was handed out stays beside its new layout, and the receipt says so', async () => {
  const { standIn, desk } = await generated(ANIMALS);
  const { id, puzzles } = desk.view.set;
  await desk.ports.call('handOut', [id]);
  expect((await tryAnother(desk)).text).toContain('because you handed out that grid');
  expect([opened(standIn, id).puzzles, listed(standIn).length]).toEqual([puzzles, 2]);
});

test('Undo of a change that made new tabs puts those away', async () => {
  const { standIn, desk } = await generated(ANIMALS);
  const { id } = desk.view.set;
  await desk.ports.call('handOut', [id]);
  await (await tryAnother(desk)).undo();
  expect([desk.view.set.id, listed(standIn).map(({ isPutAway }) => isPutAway)]).toEqual([id, [false, true]]);
});

test('a change of style says what it did, and can be undone after it is written', async () => {
  const { standIn, desk } = await generated(ANIMALS);
  const before = newest(standIn);
  await restyle(desk, { smallLetters: true });
  await desk.save();
  await desk.refresh();
  expect(desk.receipt.text).toBe('“Unit 4” now has: small letters.');
  await desk.receipt.undo();
  await desk.save();
  expect([newest(standIn), desk.view.preferences.settings.style.smallLetters]).toEqual([before, false]);
});

test('a press is refused if the sidebar had yet to catch up with the open tab', async () => {
  const { standIn, desk } = await generated(ANIMALS);
  const first = desk.view.set;
  await generate(desk, 'scramble');
  const before = structuredClone(standIn.world.book.sheets);
  ACTIONS.activate(standIn.world, first.sheetIds[0]);
  desk.refresh();
  await expect(tryAnother(desk)).rejects.toThrow(/still showing “Unit 4”, so nothing was done/);
  expect([standIn.world.book.sheets, desk.view.set.id]).toEqual([before, first.id]);
});

test('Update claims no move for an answer that is in the grid twice, and tells of a retyped clue that it replaces', async () => {
  const { standIn, desk, list } = await generated([...ANIMALS, ['bark', 'Dog noise'], ['bark', 'Tree skin']]);
  await restyle(desk, { levels: true, shownLevel: 'support' });
  await desk.save();
  retype(tab(standIn, 'Unit 4 puzzle'), 'Dam builder (6)', 'It has a flat tail');
  retype(list, 'Burrow dweller', 'Warren dweller');
  expect((await update(desk)).text).toBe('Updated “Unit 4”: 1 clue changed (rabbit).');
  retype(list, 'Dam builder', 'Lodge dweller');
  expect((await update(desk)).text).toContain('has replaced the one that you typed for beaver.');
});

test('a short list pasted over half of the old one is another list', async () => {
  const { standIn, desk } = await generated(example('solar-system').slice(0, 11));
  await desk.chooseForList(desk.view.list, { language: 'es' });
  ACTIONS.activate(standIn.world, 1);
  ACTIONS.paste(
    standIn.world,
    ANIMALS.slice(0, 6)
      .map((row) => row.join('\t'))
      .join('\n'),
  );
  await desk.refresh();
  expect([desk.view.set, desk.view.list.choices.language]).toEqual([null, null]);
});
