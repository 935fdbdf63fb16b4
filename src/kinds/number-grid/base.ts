import * as v from 'valibot';
import { LetterRules } from '../../wordlist/letters';
import type { BasePuzzle } from '../../worksheet/puzzle';
import type { Style } from '../../worksheet/style';

/** The parts of the style that mean nothing in a grid of numbers. */
export const NUMBER_STYLE: Partial<Style> = {
  language: 'en',
  wordBank: false,
  levels: false,
  lettersTo: 'support-and-core',
  wordBars: false,
  shadeTheme: false,
  smallLetters: false,
};

/** The fields that are the same in every grid of numbers. */
export const NUMBER_BASE: Pick<BasePuzzle, 'rules' | 'rightToLeft' | 'hiddenWord' | 'version'> = {
  rules: v.parse(LetterRules, { language: 'en', keepAccents: false }),
  rightToLeft: false,
  hiddenWord: null,
  version: null,
};
