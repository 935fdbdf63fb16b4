import { expect, test } from 'vitest';
import { newest, refresh, spreadsheetWith, write } from '../support/addon';
import { openMore, openSidebar, press } from '../support/browser';
import { check, uncheck } from '../support/click';
import { ANIMALS, puzzleFrom } from '../support/lists';

/** The pointer is in the sidebar, and nothing is under way. */
async function slowSidebar() {
  const standIn = spreadsheetWith(ANIMALS);
  write(standIn, 'set', puzzleFrom(ANIMALS));
  const { page, sidebar } = await openSidebar(standIn);
  await openMore(sidebar);
  await sidebar.locator('[aria-busy=false]').waitFor();
  standIn.world.trouble.delayMs = 1500;
  const close = () => page.locator('iframe[name=sidebar]').evaluate((frame) => frame.remove());
  return { standIn, page, sidebar, close };
}

const SLOWLY = { timeout: 6000, interval: 300 };

test('a tick reaches the tabs though the sidebar closes straight after it', async () => {
  const { standIn, sidebar, close } = await slowSidebar();
  await check(sidebar.getByLabel('Word bank'));
  await close();
  await expect.poll(() => newest(standIn).style.wordBank, SLOWLY).toBe(true);
});

test('a setting does not wait behind the drawing of an earlier tick', async () => {
  const { standIn, sidebar, close } = await slowSidebar();
  await press(sidebar, 'Hand out');
  await openMore(sidebar);
  await check(sidebar.getByLabel('Large print'));
  await sidebar.getByRole('combobox', { name: 'Paper' }).selectOption('A3');
  await close();
  await expect.poll(() => refresh(standIn).preferences.settings.paper, SLOWLY).toBe('a3');
});

test('a setting is kept though the one before it was still being saved', async () => {
  const { standIn, sidebar, close } = await slowSidebar();
  await press(sidebar, 'Hand out');
  await openMore(sidebar);
  await sidebar.getByRole('combobox', { name: 'Paper' }).selectOption('A3');
  await check(sidebar.getByLabel('Print on both sides'));
  await close();
  await expect.poll(() => refresh(standIn).preferences.settings, SLOWLY).toMatchObject({ paper: 'a3', twoSided: true });
});

test('ticks that were still waiting their turn are written when the sidebar is next opened, and only then', async () => {
  const { standIn, page, sidebar, close } = await slowSidebar();
  await check(sidebar.getByLabel('Word bank'));
  await check(sidebar.getByLabel('Line for the class'));
  await uncheck(sidebar.getByLabel('Word bank'));
  await close();
  await expect.poll(() => newest(standIn).style.wordBank, SLOWLY).toBe(true);
  standIn.world.trouble.delayMs = 0;
  await page.reload();
  await expect.poll(() => newest(standIn).style, SLOWLY).toMatchObject({ wordBank: false, classBlank: true });

  const reopened = page.frameLocator('iframe[name=sidebar]');
  await reopened.getByText('Saving your change').waitFor({ state: 'detached' });
  write(standIn, 'by-another', puzzleFrom(ANIMALS), 'set');
  await page.reload();
  await openMore(reopened);
  expect(await reopened.getByLabel('Line for the class').isChecked()).toBe(false);
});
