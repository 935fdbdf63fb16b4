import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { keepStaleClues } from '../../src/app/clues/put-clues';
import { isBesideStaleClue, keepableClues } from '../../src/app/clues/stale-clues';
import { readForNext } from '../../src/app/found-list';
import { firstFew } from '../../src/base/excerpt';
import { Button } from '../controls';
import { Notice } from '../notice';
import type { Tools } from '../tools';
import { findClues } from './use-review';

/** Names the words that have a clue beside them which is not used. */
export function StaleClues({ tools, offersToFind }: { tools: Tools; offersToFind: boolean }): JSX.Element | null {
  const { desk, work, busy, view, goTo } = tools;
  const found = typeof view.list !== 'string' && view.list.staleClues?.length ? view.list : null;
  const rows = useMemo(
    () => found && readForNext(found, false).unclued.filter((row) => isBesideStaleClue(found, row)),
    [found],
  );
  if (!found || !rows?.length) return null;
  const words = firstFew(
    rows.map(({ answer }) => answer),
    4,
  );
  const [notice, keep] =
    rows.length > 1
      ? [`The clues beside ${words} were for other words, so they are not used.`, 'They still fit']
      : [`The clue beside ${words} was for another word, so it is not used.`, 'It still fits'];
  return (
    <Notice isUrgent>
      {notice}
      <div class="links">
        {offersToFind && (
          <Button
            kind="link"
            busy={busy}
            press={() => work.start('Finding clues…', () => findClues(tools)).then(() => goTo('Words'))}
          >
            Find new clues
          </Button>
        )}
        {keepableClues(found).size > 0 && (
          <Button kind="link" busy={busy} press={() => work.start('Saving…', () => keepStaleClues(desk, found))}>
            {keep}
          </Button>
        )}
      </div>
    </Notice>
  );
}
