// The clues that the teacher has given the same answers in other puzzles.

import { ownEntriesOf } from '../../kinds/from-list/list-puzzle';
import { isFromList, type Puzzle } from '../../kinds/kinds';
import { headwordOf } from '../../wordlist/first-form';
import { withoutSquareBars } from '../../wordlist/letter-groups';
import type { ListEntry, WordList } from '../../wordlist/word-list';
import { bareClue } from '../../worksheet/wording';
import { referencesIn } from '../cross-references';
import type { SpeltAnswer } from './requests';

/** Missing letters only stand in for a clue, and fit no other spelling. So they are never used again. */
export const isMissingLetters = (clue: string): boolean => /^(?=.*_)[^\p{Ll}]+$/u.test(clue);

/** With its accents and apostrophes, which the squares lack: "papá" is not "papa", and "we'll" is not "well". */
const wordIn = (answer: string): string => headwordOf(withoutSquareBars(answer)).toLowerCase().replace(/’/g, "'");

/** Gathers the clues of some answers from one set after another. */
export class EarlierClues {
  private readonly found: Map<string, Set<string>>;

  constructor(private readonly answers: SpeltAnswer[]) {
    this.found = new Map(answers.map(({ answer }) => [wordIn(answer), new Set()]));
  }

  /** Only a set that may have one of these is worth reading. */
  get lacking(): SpeltAnswer[] {
    return this.answers.filter(({ answer }) => this.found.get(wordIn(answer))?.size === 0);
  }

  takeFrom(puzzles: readonly Puzzle[]): void {
    this.take(puzzles.filter(isFromList).flatMap(ownEntriesOf));
  }

  take(entries: readonly Pick<ListEntry, 'answer' | 'clue' | 'enumeration' | 'picture'>[]): void {
    for (const entry of entries) {
      const clue = bareClue(entry);
      // Beside a picture, or about another clue, its words make no sense alone.
      const standsAlone = clue && !entry.picture && referencesIn(clue).length === 0 && !isMissingLetters(clue);
      if (standsAlone) this.found.get(wordIn(entry.answer))?.add(clue);
    }
  }

  /** Those of each answer in turn. */
  get clues(): string[][] {
    return this.answers.map(({ answer }) => [...(this.found.get(wordIn(answer)) ?? [])]);
  }
}

/** Those that other rows of the `whole` list have for each answer, such as in an earlier unit. */
export function cluesInList(whole: WordList, answers: SpeltAnswer[]): string[][] {
  const earlier = new EarlierClues(answers);
  earlier.take(whole.entries);
  return earlier.clues;
}
