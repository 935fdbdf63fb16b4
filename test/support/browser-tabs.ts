// Much of a short test's time would go on starting a process and compiling the same scripts in it. So a browser context
// serves one test after another, each in a new tab and with empty storage.

import { vi } from 'vitest';
import { launch } from '../../dev/browser/launch';
import { once } from '../../src/base/once';
import { hearAnnouncements } from './click';
import { onTestFinished } from './side-by-side';

// Playwright records the stack at every message, and Vitest has made stacks 100 frames deep.
Error.stackTraceLimit = 15;

const V8_FLAGS = [
  // Compiled code is kept for the next tab. Few pages live long enough to repay the cost of optimizing it.
  '--no-flush-bytecode',
  '--no-turbofan',
  '--invocation-count-for-maglev=5000',
  // A larger heap is collected less often, and no core is free to help with that or with compiling.
  '--min-semi-space-size=32',
  '--max-semi-space-size=32',
  '--initial-old-space-size=400',
  '--no-memory-reducer',
  '--single-threaded',
];
const FLAGS = [
  // So that the tabs of a context share one process.
  '--renderer-process-limit=1',
  // Each further process costs messages between them.
  '--disable-gpu',
  '--no-zygote',
  '--in-process-gpu',
  // Few tests look at pixels, so little is set up for drawing them.
  '--disable-software-rasterizer',
  '--num-raster-threads=1',
  // The second lets a frame keep its place in that process from one page to the next.
  '--enable-features=NetworkServiceInProcess2,RenderDocument:level/crashed-frame',
  `--js-flags=${V8_FLAGS.join(' ')}`,
];
const LAPTOP = { width: 1366, height: 900 };

/** All the test files that a worker runs share it. Playwright stops it when the worker ends. */
let browser = null;
/** For each set of options, the blank tab of each context that no test is using. It keeps the process alive. */
const spare = new Map();
const sessions = new Map();

/** Runs in the page. One that is transparent is laid out and clicked as ever, and painting is a tenth of a test's cost. */
function skipPainting() {
  const sheet = new CSSStyleSheet();
  // The body's background would spread to the whole window, and be painted, unless the root had one of its own.
  const unseen = window === top ? '@media screen { html { background: white } body { opacity: 0 } }' : '';
  // The browser's own look for a progress bar moves, which takes a frame's work sixty times a second.
  sheet.replaceSync(`${unseen} progress { appearance: none }`);
  document.adoptedStyleSheets = [sheet];
}

/** For a check of colours or pixels. */
export const startPainting = (page) => page.evaluate('document.adoptedStyleSheets = []');

async function newContext({ hasClock, ...options }) {
  browser ??= launch(FLAGS);
  const context = await (await browser).newContext({ viewport: LAPTOP, ...options });
  context.setDefaultTimeout(20000);
  // The sidebar draws its seeds from this, and a test must get the same grids every time.
  await context.addInitScript(() => {
    let draws = 0;
    Math.random = () => (++draws * 0.618033) % 1;
  });
  await context.addInitScript(skipPainting);
  await context.addInitScript(hearAnnouncements);
  if (hasClock) await context.clock.install();
  return context;
}

/** Gives a function that ends the watch, and says whether the test changed anything that outlasts a tab. */
function watch(context, { hasClock }) {
  const clockMethods = ['install', 'pauseAt', 'setFixedTime', 'setSystemTime', ...(hasClock ? [] : ['runFor'])];
  const spies = [
    ...['addInitScript', 'route', 'setOffline', 'grantPermissions'].map((method) => vi.spyOn(context, method)),
    ...clockMethods.map((method) => vi.spyOn(context.clock, method)),
  ];
  return () => {
    const isChanged = spies.some(({ mock }) => mock.calls.length > 0);
    for (const spy of spies) spy.mockRestore();
    return isChanged;
  };
}

async function emptyAllBut(blank) {
  const context = blank.context();
  for (const page of context.pages()) if (page !== blank) await page.close();
  const session = await once(sessions, blank, () => context.newCDPSession(blank));
  await session.send('Storage.clearDataForOrigin', { origin: '*', storageTypes: 'all' });
}

/** No two that are open at once share a context. One that `hasClock` can be hurried with `page.clock.runFor`. */
export async function newTab({ viewport, colorScheme, ...options }) {
  const blanks = once(spare, JSON.stringify(options), () => []);
  let blank = blanks.pop();
  const context = blank?.context() ?? (await newContext(options));
  if (options.hasClock) await context.clock.setSystemTime(Date.now());
  const wasChanged = watch(context, options);
  onTestFinished(async () => {
    if (wasChanged()) return context.close();
    blank ??= await context.newPage();
    await emptyAllBut(blank);
    blanks.push(blank);
  });
  const page = await context.newPage();
  if (viewport) await page.setViewportSize(viewport);
  if (colorScheme) await page.emulateMedia({ colorScheme });
  return page;
}
