import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { olderSets, putAwayOlder } from '../../src/app/set-actions';
import { Button } from '../controls';
import { callAside } from '../server';
import type { PuzzleTools } from '../tools';
import { useReply } from '../use-together';

/** With the open one, these have twelve tabs, which is about as many as a laptop shows. */
const MANY_OLDER = 3;

/** Offers to hide the tabs of earlier puzzles, once there are many. */
export function OlderPuzzles({ desk, work, busy, view, set }: PuzzleTools): JSX.Element | null {
  const total = view.preferences.usedWords.length;
  const [changes, setChanges] = useState(0);
  const older = useReply(async () => (total >= MANY_OLDER ? olderSets(callAside, set, 1) : []), [total, changes]);
  if (!older || older.length < MANY_OLDER) return null;
  const press = (): Promise<void> =>
    work.start('Putting them away…', () => putAwayOlder(desk).finally(() => setChanges(changes + 1)));
  return (
    <p class="calm-notes">
      This spreadsheet has many tabs.{' '}
      <Button kind="link" busy={busy} press={press}>
        Put older puzzles away
      </Button>
    </p>
  );
}
