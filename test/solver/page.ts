import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import { solverProgram } from '../../dev/solver-program.mjs';
import { solverPage } from '../../src/outputs/web/page';
import { newPage, textsIn } from '../support/browser';
import { ALL_AIDS, DOG, FARM, worksheetWith } from '../support/grids';
import { carryOn, giveName } from '../support/pupil';
import { scratchFolder } from '../support/scratch';

export const program = await solverProgram();
export const farm = worksheetWith(FARM, { title: 'Farm', hiddenWord: DOG, wordBank: true });
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** Opens the pupils' file, and gives a name unless that is null. */
export async function open(puzzles, { aids = ALL_AIDS, name = 'Ana', ...options } = {}) {
  const page = await openFile(solverPage(puzzles, aids, program), options);
  if (name) await giveName(page, name);
  return page;
}

export async function reload(page) {
  await page.reload();
  await carryOn(page);
}

/** With any other request blocked and counted as a failure. */
export async function openFile(html, { before = (_) => {}, ...options } = {}) {
  const path = join(scratchFolder(), 'puzzle.html');
  writeFileSync(path, html);
  const page = await newPage(options);
  const blocked = [];
  await page.route(/^(?!file:)/, (route) => blocked.push(route.request().url()) && route.abort());
  onTestFinished(() => expect(blocked).toEqual([]));
  await before(page);
  await page.goto(pathToFileURL(path).href);
  return page;
}

export const square = (page, index) => page.getByRole('gridcell').nth(index);
export const isTyping = (page) => page.evaluate(() => document.activeElement.tagName === 'INPUT');
export const speech = (page) => page.locator('#speech').textContent();
export const letters = async (page, within = '.grid') =>
  (await textsIn(page, `${within} .letter`))
    .map((letter) => letter || '.')
    .join('')
    .replace(/\.+$/, '');
export const keys = async (page, ...names) => {
  for (const name of names) await page.keyboard.press(name);
};

export async function composer(page) {
  const session = await page.context().newCDPSession(page);
  return {
    compose: (text) =>
      session.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length }),
    commit: (text) => session.send('Input.insertText', { text }),
  };
}
