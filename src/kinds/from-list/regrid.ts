import type { LayoutOptions } from '../../layout/options';
import type { Placement } from '../../layout/placement';
import { byRow, type ListEntry } from '../../wordlist/word-list';
import { isSameGrid } from '../../worksheet/grid';
import { withHiddenWord } from '../../worksheet/hidden-word';
import { numberGrid } from '../../worksheet/numbering';
import { piecesOf } from '../../worksheet/pieces';
import { type Arrangement, startArranging, unplacedOf } from './arrange';
import { isLeftBySearch, type LeftOut, type ListPuzzle, type Notice, type PlacedEntry } from './list-puzzle';
import { haveSameTwins } from './retyped-clues';
import { asSetApart, type Unplaced } from './unplaced';

/** The entries of the main piece, as against those set apart. */
export function mainPieceOf(puzzle: ListPuzzle): PlacedEntry[] {
  const main = new Set(piecesOf(puzzle).reduce((most, piece) => (piece.length > most.length ? piece : most)));
  return puzzle.entries.filter((entry) => main.has(entry));
}

export function placementOf({ row, col, direction }: Placement): Placement {
  return { row, col, direction };
}

export function pinsOn(entries: readonly PlacedEntry[]): Map<ListEntry, Placement> {
  return new Map(entries.map((entry) => [entry, placementOf(entry)]));
}

/** For laying a puzzle out again, with the options that it was made with. */
export function layoutOptionsOf({ options }: ListPuzzle, seed: string): LayoutOptions {
  return { ...options, seed, steps: null };
}

/** The puzzle on another grid, which no seed repeats. It has yet to be completed. */
export function withGrid<P extends ListPuzzle>(puzzle: P, placed: Arrangement['placed']): P {
  const search = { ...puzzle.search, repeatable: false };
  const changed = { ...puzzle, ...numberGrid(placed), search, givenLetters: undefined };
  return withHiddenWord(changed, puzzle.hiddenWord?.text ?? '');
}

/** The same, for a criss-cross. */
export function regrid<P extends ListPuzzle>(puzzle: P, placed: Arrangement['placed']): P {
  const changed = withGrid(puzzle, placed);
  return { ...changed, ...explainedAgain(changed) };
}

/** If the grid has proved to be the same, so are its seed, its hidden word and as a rule its given letters. */
export function keepingGrid<P extends ListPuzzle>(before: P, after: P): P {
  if (!isSameGrid(before, after)) return after;
  const { search, hiddenWord, givenLetters, listWords } = before;
  // A word that is added to a long list may be a second solution, though it is not picked.
  const isProved = `${listWords}` === `${after.listWords}` && haveSameTwins(before.entries, after.entries);
  return { ...after, search, hiddenWord, givenLetters: isProved ? givenLetters : undefined };
}

/** Why each answer is left out or set apart depends on the grid, so the search is asked with the main piece pinned. */
function explainedAgain(puzzle: ListPuzzle): { leftOut: LeftOut[]; notices: Notice[] } {
  const mainPiece = mainPieceOf(puzzle);
  const apart = puzzle.entries.filter((entry) => !mainPiece.includes(entry));
  const unplaced = puzzle.leftOut
    .filter(isLeftBySearch)
    .map(({ sourceRow, answer, cells, bonus }) => ({ sourceRow, answer, cells, bonus, clue: '', enumeration: '' }));
  const leftOut = puzzle.leftOut.filter((row) => !isLeftBySearch(row));
  const notices = puzzle.notices.filter(({ kind }) => kind !== 'set-apart');
  if (apart.length + unplaced.length === 0) return { leftOut, notices };

  const options = { ...layoutOptionsOf(puzzle, puzzle.seed), setApart: false, steps: 1 };
  const search = startArranging([...mainPiece, ...apart, ...unplaced], options, pinsOn(mainPiece));
  search.run(() => false);
  const stillOut = search.best().leftOut;
  const explain = (entry: ListEntry): Unplaced =>
    stillOut.find(({ sourceRow, answer }) => sourceRow === entry.sourceRow && answer === entry.answer) ?? {
      ...unplacedOf(entry, 'blocked', []),
      hasPlace: true,
    };
  return {
    leftOut: byRow([...leftOut, ...unplaced.map(explain)]),
    notices: byRow([...notices, ...apart.map(explain).map(asSetApart)]),
  };
}
