import { describe, expect, test } from 'vitest';
import { ACTIONS } from '../../dev/sheets/actions';
import { generate } from '../../src/app/actions';
import { DEFAULT_DELIVERY } from '../../src/app/delivery';
import { changeDelivery, giveLastHelp, helpOnOffer, hideWord, restyle } from '../../src/app/edit-actions';
import { remember } from '../../src/app/reading-memory';
import { activeTab, newest, spreadsheetWith, tab } from '../support/addon';
import { deskFor } from '../support/desk';
import { ANIMALS, example, SWAPPED } from '../support/lists';

const HELP = { wordBank: true, starters: 'vowels', levels: true, lengths: false, wordBars: true };
const HOUSE_STYLE = { smallLetters: true, classBlank: true, emptySquares: 'black' };
const COPIES = { support: 4, core: 20, challenge: 6 };
const SPACE = example('solar-system').slice(0, 9);

/** A first puzzle with every choice made differently from the default. */
async function afterFirst() {
  const standIn = spreadsheetWith(
    ANIMALS.slice(1).map(([answer], i) => [
      ['el perro', 'la rana', 'el sapo', 'la pera', 'el pato', 'la rata'][i],
      answer,
    ]),
  );
  const desk = deskFor(standIn);
  await desk.refresh();
  const { list } = desk.view;
  await desk.chooseForList(list, {
    reading: remember(list.table, SWAPPED),
    language: 'es',
    keepAccents: true,
    dropArticles: true,
    seed: 'mine',
    forms: { ...list.choices.forms, grid: { ...list.choices.forms.grid, pick: 4, maxRows: 12 } },
  });
  await desk.changeSettings({ paper: 'a3' });
  await generate(desk, null);
  await restyle(desk, { ...HELP, ...HOUSE_STYLE, title: 'All about Mars', instructions: 'Due Friday.' });
  await changeDelivery(desk, { copies: COPIES, withKey: false, largePrint: true });
  hideWord(desk, 'tea');
  await desk.save();
  return { standIn, desk };
}

async function madeAlone() {
  const standIn = spreadsheetWith(SPACE);
  await generate(deskFor(standIn), null);
  return newest(standIn);
}

describe.each([
  ['on another tab', ({ world }) => ACTIONS.addTab(world, { name: 'Week 2', rows: SPACE })],
  [
    'pasted over the first',
    ({ world }) => {
      ACTIONS.activate(world, 1);
      ACTIONS.paste(world, SPACE.map((row) => row.join('\t')).join('\n'));
    },
  ],
])('a second list %s', (_, addList) => {
  test.each(['sidebar', 'menu'])('takes only paper and house style from the first, in the %s', async (way) => {
    const { standIn, desk } = await afterFirst();
    addList(standIn);
    await desk.refresh();
    expect(desk.view.set).toBeNull();
    if (way === 'menu') standIn.run('generate');
    else await generate(desk, null);
    await desk.refresh();
    const [{ puzzles, delivery }, alone] = [desk.view.set, await madeAlone()];
    const { style, options, rules, hiddenWord, entries, seed } = puzzles[0];
    expect([style, options, rules, hiddenWord]).toEqual([
      { ...alone.style, ...HOUSE_STYLE },
      alone.options,
      alone.rules,
      null,
    ]);
    expect(entries.map(({ answer }) => answer).sort()).toEqual(alone.entries.map(({ answer }) => answer).sort());
    expect([delivery, desk.view.preferences.settings.paper, seed === 'mine']).toEqual([DEFAULT_DELIVERY, 'a3', false]);
  });
});

test('the first list keeps its own choices, though a row is added to it', async () => {
  const { standIn, desk } = await afterFirst();
  ACTIONS.addTab(standIn.world, { name: 'Week 2', rows: SPACE });
  await desk.refresh();
  await generate(desk, null);
  ACTIONS.activate(standIn.world, tab(standIn, 'Unit 4').id);
  ACTIONS.type(standIn.world, { row: 6, col: 0, text: 'el gato' });
  await desk.refresh();
  expect([activeTab(standIn), desk.view.list.choices]).toMatchObject(['Unit 4', { language: 'es', seed: 'mine' }]);
});

test('“Use the same choices as last time” names the help, gives it in one press, and can be undone', async () => {
  const { standIn } = await afterFirst();
  ACTIONS.addTab(standIn.world, { name: 'Week 2', rows: SPACE });
  const desk = deskFor(standIn, 'next week');
  await generate(desk, null);
  const clean = newest(standIn);
  expect(helpOnOffer(desk.view)).toEqual([
    'word bank',
    'vowels',
    'levels',
    'no number of letters after clues',
    'lines between words',
    '4 + 20 + 6 copies',
  ]);
  giveLastHelp(desk);
  await desk.save();
  await desk.refresh();
  const { undo } = desk.receipt;
  expect([newest(standIn).style, desk.view.set.delivery, helpOnOffer(desk.view)]).toEqual([
    { ...clean.style, ...HELP },
    { ...DEFAULT_DELIVERY, copies: COPIES },
    [],
  ]);
  await undo();
  await desk.save();
  expect([newest(standIn), desk.view.set.delivery]).toEqual([clean, DEFAULT_DELIVERY]);
});
