// Which words cannot be in one puzzle: two of one root, or two of which one is in the other's clue.

import type { Bank } from '../../bank/bank';
import { once } from '../../base/once';
import { formsOf, giveAwayFinder } from '../../wordlist/gives-away';
import { type SpellingRules, signedRuns, spell } from '../../wordlist/letters';
import { everyClue } from '../../wordlist/word-list';
import type { NewspaperWord } from './words';

/** Words that begin with this many of the same letters are taken to be of one root, as "build" and "building" are. */
const ROOT_LETTERS = 4;

const isLong = (text: string): boolean => text.length >= ROOT_LETTERS;

interface Traits {
  /** With no accents. */
  letters: string;
  beginning: string;
  /** Its letters and those of its headwords, each with every plain ending. */
  forms: Set<string>;
  /** Its letters and every word of its clues, each with its headwords. */
  shown: string[];
  /** The same, with spaces between. */
  text: string;
  /** Those that are long enough to be noticed within another word, as "wake" is in "awake". */
  longRoots: string[];
  longShown: string[];
  /** Whether a clue of it holds an answer of several words, which `shown` cannot tell. */
  holdsPhrase: boolean;
}

/** `phrases` are the answers of several words that the puzzle may have. `headings` are printed above its grid. */
export function joinTest(
  rules: SpellingRules,
  bank: Bank | undefined,
  phrases: string[],
  headings: string[],
): (word: NewspaperWord, others: readonly NewspaperWord[]) => boolean {
  const folding = { ...rules, keepAccents: false };
  const wordsIn = (text: string): string[] => signedRuns(text, folding).runs.map(({ cells }) => cells.join(''));
  const withHeadwords = (letters: string): string[] => [...new Set([letters, ...(bank?.headwordsOf(letters) ?? [])])];
  const phrasesIn = giveAwayFinder(phrases, rules);
  const inHeadings = headings.flatMap(wordsIn);
  const known = new Map<NewspaperWord, Traits>();
  const traitsOf = (word: NewspaperWord): Traits =>
    once(known, word, () => {
      const letters = spell(word.letters, folding).cells.join('');
      const roots = withHeadwords(letters);
      const clues = everyClue(word.entry);
      const shown = [...roots, ...clues.flatMap(wordsIn).flatMap(withHeadwords)];
      return {
        letters,
        beginning: letters.slice(0, ROOT_LETTERS),
        forms: new Set(roots.flatMap((root) => [...formsOf(root, rules)])),
        shown,
        text: shown.join(' '),
        longRoots: roots.filter(isLong),
        longShown: shown.filter(isLong),
        holdsPhrase: phrases.length > 0 && clues.some((clue) => phrasesIn(clue).length > 0),
      };
    });
  const givesAway = (one: Traits, other: Traits): boolean =>
    one.letters.includes(other.letters) ||
    one.shown.some((text) => other.forms.has(text)) ||
    other.longRoots.some((root) => one.text.includes(root)) ||
    one.longShown.some((text) => other.letters.includes(text));

  return (word, others) => {
    const own = traitsOf(word);
    const clashes = (other: Traits): boolean =>
      own.beginning === other.beginning || givesAway(own, other) || givesAway(other, own);
    return !own.holdsPhrase && !inHeadings.some((text) => own.forms.has(text)) && !others.map(traitsOf).some(clashes);
  };
}
