// An assignment's tab: a row for each pupil, and a column for each entry.

import { TITLE } from '../../outputs/sheets/plan';
import { isTest } from '../../outputs/web/aids';
import { levelLabel } from '../../worksheet/levels';
import { timeIn } from './dates';
import { type Assignment, type Markbook, NOBODY, type Pupil, type TypedRow } from './markbook';
import { type Mark, markIn } from './marks';
import { ownersIn } from './pupils';
import { LINES, linesOf, NEEDS_HELP, percentMissed, RETEACH } from './results-lines';
import { markFor, type Standing, type Try } from './scores';
import {
  FILLS,
  ID,
  keyOfAnswer,
  NOTE,
  type Shown,
  type TabLayout,
  type TabView,
  type Texts,
  type ViewRow,
  YOUR_MARK,
} from './tab-view';

const LEGEND =
  '✓ right  |  ✗ wrong  |  – left blank  |  ? shown by a hint  |  Type only under Your mark and Note. To change anything else, select the row and use Results in the sidebar.';
/** The columns and their widths. The answers stand between the two groups, so that they are in view. */
const BEFORE = { Name: 150, [ID]: 40, Percent: 60, [YOUR_MARK]: 76, [NOTE]: 130, Tries: 110 };
const AFTER = { Right: 44, 'Out of': 50, 'Handed in': 116, Level: 90, Hints: 44, Minutes: 60 };

const MARK_FILLS: Record<Mark, string> = {
  right: FILLS.green,
  wrong: FILLS.red,
  blank: FILLS.grey,
  helped: FILLS.yellow,
};

const columnsWith = (widths: Record<string, number>): TabView['columns'] =>
  Object.entries(widths).map(([value, width]) => ({ value, width }));

export function resultsView(markbook: Markbook, assignment: Assignment, standings: Standing[]): TabView {
  const { title, entries } = assignment;
  const width = Math.min(160, Math.max(96, ...entries.map(({ cells }) => 24 + 9 * cells.length)));
  const answers = entries.map((entry) => {
    const percent = percentMissed(entry, standings);
    return { value: `${entry.label}\n${percent}% missed`, width, fill: percent >= RETEACH ? FILLS.red : FILLS.none };
  });
  const lines = linesOf(markbook, assignment, standings);
  return {
    top: [
      [[`Results: ${title}`], TITLE],
      ...LINES.map((label): TabView['top'][0] => [[label, label], {}]),
      [[LEGEND], { size: 8 }],
      [[...Object.keys(BEFORE).fill(''), ...entries.map(({ clue }) => clue)], { size: 8 }],
    ],
    typed: assignment.typed,
    columns: [...columnsWith(BEFORE), ...answers, ...columnsWith(AFTER)],
    rows: [
      ...LINES.map((id) => ({ id, cells: { Name: { value: id }, Percent: { value: lines[id] } } })),
      ...pupilRows(assignment, standings),
      ...joinedRows(markbook, assignment),
    ],
  };
}

export function pupilRows(assignment: Assignment, standings: Standing[]): ViewRow[] {
  return [...standings]
    .sort((a, b) => a.pupil.name.localeCompare(b.pupil.name))
    .map((standing) => {
      const { pupil, counted, result = '' } = standing;
      const needsHelp = Number(standing.result) < NEEDS_HELP;
      const cells = {
        Name: { value: pupil.name },
        Percent: { value: result, fill: needsHelp ? FILLS.red : FILLS.none },
        Tries: { value: triesText(assignment, standing) },
        ...cellsOf(assignment, counted),
      };
      return { id: `${pupil.id}`, cells };
    });
}

/** A row that the teacher has typed in stays, though its pupil has been joined with another. */
function joinedRows(markbook: Markbook, assignment: Assignment): ViewRow[] {
  const owners = ownersIn(markbook);
  return markbook.pupils
    .filter(({ id, joinedTo }) => joinedTo && assignment.typed.some(({ pupil }) => pupil === id))
    .map(({ id, name }) => {
      const own = { Name: { value: name }, Percent: { value: '' }, Tries: { value: `see ${owners.get(id)?.name}` } };
      return { id: `${id}`, cells: { ...own, ...cellsOf(assignment, undefined) } };
    });
}

function cellsOf({ entries, timeZone }: Assignment, counted: Try | undefined): Record<string, Shown> {
  const marks = entries.map(({ label }) => {
    const value = counted ? markFor(counted, label) : '';
    return [keyOfAnswer(label), { value, fill: MARK_FILLS[markIn(value) as Mark] }];
  });
  const { time, level, hints = '', minutes = '' } = counted?.work ?? {};
  return {
    ...Object.fromEntries(marks),
    Right: { value: counted?.right ?? '' },
    'Out of': { value: counted?.outOf ?? '' },
    'Handed in': { value: time ? timeIn(timeZone, time) : '' },
    Level: { value: level ? levelLabel(level) : '' },
    Hints: { value: hints },
    Minutes: { value: minutes },
  };
}

function triesText({ aids }: Assignment, { pupil, tries, counted, isLate }: Standing): string {
  if (!counted)
    return [pupil.isTakenOff && 'taken off', tries.length > 0 && 'not counted', 'none'].find(Boolean) as string;
  const isBest = !isTest(aids) && !counted.work.isChosen;
  const which = `${isBest ? 'best' : `try ${tries.indexOf(counted) + 1}`} of ${tries.length}`;
  return [tries.length > 1 ? which : '1 try', isLate && 'late'].filter(Boolean).join(', ');
}

/**
 * The teacher's own cells. Of a row that has been copied, only the first is the pupil's. A pupil's row that has been
 * deleted comes back, so what they had `before` is kept.
 */
export function typedRowsOn(
  texts: Texts,
  { headingRow, columns, ids }: TabLayout,
  before: TypedRow[],
  pupils: Pupil[],
): TypedRow[] {
  const textAt = (row: number, heading: string): string => texts[row][columns.indexOf(heading)]?.trim() ?? '';
  const pupilsByRow = new Map(pupils.map(({ id }) => [ids.indexOf(`${id}`), id]));
  const rows = texts.map((_, row) => ({
    pupil: pupilsByRow.get(row) ?? NOBODY,
    mark: textAt(row, YOUR_MARK),
    note: textAt(row, NOTE),
  }));
  const rowless = new Set(pupils.map(({ id }) => id).filter((id) => !ids.includes(`${id}`)));
  return [
    ...rows.slice(headingRow + 1).filter(({ mark, note }) => mark + note),
    ...before.filter(({ pupil }) => rowless.has(pupil)),
  ];
}
