import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { describe } from '../../src/app/homework/links';
import type { Homework, ListedAssignment } from '../../src/app/homework/requests';
import { Button, Tick } from '../controls';
import { Notice } from '../notice';
import type { PuzzleTools } from '../tools';
import { ClassLinks, closingText } from './class-link';
import { faultOfLink } from './try-link';

interface Props {
  tools: PuzzleTools;
  homework: Homework;
  assignment: ListedAssignment;
  /** Whether its QR code goes on the PDF. */
  isPrinted: boolean;
}

/** Null prints none. */
export function setQr({ changeDelivery }: PuzzleTools, id: string | null): Promise<void> {
  return changeDelivery({ withQr: id !== null, qrAssignment: id });
}

/** In place of a link that pupils cannot use yet. */
function Paused({ tools: { busy, changeHomework }, homework, assignment }: Props): JSX.Element {
  const tests = homework.assignments.filter(({ id }) => assignment.pausedBy.includes(id));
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

function Usable({ tools, homework, assignment, isPrinted }: Props): JSX.Element {
  // An update leaves the web app with the old code, and the class should not be the first to find that out.
  const url = assignment.links[0]?.url;
  const [fault, setFault] = useState<string | null>(null);
  useEffect(() => {
    if (url) faultOfLink(url, homework.version).then(setFault);
  }, [url, fault && tools.desk.refreshed]);
  return (
    <section class="stack" aria-label={describe(assignment)}>
      {fault && <Notice isUrgent>Pupils may not be able to open this link. {fault}</Notice>}
      <p>
        <b dir="auto">{describe(assignment)}</b> · {closingText(assignment)}
      </p>
      <ClassLinks assignment={assignment} />
      <Tick label="QR code on the PDF" value={isPrinted} change={(on) => setQr(tools, on ? assignment.id : null)} />
    </section>
  );
}

export function OpenLink(props: Props): JSX.Element {
  return props.assignment.pausedBy.length > 0 ? <Paused {...props} /> : <Usable {...props} />;
}
