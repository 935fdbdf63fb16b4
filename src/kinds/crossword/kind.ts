import * as v from 'valibot';
import { mapped } from '../../base/making';
import { withGivenLetters } from '../../worksheet/starters';
import { accountOf } from '../from-list/account';
import { startNewLayout } from '../from-list/another-layout';
import { LIST_KIND } from '../from-list/kind';
import { ListPuzzle } from '../from-list/list-puzzle';
import { startListPuzzle } from '../from-list/make';
import type { Kind } from '../kind';
import { lettersToTellApart } from './same-clues';

const Shape = v.object({ kind: v.literal('crossword'), ...ListPuzzle.entries });

/** The teacher's answers, with the teacher's clues. */
export const crossword: Kind<v.InferOutput<typeof Shape>> = {
  ...LIST_KIND,
  label: 'crossword',
  needs: 'clues',
  fixedStyle: {},
  Shape,
  start: (order) => mapped(startListPuzzle(order), (puzzle) => ({ kind: 'crossword', ...puzzle })),
  startAnother: (puzzle, seed, earlier) => startNewLayout(puzzle, seed, earlier),
  complete: (puzzle) => withGivenLetters(puzzle, lettersToTellApart(puzzle)),
  partsOf: (puzzle) => ({ account: accountOf(puzzle), keyNotes: [] }),
};
