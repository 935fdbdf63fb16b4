import { readFileSync } from 'node:fs';
import { cluesInList } from '../app/clues/earlier-clues';
import { bankOffering, isEnglish, isForeign, lettersOffering, offeringOf, offersFor } from '../app/clues/offers';
import { dictionariesOf } from '../app/emoji/offers';
import { bankOf } from '../bank/bank';
import { firstFew } from '../base/excerpt';
import { lazy } from '../base/lazy';
import { plural } from '../base/plural';
import { oneLine } from '../outputs/text/one-line';
import type { WordList } from '../wordlist/word-list';

/** The build puts it beside the command. */
const readBuilt = (name: string): string => readFileSync(new URL(name, import.meta.url), 'utf8');

export const readBank = lazy(() => bankOf(readBuilt('bank.txt')));

const readDictionaries = lazy(() => dictionariesOf(JSON.parse(readBuilt('emoji.json'))));

export const isInOtherLanguage = (list: WordList): boolean => isForeign(list, readBank(), readDictionaries());

/** By the answer. A list that does not look English gets missing letters alone, unless it is said to be English. */
export function foundClues(list: WordList, whole: WordList, isSaidEnglish: boolean): Map<string, string> {
  const areEnglish = isSaidEnglish || isEnglish(list, readBank(), readDictionaries());
  const own = cluesInList(whole, list.unclued);
  const earlier = offeringOf(new Map(list.unclued.map(({ answer }, i) => [answer, own[i]])));
  const offerings = {
    earlier,
    bank: bankOffering(readBank(), areEnglish),
    letters: lettersOffering(list, readBank()),
  };
  const found = list.unclued.flatMap((entry) => {
    const offers = offersFor(entry, offerings, null);
    return offers[0]?.isSure ? { ...offers[0], answer: entry.answer, isDoubted: offers.some((it) => !it.isSure) } : [];
  });
  const lettered = found.filter(({ source }) => source === 'letters').map(({ answer }) => answer);
  if (found.some(({ isDoubted }) => isDoubted))
    console.error('note: the built-in clues are English, and this list may not be. If it is, give --language en.');
  if (lettered.length > 0)
    console.error(
      `note: ${plural(lettered.length, 'answer')} took missing letters: ${oneLine(firstFew(lettered, 10))}.`,
    );
  return new Map(found.map(({ answer, text }) => [answer, text]));
}
