import { excerpt } from '../../base/excerpt';
import { plural } from '../../base/plural';
import { Span } from '../../base/spans';
import type { PassedOver } from '../../wordlist/remarks';
import { LEVEL_COLUMNS, type ListEntry, type WordList } from '../../wordlist/word-list';
import { type Entry, identityOf } from '../../worksheet/grid';
import { isLeftBySearch, type ListPuzzle, ownEntriesOf, type PlacedEntry, wordKey } from './list-puzzle';
import { withRetypedClues } from './retyped-clues';
import { withEarlierEntries } from './revision';

/** A row of the list, with any clue that the teacher retyped for it on the puzzle's tab. */
export type Reread = ListEntry & Pick<Entry, 'originalClue' | 'clueLetters'>;

/** How a list differs from the puzzle that was made of it. The order of its rows plays no part. */
export interface Differences {
  /** Each answer that still has the same squares, and its row as it reads now. */
  kept: Map<PlacedEntry, Reread>;
  respelled: Map<PlacedEntry, Reread>;
  removed: PlacedEntry[];
  added: ListEntry[];
  /** Rows that the search left out before. */
  waiting: ListEntry[];
  /** Whether the title above the list has changed, in a puzzle that has no title typed for it. */
  hasNewTitle: boolean;
  /** The lines under the title, if they have changed in a puzzle that prints them. */
  newInstructions: string | null;
}

/** The rows that the puzzle's own words may have come from. Other units are read only if it has words from them. */
export function rowsFor(puzzle: ListPuzzle, list: WordList): ListEntry[] {
  const ofOtherUnits = ownEntriesOf(puzzle).some(({ isAdded }) => isAdded) ? (list.otherUnits?.() ?? []) : [];
  return [...withEarlierEntries(list), ...ofOtherUnits];
}

export function compare(puzzle: ListPuzzle, list: WordList): Differences {
  const old = new Set(ownEntriesOf(puzzle));
  const now = new Set(rowsFor(puzzle, list));
  const pairBy = (keyOf: (entry: Reread) => string): [PlacedEntry, Reread][] => {
    const rows = new Map<string, ListEntry[]>();
    for (const row of now) {
      const key = `${row.isAdded} ${keyOf(row)}`;
      if (!rows.has(key)) rows.set(key, []);
      rows.get(key)?.push(row);
    }
    return [...old].flatMap((entry): [PlacedEntry, Reread][] => {
      const row = rows.get(`${entry.isAdded} ${keyOf(entry)}`)?.shift();
      if (!row) return [];
      now.delete(row);
      old.delete(entry);
      return [[entry, withRetypedClues(row, entry)]];
    });
  };
  const kept = new Map([...pairBy(identityOf), ...pairBy(wordKey)]);
  // Only its clue tells a respelled answer from a new one.
  const respelled = new Map(
    list.wordsAlone ? [] : pairBy(({ clue, originalClue, picture }) => `${picture?.id} ${originalClue ?? clue}`),
  );

  const unplaced = new Map(puzzle.leftOut.filter(isLeftBySearch).map((row) => [row.answer, row]));
  // A row that found room in only some versions would make them differ.
  const hasPlace = ({ answer }: ListEntry): boolean => {
    const before = unplaced.get(answer);
    return puzzle.version === null && before?.hasPlace === true;
  };
  const unpaired = [...now].filter(({ isAdded }) => !isAdded);
  const unseen = unpaired.filter(({ answer, isEarlier }) => !isEarlier && !unplaced.has(answer));
  const tried = unpaired.filter(({ answer }) => unplaced.has(answer));
  const fresh =
    puzzle.pickedFrom === null
      ? unseen
      : [...old].flatMap((entry) =>
          rewrittenRow(entry, kept, unseen, list.entries.length - (puzzle.pickedFrom as number)),
        );
  return {
    kept,
    respelled,
    removed: [...old],
    added: [...new Set(fresh), ...tried.filter(hasPlace)],
    waiting: tried.filter((row) => !hasPlace(row)),
    hasNewTitle: puzzle.style.title === '' && isRetitled(puzzle, list),
    newInstructions:
      puzzle.style.instructions === null && puzzle.listInstructions !== list.instructions ? list.instructions : null,
  };
}

/** Of a class set, ask this of the first version, which alone keeps the rows above the list. */
export function isRetitled({ passedOver, titles }: ListPuzzle, list: WordList): boolean {
  const titleIn = (rows: PassedOver[]): string | undefined => rows.find(({ role }) => role === 'title')?.text;
  const [before, now] = [titleIn(passedOver), titleIn(list.passedOver)];
  return before !== now && list.title !== titles[0];
}

/**
 * The rest of a long list was passed over on purpose, but a picked row with both cells changed is still picked. It is
 * told from a deleted one by the picked rows above and below it, which are then as far apart as they were.
 */
function rewrittenRow(
  { sourceRow }: PlacedEntry,
  kept: Differences['kept'],
  rows: ListEntry[],
  growth: number,
): ListEntry[] {
  const moves = [...kept]
    .map(([entry, row]) => ({ from: entry.sourceRow, by: row.sourceRow - entry.sourceRow }))
    .sort((a, b) => a.from - b.from);
  const above = moves.filter(({ from }) => from < sourceRow).pop()?.by ?? 0;
  const below = moves.find(({ from }) => from > sourceRow)?.by ?? growth;
  return above === below ? rows.filter((row) => row.sourceRow === sourceRow + above).slice(0, 1) : [];
}

const CLUE_FIELDS = ['clue', 'spans', ...Object.keys(Span.entries)];

/** Such as "1 clue changed (otter), 2 answers added (lynx, emu)", or "" if the puzzle is up to date. */
export function describeChanges(differences: Differences, namesAnswers = true): string {
  const { kept, respelled, removed, added, hasNewTitle, newInstructions } = differences;
  const changed = (textOf: (entry: ListEntry) => string): ListEntry[] =>
    [...kept].flatMap(([entry, row]) => (textOf(entry) === textOf(row) ? [] : [row]));
  const cluesOf = (entry: ListEntry): string =>
    JSON.stringify([entry, ...LEVEL_COLUMNS.map(([level]) => entry.levelClues?.[level])], CLUE_FIELDS);
  const repictured = changed(({ picture }) => picture?.id ?? '');
  const losesPicture = ({ picture }: ListEntry): boolean =>
    picture !== undefined && !added.some((row) => row.picture?.id === picture.id);
  const kinds: [ListEntry[], string, string][] = [
    [changed(cluesOf), 'clue', 'changed'],
    [repictured.filter(({ picture }) => picture), 'picture', 'changed'],
    [[...changed(({ answer }) => answer), ...respelled.values()], 'spelling', 'changed'],
    [added, 'answer', 'added'],
    [removed, 'answer', 'removed'],
    [[...repictured.filter(({ picture }) => !picture), ...removed.filter(losesPicture)], 'picture', 'removed'],
  ];
  const named = (rows: ListEntry[]): string =>
    namesAnswers ? ` (${excerpt(rows.map(({ answer }) => answer).join(', '), 60)})` : '';
  // A private note may have strayed into them, so they are quoted before they print.
  const instructions = namesAnswers && newInstructions ? ` to “${excerpt(newInstructions, 80)}”` : '';
  return kinds
    .flatMap(([rows, noun, verb]) => (rows.length ? [`${plural(rows.length, noun)} ${verb}${named(rows)}`] : []))
    .concat(hasNewTitle ? ['title changed'] : [], newInstructions === null ? [] : `instructions changed${instructions}`)
    .join(', ');
}
