import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { launch } from '../browser/launch';
import { printTable } from './table';

const VERSIONS = [1, 30];
/** `file` is the command's name for the same thing. */
const WAYS = [
  { label: 'Print', button: 'Print' },
  { label: 'PDF', button: 'Download…', file: 'out.pdf' },
  { label: 'Word', button: 'Download Word file', file: 'out.docx' },
  { label: 'A sheet that marks itself', fold: 'A sheet that marks itself', button: 'Download .xlsx', file: 'out.xlsx' },
];

/** Playwright's own waits look too seldom for a timing. */
const RECEIPT = `new Promise(function look(resolve) {
  if (/Downloaded|to print/.test(document.querySelector('.receipt')?.textContent)) resolve();
  else setTimeout(look, 10, resolve);
})`;

const interlock = (...args: string[]): string =>
  execFileSync(process.execPath, ['dist/cli/interlock.js', ...args], {
    encoding: 'utf8',
    stdio: 'pipe',
    maxBuffer: Infinity,
  });

async function timeOf(task: () => unknown): Promise<string> {
  const start = performance.now();
  await task();
  return `${((performance.now() - start) / 1000).toFixed(1)} s`;
}

/** From the press to its receipt, on a page that has just been opened. */
async function timeOnPage(page: Page, puzzles: string, { fold, button }: (typeof WAYS)[number]): Promise<string> {
  await page.goto(pathToFileURL('dist/interlock.html').href);
  await page.locator('header input[type=file]').setInputFiles(puzzles);
  await page.locator('.sheet svg').waitFor();
  await page.getByRole('button', { name: 'Hand out' }).click();
  await page.getByText('Each pupil gets').waitFor();
  if (fold) {
    await page.getByRole('radio', { name: 'On screen' }).click();
    await page.getByText(fold).click();
  }
  return timeOf(async () => {
    await page.getByRole('button', { name: button, exact: true }).click();
    await page.evaluate(RECEIPT);
  });
}

/** Each way out, for 25 answers. The command's time includes starting Node. */
export async function printHandOut(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'interlock-hand-out-'));
  const browser = await launch();
  const rows = WAYS.map(({ label }) => [label]);
  for (const count of VERSIONS) {
    const puzzles = join(folder, 'puzzles.json');
    writeFileSync(puzzles, interlock('examples/la-casa.csv', '--seed', '1', '--versions', `${count}`, '--json'));
    for (const [i, way] of WAYS.entries()) {
      const { file } = way;
      const page = await browser.newPage({ offline: true });
      rows[i].push(await timeOnPage(page, puzzles, way));
      await page.close();
      rows[i].push(file ? await timeOf(() => interlock(puzzles, '--out', join(folder, file))) : '');
    }
  }
  await browser.close();
  rmSync(folder, { recursive: true });
  printTable(['25 answers', ...VERSIONS.flatMap((count) => [`Page, ${count}`, `Command, ${count}`])], rows);
}
