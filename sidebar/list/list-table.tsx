import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { columnName } from '../../src/base/a1';
import { excerpt } from '../../src/base/excerpt';
import { filledColumns } from '../../src/wordlist/lines';
import { type ColumnRole, columnsWith, isEntry, type Reading, type RowRole } from '../../src/wordlist/reading';
import { problemText } from '../../src/wordlist/remarks';
import type { WordList } from '../../src/wordlist/word-list';
import { Button, Choice } from '../controls';

const ROWS_A_PAGE = 100;

const COLUMN_NAMES: [ColumnRole, string][] = [
  ['answer', 'Answers'],
  ['words', 'Many answers in each cell'],
  ['clue', 'Clues'],
  ['sentence', 'Sentences, with a gap'],
  ['easy-clue', 'Easy clues'],
  ['hard-clue', 'Hard clues'],
  ['group', 'Units or weeks'],
  ['bonus', 'Bonus marks'],
  ['option', 'Quiz option'],
  ['right', 'Which option is right'],
  ['right-from-0', 'Right option, counted from 0'],
  ['unused', 'Not used'],
];

const ROW_NAMES: [RowRole, string][] = [
  ['entry', 'Answer'],
  ['whole', 'Answer, with all its words'],
  ['header', 'Header'],
  ['title', 'Title'],
  ['instructions', 'Instructions'],
  ['heading', 'Heading'],
  ['note', 'Not used'],
];

/** Roles that answer the same need, so that giving one to a column takes it from the column that had it. */
const RIVALS: ColumnRole[][] = [
  ['answer', 'words', 'right', 'right-from-0'],
  ['clue', 'sentence'],
  ['easy-clue'],
  ['hard-clue'],
  ['bonus'],
];

function withRole({ columns }: Reading, column: number, role: ColumnRole): Reading['columns'] {
  const [rival, ...more] = columnsWith({ columns }, ...(RIVALS.find((roles) => roles.includes(role)) ?? [])).filter(
    (at) => at !== column,
  );
  const addsAnswers =
    role === 'answer' && columns[rival] === 'answer' && columnsWith({ columns }, 'clue', 'sentence').length === 0;
  if (rival === undefined || more.length > 0 || addsAnswers) return { ...columns, [column]: role };
  const isSwap = ['answer', 'clue'].includes(columns[column]) && ['answer', 'clue'].includes(role);
  return { ...columns, [rival]: isSwap ? columns[column] : 'unused', [column]: role };
}

export function ListTable({
  list,
  change,
}: {
  list: WordList;
  change(changed: Partial<Reading>, text: string): void;
}): JSX.Element {
  const [shown, setShown] = useState(ROWS_A_PAGE);
  const { reading, lines } = list;
  const columns = filledColumns(lines);
  const giveRole = (column: number, role: ColumnRole): void =>
    change(
      { split: reading.split, columns: withRole(reading, column, role) },
      `Column ${columnName(column)} is changed.`,
    );
  return (
    <div class="list-table">
      <table>
        <thead>
          <tr>
            <th>Row</th>
            <th>In the puzzle</th>
            {columns.map((column) => (
              <th>
                <Choice
                  label={`Column ${columnName(column)}`}
                  value={reading.columns[column] ?? 'unused'}
                  options={COLUMN_NAMES}
                  change={(role) => giveRole(column, role)}
                />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {lines.slice(0, shown).map(({ row, key, role, cells }) => (
            <tr key={key} class={isEntry(role) ? '' : 'passed'}>
              <th>
                <Choice<RowRole>
                  label={`Row ${row}`}
                  value={role === 'unfilled' ? 'note' : role}
                  options={reading.split === 'mark' ? [...ROW_NAMES, ['run-on', 'Rest of the clue above']] : ROW_NAMES}
                  change={(to) => change({ rows: { [key]: to } }, `Row ${row} is changed.`)}
                />
              </th>
              <td>
                <Outcome list={list} row={row} />
              </td>
              {columns.map((column) => (
                <td dir="auto" class={(reading.columns[column] ?? 'unused') === 'unused' ? 'passed' : ''}>
                  {excerpt(cells[column] ?? '', 120)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {lines.length > shown && (
        <Button kind="link" press={() => setShown(2 * shown)}>
          Show more of the {lines.length} rows
        </Button>
      )}
    </div>
  );
}

/** The row's answers as their squares, or why it gives none. */
function Outcome({ list, row }: { list: WordList; row: number }): JSX.Element {
  const isOwn = ({ sourceRow }: { sourceRow: number }): boolean => sourceRow === row;
  const hasGaps = columnsWith(list.reading, 'sentence').length > 0;
  return (
    <>
      {list.entries.filter(isOwn).map(({ cells, clue }) => (
        <div>
          <span class="squares" role="img" aria-label={cells.join('')} dir={list.rightToLeft ? 'rtl' : 'ltr'}>
            {cells.map((cell) => (
              <span>{cell}</span>
            ))}
          </span>
          {hasGaps && <small dir="auto">{clue}</small>}
        </div>
      ))}
      {list.leftOut.filter(isOwn).map((problem) => (
        <small>{problemText(problem)}</small>
      ))}
    </>
  );
}
