import { readFileSync } from 'node:fs';
import { startPuzzle } from '../../src/app/generate';
import { printRunOf } from '../../src/app/print-run';
import { finishWithin } from '../../src/base/making';
import { FACES } from '../../src/outputs/print/faces';
import { pagesOf } from '../../src/outputs/print/pages';
import { openPdfWriter } from '../../src/outputs/print/pdf';
import { svgOf } from '../../src/outputs/print/svg';
import { readList } from '../../src/wordlist/read-list';
import { readCsv } from '../read-csv';

/** The first page of a puzzle of the example list, as SVG. */
export function examplePage(): string {
  const list = readList(readCsv('examples/solar-system.csv'), { language: 'en', keepAccents: false, locale: 'en' });
  const recipe = { list, sheetName: 'Space words', style: {}, options: { effort: 'quick' }, seed: 'b', steps: null };
  const puzzle = finishWithin(startPuzzle({ ...recipe, kind: 'crossword' }, Math.random), Infinity, Date.now);
  const { measure } = openPdfWriter(
    FACES.map(({ file }) => readFileSync(`node_modules/${file}`)),
    {},
  );
  const options = { paper: 'letter', largePrint: false, parts: 'puzzle' } as const;
  return svgOf(pagesOf(printRunOf([puzzle], {}, 'solve'), options, measure)[0]);
}
