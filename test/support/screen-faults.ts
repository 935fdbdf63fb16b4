import { accessibilityFaults } from './browser';

/** Runs in the page. A word is cut if it runs on to a second line, or out of a box that hides the rest. */
function cutWords() {
  const cut = [];
  const texts = document.createTreeWalker(document.querySelector('main'), NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    const { data, parentElement } = texts.currentNode;
    if (parentElement.closest('svg, option, textarea, [aria-hidden]')) continue;
    const { textOverflow, webkitLineClamp } = getComputedStyle(parentElement);
    if (textOverflow === 'ellipsis' || webkitLineClamp !== 'none') cut.push(data);
    for (const { 0: word, index } of data.matchAll(/\b\p{L}{2,20}\b/gu)) {
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + word.length);
      if (range.getClientRects().length > 1) cut.push(word);
    }
  }
  return cut;
}

/** Runs in the page. A tick is pressed by its label, and a link in a sentence is as high as its line. */
function smallTargets() {
  return [...document.querySelectorAll('button, input, select, textarea, summary')].flatMap((control) => {
    const { width, height } = (control.closest('.tick') ?? control).getBoundingClientRect();
    return width > 0 && Math.min(width, height) < 43.5 ? control.outerHTML : [];
  });
}

/** Runs in the page. Opens every fold, and the folds inside those. */
async function unfoldAll() {
  const next = () => document.querySelector('details:not([open])');
  for (let shut = next(); shut; shut = next()) {
    shut.open = true;
    await new Promise((resolve) => shut.addEventListener('toggle', () => setTimeout(resolve), { once: true }));
  }
}

/** With every fold open: all that axe finds, cut words, sideways scrolling and, for fingers, small targets. */
export async function screenFaults(frame, { isForTouch = false } = {}) {
  await frame.evaluate(unfoldAll);
  const wide = await frame.evaluate(() =>
    [document.documentElement, document.querySelector('.step')].flatMap(({ scrollWidth, clientWidth }) =>
      scrollWidth > clientWidth ? `${scrollWidth} px in ${clientWidth}` : [],
    ),
  );
  return [
    ...(await accessibilityFaults(frame, ['minor', 'moderate', 'serious', 'critical'])),
    ...(await frame.evaluate(cutWords)),
    ...wide,
    ...(isForTouch ? await frame.evaluate(smallTargets) : []),
  ];
}
