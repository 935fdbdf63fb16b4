import { hashText } from '../base/random';
import { type ListPuzzle, themeEntriesOf } from '../kinds/from-list/list-puzzle';
import type { GridOptions } from '../kinds/from-list/options';
import { readWithEarlier } from '../kinds/from-list/revision';
import type { KindName } from '../kinds/kinds';
import type { NewspaperOptions } from '../kinds/newspaper/options';
import { type LanguageCode, languageOfLocale } from '../languages/languages';
import { filledColumns, keyMaker, linesOf } from '../wordlist/lines';
import { nameKey } from '../wordlist/list-words';
import { propose } from '../wordlist/propose/propose';
import { type ReadOptions, readList } from '../wordlist/read-list';
import { columnsWith, type Reading } from '../wordlist/reading';
import type { WordList } from '../wordlist/word-list';
import type { Choices } from './choices';
import { withStaleClues } from './clues/stale-clues';
import { idFrom, samplesOf } from './list-identity';
import type { FoundList, Source } from './protocol';
import { recall, remember } from './reading-memory';

export function languageOf({ language }: Choices, locale: string): LanguageCode {
  return language ?? languageOfLocale(locale);
}

type Options = ReadOptions & { reading: Reading };

/** Stale clues are read as empty cells, but still show which column is for clues. */
function chosenReadingOf(found: FoundList): Reading {
  const chosen = recall(found.table, found.choices.reading);
  if (!found.staleClues?.length) return chosen;
  const { ways, isSure } = propose(linesOf(withStaleClues(found)), chosen, { wordsAlone: false, asksAboutRows: false });
  return isSure ? { ...chosen, split: ways[0].split, columns: ways[0].columns } : chosen;
}

function optionsForNext(found: FoundList, wordsAlone: boolean): Options {
  const { choices, locale } = found;
  const { keepAccents, dropArticles } = choices;
  const { pick } = choices.forms.grid as GridOptions;
  const reading = chosenReadingOf(found);
  return { language: languageOf(choices, locale), keepAccents, dropArticles, wordsAlone, locale, reading, pick };
}

const reviseOf = ({ choices }: FoundList): number | null => (choices.forms.grid as GridOptions).revise;

export function wantsRevision(found: FoundList): boolean {
  return reviseOf(found) !== null && Boolean(found.choices.reading?.groups.length);
}

/** The list as the next Generate would read it, in the sidebar and the menu alike. */
export function readForNext(found: FoundList, wordsAlone: boolean): WordList {
  return readWithEarlier(found.table, optionsForNext(found, wordsAlone), reviseOf(found));
}

/** With all its units. */
export function readWhole(found: FoundList): WordList {
  const options = optionsForNext(found, false);
  return readList(found.table, { ...options, trustsRows: true, reading: { ...options.reading, groups: [] } });
}

/** Whether the choices that were found are those of the list that its source's puzzle was made from. */
export function sharesChoices({ source, listId }: FoundList): boolean {
  return listId !== null && (source.listId ?? listId) === listId;
}

/** The same as for the next Generate, but for its units: a master list has a puzzle for each. */
export function readForPuzzle(found: FoundList, puzzle: ListPuzzle): WordList {
  const { source, table, listId } = found;
  const next = optionsForNext(found, puzzle.listWords !== null);
  const own = source.reading ? recall(table, source.reading) : next.reading;
  const options = listId !== null && source.listId === listId ? next : asItWasRead(found, puzzle, next, own);
  const readWith = (groups: string[]): WordList =>
    readWithEarlier(
      puzzle.showsAnswers ? { ...table, pictures: undefined } : table,
      {
        ...options,
        reading: { ...options.reading, groups },
      },
      puzzle.options.revise ?? reviseOf(found),
    );
  const list = readWith(own.groups);
  const isOwn = ({ name }: { name: string }): boolean => own.groups.map(nameKey).includes(nameKey(name));
  if (list.groups.filter(isOwn).length === own.groups.length) return list;
  // A unit has been renamed, and is known by the puzzle's answers.
  const placed = new Set(themeEntriesOf(puzzle).map(({ answer }) => answer));
  const now = list.groups.filter((group) => isOwn(group) || group.answers.filter((it) => placed.has(it)).length > 1);
  return now.length > 0 ? readWith(now.map(({ name }) => name)) : list;
}

/**
 * For a puzzle that does not hang from the list's id: it is older than ids, or another block of its tab has been used
 * since. What the teacher has not chosen for its list stays as it was for the puzzle, and so raises no question.
 */
function asItWasRead(found: FoundList, { passedOver, rules }: ListPuzzle, next: Options, own: Reading): Options {
  const keyOf = keyMaker();
  const passed = Object.fromEntries(passedOver.map(({ text, role }) => [keyOf(text), role]));
  const rows = { ...passed, ...own.rows, ...next.reading.rows };
  if (!sharesChoices(found))
    return { ...next, ...rules, fixedRules: true, trustsRows: true, reading: { ...own, rows } };
  const hasColumns = Object.keys(next.reading.columns).length > 0;
  return { ...next, trustsRows: true, reading: { ...(hasColumns ? next.reading : own), rows } };
}

/** The columns that clues come from, for the next Generate or for the source's own puzzle. */
export function clueColumnsOf({ table, choices, source }: FoundList): number[] {
  const lines = linesOf(table);
  const columnsBy = (stored: Source['reading'], asksAboutRows: boolean): number[] => {
    const [reading] = propose(lines, recall(table, stored), { wordsAlone: false, asksAboutRows }).ways;
    // A split may cut a clue out of any cell.
    if (reading.split !== 'none') return filledColumns(lines);
    return columnsWith(reading, 'clue', 'sentence', 'easy-clue', 'hard-clue');
  };
  return [...columnsBy(choices.reading, true), ...(source.reading ? columnsBy(source.reading, false) : [])];
}

/** The list's choices with its id and samples of the answers that it has now. */
export function knownChoices(found: FoundList, list = readForNext(found, true)): Choices {
  const samples = samplesOf([...list.entries, ...list.leftOut].map(({ answer }) => answer));
  return { ...found.choices, ...samples, listId: found.listId ?? idFrom(samples) };
}

/** The choices that make a grid or its printed words, and that the grid itself does not show. */
export function madeWith(
  { choices, locale }: FoundList,
  { entries, earlier }: WordList,
  kind: KindName,
): NonNullable<Source['madeWith']> {
  const { pick, revise, maxRows, maxColumns, setApart, size, age } = choices.forms.grid as NewspaperOptions;
  const shape = kind === 'newspaper' ? [size, age] : [maxRows, maxColumns, setApart];
  const picked = entries.length > (pick ?? Infinity) ? pick : null;
  const revised = earlier && revise;
  const options = hashText(JSON.stringify([picked, revised, ...shape, choices.today, choices.seed]));
  return { language: languageOf(choices, locale), options };
}

/** What a puzzle keeps of its list. The puzzle itself has the rows that were passed over. */
export function sourceOf(found: FoundList, list: WordList, kind: KindName): Source {
  const { reading } = list;
  const { source, table, choices, listId } = found;
  const chosen = { ...recall(table, source.reading).rows, ...recall(table, choices.reading).rows };
  const rows = Object.fromEntries(Object.entries(reading.rows).filter(([key]) => key in chosen));
  return { ...source, listId, madeWith: madeWith(found, list, kind), reading: remember(table, { ...reading, rows }) };
}
