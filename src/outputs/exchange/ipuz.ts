import { escapeMarkup, htmlOf } from '../../base/markup';
import type { Direction } from '../../layout/placement';
import { clueText } from '../../worksheet/clue-text';
import { type Clue, cluesOf, isWhite, type WhiteSquare, type Worksheet } from '../../worksheet/worksheet';
import { directed, withPictureNote } from '../text/plain-clue';
import { notesOf } from './notes';

/** ipuz can also leave a square out, as null, but some readers take that for one to write in. */
const BLOCK = '#';

/** ipuz version 2. Readers take its texts for HTML. */
export function ipuzOf(worksheet: Worksheet): string {
  const { title, width, height, rows } = worksheet;
  // With the usual 0 for "empty", a reader may drop the digit 0 from the solution.
  const empty = rows.flat().some(({ solution }) => solution === '0') ? ' ' : 0;
  const clueOf = (clue: Clue): object => {
    // A reader prints an enumeration as a bare number, so a length in words goes in the text.
    const enumeration = clue.hint === clue.enumeration ? clue.hint : undefined;
    const hint = enumeration ? null : clue.hint;
    const words = clue.spans?.map(htmlOf).join('') ?? escapeMarkup(clue.text);
    // Not every reader draws a clue's image, so the text says that there is one.
    const text = clueText({ text: withPictureNote(clue, worksheet, words), hint });
    const html = directed(text, clue, worksheet, clueText({ ...clue, hint }));
    return { number: clue.number, clue: html, enumeration, image: clue.picture?.data };
  };
  const listOf = (direction: Direction): object[] =>
    cluesOf(worksheet)
      .filter((clue) => clue.direction === direction)
      .map(clueOf);
  // Readers need the numbers, also where the page prints none.
  const numbers = new Map(cluesOf(worksheet).map(({ squares, number }) => [squares[0], number]));
  const cellOf = (square: WhiteSquare): unknown => {
    const { mark, bars, given, solution, isShaded } = square;
    const cell = numbers.get(square) ?? empty;
    // A bar would end the entry for a reader, so a word break is a dotted edge.
    const dotted = bars.map((direction) => (direction === 'across' ? 'R' : 'B')).join('');
    const style =
      mark || dotted || isShaded
        ? { ...(mark && { shapebg: 'circle', mark: { BR: mark } }), ...(dotted && { dotted }), highlight: isShaded }
        : undefined;
    return style || given ? { cell, style, value: given ? solution : undefined } : cell;
  };

  return JSON.stringify({
    version: 'http://ipuz.org/v2',
    kind: ['http://ipuz.org/crossword#1'],
    title: escapeMarkup(title),
    intro: escapeMarkup(notesOf(worksheet)) || undefined,
    dimensions: { width, height },
    empty,
    showenumerations: true,
    puzzle: rows.map((line) => line.map((square) => (isWhite(square) ? cellOf(square) : BLOCK))),
    solution: rows.map((line) => line.map(({ solution }) => solution ?? BLOCK)),
    clues: { Across: listOf('across'), Down: listOf('down') },
  });
}
