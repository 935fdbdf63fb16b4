import { Refusal } from '../../base/refusal';
import { LANGUAGE_CODES } from '../../languages/languages';
import { firstForm } from '../../wordlist/first-form';
import { withoutSquareBars } from '../../wordlist/letter-groups';
import { type LetterRules, withoutAsides } from '../../wordlist/letters';
import type { Call } from '../protocol';
import { type TranslateRequest, WORDS_A_TRANSLATION } from './requests';
import { fairEntries } from './suggestions';

/** Interlock's own languages, and others that schools often teach or that pupils often speak. */
export const TRANSLATED_LANGUAGES = [
  ...LANGUAGE_CODES,
  ...'af ar bg bn ca cs cy da fa fi ga gu hi hr hu id ja ko la lt mi ms no pa ro sk so sq sr sv sw ta th tl uk ur vi zh'.split(
    ' ',
  ),
];

/** Where Google's code is not the usual one. */
const GOOGLE_CODES: Record<string, string> = { he: 'iw', zh: 'zh-CN' };

/** Gives the clues of a few answers at a time, by the answer. One that is spelt as its answer is no clue. */
export async function* translations(
  call: Call,
  answers: string[],
  { from, to }: Omit<TranslateRequest, 'words'>,
  rules: LetterRules,
): AsyncGenerator<[string, string[]][]> {
  for (let start = 0; start < answers.length; start += WORDS_A_TRANSLATION) {
    const some = answers.slice(start, start + WORDS_A_TRANSLATION);
    const { texts, refusal } = await call('translate', {
      // An article stays, since it tells "el capital" from "la capital".
      words: some.map((answer) => firstForm(withoutAsides(withoutSquareBars(answer)).kept).form),
      from: GOOGLE_CODES[from] ?? from,
      to: GOOGLE_CODES[to] ?? to,
    });
    yield texts.map((clue, i) => [some[i], fairEntries([{ answer: some[i], clue }], rules).map((entry) => entry.clue)]);
    if (refusal !== null)
      throw new Refusal(
        `Google stopped after ${start + texts.length} of ${answers.length} words, and said: “${refusal}” Try again later.`,
      );
  }
}
