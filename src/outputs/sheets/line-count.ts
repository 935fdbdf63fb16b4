import { once } from '../../base/once';
import type { CellStyle } from './plan';

const CELL_PADDING = 8;
const PIXELS_IN_A_POINT = 4 / 3;
/** How much wider bold text is. */
export const BOLD = 1.1;

/** Arial's widths in ems, rounded up: a spare line does no harm, and a missing one clips text. */
function arialEmsOf(character: string): number {
  if (/[\u200b\u202a-\u202c]/.test(character)) return 0;
  if (/['’|ijl]/.test(character)) return 0.27;
  if (/[ \u00a0.,:;!ftI/]/.test(character)) return 0.29;
  if (/[r()-]/.test(character)) return 0.34;
  if (/[cksvxyzJ"]/.test(character)) return 0.51;
  if (/[abdeghnopqu0-9_?]/.test(character)) return 0.57;
  if (/[A-LN-VX-Zwà-ÿα-ωа-еи-лн-ухчъь-эяא-ת]/.test(character)) return 0.8;
  return /[mM]/.test(character) ? 0.85 : 1.1;
}

const ems = new Map<string, number>();
const emsOf = (character: string): number => once(ems, character, () => arialEmsOf(character));

/** In pixels, of the narrowest cell that holds this text on one line. */
export function widthOf(text: string, size: number): number {
  return CELL_PADDING + [...text].map(emsOf).reduce((sum, width) => sum + width, 0) * size * PIXELS_IN_A_POINT;
}

/** How many lines a text takes when it wraps in a cell of this many pixels. */
export function lineCount(text: string, pixels: number, { size, bold }: CellStyle): number {
  const room = (pixels - CELL_PADDING) / (size * PIXELS_IN_A_POINT) / (bold ? BOLD : 1);
  let lines = 0;
  for (const paragraph of text.split('\n')) {
    let used = 0;
    lines++;
    for (const word of paragraph.split(' ')) {
      const widths = [...word].map(emsOf);
      if (used > 0 && used + widths.reduce((sum, width) => sum + width, 0) > room) [lines, used] = [lines + 1, 0];
      for (const width of widths) {
        if (used + width > room) [lines, used] = [lines + 1, 0];
        used += width;
      }
      used += emsOf(' ');
    }
  }
  return lines;
}
