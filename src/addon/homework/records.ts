// The hidden tab that stores the markbook. Its first column holds the markbook, packed and cut into pieces, which one
// call replaces, and under that the formulas of `watch.ts`. Beside them, each assignment's puzzles have a row, which is
// written once and read only to mark work.

import * as v from 'valibot';
import { type Assignment, MARKBOOK_FORMAT, Markbook } from '../../app/homework/markbook';
import { planHeadings } from '../../app/homework/tab-view';
import { readRecord, writeRecord } from '../../app/record';
import { Refusal } from '../../base/refusal';
import type { Puzzle } from '../../kinds/kinds';
import { asText } from '../draw';
import { protectedRefusal } from '../failure';
import { currentMarkbook } from '../migration-of-markbook';
import { noteUse } from '../pictures/sweep';
import { finishDrawing } from '../unfinished';
import { addOwnTab, labelledTabs } from './own-tabs';
import { packText, piecesOf, unpackText } from './packed-text';
import { hashOfJoined } from './watch';

const NAME = 'Interlock records';
const NOTICE = 'Interlock keeps every pupil’s hand-ins and marks here. Do not change or delete this tab.';
/** A cell holds 50,000 characters. */
const PIECE_LENGTH = 45000;
/** The rows under the notice that the markbook may take, and the columns that an assignment's puzzles may. */
const [MOST_PIECES, MOST_PUZZLE_PIECES] = [56, 20];
const MORE_ROWS = 200;
const DAMAGED = `The hidden tab “${NAME}”, which holds the marks, is damaged. Bring it back with Undo or File > Version history.`;

/** Use it only while holding the lock. */
export class Records {
  readonly markbook: Markbook;
  /** Whether the spreadsheet had no markbook. */
  readonly isNew: boolean;
  private sheet: Sheet | null;
  private stored: string;
  /** What each assignment's formula gave when this run began. */
  private readonly watched: string[];
  private readonly puzzles = new Map<number, Puzzle[]>();
  private lastRow: number;
  private rows: number | undefined;

  constructor(private readonly spreadsheet: Spreadsheet) {
    // A tab that a killed run left half made must go first, or it could be taken for a whole one.
    finishDrawing(spreadsheet);
    this.sheet = spreadsheet.getSheetByName(NAME) ?? labelledTabs(spreadsheet, 'records')[0] ?? null;
    const [, ...column] = this.sheet?.getRange('A:A').getDisplayValues().flat() ?? [];
    const packed = column.slice(0, MOST_PIECES).join('');
    this.watched = column.slice(MOST_PIECES);
    this.isNew = packed === '';
    const stored = this.isNew ? {} : readStored(packed);
    const current = currentMarkbook(spreadsheet, stored);
    const read = v.safeParse(Markbook, current);
    if (!read.success) throw new Refusal(DAMAGED);
    this.markbook = read.output;
    this.stored = current === stored ? JSON.stringify(this.markbook) : '';
    this.lastRow = this.markbook.assignments.reduce((last, { puzzlesRow }) => Math.max(last, puzzlesRow ?? 0), 1);
  }

  private tab(): Sheet {
    const plan = (): ReturnType<typeof planHeadings> =>
      planHeadings([[[NOTICE], { bold: true }]], new Array(1 + MOST_PUZZLE_PIECES).fill(100));
    this.sheet ??= addOwnTab(this.spreadsheet, 'records', NAME, plan(), (sheet) => sheet.hideSheet());
    return this.sheet;
  }

  private write(range: CellRange, values: string[][]): void {
    if (!range.canEdit()) throw protectedRefusal(this.tab());
    range.setValues(values.map((line) => line.map(asText)));
  }

  /** Writes nothing if nothing has changed. */
  save(): void {
    const text = JSON.stringify(this.markbook);
    if (text === this.stored) return;
    const pieces = piecesOf(packText(text), PIECE_LENGTH);
    if (pieces.length > MOST_PIECES)
      throw new Refusal('This spreadsheet has no room for more results. Start a new one for your next classes.');
    this.makeRoomFor(1 + MOST_PIECES);
    this.write(
      this.tab().getRange(2, 1, MOST_PIECES, 1),
      Array.from({ length: MOST_PIECES }, (_, i) => [pieces[i] ?? '']),
    );
    // Writes are buffered, and what follows relies on this one.
    SpreadsheetApp.flush();
    this.stored = text;
  }

  private makeRoomFor(row: number): void {
    this.rows ??= this.tab().getMaxRows();
    if (row <= this.rows) return;
    this.tab().insertRowsAfter(this.rows, row + MORE_ROWS - this.rows);
    this.rows = row + MORE_ROWS;
  }

  watchedHash(assignment: Assignment): number {
    return hashOfJoined(this.watched[this.markbook.assignments.indexOf(assignment)] ?? '');
  }

  watch(assignment: Assignment, formula: string): void {
    const row = 2 + MOST_PIECES + this.markbook.assignments.indexOf(assignment);
    this.makeRoomFor(row);
    this.tab().getRange(row, 1, 1, 1).setFormula(formula);
  }

  /** Gives their row, which is theirs only once a markbook that names it has been saved. */
  addPuzzles(puzzles: Puzzle[]): number {
    const [sheet, row] = [this.tab(), ++this.lastRow];
    const pieces = piecesOf(packText(JSON.stringify(writeRecord({ puzzles }))), PIECE_LENGTH);
    this.makeRoomFor(row);
    noteUse(this.spreadsheet, sheet.getSheetId(), puzzles, row);
    this.write(this.puzzleCells(row), [Array.from({ length: MOST_PUZZLE_PIECES }, (_, i) => pieces[i] ?? '')]);
    this.puzzles.set(row, puzzles);
    return row;
  }

  puzzlesOf({ puzzlesRow: row }: Assignment): Puzzle[] {
    if (row === null) return [];
    const puzzles =
      this.puzzles.get(row) ??
      readRecord(JSON.parse(unpackText(this.puzzleCells(row).getDisplayValues()[0].join('')))).puzzles;
    this.puzzles.set(row, puzzles);
    return puzzles;
  }

  private puzzleCells(row: number): CellRange {
    return this.tab().getRange(row, 2, 1, MOST_PUZZLE_PIECES);
  }
}

function readStored(packed: string): { format: number } {
  let stored: { format: number };
  try {
    stored = JSON.parse(unpackText(packed));
  } catch {
    throw new Refusal(DAMAGED);
  }
  if (stored.format > MARKBOOK_FORMAT)
    throw new Refusal('These marks were stored by a newer Interlock. Update the add-on.');
  return stored;
}
