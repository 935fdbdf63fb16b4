import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { typeInto } from '../../dev/sheets/workbook';
import { toJson } from '../../src/app/json';
import { listed, opened, retype, server, spreadsheetWith, tab, tabs, write, writeRequest } from '../support/addon';
import { picture } from '../support/addon-pictures';
import {
  accessibilityFaults,
  choose,
  comeBack,
  download,
  openMore,
  openSidebar,
  openStored,
  press,
  pressAndWait,
  textOf,
  unfold,
} from '../support/browser';
import { check, uncheck } from '../support/click';
import { interlock, interlockHere } from '../support/command';
import { ALL_RIGHT, collect, send, sharedAnimals } from '../support/homework';
import { ANIMALS, example, inventedList, puzzleFrom } from '../support/lists';
import { readPdf, readTags } from '../support/pdf';
import { scratchFolder } from '../support/scratch';

const PUZZLES = [
  puzzleFrom(ANIMALS, { title: 'First' }),
  puzzleFrom(example('spelling'), { title: 'Second', levels: true }),
  puzzleFrom(inventedList(40, 120), { title: 'Third' }),
];

async function handingOut(title) {
  const standIn = spreadsheetWith(ANIMALS);
  for (const [i, puzzle] of PUZZLES.entries())
    server(standIn, 'writeSet', { ...writeRequest(standIn, `s${i}`, puzzle), made: `2026-01-0${i + 1}T09:00:00.000Z` });
  const { page, sidebar } = await openSidebar(standIn);
  const turnTo = async (name) => {
    await openStored(sidebar, name);
    await press(sidebar, 'Hand out');
  };
  await turnTo(title);
  await openMore(sidebar);
  const printed = async (button) => readPdf((await download(page, () => press(sidebar, button))).bytes);
  return { standIn, page, sidebar, turnTo, printed };
}

test('a booklet has the ticked puzzles in order and as they now are, and hands them out', async () => {
  const { standIn, page, sidebar, turnTo, printed } = await handingOut('Second');
  await check(sidebar.getByLabel('First'));
  await expect
    .poll(textOf(sidebar))
    .toMatch(/The booklet has 2 pages of puzzles and 1 of keys.*booklet of 2 puzzles.*Second\s+1\s+First\s+2/s);
  expect(await accessibilityFaults(sidebar)).toEqual([]);

  await page.mouse.click(5, 5);
  retype(tab(standIn, 'First'), 'Dam builder (6)', 'It fells trees (6)');
  await comeBack({ page, sidebar });
  const pages = await printed('Download booklet');
  expect(pages.map(({ text }) => text)).toEqual([
    expect.stringContaining('Second'),
    expect.stringContaining('It fells trees'),
    expect.stringMatching(/Second · page 1.*First · page 2/),
  ]);
  await expect.poll(textOf(sidebar)).toContain('A booklet of 2 puzzles. “Second” is printed at the level ▲ Core.');
  const handedOut = listed(standIn).flatMap(({ id, handedOut }) => (handedOut ? id : []));
  expect(handedOut.sort()).toEqual(['s0', 's1']);

  await press(sidebar, 'Tick all, oldest first');
  await expect.poll(textOf(sidebar)).toMatch(/Third\s+3\s+Second\s+2\s+First\s+1/);
  await turnTo('First');
  expect(await printed('Download PDF')).toHaveLength(2);
});

test('a booklet says which puzzles show their answers, and its own choice changes none of them', async () => {
  const { standIn, sidebar, turnTo, printed } = await handingOut('First');
  await sidebar.getByLabel('Pupils get').selectOption('Answers, to write clues');
  await turnTo('Second');
  await openMore(sidebar);
  await check(sidebar.getByLabel('First'));
  await sidebar.locator('footer').getByText('Pupils get the answers to “First”, to write clues.').waitFor();
  const choice = sidebar.getByLabel('Pupils get');
  expect([await choice.inputValue(), await choice.innerText()]).toEqual([
    'Each puzzle’s choice',
    expect.not.stringContaining('pairs'),
  ]);
  await press(sidebar, 'Give the clues');
  expect(await choice.inputValue()).toBe('The clues');
  expect((await printed('Download booklet'))[1].text).toContain('Dam builder');
  await choice.selectOption('Answers, to write clues');
  await expect.poll(textOf(sidebar)).toContain('Pupils get the answers to every puzzle');
  await press(sidebar, 'No booklet');
  expect(await choice.inputValue()).toBe('The clues');
  expect(['s0', 's1'].map((id) => opened(standIn, id).delivery.task)).toEqual(['write-clues', 'solve']);
});

test('a booklet and a pack warn of a puzzle that is behind or has another’s grid, and refuse blank clues', async () => {
  const standIn = spreadsheetWith(ANIMALS);
  const pictured = puzzleFrom(example('spelling'), { title: 'Pictured' });
  Object.assign(pictured.entries[0], { clue: '', picture: picture(1) });
  write(standIn, 'c', pictured);
  standIn.world.book.sheets.splice(tabs(standIn).indexOf('Interlock pictures'), 1);
  write(standIn, 'a', PUZZLES[0]);
  typeInto(tab(standIn, 'Unit 4'), 1, 1, 'Holt dweller');
  const entries = PUZZLES[0].entries.map((entry) =>
    entry.answer === 'otter' ? { ...entry, clue: 'Holt dweller' } : entry,
  );
  write(standIn, 'b', { ...PUZZLES[0], entries, style: { ...PUZZLES[0].style, title: 'Again' } });
  const { sidebar } = await openSidebar(standIn);
  await press(sidebar, 'Hand out');
  for (const [way, fold, end, button] of [
    ['On screen', 'Add other puzzles', 'Other puzzles', 'Download web page'],
    ['On paper', 'More', 'Tick puzzles for a booklet', 'Download booklet'],
  ]) {
    await choose(sidebar, way);
    await unfold(sidebar, fold);
    const tick = (name) => sidebar.getByRole('group', { name: end }).getByLabel(name);
    expect(await textOf(sidebar)()).not.toMatch(/has changed|same grid/);
    await check(tick('First'));
    await expect
      .poll(textOf(sidebar))
      .toMatch(/Your list has changed for “First”: 1 clue changed\. .*“Again” and “First” have the same grid/s);
    await check(tick('Pictured'));
    await pressAndWait(sidebar, button);
    expect(await sidebar.getByRole('alert').innerText()).toMatch(
      /“Pictured” would have empty clues. Pictures are missing/,
    );
    for (const name of ['First', 'Pictured']) await uncheck(tick(name));
    await expect.poll(textOf(sidebar)).not.toMatch(/has changed|same grid/);
  }
  expect(listed(standIn).some(({ handedOut }) => handedOut)).toBe(false);
});

test('reviews for each pupil have the footer, quoted in short, and a sheet each when two-sided', async () => {
  const { standIn, desk, link } = await sharedAnimals();
  await desk.save();
  for (const name of ['Ana', 'Ben']) send(standIn, link, name, Object.fromEntries(Object.entries(ALL_RIGHT).slice(4)));
  collect(standIn);
  const footer = 'Room 12. Hand this in by Friday, or bring it to the next lesson';
  server(standIn, 'saveSettings', { before: {}, after: { footer, twoSided: true } });
  const { page, sidebar } = await openSidebar(standIn);
  await press(sidebar, 'Results');
  await unfold(sidebar, 'Practise the words they got wrong');
  const { bytes } = await download(page, () => pressAndWait(sidebar, 'Download PDF'));
  expect((await readPdf(bytes)).map(({ items, text }) => [items[0]?.str, text.endsWith(footer)])).toEqual([
    ['Ana', true],
    [undefined, false],
    ['Ben', true],
    [undefined, false],
    ['Answer key: Ana', true],
    ['Answer key: Ben', true],
  ]);
  expect((await readTags(bytes, 1)).preferences.Duplex).toBe('DuplexFlipLongEdge');
  expect(await textOf(sidebar)()).toMatch(/Its footer is “.Room 12. Hand this in by….”/);
});

test('the footer and two sides carry over in sight, and two a page stays with its puzzle', async () => {
  const { sidebar, turnTo, printed } = await handingOut('Third');
  await check(sidebar.getByLabel('Two on a page'));
  await expect.poll(textOf(sidebar)).toContain('too large to print two on a page');
  await check(sidebar.getByLabel('Print on both sides'));
  await sidebar.getByLabel('Footer').fill('Beavers class');
  await sidebar.getByLabel('Footer').blur();

  await turnTo('First');
  await expect
    .poll(textOf(sidebar))
    .toMatch(/Now: print on both sides, footer “.Beavers class.”.*not on the pupils’ pages.*“beaver”/s);
  const footers = async () => (await printed('Download PDF')).map(({ text }) => text.split('Beavers class').length - 1);
  expect(await footers()).toEqual([0, 0, 1]);
  await press(sidebar, 'Print it anyway');
  await openMore(sidebar);
  await check(sidebar.getByLabel('Two on a page'));
  await expect.poll(textOf(sidebar)).toMatch(/Each pupil gets half a page.*Now: two on a page, print on both sides/s);
  expect(await footers()).toEqual([2, 0, 1]);
});

test('the command makes a booklet of saved puzzles, and refuses what is not one', async () => {
  const folder = scratchFolder();
  const files = PUZZLES.slice(0, 2).map((puzzle, i) => {
    writeFileSync(join(folder, `${i}.json`), JSON.stringify(toJson(puzzle)));
    return join(folder, `${i}.json`);
  });
  const out = join(folder, 'book.pdf');
  const { stderr } = await interlockHere(...files, files[0], '--footer', 'Room 12', '--two-sided', '--out', out);
  expect(stderr).toBe(
    'note: “Second” is printed at the level ▲ Core.\n' +
      'note: “First” (no. 1) and “First” (no. 3) have the same grid, so one shows the answers to another.\n',
  );
  const pages = await readPdf(readFileSync(out));
  expect(pages.map(({ text }) => /Room 12 \d/.exec(text)?.[0])).toEqual(
    [1, 2, 3, 0, 5].map((n) => (n ? `Room 12 ${n}` : undefined)),
  );
  expect((await readTags(readFileSync(out), 5)).preferences.Duplex).toBe('DuplexFlipLongEdge');

  await interlockHere(files[0], '--per-page', '2', '--no-key', '--out', out);
  expect((await readPdf(readFileSync(out))).map(({ text }) => text.match(/Dam builder/g).length)).toEqual([2]);
  const refusalOf = (...args) => interlock(files[0], ...args).stderr;
  expect(refusalOf('examples/spelling.csv', '--out', out)).toContain('examples/spelling.csv is not');
  expect(refusalOf(files[1])).toContain('--out FILE.pdf');
  expect(refusalOf(files[1], '--title', 'Term 1', '--out', out)).toContain('--title is for one puzzle');
});
