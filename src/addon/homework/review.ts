import type { Assignment } from '../../app/homework/markbook';
import { asListed, missesOf } from '../../app/homework/misses';
import { membersOf, pupilsHere } from '../../app/homework/pupils';
import type { Review, ReviewRequest, ReviewWord } from '../../app/homework/requests';
import { ownListOf } from '../../app/standing';
import { hashOfWord } from '../../app/used-words';
import { Refusal } from '../../base/refusal';
import { rowsFor } from '../../kinds/from-list/compare';
import { isFromList } from '../../kinds/kinds';
import type { ListEntry } from '../../wordlist/word-list';
import { ignoringFailure } from '../ignoring-failure';
import { ListFinder } from '../list-finder';
import { withLock } from '../lock';
import { Records } from './records';

/** What a class still gets wrong, with the clues that its lists have now. */
export function review(spreadsheet: Spreadsheet, request: ReviewRequest): Review {
  return withLock(() => {
    const records = new Records(spreadsheet);
    const lists = new ListFinder(spreadsheet, null, spreadsheet.getSpreadsheetLocale());
    const listOf = (assignment: Assignment): ListEntry[] => {
      const puzzles = records.puzzlesOf(assignment).filter(isFromList);
      const [puzzle] = puzzles;
      try {
        const list = puzzle && assignment.source && ownListOf(puzzle, lists.stored(assignment.source));
        return list ? [...new Set(puzzles.flatMap((each) => rowsFor(each, list)))] : [];
      } catch (error) {
        // Its list has been deleted, so its clues stay as they were set.
        if (error instanceof Refusal) return [];
        throw error;
      }
    };
    const members = membersOf(records.markbook, request.className);
    const read = new Map<Assignment, ReviewWord[]>();
    const { words, spare, pupils, ofWords, ofNumbers } = missesOf(records.markbook, members, request, (assignment) => {
      if (!read.has(assignment)) read.set(assignment, asListed(assignment.entries, listOf(assignment)));
      return read.get(assignment) as ReviewWord[];
    });
    const [like, numbers] = [ofWords, ofNumbers].map((assignment) => assignment && records.puzzlesOf(assignment)[0]);
    return {
      words,
      spare,
      pupils,
      like: like
        ? { kind: like.kind, rules: like.rules, rightToLeft: like.rightToLeft, language: like.style.language }
        : null,
      numbers: ofNumbers ? { title: ofNumbers.title, kind: ofNumbers.kind, options: numbers?.options ?? {} } : null,
    };
  });
}

/** For choosing earlier words. They can be chosen without it, so a failure here stops no puzzle. */
export function missedWords(spreadsheet: Spreadsheet): string[] {
  const read = (): string[] => {
    const { markbook } = new Records(spreadsheet);
    const ever = { from: 0, to: Infinity };
    return missesOf(markbook, pupilsHere(markbook), ever, ({ entries }) => entries).words.map(hashOfWord);
  };
  return ignoringFailure(() => withLock(read)) ?? [];
}
