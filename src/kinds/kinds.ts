import * as v from 'valibot';
import type { Bank } from '../bank/bank';
import { MAX_VERSIONS } from '../base/limits';
import type { Entry } from '../worksheet/grid';
import type { Level } from '../worksheet/levels';
import { piecesOf } from '../worksheet/pieces';
import { isSound } from '../worksheet/soundness';
import { withGivenLetters } from '../worksheet/starters';
import { drawUp, type Worksheet } from '../worksheet/worksheet';
import { crossnumber } from './crossnumber/kind';
import { crossword } from './crossword/kind';
import { fillIn } from './fill-in/kind';
import { crissCross } from './from-list/criss-cross';
import type { ListPuzzle } from './from-list/list-puzzle';
import type { Kind, ListSearch, Supply } from './kind';
import { missingLetters } from './missing-letters/kind';
import { newspaper } from './newspaper/kind';
import { scramble } from './scramble/kind';
import { sums } from './sums/kind';

export const KINDS = {
  crossword,
  newspaper,
  'fill-in': fillIn,
  scramble,
  'missing-letters': missingLetters,
  crossnumber,
  sums,
};

export type KindName = keyof typeof KINDS;
export const KIND_NAMES = Object.keys(KINDS) as KindName[];
export type Puzzle = v.InferOutput<(typeof KINDS)[KindName]['Shape']>;
export type PuzzleFromList = Extract<Puzzle, ListPuzzle>;

export function kindNamed(name: KindName): Kind<Puzzle> {
  return KINDS[name] as Kind<Puzzle>;
}

/** Whether it was made from a list, and so can be updated and made in versions. */
export function isFromList(puzzle: Puzzle): puzzle is PuzzleFromList {
  return KINDS[puzzle.kind].needs !== 'nothing';
}

/** Whether its answers can be moved one by one, or set apart. */
export function isCrissCross({ kind }: { kind: KindName }): boolean {
  return KINDS[kind].needs !== 'nothing' && !KINDS[kind].ownSearch;
}

export function searchFor({ kind }: PuzzleFromList, supply: Supply): ListSearch<PuzzleFromList> {
  return (kindNamed(kind).ownSearch?.(supply) as ListSearch<PuzzleFromList> | undefined) ?? crissCross();
}

/** A grid that is new or has changed goes through this once, before it is drawn or stored. */
export function completed<P extends Puzzle>(puzzle: P): P {
  return completedWith(undefined, puzzle);
}

/** The same, for a grid that may have new answers. */
export function completedWith<P extends Puzzle>(bank: Bank | undefined, puzzle: P): P {
  if (puzzle.givenLetters) return puzzle;
  return (kindNamed(puzzle.kind).complete?.(puzzle, bank) as P | undefined) ?? withGivenLetters(puzzle, []);
}

/** The one that its tab shows. */
export function worksheetOf(puzzle: Puzzle): Worksheet {
  return worksheetAt(puzzle, shownLevelOf(puzzle));
}

export function worksheetAt(puzzle: Puzzle, level: Level): Worksheet {
  return drawUp(puzzle, kindNamed(puzzle.kind).partsOf(puzzle), level);
}

export function shownLevelOf({ style }: Puzzle): Level {
  return style.levels ? style.shownLevel : 'core';
}

function isJoined(puzzle: Puzzle): boolean {
  return !isFromList(puzzle) || puzzle.options.setApart || piecesOf<Entry>(puzzle).length === 1;
}

/** A grid that keeps the rules, whether or not it is completed. */
export const SoundPuzzle = v.pipe(
  v.looseObject({ kind: v.picklist(KIND_NAMES) }),
  v.lazy((input) => kindNamed((input as Puzzle).kind).Shape) as v.GenericSchema<{ kind: KindName }, Puzzle>,
  v.rawCheck<Puzzle>(({ dataset, addIssue }) => {
    if (dataset.typed && !dataset.issues && !(isSound(dataset.value) && isJoined(dataset.value)))
      addIssue({ message: 'its grid breaks the rules' });
  }),
);

/** For a puzzle from outside: the sidebar's, or a stored one. */
export const CheckedPuzzle = v.pipe(
  SoundPuzzle,
  v.check(({ givenLetters }) => givenLetters !== undefined, 'it is not completed'),
);

/** A puzzle alone, or the versions of a class set. */
export const CheckedPuzzles = v.pipe(v.array(CheckedPuzzle), v.minLength(1), v.maxLength(MAX_VERSIONS));
