// What each source of clues offers for the answers that lack one, and which offer is proposed.

import type { Bank } from '../../bank/bank';
import { once } from '../../base/once';
import { seededRandom } from '../../base/random';
import { shareOf } from '../../base/share-of';
import { wordKey } from '../../kinds/from-list/list-puzzle';
import { gapClue } from '../../kinds/unclued/gap-clue';
import { LANGUAGE_CODES } from '../../languages/languages';
import { headwordOf } from '../../wordlist/first-form';
import { headingLanguages } from '../../wordlist/language-in';
import type { ListEntry, WordList } from '../../wordlist/word-list';
import { textOf } from '../../worksheet/clue-letters';
import type { Spelt } from '../../worksheet/rude';
import type { Dictionaries } from '../emoji/offers';
import type { FoundList } from '../protocol';
import { isMissingLetters } from './earlier-clues';
import { keepableClues } from './stale-clues';

/** Best first. The three that the teacher has to ask for come before those that need no asking. */
export const CLUE_SOURCES = ['earlier', 'claude', 'chatbot', 'translation', 'bank', 'emoji', 'letters', 'row'] as const;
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

/** The bank has no phrases, so they tell nothing of a list's language. */
function singleWordsOf({ entries, unclued }: WordList, bank: Bank): { count: number; unknown: string[] } {
  const words = [...entries, ...unclued]
    .map(({ answer }) => answer)
    .filter((answer) => !headwordOf(answer).includes(' '));
  return { count: words.length, unknown: words.filter((word) => bank.cluesFor(word).length === 0) };
}

/** By the names of emoji: how many of the words are not English, and the most of those that one other language has. */
function countForeign(words: string[], dictionaries: Dictionaries): { notEnglish: number; inOneLanguage: number } {
  const others = words.filter((word) => !dictionaries('en').knows(word));
  const counts = LANGUAGE_CODES.map((code) => others.filter((word) => dictionaries(code).knows(word)).length);
  return { notEnglish: others.length, inOneLanguage: Math.max(...counts) };
}

/**
 * Many words of other languages are English words too, so "pan" is a saucepan only among English words. It is the words
 * that the bank lacks which tell, and the names of emoji show whether those are of another language.
 */
export function isEnglish(list: WordList, bank: Bank, dictionaries: Dictionaries): boolean {
  const named = headingLanguages(list)?.answer;
  if (named) return named === 'en';
  const { count, unknown } = singleWordsOf(list, bank);
  if (unknown.length * 2 >= count) return false;
  const { notEnglish, inOneLanguage } = countForeign(unknown, dictionaries);
  return inOneLanguage === 0 || inOneLanguage * 3 < notEnglish;
}

/** Whether it is surely in another language. A list of science words may be neither this nor surely English. */
export function isForeign(list: WordList, bank: Bank, dictionaries: Dictionaries): boolean {
  const named = headingLanguages(list)?.answer;
  if (named) return named !== 'en';
  const hasOtherLetters = ({ answer }: ListEntry): boolean => /(?![a-z])\p{L}/iu.test(answer);
  if (shareOf(list.entries, hasOtherLetters) >= 1 / 3) return true;
  const { count, unknown } = singleWordsOf(list, bank);
  return countForeign(unknown, dictionaries).inOneLanguage * 4 > count;
}

/**
 * What is in an answer's row and is not taken for its clue: one that was chosen for the row's last word, or a text
 * beside it that the teacher has not marked as a clue.
 */
export function rowOffering(found: FoundList, list: WordList): Offering {
  const stale = keepableClues(found);
  const next = list.columns.answer + 1;
  const unused = list.reading.columns[next] === 'unused' ? list.lines : [];
  const beside = new Map(unused.map(({ row, cells }) => [row, cells[next]]));
  return ({ sourceRow }) =>
    [stale, beside].flatMap((texts) => texts.get(sourceRow) || []).map((text) => ({ text, isSure: false }));
}

/**
 * What was chosen for an answer follows it when its spelling is put right, which seldom changes its first letter. If half
 * have changed, they are other words.
 */
export function afterRespelling(
  chosen: ReadonlyMap<string, string>,
  before: string[],
  now: string[],
): Map<string, string> {
  const gone = before.filter((answer) => !now.includes(answer));
  const come = now.filter((answer) => !before.includes(answer));
  const respelt = gone.length === come.length && 2 * come.length < now.length ? come : [];
  const carried = respelt.flatMap((answer): [string, string][] => {
    const text = chosen.get(gone.find((old) => old[0] === answer[0]) ?? '');
    return text && !isMissingLetters(text) ? [[answer, text]] : [];
  });
  return new Map([...carried, ...chosen]);
}

export function bankOffering(bank: Bank, isSure: boolean): Offering {
  return remembering(({ answer }) => bank.cluesFor(answer).map((text) => ({ text, isSure })));
}

/** The review asks again at every key. */
function remembering(offering: Offering): Offering {
  const known = new Map<string, Offer[]>();
  return (entry) => once(known, entry.answer, () => offering(entry));
}

/** Such as "F R _ _ N D", or "" if every such clue is rude. If it can be done, no other of the words fits it, nor of the bank's. */
export function missingLettersClue(
  entry: Spelt & Pick<ListEntry, 'answer'>,
  words: readonly Spelt[],
  bank?: Bank,
): string {
  const listed = new Set(words.map(({ cells }) => cells.join('')));
  const known = bank?.withLength(entry.cells.join('').length) ?? [];
  const letters = gapClue(entry, seededRandom(wordKey(entry)), listed, known);
  return letters ? textOf(letters, entry, (cell) => cell) : '';
}

export function lettersOffering(list: WordList, bank: Bank): Offering {
  const words = [...list.entries, ...list.unclued];
  return remembering((entry) => {
    const text = missingLettersClue(entry, words, bank);
    return text ? [{ text, isSure: true }] : [];
  });
}

/**
 * Each text once, in the order of the sources, but with the one that is proposed first. Missing letters are a last
 * resort, so they are among them only if they are chosen, or if the answer has no other or the teacher has changed it.
 */
export function offersFor(
  entry: ListEntry,
  offerings: Partial<Record<ClueSource, Offering>>,
  chosen: ClueSource | null,
  isChanged = false,
): SourcedOffer[] {
  const all: SourcedOffer[] = [];
  for (const source of CLUE_SOURCES) {
    if (source === 'letters' && source !== chosen && !isChanged && all.some(({ isSure }) => isSure)) continue;
    for (const { text, isSure } of offerings[source]?.(entry) ?? [])
      all.push({ text, source, isSure: isSure || source === chosen });
  }
  const proposed = all.find(({ source }) => source === chosen) ?? all.find(({ isSure }) => isSure);
  const ordered = proposed ? [proposed, ...all] : all;
  return ordered.filter(({ text }, at) => ordered.findIndex((other) => other.text === text) === at);
}
