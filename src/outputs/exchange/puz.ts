// Across Lite's .puz, version 1.3: a 52-byte header, two grids of a byte a square, NUL-ended texts, then sections.

import { Refusal } from '../../base/refusal';
import { plainText } from '../../base/spans';
import { clueText } from '../../worksheet/clue-text';
import { labelOf } from '../../worksheet/grid';
import { type Clue, cluesOf, isWhite, type Worksheet } from '../../worksheet/worksheet';
import { notesOf } from './notes';

/** Goes in twelve bytes of the header that no reader uses. It tells Interlock that the file's notes are for pupils. */
export const OUR_MARK = 'Interlock'.padEnd(12, '\0');
const MAX_SIDE = 255;
const CIRCLED = 0x80;
/** A square of several letters is a rebus. Their table is in ASCII, and its keys have two digits. */
const REBUS = /^[A-Z\d]+$/;
const MAX_REBUSES = 100;
const NOT_LATIN_1 = /[^ -~\u00a0-\u00ff]/u;
/** Typography that Latin-1 lacks, and the plain form that reads the same. */
const PLAIN_FORMS: [RegExp, string][] = [
  [/[‘’‚]/g, "'"],
  [/[“”„]/g, '"'],
  [/[\u2010-\u2015\u2212]/g, '-'],
  [/…/g, '...'],
  [/□/g, '?'],
  [/\s/g, ' '],
];

export function puzOf(worksheet: Worksheet): Uint8Array {
  const { width, height } = worksheet;
  const pictured = cluesOf(worksheet).find(({ picture }) => picture);
  if (pictured) refuse(`the format has no pictures, and ${labelOf(pictured)} has one`);
  checkGrid(worksheet);
  const squares = worksheet.rows.flat();
  const solution = bytesOf(squares.map((square) => square.solution?.[0] ?? '.').join(''));
  const blank = bytesOf(
    squares.map((square) => (isWhite(square) ? (square.given ? square.solution : '-') : '.')).join(''),
  );
  const title = textOf(worksheet.title, 'the title');
  const notes = textOf(notesOf(worksheet), 'the note under the grid');
  // Readers number the grid themselves, and hand the clues out in this order.
  const clues = cluesOf(worksheet)
    .sort((a, b) => a.number - b.number || a.direction.localeCompare(b.direction))
    .map((clue) => textOf(clueText({ ...clue, text: wordsOf(clue) }), `the clue for ${labelOf(clue)}`));

  const board = [width, height, ...short(clues.length), ...short(1), ...short(0)];
  const summed = (text: number[]): number[] => (text.length > 0 ? [...text, 0] : []);
  const parts = [board, solution, blank, [summed(title), ...clues, summed(notes)].flat()];
  const sums = parts.map(checksum);
  const [author, copyright]: number[][] = [[], []];
  return Uint8Array.from([
    ...short(checksum(parts.flat())),
    ...bytesOf('ACROSS&DOWN\0'),
    ...short(sums[0]),
    ...bytesOf('ICHE').map((mask, i) => mask ^ (sums[i] & 0xff)),
    ...bytesOf('ATED').map((mask, i) => mask ^ (sums[i] >> 8)),
    ...bytesOf('1.3'.padEnd(8, '\0')),
    ...bytesOf(OUR_MARK),
    ...board,
    ...solution,
    ...blank,
    ...[title, author, copyright, ...clues, notes].flatMap((text) => [...text, 0]),
    ...rebusesOf(worksheet),
    ...circlesOf(worksheet),
  ]);
}

function refuse(reason: string): never {
  throw new Refusal(`This puzzle cannot be a .puz file: ${reason}. Save it as ipuz instead.`);
}

function checkGrid(worksheet: Worksheet): void {
  const { width, height, rightToLeft } = worksheet;
  if (Math.max(width, height) > MAX_SIDE) refuse(`the format allows ${MAX_SIDE} squares a side`);
  for (const clue of cluesOf(worksheet)) {
    // The format's own signs for a block and a blank cannot be a square's solution.
    const square = clue.squares.find(({ solution }) =>
      solution.length > 1 ? !REBUS.test(solution) : NOT_LATIN_1.test(solution) || '.-:'.includes(solution),
    );
    const rule = 'a square takes one Western European letter, or several from A to Z';
    if (square) refuse(`${rule}, and ${labelOf(clue)} has “${square.solution}”`);
    const given = clue.squares.find((each) => each.given && each.solution.length > 1);
    if (given) refuse(`only single letters can be given, and ${labelOf(clue)} is given “${given.solution}”`);
  }
  if (rightToLeft) refuse('the format runs only from left to right');
}

/** Latin-1 has x² but not x⁴ or H₂O, which stay as the teacher typed them. */
function wordsOf({ text, spans }: Clue): string {
  const fits = spans?.every((span) => !span.script || !NOT_LATIN_1.test(plainText([span])));
  return spans && fits ? plainText(spans) : text;
}

function textOf(text: string, place: string): number[] {
  const plain = PLAIN_FORMS.reduce((so, [fancy, form]) => so.replace(fancy, form), text.normalize('NFC'));
  const stranger = NOT_LATIN_1.exec(plain);
  if (stranger) refuse(`the format has only Western European characters, and ${place} has “${stranger[0]}”`);
  return bytesOf(plain);
}

/** The format has no shading, so circles stand for it, unless a hidden word needs them. */
function circlesOf({ hiddenWord, rows }: Worksheet): number[] {
  const flags = rows
    .flat()
    .map((square) => (isWhite(square) && (hiddenWord ? square.mark : square.isShaded) ? CIRCLED : 0));
  return flags.includes(CIRCLED) ? section('GEXT', flags) : [];
}

function rebusesOf({ rows }: Worksheet): number[] {
  const solutions = rows.flat().map(({ solution }) => solution ?? '');
  const rebuses = [...new Set(solutions.filter(({ length }) => length > 1))];
  if (rebuses.length === 0) return [];
  if (rebuses.length > MAX_REBUSES) refuse(`the format allows ${MAX_REBUSES} different groups of letters`);
  const keys = solutions.map((solution) => rebuses.indexOf(solution) + 1);
  const table = rebuses.map((rebus, key) => `${`${key}`.padStart(2)}:${rebus};`).join('');
  return [...section('GRBS', keys), ...section('RTBL', bytesOf(table))];
}

function section(name: string, data: number[]): number[] {
  return [...bytesOf(name), ...short(data.length), ...short(checksum(data)), ...data, 0];
}

function bytesOf(text: string): number[] {
  return Array.from(text, (character) => character.charCodeAt(0));
}

function short(value: number): number[] {
  return [value & 0xff, value >> 8];
}

export function checksum(bytes: number[]): number {
  return bytes.reduce((sum, byte) => (((sum >> 1) | ((sum & 1) << 15)) + byte) & 0xffff, 0);
}
