import type * as v from 'valibot';
import type { Bank } from '../bank/bank';
import type { Fields } from '../base/field';
import type { Making, Stages } from '../base/making';
import type { LayoutOptions } from '../layout/options';
import type { WordList } from '../wordlist/word-list';
import type { Grid } from '../worksheet/grid';
import type { BasePuzzle } from '../worksheet/puzzle';
import type { Style } from '../worksheet/style';
import type { KindParts } from '../worksheet/worksheet';
import type { ListPuzzle } from './from-list/list-puzzle';
import type { Preference } from './from-list/pick';

/** What a new puzzle is made from. */
export interface Order<Options> extends Pick<BasePuzzle, 'style' | 'titles' | 'seed'> {
  options: Options;
  /** Null for a kind that needs none. */
  list: WordList | null;
  /** Stop after this many steps, to repeat a search that was cut short. */
  steps: number | null;
  /** For a kind that uses it. */
  bank?: Bank;
  /** Whether the list is surely not in English, as the bank is. */
  isForeign?: boolean;
}

/** Where a puzzle that is being changed may get further words from. */
export interface Supply {
  /** For a kind that uses it. */
  bank?: Bank;
  /** Its own list, if that is at hand. */
  list?: WordList | null;
  /** The words that the teacher refuses now, if those may not be the ones that the puzzle was made without. */
  neverAdd?: string;
}

/** How a kind that is made from a list gets its further grids. None of them is completed. */
export interface ListSearch<P extends ListPuzzle> {
  startPick(order: Order<P['options']>, preference: Preference): Making<ListPuzzle>;
  /** Of the first one's answers, and unlike those that are `made`; or null. */
  startVersion(made: readonly P[], options: LayoutOptions): Making<P | null>;
  updating(puzzle: P, list: WordList): Stages<P>;
}

/** A puzzle as `--json` prints it. It comes from outside, so nothing in it is certain. */
// biome-ignore lint/suspicious/noExplicitAny: whatever is made of it is checked before use
export type PuzzleJson = Record<string, any>;

export interface Kind<P extends BasePuzzle & { kind: string; options: object }> {
  /** Follows "Make a". */
  label: string;
  needs: 'clues' | 'words' | 'nothing';
  /** Whether it can also be made with no list, though it has a use for one. */
  mayLackList?: true;
  /** Whether it needs the built-in words when it takes new answers. They are loaded only then. */
  usesBank?: true;
  /** Its options. Kinds whose forms have one name share what was last filled in. */
  form: { name: string; Options: v.GenericSchema<unknown, P['options']>; fields: Partial<Fields<P['options']>> };
  /** The parts of the style that cannot be changed. */
  fixedStyle: Partial<Style>;
  /** Checks one that comes from outside. */
  Shape: v.GenericSchema<unknown, P>;
  start(order: Order<P['options']>): Making<P>;
  /** What "Try another" makes: the puzzle's own choices, with a new seed, and if it can be unlike the earlier ones. */
  startAnother(puzzle: P, seed: string, earlier: readonly Grid[], supply: Supply): Making<P>;
  /** For a kind from a list whose grid is no criss-cross. */
  ownSearch?(supply: Supply): ListSearch<P & ListPuzzle>;
  /** Works out its given letters, and all else that takes a proof, if the kind needs more than the style asks for. */
  complete?(puzzle: P, bank?: Bank): P;
  /** Only puts into words what is stored. It proves and chooses nothing. */
  partsOf(puzzle: P): KindParts;
  /** The fields that `--json` shows differently from how they are stored, and back again. */
  toJson?(puzzle: P): PuzzleJson;
  fromJson?(json: PuzzleJson): PuzzleJson;
}
