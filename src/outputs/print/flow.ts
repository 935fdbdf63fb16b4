import type { Block } from './blocks';

/** Where text may run: columns that start at these heights on the first page, and at `top` on later ones. */
export interface Frame {
  firstTops: number[];
  top: number;
  bottom: number;
}

/** A block, and where it goes. */
export interface PlacedBlock {
  block: Block;
  page: number;
  column: number;
  y: number;
  /** The block's heading, if it is drawn here. `height` includes it. */
  heading: Block['heading'];
  height: number;
}

function placeBlock(block: Block, page: number, column: number, y: number, opensColumn: boolean): PlacedBlock {
  const heading = block.opensSection || opensColumn ? block.heading : undefined;
  return { block, page, column, y, heading, height: block.height + (heading?.height ?? 0) };
}

/** Fills column after column. On `lastPage` the columns end at `lastBottom`, which lets `balancedFlow` shorten them. */
function fillColumns(
  blocks: Block[],
  { firstTops, top, bottom }: Frame,
  lastPage: number,
  lastBottom: number,
): PlacedBlock[] {
  let [page, column, y] = [0, 0, firstTops[0]];
  return blocks.map((block, index) => {
    if (index > 0) y += block.lead;
    let placed = placeBlock(block, page, column, y, false);
    // A block taller than a page stays at the head of a column, which `overflows` then reports.
    while (y + placed.height > (page === lastPage ? lastBottom : bottom) && !(page > lastPage && y === top)) {
      [page, column] = column + 1 < firstTops.length ? [page, column + 1] : [page + 1, 0];
      y = page === 0 ? firstTops[column] : top;
      placed = placeBlock(block, page, column, y, true);
    }
    y += placed.height;
    return placed;
  });
}

export function flow(blocks: Block[], frame: Frame): PlacedBlock[] {
  return fillColumns(blocks, frame, 0, frame.bottom);
}

/** The last page that the blocks reach, and how far down it. */
export function endOf(placedBlocks: PlacedBlock[]): { page: number; y: number } {
  const page = placedBlocks[placedBlocks.length - 1]?.page ?? 0;
  let y = 0;
  for (const placed of placedBlocks) if (placed.page === page) y = Math.max(y, placed.y + placed.height);
  return { page, y };
}

export function overflows(placedBlocks: PlacedBlock[], { bottom }: Frame): boolean {
  return placedBlocks.some(({ y, height }) => y + height > bottom);
}

/** As `flow`, with the columns of the last page as even as they can be. */
export function balancedFlow(blocks: Block[], frame: Frame): PlacedBlock[] {
  const { page } = endOf(flow(blocks, frame));
  let [tooHigh, enough] = [0, frame.bottom];
  while (enough - tooHigh > 0.5) {
    const middle = (tooHigh + enough) / 2;
    if (endOf(fillColumns(blocks, frame, page, middle)).page > page) tooHigh = middle;
    else enough = middle;
  }
  return fillColumns(blocks, frame, page, enough);
}

/** Across in one column and Down in the other, however uneven. */
export function sectionPerColumn(blocks: Block[], { firstTops }: Frame): PlacedBlock[] {
  let [column, y] = [-1, 0];
  return blocks.map((block) => {
    y = block.opensSection ? firstTops[++column] : y + block.lead;
    const placed = placeBlock(block, 0, column, y, false);
    y += placed.height;
    return placed;
  });
}
