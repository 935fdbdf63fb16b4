// A set's three tabs as they are now: reading them, and drawing a puzzle on them.

import type { SetSummary } from '../app/protocol';
import { columnName } from '../base/a1';
import { changesFor } from '../outputs/sheets/changes';
import { isInOrder, type Labels, readLabels, type Texts } from '../outputs/sheets/drawing';
import { withEmphasis } from '../outputs/sheets/emphasis';
import type { SheetPlan } from '../outputs/sheets/plan';
import { type TypedCell, typedCells } from '../outputs/sheets/typed-cells';
import { spansOfText } from './cell-spans';
import { draw, sizeOf } from './draw';
import { drawRich } from './draw-rich';
import type { StoredSet } from './migration';
import { withImages } from './pictures/cell-images';

export interface SetTab {
  sheet: Sheet;
  /** From A1 to the last cell that holds anything. */
  range: CellRange;
  texts: string[][];
  /** Only these show an image in a cell. */
  values?: unknown[][];
  labels: Labels | null;
}

/** The puzzle, the key and the report, with null for any that has been deleted. */
export type SetTabs = (SetTab | null)[];

export function sheetsOf(spreadsheet: Spreadsheet, { sheetIds }: Pick<SetSummary, 'sheetIds'>): (Sheet | null)[] {
  return sheetIds.map((id) => spreadsheet.getSheetById(id));
}

export function readTab(sheet: Sheet | null): SetTab | null {
  if (!sheet) return null;
  const range = sheet.getDataRange();
  const texts = range.getDisplayValues();
  return { sheet, range, texts, labels: readLabels(texts) };
}

/** A drawing needs the values too. On a tab that holds nothing but text they are also what is displayed. */
export function readTabToDraw(sheet: Sheet | null): SetTab | null {
  if (!sheet) return null;
  const range = sheet.getDataRange();
  const values = range.getValues();
  const texts = values.every((line) => line.every((value) => typeof value === 'string'))
    ? values
    : range.getDisplayValues();
  return { sheet, range, texts, values, labels: readLabels(texts) };
}

/** What the teacher has typed on the puzzle's own tab. */
export function typedOn(tab: SetTab | null, stored: StoredSet): TypedCell[] {
  if (!tab) return [];
  return typedCells(tab.texts, tab.labels ?? stored.recognise(0, tab.texts).labels);
}

/** The same, with the emphasis of its clues, which takes one more call. With no labels, ours is not known from theirs. */
export function typedOrStyledOn(tab: SetTab | null, stored: StoredSet): TypedCell[] {
  const typed = typedOn(tab, stored);
  if (!tab?.labels) return typed;
  const richTexts = tab.range.getRichTextValues();
  return withEmphasis(typed, tab.texts, tab.labels, (row, col) =>
    spansOfText(richTexts[row][col], tab.texts[row][col]),
  );
}

/** With the empty rows and columns at the end, which a tab that has labels has no need of. */
export function wholeTexts({ sheet, texts }: SetTab): string[][] {
  const { rows, cols } = sizeOf(sheet);
  return Array.from({ length: rows }, (_, y) => Array.from({ length: cols }, (_, x) => texts[y]?.[x] ?? ''));
}

/** The tabs, each with labels to redraw it by; or null if any is past recognising. */
export function withLabels(tabs: SetTabs, stored: StoredSet): SetTabs | null {
  if (tabs.some((tab) => tab?.labels && !isInOrder(tab.labels))) return null;
  const found = tabs.map((tab, i) => {
    const texts = tab && !tab.labels && wholeTexts(tab);
    return texts && { texts, ...stored.recognise(i, texts) };
  });
  if (found.some((each) => each && !each.isComplete)) return null;
  return tabs.map((tab, i) => {
    if (!tab || !found[i]) return tab;
    drawTab({ ...tab, ...found[i] }, found[i].plan);
    return readTab(tab.sheet);
  });
}

/** Gives remarks for the teacher on whatever the tab does not show of the plan. */
export function drawTab(
  { sheet, range, texts, values, labels }: SetTab,
  plan: SheetPlan,
  taken: TypedCell[] = [],
): string[] {
  const changesTo = (shown: Texts) => changesFor(plan, { texts: shown, labels, isNew: false }, taken);
  let changes = changesTo(texts);
  const seen = changes.texts.length > 0 ? withImages(texts, range, values) : texts;
  if (seen !== texts) changes = changesTo(seen);
  draw(sheet, changes, plan.rightToLeft);
  const remarks = drawRich(sheet, changes.rich);
  if (changes.kept.length === 0) return remarks;
  const cells = changes.kept.slice(0, 4).map(({ row, col }) => `${columnName(col + 1)}${row + 1}`);
  const more = changes.kept.length > cells.length ? ' and others' : '';
  return [
    ...remarks,
    `Your text stays in ${cells.join(', ')}${more} of “${sheet.getName()}”. The PDF is different there.`,
  ];
}
