// Whatever shape a list was read in, it becomes plain rows: a quiz, blocks side by side, or words under headings.

import { filledCells, linesOf, PICTURE } from '../../src/wordlist/lines';
import { type ListRow, listRows } from '../../src/wordlist/list-rows';
import { labelOf } from '../../src/wordlist/list-words';
import { isAboutOthers } from '../../src/wordlist/quiz';
import { answerColumnsOf, type ColumnRole, columnsWith, type Reading } from '../../src/wordlist/reading';
import type { ReadTable, RoledLine } from '../../src/wordlist/roled-lines';
import { clueStyler } from '../../src/wordlist/styled-clues';
import { LEVEL_COLUMNS, type Table, type WordList } from '../../src/wordlist/word-list';
import { type Cell, type Content, NO_CONTENT, type Row } from './content';

interface Column {
  role: ColumnRole;
  /** Its number in the table that was read, if it has one. */
  source: number;
  cellOf(row: ListRow): Cell;
}

function asRead({ reading, lines }: WordList): ReadTable {
  return { reading, lines, header: lines.find(({ role }) => role === 'header') };
}

/** Columns that are not used come too, so that "Check the list" can still give them a role. */
function columnsOf(table: Table, list: WordList, rows: ListRow[]): Column[] {
  const { reading } = list;
  const styled = clueStyler(table, asRead(list));
  const cell = (row: ListRow, clueColumn: number | undefined, typed = ''): Cell => {
    const text = typed.replace(PICTURE, '');
    return { text, spans: styled({ ...row, clueColumn }, text).spans };
  };
  const copied = (role: ColumnRole): Column[] =>
    columnsWith(reading, role).map((source) => ({
      role,
      source,
      cellOf: (row) => cell(row, source, row.line.cells[source]),
    }));
  // A week's full name starts with its unit's, as in "Unit 1, Week 2".
  const depth = rows.reduce((most, { groups }) => Math.max(most, groups.length), 0);
  const units = Array.from(
    { length: depth },
    (_, at): Column => ({
      role: 'group',
      source: columnsWith(reading, 'group')[at],
      cellOf: ({ groups }) => ({ text: (groups[at] ?? '').replace(at ? `${groups[at - 1]}, ` : '', '') }),
    }),
  );
  return [
    { role: 'answer', source: answerColumnsOf(reading)[0], cellOf: (row) => cell(row, row.answerColumn, row.answer) },
    {
      role: rows.some(({ needsGap }) => needsGap) ? 'sentence' : 'clue',
      source: columnsWith(reading, 'clue', 'sentence')[0],
      cellOf: (row) => cell(row, row.clueColumn, row.clue),
    },
    ...LEVEL_COLUMNS.flatMap(([, role]) => copied(role)),
    ...copied('bonus'),
    ...units,
    ...copied('unused'),
  ];
}

/**
 * A heading lives on as a unit. A plain header is kept only if it names a language or pinyin, which decide how accents
 * are spelt. One that had to be asked about stays in sight, since it may be something else.
 */
function isKept({ role, text, cells, key }: RoledLine, { rows }: Reading): boolean {
  if (role === 'header')
    return key in rows || cells.some((cell) => ['language', 'pronunciation'].includes(labelOf(cell)?.kind ?? ''));
  return ['title', 'instructions', 'note'].includes(role) && /[\p{L}\p{N}]/u.test(text);
}

export function contentOf(table: Table, list: WordList): Content {
  const entries = listRows(asRead(list));
  const columns = columnsOf(table, list, entries);
  const typed = new Map(linesOf(table).map((line) => [line.row, filledCells(line)]));

  const passedRow = ({ role, row, cells }: RoledLine): Row => {
    const [first, ...rest] = typed.get(row) as string[];
    const isInColumns = role === 'header' || (role === 'note' && cells[columns[0].source] && cells[columns[1].source]);
    const texts = isInColumns ? columns.map(({ source }) => cells[source] ?? '') : [first, rest.join(' ')];
    return { role, cells: texts.map((text) => ({ text })) };
  };
  const entryRow = (entry: ListRow): Row => ({
    role: entry.isOption && isAboutOthers(entry.answer) ? 'note' : entry.line.role,
    cells: columns.map(({ cellOf }) => cellOf(entry)),
  });

  const hidden = new Set(table.hiddenRows);
  const rows = [
    ...list.lines
      .filter((line) => isKept(line, list.reading))
      .map((line) => ({ line, block: columns[0].source, row: passedRow(line) })),
    ...entries.map((entry) => ({ line: entry.line, block: entry.answerColumn, row: entryRow(entry) })),
  ]
    .filter(({ line }) => !hidden.has(line.row))
    .sort((a, b) => a.block - b.block || a.line.row - b.line.row);
  return { ...NO_CONTENT, columns: columns.map(({ role }) => role), rows: rows.map(({ row }) => row) };
}
