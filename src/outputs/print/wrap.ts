import type { Measure } from './page';

/** What lies between words. No font draws a control character, so on paper it is a space. */
export const SPACES = /[\s\p{Cc}]+/gu;

export function wordsOf(text: string): string[] {
  return text.split(SPACES).filter(Boolean);
}

const GRAPHEME = /\p{RI}{2}|.(?:[\p{M}\p{Emoji_Modifier}\u{e0020}-\u{e007f}]|\u200d.?)*/gsu;
/** In Chinese and Japanese, no line starts with closing punctuation or ends with an opening bracket. */
const UNBROKEN = new RegExp(`\\p{Ps}?(?:${GRAPHEME.source})[\\p{Pe}、。，！？ー]{0,2}`, 'gsu');

/** Letters with their marks, and whole emoji. */
export function graphemesOf(text: string): string[] {
  return text.match(GRAPHEME) ?? [];
}

/** A stretch of a text, as `slice` takes it, and its width in ems. */
interface Stretch {
  start: number;
  end: number;
  width: number;
}

/** Fills lines `room` ems wide. So much of the first is `taken` already, which may leave that line empty. */
export type LineBreaker = (room: number, taken?: number) => Stretch[];

/**
 * The text is the words with a space between each. A word longer than a line breaks between letters. Words that
 * `areTied` to each other share a line, if one can hold them all.
 */
export function lineBreaker(
  words: readonly string[],
  widthOf: (start: number, end: number) => number,
  areTied: (word: Stretch, next: Stretch) => boolean = () => false,
): LineBreaker {
  const stretchesOf = (texts: readonly string[], from: number, between: number): Stretch[] => {
    let next = from;
    return texts.map(({ length }) => {
      const [start, end] = [next, next + length];
      next = end + between;
      return { start, end, width: widthOf(start, end) };
    });
  };
  const whole = stretchesOf(words, 0, 1);
  const spaces = whole.map(({ start }) => (start === 0 ? 0 : widthOf(start - 1, start)));
  // What a word needs after it for the words that are tied to it. It is 0 for all but the first of those.
  const tails = whole.map(() => 0);
  for (let i = whole.length - 1; i > 0; i--)
    if (areTied(whole[i - 1], whole[i])) [tails[i - 1], tails[i]] = [spaces[i] + whole[i].width + tails[i], 0];
  return (room, taken = 0) => {
    const lines: Stretch[] = words.length > 0 ? [{ start: 0, end: 0, width: taken }] : [];
    const add = (piece: Stretch, space: number, tail: number): void => {
      const line = lines[lines.length - 1];
      const width = line.width + space + piece.width;
      if (width + tail > room && line.width > 0) lines.push({ start: piece.start, end: piece.end, width: piece.width });
      else {
        line.end = piece.end;
        line.width = width;
      }
    };
    whole.forEach((word, i) => {
      const tail = word.width + tails[i] <= room ? tails[i] : 0;
      const pieces = word.width <= room ? [word] : stretchesOf(words[i].match(UNBROKEN) ?? [], word.start, 0);
      for (const piece of pieces) add(piece, piece === pieces[0] ? spaces[i] : 0, tail);
    });
    return lines;
  };
}

/** Plain words in lines `room` ems wide. */
export function wrap(words: readonly string[], room: number, measure: Measure): string[] {
  const text = words.join(' ');
  const lines = lineBreaker(words, (start, end) => measure(text.slice(start, end)))(room);
  return lines.map(({ start, end }) => text.slice(start, end));
}

/** Caches the widths, since every type size and column width that is tried measures the same words again. */
export function memoized(measure: Measure): Measure {
  const [plain, heavy] = [new Map<string, number>(), new Map<string, number>()];
  return (text, bold) => {
    const widths = bold ? heavy : plain;
    if (!widths.has(text)) widths.set(text, measure(text, bold));
    return widths.get(text) as number;
  };
}
