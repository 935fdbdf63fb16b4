import { plainText } from '../../base/spans';
import { labelOf } from '../../worksheet/grid';
import type { Labelled } from '../../worksheet/report';
import { rowLabelOf } from '../../worksheet/report';
import { type Clue, cluesOf, type Worksheet } from '../../worksheet/worksheet';
import { oneLine } from './one-line';
import { withPictureNote } from './plain-clue';

/** The filled grid and the report, for a terminal. */
export function puzzleText(worksheet: Worksheet): string {
  const { title, rows, rightToLeft, keyNotes, report } = worksheet;
  // The override stops a terminal from reordering a grid that is already mirrored.
  const mirror = (line: string[]): string => `\u202d${line.reverse().join(' ')}\u202c`;
  // Groups of letters widen every column, so that the columns stay straight.
  const widthOf = (cell: string): number => cell.match(/\P{M}/gu)?.length ?? 0;
  const cells = rows.map((line) => line.map(({ solution }) => solution ?? '·'));
  const widest = Math.max(...cells.map((line) => Math.max(...line.map(widthOf))));
  const grid = cells
    .map((line) => line.map((cell) => cell + ' '.repeat(widest - widthOf(cell))))
    .map((line) => (rightToLeft ? mirror(line) : line.join(' ')));
  const section = (heading: string, lines: string[]): string[] => ['', heading, ...lines];
  const labelled = (pairs: Labelled[]): string[] => pairs.map(([label, text]) => `${label}: ${text}`);
  const labelWidth = Math.max(10, ...report.answers.map(({ label }) => label.length));
  const clues = new Map(cluesOf(worksheet).map((clue) => [labelOf(clue), clue]));
  const help = report.answers.map(({ label, entry, given, percent }) => {
    const crossed = `${entry.crossed + given} of ${entry.cells.length}`.padStart(8);
    const clue = clues.get(labelOf(entry)) as Clue;
    const text = withPictureNote(clue, worksheet, clue.spans ? plainText(clue.spans) : entry.clue);
    return `${label.padStart(labelWidth)} ${crossed} ${`${percent}%`.padStart(4)} ${entry.answer}${text && ': '}${text}`;
  });
  return [
    title,
    '',
    ...grid,
    ...section(report.headline, labelled(report.tips)),
    ...report.remarks.flatMap(({ heading, rows }) =>
      section(
        heading,
        rows.map((row) => `${rowLabelOf(row)}: ${row.text}`),
      ),
    ),
    ...section('Help from crossings', help),
    ...keyNotes.flatMap(({ heading, lines }) => section(heading, lines)),
    ...section('About this grid', [...labelled(report.facts), report.footnote]),
  ]
    .map(oneLine)
    .join('\n');
}
