import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { columnName } from '../../src/base/a1';
import { excerpt } from '../../src/base/excerpt';
import { filledColumns } from '../../src/wordlist/lines';
import { type ColumnRole, isEntry, type Reading } from '../../src/wordlist/reading';
import type { RoledLine } from '../../src/wordlist/roled-lines';

type Columns = Reading['columns'];
type Side = 'answer' | 'clue';

const ENTRIES_SHOWN = 3;
const LINES_ABOVE_SHOWN = 3;

/** Whether a column gives the answers or the clues. */
const SIDES: Partial<Record<ColumnRole, Side>> = {
  answer: 'answer',
  words: 'answer',
  option: 'answer',
  right: 'answer',
  'right-from-0': 'answer',
  clue: 'clue',
  sentence: 'clue',
};

/** The column takes this side from any other. If it had the other side, they change places. */
function withSide(columns: Columns, pressed: number, side: Side): Columns {
  const before = SIDES[columns[pressed]];
  // A list needs answers, but it can do without clues.
  if (before === side && side === 'clue') return { ...columns, [pressed]: 'unused' };
  const rivals = Object.keys(columns).filter((column) => SIDES[columns[column]] === side);
  const taken = rivals.map((column) => [column, (rivals.length === 1 && before) || 'unused']);
  return { ...columns, ...Object.fromEntries(taken), [pressed]: side };
}

interface Props {
  lines: RoledLine[];
  reading: Reading;
  /** The rows that may be no entries. Each has a tick. */
  doubtful: RoledLine[];
  changeColumns(columns: Columns): void;
  tickRow(key: string, isUsed: boolean): void;
}

/** The top of the list and the rows in doubt, under buttons that say which column is which. */
export function ProposedTable({ lines, reading, doubtful, changeColumns, tickRow }: Props): JSX.Element {
  const { columns } = reading;
  const entries = lines.filter(({ role }) => isEntry(role)).slice(0, ENTRIES_SHOWN);
  const above = lines.slice(0, lines.indexOf(entries[0])).filter(({ isFurniture }) => !isFurniture);
  const shown = [...new Set([...above.slice(-LINES_ABOVE_SHOWN), ...entries, ...doubtful])].sort(
    (a, b) => a.row - b.row,
  );
  const isUsed = ({ key, role }: RoledLine): boolean => isEntry(reading.rows[key] ?? role);
  const numbers = filledColumns(lines);
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    // A wide table starts at its first marked column.
    const marked = box.current?.querySelector<HTMLElement>('th.answer, th.clue');
    box.current?.scrollTo((marked?.offsetLeft ?? 0) - 40, 0);
  }, []);
  const button = (column: number, side: Side, label: string): JSX.Element => (
    <button
      type="button"
      aria-label={`${label} in column ${columnName(column)}`}
      aria-pressed={SIDES[columns[column]] === side}
      onClick={() => changeColumns(withSide(columns, column, side))}
    >
      {label}
    </button>
  );
  return (
    <section class="proposed" aria-label="Your rows" ref={box}>
      <table>
        <thead>
          <tr>
            <th scope="col">Row</th>
            {numbers.map((column) => (
              <th scope="col" class={SIDES[columns[column]]}>
                {button(column, 'answer', 'Answers')}
                {button(column, 'clue', 'Clues')}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map((line) => (
            <tr class={doubtful.includes(line) ? 'doubtful' : undefined}>
              <th scope="row">
                {line.row}
                {doubtful.includes(line) && (
                  <input
                    type="checkbox"
                    aria-label={`Use row ${line.row}`}
                    checked={isUsed(line)}
                    onChange={() => tickRow(line.key, !isUsed(line))}
                  />
                )}
              </th>
              {numbers.map((column) => (
                <td dir="auto" class={isUsed(line) ? SIDES[columns[column]] : 'passed'}>
                  {excerpt(line.cells[column] ?? '', 36)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
