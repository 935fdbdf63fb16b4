import type { Span } from '../base/spans';
import { carrySpans } from './carry-spans';
import type { ListRow } from './list-rows';
import { columnsWith, isEntry } from './reading';
import type { ReadTable } from './roled-lines';
import { LEVEL_COLUMNS, type ListEntry, type Table } from './word-list';

type Clues = Pick<ListEntry, 'clue' | 'spans' | 'levelClues'>;

/** Gives a row's clues the italics, bold and underlining of the cells that they came from. */
export function clueStyler(table: Table, { reading, lines }: ReadTable): (row: ListRow, clue: string) => Clues {
  const styled = new Map(table.styledCells?.map(({ row, column, spans }) => [`${row} ${column}`, spans]));
  if (styled.size === 0) return ({ levelClues }, clue) => ({ clue, levelClues });
  const starts = lines.filter(({ role }) => isEntry(role)).map(({ row }) => row);
  const nextStart = new Map(starts.map((row, at) => [row, starts[at + 1] ?? table.firstRow + table.rows.length]));

  /** A split cuts the clue out of some cell of its entry's rows. */
  const allOfEntry = (start: number): Span[] =>
    table.rows
      .slice(start - table.firstRow, (nextStart.get(start) as number) - table.firstRow)
      .flatMap((cells, y) =>
        cells.flatMap((text, x) => [
          ...(styled.get(`${start + y} ${table.firstColumn + x}`) ?? [{ text }]),
          { text: ' ' },
        ]),
      );

  return ({ line: { row }, clueColumn, levelClues }, clue) => {
    const styledFrom = (column: number | undefined, text: string): Pick<Clues, 'clue' | 'spans'> => {
      const spans = carrySpans(reading.split === 'none' ? styled.get(`${row} ${column}`) : allOfEntry(row), text);
      return { clue: text, ...(spans && { spans }) };
    };
    const levels = LEVEL_COLUMNS.flatMap(([level, role]) => {
      const own = levelClues?.[level];
      return own ? [[level, styledFrom(columnsWith(reading, role)[0], own.clue)]] : [];
    });
    return { ...styledFrom(clueColumn, clue), levelClues: levelClues && Object.fromEntries(levels) };
  };
}
