// A cell with spans or a picture is "rich". It takes a call of its own kind, after the texts have been written.

import { type Box, contains } from '../../base/a1';
import type { Span } from '../../base/spans';
import type { Block } from './blocks';
import { boxesOf } from './boxes';
import type { Comparison } from './comparison';
import { PICTURE } from './drawing';

export interface RichBlocks {
  styled: Block<{ spans: Span[]; size: number }>[];
  /** Their ids, with "" for an empty cell between them. */
  pictures: Block<string>[];
}

/** The rich cells that lie in these boxes of texts, which leave them empty. */
export function richBlocks({ cells }: Comparison, emptied: Box[]): RichBlocks {
  const columnsWith = new Set<number>();
  for (const line of cells)
    for (let col = 0; col < line.length; col++) if (line[col].planned.rich) columnsWith.add(col);
  const free = [...columnsWith].flatMap((col) =>
    cells.flatMap((line, row) => (line[col].isOurs && !line[col].isTyped ? [{ ...line[col], row, col }] : [])),
  );
  type Cell = (typeof free)[0];
  const blocksOf = <T>(some: Cell[], convert: (cell: Cell) => T): Block<T>[] =>
    boxesOf(some, (cell) => Boolean(cell.planned.rich) && emptied.some((box) => contains(box, cell))).map((block) => ({
      box: block.box,
      values: block.cells.map((line) => line.map(convert)),
    }));
  return {
    styled: blocksOf(
      free.filter(({ spans }) => spans),
      ({ spans = [], planned }) => ({ spans, size: planned.size }),
    ),
    pictures: blocksOf(
      free.filter(({ planned, wanted }) => planned.rich === PICTURE || wanted === ''),
      ({ wanted }) => wanted,
    ),
  };
}
