import { type Puzzle, worksheetAt } from '../kinds/kinds';
import { levelLabel } from '../worksheet/levels';
import { cluesOf, isWhite, type Worksheet } from '../worksheet/worksheet';
import { levelsOf } from './print-run';

const PARTS: [string, (worksheet: Worksheet) => boolean][] = [
  ['every word that goes in the grid', ({ isClued }) => !isClued],
  ['every answer in a word bank', ({ isClued, wordGroups }) => isClued && wordGroups.length > 0],
  [
    'answers with mixed letters',
    (sheet) => cluesOf(sheet).some(({ isLetters, text }) => isLetters && !text.includes('_')),
  ],
  [
    'answers with missing letters',
    (sheet) => cluesOf(sheet).some(({ isLetters, text }) => isLetters && text.includes('_')),
  ],
  ['the given letters', ({ rows }) => rows.flat().some((square) => isWhite(square) && square.given)],
];

export const SHOWS_NOTHING = 'A test does not contain the answers.';

/** What a test of this puzzle, or class set, still shows of its answers. */
export function testContents(puzzles: readonly Puzzle[]): string {
  const levels = levelsOf(puzzles[0]);
  const worksheets = levels.map((level) => puzzles.map((puzzle) => worksheetAt(puzzle, level)));
  const shown = PARTS.flatMap(([name, isOn]) => {
    const at = levels.filter((_, i) => worksheets[i].some(isOn));
    if (at.length === 0) return [];
    return at.length === levels.length ? name : `${name} (${at.map(levelLabel).join(', ')})`;
  });
  const last = shown.pop();
  if (!last) return SHOWS_NOTHING;
  return `This test shows pupils ${shown.length > 0 ? `${shown.join(', ')} and ` : ''}${last}.`;
}
