import { useEffect, useMemo } from 'preact/hooks';
import { cluesInList } from '../../src/app/clues/earlier-clues';
import {
  afterRespelling,
  bankOffering,
  isEnglish,
  lettersOffering,
  offeringOf,
  offersFor,
  rowOffering,
  type SourcedOffer,
} from '../../src/app/clues/offers';
import { emojiOffering } from '../../src/app/emoji/offers';
import { readForNext, readWhole } from '../../src/app/found-list';
import { type FoundList, placeOf } from '../../src/app/protocol';
import type { Receipt } from '../../src/app/receipt';
import { MAX_ANSWERS } from '../../src/base/limits';
import { Refusal } from '../../src/base/refusal';
import type { ListEntry, WordList } from '../../src/wordlist/word-list';
import { call } from '../server';
import type { Tools } from '../tools';
import { type ClueKit, loadClueKit } from './clue-kit';
import { NO_REVIEW, type Review } from './use-suggestions';

const ASKED = ['claude', 'chatbot', 'translation'] as const;

/** An answer with the clue that it will get, or "". */
export interface ReviewRow extends ListEntry {
  offers: SourcedOffer[];
}

export interface OpenReview extends Review {
  kit: ClueKit;
  found: FoundList;
  list: WordList;
  rows: ReviewRow[];
}

/** Each answer once. A puzzle could hold no more, and the rest wait for the next press. */
function answersToClue({ unclued }: WordList): ListEntry[] {
  return [...new Map(unclued.map((entry) => [entry.answer, entry])).values()].slice(0, MAX_ANSWERS);
}

/** Opens the review for the list as it is now. */
export function findClues({ desk, suggestions }: Tools): Promise<Receipt | undefined> {
  return desk.act(async ({ list: found }) => {
    if (typeof found === 'string') throw new Refusal(found);
    const answers = answersToClue(readForNext(found, false)).map(({ answer, cells }) => ({ answer, cells }));
    if (answers.length === 0) return { text: 'No answer needs a clue now.' };
    const [kit, inPuzzles] = await Promise.all([loadClueKit(), call('earlierClues', answers)]);
    const earlier = cluesInList(readWhole(found), answers).map((clues, i) => [...clues, ...inPuzzles[i]]);
    suggestions.changeReview(placeOf(found.source), ({ received, chosen }) => ({
      kit,
      chosen: afterRespelling(
        chosen,
        [...(received.earlier?.keys() ?? [])],
        answers.map(({ answer }) => answer),
      ),
      source: null,
      received: { ...received, earlier: new Map(answers.map(({ answer }, i) => [answer, earlier[i]])) },
    }));
  });
}

/** Null if it is closed. It also closes once the list has an answer that was not looked up, which may be next week's. */
export function useReview({ suggestions }: Tools, found: FoundList | null, list: WordList | null): OpenReview | null {
  const review = (found && suggestions.reviews[placeOf(found.source)]) || NO_REVIEW;
  const { kit, source, received, chosen } = review;
  const builtIn = useMemo(() => {
    if (!kit || !list) return null;
    const areEnglish = isEnglish(list, kit.bank, kit.emoji);
    return {
      bank: bankOffering(kit.bank, areEnglish),
      emoji: emojiOffering(list, kit.emoji, areEnglish),
      letters: lettersOffering(list, kit.bank),
    };
  }, [kit, list]);
  const rows = useMemo(() => {
    if (!builtIn || !found || !list) return [];
    const asked = Object.entries(received).map(([name, clues]) => [name, offeringOf(clues)]);
    const offerings = { ...builtIn, ...Object.fromEntries(asked), row: rowOffering(found, list) };
    return answersToClue(list).map((entry) => {
      const own = chosen.get(entry.answer);
      const offers = offersFor(entry, offerings, source, own !== undefined);
      return { ...entry, offers, clue: own ?? proposedIn(offers) };
    });
  }, [builtIn, received, source, chosen]);
  const isCurrent = rows.length > 0 && rows.every(({ answer }) => received.earlier?.has(answer));
  const hasOwnWork = list?.unclued.some(
    ({ answer }) => chosen.get(answer) || ASKED.some((name) => received[name]?.has(answer)),
  );
  useEffect(() => {
    // The browser then asks before the page is left.
    const hold = (event: Event): void => event.preventDefault();
    if (hasOwnWork) addEventListener('beforeunload', hold);
    return () => removeEventListener('beforeunload', hold);
  }, [hasOwnWork]);
  return kit && found && list && isCurrent ? { ...review, kit, found, list, rows } : null;
}

const proposedIn = ([first]: SourcedOffer[]): string => (first?.isSure ? first.text : '');
