// One list after another may be typed in the same place. The pictures of each are kept apart, under its id, so that
// last week's picture of a star is not printed beside "A famous actor". They come back if their own list does.

import * as v from 'valibot';
import { Picture } from '../../base/picture';
import { Count } from '../../base/schemas';
import { pictureKey } from '../../wordlist/picture-key';
import type { Table } from '../../wordlist/word-list';
import { hasGone, Samples } from '../list-identity';

/** Which of the lists that have been in one place. With no samples it is whichever is there. */
export const PicturedList = v.object({ id: Count, ...Samples.entries });
export type PicturedList = v.InferOutput<typeof PicturedList>;

/** The latest to be changed is last. They are pairs, since a key may be any word, even "constructor". */
export const PicturesByList = v.array(
  v.object({ ...PicturedList.entries, pairs: v.array(v.tuple([v.string(), Picture])) }),
);
export type PicturesByList = v.InferOutput<typeof PicturesByList>;

export interface FoundPictures {
  /** What this list's pictures are stored under, if it has any. */
  picturesId?: number;
  /** Those given to other lists in its place that may suit its answers. They are offered, and not used. */
  earlierPictures?: Record<string, Picture>;
}

export function withPictures(
  table: Table,
  stored: PicturesByList,
  listId: number | null = null,
): FoundPictures & { table: Table } {
  if (stored.length === 0) return { table };
  const own = stored.find(({ id }) => id === listId) ?? stored.filter((list) => !hasGone(table, list)).pop();
  const text = pictureKey(table.rows.flat().join(' '));
  const earlier = stored.flatMap((list) => (list === own ? [] : list.pairs.filter(([key]) => text.includes(key))));
  return {
    table: own ? { ...table, pictures: Object.fromEntries(own.pairs) } : table,
    picturesId: own?.id,
    earlierPictures: earlier.length > 0 ? Object.fromEntries(earlier) : undefined,
  };
}

/** Null takes a picture away. */
export function afterChanges(
  stored: PicturesByList,
  changes: Record<string, Picture | null>,
  list: PicturedList = { id: 0, samples: [], stride: 1 },
): PicturesByList {
  const old = stored.find(({ id }) => id === list.id);
  const all = new Map([...(old?.pairs ?? []), ...Object.entries(changes)]);
  const pairs = [...all].filter((pair): pair is [string, Picture] => pair[1] !== null);
  // Fewer answers may be just a selection from the list.
  const sizeOf = ({ samples, stride }: PicturedList): number => samples.length * stride;
  const known = old && sizeOf(old) > sizeOf(list) ? old : list;
  return [...stored.filter((each) => each !== old), ...(pairs.length > 0 ? [{ ...known, pairs }] : [])];
}
