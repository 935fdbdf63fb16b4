import { useRef, useState } from 'preact/hooks';
import type { Written } from '../../src/app/claude/requests';
import type { Desk } from '../../src/app/desk';
import type { ClaudeStatus } from '../../src/app/protocol';
import type { Receipt } from '../../src/app/receipt';
import type { ListEntry } from '../../src/wordlist/word-list';
import type { Work } from '../use-work';

/** It belongs to its answer, whichever row that is in by the time it is accepted. */
export interface SuggestedClue {
  answer: string;
  clue: string;
  wanted: boolean;
}

/** What Claude has written and the teacher has paid for. Clues and linking words are by the id of their list's tab. */
export interface Offers {
  list: (Written & { asked: number }) | null;
  clues: Record<number, SuggestedClue[] | undefined>;
  linkingWords: Record<number, ListEntry[] | undefined>;
}

/** Shared by every form, and kept while the sidebar is open. */
export interface Claude {
  status: ClaudeStatus | null;
  setStatus(status: ClaudeStatus): void;
  offers: Offers;
  offer(change: (offers: Offers) => Partial<Offers>): void;
  /** Ends the wait for a reply. Null when there is none to end. */
  stop: (() => void) | null;
  /** Waits without locking the sidebar. Google cannot call a request back, so one that is stopped still runs its course. */
  wait(request: (isStopped: () => boolean) => Promise<Receipt | null>): void;
}

export function useClaude(desk: Desk, { fail }: Work): Claude {
  const [status, setStatus] = useState<ClaudeStatus | null>(null);
  const [offers, setOffers] = useState<Offers>({ list: null, clues: {}, linkingWords: {} });
  const [isWaiting, setWaiting] = useState(false);
  const awaited = useRef<object | null>(null);
  const stop = (): void => {
    awaited.current = null;
    setWaiting(false);
  };
  const wait: Claude['wait'] = async (request) => {
    if (awaited.current) return;
    awaited.current = request;
    setWaiting(true);
    desk.tell(null);
    const isStopped = (): boolean => awaited.current !== request;
    await request(isStopped).then(
      (receipt) => receipt && !isStopped() && desk.tell(receipt, document.hasFocus()),
      (error) => isStopped() || fail(error),
    );
    if (!isStopped()) stop();
  };
  const offer: Claude['offer'] = (change) => setOffers((now) => ({ ...now, ...change(now) }));
  return { status, setStatus, offers, offer, stop: isWaiting ? stop : null, wait };
}
