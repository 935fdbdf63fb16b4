import type { Picture } from '../base/picture';
import type { Span } from '../base/spans';
import type { Direction } from '../layout/placement';

/** What an ipuz or .puz file holds, in one shape. None of it has been checked against our rules. */
export interface ExchangeFile {
  title: string;
  /** For the solver to read first. */
  intro: string;
  /** Not known to be for the solver: they may explain the answers. */
  notes: string;
  /** Its author and copyright. */
  credits: string[];
  /** Null for a block, or a square that is left out. */
  rows: (ExchangeSquare | null)[][];
  clues: ExchangeClue[];
  hasWordBars: boolean;
  /** What its reader could not take, in sentences for the teacher. */
  losses: string[];
}

export interface ExchangeSquare {
  /** Empty if the file does not say. */
  solution: string;
  /** Its number, which may be any text. */
  label?: string;
  isGiven?: boolean;
  isCircled?: boolean;
  /** Its letters in a hidden word: a for the first, and so on. */
  marks?: string;
}

export interface ExchangeClue {
  direction: Direction;
  label: string;
  spans: Span[];
  enumeration?: string;
  picture?: Picture;
  /** Whether the file says that its answer goes on elsewhere in the grid. */
  runsOn?: boolean;
}

/** Why a file cannot be opened, to follow "Cannot read FILE:". */
export class Unreadable extends Error {}

export const DAMAGED = 'it is damaged';
export const NO_SOLUTION = 'it has no answers in it. Ask the person who made it for a copy with answers';
export const BARRED = 'its answers end at thick lines. In Interlock, an answer must end at an empty square';
