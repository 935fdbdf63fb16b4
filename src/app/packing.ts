// Versions and layouts differ in little but where the answers lie, so all else is stored once and given by its index.

import * as v from 'valibot';
import { Count } from '../base/schemas';
import type { PuzzleJson } from '../kinds/kind';
import type { Puzzle } from '../kinds/kinds';
import type { EarlierLayout } from './history';

const Packed = v.object({
  fields: v.record(v.string(), Count),
  entries: v.array(v.tuple([Count, Count, v.string(), Count, Count, Count])),
});
type Packed = v.InferOutput<typeof Packed>;

const PackedLayouts = v.object({
  puzzles: v.array(Packed),
  earlier: v.array(v.object({ made: v.string(), puzzles: v.array(Packed) })),
  shared: v.array(v.unknown()),
});

/** A set's puzzles and its earlier layouts, before they are checked. */
export interface Layouts {
  puzzles: PuzzleJson[];
  earlier: { made: string; puzzles: PuzzleJson[] }[];
}

export function packed(puzzles: Puzzle[], earlier: EarlierLayout[]): v.InferOutput<typeof PackedLayouts> {
  const indexes = new Map<string, number>();
  const shared: unknown[] = [];
  const share = (value: unknown): number => {
    const text = JSON.stringify(value);
    if (!indexes.has(text)) indexes.set(text, shared.push(value) - 1);
    return indexes.get(text) as number;
  };
  const pack = ({ entries, ...fields }: Puzzle): Packed => ({
    // In an array, JSON would turn a field that is undefined into null.
    fields: Object.fromEntries(
      Object.entries(fields)
        .filter(([, value]) => value !== undefined)
        .map(([name, value]) => [name, share(value)]),
    ),
    entries: entries.map(({ number, direction, row, col, crossed, ...word }) => [
      share(word),
      number,
      direction,
      row,
      col,
      crossed,
    ]),
  });
  return {
    puzzles: puzzles.map(pack),
    earlier: earlier.map((layout) => ({ ...layout, puzzles: layout.puzzles.map(pack) })),
    shared,
  };
}

/** Throws if it is not of that shape. */
export function unpacked(json: unknown): Layouts {
  const { puzzles, earlier, shared } = v.parse(PackedLayouts, json);
  const unpack = ({ fields, entries }: Packed): PuzzleJson => ({
    ...Object.fromEntries(Object.entries(fields).map(([name, index]) => [name, shared[index]])),
    entries: entries.map(([word, number, direction, row, col, crossed]) => ({
      ...(shared[word] as object),
      number,
      direction,
      row,
      col,
      crossed,
    })),
  });
  return {
    puzzles: puzzles.map(unpack),
    earlier: earlier.map((layout) => ({ ...layout, puzzles: layout.puzzles.map(unpack) })),
  };
}
