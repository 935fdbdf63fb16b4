// Opens the sets that are ticked for one file, and finds what should be said of them.
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Desk } from '../src/app/desk';
import type { FoundList, OpenSet, Source } from '../src/app/protocol';
import { quotedNames, sameGridWarnings, warningsOn } from '../src/app/together';
import { Refusal } from '../src/base/refusal';
import { callAside } from './server';

export interface Together {
  /** Changes whenever the ticked sets may have. */
  openedAt: number;
  /** All at once, since each trip to Google takes about a second. */
  open(shown: OpenSet): Promise<OpenSet[]>;
  /** On all but the set on show, which has notes of its own, and on any that share a grid. */
  warnings(sets: OpenSet[], shown: OpenSet): Promise<string[]>;
}

interface Opened {
  shownId: string;
  refreshed: number;
  hasStayed(): boolean;
  sets: Map<string, Promise<OpenSet>>;
  lists: Map<string, Promise<FoundList>>;
}

/** A failure is not kept, so it is tried again. */
function once<T>(kept: Map<string, Promise<T>>, key: string, ask: () => Promise<T>): Promise<T> {
  const reply = kept.get(key) ?? ask();
  kept.set(key, reply);
  reply.catch(() => kept.delete(key));
  return reply;
}

export function useTogether(desk: Desk, ids: string[]): Together {
  const shownId = desk.view?.set?.id ?? '';
  const hasOthers = ids.some((id) => id !== shownId);
  // Each set is opened as it is ticked. No tab can be typed on while the teacher stays in the sidebar, so until they
  // leave it, the download need not open them again.
  const opened = useRef<Opened | null>(null);
  const upToDate = (): Opened => {
    const { current } = opened;
    if (current?.shownId === shownId && (current.hasStayed() || current.refreshed === desk.refreshed)) return current;
    const hasStayed = desk.ports.watch();
    opened.current = { shownId, refreshed: desk.refreshed, hasStayed, sets: new Map(), lists: new Map() };
    return opened.current;
  };
  if (!hasOthers) opened.current = null;

  const listAt = (source: Source): Promise<FoundList | null> => {
    const ask = (): Promise<FoundList> => callAside('storedList', source);
    // A list that has been deleted cannot be ahead of a puzzle.
    return once(upToDate().lists, JSON.stringify(source), ask).catch(() => null);
  };
  return {
    openedAt: hasOthers ? upToDate().refreshed : 0,
    open: async (shown) => {
      const sets = await Promise.all(
        ids.map((id) => (id === shownId ? shown : once(upToDate().sets, id, () => callAside('openSet', id)))),
      );
      const damaged = sets.find(({ trouble }) => trouble);
      if (damaged) throw new Refusal(`${damaged.title}: ${damaged.trouble}`);
      return sets;
    },
    warnings: async (sets, shown) => {
      const all = sets.map(({ puzzles }) => puzzles);
      const names = quotedNames(all);
      const own = await Promise.all(
        sets.map(async (set, i) =>
          set.id === shown.id ? [] : warningsOn(set, names[i], set.source && (await listAt(set.source))),
        ),
      );
      return [...own.flat(), ...sameGridWarnings(all, names)];
    },
  };
}

/** The latest reply, or null until there is one. A failure is left for the download to report. */
export function useReply<T>(ask: () => Promise<T>, inputs: unknown[]): T | null {
  const [reply, setReply] = useState<T | null>(null);
  useEffect(() => {
    let isWanted = true;
    ask()
      .catch(() => null)
      .then((latest) => isWanted && setReply(latest));
    return () => {
      isWanted = false;
    };
  }, inputs);
  return reply;
}
