import { useReducer, useRef, useState } from 'preact/hooks';
import { Desk } from '../src/app/desk';
import type { Receipt } from '../src/app/receipt';
import type { Making } from '../src/base/making';
import { loadClueKit } from './clues/clue-kit';
import type { Picture } from './grid-picture';
import { host } from './host';
import { call, failureOf } from './server';

/** Short enough that a click or a key is answered within a frame or two. */
const SLICE_MS = 15;
const REDRAW_MS = 200;

export interface Status {
  label: string;
  progress?: number;
  picture?: Picture;
  stop?: () => void;
}

export interface Work {
  status: Status | null;
  /** Does one task at a time, so a double click starts nothing more. Its receipt, or its failure, is then shown. */
  // biome-ignore lint/suspicious/noConfusingVoidType: a task whose result is plain to see returns nothing
  start(label: string, task: () => Promise<Receipt | void>): Promise<void>;
  /** Within a task: runs a search until it ends, is stopped or runs out of time, and gives the best so far. */
  search<T>(making: Making<T>, budgetMs: number, pictureOf?: () => Picture): Promise<T>;
  fail(error: unknown): void;
}

/** Unlike a timer, a message is not slowed when the tab is in the background. */
export function nextTask(): Promise<unknown> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
}

export function useWork(): { desk: Desk; work: Work } {
  const [status, setStatus] = useState<Status | null>(null);
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const busy = useRef(false);

  const search: Work['search'] = async (making, budgetMs, pictureOf) => {
    let deadline = performance.now() + budgetMs;
    let redrawAt = 0;
    const stop = (): void => {
      deadline = 0;
    };
    do {
      const sliceEnd = Math.min(performance.now() + SLICE_MS, deadline);
      making.run(() => performance.now() >= sliceEnd);
      if (sliceEnd >= redrawAt) {
        redrawAt = sliceEnd + REDRAW_MS;
        const [progress, picture] = [making.progress(), pictureOf?.()];
        setStatus((now) => ({ label: now?.label ?? '', progress, picture, stop }));
      }
      await nextTask();
    } while (!making.done() && performance.now() < deadline);
    setStatus((now) => ({ label: 'Saving…', picture: now?.picture }));
    return making.best();
  };

  const [desk] = useState(
    () =>
      new Desk({
        call,
        hasTabs: host.tabs !== undefined,
        search,
        bank: async () => (await loadClueKit()).bank,
        emoji: async () => (await loadClueKit()).emoji,
        random: Math.random,
        now: () => new Date(),
        newId: () => crypto.getRandomValues(new Uint32Array(2)).join('-'),
        watch: host.watch,
        changed: () => redraw(undefined),
      }),
  );
  const fail = (error: unknown): void => desk.tell(failureOf(error), document.hasFocus());

  const start: Work['start'] = async (label, task) => {
    if (busy.current) return;
    busy.current = true;
    desk.tell(null);
    setStatus({ label });
    try {
      const receipt = await task();
      // The desk may have had something to say on the way, such as that it took in a retyped clue.
      const text = [desk.receipt?.text, receipt?.text].filter(Boolean).join(' ');
      if (receipt) desk.tell({ ...receipt, text }, document.hasFocus());
    } catch (error) {
      fail(error);
    }
    busy.current = false;
    setStatus(null);
  };
  return { desk, work: { status, start, search, fail } };
}
