import { describe, expect, test } from 'vitest';
import { ACTIONS } from '../../dev/sheets/actions';
import { generate, tryAnother } from '../../src/app/actions';
import { changeDelivery, hideWord, restyle } from '../../src/app/edit-actions';
import { keepsKeys } from '../../src/app/history';
import { chooseAndTell } from '../../src/app/reading-actions';
import { update } from '../../src/app/update-actions';
import { findList, listed, newest, opened, refresh, retype, spreadsheetWith, tab } from '../support/addon';
import { deskFor } from '../support/desk';
import { ANIMALS, example } from '../support/lists';

/** Two sidebars, each showing the one puzzle and its list. */
async function twoEditors() {
  const standIn = spreadsheetWith(ANIMALS);
  const mine = deskFor(standIn);
  const theirs = deskFor(standIn, 'another');
  await generate(mine, 'crossword');
  await theirs.refresh();
  ACTIONS.activate(standIn.world, 1);
  await Promise.all([mine.refresh(), theirs.refresh()]);
  return { standIn, mine, theirs };
}

async function saving(desk, change) {
  await desk.refresh();
  await change();
  await desk.save();
}

describe('Undo takes back only what its own action changed', () => {
  test('another layout', async () => {
    const { standIn, mine, theirs } = await twoEditors();
    const first = newest(standIn);
    const { undo } = await tryAnother(mine);
    await saving(theirs, () => restyle(theirs, { title: 'Theirs', wordBank: true }));
    await saving(theirs, () => hideWord(theirs, 'bat'));
    retype(tab(standIn, 'Theirs'), 'Dam builder (6)', 'Lodge dweller');
    await undo();
    const now = newest(standIn);
    expect(keepsKeys([now], [first])).toBe(true);
    expect(now).toMatchObject({ style: { title: 'Theirs', wordBank: true }, hiddenWord: { text: 'bat' } });
    expect(now.entries.map(({ clue }) => clue)).toContain('Lodge dweller');
  });

  test('an update', async () => {
    const { standIn, mine, theirs } = await twoEditors();
    retype(tab(standIn, 'Unit 4'), 'Dam builder', 'Lodge dweller');
    const { undo } = await update(mine);
    await saving(theirs, () => restyle(theirs, { wordBank: true }));
    await undo();
    expect(newest(standIn).style.wordBank).toBe(true);
    expect(newest(standIn).entries.map(({ clue }) => clue)).toContain('Dam builder');
  });

  test('and so nothing, once someone else has made another grid', async () => {
    const { standIn, mine, theirs } = await twoEditors();
    const { undo } = await tryAnother(mine);
    await tryAnother(theirs);
    const latest = newest(standIn);
    await expect(undo()).rejects.toThrow('cannot undo this, because the puzzle has a newer grid');
    expect(newest(standIn)).toEqual(latest);
  });

  test('a tick', async () => {
    const { standIn, mine, theirs } = await twoEditors();
    await saving(mine, () => restyle(mine, { wordBars: true }));
    const { undo } = mine.receipt;
    await saving(theirs, () => restyle(theirs, { title: 'Theirs', wordBank: true, classBlank: true }));
    await saving(theirs, () => changeDelivery(theirs, { largePrint: true }));
    await saving(mine, undo);
    const { puzzles, delivery } = opened(standIn, listed(standIn)[0].id);
    expect(puzzles[0].style).toMatchObject({ wordBars: false, title: 'Theirs', wordBank: true, classBlank: true });
    expect(delivery.largePrint).toBe(true);
    expect(refresh(standIn).preferences.settings.style.classBlank).toBe(true);
  });

  test('a choice for a list', async () => {
    const { standIn, mine, theirs } = await twoEditors();
    await chooseAndTell(mine, mine.view.list, { dropArticles: true }, 'Done.');
    const { undo } = mine.receipt;
    await theirs.chooseForList(theirs.view.list, { language: 'es' });
    await mine.refresh();
    await undo();
    for (const { choices } of [findList(standIn), mine.view.list])
      expect(choices).toMatchObject({ dropArticles: false, language: 'es' });
  });
});

describe('a choice leaves alone what another editor has chosen meanwhile', () => {
  test('in the settings', async () => {
    const { standIn, mine, theirs } = await twoEditors();
    const { search } = mine.view.preferences.settings;
    await theirs.changeSettings({ footer: 'Class 4', search: { ...search, aim: 'compact' } });
    await mine.changeSettings({ paper: 'a3', search: { ...search, effort: 'thorough' } });
    expect(refresh(standIn).preferences.settings).toMatchObject({
      footer: 'Class 4',
      paper: 'a3',
      search: { aim: 'compact', effort: 'thorough' },
    });
  });

  test('for a list, but does not bring back the choices of one that it has replaced', async () => {
    const { standIn, mine, theirs } = await twoEditors();
    await theirs.chooseForList(theirs.view.list, { language: 'es' });
    await mine.chooseForList(mine.view.list, { keepAccents: true });
    expect(findList(standIn).choices).toMatchObject({ language: 'es', keepAccents: true });

    tab(standIn, 'Unit 4').cells = tab(spreadsheetWith(example('solar-system')), 'Unit 4').cells;
    await mine.refresh();
    await mine.chooseForList(mine.view.list, { dropArticles: true });
    expect(findList(standIn).choices).toMatchObject({ language: null, keepAccents: false, dropArticles: true });
  });

  test('among the aids', async () => {
    const { standIn, mine, theirs } = await twoEditors();
    const { aids } = mine.view.set.delivery;
    await saving(theirs, () => changeDelivery(theirs, { aids: { ...aids, hint: false } }));
    await Promise.all([mine.refresh(), changeDelivery(mine, { aids: { ...aids, timer: false } })]);
    await mine.save();
    expect(opened(standIn, mine.view.set.id).delivery.aids).toMatchObject({ hint: false, timer: false });
  });
});
