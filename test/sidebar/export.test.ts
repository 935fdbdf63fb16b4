import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { toJson } from '../../src/app/json';
import { keepsTabs, newest, server, spreadsheetWith, tab, textsOf, write } from '../support/addon';
import {
  accessibilityFaults,
  choose,
  download,
  handOut,
  newPage,
  openMore,
  openSidebar,
  press,
  pressAndWait,
  textOf,
  unfold,
} from '../support/browser';
import { check, uncheck } from '../support/click';
import { interlock, interlockHere, listFile } from '../support/command';
import { ANIMALS, example, puzzleFrom } from '../support/lists';
import { readPdf } from '../support/pdf';
import { giveName } from '../support/pupil';
import { scratchFolder } from '../support/scratch';

async function withStored(...puzzles) {
  const standIn = spreadsheetWith(ANIMALS);
  for (const [i, puzzle] of puzzles.entries()) write(standIn, `set${i}`, puzzle);
  server(standIn, 'showSet', 'set0');
  const { page, sidebar } = await openSidebar(standIn);
  await handOut(sidebar, 'On screen');
  await openMore(sidebar);
  return { standIn, page, sidebar };
}

test("Play has the teacher's switches, and Present shows answers at a key although pupils may not see them", async () => {
  const { page, sidebar } = await withStored(puzzleFrom(ANIMALS));
  for (const aid of ['Hint', 'Show solution']) await uncheck(sidebar.getByLabel(aid));
  await pressAndWait(sidebar, 'Play');
  const solver = page.frameLocator('iframe[name=dialog]').frameLocator('iframe');
  await solver.getByText('Dam builder').first().waitFor();
  expect(await solver.getByRole('button', { name: /^(Check|Hint)$/ }).allInnerTexts()).toEqual(['Check']);
  await press(page, 'Close dialog');
  await pressAndWait(sidebar, 'Present');
  await solver.getByRole('button', { name: 'Show a letter' }).waitFor();
  await page.keyboard.press('l');
  await expect.poll(async () => (await solver.locator('.letter').allTextContents()).join('')).toHaveLength(1);
});

test("each export is the command's file, and marks the set as handed out", async () => {
  const { standIn, page, sidebar } = await withStored(puzzleFrom(ANIMALS));
  for (const [index, [button, extension, holds, ...flags]] of [
    ['Download web page', 'html', 'puzzle'],
    ['Download file', 'html', 'board + key', '--board'],
    ['Download file', 'ipuz', 'puzzle + key'],
    ['Download file', 'puz', 'puzzle + key'],
  ].entries()) {
    await sidebar.getByLabel('Other files').selectOption({ index });
    const { name, bytes } = await download(page, () => pressAndWait(sidebar, button));
    const out = join(scratchFolder(), name);
    interlock(
      listFile(ANIMALS),
      '--seed',
      'test',
      '--effort',
      'quick',
      '--title',
      'Test puzzle',
      '--out',
      out,
      ...flags,
    );
    expect(name).toBe(`Test puzzle (${holds}).${extension}`);
    expect(bytes.equals(readFileSync(out))).toBe(true);
  }
  expect(keepsTabs(standIn, 'b', puzzleFrom(ANIMALS.slice(0, 5)), 'set0')).toBe(false);
});

test('a pack of stored puzzles goes to Drive, and one that .puz cannot hold is offered ipuz', async () => {
  const { standIn, sidebar } = await withStored(
    puzzleFrom([
      ['майка', 'Одежда'],
      ['книга', 'Её читают'],
    ]),
    puzzleFrom(example('spelling'), { title: 'Spelling' }),
  );
  await unfold(sidebar, 'Add other puzzles');
  await check(sidebar.getByLabel('Spelling'));
  expect(await accessibilityFaults(sidebar)).toEqual([]);
  await pressAndWait(sidebar, 'Save to Drive');
  const pupil = await newPage();
  await pupil.setContent(Buffer.from(standIn.world.drive[1].bytes).toString());
  await giveName(pupil, 'Ana');
  await expect.poll(textOf(pupil)).toMatch(/Test puzzle.*Spelling/s);
  await sidebar.getByLabel('Other files').selectOption('.puz, for crossword apps');
  await pressAndWait(sidebar, 'Download file');
  expect(await sidebar.getByRole('alert').innerText()).toContain('ipuz');
});

test('a crossnumber needs no list, matches the command, and goes through the same sheets and PDF', async () => {
  const standIn = spreadsheetWith([]);
  const { page, sidebar } = await openSidebar(standIn);
  await choose(sidebar, 'Crossnumber');
  await openMore(sidebar);
  await check(sidebar.getByLabel('Add clues that link two numbers'));
  await uncheck(sidebar.getByLabel('Cubes'));
  await pressAndWait(sidebar, 'Generate');
  const puzzle = toJson(newest(standIn));
  const { stdout } = await interlockHere(
    'crossnumber',
    '--relations',
    '--without',
    'cube',
    '--seed',
    puzzle.seed,
    '--json',
  );
  expect(JSON.parse(stdout)).toEqual(puzzle);
  const { working, proof, grade } = puzzle.crossnumber;
  const name = `Crossnumber 5 × 5, ${grade}`;
  const rule = 'No number starts with 0.';
  expect(`${textsOf(tab(standIn, name))}`).toContain(rule);
  expect(textsOf(tab(standIn, `${name} key`))).toEqual(expect.arrayContaining(working));
  expect(textsOf(tab(standIn, `${name} report`))).toContain(proof);

  const [pupils, key] = await readPdf((await download(page, () => press(sidebar, 'Download PDF'))).bytes);
  expect(key.text).toContain(working[0].slice(0, 30));
  expect(pupils.text).toContain(rule);
  expect(pupils.text).not.toContain(working[0].slice(0, 30));
});
