import { expect, test } from 'vitest';
import { openMore, press, pressAndWait, textOf, unfold } from '../support/browser';
import { fixture } from '../support/format-3';
import { pageWith, puzzlesOn } from './format-3-page';
import { boxOf, listsOf, sheetOf, tabbed, textIn } from './open-page';

const saved = fixture('page');
const UNITS = /^Unit\tWord/;

/** Each list's old text, as the table shows it: no header, the answers first, and the unit last. */
function asRows(text) {
  const lines = tabbed(text).replace(/^(?:Answer|Unit\tWord)\tClue\n/, '');
  if (UNITS.test(text)) return lines.replace(/^(Unit \d)\t(.*)$/gm, '$2\t$1');
  return text.includes('école') ? lines.replace(/^(.*)\t(.*)$/gm, '$2\t$1') : lines;
}

/** A list with no name goes by its first answers, and no longer by its first cells. */
const RELABELLED = {
  'Unit, Unit 1, Unit 1, Unit 1, Unit 2': 'comet, meteor, planet, bread, butter',
  'summer, school, pupil, star, head': 'été, école, élève, étoile, tête',
};
const labelNow = (label) => RELABELLED[label] ?? label;

async function showPuzzles(page) {
  await press(page, 'Words');
  if (!(await page.locator('.sets').isVisible())) await unfold(page, 'Your puzzles');
}

test('a browser that format 3 stored in opens where it was left, with its settings, and again after a reload', async () => {
  const page = await pageWith(saved.records);
  for (const _ of [1, 2]) {
    await expect.poll(textIn(page)).toBe(asRows(saved.place.text));
    await expect.poll(() => sheetOf(page).textContent()).toContain('Oak School, Year 7');
    expect(await puzzlesOn(page)).toEqual(saved.place.puzzles);
    expect(await listsOf(page)).toEqual(saved.lists.map(({ label }) => labelNow(label)));
    await page.reload();
  }
  await press(page, 'Hand out');
  await openMore(page);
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
    await expect.poll(textIn(page)).toBe(asRows(text));
    expect(await puzzlesOn(page)).toEqual(puzzles);
    expect(await textOf(page)()).not.toMatch(/Your list has changed|has the old words|Generate now uses/);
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
    await page.getByLabel('Your lists').selectOption(labelNow(label));
    await expect.poll(textIn(page)).toBe(asRows(text));
    // A list's puzzle opens a moment after its rows, and would move the page on from Words.
    const { id } = saved.records.find(({ value }) => value?.text === text).value;
    const isOnShow = (shown) => entries.some(({ clue }) => clue && shown.includes(clue));
    if (saved.records.some(({ value }) => value?.source?.sheetId === id))
      await expect.poll(async () => isOnShow(await sheetOf(page).textContent())).toBe(true);
    await press(page, 'Words');
    await pressAndWait(page, 'Generate');
    const [puzzle] = await puzzlesOn(page);
    expect(puzzle.entries.sort((a, b) => a.answer.localeCompare(b.answer, 'en'))).toMatchObject(entries);
  }
});

test.each([
  ['raises a question', 'cat\tchat\tgato\ndog\tchien\tperro\nhen\tpoule\tgallina'],
  [
    'cannot be read',
    'The sun is a star that gives us light. It is very hot.\nThe moon goes round the earth every month.',
  ],
])('a stored text that %s is still there, after a reload too', async (_, text) => {
  const page = await pageWith([
    { key: 'list:5', value: { id: 5, name: 'Old', text, styles: { mapEntries: [] } } },
    { key: 'place', value: { listId: 5, setId: null } },
  ]);
  expect(await boxOf(page).inputValue()).toBe(text);
  await page.reload();
  expect(await boxOf(page).inputValue()).toBe(text);
});
