import { useState } from 'preact/hooks';
import type { ClueSource } from '../../src/app/clues/offers';
import type { Written } from '../../src/app/clues/requests';
import type { ClaudeStatus } from '../../src/app/protocol';
import type { ListEntry } from '../../src/wordlist/word-list';
import type { ClueKit } from './clue-kit';

/** What one list's review holds. It goes by the answer, whichever row that is in by the time that it is used. */
export interface Review {
  /** Null while it is closed. */
  kit: ClueKit | null;
  /** Null takes the best that there is for each answer. */
  source: ClueSource | null;
  /** From the sources that had to be asked. */
  received: Partial<Record<ClueSource, ReadonlyMap<string, string[]>>>;
  /** What the teacher has typed or pressed. An empty text leaves the answer out. */
  chosen: ReadonlyMap<string, string>;
}

export const NO_REVIEW: Review = { kit: null, source: null, received: {}, chosen: new Map() };

/** Reviews and linking words are by their list's place. */
interface Held {
  reviews: Record<number, Review | undefined>;
  linkingWords: Record<number, ListEntry[] | undefined>;
  themedList: (Written & { asked: number }) | null;
  claudeStatus: ClaudeStatus | null;
}

/** It is kept while the sidebar is open, since the teacher may have worked on it or paid for it. */
export interface Suggestions extends Held {
  change(change: (now: Held) => Partial<Held>): void;
  changeReview(place: number, change: (now: Review) => Partial<Review>): void;
  /** Adds to what a source has given. */
  receive(place: number, source: ClueSource, clues: [string, string[]][]): void;
}

export function useSuggestions(): Suggestions {
  const [held, setHeld] = useState<Held>({ reviews: {}, linkingWords: {}, themedList: null, claudeStatus: null });
  const change: Suggestions['change'] = (changed) => setHeld((now) => ({ ...now, ...changed(now) }));
  const changeReview: Suggestions['changeReview'] = (place, changed) =>
    change(({ reviews }) => {
      const now = reviews[place] ?? NO_REVIEW;
      return { reviews: { ...reviews, [place]: { ...now, ...changed(now) } } };
    });
  const receive: Suggestions['receive'] = (place, source, clues) =>
    changeReview(place, ({ received }) => ({
      received: { ...received, [source]: new Map([...(received[source] ?? []), ...clues]) },
    }));
  return { ...held, change, changeReview, receive };
}
