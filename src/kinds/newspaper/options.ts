import * as v from 'valibot';
import { AGES } from '../../bank/lines';
import type { Fields } from '../../base/field';
import { GRID_FIELDS, GridOptions } from '../from-list/options';

/** A lattice that is the same upside down has an odd number of squares a side. */
export const SIZES = [7, 9, 11, 13, 15, 17] as const;
/** In characters. It is kept with the settings, which must fit one of Google's 9 KB properties. */
export const MAX_NEVER_ADD_LENGTH = 2000;

/** These last from one list to the next. */
export const AddedWordOptions = v.object({
  age: v.optional(v.picklist(AGES), 9),
  /** The words that the teacher has refused, with commas or spaces between them. */
  neverAdd: v.optional(v.pipe(v.string(), v.maxLength(MAX_NEVER_ADD_LENGTH)), ''),
});

/** These go with one list. */
export const ListOptions = v.object({
  ...GridOptions.entries,
  size: v.optional(v.nullable(v.picklist(SIZES)), null),
  /** Absent until it is chosen for this list, which until then has the age that was last chosen for any. */
  age: v.optional(v.picklist(AGES)),
});

export const NewspaperOptions = v.object({ ...ListOptions.entries, ...AddedWordOptions.entries });
export type NewspaperOptions = v.InferOutput<typeof NewspaperOptions>;

export const AGE_BANDS = { 5: '5 and 6', 7: '7 and 8', 9: '9 and 10', 11: '11 and over' };

export const NEWSPAPER_FIELDS: Fields<
  Pick<NewspaperOptions, 'pick' | 'revise' | 'effort' | 'size' | 'age' | 'neverAdd'>
> = {
  pick: GRID_FIELDS.pick,
  revise: GRID_FIELDS.revise,
  effort: GRID_FIELDS.effort,
  size: {
    type: 'choice',
    label: 'Size',
    flag: '--size <n>',
    help: 'squares along each side of a newspaper crossword',
    options: [[null, 'Automatic'], ...SIZES.map((size) => [size, `${size} × ${size}`] as const)],
  },
  age: {
    type: 'choice',
    label: 'Pupils’ age',
    flag: '--age <years>',
    help: 'a newspaper crossword adds only words that are known by this age (default: 9)',
    fold: 'pupils',
    options: AGES.map((age) => [age, AGE_BANDS[age]]),
  },
  neverAdd: {
    type: 'text',
    label: 'Words never to add',
    flag: '--never-add <words>',
    help: 'words that a newspaper crossword must not add, with commas between them',
    fold: 'pupils',
    hint: 'None',
    max: MAX_NEVER_ADD_LENGTH,
  },
};
