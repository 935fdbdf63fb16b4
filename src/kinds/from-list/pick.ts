import { inStages, type Making, type Stages } from '../../base/making';
import { seededRandom, shuffled } from '../../base/random';
import { type LayoutOptions, longestAllowed } from '../../layout/options';
import type { ListEntry } from '../../wordlist/word-list';
import { identityOf } from '../../worksheet/grid';
import { type Arrangement, canonically, startArranging } from './arrange';

/** A list that needs more swaps than this cannot give that many answers, or not in the size allowed. */
const MOST_ROUNDS = 15;
/** The share of the progress bar for choosing the words. */
const CHOOSING = 0.2;

/** Whether an answer is picked before the others, or only when they run out. `used` is for one of an earlier puzzle. */
export type Preference = (entry: ListEntry) => 'first' | 'any' | 'used' | 'last';

const RANKS = { first: 0, any: 1, used: 2, last: 3 };

/** Answers of a lower rank are picked first. */
type Rank = (entry: ListEntry) => number;

export function rankBy(preference: Preference, fits: (entry: ListEntry) => boolean): Rank {
  return (entry) => {
    if (!fits(entry)) return RANKS.last + 1;
    return entry.bonus && preference(entry) !== 'first' ? RANKS.last : RANKS[preference(entry)];
  };
}

/** Entries to pick from, in the order to try them, and how many are wanted. */
export interface Pile {
  entries: readonly ListEntry[];
  count: number;
}

/** An order that the seed decides, and the order of the rows does not. */
export function shuffledBy(seed: string, entries: readonly ListEntry[]): ListEntry[] {
  return shuffled([...entries].sort(canonically), seededRandom(`pick ${seed}`));
}

/** Lays out as many of each pile as are wanted. Quick layouts find those that will not connect, and others replace them. */
export function startPicking(piles: Pile[], options: LayoutOptions, preference: Preference): Making<Arrangement> {
  function* stages(): Stages<Arrangement> {
    const longest = longestAllowed(options);
    const rank = rankBy(preference, ({ cells }) => cells.length <= longest);
    const hands = piles.map(({ entries, count }) => {
      const reserve = [...entries].sort((a, b) => rank(a) - rank(b));
      return { count, reserve, held: dealt([], reserve, count, rank) };
    });
    let best: { hand: ListEntry[]; arrangement: Arrangement } | null = null;
    for (let round = 0; round < MOST_ROUNDS; round++) {
      const hand = hands.flatMap(({ held }) => held);
      const trial = startArranging(hand, { ...options, effort: 'quick', setApart: false, steps: null });
      yield { work: trial, span: [0, CHOOSING], best: () => ({ ...trial.best(), steps: 0, cutShort: true }) };
      const arrangement = trial.best();
      if (!best || arrangement.placed.length > best.arrangement.placed.length) best = { hand, arrangement };
      const placed = new Set(arrangement.placed.map(identityOf));
      const isPlaced = (entry: ListEntry): boolean => placed.has(identityOf(entry));
      const short = hands.filter(({ held, reserve }) => reserve.length > 0 && !held.every(isPlaced));
      if (short.length === 0) break;
      for (const each of short) each.held = dealt(each.held.filter(isPlaced), each.reserve, each.count, rank);
    }

    const { hand: chosen, arrangement: quick } = best as NonNullable<typeof best>;
    const final = startArranging(chosen, options);
    const better = (): Arrangement => {
      const arrangement = final.best();
      return arrangement.placed.length >= quick.placed.length
        ? arrangement
        : { ...quick, steps: arrangement.steps, cutShort: arrangement.cutShort };
    };
    yield { work: final, span: [CHOOSING, 1], best: better };
    return better();
  }
  return inStages(stages());
}

/** Tops the hand up from the front of the reserve. A word with no letter of the hand waits while one like it has. */
function dealt(kept: ListEntry[], reserve: ListEntry[], count: number, rank: Rank): ListEntry[] {
  const hand = [...kept];
  const letters = new Set(hand.flatMap(({ cells }) => cells));
  while (hand.length < count && reserve.length > 0) {
    const next = reserve.findIndex(
      (entry) => rank(entry) === rank(reserve[0]) && entry.cells.some((letter) => letters.has(letter)),
    );
    const [entry] = reserve.splice(Math.max(0, next), 1);
    // With its accents folded, "papá" would be "papa" over again.
    const isTwin = ({ cells, answer }: ListEntry): boolean =>
      `${cells}` === `${entry.cells}` && answer !== entry.answer;
    if (hand.some(isTwin) && reserve.length >= count - hand.length) continue;
    hand.push(entry);
    for (const letter of entry.cells) letters.add(letter);
  }
  return hand;
}
