// Each call to Sheets is slow, so cells are written in as few rectangles as is safe.

import { type Box, contains } from '../../base/a1';
import type { ComparedCell, Comparison } from './comparison';
import { columnLabel, type Drawing, hashOf, LABELS, rowLabel } from './drawing';
import { runsWhere } from './lines';
import { PART } from './plan';

export interface Block<T> {
  box: Box;
  values: T[][];
}

function around(a: Box, b: Box): Box {
  const [row, col] = [Math.min(a.row, b.row), Math.min(a.col, b.col)];
  const [bottom, end] = [Math.max(a.row + a.rows, b.row + b.rows), Math.max(a.col + a.cols, b.col + b.cols)];
  return { row, col, rows: bottom - row, cols: end - col };
}

export function within<T>(cells: T[][], { row, col, rows, cols }: Box): T[][] {
  return cells.slice(row, row + rows).map((line) => line.slice(col, col + cols));
}

/** The smallest that holds every value but the nulls, if there is any. */
export function blockAround<T>(values: (T | null)[][]): Block<T | null> | undefined {
  const runs = values.flatMap((line, row) =>
    runsWhere(line, (value) => value !== null).map(({ start, count }) => ({ row, col: start, rows: 1, cols: count })),
  );
  const box = runs.length > 0 ? runs.reduce(around) : undefined;
  return box && { box, values: within(values, box) };
}

/** A rich cell is emptied, and filled afterwards. */
const textFor = ({ wanted, planned }: ComparedCell): string => (planned.rich ? '' : wanted);

function needsText(
  { isOurs, isTyped, text, wanted, drawn, planned, spans }: ComparedCell,
  isWeighted: boolean,
): boolean {
  if (spans && (isWeighted || drawn?.rich !== planned.rich)) return isOurs && !isTyped;
  if (!isOurs || isTyped || hashOf(text) === planned.hash) return false;
  // A margin cell's line breaks set the height of its row.
  const isAsHigh = text === '' || text.split('\n').length === wanted.split('\n').length;
  const isBlankAsDrawn = text.trim() === '' && wanted.trim() === '' && isAsHigh && drawn?.hash === planned.hash;
  return !isBlankAsDrawn;
}

/**
 * The texts that differ, in few blocks. A block is split so as to cover nothing of the teacher's. It runs on into another
 * part of the page only if it covers no title or clue, since writing one again loses any colour or link within it.
 * `weighted` is to be given font weights, which takes the bold out of any spans there.
 */
export function changedTexts({ rows, cells, comesOrGoes }: Comparison, weighted: Box | undefined): Block<string>[] {
  const isFree = ({ isOurs, isTyped }: ComparedCell): boolean => isOurs && !isTyped;
  const partOf = (row: number): number => Math.floor((rows[row].id as number) / PART);
  const hasNoField = (box: Box): boolean =>
    within(cells, box).every((line) => line.every(({ planned }) => !planned.field));
  const boxes: Box[] = [];
  cells.forEach((line, row) => {
    const runs = runsWhere(line, (cell, col) =>
      comesOrGoes[row] ? isFree(cell) : needsText(cell, weighted !== undefined && contains(weighted, { row, col })),
    );
    for (const { start: col, count: cols } of runs) {
      const [own, last] = [{ row, col, rows: 1, cols }, boxes[boxes.length - 1]];
      const joined = last && around(last, own);
      if (
        joined &&
        (partOf(last.row + last.rows - 1) === partOf(row) || hasNoField(joined)) &&
        isFreeBeyond(last, joined)
      )
        boxes[boxes.length - 1] = joined;
      else boxes.push(own);
    }
  });
  return boxes.map((box) => ({ box, values: within(cells, box).map((line) => line.map(textFor)) }));

  /** The rows above the last have been looked at already, unless the block has grown wider. */
  function isFreeBeyond(last: Box, joined: Box): boolean {
    const skipped = joined.cols === last.cols ? last.rows - 1 : 0;
    const unseen = { ...joined, row: joined.row + skipped, rows: joined.rows - skipped };
    return within(cells, unseen).every((line) => line.every(isFree));
  }
}

/** The row of labels, and then the column of labels, whose last cell is what shows that a tab has them. */
export function labelBlocks({ rows, columns, cells }: Comparison, drawing: Drawing): Block<string>[] {
  const [row, col] = [rows, columns].map((lines) => lines.findIndex(({ id }) => id === LABELS));
  const ofColumns = columns.slice(0, col).map(({ id }, x) => (id === null ? cells[row][x].text : columnLabel(id)));
  const ofRows = rows.slice(0, row + 1).map(({ id }, y) => [id === null ? cells[y][col].text : rowLabel(id, drawing)]);
  return [
    { box: { row, col: 0, rows: 1, cols: col }, values: [ofColumns] },
    { box: { row: 0, col, rows: row + 1, cols: 1 }, values: ofRows },
  ];
}

/** A tab's first texts and their labels as one block, so that it has either all of them or none. */
export function firstTexts(comparison: Comparison): Block<string> {
  const { cells, rowAt, columnAt, after } = comparison;
  const texts = rowAt.map((y) => columnAt.map((x) => textFor(cells[y][x])));
  if (after.rows.has(LABELS)) {
    const [ofColumns, ofRows] = labelBlocks(comparison, after);
    texts.push(ofColumns.values[0]);
    for (const [y, [label]] of ofRows.values.entries()) texts[y].push(label);
  }
  return { box: { row: 0, col: 0, rows: texts.length, cols: texts[0].length }, values: texts };
}
