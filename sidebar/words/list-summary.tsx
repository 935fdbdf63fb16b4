import type { JSX } from 'preact';
import type { Choices } from '../../src/app/choices';
import { a1 } from '../../src/base/a1';
import { plural } from '../../src/base/plural';
import { refusalOf } from '../../src/kinds/from-list/make';
import type { GridOptions } from '../../src/kinds/from-list/options';
import { columnsWith } from '../../src/wordlist/reading';
import type { WordList } from '../../src/wordlist/word-list';
import { host } from '../host';
import type { ListTools } from '../tools';
import { FirstEntries } from './first-entries';
import { GroupChoice } from './group-choice';
import { PrintedLines } from './list-notes';

function rangeOf({ columns: { answer, clue }, reading, firstRow, lastRow }: WordList): string {
  const columns = [answer, clue ?? answer, ...(reading.split === 'none' ? columnsWith(reading, 'answer', 'clue') : [])];
  const [left, right] = [Math.min(...columns), Math.max(...columns)];
  const range = a1({ row: firstRow - 1, col: left - 1, rows: lastRow - firstRow + 1, cols: right - left + 1 });
  return [...new Set(range.split(':'))].join(':');
}

/** The folded options that can cost answers or fix the puzzle. They stay with the list, and so are easily forgotten. */
function standingOrders(list: WordList, { pick, maxRows, maxColumns }: GridOptions, { seed, today }: Choices): string {
  const orders = [
    pick !== null && pick < list.entries.length && `picks ${pick} of them`,
    maxRows && `uses at most ${plural(maxRows, 'row')}`,
    maxColumns && `uses at most ${plural(maxColumns, 'column')}`,
    today ? 'makes the same puzzle all day' : seed && `uses the puzzle code ${seed}`,
  ].filter(Boolean);
  return orders.length > 0 ? `Generate ${orders.join(', and ')}, as you chose below.` : '';
}

/** Which list Generate would use, and what is wrong with it. */
export function ListSummary(tools: ListTools): JSX.Element {
  const { found, list } = tools;
  const options = found.choices.forms.grid as GridOptions;
  const isUntyped = !host.tabs && found.table.rows.length === 0;
  const refusal = isUntyped ? 'Type or paste your words, or try an example.' : refusalOf(list, options);
  const earlier = Math.min(options.revise ?? 0, list.earlier?.entries.length ?? 0);
  return (
    <>
      <p class="found" role="status" hidden={list.ways.length > 0}>
        {refusal ?? (
          <>
            <b>{plural(list.entries.length, 'answer')}</b>
            {host.tabs && (
              <>
                {' '}
                in <bdi>{found.sheetName}</bdi>, {rangeOf(list)}
              </>
            )}
            {earlier > 0 && `, and ${plural(earlier, 'earlier word')}`}
          </>
        )}
        {!refusal && <small>{standingOrders(list, options, found.choices)}</small>}
        {list.hiddenCount > 0 && (
          <small>{plural(list.hiddenCount, 'row')} will not be used, because of a filter.</small>
        )}
      </p>
      {list.lines.length > 0 && <FirstEntries {...tools} />}
      {list.ways.length === 0 && <GroupChoice {...tools} />}
      {list.ways.length === 0 && <PrintedLines {...tools} />}
    </>
  );
}
