import Papa from 'papaparse';
import { shareOf } from '../base/share-of';
import { isMarkdown } from '../wordlist/markdown';
import { type Table, tableOf } from '../wordlist/word-list';
import { ankiFile, ankiTable } from './anki-file';
import { areBarsInAnswers } from './bars-in-answers';
import { cannotRead } from './file-bytes';
import { rejoined } from './typed-commas';

/** As in Sheets. */
const MAX_CELL_LENGTH = 50000;
const MAX_CELLS = 1000000;
/** What text is called that comes from no file. */
const PASTED = 'the list';
/** Quizlet can put all its cards on one line, with semicolons between them. */
const CARDS_ON_ONE_LINE = /^(?:[^\n;,\t]+[,\t][^\n;]+;){2}[^\n]*$/;

/** Reads typed or pasted lines, CSV, TSV, or an export from Anki or Quizlet, as the sheet that it would make. */
export function tableOfText(content: string, name = PASTED): Table {
  const refuse = (cause: string): never => {
    throw cannotRead(name, cause);
  };
  const whole = content
    .replace(/^\ufeff/, '')
    .replace(/\r\n?/g, '\n')
    .replace(/\n$/, '');
  const anki = ankiFile(whole);
  const text = anki?.notes ?? (CARDS_ON_ONE_LINE.test(whole) ? whole.replace(/;/g, '\n') : whole);
  const start = text.slice(0, MAX_CELL_LENGTH);
  const sample = areBarsInAnswers(start) ? start.replace(/\|/g, '') : start;
  const delimiter = anki?.delimiter ?? (/\.tsv$/i.test(name) ? '\t' : delimiterOf(sample));
  if (text.split(/[\n\t;|,]/, MAX_CELLS).length === MAX_CELLS) refuse('it has too many cells. Use a part of it');
  const isProse = !anki && delimiter !== '\t' && isTyped(sample);
  // In a CSV file, a quotation mark that is not closed is a sign of damage. A person just types one.
  const parsable = delimiter === '\t' || name === PASTED ? withStrayQuotesAsText(text, delimiter) : text;
  const cells = isProse ? text.split('\n').map((line) => [line]) : cellsOf(parsable, delimiter, refuse);
  const long = cells.findIndex((row) => row.some((cell) => cell.length > MAX_CELL_LENGTH)) + 1;
  if (long) refuse(`a cell in row ${long} is too long. The limit is ${MAX_CELL_LENGTH} characters`);
  const cloze = cells.findIndex((row) => row.some((cell) => /\{\{c\d+::/.test(cell))) + 1;
  if (cloze) refuse(`row ${cloze} is a cloze note. Export only notes that have a front and a back`);
  if (anki) return ankiTable(anki, cells, delimiter);
  if (isProse || delimiter === '\t') return tableOf(cells);

  const { rows, overflow } = rejoined(cells, delimiter);
  if (overflow)
    refuse(`row ${overflow} has more cells than the header. Put quotation marks around text that has a comma`);
  return tableOf(rows);
}

/** Markdown, or lines of which some happen to have a comma. Each line is then one cell, as if pasted into a sheet. */
function isTyped(text: string): boolean {
  // A quotation that a line goes on from, as in "Hamlet": A play, is no quoted cell.
  const lines = text
    .replace(/^"([^"\n]*)"(?=[: ])/gm, '$1')
    .split('\n')
    .filter(Boolean);
  const isTable = shareOf(lines, (line) => /^"|[,;|]\S|[,;]$/.test(line)) > 0.6;
  return (
    !isTable &&
    (lines.some(isMarkdown) ||
      (shareOf(lines, (line) => /[,;|]/.test(line)) <= 0.6 &&
        !lines.some((line) => /^"|[,;|]\S/.test(line.replace(/\d,\d/g, '')))))
  );
}

/** The one that parts the most rows. Papa's own guess wants rows of one width, which a title or a clue's comma upsets. */
function delimiterOf(text: string): string {
  const lines = text.replace(/"[^"]*"/g, '').split('\n');
  const parted = (delimiter: string): number => lines.filter((line) => line.includes(delimiter)).length;
  const [best] = ['\t', ';', '|', ','].sort((a, b) => parted(b) - parted(a));
  return parted(best) > 0 ? best : ',';
}

/** A cell that starts with a quotation mark, but is not enclosed by it, is given the marks that it needs to keep it. */
function withStrayQuotesAsText(text: string, delimiter: string): string {
  const edge = `[${delimiter}\\n]`;
  const quoted = new RegExp(`(?<=^|${edge})"(?:((?:[^"]|"")*)" *(?=${edge}|$)|[^${delimiter}\\n]*)`, 'g');
  const enclosed = (cell: string): string => (cell.startsWith('"') ? `"${cell.replace(/"/g, '""')}"` : cell);
  // No cell has both a tab and a line break. Those are rows, between two marks that have nothing to do with each other.
  const isCell = (inside?: string): boolean =>
    inside !== undefined && !(inside.includes('\t') && inside.includes('\n'));
  return text.replace(quoted, (whole: string, inside?: string) =>
    isCell(inside) ? whole : whole.replace(new RegExp(`[^${delimiter}\\n]+`, 'g'), enclosed),
  );
}

function cellsOf(text: string, delimiter: string, refuse: (cause: string) => never): string[][] {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter });
  const broken = errors.find((error) => error.type === 'Quotes');
  return broken
    ? refuse(`a quotation mark in row ${(broken.row ?? 0) + 1} is not closed at the end of its cell`)
    : data;
}
