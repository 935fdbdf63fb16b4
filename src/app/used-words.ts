// The words that a spreadsheet's puzzles have used, so that a pick from a long list can prefer others. They are kept
// as short hashes, since a property holds only 9 KB.

import { hashText } from '../base/random';
import { ownEntriesOf, wordKey } from '../kinds/from-list/list-puzzle';
import { isFromList, type Puzzle } from '../kinds/kinds';
import type { ListEntry, WordList } from '../wordlist/word-list';

const MOST_WORDS = 1500;

export const hashOfWord = (entry: { cells: string[] }): string => (hashText(wordKey(entry)) % 36 ** 4).toString(36);

export function usedWordsIn(puzzles: readonly Puzzle[]): string {
  const hashes = puzzles.filter(isFromList).flatMap(ownEntriesOf).map(hashOfWord);
  return [...new Set(hashes)].sort().slice(0, MOST_WORDS).join(' ');
}

/** Whether a set whose used words are these may have any of the answers. Two words can have one hash. */
export function mayHaveAny(usedWords: string, answers: Pick<ListEntry, 'cells'>[]): boolean {
  const hashes = new Set(usedWords.split(' '));
  return answers.some((answer) => hashes.has(hashOfWord(answer)));
}

/** `usedWords` has those of each set, the oldest first. `missed` is as the request `missedWords` gives it. */
export function withUsedWords(list: WordList, usedWords: string[], missed: string[] = []): WordList {
  const latest = new Map(usedWords.flatMap((words, at) => words.split(' ').map((hash) => [hash, at + 1] as const)));
  const misses = new Map(missed.map((hash, at) => [hash, missed.length - at]));
  return {
    ...list,
    lastUsed: (entry) => latest.get(hashOfWord(entry)) ?? 0,
    missed: (entry) => misses.get(hashOfWord(entry)) ?? 0,
  };
}
