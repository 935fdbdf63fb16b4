// npm run bench -- [FOLDER] [--seed TEXT] [--only layouts|class-sets|calls|reading|homework|booklet|actions|hand-out|page|clues|newspaper] [--picture FILE.svg]
import { parseArgs } from 'node:util';
import { MAX_ANSWERS } from '../../src/base/limits';
import { printActions } from './actions';
import { printBooklet } from './booklet';
import { printCalls } from './calls';
import { printClassSets } from './class-sets';
import { printClues } from './clues';
import { printHandOut } from './hand-out';
import { printHomework } from './homework';
import { printLayouts } from './layouts';
import { readLists } from './lists';
import { printNewspaper } from './newspaper';
import { printPage } from './page';
import { printReading } from './reading';

const { values, positionals } = parseArgs({
  options: { seed: { type: 'string', default: '1' }, only: { type: 'string' }, picture: { type: 'string' } },
  allowPositionals: true,
});
const [folder = 'examples'] = positionals;
const lists = readLists(folder);
const PARTS = {
  layouts: () => printLayouts(lists, values.seed, values.picture),
  'class-sets': () => printClassSets(lists, values.seed),
  calls: printCalls,
  reading: printReading,
  homework: printHomework,
  booklet: printBooklet,
  actions: () => printActions(readLists(folder, MAX_ANSWERS)),
  'hand-out': printHandOut,
  page: printPage,
  clues: printClues,
  newspaper: () => printNewspaper(lists, values.seed),
};
const chosen = Object.entries(PARTS).filter(([name]) => name === (values.only ?? name));
if (chosen.length === 0) throw new Error(`--only takes ${Object.keys(PARTS).join(', ')}.`);
for (const [, print] of chosen) await print();
