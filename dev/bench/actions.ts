// Each action through the page, the sidebar and the command, for the shortest and the longest of the lists.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import Papa from 'papaparse';
import type { Browser, Frame } from 'playwright-core';
import type { WordList } from '../../src/wordlist/word-list';
import { launch } from '../browser/launch';
import { ACTIONS } from '../sheets/actions';
import { serve } from '../sheets/server';
import { loadProject, StandIn } from '../sheets/stand-in';
import { printTable } from './table';

interface Action {
  label: string;
  /** What is pressed first, untimed, by its text. */
  path?: string[];
  button: RegExp;
  /** The command's flags for the same thing. PUZZLE is a saved puzzle, and LIST its list. */
  flags?: string;
}

const STEPS: Action[] = [
  { label: 'Generate', button: /^Generate$/, flags: 'LIST --json' },
  { label: 'Another layout', button: /^Try another layout$/ },
  { label: 'Print', button: /^Print$/ },
  { label: 'PDF', button: /^Download(…| PDF)$/, flags: 'PUZZLE --out a.pdf' },
  { label: 'Word', path: ['3 Hand out'], button: /^Download Word file$/, flags: 'PUZZLE --out a.docx' },
  {
    label: 'A sheet that marks itself',
    path: ['On screen', 'A sheet that marks itself'],
    button: /^Download \.xlsx$/,
    flags: 'PUZZLE --out a.xlsx',
  },
  { label: 'Interlock file', path: ['More'], button: /^Download file$/, flags: 'PUZZLE --json' },
  {
    label: 'Four versions',
    path: ['2 Worksheet', 'More'],
    button: /^Make versions$/,
    flags: 'LIST --versions 4 --json',
  },
  { label: 'Fill-in', path: ['1 Words', 'Fill-in'], button: /^Generate$/, flags: 'LIST --kind fill-in --json' },
  { label: 'Scramble', path: ['1 Words', 'Scramble'], button: /^Generate$/, flags: 'LIST --kind scramble --json' },
  { label: 'Newspaper', path: ['1 Words', 'Newspaper'], button: /^Generate$/, flags: 'LIST --kind newspaper --json' },
];

/** Resolves to the time from the next click until its work is over. Playwright's own waits look too seldom. */
const STOPWATCH = `window.timed = new Promise((resolve) => addEventListener('click', () => {
  const start = performance.now();
  const isOver = () => document.querySelector('footer :is(.receipt, .failure)') && !document.querySelector('progress');
  new MutationObserver(() => isOver() && resolve(performance.now() - start)).observe(document.body, { childList: true, subtree: true });
}, { once: true })); 0`;

async function timesIn(frame: Frame): Promise<number[]> {
  const times: number[] = [];
  for (const { path = [], button } of STEPS) {
    for (const text of path)
      await frame.locator('nav button, label, summary').filter({ hasText: text }).first().click();
    const target = frame.getByRole('button', { name: button });
    await target.hover();
    // A teacher reads before pressing, and what the last press started is over by then.
    await frame.page().waitForTimeout(500);
    await frame.evaluate(STOPWATCH);
    await target.click();
    times.push(await frame.evaluate('timed'));
    const [failure] = await frame.locator('footer .failure').allInnerTexts();
    if (failure) throw new Error(failure);
  }
  return times;
}

async function onPage(browser: Browser, rows: string[][]): Promise<number[]> {
  const page = await browser.newPage({ offline: true });
  await page.goto(pathToFileURL('dist/interlock.html').href);
  await page.getByLabel('Word list').fill(Papa.unparse(rows, { delimiter: '\t' }));
  return timesIn(page.mainFrame()).finally(() => page.close());
}

async function inSidebar(browser: Browser, rows: string[][]): Promise<number[]> {
  const standIn = new StandIn(loadProject('dist/addon'));
  ACTIONS.addTab(standIn.world, { name: 'Words', rows });
  standIn.open();
  standIn.run('showSidebar');
  const { url, server } = await serve(standIn, 0);
  const page = await browser.newPage();
  const opened = page.waitForEvent('framenavigated', (frame) => frame.name() === 'sidebar');
  await page.goto(`${url}?no-cells`);
  return timesIn(await opened).finally(() => page.close().then(() => server.close()));
}

function byCommand(rows: string[][]): (number | null)[] {
  const [cwd, command] = [
    mkdtempSync(join(tmpdir(), 'interlock-actions-')),
    join(process.cwd(), 'dist/cli/interlock.js'),
  ];
  const run = (flags: string): Buffer => {
    const args = flags.replace('LIST', 'list.csv').replace('PUZZLE', 'puzzle.json').split(' ');
    return execFileSync(process.execPath, [command, ...args], { cwd, stdio: 'pipe', maxBuffer: Infinity });
  };
  writeFileSync(join(cwd, 'list.csv'), Papa.unparse(rows));
  writeFileSync(join(cwd, 'puzzle.json'), run('LIST --json'));
  const times = STEPS.map(({ flags }) => {
    const start = performance.now();
    return flags && run(flags) ? performance.now() - start : null;
  });
  rmSync(cwd, { recursive: true });
  return times;
}

export async function printActions(lists: WordList[]): Promise<void> {
  const bySize = [...lists].sort((a, b) => a.entries.length - b.entries.length);
  const browser = await launch();
  const headings = ['Seconds'];
  const columns: (number | null)[][] = [];
  for (const { entries } of [bySize[0], bySize[bySize.length - 1]]) {
    const rows = [['Answer', 'Clue'], ...entries.map(({ answer, clue }) => [answer, clue])];
    headings.push(...['Page', 'Sidebar', 'Command'].map((name) => `${name}, ${entries.length}`));
    columns.push(await onPage(browser, rows), await inSidebar(browser, rows), byCommand(rows));
  }
  await browser.close();
  const seconds = (ms: number | null): string => (ms === null ? '' : (ms / 1000).toFixed(1));
  printTable(
    headings,
    STEPS.map(({ label }, i) => [label, ...columns.map((times) => seconds(times[i]))]),
  );
}
