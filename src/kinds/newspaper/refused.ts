import type { Bank } from '../../bank/bank';
import { formsOf } from '../../wordlist/gives-away';
import { type SpellingRules, spell } from '../../wordlist/letters';

/**
 * Whether the letters are those of a word in `neverAdd`, or of another form of one: "pigs" refuses PIG too. With no bank,
 * it knows only plain endings.
 */
export function refusalTest(neverAdd: string, rules: SpellingRules, bank?: Bank): (letters: string) => boolean {
  const texts = [...neverAdd.split(','), ...neverAdd.split(/[,\s]/)];
  const named = texts.map((text) => spell(text, rules).cells.join('')).filter(Boolean);
  if (named.length === 0) return () => false;
  const relativesOf = (letters: string): string[] => bank?.headwordsOf(letters) ?? [...formsOf(letters, rules)];
  const refused = new Set(named.flatMap((letters) => [...formsOf(letters, rules), ...relativesOf(letters)]));
  return (letters) => refused.has(letters) || relativesOf(letters).some((relative) => refused.has(relative));
}
