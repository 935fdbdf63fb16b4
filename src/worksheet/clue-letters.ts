import { lastAsWritten, withoutFinalForms } from './final-forms';
import type { Entry } from './grid';
import { wordLengths } from './rows';

/**
 * An answer's letters as its clue shows them: shuffled for a scramble, or in order with null for each missing letter.
 */
export type ClueLetters = (string | null)[];

/** By the signs of an enumeration. */
const WORD_BREAKS: Record<string, string> = { ',': ' / ', '-': ' - ' };

export const hasGaps = (letters: ClueLetters): boolean => letters.includes(null);

/** Splits what an answer has for each square into its words. */
export function inWords<T>(squares: readonly T[], enumeration: string): T[][] {
  const rest = [...squares];
  const words = wordLengths(enumeration)
    .slice(0, -1)
    .map((length) => rest.splice(0, length));
  return [...words, rest];
}

/** Such as "PEHSE", or "S H _ _ P" with a stroke for a space and a hyphen for a hyphen. `between` parts a scramble's squares. */
export function textOf(
  letters: ClueLetters,
  entry: Pick<Entry, 'answer' | 'cells' | 'enumeration'>,
  printed: (cell: string) => string,
  between = '',
): string {
  // A final form would show which letter comes last.
  if (!hasGaps(letters)) return withoutFinalForms(printed(letters.join(between)));
  const written = inWords(entry.cells.map(printed), entry.enumeration).flatMap((word) =>
    word.map((letter, i) => (i === word.length - 1 ? lastAsWritten(word, entry.answer) : letter)),
  );
  const shown = letters.map((letter, i) => (letter === null ? '_' : written[i]));
  const breaks = [...entry.enumeration].flatMap((sign) => WORD_BREAKS[sign] ?? []);
  return inWords(shown, entry.enumeration)
    .map((word, i) => word.join(' ') + (breaks[i] ?? ''))
    .join('');
}
