import { Refusal } from '../base/refusal';
import type { Puzzle } from '../kinds/kinds';
import type { Entry } from '../worksheet/grid';
import { broughtBack } from './changes';
import { keepsKeys } from './history';
import { type Change, isSame, withoutChange } from './merge';

const cluesIn = ({ clue, spans, picture, levelClues }: Entry): unknown[] => [clue, spans, picture?.id, levelClues];

/** The puzzles from before a change, with any style, hidden word or clue that anyone has given them since. */
export function undone(now: Puzzle[], { before, after }: Change<Puzzle[]>): Puzzle[] {
  if (!keepsKeys(now, after) || !keepsKeys(after, now))
    throw new Refusal(
      'You cannot undo this, because the puzzle has a newer grid. Its earlier layouts are in Worksheet > More.',
    );
  const reworded = now.flatMap(({ entries }, i) =>
    entries.filter((entry, n) => !isSame(cluesIn(entry), cluesIn(after[i].entries[n]))),
  );
  const kept = { ...withoutChange(now[0], { before: before[0], after: after[0] }), entries: reworded };
  return broughtBack([kept as Puzzle], before);
}
