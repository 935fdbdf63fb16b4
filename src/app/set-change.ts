// What storing a puzzle means, wherever it is kept.

import { Refusal } from '../base/refusal';
import { DEFAULT_DELIVERY } from './delivery';
import { keepsKeys, layoutsToKeep, outlineOf } from './history';
import { type Contents, type OpenSet, type Request, type SetSummary, summaryOf } from './protocol';
import type { SetRecord } from './record';

type Write = Pick<Request<'writeSet'>, 'id' | 'puzzles' | 'delivery' | 'made'>;

export function newRecord({ id, puzzles, delivery }: Write): SetRecord {
  return { puzzles, delivery, earlier: [], revision: id, laidOut: '' };
}

/** `seen` is the set as the teacher saw it. `moves` says whether its first version now has another grid. */
export function changedRecord(
  before: SetRecord,
  seen: Pick<OpenSet, 'made' | 'revision'>,
  { id, puzzles, delivery, made }: Write,
): { record: SetRecord; moves: boolean } {
  if (before.revision !== seen.revision)
    throw new Refusal('This puzzle was just changed in another window, so your change was not made. Try again.');
  const moves = !keepsKeys(puzzles.slice(0, 1), before.puzzles.slice(0, 1));
  const former = { made: before.laidOut || seen.made, puzzles: before.puzzles };
  const earlier = layoutsToKeep(puzzles, [former, ...before.earlier]);
  return { record: { puzzles, delivery, earlier, revision: id, laidOut: moves ? made : before.laidOut }, moves };
}

/** All of an open set but its contents, which the writer already has. */
export function aboutSet(set: SetSummary, { revision, earlier }: SetRecord): Omit<OpenSet, keyof Contents> {
  return { ...summaryOf(set), revision, earlier: earlier.map(outlineOf), trouble: '', typingProblems: [] };
}

export function earlierPuzzles({ earlier }: SetRecord, index: number): SetRecord['puzzles'] {
  if (index in earlier) return earlier[index].puzzles;
  throw new Refusal('That layout is not saved any more.');
}

/** A set whose record cannot be read. It can still be removed. */
export function unreadableSet(set: SetSummary, trouble: string): OpenSet {
  const nothing = { puzzles: [], delivery: DEFAULT_DELIVERY, revision: '', earlier: [], typingProblems: [] };
  return { ...summaryOf(set), ...nothing, trouble };
}
