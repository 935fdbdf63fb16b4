// A practice link can show its answers, so it gives out no puzzle while a test of the same answers is open.

import { isTest } from '../../outputs/web/aids';
import type { Assignment } from './markbook';

/** Two puzzles of numbers may have many answers in common by chance, so a number counts only with its clue. */
export const answersOf = ({ entries }: Pick<Assignment, 'entries'>): string[] =>
  entries.map(({ cells, clue }) => cells.join('').replace(/\d$/, (digit) => `${digit} ${clue}`));

/** Whether half of either is in the other: a test may take a few words from a long list, or several short lists whole. */
export function areSameAnswers(a: string[], b: string[]): boolean {
  const [inA, inB] = [new Set(a), new Set(b)];
  return 2 * [...inB].filter((answer) => inA.has(answer)).length >= Math.min(inA.size, inB.size);
}

/** When the last of the `open` tests of this practice's answers closes, or 0 if there is none. */
export function pausedUntil(assignment: Assignment, open: Assignment[]): number {
  if (isTest(assignment.aids)) return 0;
  const answers = answersOf(assignment);
  const tests = open.filter((other) => isTest(other.aids) && areSameAnswers(answersOf(other), answers));
  return Math.max(0, ...tests.map(({ closes }) => closes ?? Number.MAX_SAFE_INTEGER));
}
