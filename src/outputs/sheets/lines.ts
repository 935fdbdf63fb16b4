// Rows and columns are handled alike, and here either is called a line.

/** A line of the tab as it will be. */
export interface Line {
  /** Null for the teacher's. */
  id: number | null;
  /** Where it is now, or null if it is to be inserted. */
  from: number | null;
  /** Whether it has yet to get its label. */
  isNew: boolean;
}

/** `count` lines from `start`, counted from 0. */
export interface Run {
  start: number;
  count: number;
}

/**
 * The tab's lines, with those of the `wanted` ids that it lacks put in their places. None is ever taken away. An empty
 * line that is already in such a place is used, since a run that was killed may have inserted it.
 */
export function withLines(onTab: (number | null)[], wanted: number[], isEmpty: (at: number) => boolean): Line[] {
  const places = new Map(onTab.flatMap((id, at) => (id === null ? [] : [[id, at] as const])));
  const lines: Line[] = [];
  let next = 0;
  const keepUpTo = (end: number): void => {
    for (; next < end; next++) lines.push({ id: onTab[next], from: next, isNew: false });
  };
  for (const id of [...new Set([...places.keys(), ...wanted])].sort((a, b) => a - b)) {
    const place = places.get(id);
    if (place !== undefined) keepUpTo(place + 1);
    else lines.push({ id, from: onTab[next] === null && isEmpty(next) ? next++ : null, isNew: true });
  }
  keepUpTo(onTab.length);
  return lines;
}

/** Neighbours that have the same value, leaving out those that have null. */
export function runsOf<T>(values: (T | null)[]): (Run & { value: T })[] {
  const runs: (Run & { value: T })[] = [];
  values.forEach((value, at) => {
    if (value === null) return;
    if (at > 0 && values[at - 1] === value) runs[runs.length - 1].count++;
    else runs.push({ start: at, count: 1, value });
  });
  return runs;
}

export function runsWhere<T>(items: T[], test: (item: T, at: number) => boolean): Run[] {
  return runsOf(items.map((item, at) => test(item, at) || null));
}
