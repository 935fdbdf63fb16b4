// A test and a practice of the same answers cannot both work. The teacher is told so before either is shared.

import type { JSX } from 'preact';
import { describe } from '../../src/app/homework/links';
import type { ListedAssignment } from '../../src/app/homework/requests';
import { firstFew } from '../../src/base/excerpt';
import { Button } from '../controls';
import { Notice } from '../notice';
import type { Tools } from '../tools';
import { closingText } from './class-link';

const MOST_NAMED = 4;

export function OpenTests({ tools, tests }: { tools: Tools; tests: ListedAssignment[] }): JSX.Element {
  const { busy, changeHomework } = tools;
  const close = ({ id, title }: ListedAssignment): Promise<void> =>
    changeHomework('Closing…', { do: 'set closing', id, closes: null }, `The test “${title}” is closed.`);
  return (
    <Notice isUrgent>
      This practice shows the answers to an open test. You can give pupils its link when the test closes.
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

export function LinksToPause({ links }: { links: ListedAssignment[] }): JSX.Element | null {
  const names = links.filter(({ isPaused }) => !isPaused).map((link) => `“${link.title}” (${describe(link)})`);
  if (names.length === 0) return null;
  return (
    <Notice>
      While this test is open, pupils cannot use practice that has its answers: {firstFew(names, MOST_NAMED)}.
    </Notice>
  );
}
