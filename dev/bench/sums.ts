// Prints the figures for sums in docs/developers/measurements.md: every choice of operations, with one table, three and none.

import * as v from 'valibot';
import { Refusal } from '../../src/base/refusal';
import { SIZES } from '../../src/kinds/number-grid/size';
import { sums } from '../../src/kinds/sums/kind';
import { OPERATIONS, SumsOptions } from '../../src/kinds/sums/options';
import { Style } from '../../src/worksheet/style';
import { cpuMs } from './clock';
import { printTable } from './table';

const SEEDS = 5;
const style = v.parse(Style, {});
const subsets = Array.from({ length: 15 }, (_, i) => OPERATIONS.filter((_, bit) => ((i + 1) >> bit) & 1));

function rowOf(largest: number): number[] {
  const times: number[] = [];
  let refused = 0;
  for (const size of SIZES)
    for (const operations of subsets)
      for (const tables of [['7'], ['2', '5', '10'], []])
        for (let seed = 1; seed <= SEEDS; seed++) {
          const options = v.parse(SumsOptions, { size, largest, operations, tables });
          const start = cpuMs();
          try {
            sums.start({ options, style, seed: `${seed}`, list: null, titles: [], steps: null });
          } catch (error) {
            if (!(error instanceof Refusal)) throw error;
            refused++;
          }
          times.push(Math.round(cpuMs() - start));
        }
  times.sort((a, b) => a - b);
  return [largest, times.length, refused, times[times.length / 2], times[times.length - 1]];
}

printTable(['Numbers up to', 'Puzzles', 'Refused', 'Median ms', 'Worst ms'], [20, 100, 1000, 10000].map(rowOf));
