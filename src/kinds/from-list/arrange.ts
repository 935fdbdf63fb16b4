import type { Making } from '../../base/making';
import { Refusal } from '../../base/refusal';
import type { Layout, Obstacle } from '../../layout/finish';
import { placeIslands } from '../../layout/islands';
import { type LayoutOptions, longestAllowed } from '../../layout/options';
import type { Placement } from '../../layout/placement';
import { type Place, placesFor } from '../../layout/places';
import { Search } from '../../layout/search';
import { byRow, type ListEntry } from '../../wordlist/word-list';
import { type Crossing, stalenessFor } from './crossings';
import { asSetApart, LETTERS_SHOWN, type SetApart, type Unplaced } from './unplaced';

export interface Arrangement {
  /** Trimmed, so that the least row and the least column are 0. */
  placed: (ListEntry & Placement)[];
  leftOut: Unplaced[];
  notices: SetApart[];
  steps: number;
  cutShort: boolean;
}

/**
 * Always has a valid grid of at least one answer, except that nothing is placed if the pins cannot be kept. It steers
 * away from the crossings of the `earlier` layouts.
 */
export function startArranging(
  entries: readonly ListEntry[],
  options: LayoutOptions,
  pins: ReadonlyMap<ListEntry, Placement> = new Map(),
  earlier: readonly Crossing[][] = [],
): Making<Arrangement> {
  const longest = longestAllowed(options);
  const fitting = entries.filter((entry) => entry.cells.length <= longest).sort(canonically);
  const tooLong = entries
    .filter((entry) => entry.cells.length > longest)
    .map((entry) => unplacedOf(entry, 'no-room', []));
  if (entries.length === 0) throw new Refusal('There are no answers for the grid. Add some to the list.');
  if (fitting.length === 0) {
    const shortest = Math.min(...entries.map((entry) => entry.cells.length));
    throw new Refusal(
      `The grid is too small for every answer. The shortest needs ${shortest} squares. Allow a larger grid.`,
    );
  }

  const { alphabet, words } = encoded(fitting);
  const bonus = fitting.map((entry) => entry.bonus);
  const pinned = fitting.flatMap((entry, k): [number, Placement][] =>
    pins.has(entry) ? [[k, pins.get(entry) as Placement]] : [],
  );
  const search = new Search(words, bonus, options, new Map(pinned), stalenessFor(fitting, earlier));
  const lastStep = options.steps ?? Infinity;
  const done = (): boolean => search.done() || search.steps >= lastStep;

  return {
    run(shouldStop: () => boolean): void {
      while (!done()) {
        search.step();
        if (shouldStop()) return;
      }
    },
    done,
    progress: (): number => (done() ? 1 : Math.max(search.progress(), search.steps / lastStep)),
    best(): Arrangement {
      const layout = search.layout();
      const { placed, leftOut, notices } = layout
        ? account(fitting, layout, alphabet, options)
        : { placed: [], leftOut: [], notices: [] };
      return {
        placed,
        leftOut: byRow([...leftOut, ...tooLong]),
        notices,
        steps: search.steps,
        cutShort: !search.done(),
      };
    },
  };
}

/** Every legal place for the entry among the others that leaves those of them in `toJoin` connected. */
export function placesAmong(
  entry: ListEntry,
  others: readonly (ListEntry & Placement)[],
  toJoin: readonly ListEntry[],
): Place[] {
  const joined = others.flatMap((other, k) => (toJoin.includes(other) ? [k] : []));
  return placesFor(others.length, encoded([...others, entry]).words, new Map(others.entries()), joined);
}

function encoded(entries: readonly ListEntry[]): { alphabet: string[]; words: number[][] } {
  const alphabet = [...new Set(entries.flatMap((entry) => entry.cells))];
  const codes = new Map(alphabet.map((letter, k) => [letter, k + 1]));
  return { alphabet, words: entries.map((entry) => entry.cells.map((letter) => codes.get(letter) as number)) };
}

/** An order that does not depend on the order of the rows or on the locale. */
export function canonically(a: ListEntry, b: ListEntry): number {
  const compare = (x: string, y: string): number => Number(x > y) - Number(x < y);
  return (
    Number(a.bonus) - Number(b.bonus) ||
    compare(a.cells.join(' '), b.cells.join(' ')) ||
    compare(a.clue, b.clue) ||
    compare(a.answer, b.answer)
  );
}

/** Every entry ends up placed, set apart or left out. */
function account(
  entries: ListEntry[],
  layout: Layout,
  alphabet: string[],
  options: LayoutOptions,
): Pick<Arrangement, 'placed' | 'leftOut' | 'notices'> {
  const placed: Arrangement['placed'] = [];
  const unplaced: { entry: ListEntry; obstacle: Obstacle }[] = [];
  layout.outcomes.forEach((outcome, k) => {
    if (typeof outcome === 'string') unplaced.push({ entry: entries[k], obstacle: outcome });
    else placed.push({ ...entries[k], ...outcome });
  });

  const places = options.setApart
    ? placeIslands(encoded(unplaced.map(({ entry }) => entry)).words, layout, options)
    : [];
  const openLetters = layout.openLetters.map((code) => alphabet[code - 1]);
  const leftOut: Unplaced[] = [];
  const notices: SetApart[] = [];
  unplaced.forEach(({ entry, obstacle }, k) => {
    const place = places[k];
    const answer = unplacedOf(entry, obstacle, openLetters);
    if (place) {
      placed.push({ ...entry, ...place });
      notices.push(asSetApart(answer));
    } else leftOut.push(answer);
  });
  return { placed, leftOut, notices };
}

export function unplacedOf(
  { sourceRow, answer, cells, bonus, isEarlier }: ListEntry,
  reason: Unplaced['reason'],
  openLetters: string[],
): Unplaced {
  const open = [...new Set(openLetters)].slice(0, LETTERS_SHOWN);
  return { sourceRow, answer, cells, openLetters: open, reason, bonus: bonus && !isEarlier, hasPlace: false };
}
