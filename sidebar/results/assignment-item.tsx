import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { dayOf } from '../../src/app/generate';
import { DAY_MS, endOf, OPEN_DAYS } from '../../src/app/homework/dates';
import { describe } from '../../src/app/homework/links';
import type { ListedAssignment } from '../../src/app/homework/requests';
import { LINES } from '../../src/app/homework/results-lines';
import { excerpt } from '../../src/base/excerpt';
import { plural } from '../../src/base/plural';
import { isTest } from '../../src/outputs/web/aids';
import { Button, DayField, Fold } from '../controls';
import { ClassLinks, closingText, dayText } from '../homework/class-link';
import type { Tools } from '../tools';

/** About two lines. The tab of marks has the rest. */
const SHOWN_LENGTH = 80;
/** Few, since it is usually for one pupil who was away, and everyone’s practice waits meanwhile. */
const REOPENED_TEST_DAYS = 2;

interface Props {
  tools: Tools;
  assignment: ListedAssignment;
  now: number;
}

export function AssignmentItem(props: Props): JSX.Element {
  const { tools, assignment } = props;
  const { id, title, made, state, waiting, handedIn, leftOut, lines } = assignment;
  const askAgain = (): Promise<void> =>
    tools.editMarkbook({ kind: 'ask again', assignment: id }, 'Choose whose it is, at the top.');
  return (
    <li aria-label={`${title}: ${describe(assignment)}`}>
      <Button kind="link" busy={tools.busy} press={() => tools.changeHomework('Opening…', { do: 'show', tab: id })}>
        <bdi>{title}</bdi>
      </Button>
      <small>
        <bdi>{describe(assignment)}</bdi> · shared {dayText(made)} · {closingText(assignment)}
      </small>
      <p>
        {handedIn} collected{waiting > 0 && <b> · {waiting} waiting</b>}
      </p>
      {lines && (
        <dl>
          {LINES.slice(1)
            .filter((label) => lines[label])
            .map((label) => (
              <div class={label.replace(' ', '-')}>
                <dt>{label}</dt>{' '}
                <dd dir="auto">{label === 'To check' ? lines[label] : excerpt(lines[label], SHOWN_LENGTH)}</dd>
              </div>
            ))}
        </dl>
      )}
      {leftOut > 0 && (
        <Button kind="link" busy={tools.busy} press={askAgain}>
          Choose again for {plural(leftOut, 'left-out hand-in')}
        </Button>
      )}
      {state !== 'file' && (
        <Fold label={state === 'open' ? 'Its link and closing date' : 'Reopen it'}>
          <Closing key={state} {...props} />
        </Fold>
      )}
    </li>
  );
}

function Closing({ tools: { busy, changeHomework }, assignment, now }: Props): JSX.Element {
  const { id, title, state, closes, aids, isPaused } = assignment;
  const days = isTest(aids) ? REOPENED_TEST_DAYS : OPEN_DAYS;
  const [day, setDay] = useState(dayOf(new Date((state === 'open' && closes) || now + days * DAY_MS)));
  const set = (): Promise<void> =>
    changeHomework(
      'Saving…',
      { do: 'set closing', id, closes: endOf(day) },
      `“${title}” is open until ${dayText(endOf(day))}, at the same link.`,
    );
  const close = (): Promise<void> =>
    changeHomework('Closing…', { do: 'set closing', id, closes: null }, `The link to “${title}” is closed.`);
  return (
    <div class="stack">
      {state !== 'closed' && !isPaused && <ClassLinks assignment={assignment} />}
      {isTest(aids) && state === 'closed' && (
        <small>
          If you reopen this test, new work is marked as late, and pupils cannot use practice that has its answers.
        </small>
      )}
      <div class="row beside-field">
        <DayField label="Last day" value={day} change={setDay} />
        <Button busy={busy} press={set}>
          {state === 'open' ? 'Change' : 'Reopen'}
        </Button>
      </div>
      {state !== 'closed' && (
        <Button kind="link" busy={busy} press={close}>
          {state === 'open' ? 'Close it now' : 'Hide the puzzle from late pupils too'}
        </Button>
      )}
    </div>
  );
}
