import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { describe } from '../../src/app/homework/links';
import type { Homework, ListedAssignment } from '../../src/app/homework/requests';
import { Tick } from '../controls';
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

export function OpenLink({ tools, homework, assignment, isPrinted }: Props): JSX.Element {
  // An update leaves the web app with the old code, and the class should not be the first to find that out.
  const url = assignment.isPaused ? null : assignment.links[0]?.url;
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
      {!assignment.isPaused && (
        <>
          <ClassLinks assignment={assignment} />
          <Tick label="QR code on the PDF" value={isPrinted} change={(on) => setQr(tools, on ? assignment.id : null)} />
        </>
      )}
    </section>
  );
}
