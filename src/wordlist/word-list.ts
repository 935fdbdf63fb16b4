import type { Picture } from '../base/picture';
import type { Span } from '../base/spans';
import type { LetterRules } from './letters';
import type { Reading } from './reading';
import type { PassedOver, RowNotice, RowProblem } from './remarks';
import type { RoledLine } from './roled-lines';

/** Cells as they are displayed. Rows and columns are numbered as in the sheet, from 1. */
export interface Table {
  rows: string[][];
  firstRow: number;
  firstColumn: number;
  /** Rows that a filter hides. */
  hiddenRows: number[];
  /** Cells that Sheets holds as dates, and so may show differently from how they were typed. */
  dateCells: CellAt[];
  /** Cells that hold an image of Sheets' own. */
  pictureCells?: CellAt[];
  /** Cells that have some italics, bold or underlining. */
  styledCells?: (CellAt & { spans: Span[] })[];
  /** Those that the teacher has given to this list's answers, each under its `pictureKey`. */
  pictures?: Record<string, Picture>;
  /** Rows near the top in which every cell that holds anything is bold. */
  boldRows?: number[];
  /** How many of the sheet's rows are frozen. */
  frozenRows?: number;
}

export interface CellAt {
  row: number;
  column: number;
}

/** Rows that come from no sheet: they start at A1, and none is hidden or a date. */
export function tableOf(rows: string[][]): Table {
  return { rows, firstRow: 1, firstColumn: 1, hiddenRows: [], dateCells: [] };
}

/** The levels that may have clues of their own, and the role of each one's column. */
export const LEVEL_COLUMNS = [
  ['support', 'easy-clue'],
  ['challenge', 'hard-clue'],
] as const;

export type LevelClues = Partial<Record<(typeof LEVEL_COLUMNS)[number][0], { clue: string; spans?: Span[] }>>;

export interface ListEntry {
  /** Blocks side by side share their rows. */
  sourceRow: number;
  /** As typed. */
  answer: string;
  /** As typed, or "" in a list that was read for its words alone. */
  clue: string;
  /** The clue in its cell's italics, bold and underlining, if it has any. */
  spans?: Span[];
  picture?: Picture;
  /** Absent where the row has no easy or hard clue. */
  levelClues?: LevelClues;
  /** One letter, digit or sign of a number a square, unless it was typed as sh|ee|p. */
  cells: string[];
  /** "5", "5,4" or "1-3". */
  enumeration: string;
  bonus: boolean;
  /** Present if it comes from a unit before those in use. */
  isEarlier?: true;
  /** Present if it only fills up a newspaper grid. One of the built-in words has `sourceRow` 0. */
  isAdded?: true;
}

/** Why a table gives no puzzle at all. */
export interface ListFault {
  kind: 'empty' | 'no-clues' | 'no-usable-row' | 'too-big' | 'unclear';
  message: string;
}

/** One way to answer a question about a list. */
export interface Way {
  reading: Reading;
  /** The rows that were in doubt, and whether this way uses them as entries. */
  doubtfulRows: number[];
  usesThem: boolean;
  /** The first entries, as it would give them. */
  samples: { answer: string; clue: string }[];
}

/** Unless the list is too long, every visible row of the groups in use is an entry, left out or passed over. */
export interface WordList {
  entries: ListEntry[];
  leftOut: RowProblem[];
  /** The answers that would be entries if they had a clue. */
  unclued: ListEntry[];
  /** The words of earlier units, if some are wanted for revision. */
  earlier?: Pick<WordList, 'entries' | 'notices'>;
  passedOver: PassedOver[];
  notices: RowNotice[];
  fault: ListFault | null;
  /** Whether any clues were ignored, so that an answer needs none. */
  wordsAlone: boolean;
  /** The rules that its answers were spelt by. */
  rules: LetterRules;
  /** The groups in use, or else the title typed above the list, or "". */
  title: string;
  /** The lines under the title, or "". */
  instructions: string;
  /** With the split and every column's role filled in. */
  reading: Reading;
  /** The table as it was understood. */
  lines: RoledLine[];
  /** If the reading is not sure, the one that is proposed and then any others. The list is read in the first way. */
  ways: Way[];
  /** Its units, weeks or headings, but for one that holds the whole list. */
  groups: { name: string; answers: string[] }[];
  /** In the sheet. They are the same if that column is split. */
  columns: { answer: number; clue: number | null };
  /** Pinyin, kana or a romanisation that could be the answers instead. */
  pronunciationColumn: number | null;
  /** Whether `dropArticles` makes a difference. */
  hasArticles: boolean;
  /** The rows that hold the list, without title or header. */
  firstRow: number;
  lastRow: number;
  /** How many rows of the list a filter hides. */
  hiddenCount: number;
  rightToLeft: boolean;
  /** The entries of the units that are not in use, if it has any. They are read only when they are asked for. */
  otherUnits?(): ListEntry[];
  /** Higher for an answer that a later puzzle has used, and 0 if none has. A pick prefers others. */
  lastUsed?(entry: ListEntry): number;
  /** Higher for an answer that more pupils still get wrong, and 0 if none does. Revision prefers those. */
  missed?(entry: ListEntry): number;
}

/** The clue, then any easy or hard one. */
export function everyClue({ clue, levelClues }: Pick<ListEntry, 'clue' | 'levelClues'>): string[] {
  return [clue, levelClues?.support?.clue, levelClues?.challenge?.clue].filter((text) => text !== undefined);
}

export function byRow<T extends { sourceRow: number }>(rows: readonly T[]): T[] {
  return [...rows].sort((a, b) => a.sourceRow - b.sourceRow);
}
