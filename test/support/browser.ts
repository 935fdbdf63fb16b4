import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect } from 'vitest';
import { newTab, startPainting } from './browser-tabs';
import { click, hover } from './click';
import { served } from './served';
import { onTestFinished } from './side-by-side';

/** Any error that a page throws fails its test. */
export async function newPage(options = {}) {
  const errors = [];
  // These hooks run last first, so this one sees what a page throws as it closes.
  onTestFinished(() => expect(errors).toEqual([]));
  const page = await newTab(options);
  page.on('pageerror', (error) => errors.push(error.message));
  return page;
}

/** Runs the menu's "Open sidebar", and opens the stand-in's page with the sidebar in it. */
export async function openSidebar(standIn, { hasCells = false } = {}) {
  const url = await served(standIn);
  standIn.world.screen.sidebar = null;
  standIn.open();
  standIn.run(standIn.world.screen.menu.find(({ label }) => label === 'Open sidebar').entryPoint);
  const page = await newPage();
  // Playwright loads a large script into each frame that it searches, so the outer page is not searched.
  const opened = page.waitForEvent('framenavigated', (frame) => frame.name() === 'sidebar');
  const [sidebar] = await Promise.all([opened, page.goto(hasCells ? url : `${url}?no-cells`)]);
  await sidebar.getByRole('navigation').or(sidebar.getByRole('alert')).first().waitFor();
  return { page, sidebar };
}

export const press = (frame, name) => click(frame.getByRole('button', { name, exact: true }));
export const textOf = (frame) => () => frame.locator('body').innerText();

/** Of each element that the CSS selector matches. `allTextContents` loads another copy of Playwright's script. */
export function textsIn(frame, selector) {
  // A `frameLocator` has no other way.
  if (!frame.evaluate) return frame.locator(selector).allTextContents();
  return frame.evaluate((css) => [...document.querySelectorAll(css)].map(({ textContent }) => textContent), selector);
}

/** Presses a button and waits until the task that it starts is over. */
export async function pressAndWait(frame, name) {
  const watcher = await frame.evaluateHandle(() => ({
    done: new Promise((resolve) => {
      let started = false;
      const observer = new MutationObserver(() => {
        if (document.querySelector('progress')) started = true;
        else if (started) resolve();
      });
      // Not sooner, or the end of an earlier task would pass for the end of this one.
      const watch = () => observer.observe(document.body, { childList: true, subtree: true });
      document.addEventListener('click', watch, { capture: true, once: true });
    }),
  }));
  await press(frame, name);
  await watcher.evaluate(({ done }) => done);
}

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

export async function accessibilityFaults(frame, impacts = ['serious', 'critical']) {
  await startPainting(frame);
  if (!(await frame.evaluate(() => 'axe' in window))) await frame.evaluate(AXE);
  // Every rule still runs. Describing each element that passes would take longer than the checks.
  const violations = await frame.evaluate(
    async () => (await axe.run({ iframes: false, resultTypes: ['violations'] })).violations,
  );
  return violations.filter(({ impact }) => impacts.includes(impact)).map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

/** A fold's contents are drawn a moment after the click. */
export async function unfold(frame, label) {
  const summary = frame.locator('summary', { hasText: label });
  await click(summary);
  await summary.locator('xpath=parent::details[not(@open) or div]').waitFor({ state: 'attached' });
}

export const choose = (frame, name) => click(frame.getByRole('radio', { name, exact: true }));

/** Leaves it open if it is. */
export async function openMore(frame) {
  const summary = frame.locator('summary', { hasText: /^More/ });
  if ((await summary.locator('..').getAttribute('open')) === null) await unfold(frame, /^More/);
}

export async function handOut(frame, way) {
  await press(frame, 'Hand out');
  await choose(frame, way);
}

export async function openStored(sidebar, tab) {
  await press(sidebar, 'Words');
  await unfold(sidebar, 'Your puzzles');
  await pressAndWait(sidebar, tab);
}

export async function download(page, start) {
  const [file] = await Promise.all([page.waitForEvent('download'), start()]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

/** Leaves the sidebar and returns, which makes it look at the sheet again. */
export async function comeBack({ page, sidebar }) {
  await page.mouse.move(5, 5);
  await hover(sidebar.getByRole('navigation'));
}
