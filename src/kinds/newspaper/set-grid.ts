// Puts the teacher's words and the bank's to the search, and accounts for each of the teacher's.

import type { Bank } from '../../bank/bank';
import { type Making, mapped } from '../../base/making';
import { seededRandom } from '../../base/random';
import type { LayoutOptions } from '../../layout/options';
import { byRow, type ListEntry } from '../../wordlist/word-list';
import { identityOf } from '../../worksheet/grid';
import { type Arrangement, canonically, unplacedOf } from '../from-list/arrange';
import { wordKey } from '../from-list/list-puzzle';
import type { Misfit, Unplaced } from '../from-list/unplaced';
import { joinTest } from './clashes';
import { printTest } from './finished-grid';
import type { Newspaper } from './newspaper';
import { SIZES } from './options';
import { refusalTest } from './refused';
import type { Brief, Setting, Steps } from './search/brief';
import { Lexicon } from './search/lexicon';
import { newGrid } from './search/new-grid';
import { SlotCosts } from './search/slot-costs';
import { bankWords, inOrderWanted, type NewspaperWord, wordOf } from './words';

const LARGEST = SIZES[SIZES.length - 1];
/** A step takes one or two milliseconds. */
const STEPS = { hasty: 150, quick: 250, normal: 1000, thorough: 4000 };
/** With no theme words. Younger pupils know too few words to fill a larger one well. */
const GENERAL_SIZES = { 5: 9, 7: 11, 9: 13, 11: 13 };
/** As a power of two, sums of it are exact. */
const BONUS_WORTH = 1 / 32;

/** All that a grid is set from, but for its theme words. */
export interface Stock
  extends Pick<Newspaper, 'options' | 'rules' | 'style' | 'titles' | 'listInstructions' | 'isForeign'> {
  bank: Bank | undefined;
  /** The teacher's other words, which are added before any of the bank's. */
  own: readonly ListEntry[];
  /** Words that other versions have, and this one should not. */
  avoided: readonly ListEntry[];
}

export const largestOf = ({ options }: Pick<Stock, 'options'>): number => options.size ?? LARGEST;

/** Why no search could place it, if so. */
export function misfitOf({ cells }: ListEntry, size: number): Misfit | null {
  if (cells.length < 3) return 'under-three-letters';
  return cells.length > size ? 'over-the-size' : null;
}

/** The rows that may be theme words in a grid of this size, each answer once. */
export function themeOf(rows: readonly ListEntry[], size: number): NewspaperWord[] {
  const words = [...rows].sort(canonically).map((entry) => wordOf(entry));
  return words.filter(
    ({ entry, letters }, at) => !misfitOf(entry, size) && words.findIndex((it) => it.letters === letters) === at,
  );
}

/** No word is added that is spelt like one of the `rows`, whether or not that finds a place. */
export function briefOf(
  theme: NewspaperWord[],
  rows: readonly ListEntry[],
  stock: Stock,
  seed: string,
): Brief<NewspaperWord> {
  const { options, rules, style, titles, listInstructions = '', own } = stock;
  const bank = stock.isForeign ? undefined : stock.bank;
  const random = seededRandom(seed);
  const unwanted = [...rows, ...stock.avoided].map(({ cells }) => cells.join(''));
  const isRefused = refusalTest(options.neverAdd, rules, bank);
  const words = inOrderWanted(own, bank ? bankWords(bank, options.age) : [], unwanted, random).filter(
    ({ letters }) => !isRefused(letters),
  );
  const lexicon = new Lexicon(words, LARGEST);
  const phrases = [...rows, ...own].filter(({ enumeration }) => /\D/.test(enumeration)).map(({ answer }) => answer);
  return {
    theme,
    worths: theme.map(({ entry }) => (entry.bonus ? BONUS_WORTH : 1)),
    welcome: words.filter(({ rank, cells }) => rank === 0 && cells.length > 3),
    lexicon,
    slotCosts: new SlotCosts(lexicon),
    mayJoin: joinTest(rules, bank, phrases, [style.title, style.instructions ?? listInstructions, ...titles]),
    accepts: printTest(rules.language),
    random,
  };
}

/** It does not stop before it has a grid, unless there is none to be had. */
export function startSteps(
  steps: Steps<NewspaperWord>,
  expected: number,
  last = Infinity,
): Making<{ setting: Setting<NewspaperWord> | null; steps: number; cutShort: boolean }> {
  let now: ReturnType<typeof steps.next> = { done: false, value: null };
  let count = 0;
  const done = (): boolean => Boolean(now.done || (now.value && count >= last));
  return {
    run: (shouldStop) => {
      while (!done()) {
        now = steps.next();
        count++;
        if (now.value && shouldStop()) return;
      }
    },
    done,
    progress: () => (done() ? 1 : Math.min(1, count / Math.min(expected, last))),
    best: () => ({ setting: now.value, steps: count, cutShort: !now.done }),
  };
}

/** Without a grid, nothing is placed. */
export function placedIn(setting: Setting<NewspaperWord> | null): Arrangement['placed'] {
  return (setting?.slots ?? []).map(({ word, row, col, direction }) => ({ ...word.entry, row, col, direction }));
}

export function leftOutOf(rows: readonly ListEntry[], placed: Arrangement['placed'], largest: number): Unplaced[] {
  const identities = new Set(placed.map(identityOf));
  const spellings = new Set(placed.map(wordKey));
  return byRow(rows.filter((row) => !identities.has(identityOf(row)))).map((row) =>
    unplacedOf(row, misfitOf(row, largest) ?? (spellings.has(wordKey(row)) ? 'already-in' : 'no-place'), []),
  );
}

/** A new grid around these rows, of one of the `sizes`. By default those are all that the options allow. */
export function startSetting(
  rows: readonly ListEntry[],
  stock: Stock,
  { seed, effort, steps: last }: Pick<LayoutOptions, 'seed' | 'effort' | 'steps'>,
  sizes: readonly number[] = sizesFor(rows, stock),
): Making<Arrangement> {
  const largest = sizes[sizes.length - 1];
  const theme = themeOf(rows, largest);
  const fitting = sizes.filter((size) => theme.every(({ cells }) => cells.length <= size));
  const making = startSteps(
    newGrid(briefOf(theme, rows, stock, seed), fitting, STEPS[effort]),
    STEPS[effort],
    last ?? Infinity,
  );
  return mapped(making, ({ setting, steps, cutShort }) => {
    const placed = placedIn(setting);
    return { placed, leftOut: leftOutOf(rows, placed, largest), notices: [], steps, cutShort };
  });
}

function sizesFor(rows: readonly ListEntry[], { options: { size, age } }: Stock): readonly number[] {
  if (size) return [size];
  return rows.length > 0 ? SIZES : [GENERAL_SIZES[age]];
}
