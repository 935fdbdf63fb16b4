// What pupils are to do with a grid on paper. Each task is a view of the same stored puzzle, with the same key.

import { LANGUAGES } from '../languages/languages';
import type { Entry } from './grid';
import { halvesOf } from './halves';
import type { BasePuzzle } from './puzzle';
import { positionsOf } from './squares';
import { drawUp, type KindParts, type Worksheet } from './worksheet';

export const TASKS = ['solve', 'pairs', 'write-clues'] as const;
export type Task = (typeof TASKS)[number];

/** To follow "Pupils get". */
export const TASK_NAMES: Record<Task, string> = {
  solve: 'The clues',
  pairs: 'Half the answers, in pairs',
  'write-clues': 'Answers, to write clues',
};

/** Sheets A and B, or the one with every answer. None has the puzzle's clues, and so none has levels or other help. */
export function taskSheets(
  puzzle: BasePuzzle,
  { account, isSolid }: KindParts,
  task: Exclude<Task, 'solve'>,
): Worksheet[] {
  const { rules } = LANGUAGES[puzzle.style.language].words;
  const sheetWith = (written: Entry[], rule: string, change: Partial<BasePuzzle>): Worksheet => {
    const core = written.flatMap(positionsOf).map(({ row, col }) => row * puzzle.width + col);
    const bare: BasePuzzle = {
      ...puzzle,
      style: { ...puzzle.style, levels: false, wordBank: false, lengths: false, wordBars: true },
      // The list's own line is about its clues.
      listInstructions: '',
      givenLetters: { needed: [], support: [], core, challenge: [] },
      entries: puzzle.entries.map(({ levelClues, spans, picture, clueLetters, ...entry }) => ({
        ...entry,
        clue: task === 'pairs' ? '' : entry.answer,
      })),
      ...change,
    };
    return { ...drawUp(bare, { account, isSolid, keyNotes: [], rules: [rule] }, 'core'), task };
  };
  if (task === 'write-clues') return [sheetWith(puzzle.entries, rules.writeClues, { hiddenWord: null })];
  return halvesOf(puzzle, puzzle.hiddenWord?.squares).map((half, i) => {
    const sheet = sheetWith(half, rules.pairs, { showsAnswers: false });
    // Its boxes stay empty, or a few letters in a row would give it away.
    const hiddenWord = sheet.hiddenWord && {
      ...sheet.hiddenWord,
      words: sheet.hiddenWord.words.map((word) => word.map((square) => ({ ...square, given: false }))),
    };
    return { ...sheet, hiddenWord, title: `${sheet.title} · ${'AB'[i]}`, lists: [] };
  });
}
