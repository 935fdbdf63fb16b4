import { expect, test } from 'vitest';
import { listed, newest, spreadsheetWith, tab, textsOf } from '../support/addon';
import {
  choose,
  download,
  handOut,
  openMore,
  openSidebar,
  press,
  pressAndWait,
  textOf,
  unfold,
} from '../support/browser';
import { check, click } from '../support/click';
import { afterGenerate } from '../support/desk';
import { example } from '../support/lists';

test('a clicked letter and a level reach the tab, and each level is exported alone', async () => {
  const standIn = await afterGenerate();
  const { page, sidebar } = await openSidebar(standIn);
  await openMore(sidebar);
  await unfold(sidebar, 'Choose letters to give');
  await click(sidebar.getByRole('button', { name: /^V, row/ }));
  await check(sidebar.getByLabel('Three levels'));
  await sidebar.getByLabel('Letters and lines for').selectOption('All levels');
  await sidebar.getByLabel('Level to show').selectOption('■ Challenge');
  await expect
    .poll(() => textsOf(tab(standIn, 'Unit 4 puzzle') ?? { cells: [] }), { timeout: 20000 })
    .toEqual(expect.arrayContaining(['■', 'V', 'Dam builder']));

  await press(sidebar, 'Hand out');
  await openMore(sidebar);
  expect(await sidebar.getByLabel('Which grid to copy').inputValue()).toBe('■ Challenge');
  await choose(sidebar, 'On screen');
  const exported = async (level) => {
    await sidebar.getByLabel('Its level').selectOption(level);
    return download(page, () => press(sidebar, 'Download web page'));
  };
  expect(await sidebar.getByLabel('Its level').inputValue()).toBe('■ Challenge');
  const support = await exported('● Support');
  await expect.poll(textOf(sidebar)).toContain('Downloaded');
  const challenge = await exported('■ Challenge');
  expect([support.name, challenge.name]).toEqual(['Unit 4 ● (puzzle).html', 'Unit 4 ■ (puzzle).html']);
  expect([support, challenge].map(({ bytes }) => `${bytes}`.includes('beaver'))).toEqual([true, false]);
});

test('a fill-in offers only the levels that differ, and says what a test of it shows', async () => {
  const { sidebar } = await openSidebar(spreadsheetWith(example('words-alone')));
  const optionsOf = (label) => sidebar.getByLabel(label).locator('option').allInnerTexts();
  await choose(sidebar, 'Fill-in');
  await pressAndWait(sidebar, 'Generate');
  await check(sidebar.getByLabel('Three levels'));
  await expect.poll(textOf(sidebar)).toContain('■ Challenge would be the same as ▲ Core');
  expect(await optionsOf('Level to show')).toEqual(['● Support', '▲ Core']);
  await press(sidebar, 'Hand out');
  await openMore(sidebar);
  expect(await optionsOf('Which grid to copy')).toEqual(['● Support', '▲ Core']);
  expect(await sidebar.getByRole('group', { name: 'Copies' }).locator('input').count()).toBe(2);
  await choose(sidebar, 'On screen');
  expect(await optionsOf('Its level')).toEqual(['● Support', '▲ Core']);
  await choose(sidebar, 'Test');
  await expect.poll(textOf(sidebar)).toContain('shows pupils every word that goes in the grid and the given letters');
});

test('each kind that needs no clues is made in the sidebar and solved on screen', async () => {
  const standIn = spreadsheetWith(example('words-alone'));
  const { page, sidebar } = await openSidebar(standIn);
  for (const kind of ['Fill-in', 'Scramble', 'Missing letters', 'Sums']) {
    await press(sidebar, 'Words');
    await choose(sidebar, kind);
    await pressAndWait(sidebar, 'Generate');
    await handOut(sidebar, 'On screen');
    await pressAndWait(sidebar, 'Play');
    const solver = page.frameLocator('iframe[name=dialog]').frameLocator('iframe');
    await solver.getByRole('textbox').focus();
    for (const { answer } of newest(standIn).entries) await page.keyboard.type(`${answer}\n`);
    await solver.getByRole('heading', { name: 'Solved!' }).waitFor();
    await press(page, 'Close dialog');
  }
  expect(listed(standIn)).toHaveLength(4);
});
