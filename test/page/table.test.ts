import { expect, test } from 'vitest';
import { accessibilityFaults, download, openMore, press, pressAndWait, textOf } from '../support/browser';
import { readPdf } from '../support/pdf';
import { boxOf, cellOf, enter, FARM, listsOf, openPage, paste, SEA, tabbed, tableOf, textIn } from './open-page';

const focusOn = (page) => () => page.evaluate(() => document.activeElement.ariaLabel);
const manyRows = (count) =>
  Array.from(
    { length: count },
    (_, i) => `w${i.toString(26).replace(/\d/g, (d) => 'qrstuvwxyz'[d])}\tIt is the thing numbered ${i}`,
  ).join('\n');

async function printed(page) {
  await pressAndWait(page, 'Generate');
  const { bytes } = await download(page, () => press(page, 'Download…'));
  return (await readPdf(bytes))[0].text.replace(/\s+/g, ' ');
}

test('lines that are typed key by key into the box make a puzzle, which prints once updated and after a reload', async () => {
  const page = await openPage();
  await page.keyboard.type(SEA);
  expect(await printed(page)).toContain('It has claws');
  expect(await textIn(page)()).toBe(tabbed(SEA));
  await cellOf(page, 'Clue', 3).fill('It has flippers');
  await pressAndWait(page, 'Update from the list');
  await page.reload();
  await press(page, 'Hand out');
  const { bytes } = await download(page, () => press(page, 'Download…'));
  expect((await readPdf(bytes))[0].text).toContain('It has flippers');
});

test('clues with a quotation mark or a line break print whole', async () => {
  const page = await openPage();
  await paste(page, FARM.replace('It neighs', '"Neigh" it says').replace('It honks', '"It honks\nand hisses"'));
  await tableOf(page).waitFor();
  const text = await printed(page);
  expect(text).toMatch(/["“]Neigh["”] it says/);
  expect(text).toContain('It honks and hisses');
});

test('Enter and Tab move on, rows come and go, and Undo takes back each edit', async () => {
  const page = await openPage();
  await enter(page, FARM);
  await page.keyboard.type('hen\nIt clucks\npig: It oinks\ncow');
  await page.keyboard.press('Tab');
  await page.keyboard.type('It moos');
  const typed = `${FARM}\nhen\tIt clucks\npig\tIt oinks\ncow\tIt moos`;
  expect(await textIn(page)()).toBe(typed);
  await press(page, 'Remove row 1');
  await press(page, 'Add a row below row 1');
  await page.keyboard.type('x');
  await tableOf(page)
    .getByRole('row', { name: /at least two letters|has no clue/ })
    .waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  for (const _ of [1, 2]) await page.keyboard.press('ControlOrMeta+z');
  await press(page, 'Undo');
  expect(await textIn(page)()).toBe(typed);
});

test('a paste adds rows or replaces the list, and offers the other', async () => {
  const page = await openPage();
  await enter(page, FARM);
  await paste(page, SEA, SEA, cellOf(page, 'Answer', 6));
  await expect.poll(textIn(page)).toBe(`${FARM}\n${tabbed(SEA)}`);
  await press(page, 'Replace the list instead');
  await page.getByText('Is this a new list?').waitFor();
  expect(await textIn(page)()).toBe(tabbed(SEA));
  expect(await listsOf(page)).toHaveLength(2);
  await press(page, 'Add them instead');
  await expect.poll(textIn(page)).toBe(`${FARM}\n${tabbed(SEA)}`);
  expect(await listsOf(page)).toEqual([]);
});

test('a list that is cleared with Backspace is kept whole', async () => {
  const page = await openPage();
  await enter(page, 'happy: Glad\nkind: Nice\nfair: Just');
  for (let presses = 0; presses < 40; presses++) await page.keyboard.press('Backspace');
  await boxOf(page).waitFor();
  await page.getByText('Type or paste your words').waitFor();
  await page.reload();
  await page.getByLabel('Your lists').selectOption('happy, kind, fair');
  await expect.poll(textIn(page)).toBe('happy\tGlad\nkind\tNice\nfair\tJust');
  expect(await listsOf(page)).toEqual([]);
});

test('an unsure list is asked about once, and prose stays in the box', async () => {
  const page = await openPage();
  const prose = 'The sun is a star that gives us light. It is very hot.\nThe moon goes round the earth every month.';
  await boxOf(page).fill(prose);
  await page.getByText('This is text, and not a list.').waitFor();
  expect(await boxOf(page).inputValue()).toBe(prose);
  await boxOf(page).fill('cat\tchat\tgato\ndog\tchien\tperro\nhen\tpoule\tgallina');
  await press(page, 'Yes');
  await page.getByText('1 column not shown').waitFor();
  await page.getByText('3 answers').waitFor();
  expect(await textOf(page)()).not.toContain('Are the right answers');
});

test("the steps' presses show in the table, and can be undone", async () => {
  const page = await openPage();
  await enter(page, 'cat (pet)\tchat\ndog\tchien\nhen\tpoule');
  const headings = () => tableOf(page).locator('thead th').allTextContents();
  await press(page, 'Keep all its words');
  await cellOf(page, 'Clue', 1).fill('minou');
  await openMore(page);
  await press(page, 'Swap answers and clues');
  await expect.poll(headings).toEqual(['Row', 'Clue', 'Answer']);
  await page.locator('footer').getByRole('button', { name: 'Undo' }).click();
  await expect.poll(headings).toEqual(['Row', 'Answer', 'Clue']);
  await page.getByText('That choice is undone.').waitFor();
  // The steps may have the rows as they were before the typing, until they have read the list again.
  await expect.poll(textOf(page)).not.toMatch(/Keep all its words|Is this a new list/);
});

test('50,000 rows are refused unread, and of 5,000 only a few are drawn', async () => {
  const page = await openPage();
  await paste(page, manyRows(50000));
  await page.getByText('The list has 50000 rows and the limit is 5000.').waitFor();
  expect(await boxOf(page).inputValue()).toBe('');
  await paste(page, manyRows(5000).replace(/\n\w+(\tIt is the thing numbered 3999)/, '\nx$1'));
  await press(page, 'Row 4000');
  await expect.poll(focusOn(page)).toBe('Answer, row 4000');
  await page.keyboard.type('yz\n\n');
  expect(await focusOn(page)()).toBe('Answer, row 4001');
  expect(await cellOf(page, 'Answer', 4000).inputValue()).toBe('xyz');
  expect(await tableOf(page).locator('tr:has(textarea)').count()).toBeLessThan(200);
});

test('a new row says which unit it joins, a key replaces that, and its buttons are in sight on a phone', async () => {
  const page = await openPage();
  await page.setViewportSize({ width: 360, height: 640 });
  await enter(page, 'Unit\tWord\tClue\n1\tcat\tIt purrs\n1\tdog\tIt barks\n3\tcow\tIt moos');
  await page.getByText('A word here joins “Unit 3”').waitFor();
  const { x, width } = await page.getByRole('button', { name: 'Remove row 1' }).boundingBox();
  expect(x + width).toBeLessThan(360);
  await cellOf(page, 'Answer', 4).focus();
  for (const key of ['o', 'x', 'Tab', 'A', 'Tab', '1', 'Enter']) await page.keyboard.press(key);
  await expect.poll(() => cellOf(page, 'Unit', 4).inputValue()).toBe('Unit 1');
});

test('a line that lacks its colon is cut in one press, and one with a colon that is pasted on an answer is a row', async () => {
  const page = await openPage();
  await enter(page, `${SEA}\ngeyser A hot spring`);
  await press(page, 'Make “geyser” the answer');
  expect(await textIn(page)()).toBe(`${tabbed(SEA)}\ngeyser\tA hot spring`);
  await paste(page, 'crab: It walks sideways', undefined, cellOf(page, 'Answer', 4));
  await expect.poll(textIn(page)).toBe(tabbed(`${SEA}\ncrab: It walks sideways\ngeyser: A hot spring`));
});

test('on a phone, a question about rows that are pasted under a long list comes into sight', async () => {
  const page = await openPage((page) => page.setViewportSize({ width: 360, height: 640 }));
  await enter(page, manyRows(20));
  await paste(page, '3\tcomet\tIcy visitor\n3\tplanet\tIt orbits a star', undefined, cellOf(page, 'Answer', 21));
  const yes = page.getByRole('button', { name: /^Yes/ });
  const isInSight = () =>
    yes.evaluate((button) => {
      const { x, y } = button.getBoundingClientRect();
      return button.contains(document.elementFromPoint(x + 8, y + 8));
    });
  await expect.poll(isInSight).toBe(true);
});
