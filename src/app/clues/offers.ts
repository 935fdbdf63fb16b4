// What each source of clues offers for the answers that lack one, and which offer is proposed.

import type { Bank } from '../../bank/bank';
import { seededRandom } from '../../base/random';
import { shareOf } from '../../base/share-of';
import { wordKey } from '../../kinds/from-list/list-puzzle';
import { gapClue } from '../../kinds/unclued/gap-clue';
import { headingLanguages } from '../../wordlist/language-in';
import type { ListEntry, WordList } from '../../wordlist/word-list';
import { textOf } from '../../worksheet/clue-letters';
import type { Spelt } from '../../worksheet/rude';

/** Best first. The three that the teacher has to ask for come before those that need no asking. */
export const CLUE_SOURCES = ['earlier', 'claude', 'chatbot', 'translation', 'bank', 'emoji', 'letters'] as const;
export type ClueSource = (typeof CLUE_SOURCES)[number];

export interface Offer {
  text: string;
  /** Whether it may be proposed before the teacher has chosen its source. */
  isSure: boolean;
}

/** One source's offers for an answer, best first. */
export type Offering = (entry: ListEntry) => Offer[];

export interface SourcedOffer extends Offer {
  source: ClueSource;
}

/** For a source that gave its clues all at once, by the answer. */
export function offeringOf(clues: ReadonlyMap<string, string[]>): Offering {
  return ({ answer }) => (clues.get(answer) ?? []).map((text) => ({ text, isSure: true }));
}

/** Many words of other languages are English words too, so "pan" is a saucepan only among English words. */
export function isEnglish(list: WordList, bank: Bank): boolean {
  const named = headingLanguages(list)?.answer;
  if (named) return named === 'en';
  return shareOf([...list.entries, ...list.unclued], ({ answer }) => bank.cluesFor(answer).length > 0) > 1 / 2;
}

export function bankOffering(list: WordList, bank: Bank): Offering {
  const isSure = isEnglish(list, bank);
  return ({ answer }) => bank.cluesFor(answer).map((text) => ({ text, isSure }));
}

/** Such as "F R _ _ N D", or "" if every such clue is rude. If it can be done, none of the `known` words fits it. */
export function missingLettersClue(entry: Spelt & Pick<ListEntry, 'answer'>, known: readonly string[]): string {
  const letters = gapClue(entry, seededRandom(wordKey(entry)), new Set(), known);
  return letters ? textOf(letters, entry, (cell) => cell) : '';
}

export function lettersOffering(list: WordList, bank: Bank): Offering {
  const listed = [...list.entries, ...list.unclued].map(({ cells }) => cells.join(''));
  return (entry) => {
    const { length } = entry.cells.join('');
    const known = [...listed.filter((word) => word.length === length), ...bank.withLength(length)];
    const text = missingLettersClue(entry, known);
    return text ? [{ text, isSure: true }] : [];
  };
}

/** Each text once, in the order of the sources, but with the one that is proposed first. */
export function offersFor(
  entry: ListEntry,
  offerings: Partial<Record<ClueSource, Offering>>,
  chosen: ClueSource | null,
): SourcedOffer[] {
  const all = CLUE_SOURCES.flatMap((source) =>
    (offerings[source]?.(entry) ?? []).map((offer) => ({
      ...offer,
      source,
      isSure: offer.isSure || source === chosen,
    })),
  );
  const proposed = all.find(({ source }) => source === chosen) ?? all.find(({ isSure }) => isSure);
  const ordered = proposed ? [proposed, ...all] : all;
  return ordered.filter(({ text }, at) => ordered.findIndex((other) => other.text === text) === at);
}
