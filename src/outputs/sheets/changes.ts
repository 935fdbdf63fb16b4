// Works out the least that must be written for a tab to show a plan, by comparing the plan with the tab's labels.
// The teacher's text is never written over, and a style is set only where the plan's own has changed. Rows and columns
// that the plan no longer needs are emptied and hidden, because deleting them would delete the comments on them.
// The labels are brought up to date last, so a drawing that is cut short is finished by doing it again.

import type { Box } from '../../base/a1';
import type { Position } from '../../worksheet/squares';
import { type Block, blockAround, changedTexts, firstTexts, labelBlocks, within } from './blocks';
import { type ComparedCell, type Comparison, compared, type TabState } from './comparison';
import { type Drawing, FITTED, HIDDEN, isDrawnIn, rowLabel, STYLE_PARTS } from './drawing';
import { type Line, type Run, runsOf, runsWhere } from './lines';
import type { CellStyle, SheetPlan } from './plan';
import { type RichBlocks, richBlocks } from './rich-blocks';

export interface LineChanges {
  insert: Run[];
  show: Run[];
  hide: Run[];
  /** Heights or widths, in pixels. */
  sizes: (Run & { value: number })[];
}

interface FrameChanges extends Pick<SheetPlan, 'merges' | 'framed' | 'underlined' | 'bars'> {
  /** Rows that lose their merges and borders, before they are given the plan's. */
  cleared: Box[];
}

/** Places are those that the tab has once its new lines are inserted. */
export interface Changes extends FrameChanges {
  rows: LineChanges;
  columns: LineChanges;
  /** For new lines, so that they are known as ours before anything is written in them. */
  firstLabels: Block<string>[];
  /** For a tab that has nothing drawn on it yet, in place of the sizes and weights among the styles. */
  firstFonts?: Block<CellStyle>;
  /** With null for each cell that keeps what it has. */
  styles: { [P in keyof CellStyle]?: Block<CellStyle[P] | null> };
  /** The last of them has the labels. With none, the tab shows the plan already. */
  texts: Block<string>[];
  rich: RichBlocks;
  /** Cells that the plan would change, but which keep what the teacher typed. A field's text is not among them. */
  kept: Position[];
}

/** `mayOverwrite` has the teacher's cells that need not be kept, by where they are now. */
export function changesFor(plan: SheetPlan, tab: TabState, mayOverwrite: readonly Position[] = []): Changes {
  const comparison = compared(plan, tab, mayOverwrite);
  const { rows, columns, before, after } = comparison;
  const heightIn = (drawing: Drawing) => (id: number) => drawing.rows.get(id)?.height;
  const contents = tab.labels ? changedContents(comparison, tab.labels) : firstContents(comparison);
  return {
    rows: lineChanges(rows, heightIn(before), heightIn(after)),
    columns: lineChanges(
      columns,
      (id) => (tab.isNew ? FITTED : before.widths[id]),
      (id) => after.widths[id],
    ),
    ...contents,
    ...frameChanges(plan, comparison),
    rich: richBlocks(
      comparison,
      contents.texts.map(({ box }) => box),
    ),
    kept: keptIn(comparison),
  };
}

function keptIn({ cells }: Comparison): Position[] {
  const kept: Position[] = [];
  cells.forEach((line, row) => {
    line.forEach(({ isOurs, isTyped, drawn, planned }, col) => {
      if (isOurs && isTyped && !drawn?.field && (drawn?.hash ?? 0) !== planned.hash) kept.push({ row, col });
    });
  });
  return kept;
}

type Contents = Pick<Changes, 'firstLabels' | 'firstFonts' | 'styles' | 'texts'>;

/** Every block has the same box, so one range serves for them all. */
function firstContents(comparison: Comparison): Contents {
  const texts = firstTexts(comparison);
  const blockOf = <T>(get: (style: CellStyle) => T): Block<T> => ({
    box: texts.box,
    values: within(comparison.cells, texts.box).map((line) => line.map(({ planned }) => get(planned))),
  });
  return {
    firstLabels: [],
    firstFonts: blockOf((style) => style),
    styles: {
      fill: blockOf(({ fill }) => fill),
      align: blockOf(({ align }) => align),
      wrap: blockOf(({ wrap }) => wrap),
    },
    texts: [texts],
  };
}

function changedContents(comparison: Comparison, labels: Drawing): Contents {
  const hasNewLines = [comparison.columns, comparison.rows].map((lines) => lines.some(({ isNew }) => isNew));
  const styles: Changes['styles'] = Object.fromEntries(
    STYLE_PARTS.map((part) => [part, changedStyle(comparison, part)]),
  );
  return {
    firstLabels: hasNewLines.includes(true) ? labelBlocks(comparison, labels).filter((_, i) => hasNewLines[i]) : [],
    styles,
    texts: textsAndLabels(comparison, labels, styles.bold?.box),
  };
}

function changedStyle({ cells, comesOrGoes }: Comparison, part: keyof CellStyle): Block<unknown> | undefined {
  const isChanged = ({ isOurs, drawn, planned }: ComparedCell): boolean => isOurs && drawn?.[part] !== planned[part];
  const setsWholeRows = cells.some((line, y) => comesOrGoes[y] && line.some(isChanged));
  const isToSet = (cell: ComparedCell, y: number): boolean =>
    setsWholeRows && comesOrGoes[y] ? cell.isOurs : isChanged(cell);
  return blockAround(cells.map((line, y) => line.map((cell) => (isToSet(cell, y) ? cell.planned[part] : null))));
}

function textsAndLabels(comparison: Comparison, before: Drawing, weighted: Box | undefined): Block<string>[] {
  const { rows, after } = comparison;
  const texts = changedTexts(comparison, weighted);
  const isRelabelled = ({ id, isNew }: Line): boolean =>
    id !== null && (isNew || rowLabel(id, before) !== rowLabel(id, after));
  return texts.length > 0 || rows.some(isRelabelled) ? [...texts, labelBlocks(comparison, after)[1]] : [];
}

/** A line whose size is not known may be hidden, as one that is inserted after a hidden line would be. */
function lineChanges(lines: Line[], ...sizes: ((id: number) => number | undefined)[]): LineChanges {
  const changes = lines.map(({ id }) => {
    const [before, after] = sizes.map((sizeOf) => (id === null ? FITTED : sizeOf(id)));
    return before === after ? null : { before: before ?? HIDDEN, after: after as number };
  });
  return {
    insert: runsWhere(lines, ({ from }) => from === null),
    show: runsWhere(changes, (change) => change?.before === HIDDEN && change.after !== HIDDEN),
    hide: runsWhere(changes, (change) => change?.after === HIDDEN),
    sizes: runsOf(changes.map((change) => (change && change.after > FITTED ? change.after : null))),
  };
}

function frameChanges(
  plan: SheetPlan,
  { rows, columns, rowAt, columnAt, cells, before, after }: Comparison,
): FrameChanges {
  const frameOf = (drawing: Drawing, y: number): number | undefined => drawing.rows.get(rows[y].id as number)?.frame;
  const hasNewColumns = columns.some(({ id }) => isDrawnIn(id) && !(id in before.widths));
  // A new column is reported to take the borders of the one before it.
  const isChanged = rows.map(
    ({ id }, y) =>
      isDrawnIn(id) && (frameOf(before, y) !== frameOf(after, y) || (hasNewColumns && frameOf(after, y) !== 0)),
  );
  const placed = ({ row, col, rows: height, cols: width }: Box): Box => ({
    row: rowAt[row],
    col: columnAt[col],
    rows: rowAt[row + height - 1] - rowAt[row] + 1,
    cols: columnAt[col + width - 1] - columnAt[col] + 1,
  });
  // Two cells share the border between them, so clearing a row also takes a line off the rows beside it.
  const isBesideChange = ({ row, rows: height }: Box): boolean =>
    isChanged.slice(Math.max(0, row - 1), row + height + 1).includes(true);
  // Merging would keep only the first cell's text.
  const mayMerge = (y: number, { col, cols }: Box): boolean =>
    isChanged[y] && !cells[y].slice(col + 1, col + cols).some(({ isTyped }) => isTyped);

  const [left, right] = [columnAt[0], columnAt[columnAt.length - 1]];
  const framed = plan.framed.map(placed).filter(isBesideChange);
  return {
    cleared: runsWhere(isChanged, (changed, y) => changed && !(rows[y].isNew && frameOf(before, y) === 0)).map(
      ({ start, count }) => ({
        row: start,
        col: left,
        rows: count,
        cols: right - left + 1,
      }),
    ),
    merges: plan.merges.map(placed).flatMap((box) => {
      const runs = runsWhere(rows.slice(box.row, box.row + box.rows), (_, i) => mayMerge(box.row + i, box));
      return runs.map(({ start, count }) => ({ ...box, row: box.row + start, rows: count }));
    }),
    framed,
    underlined: plan.underlined.map(placed).filter(isBesideChange),
    // A frame draws a thin line over any bar within it.
    bars: framed.length > 0 ? plan.bars.map(placed) : [],
  };
}
