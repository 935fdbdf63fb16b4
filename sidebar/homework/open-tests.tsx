import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { openTestsOf } from '../../src/app/homework/actions';
import { describe } from '../../src/app/homework/links';
import type { Homework, ListedAssignment } from '../../src/app/homework/requests';
import { Button } from '../controls';
import { Notice } from '../notice';
import type { PuzzleTools } from '../tools';
import { closingText } from './class-link';

/** The tests that keep a practice link of this puzzle from working, whether or not it has one yet. */
export function OpenTests({ tools, homework }: { tools: PuzzleTools; homework: Homework }): JSX.Element | null {
  const { busy, set, changeHomework } = tools;
  const tests = useMemo(() => openTestsOf(homework, set), [homework, set.puzzles]);
  if (tests.length === 0) return null;
  const close = ({ id, title }: ListedAssignment): Promise<void> =>
    changeHomework('Closing…', { do: 'set closing', id, closes: null }, `The test “${title}” is closed.`);
  return (
    <Notice isUrgent>
      This practice shows the answers to an open test. Its link will work when the test closes.
      {tests.map((test) => (
        <p>
          <bdi>{test.title}</bdi> ({describe(test)}, {closingText(test)}){' '}
          <Button kind="link" busy={busy} press={() => close(test)}>
            Close this test now
          </Button>
        </p>
      ))}
    </Notice>
  );
}
