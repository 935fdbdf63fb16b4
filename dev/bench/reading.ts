import { buildSync } from 'esbuild';
import type * as generate from '../../src/app/generate';
import { MAX_ROWS } from '../../src/base/limits';
import type * as reader from '../../src/wordlist/read-list';
import { tableOf } from '../../src/wordlist/word-list';
import { cpuMs } from './clock';
import { inventedList } from './invented-list';
import { printTable } from './table';

const SHAPES: Record<string, (answer: string, clue: string, at: number) => string[][]> = {
  'Two columns': (answer, clue) => [[answer, clue]],
  'Words alone, under headings': (answer, _, at) => [...(at % 20 ? [] : [[`Week ${at / 20 + 1}`]]), [answer]],
  'Units and sentences': (answer, clue, at) => [[`Unit ${at >> 5}`, answer, `${clue} is ${answer}.`]],
  'Quiz bank': (answer, clue) => [[`${clue}?`, `${answer}s`, answer, `un${answer}`, 'B']],
  Markdown: (answer, clue) => [[`- **${answer}**: ${clue}`]],
  'Definitions below': (answer, clue) => [[answer], [clue]],
};

/** Bundled, as users get it. Under tsx every closure is wrapped to keep its name, which slows a loop over rows. */
function bundledReader(): Promise<typeof generate & typeof reader> {
  const contents = "export * from './src/app/generate'; export * from './src/wordlist/read-list';";
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir: '.' },
    bundle: true,
    format: 'esm',
    write: false,
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}

/** Reads the longest list allowed in each shape, as the Words step does. */
export async function printReading(): Promise<void> {
  const { listFor, readList } = await bundledReader();
  const pairs = inventedList(MAX_ROWS, 60).slice(1);
  const rows = Object.entries(SHAPES).map(([name, shape]) => {
    const table = tableOf(pairs.flatMap(([answer, clue], at) => shape(answer, clue, at)));
    const start = cpuMs();
    const startByClock = performance.now();
    const { list } = listFor(null, (wordsAlone) => readList(table, { language: 'en', keepAccents: false, wordsAlone }));
    return [
      name,
      table.rows.length,
      list.entries.length,
      `${Math.round(performance.now() - startByClock)} ms`,
      `${Math.round(cpuMs() - start)} ms`,
    ];
  });
  printTable(['List', 'Rows', 'Entries', 'By the clock', 'Processor time'], rows);
}
