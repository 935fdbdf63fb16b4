import { expect, test } from 'vitest';
import { DAY_MS, endOf } from '../../src/app/homework/dates';
import { listed, opened, server, spreadsheetWith, writeRequest } from '../support/addon';
import { choose, download, handOut, openSidebar, press, pressAndWait, textOf, unfold } from '../support/browser';
import { ALL_RIGHT, ask, collect, send, sharedAnimals } from '../support/homework';
import { ANIMALS, puzzleFrom } from '../support/lists';
import { screenFaults } from '../support/screen-faults';

/** Below the steps' own names. A row of pictures is one choice. */
const controlsOf = (sidebar) =>
  sidebar.evaluate(() =>
    [...document.querySelectorAll(':is(.step, footer) :is(button, a, select, summary, .tiles, input:not(.tiles *))')]
      .filter((control) => control.checkVisibility())
      .map((control) =>
        (control.querySelector('legend') ?? control.closest('label') ?? control).textContent.split('\n')[0].trim(),
      ),
  );
const stepsOf = (sidebar) => sidebar.locator('nav button').allInnerTexts();

test('a clean list meets five controls at most, each way has only its own, and Results waits to be needed', async () => {
  const standIn = spreadsheetWith(ANIMALS);
  const { page, sidebar } = await openSidebar(standIn);
  await pressAndWait(sidebar, 'Generate');
  await press(sidebar, 'Words');
  await expect
    .poll(() => controlsOf(sidebar))
    .toEqual(['Check the list', 'Kind of puzzle', 'Your puzzles', expect.stringMatching(/^More/), 'Generate']);

  await press(sidebar, 'Hand out');
  const onPaper = await controlsOf(sidebar);
  await choose(sidebar, 'On screen');
  const onScreen = await controlsOf(sidebar);
  expect(onPaper).toContain('Print');
  expect(onScreen.filter((name) => onPaper.includes(name))).toEqual(['How pupils get it']);

  await choose(sidebar, 'Test');
  expect(await textOf(sidebar)()).not.toContain('A sheet that marks itself');
  expect(await stepsOf(sidebar)).not.toContain('Results');
  await download(page, () => pressAndWait(sidebar, 'Download web page'));
  expect(opened(standIn, listed(standIn)[0].id).delivery.aids).toMatchObject({
    check: false,
    hint: false,
    solution: false,
  });
  await expect.poll(() => server(standIn, 'preferences', null).settings.hasResults).toBe(true);
  expect(await stepsOf(sidebar)).toContain('Results');
});

test('an open test is named before a practice of its answers is shared, whose four weeks start after it', async () => {
  const { standIn, desk } = await sharedAnimals(undefined, { asTest: true, className: '7B' });
  await desk.save();
  const { sidebar } = await openSidebar(standIn);
  await handOut(sidebar, 'As homework');
  await choose(sidebar, 'Practice');
  await sidebar.getByRole('button', { name: 'Share as practice' }).waitFor();
  expect(await sidebar.locator('.notice:visible').innerText()).toMatch(/when the test closes\.\s+Unit 4 \(Test for 7B/);
  const daysLeft = async () =>
    Math.floor((endOf(await sidebar.getByLabel('Last day').inputValue()) - Date.now()) / DAY_MS);
  expect(await daysLeft()).toBeGreaterThan(50);
  await pressAndWait(sidebar, 'Close this test now');
  expect(await sidebar.locator('.notice').count()).toBe(0);
  expect(await daysLeft()).toBeLessThan(30);

  await press(sidebar, 'Results');
  await unfold(sidebar, 'Reopen it');
  expect(await textOf(sidebar)()).toContain('new work is marked as late, and pupils cannot use practice');
  expect(await sidebar.getByText('Share to Classroom').count()).toBe(0);
  expect(await daysLeft()).toBeLessThan(4);
});

test('a class list that is not added yet is as it was left, after a visit to another step', async () => {
  const { standIn, desk } = await sharedAnimals();
  await desk.save();
  const { sidebar } = await openSidebar(standIn);
  await press(sidebar, 'Results');
  await unfold(sidebar, 'Add a class list');
  await sidebar.getByLabel('Paste the list’s cells').fill('Ana Ruiz\nBen Cole\nCy Ford');
  await sidebar.getByLabel('Their class').fill('7A');
  await sidebar.getByRole('checkbox').first().uncheck();
  await press(sidebar, 'Words');
  await press(sidebar, 'Results');
  await pressAndWait(sidebar, 'Yes, add them');
  expect(ask(standIn, 'look').pupils).toMatchObject([
    { name: 'Ben Cole', classes: ['7A'] },
    { name: 'Cy Ford', classes: ['7A'] },
  ]);
});

test('one notice shows at a time, and with everything unfolded no step has a fault', async () => {
  const { standIn, desk } = await sharedAnimals();
  await desk.save();
  const { sidebar } = await openSidebar(standIn);
  await handOut(sidebar, 'As homework');
  await sidebar.getByText('Share to Classroom').waitFor();
  expect(await screenFaults(sidebar)).toEqual([]);
  await choose(sidebar, 'Test');
  await sidebar.getByText('pupils cannot use practice that has its answers: “Unit 4” (Practice).').waitFor();
  await pressAndWait(sidebar, 'Share as a test');
  expect(await sidebar.getByText('Share to Classroom').count()).toBe(1);
  await choose(sidebar, 'Practice');
  await sidebar.getByText('You can give pupils its link when the test closes').waitFor();
  expect(await sidebar.getByText('Share to Classroom').count()).toBe(0);
  await choose(sidebar, 'On screen');
  await pressAndWait(sidebar, 'Download web page');
  expect(await sidebar.getByRole('alert').innerText()).toContain('would show the answers to “Unit 4” (Test)');
  await choose(sidebar, 'As homework');
  await pressAndWait(sidebar, 'Close this test now');
  await sidebar.getByRole('region', { name: 'Practice' }).getByText('Share to Classroom').waitFor();
  await press(sidebar, 'Results');
  await sidebar.getByText('0 collected').first().waitFor();
  expect(await screenFaults(sidebar)).toEqual([]);

  const { sidebar: other } = await openSidebar(
    spreadsheetWith([...ANIMALS, ['x'.repeat(60), 'Long'], ['moth', 'A moth']]),
  );
  const notices = other.locator('.notice:visible');
  expect(await notices.count()).toBe(1);
  await press(other, 'Show 1 more note');
  expect(await notices.allInnerTexts()).toEqual([expect.stringContaining('Row 8'), expect.stringContaining('Row 9')]);
  expect(await screenFaults(other)).toEqual([]);
  await pressAndWait(other, 'Generate');
  expect(await screenFaults(other)).toEqual([]);
  for (const way of ['On paper', 'On screen', 'As homework']) {
    await handOut(other, way);
    expect(await screenFaults(other)).toEqual([]);
  }
});

test('with four puzzles, one press puts the older ones and their marks away, and Undo brings them back', async () => {
  const { standIn, desk, link } = await sharedAnimals();
  await desk.save();
  send(standIn, link, 'Ana', ALL_RIGHT);
  collect(standIn);
  for (const day of [2, 3, 4]) {
    const request = writeRequest(standIn, `s${day}`, puzzleFrom(ANIMALS, { title: `Day ${day}` }));
    server(standIn, 'writeSet', { ...request, made: `2100-01-0${day}T09:00:00.000Z` });
  }
  const showing = () => standIn.world.book.sheets.flatMap(({ name, hidden }) => (hidden ? [] : name)).sort();
  const before = showing();
  expect(before).toContain('Unit 4 results');
  const { sidebar } = await openSidebar(standIn);
  // Nothing has recorded that there are results, as in a spreadsheet from format 3.
  expect(await stepsOf(sidebar)).toContain('Results');
  await pressAndWait(sidebar, 'Put older puzzles away');
  expect(showing()).toEqual(['Day 4', 'Day 4 key', 'Day 4 report', 'Marks', 'Pupils', 'Unit 4']);
  await expect.poll(textOf(sidebar)).not.toContain('many tabs');
  await pressAndWait(sidebar, 'Undo');
  expect([showing(), await sidebar.getByRole('heading', { level: 2 }).innerText()]).toEqual([before, 'Day 4']);
});
