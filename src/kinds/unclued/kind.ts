// Shared by the kinds that need words but no clues: fill-in, scramble and missing letters. `complete` proves that a new
// grid has one solution, and stores with it the clues and given letters that the proof relies on.

import * as v from 'valibot';
import type { Bank } from '../../bank/bank';
import { inStages, type Making, mapped, type Stages } from '../../base/making';
import { plural } from '../../base/plural';
import { type Grid, isRetyped } from '../../worksheet/grid';
import { givenIn } from '../../worksheet/starters';
import type { Style } from '../../worksheet/style';
import type { KindParts } from '../../worksheet/worksheet';
import { accountOf } from '../from-list/account';
import { startAnotherLayout, startNewLayout } from '../from-list/another-layout';
import { LIST_KIND } from '../from-list/kind';
import { ListPuzzle, ListWords, wordKey } from '../from-list/list-puzzle';
import { startListPuzzle } from '../from-list/make';
import { layoutOptionsOf } from '../from-list/regrid';
import type { Kind, PuzzleJson } from '../kind';

export const Unclued = v.object({
  ...ListPuzzle.entries,
  listWords: ListWords,
  entries: v.pipe(
    ListPuzzle.entries.entries,
    v.check((entries) => new Set(entries.map(wordKey)).size === entries.length, 'a word is in it twice'),
  ),
});
export type Unclued = v.InferOutput<typeof Unclued>;

interface Description<P extends { kind: string }> {
  label: string;
  fixedStyle: Partial<Style>;
  Shape: v.GenericSchema<unknown, P>;
  /** What its puzzles have besides the grid. */
  own: Pick<P, 'kind'> & Pick<Unclued, 'showsAnswers'>;
  complete(puzzle: P, bank?: Bank): P;
  partsOf(puzzle: P): Omit<KindParts, 'account'>;
}

export function uncluedKind<P extends Unclued & { kind: string }>({ own, partsOf, ...rest }: Description<P>): Kind<P> {
  return {
    ...LIST_KIND,
    ...rest,
    form: LIST_KIND.form as Kind<P>['form'],
    needs: 'words',
    start: (order) => {
      const first = mapped(startListPuzzle(order), (puzzle) => ({ ...own, ...puzzle }) as P);
      return withLeastHelp(first, (puzzle) => rest.complete(puzzle, order.bank), order.seed, []);
    },
    startAnother: (puzzle, seed, earlier) =>
      withLeastHelp(startNewLayout(puzzle, seed, earlier), rest.complete, seed, [puzzle, ...earlier]),
    partsOf: (puzzle) => {
      const { outcome, remarks, facts } = accountOf(puzzle);
      const help = neededIn(puzzle) > 0 ? `with ${plural(neededIn(puzzle), 'letter')} given` : 'with no letter given';
      const unless = puzzle.entries.some(isRetyped) ? ', before any clue was retyped' : '';
      const proof = `One solution, which reasoning reaches ${help}${unless}.`;
      return {
        ...partsOf(puzzle),
        account: { outcome: `${outcome} in a ${rest.label}`, remarks, facts: [['Proved', proof], ...facts] },
      };
    },
    fromJson: (json) => ({
      entries: json.entries.map((entry: PuzzleJson) => ('originalClue' in entry ? entry : { ...entry, clue: '' })),
    }),
  };
}

/** How many letters a completed puzzle needs to have given. */
const neededIn = (puzzle: Unclued): number => givenIn(puzzle, 'needed').length;

/**
 * How many other layouts to try, in the hope of one that needs fewer given letters. Each costs about a fifth of a
 * normal search, so only short lists get several.
 */
function triesFor({ entries: { length } }: Unclued): number {
  if (length <= 15) return 8;
  if (length <= 30) return 3;
  return length <= 60 ? 1 : 0;
}

/** If the layout that `first` finds needs letters given, looks for one that needs fewer and is none of those `seen`. */
function withLeastHelp<P extends Unclued>(
  first: Making<P>,
  complete: (puzzle: P) => P,
  seed: string,
  seen: readonly Grid[],
): Making<P> {
  function* stages(): Stages<P> {
    yield { work: first, span: [0, 0.8], best: first.best };
    let best = complete(first.best());
    const { search } = best;
    const tries = search.cutShort && seen.length === 0 ? 0 : triesFor(best);
    const tried = [...seen, best];
    for (let i = 0; i < tries && neededIn(best) > 0; i++) {
      const work = startAnotherLayout(best, [], tried, { ...layoutOptionsOf(best, `${seed} ${i}`), effort: 'quick' });
      yield {
        work,
        span: [0.8 + (0.2 * i) / tries, 0.8 + (0.2 * (i + 1)) / tries],
        best: () => ({ ...best, search: { ...search, repeatable: false } }),
      };
      const other = work.best();
      if (!other) break;
      tried.push(other);
      const rival = complete(other);
      if (neededIn(rival) < neededIn(best)) best = rival;
    }
    return { ...best, search };
  }
  return inStages(stages());
}
