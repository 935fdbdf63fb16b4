// Marks a pupil's letters against the puzzle that they were given.

import { isBuiltIn } from '../../kinds/from-list/list-puzzle';
import { type Puzzle, worksheetAt } from '../../kinds/kinds';
import { hasGroups } from '../../languages/groups';
import { isSameLetter } from '../../languages/look-alikes';
import type { HandIn } from '../../play/hand-in';
import { clueAt, type Entry, identityOf, spansAt } from '../../worksheet/grid';
import { gridIdOf } from '../../worksheet/grid-id';
import { LEVEL_MARKS, LEVELS, type Level } from '../../worksheet/levels';
import { spellingsOf } from '../../worksheet/spellings';
import { cluesOf, isWhite, type WhiteSquare } from '../../worksheet/worksheet';
import type { AssignedEntry } from './markbook';

export const SIGNS = { right: '✓', wrong: '✗', blank: '–', helped: '?' };
export type Mark = keyof typeof SIGNS;

const MARKS = new Map(Object.entries(SIGNS).map(([mark, sign]) => [sign, mark as Mark]));

/** A mark's text is its sign, and then anything that the pupil typed. */
export const markIn = (text: string): Mark | undefined => MARKS.get(text[0]);

/** Each entry of the versions once, by its label. Repeats of an answer are numbered in the order of their clues. */
function labelled(puzzles: readonly Puzzle[]): Map<string, AssignedEntry> {
  const unique = new Map(puzzles.flatMap(({ entries }) => entries.map((entry: Entry) => [identityOf(entry), entry])));
  const inOrder = [...unique].sort(
    ([, a], [, b]) => a.answer.localeCompare(b.answer, 'en', { numeric: true }) || (a.clue < b.clue ? -1 : 1),
  );
  const counts = new Map<string, number>();
  return new Map(
    inOrder.map(([identity, entry]) => {
      const { answer, cells, enumeration, clue, originalClue, picture } = entry;
      const name = answer.replace(/\s+/g, ' ');
      const count = (counts.get(name) ?? 0) + 1;
      counts.set(name, count);
      const label = count === 1 ? name : `${name} (${count})`;
      const shown = { clue: clueAt(entry, 'core'), spans: spansAt(entry, 'core'), picture };
      return [
        identity,
        {
          label,
          answer,
          cells,
          enumeration,
          ...shown,
          listClue: originalClue ?? clue,
          ...(isBuiltIn(entry) && { isBuiltIn: true }),
        },
      ];
    }),
  );
}

export const entriesOf = (puzzles: readonly Puzzle[]): AssignedEntry[] => [...labelled(puzzles).values()];

export const gridsOf = (puzzles: readonly Puzzle[]): number[] =>
  puzzles.map((puzzle) => gridIdOf(worksheetAt(puzzle, 'core')));

export function levelOf({ levelMark }: HandIn): Level | null {
  return LEVELS.find((level) => LEVEL_MARKS[level] === levelMark) ?? null;
}

/** Gives the text of each entry's mark by its label, or null if the work is on none of these grids. */
export type Marker = (handIn: HandIn) => Map<string, string> | null;

export function markerFor(puzzles: readonly Puzzle[]): Marker {
  const [grids, entries] = [gridsOf(puzzles), labelled(puzzles)];
  const markers = new Map<string, GridMarker>();
  return (handIn) => {
    const puzzle = puzzles[grids.indexOf(handIn.grid)];
    if (!puzzle) return null;
    const key = `${handIn.grid} ${handIn.levelMark}`;
    const marker = markers.get(key) ?? gridMarker(puzzle, levelOf(handIn) ?? 'core');
    markers.set(key, marker);
    const labelOf = (i: number): string => (entries.get(identityOf(puzzle.entries[i])) as AssignedEntry).label;
    const marks = marker(handIn.letters);
    return marks && new Map(marks.map((mark, i) => [labelOf(i), mark]));
  };
}

/** A mark for each of the puzzle's entries. Null unless there is exactly one item for each white square. */
type GridMarker = (typed: HandIn['letters']) => string[] | null;

function gridMarker(puzzle: Puzzle, level: Level): GridMarker {
  const worksheet = worksheetAt(puzzle, level);
  const white = worksheet.rows.flat().filter(isWhite);
  const [across, down] = [0, 1].map((i) => new Set(worksheet.lists[i]?.clues.flatMap(({ squares }) => squares)));
  const crossed = new Set([...across].filter((square) => down.has(square)));
  const answers = cluesOf(worksheet).map((clue) => ({ ...clue, spellings: spellingsOf(worksheet, clue) }));
  return (typed) => {
    if (typed.length !== white.length) return null;
    const letters = new Map(white.map((square, i) => [square, typed[i]]));
    return answers.map(({ squares, spellings }) => {
      const own = squares.map((square) => letters.get(square) as string | null);
      const mark = markOf(own, spellings, squares, crossed);
      const shown = own.map((letter) => letter || '_').join(hasGroups(worksheet, spellings[0]) ? '|' : '');
      return mark === 'wrong' || mark === 'helped' ? `${SIGNS[mark]} ${shown}` : SIGNS[mark];
    });
  };
}

function markOf(
  typed: HandIn['letters'],
  spellings: string[][],
  squares: WhiteSquare[],
  crossed: Set<WhiteSquare>,
): Mark {
  const isSpelt = spellings.some((cells) =>
    typed.every((letter, i) => letter === null || isSameLetter(letter, cells[i])),
  );
  if (isSpelt) return typed.includes(null) ? 'helped' : 'right';
  // An unfinished answer with letters only in its crossed squares counts as blank, since they were probably typed for
  // other answers.
  const isUntried = squares.every((square, i) => square.given || !typed[i] || crossed.has(square));
  return isUntried && squares.some(({ given }, i) => !given && typed[i] === '') ? 'blank' : 'wrong';
}
