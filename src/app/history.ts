import type { Puzzle } from '../kinds/kinds';
import { type Grid, isSameGrid } from '../worksheet/grid';

const LAYOUTS_KEPT = 10;

export interface EarlierLayout {
  /** As an ISO time. */
  made: string;
  puzzles: Puzzle[];
}

/** Enough of one to draw it, and to tell a new layout from it. */
export interface Outline extends Grid {
  made: string;
  versions: number;
}

export function outlineOf({ made, puzzles }: EarlierLayout): Outline {
  const [{ width, height, entries }] = puzzles;
  return {
    made,
    versions: puzzles.length,
    width,
    height,
    entries: entries.map(({ spans, picture, originalClue, originalSpans, levelClues, ...entry }) => ({
      ...entry,
      clue: '',
    })),
  };
}

/** Whether whoever holds one of the `old` puzzles can be marked from the new ones' keys. */
export function keepsKeys(puzzles: readonly Grid[], old: readonly Grid[]): boolean {
  return old.every((other, i) => i in puzzles && isSameGrid(puzzles[i], other));
}

/** The layouts to keep beside these puzzles, out of those that came before. The latest is first. */
export function layoutsToKeep(puzzles: readonly Puzzle[], before: readonly EarlierLayout[]): EarlierLayout[] {
  return before.filter((layout) => !keepsKeys(puzzles, layout.puzzles)).slice(0, LAYOUTS_KEPT);
}
