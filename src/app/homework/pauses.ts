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

/** Those of the `open` assignments that are tests of this practice's answers. */
function testsPausing(assignment: Assignment, open: Assignment[]): Assignment[] {
  return open.filter(
    (other) =>
      isTest(other.aids) && !isTest(assignment.aids) && areSameAnswers(answersOf(other), answersOf(assignment)),
  );
}

/** When the last of those closes, or 0 if there is none. */
export function pausedUntil(assignment: Assignment, open: Assignment[]): number {
  return Math.max(0, ...testsPausing(assignment, open).map(({ closes }) => closes ?? Number.MAX_SAFE_INTEGER));
}
