import { clipped } from '../base/excerpt';
import { hashText } from '../base/random';
import { isFormLabel } from './list-words';
import { headingMarkOf, isMarkdown, TABLE_RULE, withoutMarkdown } from './markdown';
import type { Table } from './word-list';

/** A row of the table that holds something. */
export interface Line {
  row: number;
  /** By the number of each one's column in the sheet, so the first is always empty. */
  cells: string[];
  /** Enough of it to know it by, before any split. */
  text: string;
  /** The same for as long as its text is, wherever the row goes. */
  key: string;
  /** Bold throughout, the last frozen row, or the head of a Markdown table. */
  standsOut: boolean;
  /** See `headingMarkOf`. */
  headingMark: string;
  /** A rule, a line for the pupil's name, a logo, or something that a program wrote. */
  isFurniture: boolean;
  /** Whether there is an empty row above it. */
  isAfterGap: boolean;
}

/** Enough of a row to know it by. */
export const LONGEST_QUOTE = 80;

/** Rules such as "-----", a picture, and what programs write: "sep=;", a code fence, "#html:true". */
const FURNITURE = /^(?:[-=_*:+| ]{3,}$|-$|sep=|```|#\p{L}+:|#[ \p{L}]+: ?\d|<!--|\[TOC\]$|\ufffc$)/u;

/** The settings at the top of a Markdown file. */
const SETTINGS = /^(---|\+\+\+)\n\w+ ?[:=].*?\n\1/s;
/** As many as a host looks through for bold type. */
const TOP_ROWS = 50;

/** Stands in a cell that holds nothing but a picture. */
export const PICTURE = '\ufffc';

/** What the web pastes in unseen. Joiners and variation selectors stay, because scripts and emoji need them. */
const UNSEEN = /(?![\t\n])[\p{Cc}\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]/gu;
/** A joiner does nothing at the edge of a word, or among Latin letters. */
const IDLE_JOINER = /(?<=^|[\s\p{sc=Latn}])(?:\u200c|\u200d)+/gu;
/** No script puts more marks on a letter than Unicode's stream-safe 30, and normalising them takes quadratic time. */
const PILED_MARKS = /(\p{M}{30})\p{M}+/gu;

export function linesOf(table: Table): Line[] {
  const { firstRow, firstColumn, boldRows = [], frozenRows, pictureCells = [] } = table;
  const margin = new Array<string>(firstColumn).fill('');
  const rows = table.rows.map((cells) => [...margin, ...cells.map(cleaned)]);
  for (const { row, column } of pictureCells) rows[row - firstRow][column] ||= PICTURE;
  const hasMarkdown = rows.some((cells) => isMarkdown(cells.filter(Boolean).join('\t')));
  const top = rows.slice(0, TOP_ROWS).map((cells) => cells.join(''));
  const endOfSettings = (SETTINGS.exec(top.join('\n'))?.[0] ?? '').split('\n').length - 1;
  // Bold type says nothing in a list that is mostly in it.
  const isBoldRare = boldRows.length * 2 <= top.filter(Boolean).length + 1;
  const keyOf = keyMaker();
  return rows.flatMap((typed, index) => {
    const [row, texts] = [firstRow + index, typed.filter(Boolean)];
    const cells = hasMarkdown ? typed.map((cell) => withoutMarkdown(cell, texts.length === 1) || cell) : typed;
    if (texts.length === 0) return [];
    const below = rows[index + 1]?.join('') ?? '';
    const text = clipped(cells.filter(Boolean).join(' | ').split(PICTURE).join('🖼'), LONGEST_QUOTE);
    return {
      row,
      cells,
      text,
      key: keyOf(text),
      standsOut: (isBoldRare && boldRows.includes(row)) || row === frozenRows || TABLE_RULE.test(below),
      headingMark: headingMarkOf(texts.join('\t'), below),
      isFurniture: index < endOfSettings || isFormLabel(texts[0]) || texts.every((cell) => FURNITURE.test(cell)),
      isAfterGap: rows[index - 1]?.join('') === '',
    };
  });
}

/** Gives each text in turn its key. One that has come before gets another. */
export function keyMaker(): (text: string) => string {
  const counts = new Map<string, number>();
  return (text) => {
    const count = counts.get(text) ?? 0;
    counts.set(text, count + 1);
    return hashText(`${count} ${text}`).toString(36);
  };
}

export function filledCells(line: Line): string[] {
  return line.cells.filter(Boolean);
}

/** The cells of one column that hold something. */
export function valuesIn(lines: Line[], index: number): string[] {
  return lines.map((line) => line.cells[index]).filter(Boolean);
}

/** The numbers of the columns that hold something. */
export function filledColumns(lines: Pick<Line, 'cells'>[]): number[] {
  const width = lines.reduce((most, line) => Math.max(most, line.cells.length), 0);
  return Array.from({ length: width }, (_, index) => index).filter((index) => lines.some((line) => line.cells[index]));
}

/** A cell's text without what cannot be seen in it. */
export function cleaned(cell: string): string {
  if (/^[ -~]*$/.test(cell)) return cell.trim();
  return cell
    .replace(UNSEEN, '')
    .replace(IDLE_JOINER, '')
    .replace(PILED_MARKS, '$1')
    .replace(/[\u00a0\u2007\u202f]/g, ' ')
    .normalize('NFC')
    .trim();
}

export const isWide = (line: Line): boolean => filledCells(line).length > 1;
