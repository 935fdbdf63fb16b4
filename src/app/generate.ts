import * as v from 'valibot';
import type { Bank } from '../bank/bank';
import { type Making, mapped } from '../base/making';
import { newSeed, type Random } from '../base/random';
import { completedWith, type KindName, kindNamed, type Puzzle } from '../kinds/kinds';
import { hasLetterGroups } from '../wordlist/letter-groups';
import { withoutPictures } from '../wordlist/without-pictures';
import type { WordList } from '../wordlist/word-list';
import { Style } from '../worksheet/style';
import { defaultTitles } from '../worksheet/title';
import { languageOf, readForNext } from './found-list';
import type { FoundList, Preferences, View } from './protocol';
import { withUsedWords } from './used-words';

/** All that a new puzzle is made from. */
export interface Recipe {
  kind: KindName;
  /** Null for a kind that needs none. */
  list: WordList | null;
  /** Of the list's tab, or "". */
  sheetName: string;
  /** Whatever these leave out takes its default. */
  style: Partial<Style>;
  options: object;
  /** Empty takes a new one. */
  seed: string;
  /** Counts only beside a seed. */
  steps: number | null;
  /** For a kind that uses it. */
  bank?: Bank;
  isForeign?: boolean;
}

export interface ListForKind {
  kind: KindName;
  /** As that kind needs it. */
  list: WordList;
  /** As a crossword needs it, which tells which answers lack a clue. */
  clued: WordList;
}

/** With no kind chosen, a list makes a crossword, or a fill-in if it has no clues. */
export function listFor(chosen: KindName | null, read: (wordsAlone: boolean) => WordList): ListForKind {
  const clued = read(false);
  const kind = chosen ?? (clued.fault?.kind === 'no-clues' ? 'fill-in' : 'crossword');
  const list = kindNamed(kind).needs === 'words' ? read(true) : clued;
  return { kind, list: kind === 'fill-in' ? withoutPictures(list) : list, clued };
}

/** A kind that can do without a list does so if there is none, or if it is empty. With no kind, the list decides. */
export function usesList(kind: KindName | null, list: View['list']): boolean {
  const { needs, mayLackList } = kindNamed(kind ?? 'crossword');
  return mayLackList ? typeof list !== 'string' && list.table.rows.length > 0 : needs !== 'nothing';
}

/** Where the clock is. Swedish dates read 2026-03-31, as the menu's do. */
export const dayOf = (date: Date): string => date.toLocaleDateString('sv');

export function recipeOf(
  chosen: KindName | null,
  found: FoundList | null,
  { settings, locale, usedWords }: Preferences,
  today: string,
  missedWords: string[] = [],
): Recipe {
  const read = found && listFor(chosen, (wordsAlone) => readForNext(found, wordsAlone));
  const [kind, choices] = [read?.kind ?? chosen ?? 'crossword', found?.choices ?? settings.numbers];
  const seed = choices.today ? today : choices.seed;
  return {
    kind,
    // A seed must give everyone the same puzzle.
    list: read && (seed ? read.list : withUsedWords(read.list, usedWords, missedWords)),
    sheetName: found?.sheetName ?? '',
    style: { ...settings.style, language: languageOf(choices, locale) },
    options: { ...settings.addedWords, ...choices.forms[kindNamed(kind).form.name], ...settings.search },
    seed,
    steps: choices.today ? null : choices.steps,
  };
}

/** `sketch` is the best grid so far, to be shown while the search runs. Unlike `best`, it waits for no proof. */
export function startPuzzle(recipe: Recipe, random: Random): Making<Puzzle> & { sketch(): Puzzle } {
  const { kind, list, sheetName, style, options, seed, steps, bank, isForeign } = recipe;
  const { start, form, fixedStyle } = kindNamed(kind);
  const making = start({
    list,
    // Few answers share a whole group of letters, so most would otherwise be left out.
    options: v.parse(form.Options, list && hasLetterGroups(list.entries) ? { ...options, setApart: true } : options),
    style: v.parse(Style, { ...style, ...fixedStyle }),
    titles: defaultTitles(list?.title ?? '', sheetName),
    seed: seed || newSeed(random),
    steps: seed ? steps : null,
    bank,
    isForeign,
  });
  return { ...mapped(making, (puzzle) => completedWith(bank, puzzle)), sketch: making.best };
}
