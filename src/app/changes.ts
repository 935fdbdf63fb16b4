// What a teacher can do to a puzzle, or to all the versions of a class set. Each changes only what it names, reads the
// puzzle's own choices and never the saved settings, and gives puzzles that are completed. The one setting that reaches
// them is the words never to add, in a `Supply`.

import { type Making, mapped } from '../base/making';
import { Refusal } from '../base/refusal';
import { startCollecting, startNextPick, startNextVersion, startOtherPick } from '../kinds/from-list/versions';
import type { Supply } from '../kinds/kind';
import {
  completed,
  completedWith,
  isFromList,
  kindNamed,
  type Puzzle,
  type PuzzleFromList,
  searchFor,
} from '../kinds/kinds';
import type { WordList } from '../wordlist/word-list';
import { type Grid, identityOf } from '../worksheet/grid';
import { objectionTo, withHiddenWord } from '../worksheet/hidden-word';
import { LEVELS } from '../worksheet/levels';
import { givenIn, withGivenLetters } from '../worksheet/starters';
import { getsLettersAndBars, type Style } from '../worksheet/style';

/** The levels and their given letters are chosen again only if the style asks for others. */
export function restyled(puzzles: readonly Puzzle[], change: Partial<Style>): Puzzle[] {
  const helpAskedFor = (style: Style): string =>
    JSON.stringify([
      style.levels,
      style.starters,
      style.chosenLetters,
      LEVELS.map((level) => getsLettersAndBars(style, level)),
    ]);
  return puzzles.map((puzzle) => {
    const changed = { ...puzzle, style: { ...puzzle.style, ...change, ...kindNamed(puzzle.kind).fixedStyle } };
    const isSame = helpAskedFor(changed.style) === helpAskedFor(puzzle.style);
    return isSame ? changed : withGivenLetters({ ...changed, fixedLevels: undefined }, givenIn(puzzle, 'needed'));
  });
}

/** Empty text takes the marks off. Versions with the same answers can all take a word that the first can. */
export function hiding(puzzles: readonly Puzzle[], text: string): Puzzle[] {
  const objection = text === '' || text === puzzles[0].hiddenWord?.text ? '' : objectionTo(puzzles[0], text);
  if (objection) throw new Refusal(objection);
  return puzzles.map((puzzle) => keepingHidden(puzzle, text));
}

function keepingHidden(puzzle: Puzzle, text = ''): Puzzle {
  return text === (puzzle.hiddenWord?.text ?? '') ? puzzle : withHiddenWord(puzzle, text);
}

/** The same answers and choices in a new grid; or for a kind with no list, new ones under the same choices. */
export function startAnother(
  [puzzle]: readonly Puzzle[],
  seed: string,
  earlier: readonly Grid[],
  supply: Supply = {},
): Making<Puzzle[]> {
  return mapped(kindNamed(puzzle.kind).startAnother(puzzle, seed, earlier, supply), (other) => [
    completed(keepingHidden(other, puzzle.hiddenWord?.text)),
  ]);
}

export function startOtherWords(
  [puzzle]: readonly PuzzleFromList[],
  list: WordList,
  seed: string,
  supply: Supply = {},
): Making<Puzzle[]> {
  return mapped(startOtherPick([puzzle], list, seed, puzzle.options.effort, searchFor(puzzle, supply)), (other) => {
    if (other) return [completedWith(supply.bank, other)];
    throw new Refusal('No other words were found, so nothing has changed.');
  });
}

/** With a list, each version has its own pick from it. */
export function startClassSet(
  [first]: readonly PuzzleFromList[],
  count: number,
  list: WordList | null = null,
  supply: Supply = {},
): Making<PuzzleFromList[]> {
  const search = searchFor(first, supply);
  const next = (made: PuzzleFromList[]): Making<PuzzleFromList | null> =>
    list ? startNextPick(made, count, list, search) : startNextVersion(made, count, search);
  return startCollecting(first, count, next, (puzzle) => completedWith(supply.bank, puzzle));
}

/** An earlier layout, with the title, the style, the hidden word and the clues that the puzzle has now. */
export function broughtBack(current: readonly Puzzle[], earlier: readonly Puzzle[]): Puzzle[] {
  const [now] = current;
  const entries = new Map(
    (isFromList(now) ? current : []).flatMap((puzzle) =>
      puzzle.entries.map((entry) => [identityOf(entry), entry] as const),
    ),
  );
  const withClues = (puzzle: Puzzle): Puzzle => {
    if (!isFromList(now)) return puzzle;
    const earlierOnes = new Set(puzzle.entries.map(identityOf));
    const reclued = [...entries.values()].filter((entry) => !earlierOnes.has(identityOf(entry)));
    const worded = puzzle.entries.map((entry) => {
      const { clue, spans, picture, originalClue, originalSpans, levelClues } =
        entries.get(identityOf(entry)) ?? reclued.find(({ cells }) => `${cells}` === `${entry.cells}`) ?? entry;
      return { ...entry, clue, spans, picture, originalClue, originalSpans, levelClues };
    });
    const { titles, listInstructions, passedOver } = now;
    return { ...puzzle, titles, listInstructions, passedOver, entries: worded } as Puzzle;
  };
  return restyled(earlier.map(withClues), now.style).map((puzzle) => keepingHidden(puzzle, now.hiddenWord?.text));
}
