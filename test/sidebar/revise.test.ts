import { expect, test } from 'vitest';
import { typeInto } from '../../dev/sheets/workbook';
import { copyOf, listed, newest, newestSet, spreadsheetWith, stored, tab, tabs, write } from '../support/addon';
import {
  accessibilityFaults,
  comeBack,
  download,
  handOut,
  openMore,
  openSidebar,
  openStored,
  press,
  pressAndWait,
  textOf,
} from '../support/browser';
import { check, click } from '../support/click';
import { judge } from '../support/judge';
import { ANIMALS, example, inventedList, movedAnswers, puzzleFrom } from '../support/lists';
import { readPdf } from '../support/pdf';

const SPACE = example('solar-system');

async function generated(rows) {
  const standIn = spreadsheetWith(rows);
  const { page, sidebar } = await openSidebar(standIn);
  await pressAndWait(sidebar, 'Generate');
  await openMore(sidebar);
  return { standIn, page, sidebar };
}

test('300 long clues reopen in a copy of the file, with tabs renamed and the list sorted', async () => {
  const rows = inventedList(300, 500);
  const original = spreadsheetWith(rows);
  write(original, 'a', puzzleFrom(rows));
  const standIn = copyOf(original);
  standIn.world.documentProperties = {};
  for (const sheet of standIn.world.book.sheets) sheet.name += ' (old)';
  const list = standIn.world.book.sheets[0];
  list.cells = [list.cells[0], ...list.cells.slice(1).reverse()];
  standIn.world.book.activeId = list.id;
  typeInto(list, 1, 1, 'A new clue');
  const { sidebar } = await openSidebar(standIn);
  await openStored(sidebar, 'Test puzzle (old)');
  await expect
    .poll(textOf(sidebar))
    .toMatch(/All 300 answers placed.*Your list has changed: 1 clue changed \(\w+\)\./s);
});

test('a damaged record is explained, and its tabs can still be removed', async () => {
  const standIn = spreadsheetWith(ANIMALS);
  write(standIn, 'a', puzzleFrom(ANIMALS));
  for (const line of tab(standIn, 'Test puzzle key').cells) line.pop();
  const { sidebar } = await openSidebar(standIn);
  await openStored(sidebar, 'Test puzzle');
  expect(await sidebar.getByRole('alert').innerText()).toContain('damaged');
  await press(sidebar, 'Remove this puzzle');
  await pressAndWait(sidebar, 'Delete the puzzle');
  expect(tabs(standIn)).toEqual(['Unit 4']);
});

test('the layout is adjusted by pinning, moving and undoing', async () => {
  const { standIn, page, sidebar } = await generated(SPACE);
  const before = newest(standIn);
  await pressAndWait(sidebar, 'Adjust the layout');
  const dialog = await (await page.waitForSelector('iframe[name=dialog]')).contentFrame();
  const pinned = before.entries.slice(0, 3);
  for (const { answer } of pinned) await check(dialog.getByLabel(`Pin ${answer}`, { exact: true }));
  await pressAndWait(dialog, 'Move the other answers');
  const picture = () =>
    dialog
      .locator('svg g')
      .evaluateAll((tiles) => tiles.map((tile) => tile.getAttribute('transform') + tile.textContent).join());
  const laidOut = await picture();

  for (const [answer] of SPACE.slice(1)) {
    await press(dialog, answer);
    if (await dialog.getByText('Place 1:').count()) break;
  }
  expect(await accessibilityFaults(dialog)).toEqual([]);
  await click(dialog.getByText('Place 1:'));
  await expect.poll(picture).not.toBe(laidOut);
  await press(dialog, 'Undo');
  await expect.poll(picture).toBe(laidOut);
  await press(dialog, 'Use this layout');
  await page.waitForSelector('iframe[name=dialog]', { state: 'detached' });

  const after = newest(standIn);
  expect([
    judge(after).placed,
    after.search.repeatable,
    movedAnswers({ entries: pinned }, after),
    tabs(standIn).length,
  ]).toEqual([20, false, 0, 4]);
  await comeBack({ page, sidebar });
  await handOut(sidebar, 'On screen');
  await pressAndWait(sidebar, 'Play');
  expect(standIn.world.screen.dialog.html).toContain(`data-set="${listed(standIn)[0].id}"`);
});

test('Stop keeps the versions made so far, which share three tabs and one PDF, with the keys last', async () => {
  const { standIn, page, sidebar } = await generated(inventedList(60));
  await sidebar.getByLabel('Number of versions').fill('40');
  await press(sidebar, 'Make versions');
  await sidebar.waitForFunction(() => document.querySelector('progress')?.value > 0.06);
  await press(sidebar, 'Stop');
  await expect.poll(textOf(sidebar)).toMatch(/first of \d+ versions/);
  const versions = newestSet(standIn).map(({ version }) => version);
  expect([tabs(standIn).length, versions.length < 40]).toEqual([4, true]);
  const pages = await readPdf((await download(page, () => press(sidebar, 'Download PDF'))).bytes);
  expect([...new Set(pages.map(({ items }) => items[0].str))]).toEqual(
    ['', 'Answer key: '].flatMap((part) => versions.map((n) => `${part}Unit 4 · Version ${n}`)),
  );
});

test('a hidden word is marked in the sheets, the PDF and the solver, and spelt only in the key', async () => {
  const { standIn, page, sidebar } = await generated(SPACE);
  await sidebar.getByLabel('Hidden word').fill('quiz');
  await page.keyboard.press('Enter');
  expect(await sidebar.getByRole('alert').innerText()).toContain('no Q and no Z');
  await sidebar.getByLabel('Hidden word').fill('rocket ship');
  await page.keyboard.press('Enter');
  await expect.poll(() => newest(standIn).hiddenWord).not.toBe(null);

  const marked = (name) =>
    tab(standIn, name)
      .cells.flat()
      .filter(({ fill }) => fill === '#fff2cc')
      .map(({ display }) => display);
  expect(marked('Unit 4 puzzle')).toHaveLength(40);
  expect(marked('Unit 4 puzzle').slice(20).join('')).toBe('abcdefghij');
  expect(marked('Unit 4 key').slice(30).join('')).toBe('ROCKETSHIP');
  expect(JSON.stringify(tab(standIn, 'Unit 4 puzzle'))).not.toMatch(/rocket ?ship/i);

  const [pupils, key] = (await readPdf((await download(page, () => pressAndWait(sidebar, 'Download PDF'))).bytes)).map(
    ({ text }) => text.replace(/ /g, ''),
  );
  expect(pupils).toContain('markedsquaresabcdefghij');
  expect(key).toContain('markedsquaresaRbOcCdKeEfTgShHiIjP');
  await handOut(sidebar, 'On screen');
  await pressAndWait(sidebar, 'Play');
  await page.frameLocator('iframe[name=dialog]').frameLocator('iframe').getByText('Hidden word').first().waitFor();
});

test("today's pick from a long list is the same from the sidebar and the menu", async () => {
  const standIn = spreadsheetWith(inventedList(400));
  standIn.world.book.timeZone = new Intl.DateTimeFormat().resolvedOptions().timeZone;
  const { page, sidebar } = await openSidebar(standIn);
  await expect.poll(textOf(sidebar)).toContain('a puzzle can have only 300');
  await openMore(sidebar);
  await sidebar.getByLabel('How many words').fill('10');
  await check(sidebar.getByLabel('Make the same puzzle all day'));
  expect(await textOf(sidebar)()).toContain('Generate picks 10 of them');
  await pressAndWait(sidebar, 'Generate');
  standIn.run('generate');
  expect(await textOf(sidebar)()).toContain('10 answers picked from 400');
  const [first, second] = listed(standIn).map(({ id }) => stored(standIn, id));
  expect([first.entries.length, first.pickedFrom, first.seed]).toEqual([
    10,
    400,
    expect.stringMatching(/^\d{4}-\d\d-\d\d$/),
  ]);
  expect(second).toEqual(first);
  await comeBack({ page, sidebar });
  await pressAndWait(sidebar, 'Pick other words');
  expect(
    newest(standIn)
      .entries.map(({ answer }) => answer)
      .sort(),
  ).not.toEqual(first.entries.map(({ answer }) => answer).sort());
});
