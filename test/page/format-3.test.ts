import { expect, test } from 'vitest';
import { press, pressAndWait, textOf, unfold } from '../support/browser';
import { fixture } from '../support/format-3';
import { pageWith, puzzlesOn } from './format-3-page';
import { boxOf, listsOf, sheetOf } from './open-page';

const saved = fixture('page');
const textIn = (page) => () => boxOf(page).inputValue();

async function showPuzzles(page) {
  await press(page, 'Words');
  if (!(await page.locator('.sets').isVisible())) await unfold(page, 'Your puzzles');
}

test('a browser that format 3 stored in opens where it was left, with its settings, and again after a reload', async () => {
  const page = await pageWith(saved.records);
  for (const _ of [1, 2]) {
    await expect.poll(textIn(page)).toBe(saved.place.text);
    await expect.poll(() => sheetOf(page).textContent()).toContain('Oak School, Year 7');
    expect(await puzzlesOn(page)).toEqual(saved.place.puzzles);
    expect(await listsOf(page)).toEqual(saved.lists.map(({ label }) => label));
    await page.reload();
  }
  await press(page, 'Hand out');
  expect(await page.getByRole('combobox', { name: 'Paper' }).locator('option:checked').textContent()).toBe('A4');
  expect(await textOf(page)()).not.toContain('cannot keep your work');
});

test('each of its puzzles opens whole beside its own list, and is not behind it', async () => {
  const page = await pageWith(saved.records);
  await showPuzzles(page);
  await expect
    .poll(() => page.locator('.sets button').allTextContents())
    .toEqual(saved.puzzles.map(({ name }) => name));
  const marks = await page.locator('.sets small').allTextContents();
  expect(marks.map((text) => text.includes('handed out'))).toEqual(saved.puzzles.map(({ handedOut }) => handedOut));
  for (const { name, text, puzzles } of saved.puzzles) {
    await showPuzzles(page);
    await pressAndWait(page, name);
    await expect.poll(textIn(page)).toBe(text);
    expect(await puzzlesOn(page)).toEqual(puzzles);
    expect(await textOf(page)()).not.toMatch(/behind its list|has the earlier words/);
  }
});

test('a record that was stored in pieces becomes one text at its next change, and opens again', async () => {
  const page = await pageWith(saved.records);
  const key = `record:${saved.records.find((record) => record.key === 'place').value.setId}`;
  const stored = () =>
    page.evaluate(async (name) => {
      const resultOf = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await resultOf(indexedDB.open('interlock'));
      return resultOf(database.transaction('records').objectStore('records').get(name));
    }, key);
  expect(await stored()).toBeInstanceOf(Array);
  await page.getByLabel('Title').fill('Changed since');
  await page.keyboard.press('Enter');
  await expect.poll(stored).toMatch(/^\{"format".*Changed since/);
  await page.reload();
  await expect.poll(() => sheetOf(page).textContent()).toContain('Changed since');
  expect((await puzzlesOn(page)).map(({ entries }) => entries)).toEqual(
    saved.place.puzzles.map(({ entries }) => entries),
  );
});

test('each of its lists makes a new puzzle with its choices, italics and pictures', async () => {
  const page = await pageWith(saved.records);
  for (const { label, text, entries } of saved.lists) {
    await page.getByLabel('Your lists').selectOption(label);
    await expect.poll(textIn(page)).toBe(text);
    await press(page, 'Words');
    await pressAndWait(page, 'Generate');
    const [puzzle] = await puzzlesOn(page);
    expect(puzzle.entries.sort((a, b) => a.answer.localeCompare(b.answer, 'en'))).toMatchObject(entries);
  }
});
