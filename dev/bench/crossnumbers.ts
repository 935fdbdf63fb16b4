// Prints the table in docs/developers/measurements.md.

import * as v from 'valibot';
import { Refusal } from '../../src/base/refusal';
import type { Crossnumber } from '../../src/kinds/crossnumber/crossnumber';
import { startCrossnumber } from '../../src/kinds/crossnumber/make';
import { type CrossnumberOptions, GRADES } from '../../src/kinds/crossnumber/options';
import { SIZES } from '../../src/kinds/number-grid/size';
import { Style } from '../../src/worksheet/style';
import { cpuMs } from './clock';
import { printTable } from './table';

const SEEDS = 200;
const HEADINGS = [
  'Size',
  'Relations',
  'Median ms',
  'Worst ms',
  'Failures',
  'Easy / medium / hard',
  'Facts an entry',
  'Entries over two facts',
  'Digit sums',
];

function timed(options: CrossnumberOptions, seed: string): { ms: number; puzzle: Crossnumber | null } {
  const start = cpuMs();
  const making = startCrossnumber(options, v.parse(Style, {}), seed);
  making.run(() => false);
  const ms = cpuMs() - start;
  try {
    return { ms, puzzle: making.best() };
  } catch (error) {
    if (error instanceof Refusal) return { ms, puzzle: null };
    throw error;
  }
}

function rowOf(size: CrossnumberOptions['size'], relations: boolean): (string | number)[] {
  const runs = Array.from({ length: SEEDS }, (_, i) =>
    timed({ size, relations, grade: null, without: [] }, `${i + 1}`),
  );
  const times = runs.map(({ ms }) => Math.round(ms)).sort((a, b) => a - b);
  const puzzles = runs.flatMap(({ puzzle }) => puzzle ?? []);
  const entries = puzzles.flatMap((puzzle) => puzzle.entries);
  const facts = entries.flatMap((entry) => entry.facts);
  return [
    `${size} × ${size}`,
    relations ? 'yes' : 'no',
    times[SEEDS / 2],
    times[SEEDS - 1],
    SEEDS - puzzles.length,
    GRADES.map((grade) => puzzles.filter((puzzle) => puzzle.grade === grade).length).join(' / '),
    (facts.length / entries.length).toFixed(2),
    entries.filter((entry) => entry.facts.length > 2).length,
    `${Math.round((100 * facts.filter(({ kind }) => kind === 'digit-sum').length) / facts.length)}%`,
  ];
}

printTable(
  HEADINGS,
  SIZES.flatMap((size) => [false, true].map((relations) => rowOf(size, relations))),
);
