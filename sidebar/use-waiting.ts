import { useRef, useState } from 'preact/hooks';
import type { Desk } from '../src/app/desk';
import type { Receipt } from '../src/app/receipt';
import type { Status, Work } from './use-work';

/** For a slow request that changes nothing in the spreadsheet, and so need not lock the sidebar. */
export interface Waiting {
  /** Null when nothing is awaited. */
  status: Status | null;
  /** Google cannot call a request back, so one that is stopped still runs its course. */
  start(label: string, request: (isStopped: () => boolean) => Promise<Receipt | null>): void;
}

export function useWaiting(desk: Desk, { fail }: Work): Waiting {
  const [status, setStatus] = useState<Status | null>(null);
  const awaited = useRef<object | null>(null);
  const stop = (): void => {
    awaited.current = null;
    setStatus(null);
  };
  const start: Waiting['start'] = async (label, request) => {
    if (awaited.current) return;
    const own = { label, stop };
    awaited.current = own;
    setStatus(own);
    desk.tell(null);
    const isStopped = (): boolean => awaited.current !== own;
    await request(isStopped).then(
      (receipt) => receipt && !isStopped() && desk.tell(receipt, document.hasFocus()),
      (error) => isStopped() || fail(error),
    );
    if (!isStopped()) stop();
  };
  return { status, start };
}
