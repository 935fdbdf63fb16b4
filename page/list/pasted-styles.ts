import { charactersOf, isPlain, merged, type Span } from '../../src/base/spans';
import type { Draft } from './content';
import { styleKey } from './styled-table';

/** The type of each cell that a spreadsheet has copied. Excel sets it by classes, so the browser must work it out. */
export async function pastedStyles(html: string): Promise<Draft['styles']> {
  if (!/<t[dh]\b/i.test(html)) return [];
  const frame = Object.assign(document.createElement('iframe'), { srcdoc: html, hidden: true });
  // None of its scripts can run, and the page's policy forbids it any request.
  frame.setAttribute('sandbox', 'allow-same-origin');
  await new Promise((resolve) => document.body.appendChild(frame).addEventListener('load', resolve));
  const cells = Array.from(frame.contentDocument?.querySelectorAll('td, th') ?? [], (cell) => merged(spansIn(cell)));
  frame.remove();
  return cells.filter((spans) => !spans.every(isPlain)).map((spans) => [styleKey(charactersOf(spans)), spans]);
}

function spansIn(element: Element, isUnderlined = false): Span[] {
  const { fontWeight, fontStyle, textDecorationLine } = getComputedStyle(element);
  const underline = isUnderlined || (textDecorationLine.includes('underline') && element.localName !== 'a');
  const type: Omit<Span, 'text'> = {
    ...(Number(fontWeight) > 500 && { bold: true }),
    ...(fontStyle !== 'normal' && { italic: true }),
    ...(underline && { underline }),
  };
  return Array.from(element.childNodes).flatMap((node) => {
    if (node.nodeType === Node.TEXT_NODE) return { text: (node as Text).data.replace(/\s+/g, ' '), ...type };
    if (node.nodeName === 'BR') return { text: ' ' };
    return node.nodeType === Node.ELEMENT_NODE ? spansIn(node as Element, underline) : [];
  });
}
