// Playwright's click takes about thirty messages to the browser, which are most of what a click costs.
// This one makes its checks in one message and then uses the same mouse. Playwright's takes any case that is not plain.

import { expect } from 'vitest';
import { selectors } from '../../dev/browser/launch';

// `locator.evaluate` would load a second copy of Playwright's large script into the frame, beside the one that its
// locators use. So a last step in the locator announces the element with an event, which the page's own scripts can hear.
await selectors.register(
  'announced',
  () => ({ queryAll: (element) => (element.dispatchEvent(new Event('announced')) ? [element] : []) }),
  { contentScript: true },
);

/** Runs in each frame, before its own scripts. One of another origin cannot reach the outer page. */
export function hearAnnouncements() {
  if (window !== top && !frameElement) return;
  addEventListener('announced', ({ target }) => (top.announced = target), { capture: true });
}

/**
 * Runs in the outer page. Gives the point to click, if the announced element is enabled, seen and not covered.
 * Until `endAim`, a click that finds something else there, because the page has moved, does nothing.
 */
async function aimAtAnnounced() {
  const element = window.announced;
  delete window.announced;
  if (!element?.isConnected || !element.ownerDocument.defaultView) return null;
  element.scrollIntoViewIfNeeded();
  // It waits for the next frame. A test may have stopped the page's clock, and with it requestAnimationFrame.
  await new Promise((resolve) =>
    new IntersectionObserver((_, observer) => resolve(observer.disconnect())).observe(element),
  );
  const { left, top: above, width, height } = element.getBoundingClientRect();
  if (width === 0 || height === 0 || element.closest(':disabled, [aria-disabled=true]')) return null;
  const point = { x: left + width / 2, y: above + height / 2 };
  const views = [];
  for (let inner = element; ; ) {
    if (!inner.contains(inner.ownerDocument.elementFromPoint(point.x, point.y))) return null;
    const view = inner.ownerDocument.defaultView;
    views.push(view);
    if (view === top) break;
    // A frame of another origin is not told where it is.
    inner = view.frameElement;
    if (!inner) return null;
    const { x, y } = inner.getBoundingClientRect();
    point.x += x + inner.clientLeft;
    point.y += y + inner.clientTop;
  }

  const aim = { hasHit: false, listening: new AbortController() };
  const guard = (event) => {
    aim.hasHit ||= event.type === 'pointerdown' && element.contains(event.target);
    if (aim.hasHit) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  for (const view of views)
    for (const type of ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click'])
      view.addEventListener(type, guard, { capture: true, signal: aim.listening.signal });
  top.aim = aim;
  return point;
}

/** Runs in the outer page, since the click may have closed its own frame. Says whether it hit. */
function endAim() {
  window.aim.listening.abort();
  return window.aim.hasHit;
}

/** Null if the case is not plain. Any other aim must be ended. */
async function aimAt(locator) {
  const count = () => locator.locator('announced=it').count();
  const aim = async () => ((await count()) === 1 ? locator.page().evaluate(aimAtAnnounced) : null);
  return (await aim()) ?? locator.waitFor().then(aim);
}

/** For an element whose click leaves the tab at the same page. */
export async function click(locator) {
  const page = locator.page();
  const point = await aimAt(locator);
  if (point) await page.mouse.click(point.x, point.y);
  if (!point || !(await page.evaluate(endAim))) await locator.click();
}

export async function hover(locator) {
  const page = locator.page();
  const point = await aimAt(locator);
  if (!point) return locator.hover();
  await page.evaluate(endAim);
  await page.mouse.move(point.x, point.y);
}

/** As Playwright's `setChecked`, it clicks only if it must, and fails if the click does not take. */
async function setChecked(locator, wanted) {
  if ((await locator.isChecked()) === wanted) return;
  await click(locator);
  expect(await locator.isChecked(), `${locator}`).toBe(wanted);
}

export const check = (locator) => setChecked(locator, true);
export const uncheck = (locator) => setChecked(locator, false);
