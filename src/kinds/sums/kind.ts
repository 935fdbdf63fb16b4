import * as v from 'valibot';
import type { Making } from '../../base/making';
import { Refusal } from '../../base/refusal';
import { BasePuzzle } from '../../worksheet/puzzle';
import type { Style } from '../../worksheet/style';
import type { Kind } from '../kind';
import { NUMBER_BASE, NUMBER_STYLE } from '../number-grid/base';
import { gridFor } from './grid';
import { OPERATIONS, SIGNS, SUMS_FIELDS, SumsOptions } from './options';

const Sums = v.object({ kind: v.literal('sums'), ...BasePuzzle.entries, options: SumsOptions });
type Sums = v.InferOutput<typeof Sums>;

/** A grid of numbers in which every clue is a calculation. */
export const sums: Kind<Sums> = {
  label: 'grid of sums',
  needs: 'nothing',
  form: { name: 'sums', Options: SumsOptions, fields: SUMS_FIELDS },
  fixedStyle: { ...NUMBER_STYLE, lengths: false },
  Shape: Sums,
  start: ({ options, style, seed }) => startSums(options, style, seed),
  startAnother: ({ options, style }, seed) => startSums(options, style, seed),
  partsOf: ({ entries }) => ({
    account: {
      outcome: `${entries.length} sums`,
      remarks: [],
      facts: [['To make it again', 'Use this puzzle code with the same size, operations, tables and largest number.']],
    },
    rules: ['Work out each answer, and write one digit in each square.'],
    keyNotes: [],
    isSolid: true,
  }),
};

/** Does all the work at once, as it is too quick to need running in slices. */
function startSums(options: SumsOptions, style: Style, seed: string): Making<Sums> {
  const signs = OPERATIONS.filter((each) => options.operations.includes(each)).map((each) => SIGNS[each]);
  if (signs.length === 0) throw new Refusal('Tick at least one operation.');
  const titles = [`Sums: ${signs.join(' ')}`];
  const puzzle: Sums = { kind: 'sums', ...NUMBER_BASE, style, titles, seed, options, ...gridFor(options, seed) };
  return { run: () => {}, done: () => true, progress: () => 1, best: () => puzzle };
}
