import { readFileSync, statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { launch } from '../browser/launch';
import { printTable } from './table';

const [PAGE, LIST] = ['dist/interlock.html', 'examples/la-casa.csv'];
const RUNS = 5;

/** Marks the page's own clock at the last click, and at the end of the frame that first has each element. */
const WATCH = `
  addEventListener('click', () => performance.mark('click'), true);
  const awaited = new Set(['#word-list', '.sheet svg']);
  new MutationObserver(() => {
    for (const selector of awaited) {
      if (!document.querySelector(selector)) continue;
      awaited.delete(selector);
      requestAnimationFrame(() => setTimeout(() => performance.mark(selector)));
    }
  }).observe(document, { childList: true, subtree: true });
`;

/** Resolves to the time from the last key until the draft has changed, and to the longest task in the half second after it. */
const DRAFT = `window.drafted = new Promise((resolve) => {
  let [key, drawn, longest, last] = [0, 0, 0, 0];
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    const now = performance.now();
    longest = Math.max(longest, now - last);
    last = now;
    if (now < key + 500) setTimeout(() => port2.postMessage(0), 4);
    else resolve([drawn - key, longest]);
  };
  new MutationObserver(() => (drawn = performance.now())).observe(document.querySelector('.draft'), { subtree: true, attributes: true });
  addEventListener('input', () => port2.postMessage((key = last = performance.now())), { once: true });
}); 0`;

/** Each run is a first visit, and presses Generate as soon as it can. */
export async function printPage(): Promise<void> {
  const browser = await launch();
  const [opening, generating, drafting, blocking]: number[][] = [[], [], [], []];
  for (let run = 0; run < RUNS; run++) {
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, offline: true });
    const timeOf = async (mark: string): Promise<number> =>
      (
        await page.waitForFunction((name) => performance.getEntriesByName(name).at(-1)?.startTime, mark)
      ).jsonValue() as Promise<number>;
    await page.addInitScript(WATCH);
    await page.goto(pathToFileURL(PAGE).href);
    opening.push(await timeOf('#word-list'));
    await page.getByLabel('Word list').fill(readFileSync(LIST, 'utf8'));
    await page.getByRole('button', { name: 'Generate' }).click();
    generating.push((await timeOf('.sheet svg')) - (await timeOf('click')));
    await page.getByRole('button', { name: 'New list' }).click();
    await page.getByLabel('Word list').fill(readFileSync(LIST, 'utf8'));
    await page.getByRole('img', { name: 'A draft grid' }).waitFor();
    await page.getByLabel('Answer, row 5', { exact: true }).focus();
    await page.waitForTimeout(500);
    await page.evaluate(DRAFT);
    await page.keyboard.press('s');
    const [drafted, blocked]: number[] = await page.evaluate('drafted');
    drafting.push(drafted);
    blocking.push(blocked);
    await page.close();
  }
  await browser.close();
  const figures = (times: number[]): string[] =>
    [RUNS >> 1, RUNS - 1].map((place) => `${Math.round(times.sort((a, b) => a - b)[place])} ms`);
  printTable(
    [`The page, ${(statSync(PAGE).size / 1e6).toFixed(2)} MB`, 'Median', 'Slowest'],
    [
      ['Ready to type in', ...figures(opening)],
      ['Generate to picture, 25 answers', ...figures(generating)],
      ['Key to draft grid, 25 answers', ...figures(drafting)],
      ['Longest wait for the next key meanwhile', ...figures(blocking)],
    ],
  );
}
