import type { Bank } from '../../bank/bank';
import { type SpellingRules, spell } from '../../wordlist/letters';

/** Whether the letters are those of a word in `neverAdd`, or of another form of one: "pigs" refuses PIG too. */
export function refusalTest(neverAdd: string, rules: SpellingRules, bank?: Bank): (letters: string) => boolean {
  const texts = [...neverAdd.split(','), ...neverAdd.split(/[,\s]/)];
  const named = texts.map((text) => spell(text, rules).cells.join('')).filter(Boolean);
  const headwordsOf = (letters: string): string[] => (named.length > 0 && bank?.headwordsOf(letters)) || [];
  const refused = new Set([...named, ...named.flatMap(headwordsOf)]);
  return (letters) => refused.has(letters) || headwordsOf(letters).some((headword) => refused.has(headword));
}
