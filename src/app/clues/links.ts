import type { Bank, BankWord } from '../../bank/bank';
import { inStages, type Making, type Stages } from '../../base/making';
import { seededRandom, shuffled } from '../../base/random';
import { startArranging } from '../../kinds/from-list/arrange';
import { isLeftBySearch, type ListPuzzle } from '../../kinds/from-list/list-puzzle';
import { layoutOptionsOf } from '../../kinds/from-list/regrid';
import type { Unplaced } from '../../kinds/from-list/unplaced';
import { giveAwayFinder } from '../../wordlist/gives-away';
import type { ListEntry } from '../../wordlist/word-list';
import type { Pair } from './requests';
import { fairEntries } from './suggestions';

/** More would push the rest of the step out of sight. */
const MOST_LINKS = 4;
/** A small grid has few places, and most words fit none. Each try is a quick search. */
const MOST_TRIED = 120;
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
  const stranded = strandedIn(puzzle);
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
    .sort((a, b) => a.age - b.age);
  const isFair = ({ answer, clue }: BankWord): boolean =>
    !listed.includes(answer.toLowerCase()) && answersIn(`${answer}: ${clue}`).length === 0;
  const chosen: BankWord[] = [];
  for (const word of byEase) {
    const letters = [...word.answer.toUpperCase()];
    if (stranded.some((row) => mightLink(letters, row)) && isFair(word)) chosen.push(word);
    if (chosen.length === MOST_TRIED) break;
  }
  return fairEntries(chosen, rules);
}

function mightLink(letters: string[], { cells, openLetters }: Unplaced): boolean {
  return letters.some(
    (letter, at) =>
      cells.includes(letter) && letters.some((other, i) => Math.abs(i - at) > 1 && openLetters.includes(other)),
  );
}

/** Lays the list out with each candidate in turn, until it has a few that bring an answer in and push none out. */
export function tryLinks(
  puzzle: ListPuzzle,
  entries: readonly ListEntry[],
  candidates: ListEntry[],
): Making<LinkingWord[]> {
  const stranded = new Set(strandedIn(puzzle).map(({ answer }) => answer));
  const wanted = new Set([...puzzle.entries.map(({ answer }) => answer), ...stranded]);
  const list = entries.filter(({ answer }) => wanted.has(answer));
  const options = { ...layoutOptionsOf(puzzle, puzzle.seed), effort: 'quick', setApart: false } as const;

  function* stages(): Stages<LinkingWord[]> {
    const links: LinkingWord[] = [];
    for (const [i, candidate] of candidates.entries()) {
      const work = startArranging([...list, candidate], options);
      yield { work, span: [i / candidates.length, (i + 1) / candidates.length], best: () => links };
      const { answer, clue } = candidate;
      const placed = new Set(work.best().placed.map((entry) => entry.answer));
      const brings = [...stranded].filter((word) => placed.has(word));
      const keepsAll =
        placed.has(answer) && list.every((entry) => placed.has(entry.answer) || stranded.has(entry.answer));
      if (keepsAll && brings.length > 0) links.push({ answer, clue, brings });
      if (links.length === MOST_LINKS) break;
    }
    return links;
  }
  return inStages(stages());
}
