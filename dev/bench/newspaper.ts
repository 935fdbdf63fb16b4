import { startClassSet } from '../../src/app/changes';
import { startPuzzle } from '../../src/app/generate';
import { AGES } from '../../src/bank/lines';
import { finishWithin, type Making } from '../../src/base/making';
import { themeEntriesOf, wordKey } from '../../src/kinds/from-list/list-puzzle';
import { startRefusing } from '../../src/kinds/newspaper/change';
import type { Newspaper } from '../../src/kinds/newspaper/newspaper';
import { briefOf, themeOf } from '../../src/kinds/newspaper/set-grid';
import type { WordList } from '../../src/wordlist/word-list';
import { judgeNewspaper } from '../../test/support/judge-newspaper';
import { builtInBank } from '../bank/text';
import { cpuMs } from './clock';
import { type FixedGrid, mostInFixedGrids } from './fixed-grids';
import { printTable } from './table';

const THEME_WORDS = 12;
const [SHORTEST, LONGEST] = [3, 13];
const FIXED_GRIDS = { sizes: [15, 17], ofEach: 20, ms: 2000 };
const PACK = 30;

const finish = <T>(making: Making<T>): T => finishWithin(making, Infinity, () => 0);
const sum = (numbers: number[]): number => numbers.reduce((total, one) => total + one, 0);
const mean = (numbers: number[], digits = 0): string => (sum(numbers) / numbers.length).toFixed(digits);

interface Run {
  puzzle: Newspaper;
  firstMs: number;
  ms: number;
}

function run(list: WordList | null, options: object, seed: string): Run {
  const start = cpuMs();
  const recipe = { list, options, seed, sheetName: '', style: {}, steps: null, bank: builtInBank() };
  const making = startPuzzle({ ...recipe, kind: 'newspaper' }, Math.random);
  making.run(() => true);
  const firstMs = cpuMs() - start;
  return { puzzle: finish(making) as Newspaper, firstMs, ms: cpuMs() - start };
}

/** The first few answers of each list that is in English letters. */
function themesOf(lists: WordList[]): WordList[] {
  return lists
    .filter(({ entries }) => entries.every(({ answer }) => !/(?![a-z])\p{L}/iu.test(answer)))
    .map((list) => {
      const fitting = list.entries.filter(({ cells }) => cells.length >= SHORTEST && cells.length <= LONGEST);
      return { ...list, entries: fitting.slice(0, THEME_WORDS) };
    });
}

function fixedGrids(): FixedGrid[] {
  return FIXED_GRIDS.sizes.flatMap((size) =>
    Array.from({ length: FIXED_GRIDS.ofEach }, (_, i) => {
      const { entries } = run(null, { size, effort: 'quick' }, `fixed ${i}`).puzzle;
      return { size, slots: entries.map((entry) => ({ ...entry, length: entry.cells.length, word: null })) };
    }),
  );
}

function figuresOf(runs: Run[]): string[] {
  const judged = runs.map(({ puzzle }) => judgeNewspaper(puzzle));
  return [
    mean(
      runs.map(({ puzzle }) => puzzle.width),
      1,
    ),
    `${mean(judged.map(({ white }) => 100 * white))}%`,
    mean(
      judged.map(({ threeLetters }) => threeLetters),
      1,
    ),
    `${mean(runs.map(({ firstMs }) => firstMs))} ms`,
    `${mean(runs.map(({ ms }) => ms))} ms`,
  ];
}

/** For every fifth added word, how many words go when it is refused. That counts the word itself. */
function changesOnRefusing(puzzle: Newspaper): { gone: number; lost: number; ms: number }[] {
  return puzzle.entries
    .filter(({ isAdded }, at) => isAdded && at % 5 === 0)
    .map(({ answer }) => {
      const start = cpuMs();
      const after = finish(startRefusing(puzzle, { bank: builtInBank(), neverAdd: answer }));
      const ms = cpuMs() - start;
      judgeNewspaper(after);
      const kept = new Set(after.entries.map(wordKey));
      const lost = after.leftOut.length - puzzle.leftOut.length;
      return { lost, gone: puzzle.entries.filter((entry) => !kept.has(wordKey(entry))).length, ms };
    });
}

export function printNewspaper(lists: WordList[], seed: string): void {
  const themes = themesOf(lists);
  const offered = sum(themes.map(({ entries }) => entries.length));
  const byAge = AGES.map((age) => themes.map((list) => run(list, { age }, seed)));
  const usual = byAge[AGES.indexOf(9)].map(({ puzzle }) => puzzle);
  const grids = fixedGrids();
  const inFixed = themes.map(({ entries }, at) => {
    const brief = briefOf(
      themeOf(entries, LONGEST),
      entries,
      { ...usual[at], bank: builtInBank(), own: [], avoided: [] },
      seed,
    );
    const end = cpuMs() + FIXED_GRIDS.ms;
    return mostInFixedGrids(grids, brief, () => cpuMs() >= end);
  });
  const placedIn = (runs: Run[]): number => sum(runs.map(({ puzzle }) => themeEntriesOf(puzzle).length));
  const general = (age: number): Run[] => Array.from({ length: 10 }, (_, i) => run(null, { age }, `${seed} ${i}`));
  printTable(
    [`${themes.length} lists`, `Placed, of ${offered}`, 'Side', 'White', 'Three letters', 'First grid', 'Time'],
    [
      ...byAge.map((runs, at) => [`Age ${AGES[at]}`, placedIn(runs), ...figuresOf(runs)]),
      ['Fixed grids, age 9', sum(inFixed), '', '', '', '', ''],
      ...AGES.map((age) => [`No list, age ${age}`, '', ...figuresOf(general(age))]),
    ],
  );

  const refusals = usual.flatMap(changesOnRefusing);
  const gone = refusals.map((each) => each.gone).sort((a, b) => a - b);
  const first = run(null, {}, seed).puzzle;
  const start = cpuMs();
  const pack = finish(startClassSet([first], PACK, null, { bank: builtInBank() }));
  const packMs = Math.round(cpuMs() - start);
  printTable(
    [
      'Refused words',
      'Words changed, median',
      'Mean',
      'Most',
      'Theme words lost',
      'Time',
      `${pack.length} general puzzles`,
    ],
    [
      [
        gone.length,
        gone[gone.length >> 1],
        mean(gone, 1),
        Math.max(...gone),
        sum(refusals.map(({ lost }) => lost)),
        `${mean(refusals.map(({ ms }) => ms))} ms`,
        `${packMs} ms`,
      ],
    ],
  );
}
