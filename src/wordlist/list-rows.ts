import { clipped } from '../base/excerpt';
import { withPlainFormulae } from './formulae';
import { withTidyBars } from './letter-groups';
import { filledCells, PICTURE } from './lines';
import { isBonusMark, labelOf, nameKey } from './list-words';
import { withoutNumbering } from './numbering';
import { NUMBER } from './numbers';
import { OPTION_HEADING, rightOption } from './quiz';
import { answerColumnsOf, type ColumnRole, columnsWith, isEntry } from './reading';
import type { ReadTable, RoledLine } from './roled-lines';
import { LEVEL_COLUMNS, type LevelClues } from './word-list';
import { wordsOfRun } from './word-runs';

const LONGEST_GROUP = 80;

/** An answer and all that goes with it, before any check. */
export interface ListRow {
  line: RoledLine;
  answer: string;
  clue: string;
  levelClues?: LevelClues;
  bonus: boolean;
  /** The units, weeks or headings that it comes under. */
  groups: string[];
  /** Whether its clue is a sentence that needs a gap. */
  needsGap: boolean;
  /** Whether its answer is the right option of a quiz. */
  isOption: boolean;
  answerColumn: number;
  clueColumn: number | undefined;
}

/** Takes the rows out of a table by its roles, and judges nothing. Blocks side by side follow one another. */
export function listRows(table: ReadTable): ListRow[] {
  const { reading, header } = table;
  const lines = table.lines.filter(({ role }) => isEntry(role));
  const having = (...roles: ColumnRole[]): number[] => columnsWith(reading, ...roles);
  const cellsIn = (column?: number): string[] => lines.map(({ cells }) => cells[column ?? -1] ?? '');
  const [answerColumns, clueColumns] = [
    answerColumnsOf(reading),
    [...having('clue', 'sentence'), ...having('easy-clue'), ...having('hard-clue')],
  ];
  const [marks, groups] = [cellsIn(having('bonus')[0]), groupsIn(table)];
  const levels = LEVEL_COLUMNS.map(([level, role]) => ({ level, cells: cellsIn(having(role)[0]) }));
  // "Option B" is the second, wherever its column is.
  const nameOf = (column: number): string => OPTION_HEADING.exec(header?.cells[column] ?? '')?.[0] ?? '';
  const options = having('option').sort((a, b) => nameOf(a).localeCompare(nameOf(b)));

  return answerColumns.flatMap((answerColumn, block) => {
    const clueColumn = clueColumns[block];
    const [role, typed] = [reading.columns[answerColumn], cellsIn(answerColumn)];
    const optionIn = ({ cells }: RoledLine, at: number): string =>
      rightOption(
        role === 'option' ? '' : typed[at],
        options.map((column) => cells[column] ?? ''),
        role === 'right-from-0' ? 0 : 1,
      );
    const answers = role === 'words' ? typed : role === 'answer' ? withoutNumbering(typed) : lines.map(optionIn);
    // Numbering is typed at the start of a row, so clues can only have it when they come first.
    const clues = clueColumn < answerColumn ? withoutNumbering(cellsIn(clueColumn)) : cellsIn(clueColumn);
    const heading = answerColumns.length > 1 ? (header?.cells[answerColumn] ?? '') : '';
    const ownGroup = ['answer', 'language'].includes(labelOf(heading)?.kind ?? '') ? '' : heading;
    const needsGap = reading.columns[clueColumn] === 'sentence';
    return lines.flatMap((line, at) => {
      if (answerColumns.length > 1 && !answers[at] && !clues[at]) return [];
      const row: ListRow = {
        line,
        answer: withPlainFormulae(withTidyBars(answers[at])),
        clue: clues[at],
        bonus: isBonusMark(marks[at]),
        groups: (ownGroup ? [ownGroup] : groups[at]).map((name) => clipped(name, LONGEST_GROUP)),
        needsGap,
        isOption: options.length > 0,
        answerColumn,
        clueColumn,
      };
      for (const { level, cells } of levels) {
        if (cells[at] && cells[at] !== PICTURE) row.levelClues = { ...row.levelClues, [level]: { clue: cells[at] } };
      }
      return role === 'words' ? wordsOfRun(row.answer).map((answer) => ({ ...row, answer })) : row;
    });
  });
}

/** For each entry, such as "Unit 1" and "Unit 1, Week 2". A name holds until the next is given, as a merged cell does. */
function groupsIn({ reading, lines, header }: ReadTable): string[][] {
  const columns = columnsWith(reading, 'group');
  const nameIn = ({ cells }: RoledLine, column: number): string => {
    const [text = '', heading = ''] = [cells[column], header?.cells[column]?.replace(/\P{L}+$/u, '')];
    return NUMBER.test(text) ? `${heading} ${text}`.trim() : text;
  };
  const firstTypings = new Map<string, string>();
  const asFirstTyped = (name: string): string => {
    if (!firstTypings.has(nameKey(name))) firstTypings.set(nameKey(name), name.replace(/\s+/g, ' '));
    return firstTypings.get(nameKey(name)) as string;
  };
  let names: string[] = [];
  const body = lines.filter(({ role }) => !['header', 'title', 'instructions'].includes(role));
  return body.flatMap((line) => {
    if (columns.length > 0) names = columns.map((column, at) => nameIn(line, column) || names[at]);
    else if (line.role === 'heading') names = [filledCells(line).join(': ').replace(/:$/, '')];
    const named = names.filter(Boolean);
    return isEntry(line.role) ? [named.map((_, at) => asFirstTyped(named.slice(0, at + 1).join(', ')))] : [];
  });
}
