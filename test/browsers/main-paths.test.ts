import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { serve } from '../../dev/sheets/server';
import { handInsIn } from '../../src/app/homework/pasted-codes';
import { MAX_BUDGET_MS } from '../../src/app/settings';
import { solverPage } from '../../src/outputs/web/page';
import { FARM } from '../page/open-page';
import { farm, program } from '../solver/page';
import { newest, saveSettings, spreadsheetWith } from '../support/addon';
import { ALL_AIDS } from '../support/grids';
import { ADDRESS, sharedAnimals } from '../support/homework';
import { example, puzzleFrom } from '../support/lists';
import { readPdf } from '../support/pdf';
import { scratchFolder } from '../support/scratch';
import { BROWSER_NAMES, KEYS, openBrowser } from './open-browser';
import { expectLikePdf } from './print';
import { listeningServer, requestsTo, WATCH } from './requests';
import { stopAll } from './start-program';

afterAll(stopAll);

const PUPIL = 'Sam Lee';
/** A test may have to start a browser, which is slow on a busy machine. */
const SLOW = { timeout: 240000 };

async function giveName(browser) {
  await browser.click('//form//input');
  await browser.type(PUPIL + KEYS.enter);
}

/** Opens the pupils' file, or with no address reloads it, and goes on as far as the grid. */
async function openAsPupil(browser, url) {
  await (url ? browser.go(url) : browser.reload());
  await (url ? giveName(browser) : browser.press(`Carry on as ${PUPIL}`));
  await browser.find('//*[@role="gridcell"]');
}

/** From the screen that says it is solved. Gives the code. */
async function handIn(browser) {
  await browser.press('Hand in');
  await browser.find('//*[@role="dialog"][@aria-label="Hand in"]');
  await browser.press('Hand in');
  await browser.find('//*[@role="dialog"]//textarea');
  return (await browser.read('[role=dialog] textarea', 'value'))[0];
}

test.for(BROWSER_NAMES)(
  'in %s a pupil types, has help, reloads, finishes and hands in',
  SLOW,
  async (name, context) => {
    const path = join(scratchFolder(), 'puzzle.html');
    writeFileSync(path, solverPage([farm], ALL_AIDS, program));
    const browser = await openBrowser(name, context);
    const letters = async () =>
      (await browser.read('.grid .letter', 'textContent')).map((text) => text || '.').join('');
    const labels = () => browser.read('[role=gridcell]', 'ariaLabel');

    await openAsPupil(browser, pathToFileURL(path).href);
    await browser.type(`cq${KEYS.backspace}x`);
    await expect.poll(letters).toBe('CX............');
    await browser.press('Hint');
    await expect.poll(letters).toBe('CXT...........');
    await browser.press('Check');
    await expect.poll(labels).toContainEqual(expect.stringContaining('X, wrong'));
    await browser.type(`${KEYS.left}a`);
    await expect.poll(letters).toBe('CAT...........');

    await openAsPupil(browser);
    await expect.poll(letters).toBe('CAT...........');
    for (const [clue, answer] of Object.entries({ Cart: 'wagon', barn: 'red', moos: 'cow', hunter: 'tiger' })) {
      await browser.click(`//button[contains(., "${clue}")]`);
      await browser.type(answer);
    }
    await expect.poll(() => browser.read('[role=dialog]')).toEqual([expect.stringContaining('Solved!')]);

    // The hinted square comes back as null.
    const typed = ['C', 'A', null, ...'OIWAGONERED'];
    expect(handInsIn(await handIn(browser))).toMatchObject([{ name: PUPIL, hints: 1, letters: typed }]);
  },
);

// Most of it is waiting, which the two browsers can do together.
test.concurrent.for(BROWSER_NAMES)(
  'in %s a class link keeps work in its address, and hands it in',
  SLOW,
  async (name, context) => {
    const { expect, onTestFinished } = context;
    const { standIn, link } = await sharedAnimals();
    standIn.world.trouble.storageForgotten = true;
    const { url, server } = await serve(standIn, 0);
    onTestFinished(() => server.close());
    const browser = await openBrowser(name, context);
    const letters = async () => (await browser.read('.grid .letter', 'textContent')).join('');
    // WebKit's driver loses its hold on a frame whenever the address changes. So keys are sent from the page around it,
    // and the frame is entered again once the address has followed them.
    const type = async (text) => {
      await browser.leaveFrame();
      await browser.type(text);
      await setTimeout(2000);
      await browser.enterFrame('app');
    };
    const enter = async () => {
      await browser.enterFrame('app');
      await browser.click('//form//input');
      await type(PUPIL + KEYS.enter);
      await browser.find('//*[@role="gridcell"]');
    };

    await browser.go(`${ADDRESS.replace('https://script.google.com/', url)}?p=${link}`);
    await enter();
    const notes = name === 'WebKit' ? [expect.stringContaining('Keep this tab open')] : [];
    expect(await browser.read('.instructions')).toEqual(notes);
    await type('xyz');
    await expect.poll(letters).toBe('XYZ');
    await browser.reload();
    await enter();
    await expect.poll(letters).toBe('XYZ');
    await browser.press('Hand in');
    await browser.find('//*[@role="dialog"]');
    await browser.press('Hand in');
    await browser.find('//h2[text()="Handed in!"]');
  },
);

test.for(BROWSER_NAMES)('in %s Generate makes the same puzzle of 25 answers as Node', SLOW, async (name, context) => {
  const standIn = spreadsheetWith(example('la-casa'));
  // The clock must not stop the search, however busy the machine is.
  saveSettings(standIn, { seed: 'test', language: 'es', budgetMs: MAX_BUDGET_MS });
  standIn.open();
  standIn.run(standIn.world.screen.menu.find(({ label }) => label === 'Open sidebar').entryPoint);
  const { url, server } = await serve(standIn, 0);
  onTestFinished(() => server.close());
  const browser = await openBrowser(name, context);

  await browser.go(`${url}?no-cells`);
  await browser.enterFrame('sidebar');
  await browser.find('//*[contains(text(), "25 answers")]');
  await browser.press('Generate');
  await browser.find('//*[contains(text(), "All 25 answers placed")]');
  expect(newest(standIn)).toEqual(puzzleFrom(example('la-casa'), { title: '', sheetName: 'Unit 4', language: 'es' }));
});

// WebDriver cannot switch the network off. So this shows that the policy stops every request and reports it, and that
// it has had none to report from the page's first line on.
test.for(BROWSER_NAMES)(
  'in %s the page keeps a pasted list, and makes its PDF with no request',
  SLOW,
  async (name, context) => {
    const browser = await openBrowser(name, context);
    const { heard, url } = await listeningServer();
    const [cells, watched] = ['cells.html', 'interlock.html'].map((file) => join(scratchFolder(), file));
    writeFileSync(cells, `<textarea>${FARM}</textarea><script>${requestsTo(url)}</script>`);
    writeFileSync(
      watched,
      readFileSync('dist/interlock.html', 'utf8').replace('<title>', `<script>${WATCH}</script><title>`),
    );
    await browser.go(pathToFileURL(cells).href);
    // An earlier test may have left something in this tab.
    await browser.run('sessionStorage.clear()');
    await expect.poll(() => heard.sort()).toEqual(['/fetch', '/image', '/script', '/style']);
    await browser.click('//textarea');
    await browser.withControl('ac');
    await browser.go(pathToFileURL(watched).href);
    await browser.click('//textarea');
    await browser.withControl('v');
    await browser.press('Generate');
    await browser.find('//*[@class="sheet"]');

    await browser.reload();
    await browser.find('//*[@class="sheet"]');
    expect(await browser.read('textarea', 'value')).toEqual([...FARM.split(/[\t\n]/), '', '']);
    expect(await browser.read('[role=alert]:not([hidden])')).toEqual([]);
    await browser.press('Download…');
    await browser.find('//body[@data-file]');
    const [file] = await browser.run('return [document.body.dataset.file]');
    const [puzzle, key] = await readPdf(Buffer.from(file.split(',')[1], 'base64'));
    expect(puzzle.text).toContain('It pulls a plough');
    expect(key.text).toMatch(/tractor/i);

    if (name === 'Firefox') {
      // Its dialog would wait for a person.
      await browser.addScript("print = () => (document.body.dataset.printed = '')");
      await browser.press('Print');
      await browser.find('//body[@data-printed]');
      await expectLikePdf(await browser.pdf(), [puzzle], 0.99);
    }

    await browser.press('3 Hand out');
    await browser.click('//label[contains(., "On screen")]/input');
    await browser.press('Play');
    await browser.find('//dialog/iframe');
    await expect
      .poll(() => browser.run("return document.querySelector('iframe').contentDocument.body.innerText"))
      .toContain('It honks');

    const stopped = () => browser.run('return Object.keys(sessionStorage).sort()');
    expect(await stopped()).toEqual([]);
    await browser.addScript(requestsTo(`${url}/again`));
    await expect.poll(stopped).toEqual(heard.map((path) => `${url}/again${path}`));
    expect(heard).toHaveLength(4);
  },
);
