import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { builtInBank } from '../../dev/bank/text';
import { handInsIn } from '../../src/app/homework/pasted-codes';
import { codeOf } from '../../src/play/hand-in';
import { choose, download, handOut, openMore, press, pressAndWait, textOf, unfold } from '../support/browser';
import { readPdf } from '../support/pdf';
import { giveName, pressHandIn } from '../support/pupil';
import {
  boxOf,
  cellOf,
  drop,
  enter,
  FARM,
  generateFrom,
  listsOf,
  openPage,
  paste,
  SEA,
  savePuzzle,
  sheetOf,
  tableOf,
  textIn,
} from './open-page';

test('the page is one small file, with its licences', () => {
  const file = readFileSync('dist/interlock.html');
  expect(file.length).toBeLessThan(3000000);
  const licences = file.toString().split('id="licences">')[1];
  for (const name of ['preact', 'idb-keyval', 'papaparse', 'pdfkit', 'docx', 'hucre', 'Andika', 'PT Serif'])
    expect(licences).toContain(`${name}:`);
});

test('pasted cells become a PDF by keyboard alone, and keep their italics as they are typed in', async () => {
  const page = await openPage();
  const cells = FARM.split('\n')
    .map((line) => `<tr><td>${line.replace('\t', '</td><td>')}</td></tr>`)
    .join('');
  const html = `<style>.font5{font-style:italic}</style><table>${cells.replace('honks', '<font class="font5">honks</font>')}</table>`;
  await paste(page, FARM, html);
  await page.getByText('underlining from 1 cell').waitFor();
  await page.keyboard.type('barn: Hay is kept here: lots\n');
  for (const key of ['Tab', 'ArrowUp', 'Home', 'ArrowUp', 'Home', 'ArrowUp', 'Home', 'ArrowUp'])
    await page.keyboard.press(key);
  await page.keyboard.type(' a lot');
  expect(await textIn(page)()).toBe(`${FARM.replace('honks', 'honks a lot')}\nbarn\tHay is kept here: lots`);

  const tabTo = async (name) => {
    for (let presses = 0; (await page.evaluate(() => document.activeElement.textContent)) !== name; presses++) {
      expect(presses).toBeLessThan(40);
      await page.keyboard.press('Tab');
    }
  };
  await tabTo('Generate');
  await page.keyboard.press('Enter');
  await sheetOf(page).waitFor();
  await expect.poll(() => page.evaluate(() => document.activeElement.textContent)).toBe('2 Worksheet');
  expect(await sheetOf(page).locator('[font-style=italic]').allTextContents()).toEqual(['honks']);
  await tabTo('Download…');
  const { bytes } = await download(page, () => page.keyboard.press('Enter'));
  const [puzzle, key] = await readPdf(bytes);
  expect(puzzle.text).toContain('Hay is kept here: lots');
  expect(key.text).toMatch(/tractor/i);
  expect(puzzle.text).not.toMatch(/tractor/i);
});

test('the large page follows the choices and the list', async () => {
  const page = await openPage();
  await generateFrom(page, FARM);
  const sheet = () => sheetOf(page).textContent();
  expect(await sheet()).not.toMatch(/tractor/i);
  await page.getByLabel('Word bank').check();
  await expect.poll(sheet).toMatch(/tractor/i);
  await cellOf(page, 'Clue', 3).fill('It hisses');
  await pressAndWait(page, 'Update from the list');
  await expect.poll(sheet).toContain('It hisses');
  await press(page, 'Answer key');
  await expect.poll(sheet).toContain('Answer key');
  await press(page, 'Report');
  await expect.poll(textOf(page)).toMatch(/Interlock: \d+%/);
});

test('a note leads to its row, and the dialogs change the list and the layout', async () => {
  const page = await openPage();
  await boxOf(page).fill(`${FARM}\n"pig"\t"It says\noink"\nx\tToo short`);
  await press(page, 'Row 7');
  await expect.poll(() => page.evaluate(() => document.activeElement.ariaLabel)).toBe('Answer, row 7');
  expect(await page.locator(':focus').inputValue()).toBe('x');

  await press(page, 'Check the list');
  await page.getByRole('dialog').locator('tbody select').first().selectOption({ label: 'Not used' });
  await press(page, 'Done');
  await expect.poll(textOf(page)).toContain('5 answers');
  await pressAndWait(page, 'Generate');
  const before = await sheetOf(page).innerHTML();
  await openMore(page);
  await press(page, 'Adjust the layout');
  await pressAndWait(page, 'Move the other answers');
  await press(page, 'Use this layout');
  await expect.poll(() => sheetOf(page).innerHTML()).not.toBe(before);

  await handOut(page, 'On screen');
  for (const name of ['Play', 'Present']) {
    await press(page, name);
    await page.getByRole('dialog', { name }).frameLocator('iframe').locator('.grid').waitFor();
    // Enter shows an answer on the board, and must not press Close.
    expect(await page.evaluate(() => document.activeElement.localName)).toBe('iframe');
    // In Play, the first only leaves the grid.
    if (name === 'Play') await page.keyboard.press('Escape');
    expect(await page.getByRole('dialog').count()).toBe(1);
    await page.keyboard.down('Escape');
    await page.getByRole('dialog').waitFor({ state: 'hidden' });
    await page.keyboard.up('Escape');
  }
});

test('a dropped file is a list of its own, and one that cannot be read changes nothing', async () => {
  const page = await openPage();
  await drop(page, 'examples/la-casa.csv');
  await expect.poll(textOf(page)).toContain('25 answers');
  const text = await textIn(page)();
  await drop(page, 'broken.xlsx', Buffer.from('PK\x03\x04 and no more'));
  await expect.poll(() => page.getByRole('alert').innerText()).toContain('Cannot read broken.xlsx');
  expect(await textIn(page)()).toBe(text);
  await page.locator('header [type=file]').setInputFiles('test/files/samples/xlsxwriter.xlsx');
  await page.getByText(/Opened xlsxwriter.xlsx.*Left out: 1 row that a filter hides/).waitFor();
  expect(await textIn(page)()).toMatch(/^human\tOur species, Homo sapiens$/m);
  const sheets = page.getByLabel('Sheet of xlsxwriter.xlsx');
  const edited = `${await textIn(page)()}\natom\tA tiny thing`;
  await tableOf(page).getByPlaceholder('Type or paste').fill('atom: A tiny thing');
  await page.keyboard.press('Enter');
  await sheets.selectOption('Maths');
  await expect.poll(textIn(page)).not.toBe(edited);
  await sheets.selectOption('Science');
  await expect.poll(textIn(page)).toBe(edited);
  expect(await listsOf(page)).toEqual(['Maths', 'Science', 'la-casa']);
  await page.getByLabel('Your lists').selectOption('la-casa');
  await expect.poll(textIn(page)).toBe(text);
});

test("a pupil's code is marked though the layout has since changed, and a name stays text in the file", async () => {
  const page = await openPage();
  await generateFrom(page, SEA);
  await handOut(page, 'As homework');
  const { bytes } = await download(page, () => press(page, 'Download web page'));
  const pupil = await page.context().newPage();
  await pupil.setContent(bytes.toString());
  await giveName(pupil, '=Sam');
  await pupil
    .getByRole('button', { name: /It has claws/ })
    .last()
    .click();
  await pupil.keyboard.type('lobster');
  await pressHandIn(pupil);
  const code = await pupil.locator('textarea').inputValue();

  await press(page, 'Worksheet');
  await pressAndWait(page, 'Try another layout');
  expect(await textOf(page)()).toContain('has been handed out, so it stays');
  await press(page, 'Words');
  await unfold(page, 'Your puzzles');
  await expect
    .poll(() => page.locator('.sets button').allTextContents())
    .toEqual(['Crossword', 'Crossword (earlier grid)']);
  await press(page, 'Results');
  await page.getByLabel('Hand-in codes').fill(`From Sam: ${code}\n${code}\n${code.slice(0, -9)}`);
  await page.getByText('Code 3 from the top cannot be read.').waitFor();
  const marks = await download(page, () => press(page, 'Download marks'));
  expect(Papa.parse(marks.bytes.toString(), { header: true }).data).toMatchObject([
    { Name: "'=Sam", Percent: '25', Right: '1', 'Out of': '4', lobster: '✓', whale: '–' },
  ]);
  expect(await page.locator('.figures').evaluate((table) => table.scrollWidth - table.clientWidth)).toBe(0);
  await page.getByLabel('Hand-in codes').fill(codeOf({ ...handInsIn(code)[0], name: 'a;=5+6' }));
  await page.getByRole('cell', { name: 'a;=5+6' }).waitFor();
  expect(`${(await download(page, () => press(page, 'Download marks'))).bytes}`).toContain('\n"a;=5+6",');

  const other = await openPage();
  await generateFrom(other, FARM);
  await handOut(other, 'As homework');
  await press(other, 'I already have my pupils’ codes');
  await other.getByLabel('Hand-in codes').fill(code);
  await other.getByText('Not marked: =Sam. Their puzzle is not in this browser, so open its saved file.').waitFor();
});

test('a saved puzzle opens on another page with a list of its own, in which a clue can be mended', async () => {
  const page = await openPage();
  await generateFrom(page, FARM);
  const { name, bytes } = await savePuzzle(page);
  const other = await openPage();
  await boxOf(other).fill(SEA);
  await drop(other, name, bytes);
  await expect.poll(textIn(other)).toBe(FARM);
  await other.getByText('Opened “Crossword”.').waitFor();
  await other.reload();
  expect(await sheetOf(other).innerHTML()).toBe(await sheetOf(page).innerHTML());
  expect(await textOf(other)()).not.toContain('has changed');
  await cellOf(other, 'Clue', 3).fill('It hisses');
  await pressAndWait(other, 'Update from the list');
  await expect
    .poll(() => sheetOf(other).innerHTML())
    .toBe((await sheetOf(page).innerHTML()).replace('honks', 'hisses'));
  expect(await listsOf(other)).toContain('whale, shark, seal, lobster');
});

test('Generate is for what the box holds, though it is pressed in the same moment', async () => {
  const page = await openPage();
  await generateFrom(page, FARM);
  await press(page, 'New list');
  await boxOf(page).fill('w');
  await page.getByText('When you have typed all your words').waitFor();
  await boxOf(page).evaluate((box, value) => {
    // The page is then part of the way through reading the old list.
    dispatchEvent(new Event('focus'));
    Object.assign(box, { value }).dispatchEvent(new Event('input'));
    [...document.querySelectorAll('button')].find((button) => button.textContent === 'Generate').click();
  }, SEA);
  await expect.poll(() => sheetOf(page).textContent()).toContain('It has claws');
});

const ROWS = FARM.split('\n').map((line) => line.split('\t'));
const cellsOf = (rows) => rows.map((cells) => cells.join('\t')).join('\n');
const LION = 'lion: King of beasts';

test('a typed row joins pasted cells, below clues that come first, below units, or above them all', async () => {
  const page = await openPage();
  for (const text of [
    `${cellsOf(ROWS.map(([answer, clue]) => [clue, answer]))}\n${LION}`,
    `Unit\tWord\tClue\n${cellsOf(ROWS.map((cells, i) => [`Unit ${1 + (i >> 1)}`, ...cells]))}\n${LION}`,
    `${LION}\n${FARM}`,
  ]) {
    await boxOf(page).fill(text);
    // Clues that come first are no sure shape.
    if (text.startsWith('It neighs')) await press(page, 'Yes');
    await pressAndWait(page, 'Generate');
    const [puzzle] = [JSON.parse((await savePuzzle(page)).bytes.toString())].flat();
    const pairs = puzzle.entries.map(({ answer, clue }) => [answer, clue]);
    expect(pairs.sort()).toEqual([...ROWS, LION.split(': ')].sort());
    await press(page, 'New list');
    await boxOf(page).waitFor();
  }
});

test('no answer is in sight on Hand out or after Present, until the list is asked for', async () => {
  const page = await openPage();
  await generateFrom(page, `${FARM}\nmimi\tIt shares no letter`);
  await press(page, 'Hand out');
  await tableOf(page).waitFor({ state: 'hidden' });
  await press(page, 'Show list');
  await tableOf(page).waitFor();
  await press(page, 'Answer key');
  await expect.poll(textOf(page)).toMatch(/tractor/i);
  await choose(page, 'On screen');
  await press(page, 'Present');
  await press(page, 'Close');
  await press(page, 'Worksheet');
  expect(await tableOf(page).count()).toBe(0);
  expect(await textOf(page)()).not.toMatch(/tractor/i);
  await press(page, 'Row 6');
  await page.getByRole('button', { name: 'Hide list' }).waitFor();
  expect(await cellOf(page, 'Answer', 6).evaluate((box) => box === document.activeElement)).toBe(true);
  await handOut(page, 'As homework');
  await press(page, 'Show list');
  await press(page, 'I already have my pupils’ codes');
  await tableOf(page).waitFor({ state: 'hidden' });
});

test('the key gives way to the puzzle on Hand out, and a reload leaves the list out of sight', async () => {
  const page = await openPage();
  await generateFrom(page, FARM);
  await press(page, 'Answer key');
  await expect.poll(textOf(page)).toMatch(/tractor/i);
  await press(page, 'Hide list');
  await expect.poll(textOf(page)).not.toMatch(/tractor/i);
  await press(page, 'Answer key');
  await expect.poll(textOf(page)).toMatch(/tractor/i);
  await press(page, 'Hand out');
  await expect.poll(textOf(page)).not.toMatch(/tractor/i);
  await page.reload();
  await sheetOf(page).waitFor();
  expect(await tableOf(page).count()).toBe(0);
});

test('a list that is retyped row by row never leaves its puzzle looking up to date', async () => {
  const page = await openPage();
  await generateFrom(page, FARM);
  for (const [i, word] of ['island', 'minute', 'heart', 'answer'].entries()) {
    await cellOf(page, 'Answer', i + 1).fill(word);
    await cellOf(page, 'Clue', i + 1).fill(`Clue number ${i}`);
    await expect.poll(textOf(page)).toMatch(i < 2 ? /Your list has changed/ : /Is this a new list\?/);
    await expect.poll(() => sheetOf(page).count()).toBe(i < 2 ? 1 : 0);
  }
  await pressAndWait(page, 'Generate');
  await expect.poll(() => sheetOf(page).textContent()).toContain('Clue number 3');
  expect(await textOf(page)()).not.toMatch(/Your list has changed|has the old words/);
});

test('a puzzle that was handed out and then got another grid is listed as the earlier', async () => {
  const page = await openPage();
  await generateFrom(page, `Farm words\n\n${FARM}`);
  await download(page, () => press(page, 'Download…'));
  await cellOf(page, 'Answer', 6).fill('trailer');
  await pressAndWait(page, 'Update from the list');
  await press(page, 'Hand out');
  await openMore(page);
  await page.getByLabel('Farm words (earlier grid)').waitFor();
  expect(await page.getByLabel('Farm words', { exact: true }).isChecked()).toBe(true);
});

test('words alone become a crossword in two presses, with a chatbot’s clue for one that is not built in', async () => {
  const page = await openPage();
  await enter(page, 'rocket\nbanana\nzorblat');
  await page.getByRole('button', { name: 'Find clues' }).dblclick({ delay: 150 });
  await page.getByLabel('Clues from').selectOption('Any chatbot');
  await press(page, 'Copy the request');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain('["rocket","banana","zorblat"]');
  await page.getByLabel('Paste the chatbot’s reply here').fill('Sorry: I cannot help.\nReason: none given.');
  await page.getByRole('alert').getByText('This reply has no clue for your words').waitFor();
  await page.getByLabel('Paste the chatbot’s reply here').fill('Here you go!\nzorblat | A made-up word');
  await press(page, '🍌');
  await pressAndWait(page, 'Use these clues');
  await sheetOf(page).waitFor();
  const [rocket] = builtInBank().cluesFor('rocket');
  expect(await textIn(page)()).toBe(`rocket\t${rocket}\nbanana\t🍌\nzorblat\tA made-up word`);

  await press(page, 'New list');
  await boxOf(page).pressSequentially('zorblat\ncat');
  await pressAndWait(page, 'Generate');
  expect(await page.getByLabel('Clue for zorblat').inputValue()).toBe('A made-up word');

  await page.getByRole('button', { name: 'Back' }).press('Enter');
  expect(await page.locator(':focus').innerText()).toContain('Words');
  await openMore(page);
  await unfold(page, 'Write a list with AI');
  await page.getByLabel('Theme').fill('Romans');
  await page.getByLabel('Paste the chatbot’s reply here').fill('Title: Rome\nlegion | Army unit\ntoga | Robe');
  await page.getByText('2 answers', { exact: true }).waitFor();
});
