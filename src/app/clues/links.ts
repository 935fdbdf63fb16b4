import type { Bank, BankWord } from '../../bank/bank';
import { inTurn, type Making } from '../../base/making';
import { seededRandom, shuffled } from '../../base/random';
import { startArranging } from '../../kinds/from-list/arrange';
import { isLeftBySearch, type ListPuzzle } from '../../kinds/from-list/list-puzzle';
import { layoutOptionsOf } from '../../kinds/from-list/regrid';
import type { Unplaced } from '../../kinds/from-list/unplaced';
import { giveAwayFinder } from '../../wordlist/gives-away';
import type { ListEntry } from '../../wordlist/word-list';
import type { Pair } from './requests';
import { fairEntries, LINKS_ASKED } from './suggestions';

/** A longer word is no easy one. */
const LINK_LETTERS = { fewest: 3, most: 8 };

export interface LinkingWord extends Pair {
  /** The stranded answers that it brings in. */
  brings: string[];
}

/** The left-out answers that another word might join to the grid. */
export function strandedIn({ leftOut }: ListPuzzle): Unplaced[] {
  return leftOut.filter(isLeftBySearch).filter(({ reason }) => reason === 'no-shared-letter' || reason === 'blocked');
}

/** The easiest built-in words that have a letter of a stranded answer and, not next to it, an open letter of the grid. */
export function easyLinks(puzzle: ListPuzzle, entries: readonly ListEntry[], bank: Bank): ListEntry[] {
  const { rules, seed } = puzzle;
  const stranded = strandedIn(puzzle).slice(0, LINKS_ASKED);
  const answersIn = giveAwayFinder(
    entries.map(({ answer }) => answer),
    rules,
  );
  const listed = entries
    .flatMap(({ answer, clue }) => [answer, clue])
    .join('\n')
    .toLowerCase();
  const byEase = shuffled([...bank.offered()], seededRandom(seed))
    .filter(({ answer: { length } }) => length >= LINK_LETTERS.fewest && length <= LINK_LETTERS.most)
    .sort((a, b) => a.age - b.age || a.answer.length - b.answer.length);
  const isFair = ({ answer, clue }: BankWord): boolean =>
    !listed.includes(answer.toLowerCase()) && answersIn(`${answer}: ${clue}`).length === 0;
  const chosen = stranded.flatMap((row) => {
    const few: BankWord[] = [];
    for (const word of byEase) {
      if (mightLink([...word.answer.toUpperCase()], row) && isFair(word)) few.push(word);
      if (few.length >= LINKS_ASKED / stranded.length) break;
    }
    return few;
  });
  return fairEntries(chosen, rules);
}

function mightLink(letters: string[], { cells, openLetters }: Unplaced): boolean {
  return letters.some(
    (letter, at) =>
      cells.includes(letter) && letters.some((other, i) => Math.abs(i - at) > 1 && openLetters.includes(other)),
  );
}

/** Lays the list out with each candidate in turn, and keeps those that bring an answer in and push none out. */
export function tryLinks(
  puzzle: ListPuzzle,
  entries: readonly ListEntry[],
  candidates: ListEntry[],
): Making<LinkingWord[]> {
  const stranded = new Set(strandedIn(puzzle).map(({ answer }) => answer));
  const wanted = new Set([...puzzle.entries.map(({ answer }) => answer), ...stranded]);
  const list = entries.filter(({ answer }) => wanted.has(answer));
  const options = { ...layoutOptionsOf(puzzle, puzzle.seed), effort: 'quick', setApart: false } as const;

  const trials = inTurn(candidates, (candidate) => startArranging([...list, candidate], options));
  return {
    ...trials,
    best: () =>
      trials.best().flatMap(({ placed }, i) => {
        const { answer, clue } = candidates[i];
        const answers = new Set(placed.map((entry) => entry.answer));
        const brings = [...stranded].filter((word) => answers.has(word));
        const keepsAll =
          answers.has(answer) && list.every((entry) => answers.has(entry.answer) || stranded.has(entry.answer));
        return keepsAll && brings.length > 0 ? [{ answer, clue, brings }] : [];
      }),
  };
}
