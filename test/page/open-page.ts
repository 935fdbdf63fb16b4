import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import { download, handOut, newPage, openMore, press, pressAndWait } from '../support/browser';

export const PAGE_URL = pathToFileURL('dist/interlock.html').href;
export const FARM =
  'horse\tIt neighs\nsheep\tIt gives wool\ngoose\tIt honks\nrooster\tIt crows at dawn\ntractor\tIt pulls a plough';
export const SEA =
  'whale: The largest mammal\nshark: A fish with a fin\nseal: It barks on rocks\nlobster: It has claws';

export const boxOf = (page) => page.getByRole('textbox', { name: 'Word list' });
export const cellOf = (page, heading, row) =>
  page.getByRole('textbox', { name: `${heading}, row ${row}`, exact: true });
export const tableOf = (page) => page.getByRole('table', { name: 'Answers and clues' });
/** The rows that are drawn, with tabs between their cells, and without the empty one at the end. */
export const textIn = (page) => () =>
  page.evaluate(() =>
    [...document.querySelectorAll('.rows tr:has(textarea)')]
      .slice(0, -1)
      .map((row) => [...row.querySelectorAll('textarea')].map(({ value }) => value).join('\t'))
      .join('\n'),
  );
export const tabbed = (text) => text.replaceAll(': ', '\t');
/** The box of an empty list, or else the first cell, where a paste takes the list's place. */
const startOf = (page) => page.locator('.list-box textarea').first();
export const sheetOf = (page) => page.getByRole('img', { name: /as it will print/ });
export const listsOf = (page) => page.getByLabel('Your lists').locator('option').allTextContents();

/** With the network off. Any request, or anything that the page's policy has to stop, fails the test. */
export async function openPage(prepare = async (_page) => {}) {
  const page = await newPage({ offline: true, permissions: ['clipboard-read', 'clipboard-write'] });
  const faults = [];
  page.on(
    'request',
    (request) => /^(?:blob|data):/.test(request.url()) || request.url() === PAGE_URL || faults.push(request.url()),
  );
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  onTestFinished(() => expect(faults).toEqual([]));
  await prepare(page);
  await page.goto(PAGE_URL);
  await startOf(page).waitFor();
  return page;
}

/** Through the clipboard, by default over the whole list. */
export async function paste(page, text, html = text, field = startOf(page)) {
  await page.evaluate((parts) => navigator.clipboard.write([new ClipboardItem(parts)]), {
    'text/plain': text,
    'text/html': html,
  });
  await field.press('ControlOrMeta+a');
  await page.keyboard.press('ControlOrMeta+v');
}

export async function enter(page, text) {
  await startOf(page).fill(text);
  await page.getByText(/^(?:Read|Pasted) \d+ rows?/).waitFor();
}

export async function generateFrom(page, text) {
  await enter(page, text);
  await pressAndWait(page, 'Generate');
  await sheetOf(page).waitFor();
}

/** Gives the open puzzle's Interlock file, and goes back to the Worksheet step. */
export async function savePuzzle(page) {
  await handOut(page, 'On screen');
  await openMore(page);
  const file = await download(page, () => press(page, 'Download file'));
  await press(page, 'Worksheet');
  await press(page, 'Show list');
  return file;
}

export async function drop(page, path, bytes = readFileSync(path)) {
  const dataTransfer = await page.evaluateHandle(
    ([name, content]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(content)], name));
      return transfer;
    },
    [path.split('/').at(-1), [...bytes]],
  );
  await startOf(page).dispatchEvent('drop', { dataTransfer });
}
