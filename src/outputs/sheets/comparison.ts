import type { Span } from '../../base/spans';
import type { Position } from '../../worksheet/squares';
import {
  columnIdsOf,
  type Drawing,
  type DrawnCell,
  drawingOf,
  EMPTY_CELL,
  EMPTY_ROW,
  FITTED,
  HIDDEN,
  hashOf,
  isColumnLabel,
  isDrawnIn,
  LABELS,
  type Labels,
  rowIdsOf,
  type Texts,
} from './drawing';
import { type Line, withLines } from './lines';
import type { SheetPlan } from './plan';

export interface TabState {
  texts: Texts;
  /** Null if nothing has been drawn on it. */
  labels: Labels | null;
  /** Whether it has just been added, and so has no merges, borders or hidden lines. */
  isNew: boolean;
}

export interface ComparedCell {
  /** False in the teacher's own rows and columns, and in those of the labels. */
  isOurs: boolean;
  /** Whether its text is the teacher's, and so must stay. */
  isTyped: boolean;
  text: string;
  wanted: string;
  spans?: Span[];
  /** Undefined where nothing is known of what was drawn. */
  drawn?: DrawnCell;
  planned: DrawnCell;
}

/** A tab beside the plan that it is to show. Places are those that the tab has once its new lines are inserted. */
export interface Comparison {
  rows: Line[];
  columns: Line[];
  /** The place of each of the plan's rows and columns. */
  rowAt: number[];
  columnAt: number[];
  cells: ComparedCell[][];
  before: Drawing;
  after: Drawing;
  /**
   * For each row, whether it is being added, shown or hidden. Those are written whole, which takes fewer calls: nothing
   * in them need be read first, and one range serves for their texts and all their styles.
   */
  comesOrGoes: boolean[];
}

/** `mayOverwrite` has the teacher's cells that need not be kept, by where they are now. */
export function compared(plan: SheetPlan, tab: TabState, mayOverwrite: readonly Position[]): Comparison {
  const { texts, labels } = tab;
  const [rowIds, columnIds, ownLabels] = [rowIdsOf(plan), columnIdsOf(plan), plan.rowIds ? [LABELS] : []];
  const columns = withLines(labels?.columnIds ?? texts[0].map(() => null), [...columnIds, ...ownLabels], (x) =>
    texts.every((line) => line[x] === ''),
  );
  const rows = withLines(labels?.rowIds ?? texts.map(() => null), [...rowIds, ...ownLabels], (y) =>
    columns.every(({ id, from }) => id === null || from === null || !texts[y][from] || isColumnLabel(texts[y][from])),
  );

  const [before, planned] = [drawnOn(tab, rows), drawingOf(plan)];
  const [planRows, planColumns] = [rowIds, columnIds].map((ids) => new Map(ids.map((id, i) => [id, i])));
  const cellAt = (row: Line, column: Line): ComparedCell => {
    const text = row.from === null || column.from === null ? '' : texts[row.from][column.from];
    if (!isDrawnIn(row.id) || !isDrawnIn(column.id)) {
      const isTyped = text.trim() !== '' && row.id !== LABELS && column.id !== LABELS;
      return { isOurs: false, isTyped, text, wanted: text, planned: EMPTY_CELL };
    }
    const y = planRows.get(row.id);
    const x = planColumns.get(column.id);
    const inPlan = y === undefined || x === undefined ? undefined : plan.cells[y][x];
    const wanted = inPlan?.text ?? '';
    const drawnRow = column.id in before.widths ? before.rows.get(row.id) : undefined;
    const drawn = drawnRow && (drawnRow.cells[column.id] ?? EMPTY_CELL);
    const isTyped =
      text !== wanted &&
      text.trim() !== '' &&
      ![drawn?.hash, hashOf(wanted)].includes(hashOf(text)) &&
      !mayOverwrite.some((cell) => cell.row === row.from && cell.col === column.from);
    return {
      isOurs: true,
      isTyped,
      text,
      wanted,
      spans: inPlan?.spans,
      drawn,
      planned: planned.rows.get(row.id)?.cells[column.id] ?? EMPTY_CELL,
    };
  };
  const cells = rows.map((row) => columns.map((column) => cellAt(row, column)));
  const placesIn = (lines: Line[], ids: Map<number, number>): number[] =>
    lines.flatMap(({ id }, at) => (ids.has(id ?? -1) ? [at] : []));
  const after = withRest(planned, rows, columns, cells);
  const isHiddenIn = (drawing: Drawing, { id }: Line): boolean => drawing.rows.get(id as number)?.height === HIDDEN;
  return {
    rows,
    columns,
    rowAt: placesIn(rows, planRows),
    columnAt: placesIn(columns, planColumns),
    cells,
    before,
    after,
    comesOrGoes: rows.map((row) => row.isNew || isHiddenIn(before, row) !== isHiddenIn(after, row)),
  };
}

/** An inserted row is reported to take the formats of the row above, so it is known only if that one is plain. */
function drawnOn({ labels, isNew }: TabState, rows: Line[]): Drawing {
  const drawn = new Map(labels?.rows);
  rows.forEach(({ id, from }, y) => {
    const above = drawn.get(rows[y - 1]?.id ?? -1);
    const isUnderPlain = above?.height === FITTED && above.frame === 0 && Object.keys(above.cells).length === 0;
    if (id !== null && (isNew || (from === null && isUnderPlain))) drawn.set(id, EMPTY_ROW);
  });
  return { rows: drawn, widths: labels?.widths ?? {} };
}

/** Adds our lines that the plan does not use, which are hidden unless the teacher has typed in them. */
function withRest(planned: Drawing, rows: Line[], columns: Line[], cells: ComparedCell[][]): Drawing {
  const after: Drawing = { rows: new Map(planned.rows), widths: { ...planned.widths } };
  const sizeOf = (line: ComparedCell[]): number => (line.some(({ isTyped }) => isTyped) ? FITTED : HIDDEN);
  columns.forEach(({ id }, x) => {
    if (id !== null) after.widths[id] ??= sizeOf(cells.map((line) => line[x]));
  });
  rows.forEach(({ id }, y) => {
    if (id === null) return;
    const row = planned.rows.get(id) ?? { ...EMPTY_ROW, height: sizeOf(cells[y]) };
    // A cell that keeps the teacher's text keeps the record of what that was typed over.
    const kept: [number, DrawnCell][] = [];
    cells[y].forEach(({ isOurs, isTyped, drawn = EMPTY_CELL, planned: style }, x) => {
      if (isOurs && isTyped)
        kept.push([columns[x].id as number, { ...style, hash: drawn.hash, field: drawn.field, rich: drawn.rich }]);
    });
    after.rows.set(id, kept.length > 0 ? { ...row, cells: { ...row.cells, ...Object.fromEntries(kept) } } : row);
  });
  return after;
}
