import { once } from '../../base/once';
import { LANGUAGE_CODES, type LanguageCode } from '../../languages/languages';
import { headingLanguages } from '../../wordlist/language-in';
import { byRow, type WordList } from '../../wordlist/word-list';
import type { Offer, Offering } from '../clues/offers';
import { type Dictionary, dictionaryOf } from './dictionary';
import type { EmojiWords } from './words';

/** Each takes a while to build, so that waits until it is asked for. */
export type Dictionaries = (language: LanguageCode) => Dictionary;

/** As many as fit beside a word in the sidebar. */
const MAX_CHOICES = 4;
/** Enough answers to tell a list's language by. */
const SAMPLE = 200;
/** A lead of this many words is no chance, however long the list. */
const CLEAR_LEAD = 4;

export function dictionariesOf(words: EmojiWords): Dictionaries {
  const built = new Map<LanguageCode, Dictionary>();
  return (language) => once(built, language, () => dictionaryOf(words, language));
}

/**
 * One language serves the whole list, so that "pie" is a foot beside "gato" and a pastry beside "cat". Another replaces
 * the list's own only if it is well ahead, and if it is a little ahead then the language is in doubt.
 */
export function languageOfAnswers(
  list: WordList,
  dictionaries: Dictionaries,
): { dictionary: Dictionary; isSure: boolean } {
  const own = dictionaries(headingLanguages(list)?.answer ?? list.rules.language);
  const answers = byRow([...list.entries, ...list.unclued])
    .slice(0, SAMPLE)
    .map(({ answer }) => answer);
  const onlyIn = (one: Dictionary, other: Dictionary): number =>
    answers.filter((answer) => one.find(answer)[0]?.isSure && !other.knows(answer)).length;
  const [{ dictionary, lead, known }] = LANGUAGE_CODES.map(dictionaries)
    .map((each) => ({
      dictionary: each,
      lead: onlyIn(each, own) - onlyIn(own, each),
      known: answers.filter(each.knows).length,
    }))
    .sort((a, b) => b.lead - a.lead || b.known - a.known);
  const isAhead = lead >= CLEAR_LEAD || (lead > 1 && known > answers.length * (2 / 3));
  return isAhead ? { dictionary, isSure: true } : { dictionary: own, isSure: lead <= 0 };
}

/** Emoji for the answers that need a clue. No two are offered the same one first, nor one that is a clue already. */
export function emojiOffering(list: WordList, dictionaries: Dictionaries, isEnglish = false): Offering {
  const { dictionary, isSure } = isEnglish
    ? { dictionary: dictionaries('en'), isSure: true }
    : languageOfAnswers(list, dictionaries);
  const bare = (emoji: string): string => emoji.replace(/\ufe0f/g, '');
  const taken = new Set(list.entries.map(({ clue }) => bare(clue)));
  const answers = [...new Set(list.unclued.map(({ answer }) => answer))];
  const offers = new Map<string, Offer[]>();
  const found = answers
    .map((answer) => ({ answer, matches: dictionary.find(answer) }))
    .filter(({ matches }) => matches.length > 0)
    .sort((a, b) => a.matches[0].rank - b.matches[0].rank);
  for (const { answer, matches } of found) {
    const free = matches.filter(({ emoji }) => !taken.has(bare(emoji))).slice(0, MAX_CHOICES);
    if (free.length === 0) continue;
    taken.add(bare(free[0].emoji));
    offers.set(
      answer,
      free.map((match) => ({ text: match.emoji, isSure: match.isSure })),
    );
  }
  // Any list of words meets a few keywords by chance: "like", "little".
  const isOfThings = [...offers.values()].some(([first]) => first.isSure) || offers.size > answers.length / 2;
  return ({ answer }) =>
    (isOfThings ? (offers.get(answer) ?? []) : []).map((offer) => ({ ...offer, isSure: isSure && offer.isSure }));
}
