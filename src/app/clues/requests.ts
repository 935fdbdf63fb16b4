import * as v from 'valibot';
import { MAX_ANSWER_LENGTH, MAX_ANSWERS, MAX_TITLE_LENGTH } from '../../base/limits';
import { LANGUAGE_CODES } from '../../languages/languages';
import { LetterRules } from '../../wordlist/letters';

export const LEVELS = [
  'ages 5 to 7',
  'ages 8 to 10',
  'ages 11 to 13',
  'ages 14 to 18',
  'adults',
  'beginners in the language',
] as const;
const DIFFICULTIES = ['direct', 'moderate', 'oblique'] as const;
/** More would risk a reply that outlasts Apps Script's patience. */
export const MAX_SUGGESTED = 60;
export const MAX_THEME_LENGTH = 300;

export const Audience = v.object({
  level: v.optional(v.picklist(LEVELS), 'ages 11 to 13'),
  difficulty: v.optional(v.picklist(DIFFICULTIES), 'direct'),
});
export type Audience = v.InferOutput<typeof Audience>;

const common = {
  audience: Audience,
  rules: LetterRules,
};
const Title = v.pipe(v.string(), v.maxLength(MAX_TITLE_LENGTH));
const Answer = v.pipe(v.string(), v.maxLength(2 * MAX_ANSWER_LENGTH));
const Answers = v.pipe(v.array(Answer), v.nonEmpty(), v.maxLength(MAX_ANSWERS));

export const ThemeRequest = v.object({
  ...common,
  theme: v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(MAX_THEME_LENGTH)),
  count: v.pipe(v.number(), v.integer(), v.minValue(2), v.maxValue(MAX_SUGGESTED)),
});
export const CluesRequest = v.object({
  ...common,
  title: Title,
  answers: v.pipe(Answers, v.maxLength(MAX_SUGGESTED)),
  /** Of the clues. */
  language: v.picklist(LANGUAGE_CODES),
});
export const LinksRequest = v.object({ ...common, title: Title, placed: Answers, stranded: Answers });

export const SpeltAnswer = v.object({ answer: Answer, cells: v.array(v.string()) });

/** So few that the first clues show soon, and Stop does not wait long. */
export const WORDS_A_TRANSLATION = 10;
const GoogleLanguage = v.pipe(v.string(), v.regex(/^[a-z]{2}(?:-[A-Z]{2})?$/));
export const TranslateRequest = v.object({
  words: v.pipe(Answers, v.maxLength(WORDS_A_TRANSLATION)),
  from: GoogleLanguage,
  to: GoogleLanguage,
});

export interface Translated {
  /** Of the words in turn, up to the first that Google refused. */
  texts: string[];
  refusal: string | null;
}

export type SpeltAnswer = v.InferOutput<typeof SpeltAnswer>;
export type TranslateRequest = v.InferOutput<typeof TranslateRequest>;
export type ThemeRequest = v.InferOutput<typeof ThemeRequest>;
export type CluesRequest = v.InferOutput<typeof CluesRequest>;
export type LinksRequest = v.InferOutput<typeof LinksRequest>;

export interface Pair {
  answer: string;
  clue: string;
}

/** What Claude or a chatbot writes. */
export interface Written {
  title: string;
  entries: Pair[];
}
