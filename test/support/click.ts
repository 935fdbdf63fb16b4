// Playwright's click takes about thirty messages to the browser, which are most of what a click costs.
// This one makes its checks in one message and then uses the same mouse. Playwright's takes any case that is not plain.

/**
 * Runs in the page. Gives the point to click, if there is one element, which is enabled, seen and not covered.
 * Until `endAim`, a click that finds something else there, because the page has moved, does nothing.
 */
async function aimAt([element, ...others]) {
  if (!element || others.length > 0) return null;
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

/** For an element whose click leaves the tab at the same page. */
export async function click(locator) {
  const page = locator.page();
  const aim = () => locator.evaluateAll(aimAt);
  const point = (await aim()) ?? (await locator.waitFor().then(aim));
  if (point) await page.mouse.click(point.x, point.y);
  if (!point || !(await page.evaluate(endAim))) await locator.click();
}
