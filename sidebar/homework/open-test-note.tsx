import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { isTest } from '../../src/outputs/web/aids';
import { Notice } from '../notice';
import type { PuzzleTools } from '../tools';

/** Before practice goes out for a puzzle whose test is still open. */
export function OpenTestNote({ set, homework, lookAtHomework }: PuzzleTools): JSX.Element | null {
  useEffect(() => {
    if (set.delivery.sharedEdition !== null && !homework) lookAtHomework();
  }, []);
  const hasOpenTest = homework?.assignments.some(
    ({ setId, state, aids }) => setId === set.id && state === 'open' && isTest(aids),
  );
  if (!hasOpenTest || isTest(set.delivery.aids)) return null;
  return (
    <Notice isUrgent>
      A test of this puzzle is open, and practice shows its answers. First close the test under Results.
    </Notice>
  );
}
