// What a scramble and a missing-letters puzzle share: each clue is made of its answer's letters.

import * as v from 'valibot';
import type { Bank } from '../../bank/bank';
import { type Random, seededRandom } from '../../base/random';
import { LANGUAGES } from '../../languages/languages';
import { hasLetterGroups } from '../../wordlist/letter-groups';
import { type ClueLetters, hasGaps, textOf } from '../../worksheet/clue-letters';
import type { Entry } from '../../worksheet/grid';
import { isRude, type Spelt } from '../../worksheet/rude';
import { isClueTo } from '../../worksheet/spellings';
import { withGivenLetters } from '../../worksheet/starters';
import { wordKey } from '../from-list/list-puzzle';
import type { Kind } from '../kind';
import { Unclued, uncluedKind } from './kind';
import { neededLetters } from './needed-letters';
import { constraintsOf } from './reasoning';

/**
 * Null if it can make no clean clue. `listed` has each word of the list, its letters run together. `known` has other
 * words with as many letters as this one, which a pupil may think of.
 */
export type ClueMaker = (
  entry: Spelt,
  random: Random,
  listed: ReadonlySet<string>,
  known: readonly string[],
) => ClueLetters | null;

const lettersOf = ({ clueLetters }: Entry): ClueLetters => clueLetters as ClueLetters;

/** `makers` has the kind's own way to make a clue, and then the way to fall back on. */
export function letterClueKind<K extends string>(
  kind: K,
  label: string,
  makers: [ClueMaker, ClueMaker],
): Kind<Unclued & { kind: K }> {
  const Shape = v.pipe(
    v.object({ kind: v.literal(kind), ...Unclued.entries }),
    v.check(
      ({ givenLetters, entries }) =>
        !givenLetters || entries.every((entry) => entry.clueLetters && isClueTo(entry.clueLetters, entry.cells)),
      'a clue is not made of its answer',
    ),
  ) as v.GenericSchema<unknown, Unclued & { kind: K }>;
  return uncluedKind({
    label,
    fixedStyle: {},
    Shape,
    own: { kind },
    complete: (puzzle, bank) => withClues(puzzle, makers, bank),
    partsOf: ({ entries, style, rules }) => {
      const { scramble, missingLetters } = LANGUAGES[style.language].words.rules;
      const printed = (cell: string): string => (style.smallLetters ? cell.toLocaleLowerCase(rules.language) : cell);
      const between = hasLetterGroups(entries) ? ' ' : '';
      const gaps = entries.map(lettersOf).map(hasGaps);
      return {
        entries: entries.map((entry) => ({
          ...entry,
          clue: entry.clue || textOf(lettersOf(entry), entry, printed, between),
        })),
        rules: [...(gaps.includes(false) ? [scramble] : []), ...(gaps.includes(true) ? [missingLetters] : [])],
        reliesOnList: !entries.every(({ clue, picture }) => clue || picture),
        keyNotes: [],
      };
    },
  });
}

/**
 * Gives each answer its clue, and the grid the letters that it needs to have one solution. An answer keeps its clue in
 * every layout and version, unless it is rude or its scramble now spells a word of the list.
 */
function withClues<P extends Unclued>(puzzle: P, [preferred, fallback]: [ClueMaker, ClueMaker], bank?: Bank): P {
  const listed = new Set(wordsOf(puzzle).map((cells) => cells.join('')));
  const entries = puzzle.entries.map((entry) => {
    const { clueLetters: own } = entry;
    if (own && !isRude(own, entry) && (hasGaps(own) || !listed.has(own.join('')))) return entry;
    const random = seededRandom(`${puzzle.seed} ${wordKey(entry)}`);
    const known = bank?.withLength(entry.cells.join('').length) ?? [];
    // Only a very short word can have no clean clue of either sort, and giving it away does least harm.
    const clueLetters =
      preferred(entry, random, listed, known) ?? fallback(entry, random, listed, known) ?? entry.cells;
    return { ...entry, clueLetters };
  });
  return proved({ ...puzzle, entries });
}

/**
 * The proof does not assume that each word is used once, as pupils are not told so, and it allows for words of the list
 * that are not in the grid.
 */
export function proved<P extends Unclued>(puzzle: P): P {
  const suits = (word: string[], slot: number): boolean => isClueTo(lettersOf(puzzle.entries[slot]), word);
  return withGivenLetters(puzzle, neededLetters(constraintsOf(puzzle, wordsOf(puzzle), suits, false)));
}

function wordsOf({ entries, listWords }: Unclued): string[][] {
  return [...new Set([...entries.map(wordKey), ...listWords])].map((key) => key.split(' '));
}
