import { expect, test } from 'vitest';
import { press, pressAndWait, textOf } from '../support/browser';
import { clipArt, photograph } from '../support/picture-files';
import { cellOf, drop, enter, openPage, sheetOf, textIn } from './open-page';

test('a dropped picture is a clue and not a list to open, and is still there after a reload', async () => {
  const page = await openPage();
  await enter(page, 'tree\nconstructor\nsheep');
  await drop(page, 'tree.jpg', photograph());
  await drop(page, 'constructor.png', clipArt());
  await page.getByText('Added the picture for constructor.').waitFor();
  expect(await textIn(page)()).toBe('tree\t\nconstructor\t\nsheep\t');
  await page.reload();
  await expect.poll(textOf(page)).toContain('Pictures: 2 of 3 answers');
  await pressAndWait(page, 'Generate');
  await expect.poll(() => sheetOf(page).locator('image').count()).toBe(2);
});

test('beside a puzzle, a waiting picture is pointed out, and a respelt answer gets its own back with a press', async () => {
  const page = await openPage();
  await enter(page, 'tree\nhorse\ntigre\nsheep');
  await drop(page, 'tree.jpg', photograph());
  await drop(page, 'tigre.png', clipArt());
  await drop(page, 'IMG_1.png', clipArt());
  await page.getByText('Which answer is this?').waitFor();
  await pressAndWait(page, 'Generate');
  await page.getByText('1 picture is not in this puzzle, and still needs its answer.').waitFor();
  await cellOf(page, 'Answer', 3).fill('tiger');
  await press(page, 'Give its picture to tiger');
  await expect.poll(textOf(page)).toContain('Your list has changed: 1 spelling changed (tiger).');
});
