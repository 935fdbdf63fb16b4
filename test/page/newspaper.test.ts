import { expect, test } from 'vitest';
import { accessibilityFaults, choose, openMore, press, pressAndWait, unfold } from '../support/browser';
import { click } from '../support/click';
import { boxOf, listsOf, openPage, sheetOf } from './open-page';

test('words with no clues become a newspaper crossword, whose added words can be replaced and reworded', async () => {
  const page = await openPage();
  await choose(page, 'Newspaper');
  await page.getByLabel('Pupils’ age').selectOption('7 and 8');
  await openMore(page);
  await page.getByLabel('Search effort').selectOption('Quick');
  await boxOf(page).pressSequentially('horse\nsheep\ngoose\nox');
  await page.getByText('Your words go in first.').waitFor();
  await pressAndWait(page, 'Generate');
  await press(page, 'Back');
  await page.getByText('4 answers', { exact: true }).waitFor();
  await pressAndWait(page, 'Find clues');
  await pressAndWait(page, 'Use these clues');
  await page.getByText(/^3 answers placed, 1 row left out\. Interlock added \d+ built-in .* ages 7 and 8/).waitFor();
  await page.getByText('ox: An answer in a newspaper grid needs three or more letters.').waitFor();

  await unfold(page, 'Check the added words');
  expect(await accessibilityFaults(page)).toEqual([]);
  const replace = page.getByRole('button', { name: /^Replace / }).first();
  const word = (await replace.getAttribute('aria-label')).split(' ')[1];
  await click(replace);
  await page.getByText(`“${word}” will not be added again.`).waitFor();
  const clue = page.locator('.added-words input').first();
  await clue.fill('Ask me');
  await clue.press('Enter');
  await page.getByText('is now “Ask me”').waitFor();
  await pressAndWait(page, 'Try another');

  await page.reload();
  await press(page, 'Words');
  expect(await page.getByRole('radio', { name: 'Newspaper' }).isChecked()).toBe(true);
  await openMore(page);
  expect(await page.getByLabel('Words never to add').inputValue()).toBe(word);
  await press(page, 'Worksheet');
  await pressAndWait(page, 'Make an ordinary crossword of these words');
  await page.getByText(/^All 4 answers placed\. \d+ × \d+/).waitFor();
});

test('an empty list gives a general puzzle, and no list is made of its words', async () => {
  const page = await openPage();
  const lists = await listsOf(page);
  await choose(page, 'Newspaper');
  await page.getByLabel('Size').selectOption('7 × 7');
  await pressAndWait(page, 'Generate');
  await page.getByText(/^\d+ built-in English words for ages 9 and 10\. 7 × 7 squares/).waitFor();
  await sheetOf(page).waitFor();
  expect(await listsOf(page)).toEqual(lists);
});
