import * as v from 'valibot';
import type { Fields } from '../../base/field';
import { SIZE_FIELD, Size } from '../number-grid/size';

export const OPERATIONS = ['add', 'subtract', 'multiply', 'divide'] as const;
export type Operation = (typeof OPERATIONS)[number];
export const SIGNS: Record<Operation, string> = { add: '+', subtract: '−', multiply: '×', divide: '÷' };

export const TABLES = ['2', '3', '4', '5', '6', '7', '8', '9', '10', '11', '12'];

export const SumsOptions = v.object({
  size: Size,
  operations: v.optional(v.array(v.picklist(OPERATIONS)), [...OPERATIONS]),
  /** Every multiplication and division is a fact from one of these. With none, they may also need working out. */
  tables: v.optional(v.array(v.picklist(TABLES)), []),
  /** No number is larger, in a clue or in the grid. */
  largest: v.optional(v.picklist([20, 100, 1000, 10000]), 1000),
});
export type SumsOptions = v.InferOutput<typeof SumsOptions>;

export const SUMS_FIELDS: Fields<SumsOptions> = {
  size: SIZE_FIELD,
  largest: {
    type: 'choice',
    label: 'Numbers up to',
    flag: '--largest <n>',
    options: [
      [20, '20'],
      [100, '100'],
      [1000, '1,000'],
      [10000, '10,000'],
    ],
  },
  operations: {
    type: 'ticked',
    label: 'Operations',
    flag: '--operations <names...>',
    options: OPERATIONS.map((operation) => [operation, SIGNS[operation]]),
  },
  tables: {
    type: 'ticked',
    label: 'Times tables for × and ÷',
    flag: '--tables <numbers...>',
    options: TABLES.map((table) => [table, table]),
  },
};
