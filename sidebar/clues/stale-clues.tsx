import type { JSX } from 'preact';
import { keepStaleClues } from '../../src/app/clues/put-clues';
import { firstFew } from '../../src/base/excerpt';
import { Button } from '../controls';
import type { ListTools } from '../tools';

/** Names the words that have a clue beside them which is not used. */
export function StaleClues({ desk, work, busy, found, list }: ListTools): JSX.Element | null {
  const rows = new Set(found.staleClues?.map(({ row }) => row));
  const words = [...list.entries, ...list.unclued]
    .filter(({ sourceRow }) => rows.has(sourceRow))
    .map(({ answer }) => answer);
  if (words.length === 0) return null;
  return (
    <p class="notes">
      An old clue, for a different word, is beside {firstFew(words, 4)}. It is not used, and Find clues replaces it.{' '}
      <Button kind="link" busy={busy} press={() => work.start('Saving…', () => keepStaleClues(desk, found))}>
        {words.length > 1 ? 'They still fit: keep them' : 'It still fits: keep it'}
      </Button>
    </p>
  );
}
