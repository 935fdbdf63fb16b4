import { excerpt } from '../base/excerpt';
import { plural } from '../base/plural';
import { type PlacedEntry, wordKey } from '../kinds/from-list/list-puzzle';
import { isFromList, type Puzzle, type PuzzleFromList } from '../kinds/kinds';
import { chosenIn } from '../worksheet/chosen-letters';
import { type Entry, isRetyped } from '../worksheet/grid';
import { LEVELS } from '../worksheet/levels';
import { withStaleReferences } from './cross-references';

const MOST_SWAPS_NAMED = 12;

/** Enough of a long run of answers to know them by. The Worksheet step and the report have them all. */
export function namedAnswers(answers: string[]): string {
  return excerpt(answers.join(', '), 80);
}

/** The answer, with each clue that was retyped for it. */
function cluesOf(entry: Entry): string {
  const clues = [entry, ...LEVELS.map((level) => entry.levelClues?.[level])];
  return JSON.stringify([wordKey(entry), ...clues.map((each) => each?.originalClue !== undefined && each.clue)]);
}

/** Which of a newspaper's added words have gone and come, after a space; or "". */
export function swapsBetween(before: readonly PuzzleFromList[], after: readonly Puzzle[], namesAnswers = true): string {
  const addedOnlyTo = (some: readonly PuzzleFromList[], others: readonly PuzzleFromList[]): string[] =>
    some.flatMap(({ entries }, version) => {
      const inBoth = new Set(others[version]?.entries.map(wordKey));
      return entries.filter((entry) => entry.isAdded && !inBoth.has(wordKey(entry))).map(({ answer }) => answer);
    });
  const now = after.filter(isFromList);
  const named = (answers: string[]): string =>
    namesAnswers && answers.length <= MOST_SWAPS_NAMED ? answers.join(', ') : plural(answers.length, 'word');
  const told = (label: string, answers: string[]): string =>
    answers.length > 0 ? ` ${label}: ${named(answers)}.` : '';
  return told('Removed', addedOnlyTo(before, now)) + told('Added', addedOnlyTo(now, before));
}

/** A sentence for each thing that a change took from the puzzle without being asked to. */
export function lossesBetween([before]: readonly Puzzle[], puzzles: readonly Puzzle[], namesAnswers = true): string[] {
  const named = (answers: string[]): string => (namesAnswers ? namedAnswers(answers) : plural(answers.length, 'row'));
  const [after] = puzzles;
  const leftOutOf = (puzzle: Puzzle): string[] =>
    isFromList(puzzle) ? puzzle.leftOut.map(({ answer, sourceRow }) => answer || `row ${sourceRow}`) : [];
  const known = new Set(leftOutOf(before));
  const leftOut = leftOutOf(after).filter((answer) => !known.has(answer));
  const [chosen, stillChosen] = [before, after].map((puzzle) => chosenIn(puzzle, puzzle.style.chosenLetters).length);
  const isOverwritten = (old: Entry): boolean =>
    isRetyped(old) &&
    after.entries.some((now) => wordKey(now) === wordKey(old)) &&
    !after.entries.some((now) => cluesOf(now) === cluesOf(old));
  const replaced = before.entries.filter(isOverwritten).map(({ answer }) => answer);
  const hasGone = (old: PlacedEntry): boolean =>
    Boolean(old.isAdded) && isRetyped(old) && !after.entries.some((now) => wordKey(now) === wordKey(old));
  const gone = (isFromList(before) ? before.entries.filter(hasGone) : []).map(({ answer }) => answer);
  const unmarked = before.hiddenWord ? puzzles.filter(({ hiddenWord }) => !hiddenWord).length : 0;
  const where = unmarked < puzzles.length ? ` from ${plural(unmarked, 'version')}` : '';
  const stale = puzzles.filter(isFromList).flatMap((puzzle) => withStaleReferences(before, puzzle));
  return [
    stale.length > 0 &&
      `The numbers have changed, so the clue names the wrong answer for ${named([...new Set(stale.map(({ answer }) => answer))])}.`,
    leftOut.length > 0 &&
      `${plural(leftOut.length, 'answer')} left out${namesAnswers ? `: ${namedAnswers(leftOut)}` : ''}.`,
    replaced.length > 0 && `The list’s clue has replaced the one that you typed for ${named(replaced)}.`,
    gone.length > 0 && `The clue that you typed was removed with its word: ${named(gone)}.`,
    unmarked > 0 && `The hidden word was removed${where}, because one of its letters is not in the grid.`,
    stillChosen < chosen &&
      `The old answers had ${plural(chosen - stillChosen, 'letter')} that you chose to give. Choose again.`,
  ].filter((sentence) => sentence !== false);
}
