// Works out what each pupil of a class still gets wrong.

import { kindNamed } from '../../kinds/kinds';
import { isTest } from '../../outputs/web/aids';
import type { ListEntry } from '../../wordlist/word-list';
import type { AssignedEntry, Assignment, Markbook, Pupil } from './markbook';
import { markIn } from './marks';
import { byClassAndName } from './pupils';
import type { Review, ReviewRequest, ReviewWord } from './requests';
import { markFor, standingsIn } from './scores';

const lettersOf = ({ cells }: Pick<ListEntry, 'cells'>): string => cells.join('');

/** Each entry as its list now has it. One that has gone from the list, or whose row has not changed, stays as it was. */
export function asListed(entries: readonly AssignedEntry[], list: readonly ListEntry[]): ReviewWord[] {
  const rows = new Map<AssignedEntry, ListEntry>();
  const ways: ((entry: AssignedEntry, row: ListEntry) => boolean)[] = [
    (entry, row) => lettersOf(entry) === lettersOf(row) && entry.listClue === row.clue,
    (entry, row) => lettersOf(entry) === lettersOf(row),
    (entry, row) => entry.listClue !== '' && entry.listClue === row.clue,
  ];
  const free = new Set(list);
  for (const fits of ways) {
    for (const entry of entries.filter((each) => !rows.has(each))) {
      const row = [...free].find((each) => fits(entry, each));
      if (row && free.delete(row)) rows.set(entry, row);
    }
  }
  return entries.map((entry) => {
    const { answer, cells, enumeration, clue, spans, picture }: ReviewWord = rows.get(entry) ?? entry;
    return { answer, cells, enumeration, clue: clue && clue !== entry.listClue ? clue : entry.clue, spans, picture };
  });
}

export interface Misses extends Pick<Review, 'words' | 'spare' | 'pupils'> {
  /** The latest assignment that gave a word, and the latest of numbers that had a mistake. */
  ofWords: Assignment | undefined;
  ofNumbers: Assignment | undefined;
}

/**
 * A miss counts if it was handed in within the span, and the word has not been right in any later assignment.
 * `wordsOf` reads an assignment's list, so it is asked only about those that matter.
 */
export function missesOf(
  markbook: Markbook,
  ofPupils: Pupil[],
  { from, to }: Pick<ReviewRequest, 'from' | 'to'>,
  wordsOf: (assignment: Assignment) => ReviewWord[],
): Misses {
  const pupils = [...ofPupils].sort(byClassAndName);
  const attempts = markbook.assignments
    .flatMap((assignment) =>
      standingsIn(markbook, assignment).flatMap(({ pupil, tries, counted }) => {
        if (!counted || !pupils.includes(pupil)) return [];
        const used = isTest(assignment.aids) ? [counted] : tries.filter(({ work }) => !work.isStruckOut);
        return {
          assignment: counted.assignment,
          pupil: pupil.id,
          time: used[used.length - 1].work.time || assignment.made,
          marksFor: (label: string) => used.map((each) => markIn(markFor(each, label))),
        };
      }),
    )
    .filter(({ time }) => time >= from)
    .sort((a, b) => a.time - b.time);
  const isOfWords = ({ kind }: Assignment): boolean => kindNamed(kind).needs !== 'nothing';

  // An answer that some puzzle has twice, such as "bank", has two meanings, and only its clue tells which is meant.
  const repeated = new Set(
    [...new Set(attempts.map(({ assignment }) => assignment))].flatMap(({ entries }) =>
      entries.map(lettersOf).filter((letters, i, all) => all.indexOf(letters) < i),
    ),
  );
  const keyOf = (word: ReviewWord): string =>
    repeated.has(lettersOf(word)) ? `${lettersOf(word)} ${word.clue}` : lettersOf(word);
  const missed = new Map(pupils.map(({ id }) => [id as number | null, new Map<string, ReviewWord>()]));
  const latest: { ofWords?: Assignment; ofNumbers?: Assignment } = {};
  for (const { assignment, pupil, time, marksFor } of attempts) {
    const own = missed.get(pupil) as Map<string, ReviewWord>;
    assignment.entries.forEach((entry, i) => {
      if (entry.isBuiltIn) return;
      const marks = marksFor(entry.label);
      const isRight = marks.includes('right');
      const isMissed = !isRight && time <= to && marks.some(Boolean);
      if (isMissed) latest[isOfWords(assignment) ? 'ofWords' : 'ofNumbers'] = assignment;
      if (!isOfWords(assignment) || !(isMissed || (isRight && own.size > 0))) return;
      const word = time <= to || repeated.has(lettersOf(entry)) ? wordsOf(assignment)[i] : entry;
      own.delete(keyOf(word));
      if (isMissed) own.set(keyOf(word), word);
    });
  }

  const counts = new Map<string, { word: ReviewWord; count: number }>();
  for (const [key, word] of [...missed.values()].flatMap((own) => [...own]))
    counts.set(key, { word, count: (counts.get(key)?.count ?? 0) + 1 });
  const inOrder = [...counts].sort(([, a], [, b]) => b.count - a.count);
  const places = new Map(inOrder.map(([key], i) => [key, i]));
  return {
    words: inOrder.map(([, { word }]) => word),
    spare: (latest.ofWords ? wordsOf(latest.ofWords) : []).filter(
      (word, i) => !latest.ofWords?.entries[i].isBuiltIn && !counts.has(keyOf(word)),
    ),
    pupils: pupils.map(({ id, name }) => ({
      name,
      misses: [...(missed.get(id) as Map<string, ReviewWord>).keys()].reverse().map((key) => places.get(key) as number),
    })),
    ofWords: latest.ofWords,
    ofNumbers: latest.ofNumbers,
  };
}
