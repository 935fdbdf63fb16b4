// Each action through the page, the sidebar and the command, for the shortest and the longest of the lists.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import Papa from 'papaparse';
import type { Browser, Frame, Page } from 'playwright-core';
import type { WordList } from '../../src/wordlist/word-list';
import { launch } from '../browser/launch';
import { ACTIONS } from '../sheets/actions';
import { serve } from '../sheets/server';
import { loadProject, StandIn } from '../sheets/stand-in';
import { activeSheet, typeInto } from '../sheets/workbook';
import { type Action, WITH_CLUES, WITHOUT_CLUES } from './action-list';
import { printTable } from './table';

const ALL_ACTIONS = [...WITH_CLUES, ...WITHOUT_CLUES];
const RETYPED = 'lantern';

/** The teacher's screens, in the page or the sidebar. */
interface Screens {
  frame: Frame;
  retypeFirstAnswer(): Promise<void>;
}

/** Notes when the next click is, and when its work is over. Playwright's own waits look too seldom. */
const stopwatchUntil = (
  shown: string,
): string => `window.ended = new Promise((resolve) => addEventListener('click', () => {
  window.started = Date.now();
  const isOver = () => document.querySelector('${shown}') && !document.querySelector('progress');
  new MutationObserver(() => isOver() && resolve(Date.now())).observe(document.body, { childList: true, subtree: true });
}, { once: true })); 0`;

/** Gives the time at which the solver or the board had loaded, and closes it. */
async function dialogLoaded(page: Page): Promise<number> {
  const inner = await page.waitForEvent('framenavigated', (frame) => frame.url() === 'about:srcdoc');
  await inner.waitForLoadState();
  const time = Date.now();
  await page.getByRole('button', { name: /^Close( dialog)?$/ }).click();
  return time;
}

async function timeOf({ button, opens }: Action, frame: Frame): Promise<number> {
  const target = frame.getByRole('button', { name: button });
  await target.hover();
  // A teacher reads before pressing, and what the last press started is over by then.
  await frame.page().waitForTimeout(500);
  await frame.evaluate(stopwatchUntil(opens === 'review' ? '.review textarea' : 'footer :is(.receipt, .failure)'));
  const ending = opens === 'dialog' ? dialogLoaded(frame.page()) : frame.evaluate<number>('ended');
  const [ended] = await Promise.all([ending, target.click()]);
  const [failure] = await frame.locator('footer .failure').allInnerTexts();
  if (failure) throw new Error(failure);
  return ended - (await frame.evaluate<number>('started'));
}

async function timesIn({ frame, retypeFirstAnswer }: Screens, actions: Action[]): Promise<number[]> {
  const times: number[] = [];
  for (const action of actions) {
    const { path = [], pathOnPage = [], changesList, file } = action;
    if (changesList) await retypeFirstAnswer();
    for (const text of [...path, ...(frame.parentFrame() ? [] : pathOnPage)])
      await frame.locator('nav button, label, summary').filter({ hasText: text }).first().click();
    if (file) await frame.getByLabel('Other files').selectOption(file);
    times.push(await timeOf(action, frame));
  }
  return times;
}

async function onPage(browser: Browser, rows: string[][], actions: Action[]): Promise<number[]> {
  const page = await browser.newPage({ offline: true });
  await page.goto(pathToFileURL('dist/interlock.html').href);
  await page.getByLabel('Word list').fill(Papa.unparse(rows, { delimiter: '\t' }));
  const retypeFirstAnswer = async (): Promise<void> => {
    await page.getByRole('button', { name: 'Words' }).click();
    await page.getByLabel('Answer, row 1', { exact: true }).fill(RETYPED);
  };
  return timesIn({ frame: page.mainFrame(), retypeFirstAnswer }, actions).finally(() => page.close());
}

async function inSidebar(browser: Browser, rows: string[][], actions: Action[]): Promise<number[]> {
  const standIn = new StandIn(loadProject('dist/addon'));
  ACTIONS.addTab(standIn.world, { name: 'Words', rows });
  const list = activeSheet(standIn.world.book);
  standIn.open();
  standIn.run('showSidebar');
  const { url, server } = await serve(standIn, 0);
  const page = await browser.newPage();
  const opened = page.waitForEvent('framenavigated', (frame) => frame.name() === 'sidebar');
  await page.goto(`${url}?no-cells`);
  const frame = await opened;
  const retypeFirstAnswer = async (): Promise<void> => {
    typeInto(list, 1, 0, RETYPED);
    // The sidebar looks at the list again when the pointer comes back to it.
    await page.mouse.move(0, 0);
    await frame.evaluate('document.documentElement.dispatchEvent(new Event("pointerenter"))');
  };
  return timesIn({ frame, retypeFirstAnswer }, actions).finally(() => page.close().then(() => server.close()));
}

const withoutClues = (rows: string[][]): string[][] => rows.map(([answer]) => [answer]);

function byCommand(rows: string[][]): (number | null)[] {
  const [cwd, command] = [
    mkdtempSync(join(tmpdir(), 'interlock-actions-')),
    join(process.cwd(), 'dist/cli/interlock.js'),
  ];
  const run = (flags: string): Buffer => {
    const args = flags
      .replace('LIST', 'list.csv')
      .replace('WORDS', 'words.csv')
      .replace('PUZZLE', 'puzzle.json')
      .split(' ');
    return execFileSync(process.execPath, [command, ...args], { cwd, stdio: 'pipe', maxBuffer: Infinity });
  };
  writeFileSync(join(cwd, 'list.csv'), Papa.unparse(rows));
  writeFileSync(join(cwd, 'words.csv'), Papa.unparse(withoutClues(rows)));
  writeFileSync(join(cwd, 'puzzle.json'), run('LIST --json'));
  const times = ALL_ACTIONS.map(({ flags }) => {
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
    for (const through of [onPage, inSidebar]) {
      const withClues = await through(browser, rows, WITH_CLUES);
      columns.push([...withClues, ...(await through(browser, withoutClues(rows), WITHOUT_CLUES))]);
    }
    columns.push(byCommand(rows));
  }
  await browser.close();
  const seconds = (ms: number | null): string => (ms === null ? '' : (ms / 1000).toFixed(1));
  printTable(
    headings,
    ALL_ACTIONS.map(({ label }, i) => [label, ...columns.map((times) => seconds(times[i]))]),
  );
}
