import { lazy } from '../base/lazy';
import { once } from '../base/once';
import { firstForm } from '../wordlist/first-form';
import { withoutSquareBars } from '../wordlist/letter-groups';
import { withoutAsides } from '../wordlist/letters';
import { plain } from '../wordlist/list-words';
import { type BankLine, bankLinesOf, clueOfForm } from './lines';

export interface BankWord {
  answer: string;
  clue: string;
  age: number;
}

/** A headword, or another of its forms. */
export interface BankForm extends BankWord {
  isHeadword: boolean;
}

/** The built-in English words and their clues. */
export interface Bank {
  /** For an answer as it is typed in a list. Its likeliest meaning comes first. */
  cluesFor(answer: string): string[];
  /** Every form with this many letters, in capitals as a grid has them. */
  withLength(letters: number): readonly string[];
  /** The headwords that may be offered unasked, each in its first meaning. */
  offered(): readonly BankWord[];
  /** The same, with their plurals and other forms. */
  offeredForms(): readonly BankForm[];
  /** In capitals: the headwords that these letters are a form of, such as LEAVE for LEFT. */
  headwordsOf(letters: string): string[];
}

interface Meaning {
  line: BankLine;
  word: string;
  form: number;
}

/** Only English ones, or the French "la table" would get an English clue. */
const ARTICLE = /^(?:an?|the|to) +/i;

/** An apostrophe counts, since "we'll" is not "well". */
const keyOf = (word: string): string => word.toUpperCase().replace(/[^\p{L}\p{N}' ]/gu, '');

const isVerb = ({ spellings: [forms] }: BankLine): boolean => forms.slice(1).some((form) => form.endsWith('ing'));

export function bankOf(text: string): Bank {
  const lines = bankLinesOf(text);
  const meanings = new Map<string, Meaning[]>();
  for (const line of lines)
    for (const forms of line.spellings)
      for (const [form, word] of forms.entries()) once(meanings, keyOf(word), () => []).push({ line, word, form });

  const byLength = lazy(() => {
    const words = new Map<number, string[]>();
    for (const key of meanings.keys()) if (!key.includes("'")) once(words, key.length, () => []).push(key);
    return words;
  });

  const cluesFor = (answer: string): string[] => {
    const { form: typed } = firstForm(withoutAsides(withoutSquareBars(answer)).kept);
    const word = typed.replace(ARTICLE, '').replace(/[’‘]/g, "'");
    const hasArticle = ARTICLE.test(typed);
    const isOtherPart = ({ line }: Meaning): number => Number(hasArticle && isVerb(line) !== /^to /i.test(typed));
    const found = [...(meanings.get(keyOf(plain(word))) ?? [])].sort(
      (a, b) =>
        isOtherPart(a) - isOtherPart(b) ||
        // "March" is the month, and "re-cover" is not "recover".
        Number(a.word !== word) - Number(b.word !== word) ||
        Math.sign(a.form) - Math.sign(b.form) ||
        (a.form > 0 ? a.line.age - b.line.age : 0),
    );
    return [...new Set(found.map(({ line, form }) => clueOfForm(line, form)))];
  };

  const offeredForms = lazy(() =>
    lines
      .filter((line, at) => line.spellings[0][0] !== lines[at - 1]?.spellings[0][0])
      // A word with two spellings would be wrong for some pupils.
      .filter(({ isListedOnly, spellings }) => !isListedOnly && spellings.length === 1)
      .flatMap((line) =>
        line.spellings[0].map((answer, form) => ({
          answer,
          clue: clueOfForm(line, form),
          age: line.age,
          isHeadword: form === 0,
        })),
      ),
  );

  return {
    cluesFor,
    withLength: (letters) => byLength().get(letters) ?? [],
    offered: lazy(() => offeredForms().filter(({ isHeadword }) => isHeadword)),
    offeredForms,
    headwordsOf: (letters) => (meanings.get(letters) ?? []).map(({ line }) => keyOf(line.spellings[0][0])),
  };
}
