import * as v from 'valibot';
import type { Fields } from '../base/field';
import { MAX_ANSWER_SQUARES, MAX_ANSWERS, MAX_CLUE_LENGTH, MAX_TITLE_LENGTH } from '../base/limits';
import { Count, Text } from '../base/schemas';
import { LANGUAGE_CODES } from '../languages/languages';
import { LEVELS, type Level } from './levels';

const SHADES = ['open', 'grey', 'black'] as const;
export type Shade = (typeof SHADES)[number];

/** A letter of an answer, which stays the same letter in any layout or version. */
const ChosenLetter = v.object({ letters: Text, index: Count });
export type ChosenLetter = v.InferOutput<typeof ChosenLetter>;

/** The choices that move no square. Each has a default. */
export const Style = v.object({
  /** Empty takes a default title. */
  title: v.optional(v.pipe(v.string(), v.trim(), v.maxLength(MAX_TITLE_LENGTH)), ''),
  /** Null takes the list's. */
  instructions: v.optional(v.nullable(v.pipe(v.string(), v.trim(), v.maxLength(MAX_CLUE_LENGTH))), null),
  /** Of the printed words. */
  language: v.optional(v.picklist(LANGUAGE_CODES), 'en'),
  wordBank: v.optional(v.boolean(), false),
  starters: v.optional(v.picklist(['none', 'first', 'vowels', 'even']), 'none'),
  /** Given as well as the starters. */
  chosenLetters: v.optional(v.pipe(v.array(ChosenLetter), v.maxLength(MAX_ANSWERS * MAX_ANSWER_SQUARES)), []),
  levels: v.optional(v.boolean(), false),
  /** Which levels get the starters, the chosen letters and the word bars. */
  lettersTo: v.optional(v.picklist(['support', 'support-and-core', 'all']), 'support-and-core'),
  /** The one that the tab and Play show, if there are levels. */
  shownLevel: v.optional(v.picklist(LEVELS), 'core'),
  lengths: v.optional(v.boolean(), true),
  wordBars: v.optional(v.boolean(), false),
  /** In a newspaper grid, the squares of the words that it was made for. */
  shadeTheme: v.optional(v.boolean(), false),
  smallLetters: v.optional(v.boolean(), false),
  classBlank: v.optional(v.boolean(), false),
  emptySquares: v.optional(v.picklist(SHADES), 'open'),
});
export type Style = v.InferOutput<typeof Style>;

export function getsLettersAndBars({ levels, lettersTo }: Style, level: Level): boolean {
  return !levels || level === 'support' || lettersTo === 'all' || (level === 'core' && lettersTo !== 'support');
}

/** The part that the next puzzle takes over from the last, as it neither helps a pupil nor reveals an answer. */
export const HouseStyle = v.pick(Style, ['smallLetters', 'classBlank', 'emptySquares']);

/** The part that makes a puzzle easier or harder. A new puzzle takes it over only when the teacher asks. */
export const HelpStyle = v.pick(Style, ['wordBank', 'starters', 'levels', 'lettersTo', 'lengths', 'wordBars']);

export const STYLE_FIELDS: Fields<Omit<Style, 'language' | 'chosenLetters' | 'shownLevel'>> = {
  title: { type: 'text', label: 'Title', flag: '--title <text>', hint: '', max: MAX_TITLE_LENGTH },
  instructions: {
    type: 'text',
    label: 'Instructions',
    flag: '--instructions <text>',
    hint: '',
    max: MAX_CLUE_LENGTH,
    fold: 'more',
  },
  wordBank: { type: 'tick', label: 'Word bank', flag: '--word-bank' },
  levels: { type: 'tick', label: 'Three levels', flag: '--levels' },
  shadeTheme: {
    type: 'tick',
    label: 'Colour behind your words',
    flag: '--shade-theme',
    help: 'in a newspaper crossword, shade your own words',
  },
  starters: {
    type: 'choice',
    label: 'Given letters',
    flag: '--starters <which>',
    fold: 'more',
    options: [
      ['none', 'None'],
      ['first', 'First letters'],
      ['vowels', 'Vowels'],
      ['even', 'Letters for hard words'],
    ],
  },
  lettersTo: {
    type: 'choice',
    label: 'Letters and lines for',
    flag: '--letters-to <levels>',
    fold: 'more',
    options: [
      ['support', 'Support only'],
      ['support-and-core', 'Support and Core'],
      ['all', 'All levels'],
    ],
  },
  lengths: { type: 'tick', label: 'Number of letters after clues', flag: '--no-lengths', fold: 'more' },
  wordBars: { type: 'tick', label: 'Lines between words', flag: '--word-bars', fold: 'more' },
  smallLetters: { type: 'tick', label: 'Small letters', flag: '--small-letters', fold: 'more' },
  classBlank: { type: 'tick', label: 'Line for the class', flag: '--class-blank', fold: 'more' },
  emptySquares: {
    type: 'choice',
    label: 'Empty squares',
    flag: '--empty-squares <shade>',
    fold: 'more',
    options: [
      ['open', 'White'],
      ['grey', 'Grey'],
      ['black', 'Black'],
    ],
  },
};
