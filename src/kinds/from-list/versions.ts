import { inStages, type Making, type Stages } from '../../base/making';
import { seededRandom, shuffled } from '../../base/random';
import { Refusal } from '../../base/refusal';
import { spell } from '../../wordlist/letters';
import type { ListEntry, WordList } from '../../wordlist/word-list';
import { identityOf } from '../../worksheet/grid';
import { withHiddenWord } from '../../worksheet/hidden-word';
import type { ListSearch } from '../kind';
import { type ListPuzzle, themeEntriesOf } from './list-puzzle';
import type { GridOptions } from './options';
import type { Preference } from './pick';
import { layoutOptionsOf } from './regrid';
import { withRetypedClues } from './retyped-clues';

/** More versions than this get a shorter search, so that 40 take seconds and not a minute. */
const FEW = 6;

/** After this many picks in a row that will not do, there are probably no more. */
const MOST_PICKS = 12;

/** Adds to the first puzzle until there are `count`, or `next` finds no more. Each is completed as it is found. */
export function startCollecting<P extends ListPuzzle>(
  first: P,
  count: number,
  next: (made: P[]) => Making<P | null>,
  complete: (puzzle: P) => P,
): Making<P[]> {
  function* stages(): Stages<P[]> {
    const made = [first];
    const labelled = (): P[] => made.map((puzzle, i) => ({ ...puzzle, version: made.length > 1 ? i + 1 : null }));
    while (made.length < count) {
      const work = next(made);
      yield { work, span: [made.length / count, (made.length + 1) / count], best: labelled };
      const found = work.best();
      if (!found) break;
      made.push(complete(found));
    }
    return labelled();
  }
  return inStages(stages());
}

/** The next of `count` versions: another layout of the first one's answers. */
export function startNextVersion<P extends ListPuzzle>(
  made: P[],
  count: number,
  search: ListSearch<P>,
): Making<P | null> {
  const [first] = made;
  return search.startVersion(made, {
    ...layoutOptionsOf(first, `${first.seed} ${made.length}`),
    effort: count <= FEW ? first.options.effort : 'hasty',
  });
}

/** The next of `count` versions that each have their own pick from the long list. */
export function startNextPick<P extends ListPuzzle>(
  made: P[],
  count: number,
  list: WordList,
  search: ListSearch<P>,
): Making<P | null> {
  const [{ seed, options }] = made;
  return startOtherPick(made, list, `${seed} ${made.length}`, count <= FEW ? options.effort : 'quick', search);
}

/**
 * A puzzle like the first of those `made`, of other answers as far as the list has any; or null. If a pick lacks a
 * letter of the hidden word, an answer with that letter goes into the next. Failing that, the pick has no hidden word.
 */
export function startOtherPick<P extends ListPuzzle>(
  made: readonly P[],
  list: WordList,
  seed: string,
  effort: GridOptions['effort'],
  search: ListSearch<P>,
): Making<P | null> {
  const [first] = made;
  const hidden = first.hiddenWord?.text ?? '';
  const earlier = new Map(made.flatMap(({ entries }) => entries.map((entry) => [identityOf(entry), entry] as const)));
  function* stages(): Stages<P | null> {
    const isUsed = (entry: ListEntry): boolean => earlier.has(identityOf(entry));
    let needed: ListEntry[] = [];
    let withoutWord: P | null = null;
    for (let tries = 0; tries < MOST_PICKS; tries++) {
      const preference: Preference = (entry) => {
        if (needed.includes(entry)) return 'first';
        return tries < MOST_PICKS / 2 && isUsed(entry) ? 'last' : 'any';
      };
      const work = search.startPick(
        { ...first, list, options: { ...first.options, effort }, seed: `${seed} ${tries}`, steps: null },
        preference,
      );
      yield { work, span: [0, 1], best: () => null };
      const picked = work.best();
      // A word that comes again keeps any clue that was retyped for it.
      const entries = picked.entries.map((entry) => {
        const before = earlier.get(identityOf(entry));
        return before ? withRetypedClues(entry, before) : entry;
      });
      // The seed alone would not know which words to avoid.
      const puzzle = {
        ...first,
        ...picked,
        entries,
        options: first.options,
        search: { ...picked.search, repeatable: false },
      };
      if (made.some((other) => answersOf(other) === answersOf(puzzle))) {
        needed = [];
        continue;
      }
      const marked = withHiddenWord(puzzle, hidden);
      if (marked.hiddenWord || !hidden) return marked;
      withoutWord ??= marked;
      const rows = shuffled(list.entries, seededRandom(`${seed} ${tries}`));
      needed = answersWith(
        spell(hidden, first.rules).cells,
        rows.sort((a, b) => Number(isUsed(a)) - Number(isUsed(b))),
      );
    }
    return withoutWord;
  }
  return inStages(stages());
}

/** A few rows that have all these letters between them. Of those that add as many, the earliest is taken. */
function answersWith(letters: string[], rows: ListEntry[]): ListEntry[] {
  const gainOf = ({ cells }: ListEntry): number => new Set(cells.filter((cell) => letters.includes(cell))).size;
  const best = rows.reduce((most, row) => (gainOf(row) > gainOf(most) ? row : most));
  const rest = letters.filter((letter) => !best.cells.includes(letter));
  return rest.length === letters.length ? [] : [best, ...answersWith(rest, rows)];
}

/** The same for two puzzles that were made for the same answers. */
export function answersOf(puzzle: ListPuzzle): string {
  return JSON.stringify(
    themeEntriesOf(puzzle)
      .map(({ answer }) => answer)
      .sort(),
  );
}

export function shortfall([{ options, entries }, ...others]: readonly ListPuzzle[], count: number): Refusal {
  const inCrissCross = options.maxRows || options.maxColumns ? 'allow a larger grid' : 'use more answers';
  const remedy = entries.some(({ isAdded }) => isAdded) ? 'use fewer answers or a larger size' : inCrissCross;
  return new Refusal(
    `Only ${others.length + 1} of the ${count} different versions could be found. For more, ${remedy}.`,
  );
}
