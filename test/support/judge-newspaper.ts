// Checks a newspaper crossword from its entries alone. It shares no code with the search.

import assert from 'node:assert/strict';
import { judge } from './judge';

interface Entry {
  row: number;
  col: number;
  direction: string;
  cells: string[];
  answer: string;
  clue: string;
  isAdded?: true;
}
type Puzzle = Parameters<typeof judge>[0] & { width: number; height: number; entries: Entry[] };

/** By the rules of spelling, so that "scarred" is a form of SCAR and "scared" is not. */
function formsOf(word: string): string[] {
  const stem = /^[^AEIOU]+[AEIOU][^AEIOUWXY]$/.test(word)
    ? word + word[word.length - 1]
    : word.replace(/(?<=[^AEIOUY])E$/, '');
  return [word, word + (/(S|X|CH|SH)$/.test(word) ? 'ES' : 'S'), `${stem}ED`, `${stem}ING`];
}

function squaresOf({ row, col, direction, cells }: Entry): string[] {
  return cells.map((_, i) => (direction === 'across' ? `${row} ${col + i}` : `${row + i} ${col}`));
}

/** Throws at the first rule that is broken. */
export function judgeNewspaper(puzzle: Puzzle): { white: number; threeLetters: number } {
  judge(puzzle);
  const { width, height } = puzzle;
  const entries: Entry[] = puzzle.entries;
  assert.ok(width === height && width >= 7 && width <= 17, `it is ${width} by ${height}`);
  const all = entries.flatMap(squaresOf);
  const white = new Set(all);
  for (const square of white) {
    const [row, col] = square.split(' ').map(Number);
    assert.ok(white.has(`${width - 1 - row} ${width - 1 - col}`), `nothing is opposite ${square}`);
    assert.ok(row % 2 === 0 || col % 2 === 0, `${square} is off the lattice`);
  }
  assert.ok(white.size >= 0.62 * width * width, 'too much of it is black');

  const joined = new Set(squaresOf(entries[0]));
  for (let round = 0; round < entries.length; round++)
    for (const squares of entries.map(squaresOf))
      if (squares.some((square) => joined.has(square))) for (const square of squares) joined.add(square);
  assert.equal(joined.size, white.size, 'it is in pieces');

  for (const entry of entries) {
    const word = entry.cells.join('');
    const crossed = squaresOf(entry).filter((square) => all.indexOf(square) !== all.lastIndexOf(square)).length;
    assert.ok(entry.cells.length >= 3, `${word} is too short`);
    assert.ok(crossed >= Math.max(2, Math.floor(entry.cells.length / 2)), `${word} is too little crossed`);
    for (const other of entries.filter((each) => each !== entry)) {
      assert.notEqual(other.cells.join(''), word, `${word} comes twice`);
      // What the teacher's own words and clues do to each other is the teacher's choice.
      if (!entry.isAdded && !other.isAdded) continue;
      const shown = [other.cells.join(''), ...other.clue.toUpperCase().split(/[^A-Z]+/)];
      const holds = formsOf(word).some((form) => shown.includes(form));
      assert.ok(!holds, `${other.answer}, “${other.clue}”, gives away ${word}`);
    }
  }
  const threeLetters = entries.filter(({ cells, isAdded }) => isAdded && cells.length === 3).length;
  assert.ok(threeLetters <= entries.length / 5, `${threeLetters} added words have three letters`);
  return { white: white.size / (width * width), threeLetters };
}
