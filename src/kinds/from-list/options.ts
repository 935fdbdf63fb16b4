import * as v from 'valibot';
import type { Fields } from '../../base/field';
import { MAX_ANSWERS } from '../../base/limits';
import { Ordinal } from '../../base/schemas';
import { AIMS, EFFORTS } from '../../layout/options';

const Answers = v.optional(v.nullable(v.pipe(Ordinal, v.maxValue(MAX_ANSWERS))), null);
const Limit = v.optional(v.nullable(Ordinal), null);

export const GridOptions = v.object({
  /** How many answers to take from a long list. */
  pick: Answers,
  /** How many words of earlier units to add to those in use. */
  revise: Answers,
  maxRows: Limit,
  maxColumns: Limit,
  setApart: v.optional(v.boolean(), false),
  aim: v.optional(v.picklist(AIMS), 'balanced'),
  effort: v.optional(v.picklist(EFFORTS), 'normal'),
});
export type GridOptions = v.InferOutput<typeof GridOptions>;

const SIDE = { type: 'number', fold: 'more', hint: 'Any', min: 1, max: 1000 } as const;

export const GRID_FIELDS: Fields<GridOptions> = {
  pick: {
    type: 'number',
    label: 'How many words',
    flag: '--pick <n>',
    fold: 'more',
    hint: 'All of them',
    min: 1,
    max: MAX_ANSWERS,
  },
  revise: {
    type: 'number',
    label: 'Words from earlier units',
    flag: '--revise <n>',
    help: 'with --group, add this many words from the groups before it',
    fold: 'units',
    hint: 'None',
    min: 1,
    max: MAX_ANSWERS,
  },
  maxRows: { ...SIDE, label: 'Maximum rows', flag: '--max-rows <n>' },
  maxColumns: { ...SIDE, label: 'Maximum columns', flag: '--max-columns <n>' },
  setApart: { type: 'tick', label: 'Put words that cannot cross next to the grid', flag: '--set-apart', fold: 'more' },
  aim: {
    type: 'choice',
    label: 'Aim of the layout',
    flag: '--aim <aim>',
    fold: 'advanced',
    options: [
      ['balanced', 'Balanced'],
      ['crossings', 'Most crossings'],
      ['compact', 'Compact (small)'],
    ],
  },
  effort: {
    type: 'choice',
    label: 'Search effort',
    flag: '--effort <level>',
    fold: 'advanced',
    options: [
      ['quick', 'Quick'],
      ['normal', 'Normal'],
      ['thorough', 'Thorough (slow)'],
    ],
  },
};
