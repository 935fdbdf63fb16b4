import { expect, test } from 'vitest';
import { ACTIONS } from '../../dev/sheets/actions';
import { typeInto } from '../../dev/sheets/workbook';
import { newest, saveSettings, spreadsheetWith, tab, tabs, write } from '../support/addon';
import { openMore, openSidebar, press, pressAndWait, textOf } from '../support/browser';
import { check, hover } from '../support/click';
import { judge } from '../support/judge';
import { ANIMALS, example, inventedList, movedAnswers, puzzleFrom } from '../support/lists';

const ONE_SET = ['Unit 4', 'Unit 4 puzzle', 'Unit 4 key', 'Unit 4 report'];

test('one press, by keyboard, makes the same puzzle as Node', async () => {
  const standIn = spreadsheetWith(example('solar-system'));
  saveSettings(standIn, { effort: 'quick', seed: 'test' });
  const { page, sidebar } = await openSidebar(standIn, { hasCells: true });
  await expect.poll(textOf(sidebar)).toContain('20 answers in Unit 4, A2:B21');
  await page.getByRole('button', { name: 'Close sidebar' }).focus();
  const focused = () => sidebar.evaluate(() => document.hasFocus() && document.activeElement.textContent);
  for (let tabs = 0; tabs < 15 && (await focused()) !== 'Generate'; tabs++) await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect.poll(textOf(sidebar)).toContain('All 20 answers placed');
  expect(newest(standIn)).toEqual(puzzleFrom(example('solar-system'), { title: '', sheetName: 'Unit 4' }));
  await expect.poll(textOf(page)).toContain('The galaxy we live in (5,3 letters)');
});

test('a double click makes one set; another layout replaces it until it is edited; removing asks first', async () => {
  const standIn = spreadsheetWith(ANIMALS);
  const { sidebar } = await openSidebar(standIn);
  await sidebar.getByRole('button', { name: 'Generate' }).dblclick();
  await expect.poll(textOf(sidebar)).toContain('All 6 answers placed');
  const before = newest(standIn);
  await pressAndWait(sidebar, 'Try another layout');
  expect(tabs(standIn)).toEqual(ONE_SET);
  expect(movedAnswers(before, newest(standIn))).toBeGreaterThan(0);

  typeInto(tab(standIn, 'Unit 4 puzzle'), 3, 4, 'Class 5b');
  await pressAndWait(sidebar, 'Try another layout');
  expect(await textOf(sidebar)()).toContain('The old tabs stay, because you changed them');
  await openMore(sidebar);
  await press(sidebar, 'Remove this puzzle');
  expect(tabs(standIn)).toHaveLength(7);
  await pressAndWait(sidebar, 'Delete the puzzle');
  expect(tabs(standIn)).toEqual(ONE_SET);
});

test('Stop keeps the best grid so far', async () => {
  const standIn = spreadsheetWith(inventedList(200));
  saveSettings(standIn, { effort: 'thorough', budgetMs: 120000 });
  const { sidebar } = await openSidebar(standIn);
  await press(sidebar, 'Generate');
  await sidebar.getByRole('img', { name: /^Grid of/ }).waitFor();
  await sidebar.getByRole('progressbar').waitFor();
  await press(sidebar, 'Stop');
  await expect.poll(textOf(sidebar)).toContain('answers placed');
  expect(newest(standIn).search.cutShort).toBe(true);
  expect(judge(newest(standIn)).placed + newest(standIn).leftOut.length).toBe(200);
});

test('an empty sheet offers an example', async () => {
  const { sidebar } = await openSidebar(spreadsheetWith([]));
  await pressAndWait(sidebar, 'Try an example list');
  expect(await textOf(sidebar)()).toContain('20 answers in Space words');
});

test('problem rows show beforehand; a click selects one and keeps the list; the mend is seen', async () => {
  const standIn = spreadsheetWith([...ANIMALS.with(2, ['<i>lynx</i>', '']), ['stray', 'Not selected']]);
  ACTIONS.select(standIn.world, { row: 0, col: 0, rows: 7, cols: 2 });
  const { page, sidebar } = await openSidebar(standIn, { hasCells: true });
  await expect.poll(textOf(sidebar)).toContain('Row 3 <i>lynx</i>: This answer has no clue.');
  await press(sidebar, 'Row 3');
  await expect.poll(() => tab(standIn, 'Unit 4').selection).toEqual({ row: 2, col: 0, rows: 1, cols: 1 });
  await page.locator('td[data-row="2"][data-col="1"]').click();
  await page.keyboard.type('Tufted cat\n', { delay: 20 });
  await expect.poll(textOf(page)).toContain('Tufted cat');
  await hover(sidebar.getByRole('navigation'));
  await expect.poll(textOf(sidebar)).toContain('6 answers in Unit 4, A2:B7');
});

test('swapped columns stay with their list, and the last puzzle’s help is one press away', async () => {
  const standIn = spreadsheetWith([
    ['perro', 'dog'],
    ['gato', 'goat'],
    ['sapo', 'toad'],
    ['pez', 'fish'],
  ]);
  ACTIONS.select(standIn.world, { row: 3, col: 0, rows: 1, cols: 1 });
  ACTIONS.toggleFilter(standIn.world, null);
  const first = await openSidebar(standIn);
  await expect.poll(textOf(first.sidebar)).toContain('1 row will not be used, because of a filter');
  await openMore(first.sidebar);
  await press(first.sidebar, 'Swap answers and clues');
  await pressAndWait(first.sidebar, 'Generate');
  await first.sidebar.getByLabel('Title').fill('Animales');
  await check(first.sidebar.getByLabel('Word bank'));
  await expect.poll(() => newest(standIn).style).toMatchObject({ title: 'Animales', wordBank: true });
  expect(
    newest(standIn)
      .entries.map(({ answer }) => answer)
      .sort(),
  ).toEqual(['dog', 'goat', 'toad']);

  const { sidebar } = await openSidebar(standIn);
  await press(sidebar, 'Words');
  await expect.poll(textOf(sidebar)).toContain('dog: perro');
  await pressAndWait(sidebar, 'Generate');
  expect(tabs(standIn)).toHaveLength(7);
  expect(newest(standIn).style).toMatchObject({ title: '', wordBank: false });
  await press(sidebar, 'Use the same choices as last time');
  expect(await textOf(sidebar)()).toContain('“Unit 4” now has: word bank.');
  await expect.poll(() => newest(standIn).style).toMatchObject({ title: '', wordBank: true });
});

test('several accounts are explained', async () => {
  const standIn = spreadsheetWith(ANIMALS);
  standIn.world.trouble.severalAccounts = true;
  const { sidebar } = await openSidebar(standIn);
  await expect.poll(textOf(sidebar)).toMatch(/several Google accounts.*private window/);
});

test.each(['1', '2', '3'])('no text is clipped in any of the three sheets, seed %s', async (seed) => {
  const clues = [
    'word '.repeat(99),
    'WWW MMM '.repeat(30),
    'Жёлтый широкий шмель '.repeat(9),
    'm'.repeat(200),
    'a\nb\nc',
  ];
  const rows = [...ANIMALS.map((row, i) => [row[0], clues[i - 1] ?? row[1]]), ['trout', 'a\nb\nc'], ['zzz', 'Snore']];
  const standIn = spreadsheetWith(rows);
  const title = 'A Very Long Title With Many Words '.repeat(4).slice(0, 120);
  write(standIn, 'a', puzzleFrom(rows, { seed, wordBank: true, title }));
  const { page } = await openSidebar(standIn, { hasCells: true });
  for (const name of tabs(standIn).slice(1)) {
    await press(page, name);
    await page.getByRole('button', { name, exact: true }).and(page.locator('[aria-current=true]')).waitFor();
    const boxes = await page
      .locator('.boxed, .clipped')
      .evaluateAll((divs) =>
        divs.map((div) => [
          div.textContent,
          div.scrollHeight > div.clientHeight + 1 || div.scrollWidth > div.clientWidth + 1,
        ]),
      );
    expect(boxes.length).toBeGreaterThan(10);
    expect(boxes.filter(([, clipped]) => clipped)).toEqual([]);
  }
});
