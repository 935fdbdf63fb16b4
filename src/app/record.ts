import * as v from 'valibot';
import { Refusal } from '../base/refusal';
import { isLeftBySearch } from '../kinds/from-list/list-puzzle';
import { CheckedPuzzle, CheckedPuzzles, isFromList, type Puzzle } from '../kinds/kinds';
import { byRow } from '../wordlist/word-list';
import { Delivery } from './delivery';
import { FORMAT } from './format';
import type { EarlierLayout } from './history';
import { currentPuzzle, layoutsIn } from './migration/puzzles';
import { type Layouts, packed } from './packing';
import type { Contents } from './protocol';

/** In code points, each of up to two units; a cell holds 50,000 units. */
const PIECE_LENGTH = 24000;
const PIECE = /^interlock-record (\d+)\/(\d+) <(.*)>$/s;

/** What a set stores in its answer key. */
export interface SetRecord extends Contents {
  /** These are checked only when one is brought back. */
  earlier: EarlierLayout[];
  revision: string;
  /** When its present layout was made, as an ISO time, or "" if that was with the set. */
  laidOut: string;
}

const Envelope = v.pipe(
  v.string(),
  v.parseJson(),
  v.looseObject({
    format: v.number(),
    delivery: v.optional(Delivery, {}),
    revision: v.optional(v.string(), ''),
    laidOut: v.optional(v.string(), ''),
  }),
);
type Envelope = v.InferOutput<typeof Envelope>;

export const isRecordPiece = (text: string): boolean => PIECE.test(text);

/** Only the first version keeps the list's problem rows, as thousands of them may repeat forty times. */
export function forStorage(puzzles: readonly Puzzle[]): Puzzle[] {
  return puzzles.map((puzzle, i) =>
    i > 0 && isFromList(puzzle)
      ? { ...puzzle, leftOut: puzzle.leftOut.filter(isLeftBySearch), passedOver: [] }
      : puzzle,
  );
}

/** The other way, so that each version again accounts for every row. */
export function fromStorage(puzzles: readonly Puzzle[]): Puzzle[] {
  const [first] = puzzles;
  return puzzles.map((puzzle, i) => {
    if (i === 0 || !isFromList(first) || !isFromList(puzzle)) return puzzle;
    const problems = first.leftOut.filter((row) => !isLeftBySearch(row));
    const leftOut = byRow([...problems, ...puzzle.leftOut.filter(isLeftBySearch)]);
    return { ...puzzle, leftOut, passedOver: first.passedOver };
  });
}

type RecordToWrite = Partial<SetRecord> & Pick<SetRecord, 'puzzles'>;

export function recordText({ puzzles, earlier = [], ...rest }: RecordToWrite): string {
  return JSON.stringify({ format: FORMAT, ...rest, ...packed(puzzles, earlier) });
}

export function recordOfText(text: string): SetRecord {
  return fromText(text, ({ format, delivery, revision, laidOut }, { puzzles, earlier }) => {
    const current = (some: Layouts['puzzles']): Puzzle[] => some.map((puzzle) => currentPuzzle(puzzle, format));
    return {
      puzzles: v.parse(CheckedPuzzles, current(puzzles)),
      earlier: earlier.map((layout) => ({ ...layout, puzzles: current(layout.puzzles) })),
      delivery,
      revision,
      laidOut,
    };
  });
}

/** As texts that each fit a cell. Each says which piece it is, so they may be moved. */
export function writeRecord(record: RecordToWrite): string[] {
  const pieces = recordText(record).match(new RegExp(`.{1,${PIECE_LENGTH}}`, 'gsu')) as string[];
  return pieces.map((piece, i) => `interlock-record ${i + 1}/${pieces.length} <${piece}>`);
}

/** Takes all the cells of a sheet, in any order. */
export function joinedPieces(cells: readonly string[]): string {
  const pieces: string[] = [];
  for (const cell of cells) {
    const match = PIECE.exec(cell);
    if (match) pieces[Number(match[1])] = match[3];
  }
  return pieces.join('');
}

export const readRecord = (cells: readonly string[]): SetRecord => recordOfText(joinedPieces(cells));

/** One version, counted round and round from 0, without the work of reading the others. */
export function readVersion(cells: readonly string[], number: number): Puzzle {
  return fromText(joinedPieces(cells), ({ format }, { puzzles }) =>
    v.parse(CheckedPuzzle, currentPuzzle(puzzles[number % puzzles.length], format)),
  );
}

function fromText<T>(text: string, read: (envelope: Envelope, layouts: Layouts) => T): T {
  try {
    const envelope = v.parse(Envelope, text);
    if (envelope.format <= FORMAT) return read(envelope, layoutsIn(envelope));
  } catch {
    throw new Refusal(
      'The saved copy of this puzzle is damaged. It is in a hidden column of the answer key. ' +
        'Bring it back with Undo or File > Version history, or generate a new puzzle.',
    );
  }
  throw new Refusal('This puzzle was made by a newer Interlock. Update the add-on to open it. Its tabs still work.');
}
