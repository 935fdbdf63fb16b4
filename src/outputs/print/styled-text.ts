// Text with italics, bold, underlining, or raised and lowered parts: its measures, and how it is cut into lines.
import type { Span } from '../../base/spans';
import type { Measure } from './page';
import { SPACES } from './wrap';

/** In ems of the text around. A rise is upwards from the baseline. */
const SCRIPT_SIZE = 0.72;
const RISES = { raised: 0.36, lowered: -0.17 };

export function sizeOf({ script }: Span): number {
  return script ? SCRIPT_SIZE : 1;
}

export function riseOf({ script }: Span): number {
  return script ? RISES[script] : 0;
}

/** In ems. Italics are the upright letters slanted, so they are no narrower. */
export function widthOf(spans: readonly Span[], measure: Measure): number {
  return spans.reduce((sum, span) => sum + measure(span.text, span.bold) * sizeOf(span), 0);
}

/** As `slice` on their characters. */
export function sliced(spans: readonly Span[], start: number, end: number): Span[] {
  let next = 0;
  const parts: Span[] = [];
  for (const span of spans) {
    const text = span.text.slice(Math.max(0, start - next), Math.max(0, end - next));
    if (text) parts.push({ ...span, text });
    next += span.text.length;
  }
  return parts;
}

/** With one space between words, and none before the first. */
export function singleSpaced(spans: readonly Span[]): Span[] {
  let isAfterSpace = true;
  return spans.map((span) => {
    const spaced = span.text.replace(SPACES, ' ');
    const text = isAfterSpace ? spaced.trimStart() : spaced;
    if (text) isAfterSpace = text.endsWith(' ');
    return { ...span, text };
  });
}
