import { pathToFileURL } from 'node:url';
import { seededRandom, shuffled } from '../../src/base/random';
import { builtInBank } from '../bank/text';
import { launch } from '../browser/launch';
import { printTable } from './table';

const RUNS = 5;

/** Gives the time from a press to the end of the frame that first has a clue. */
const TIMED_PRESS = `new Promise((resolve) => {
  const start = performance.now();
  new MutationObserver((_, observer) => {
    if (!document.querySelector('.review textarea')) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
  }).observe(document, { childList: true, subtree: true });
  document.querySelector('footer .primary').click();
})`;

const median = (times: number[]): string => `${Math.round(times.sort((a, b) => a - b)[times.length >> 1])} ms`;

function msOf(task: () => unknown): string {
  const start = performance.now();
  task();
  return `${Math.round(performance.now() - start)} ms`;
}

/** Each run on the page is a first visit, so it includes unpacking the bank. */
export async function printClues(): Promise<void> {
  const rows = [['Opening the bank, in Node', msOf(builtInBank)]];
  const all = builtInBank().offered();
  const words = shuffled([...all], seededRandom('clues')).map(({ answer }) => answer);
  rows.push(['Looking up 300 words, in Node', msOf(() => words.slice(0, 300).map(builtInBank().cluesFor))]);
  const browser = await launch();
  for (const count of [12, 300]) {
    const times: number[] = [];
    for (let run = 0; run < RUNS; run++) {
      const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, offline: true });
      await page.goto(pathToFileURL('dist/interlock.html').href);
      await page.getByLabel('Word list').fill(words.slice(run * count, (run + 1) * count).join('\n'));
      await page.getByRole('button', { name: 'Find clues' }).waitFor();
      // The page is still loading its fonts, which it would have done while a teacher found their list.
      await page.waitForTimeout(1000);
      times.push(await page.evaluate<number>(TIMED_PRESS));
      await page.close();
    }
    rows.push([`Find clues to the review, ${count} words, on the page`, median(times)]);
  }
  await browser.close();
  printTable(['What', 'By the clock'], rows);
}
