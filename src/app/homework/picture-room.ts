// Class links keep their puzzles in 500 KB of properties, which hand-ins and every other link need too.

import type { Picture } from '../../base/picture';

export interface PictureRoom {
  /** In characters of data. */
  free: number;
  /** The ids of the pictures that links have already, which take no more room. */
  kept: string[];
}

const kilobytes = (characters: number): string => `${Math.ceil(characters / 1000)} KB`;

/** Why a link cannot hold these pictures, or "" if it can. */
export function whyNoRoom(pictures: readonly Picture[], { free, kept }: PictureRoom): string {
  const needed = pictures.reduce((sum, { id, data = '' }) => sum + (kept.includes(id) ? 0 : data.length), 0);
  if (needed <= free) return '';
  const others = kept.length > 0 ? ' To make room, collect results and close other links that have pictures.' : '';
  return `A class link has no room for this puzzle’s pictures: they need ${kilobytes(needed)}, and ${kilobytes(free)} is free.${others}`;
}
