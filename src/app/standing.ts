// How a puzzle stands to its list: one comparison of what it was made from with what Generate would use now.

import { compare, describeChanges } from '../kinds/from-list/compare';
import { themeEntriesOf } from '../kinds/from-list/list-puzzle';
import { answersOf } from '../kinds/from-list/versions';
import type { PuzzleFromList } from '../kinds/kinds';
import { nameKey } from '../wordlist/list-words';
import type { WordList } from '../wordlist/word-list';
import { madeWith, readForPuzzle, sharesChoices } from './found-list';
import { hasGone, samplesOf } from './list-identity';
import type { FoundList } from './protocol';

/** The puzzle's list as Generate would now read it, or null if another list has taken its place. */
export function ownListOf(puzzle: PuzzleFromList, found: FoundList): WordList | null {
  const hasItsId = found.listId !== null && found.source.listId === found.listId;
  const isOwn = hasItsId || !hasGone(found.table, samplesOf(themeEntriesOf(puzzle).map(({ answer }) => answer)));
  return isOwn ? readForPuzzle(found, puzzle) : null;
}

/** Which of the list's choices have changed since the puzzle was made, of those that its entries do not show. */
export function changedChoicesOf(
  { kind }: PuzzleFromList,
  found: FoundList,
  list: WordList,
): ('language' | 'options')[] {
  const now = madeWith(found, list, kind);
  const before = (sharesChoices(found) && found.source.madeWith) || now;
  return (['language', 'options'] as const).filter((name) => before[name] !== now[name]);
}

/** How the list's entries differ from the puzzle's, or "". */
export function changedRowsOf(puzzles: readonly PuzzleFromList[], list: WordList, namesAnswers = true): string {
  // Versions of the same answers are behind alike.
  const answers = puzzles.map(answersOf);
  const distinct = puzzles.filter((_, i) => answers.indexOf(answers[i]) === i);
  return distinct.map((puzzle) => describeChanges(compare(puzzle, list), namesAnswers)).find(Boolean) ?? '';
}

/** How the puzzle is behind its list, or "". Where a class may be watching, it must name no answer. */
export function behindBy(
  puzzles: readonly PuzzleFromList[],
  found: FoundList,
  list: WordList,
  namesAnswers: boolean,
): string {
  const choices = changedChoicesOf(puzzles[0], found, list).map((name) => `${name} changed`);
  return [changedRowsOf(puzzles, list, namesAnswers), ...choices].filter(Boolean).join(', ');
}

/** The units that Generate would now use, if they are not the puzzle's. None means the whole list. */
export function otherUnitsOf(found: FoundList): string[] | null {
  const chosen = found.choices.reading?.groups ?? [];
  const own = found.source.reading?.groups ?? chosen;
  return sharesChoices(found) && `${chosen.map(nameKey)}` !== `${own.map(nameKey)}` ? chosen : null;
}
