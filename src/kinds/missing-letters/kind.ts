import { gapClue } from '../unclued/gap-clue';
import { letterClueKind } from '../unclued/letter-clues';
import { scrambledClue } from '../unclued/scrambled-clue';

/** Each clue is its answer, with gaps. */
export const missingLetters = {
  ...letterClueKind('missing-letters', 'missing-letters puzzle', [gapClue, scrambledClue]),
  usesBank: true as const,
};
