import type { Translated, TranslateRequest } from '../app/clues/requests';

/** What Google's error for too many calls in a short time advises. */
const PAUSE_MS = 1000;
const TRIES = 3;

/**
 * Each word has a call of its own. Lines in one call can merge, or change each other's meaning, and no count of those
 * that come back would show the second.
 */
export function translate({ words, from, to }: TranslateRequest): Translated {
  const texts: string[] = [];
  let failures = 0;
  while (texts.length < words.length) {
    try {
      texts.push(LanguageApp.translate(words[texts.length], from, to));
      failures = 0;
    } catch (error) {
      // It is in the teacher's language, so only trying again tells a busy moment from the day's limit.
      if (++failures === TRIES) return { texts, refusal: (error as Error).message };
      Utilities.sleep(PAUSE_MS);
    }
  }
  return { texts, refusal: null };
}
