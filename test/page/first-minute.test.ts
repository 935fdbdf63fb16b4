import { expect, test } from 'vitest';
import { choose, handOut, press, pressAndWait } from '../support/browser';
import { screenFaults } from '../support/screen-faults';
import { boxOf, cellOf, enter, FARM, listsOf, openPage, sheetOf } from './open-page';

const draftOf = (page, count) => page.getByRole('img', { name: `A draft grid of ${count}` });

test('it opens on an example, a draft follows the typing, and only Generate makes a puzzle to keep', async () => {
  const page = await openPage((blank) => blank.setViewportSize({ width: 1366, height: 650 }));
  const example = page.getByRole('img', { name: 'An example crossword' });
  expect(await example.textContent()).toContain('The galaxy we live in');
  expect((await example.boundingBox()).x).toBeGreaterThan((await boxOf(page).boundingBox()).x);
  expect(await screenFaults(page)).toEqual([]);

  await page.keyboard.insertText('horse: It neighs');
  await page.keyboard.type('\nsheep: It gives wool\ngoose');
  await draftOf(page, '3 answers').waitFor();
  await page.getByText('When you have typed all your words').waitFor();
  await choose(page, 'Scramble');
  await press(page, 'Put it in a table');
  await page.getByText('3 answers', { exact: true }).waitFor();
  expect(await page.getByRole('radio', { name: 'Scramble' }).isChecked()).toBe(true);
  await cellOf(page, 'Answer', 4).fill('pony');
  await draftOf(page, '4 answers').waitFor();
  expect([await example.count(), await listsOf(page)]).toEqual([0, []]);
  await page.getByText('There are none yet.').waitFor();
  await cellOf(page, 'Answer', 5).fill('mimi');
  await page.getByText('These words do not cross the others yet: mimi.').waitFor();
  await choose(page, 'Sums');
  await page.getByText('Your grid of sums will show here.').waitFor();
  await choose(page, 'Crossword');

  await pressAndWait(page, 'Find clues');
  await pressAndWait(page, 'Use these clues');
  const { width } = await sheetOf(page).boundingBox();
  expect(width).toBeGreaterThan(600);
  for (const part of ['.list-box', '.sidebar'])
    expect((await page.locator(part).boundingBox()).width).toBeLessThan(width);
  expect(await page.locator('.draft').count()).toBe(0);
});

test('at 320 px every step fits, suits fingers, passes axe, and speaks of nothing that only Google has', async () => {
  const page = await openPage((blank) => blank.setViewportSize({ width: 320, height: 568 }));
  const expectSound = async () => {
    expect(await screenFaults(page, { isForTouch: true })).toEqual([]);
    expect(await page.locator('.step').innerText()).not.toMatch(
      /\btabs?\b|spreadsheet|Drive|Claude|class link|sidebar/i,
    );
  };
  await enter(page, FARM);
  await page.getByText('5 answers').waitFor();
  await expectSound();
  await pressAndWait(page, 'Generate');
  await expectSound();
  for (const way of ['On paper', 'On screen', 'As homework']) {
    await handOut(page, way);
    await expectSound();
  }
  await press(page, 'I already have my pupils’ codes');
  await expectSound();
});

test('on a phone on its side, and at 200% zoom, whole rows of the list stand beside Generate', async () => {
  const page = await openPage();
  await enter(page, FARM);
  for (const size of [
    { width: 844, height: 390 },
    { width: 568, height: 320 },
    { width: 683, height: 325 },
  ]) {
    await page.setViewportSize(size);
    await page.evaluate('scrollTo(0, 0)');
    const rows = await page.locator('.rows').boundingBox();
    const generate = await page.getByRole('button', { name: 'Generate' }).boundingBox();
    expect(rows.height).toBeGreaterThan(150);
    expect(generate.x).toBeGreaterThan(rows.x + rows.width);
    expect(generate.y + generate.height).toBeLessThanOrEqual(size.height);
  }
  await page.evaluate('scrollTo(0, 200)');
  await pressAndWait(page, 'Generate');
  expect((await page.getByText('All 5 answers placed').boundingBox()).y).toBeGreaterThan(0);
  expect(await sheetOf(page).textContent()).toContain('It neighs');
});
