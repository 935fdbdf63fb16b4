// A puzzle's tab records what was drawn on it, so that the teacher's work can be told from ours without a guess.
// A hidden last column has a label for each of our rows: its id, and the style and a hash of each cell as it was drawn.
// A hidden last row has the id of each of our columns. Sheets moves the labels along with their rows and columns, and
// a row or column with no label is one that the teacher added.

import * as v from 'valibot';
import { hashText } from '../../base/random';
import type { Span } from '../../base/spans';
import { type CellStyle, PART, PLAIN, type SheetPlan } from './plan';

/** A tab's cells as they are displayed, from A1. */
export type Texts = readonly (readonly string[])[];

/** The id of the row of labels, and of the column of labels. */
export const LABELS = 1000 * PART;

/** For the id of a row or column that the plan is drawn in, as against the teacher's and those of the labels. */
export const isDrawnIn = (id: number | null): id is number => id !== null && id !== LABELS;

/** As a row's height or a column's width. */
export const HIDDEN = -1;
/** As the height of a row that grows with its text. */
export const FITTED = 0;

export interface DrawnCell extends CellStyle {
  hash: number;
  field?: string;
  /** `PICTURE`, or a hash of its spans. Absent for plain text. */
  rich?: string;
}

export const PICTURE = 'picture';

export interface DrawnRow {
  height: number;
  /** A hash of the row's merges and borders, or 0 if it has none. */
  frame: number;
  /** By column id, without those that are empty and plain. */
  cells: Record<number, DrawnCell>;
}

/** What is drawn, by id. A row or column that is missing here has a label, but was not finished. */
export interface Drawing {
  rows: Map<number, DrawnRow>;
  widths: Record<number, number>;
}

export interface Labels extends Drawing {
  /** For each row and column of the tab, with null for the teacher's. */
  rowIds: (number | null)[];
  columnIds: (number | null)[];
}

/** Spaces round a text do not count, in case Sheets gives them back differently. */
export function hashOf(text: string): number {
  return text === '' ? 0 : hashText(text.trim() || text);
}

export const hashOfSpans = (spans: readonly Span[]): string => hashText(JSON.stringify(spans)).toString(36);

export const EMPTY_CELL: DrawnCell = { ...PLAIN, hash: 0 };

export const EMPTY_ROW: DrawnRow = { height: FITTED, frame: 0, cells: {} };

export const STYLE_PARTS = ['size', 'bold', 'fill', 'align', 'wrap'] as const;

/** Each part is named, since this is asked of every cell and looking parts up by key is several times slower. */
function isSameStyle(a: CellStyle, b: CellStyle): boolean {
  return a.size === b.size && a.bold === b.bold && a.fill === b.fill && a.align === b.align && a.wrap === b.wrap;
}

export function columnIdsOf({ columnWidths }: SheetPlan): number[] {
  return columnWidths.flatMap(({ count }, run) => Array.from({ length: count }, (_, i) => run * PART + i));
}

export function rowIdsOf({ rowIds, cells }: SheetPlan): number[] {
  return rowIds ?? [...cells.keys()];
}

/** What a tab records once this plan is drawn on it. */
export function drawingOf(plan: SheetPlan): Drawing {
  const columnIds = columnIdsOf(plan);
  const frames = plan.cells.map((): unknown[] => []);
  for (const kind of ['merges', 'framed', 'underlined', 'bars'] as const) {
    for (const { row, col, rows, cols } of plan[kind]) {
      for (let y = 0; y < rows; y++) {
        const edges = kind === 'merges' ? [] : [y === 0, y === rows - 1];
        frames[row + y].push(kind, columnIds[col], columnIds[col + cols - 1], ...edges);
      }
    }
  }
  const rows = plan.cells.map((line, y): [number, DrawnRow] => {
    const cells: DrawnRow['cells'] = {};
    line.forEach((cell, x) => {
      const { text, size, bold, fill, align, wrap, field, spans, isPicture } = cell;
      const rich = isPicture ? PICTURE : spans && hashOfSpans(spans);
      if (text !== '' || !isSameStyle(cell, PLAIN))
        cells[columnIds[x]] = { size, bold, fill, align, wrap, hash: hashOf(text), field, rich };
    });
    const height = plan.fixedRows.find(({ row, rows }) => y >= row && y < row + rows)?.height ?? FITTED;
    const frame = frames[y].length > 0 ? hashText(`${frames[y]}`) : 0;
    return [plan.rowIds?.[y] ?? y, { height, frame, cells }];
  });
  const widths = plan.columnWidths.flatMap(({ count, width }) => new Array<number>(count).fill(width));
  return {
    rows: new Map(rows),
    widths: Object.fromEntries(columnIds.map((id, x) => [id, x === plan.hiddenColumn ? HIDDEN : widths[x]])),
  };
}

const ROW_LABEL = /^interlock-row (\d+) ?(.*)$/;
const COLUMN_LABEL = /^interlock-column (\d+)$/;

/** A row's styles are given once each, and its cells as [column id, index of style, hash, field, rich]. */
const PackedRow = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    height: v.number(),
    frame: v.number(),
    styles: v.array(
      v.tuple([v.number(), v.boolean(), v.string(), v.picklist(['start', 'center', 'end']), v.boolean()]),
    ),
    cells: v.array(v.tuple([v.number(), v.number(), v.number(), v.optional(v.string()), v.optional(v.string())])),
    widths: v.optional(v.record(v.string(), v.number())),
  }),
);

export const isColumnLabel = (text: string): boolean => COLUMN_LABEL.test(text);

export function columnLabel(id: number): string {
  return `interlock-column ${id}`;
}

/** The label of the row of labels also has the columns' widths. */
export function rowLabel(id: number, { rows, widths }: Drawing): string {
  const row = rows.get(id) ?? (id === LABELS && EMPTY_ROW);
  if (!row) return `interlock-row ${id}`;
  const styles: CellStyle[] = [];
  const cells = Object.keys(row.cells).map((key) => {
    const column = Number(key);
    const cell = row.cells[column];
    const known = styles.findIndex((style) => isSameStyle(style, cell));
    const parts = [column, known < 0 ? styles.push(cell) - 1 : known, cell.hash];
    return cell.rich ? [...parts, cell.field ?? '', cell.rich] : cell.field ? [...parts, cell.field] : parts;
  });
  const packed = {
    ...row,
    styles: styles.map((style) => STYLE_PARTS.map((part) => style[part])),
    cells,
    ...(id === LABELS && { widths }),
  };
  return `interlock-row ${id} ${JSON.stringify(packed)}`;
}

/** Null for a tab that has none. */
export function readLabels(texts: Texts): Labels | null {
  const corner = `interlock-row ${LABELS}`;
  const isCorner = (text: string): boolean => text.startsWith(corner);
  const labelRow = texts.find((line) => line.some(isCorner));
  if (!labelRow) return null;
  const labelColumn = labelRow.findIndex(isCorner);
  const labels: Labels = {
    rows: new Map(),
    widths: {},
    rowIds: [],
    columnIds: labelRow.map((text, x) => (x === labelColumn ? LABELS : idIn(COLUMN_LABEL.exec(text)))),
  };
  for (const line of texts) {
    const match = ROW_LABEL.exec(line[labelColumn]);
    labels.rowIds.push(idIn(match));
    const packed = v.safeParse(PackedRow, match?.[2]);
    if (!packed.success) continue;
    const { height, frame, styles, cells, widths } = packed.output;
    const unpacked: DrawnRow['cells'] = {};
    for (const [column, style, hash, field, rich] of cells) {
      const [size, bold, fill, align, wrap] = styles[style] ?? [];
      unpacked[column] = { size, bold, fill, align, wrap, hash, field: field || undefined, rich };
    }
    labels.rows.set(idIn(match) as number, { height, frame, cells: unpacked });
    Object.assign(labels.widths, widths);
  }
  return labels;
}

function idIn(match: RegExpExecArray | null): number | null {
  return match && Number(match[1]);
}

/** False once our rows or columns have been moved, sorted or copied, which leaves no one place to draw each. */
export function isInOrder({ rowIds, columnIds }: Labels): boolean {
  const rises = (ids: (number | null)[]): boolean =>
    ids.filter((id) => id !== null).every((id, i, all) => i === 0 || id > all[i - 1]);
  return rises(rowIds) && rises(columnIds);
}

/** What was drawn in a cell of the tab. Nothing was, in the teacher's own rows and columns. */
export function drawnAt({ rows, rowIds, columnIds }: Labels, row: number, col: number): DrawnCell {
  return rows.get(rowIds[row] ?? -1)?.cells[columnIds[col] ?? -1] ?? EMPTY_CELL;
}
