import { shareOf } from '../base/share-of';
import { LANGUAGES } from '../languages/languages';
import type { SpellingRules } from './letters';

const OF_EACH_LANGUAGE = Object.values(LANGUAGES).flatMap(({ articles }) => articles ?? []);
const ANY = OF_EACH_LANGUAGE.join(' ');
const LEADING = leading(ANY);

/** "el/la " before a noun of either gender. */
export const EITHER_ARTICLE = new RegExp(`^(?:(?:${ANY.replace(/ /g, '|')}) ?[/,] ?)+${LEADING.source.slice(1)}`, 'iu');

/** Without an article of any language, or the "to" of a verb. */
export function withoutArticle(text: string): string {
  return text.replace(LEADING, '');
}

/** The article that leads each answer, or "". One language's articles count, so that "de hecho" is not read as Dutch. */
export function articlesOf(answers: string[], { language }: SpellingRules): string[] {
  const candidates = answers.filter((answer) => LEADING.test(answer));
  if (candidates.length === 0) return answers.map(() => '');
  const tallies = OF_EACH_LANGUAGE.map((articles) => {
    const pattern = leading(articles);
    const isExpected = [LANGUAGES[language].articles, LANGUAGES.en.articles].includes(articles);
    // One match in an unexpected language is chance: "de facto", "die out".
    return { pattern, count: candidates.filter((answer) => pattern.test(answer)).length - (isExpected ? 0 : 1) };
  });
  const [{ pattern, count }] = tallies.sort((a, b) => b.count - a.count);
  // "El Niño" and "The Hague" are names, unless the whole list is typed that way.
  const looksLikeName = (answer: string): boolean => /^\p{Lu}\p{L}* \p{Lu}/u.test(answer);
  const keepsNames = shareOf(answers, (answer) => pattern.test(answer) && looksLikeName(answer)) <= 0.5;
  return answers.map((answer) =>
    count > 0 && !(keepsNames && looksLikeName(answer)) ? (pattern.exec(answer)?.[0] ?? '') : '',
  );
}

function leading(articles: string): RegExp {
  const choices = articles.split(' ').map((word) => (word.endsWith("'") ? word.replace("'", "['’] ?") : `${word} +`));
  return new RegExp(`^(?:${choices.join('|')})(?=\\p{L})`, 'iu');
}
