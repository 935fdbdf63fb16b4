// Pasted text has no italics. They come beside it, and are matched to its cells by their text.

import type { Span } from '../../src/base/spans';
import { tableOfText } from '../../src/files/table-of-text';
import { carrySpans } from '../../src/wordlist/carry-spans';
import type { Table } from '../../src/wordlist/word-list';
import type { Draft } from './content';

export const styleKey = (cell: string): string => cell.replace(/\s+/g, ' ').trim();

export function styledTable(draft: Draft): Table {
  const table = tableOfText(draft.text);
  const styles = new Map(draft.styles);
  const spansOf = (cell: string): Span[] | undefined => carrySpans(styles.get(styleKey(cell)), cell);
  const styledCells = table.rows.flatMap((cells, y) =>
    cells.flatMap((cell, x) => [spansOf(cell)].flatMap((spans) => (spans ? { row: y + 1, column: x + 1, spans } : []))),
  );
  const isBold = (cells: string[]): boolean =>
    cells.some(Boolean) && cells.every((cell) => !cell || spansOf(cell)?.every(({ bold }) => bold));
  return { ...table, styledCells, boldRows: table.rows.flatMap((cells, y) => (isBold(cells) ? y + 1 : [])) };
}
