import { filledCells, isWide, type Line } from './lines';
import { splitPair, startsWithTerm } from './pairs';
import { answerColumnsOf, columnsWith, isEntry, type Reading, type RowRole } from './reading';
import { rowRoles } from './row-roles';
import { splitLines } from './splits';

export interface RoledLine extends Line {
  role: RowRole;
}

/** A table as one reading has it. */
export interface ReadTable {
  reading: Reading;
  lines: RoledLine[];
  header: Line | undefined;
}

export function tableAsRead(unsplit: Line[], reading: Reading): ReadTable {
  const lines = linesWithRoles(unsplit, reading);
  return { reading, lines, header: lines.find(({ role }) => role === 'header') };
}

/** The lines, cut by the reading's split, each with its role. */
export function linesWithRoles(unsplit: Line[], reading: Reading): RoledLine[] {
  const { split = 'none', rows } = reading;
  const lines = splitLines(unsplit, split, rows);
  const [answerColumn] = columnsWith(reading, 'answer');
  const clueColumns = columnsWith(reading, 'clue', 'sentence');
  const used = [...answerColumnsOf(reading), ...clueColumns];
  const needsCutting = (line: Line): boolean =>
    answerColumn !== undefined && clueColumns.length > 0 && isPairInOneCell(line);
  // Around a Markdown table there is often prose.
  const isOutside = (line: Line): boolean =>
    (split === 'bars' && !isWide(line)) ||
    (used.length > 0 && !used.some((column) => line.cells[column]) && !needsCutting(line));
  return rowRoles(lines, rows, isOutside).map((role, at) => {
    const line = lines[at];
    const cells = isEntry(role) && needsCutting(line) ? cut(line, answerColumn, clueColumns[0]) : line.cells;
    return Object.assign({}, line, { cells, role });
  });
}

/** A teacher who adds to a table may type "lion: King of beasts" in one cell, whichever way round its columns are. */
export function isPairInOneCell(line: Line): boolean {
  return !isWide(line) && startsWithTerm(filledCells(line)[0]);
}

function cut(line: Line, answerColumn: number, clueColumn: number): string[] {
  const cells = new Array<string>(Math.max(answerColumn, clueColumn) + 1).fill('');
  [cells[answerColumn], cells[clueColumn]] = splitPair(filledCells(line)[0]) as [string, string];
  return cells;
}
