import * as v from 'valibot';
import type { Fields } from '../../base/field';
import { SIZE_FIELD, Size } from '../number-grid/size';

export const GRADES = ['easy', 'medium', 'hard'] as const;
export const OWN_KINDS = ['square', 'cube', 'prime', 'palindrome', 'multiple', 'digit-sum'] as const;
export const RELATION_KINDS = ['plus', 'times', 'reverse'] as const;

export type Grade = (typeof GRADES)[number];

export const CrossnumberOptions = v.object({
  size: Size,
  /** Null takes easy or medium, or hard if nothing else can be had. */
  grade: v.optional(v.nullable(v.picklist(GRADES)), null),
  /** Also clues between numbers. */
  relations: v.optional(v.boolean(), false),
  /** Kinds of clue that the class has not met. */
  without: v.optional(v.array(v.picklist([...OWN_KINDS, ...RELATION_KINDS])), []),
});
export type CrossnumberOptions = v.InferOutput<typeof CrossnumberOptions>;

export const CROSSNUMBER_FIELDS: Fields<CrossnumberOptions> = {
  size: SIZE_FIELD,
  grade: {
    type: 'choice',
    label: 'Difficulty',
    flag: '--grade <grade>',
    options: [
      [null, 'Any'],
      ['easy', 'Easy'],
      ['medium', 'Medium'],
      ['hard', 'Hard'],
    ],
  },
  relations: { type: 'tick', label: 'Add clues that link two numbers', flag: '--relations' },
  without: {
    type: 'unticked',
    label: 'Clues that the class knows',
    flag: '--without <kinds...>',
    fold: 'more',
    options: [
      ['square', 'Squares'],
      ['cube', 'Cubes'],
      ['prime', 'Primes'],
      ['palindrome', 'Reads the same backwards'],
      ['multiple', 'Multiples of 3 to 12'],
      ['digit-sum', 'Digit sums'],
      ['plus', 'Between numbers: adding'],
      ['times', 'Between numbers: multiplying'],
      ['reverse', 'Between numbers: reversing'],
    ],
  },
};
