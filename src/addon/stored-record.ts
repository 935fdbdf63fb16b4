// The record is kept in a hidden column of the answer key, which is none of the drawing's.

import { isRecordPiece, type SetRecord, writeRecord } from '../app/record';
import { Refusal } from '../base/refusal';
import { asText } from './draw';
import { readAnyRecord, type StoredSet } from './migration';
import type { SetTab } from './set-tabs';

/** It starts beside the grid, since a teacher who tidies the sheet does not delete those rows. */
export const RECORD_TOP = 3;

export function recordIn(key: SetTab | null): StoredSet {
  if (key) return readAnyRecord(key.texts.flat());
  throw new Refusal(
    'This puzzle was saved in its answer key, and that tab was deleted. Bring it back with Undo, or generate a new puzzle.',
  );
}

/** In one call, so that a kill leaves either the old record or the new. `rows` is how many cells to fill or empty. */
export function writePieces(sheet: Sheet, row: number, col: number, pieces: string[], rows = pieces.length): void {
  sheet
    .getRange(row + 1, col + 1, rows, 1)
    .setValues(Array.from({ length: rows }, (_, i) => [asText(pieces[i] ?? '')]));
}

/** Where the record is, or null if its pieces have been scattered, so that no one call can replace them. */
export function recordPlace({ texts }: SetTab): { row: number; col: number; rows: number } | null {
  const cells = texts.flatMap((line, row) => line.flatMap((text, col) => (isRecordPiece(text) ? [{ row, col }] : [])));
  const [first, last] = [cells[0], cells[cells.length - 1]];
  return cells.every(({ col }) => col === first.col) ? { ...first, rows: last.row - first.row + 1 } : null;
}

export function replaceRecord(key: SetTab, record: SetRecord): void {
  const [pieces, place] = [writeRecord(record), recordPlace(key) as NonNullable<ReturnType<typeof recordPlace>>];
  const end = place.row + pieces.length;
  const lastRow = end > key.texts.length ? key.sheet.getMaxRows() : end;
  if (end > lastRow) key.sheet.insertRowsAfter(lastRow, end - lastRow);
  writePieces(key.sheet, place.row, place.col, pieces, Math.max(place.rows, pieces.length));
}
