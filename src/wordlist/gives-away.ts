import { MAX_ANSWER_SQUARES } from '../base/limits';
import { once } from '../base/once';
import { LANGUAGES, type LanguageCode } from '../languages/languages';
import { withoutArticle } from './articles';
import { firstForm } from './first-form';
import { type SpellingRules, signedRuns, spell, UNSPACED, withoutAsides } from './letters';
import { isCommonWord } from './list-words';

/** Shorter answers make other words too easily: A gives "as", and HI gives "his". */
const SHORTEST_STEM = 3;

const knownEndings = new Map<LanguageCode, { pattern: RegExp; endings: string[] }[]>();

/** English endings always count, since English is taught from spreadsheets of every language. */
function endingsIn(language: LanguageCode): { pattern: RegExp; endings: string[] }[] {
  return once(knownEndings, language, () =>
    [...new Set([...LANGUAGES[language].endings, ...LANGUAGES.en.endings])].map(([pattern, some]) => ({
      pattern,
      endings: some.split(' '),
    })),
  );
}

/** Whether the text holds the answer as a word or with a plain ending, whatever the case, accents or article. */
export function givesAway(text: string, answer: string, rules: SpellingRules): boolean {
  return giveAwayFinder([answer], rules)(text).length > 0;
}

/** Tells which of the answers a text gives away, in a time that does not grow with their number. */
export function giveAwayFinder(answers: string[], rules: SpellingRules): (text: string) => string[] {
  const folding = { ...rules, keepAccents: false };
  const byForm = new Map<string, string[]>();
  /** The letters of each answer up to where one of its words ends. */
  const beginnings = new Set<string>();
  const unspacedLengths = new Set<number>();
  for (const answer of new Set(answers)) {
    const { form } = firstForm(withoutAsides(answer).kept);
    for (const wording of new Set([form, withoutArticle(form)])) {
      const { cells, enumeration } = spell(wording, folding);
      const stem = cells.join('');
      if (UNSPACED.test(stem)) unspacedLengths.add(stem.length);
      for (const end of wordBreaks(cells, enumeration)) beginnings.add(stem.slice(0, end));
      for (const each of formsOf(stem, rules)) byForm.get(each)?.push(answer) ?? byForm.set(each, [answer]);
    }
  }

  return (text) => {
    const { runs } = signedRuns(text, folding);
    const words = runs.map((run) => run.cells.join(''));
    const found = new Set<string>();
    for (let start = 0; start < words.length; start++) {
      let joined = '';
      for (let next = start; next < Math.min(words.length, start + MAX_ANSWER_SQUARES); next++) {
        // A space joins words only where an answer has a break too: "a long" does not give ALONG away.
        if (next > start && /\s/.test(runs[next].gap) && !beginnings.has(joined)) break;
        joined += words[next];
        for (const answer of byForm.get(joined) ?? []) found.add(answer);
      }
    }
    const letters = words.join('');
    for (const length of unspacedLengths) {
      for (let at = 0; at + length <= letters.length; at++) {
        const part = letters.slice(at, at + length);
        for (const answer of byForm.get(part) ?? []) if (UNSPACED.test(part)) found.add(answer);
      }
    }
    return [...found];
  };
}

export function formsOf(stem: string, { language }: SpellingRules): Set<string> {
  if (stem.length < SHORTEST_STEM) return new Set([stem]);
  const forms = new Set([stem]);
  for (const { pattern, endings } of endingsIn(language))
    if (pattern.test(stem)) for (const ending of endings) forms.add(stem.replace(pattern, ending));
  return forms;
}

/** Where in an answer's letters each word but the last ends. */
function wordBreaks(cells: string[], enumeration: string): number[] {
  let squares = 0;
  return enumeration
    .split(/[,-]/)
    .slice(0, -1)
    .map((length) => {
      squares += Number(length);
      return cells.slice(0, squares).join('').length;
    });
}

/** Numbers and words such as "the" turn up in any sentence by chance. */
export function isTelling(answer: string): boolean {
  return /\p{L}/u.test(answer) && !isCommonWord(answer);
}
