// Text that is all in one column is cut into cells first. The rest of the reader then sees an ordinary table.

import { filledCells, filledColumns, type Line, valuesIn } from './lines';
import { isSectionHeading } from './list-words';
import { withoutMarker } from './numbering';
import { splitPair } from './pairs';
import { isEntry, type Reading, type Split } from './reading';
import { inTwos, tallEntriesIn } from './tall-entries';

export const SAMPLE_LINES = 200;

/** The one that holds the most text. */
export function textColumnOf(lines: Line[]): number {
  const lengthOf = (column: number): number => valuesIn(lines.slice(0, SAMPLE_LINES), column).join('').length;
  return filledColumns(lines).reduce((most, column) => (lengthOf(column) > lengthOf(most) ? column : most), 1);
}

/** The answer runs to a mark or wide gap, to the end of its capitals or to a capital; failing those, it is one word. */
function atSpace(text: string): string[] {
  const [, answer = text, clue = ''] =
    /^((?:\S+ ){0,3}?\S+?)(?::| [-–—]| ) (.*)$/s.exec(text) ??
    /^(\p{Lu}[\p{Lu}'-]+(?: \p{Lu}[\p{Lu}'-]+)*) (.*\p{Ll}.*)$/su.exec(text) ??
    /^(\p{Ll}+(?: \p{Ll}+)?) (\p{Lu}.*)$/su.exec(text) ??
    /^(\S+(?: \([^()]*\))?) (.*)$/s.exec(text) ??
    [];
  return [answer, clue];
}

const CUTTERS: Record<Exclude<Split, 'none' | 'rows'>, (text: string) => string[]> = {
  mark: (text) => splitPair(text) ?? [text, ''],
  space: (text) => (isSectionHeading(text) ? [text, ''] : atSpace(withoutMarker(text))),
  commas: (text) => withoutMarker(text).split(/[,;]/),
  bars: (text) => text.replace(/^\||\|$/g, '').split('|'),
};

/** Whether the line is plainly no entry, or the teacher has said so. A header is split as the entries are. */
export function isSetAside({ key, isFurniture }: Line, known: Reading['rows']): boolean {
  return key in known ? !isEntry(known[key]) && known[key] !== 'header' : isFurniture;
}

/** The pieces take the place of the text, and push any later cells to the right. */
export function splitLines(lines: Line[], split: Split, known: Reading['rows']): Line[] {
  if (split === 'none') return lines;
  const column = textColumnOf(lines);
  const withPieces = (line: Line, pieces: string[]): Line => {
    const before = Array.from({ length: column }, (_, at) => line.cells[at] ?? '');
    return { ...line, cells: [...before, ...pieces.map((piece) => piece.trim()), ...line.cells.slice(column + 1)] };
  };
  if (split !== 'rows') {
    return withRunOns(lines, column, known).map((line) => {
      const text = line.cells[column] ?? '';
      const isCutByHand = line.cells[column + 1] && !splitPair(text);
      if (isCutByHand) return line;
      return withPieces(line, line.headingMark || isSetAside(line, known) ? [text, ''] : CUTTERS[split](text));
    });
  }
  const own = lines.filter((line) => line.cells[column] && !isSetAside(line, known));
  const tall = tallEntriesIn(valuesIn(own, column));
  const joined = new Map<Line, Line[]>();
  for (const { start, count, cells } of tall.length > 0 ? tall : inTwos(valuesIn(own, column))) {
    for (const line of own.slice(start + 1, start + count)) joined.set(line, []);
    joined.set(own[start], [{ ...withPieces(own[start], cells), headingMark: '', standsOut: false }]);
  }
  return lines.flatMap((line) => joined.get(line) ?? line).filter((line) => filledCells(line).length > 0);
}

/** Text that is copied from a page breaks at the margin. The teacher can join such a row to the clue above it. */
function withRunOns(lines: Line[], column: number, known: Reading['rows']): Line[] {
  let above: Line | undefined;
  return lines.map((line) => {
    if (above && known[line.key] === 'run-on') {
      above.cells[column] = [above.cells[column], ...filledCells(line)].join(' ').trim();
      return line;
    }
    above = { ...line, cells: [...line.cells] };
    return above;
  });
}
