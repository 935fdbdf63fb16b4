import { plural } from '../../base/plural';
import { SEARCH_EDITION } from '../../layout/options';
import { noticeText, passedOverText, problemText } from '../../wordlist/remarks';
import { byRow } from '../../wordlist/word-list';
import type { Account, Remark } from '../../worksheet/report';
import { isLeftBySearch, type LeftOut, type ListPuzzle, type Notice, themeEntriesOf } from './list-puzzle';
import type { GridOptions } from './options';
import { noticesOf } from './retyped-clues';
import { setApartText, unplacedText } from './unplaced';

export function leftOutMessage(row: LeftOut, options: GridOptions): string {
  return isLeftBySearch(row) ? unplacedText(row, options) : problemText(row);
}

export function noticeMessage(notice: Notice): string {
  return notice.kind === 'set-apart' ? setApartText(notice) : noticeText(notice);
}

export function leftOutRemarks(rows: readonly LeftOut[], options: GridOptions): Remark[] {
  return rows.map((row) => ({
    sourceRow: row.sourceRow,
    text: (row.answer && `${row.answer}: `) + leftOutMessage(row, options),
  }));
}

/** Each notice with its words. Answers that only lose their accents share one, the first's. */
export function noticeRemarks<T extends Notice>(notices: readonly T[]): (Remark & { notice: T })[] {
  const [first, ...more] = notices.filter(
    (notice: Notice) => notice.kind === 'respelled' && notice.dropped.length === 0,
  );
  const others = new Set(more);
  const andMore = more.length > 0 ? ` The same is true for ${plural(more.length, 'more answer')}.` : '';
  return notices
    .filter((notice) => !others.has(notice))
    .map((notice) => ({
      sourceRow: notice.sourceRow,
      text: noticeMessage(notice) + (notice === first ? andMore : ''),
      notice,
    }));
}

export function accountOf(puzzle: ListPuzzle): Account {
  const { leftOut, pickedFrom, options } = puzzle;
  const entries = themeEntriesOf(puzzle);
  const all = entries.length > 1 && leftOut.length === 0 && pickedFrom === null ? 'All ' : '';
  const how = pickedFrom === null ? 'placed' : `picked from ${pickedFrom}`;
  const missing = leftOut.length > 0 ? `, ${plural(leftOut.length, 'row')} left out` : '';
  const earlier = byRow(entries.filter(({ isEarlier }) => isEarlier));
  const revision = earlier.length > 0 ? `, and ${plural(earlier.length, 'earlier word')}` : '';
  const passedOverAs = (...roles: string[]): Remark[] =>
    puzzle.passedOver.flatMap((row) =>
      roles.includes(row.role) ? [{ sourceRow: row.sourceRow, text: passedOverText(row) }] : [],
    );
  return {
    outcome: `${all}${plural(entries.length - earlier.length, 'answer')} ${how}${revision}${missing}`,
    remarks: [
      { heading: 'Left out', rows: leftOutRemarks(leftOut, options), isRoutine: false },
      {
        heading: 'Please check',
        rows: noticeRemarks(noticesOf(puzzle)).map(({ notice, ...remark }) => remark),
        isRoutine: false,
      },
      { heading: 'Not used', rows: passedOverAs('heading', 'note', 'run-on', 'unfilled'), isRoutine: false },
      { heading: 'Above the list', rows: passedOverAs('title', 'instructions', 'header'), isRoutine: true },
      {
        heading: 'Earlier words',
        rows: earlier.map(({ sourceRow, answer }) => ({ sourceRow, text: answer })),
        isRoutine: false,
      },
    ],
    facts: [['To make it again', howToRepeat(puzzle, layoutChoicesOf(options))]],
  };
}

function layoutChoicesOf({ aim, effort, setApart, maxRows, maxColumns }: GridOptions): string[] {
  const choices = [`aim “${aim}”, effort “${effort}”`];
  if (setApart) choices.push('words that cannot cross next to the grid');
  if (maxRows) choices.push(`at most ${plural(maxRows, 'row')}`);
  if (maxColumns) choices.push(`at most ${plural(maxColumns, 'column')}`);
  return choices;
}

/** `choices` are those that the kind's own search was given. */
export function howToRepeat({ search, options, pickedFrom }: ListPuzzle, choices: string[]): string {
  if (!search.repeatable || search.edition !== SEARCH_EDITION)
    return 'No puzzle code makes this grid again, but it is saved with its answer key.';
  const steps = ['this puzzle code', ...choices];
  if (pickedFrom !== null) steps.push(`${options.pick} picked`);
  if (options.revise) steps.push(plural(options.revise, 'earlier word'));
  if (search.cutShort) steps.push(`and stop after ${plural(search.steps, 'step')}, because this search stopped early`);
  return `Use the same list with ${steps.join(', ')}.`;
}
