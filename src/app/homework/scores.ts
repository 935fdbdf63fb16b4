// What each pupil's work on an assignment comes to, once the teacher's corrections are counted.

import { isTest } from '../../outputs/web/aids';
import { type AssignedWork, type Assignment, allWork, columnOf, type Markbook, type Pupil } from './markbook';
import { markIn, SIGNS } from './marks';
import { ownersIn } from './pupils';
import { type Result, resultIn } from './your-mark';

export interface Try extends AssignedWork {
  /** The work's own, with the corrections. */
  marks: string[];
  right: number;
  outOf: number;
  percent: number;
}

/** One wrong spelling of one answer. */
export const spellingKey = (label: string, mark: string): string => `${label}\n${mark}`;

export function tryOf(sent: AssignedWork, accepted: readonly string[]): Try {
  const { work, assignment } = sent;
  const isAccepted = (mark: string, i: number): boolean =>
    accepted.some((key) => key === spellingKey(assignment.entries[i].label, mark));
  const marks = work.marks.map(
    (mark, i) => work.corrections[i] ?? (isAccepted(mark, i) ? SIGNS.right + mark.slice(1) : mark),
  );
  const outOf = marks.filter(Boolean).length;
  const right = marks.filter((mark) => markIn(mark) === 'right').length;
  return { ...sent, marks, right, outOf, percent: Math.round((100 * right) / Math.max(1, outOf)) };
}

/** A try may have come through another class's link, whose puzzle need not have this entry. */
export function markFor({ assignment, marks }: Try, label: string): string {
  return marks[assignment.entries.findIndex((entry) => entry.label === label)] ?? '';
}

export interface Standing {
  pupil: Pupil;
  /** The earliest first, with any that are struck out. */
  tries: Try[];
  counted: Try | undefined;
  isLate: boolean;
  /** A try at a test that came after it had closed, and so does not replace the one that counts. */
  retake: Try | undefined;
  /** The teacher's own mark, or else the percentage of the try that counts. */
  result: Result | undefined;
}

/** Work is late after this. Reopening a test does not move it, since its answers may have been seen meanwhile. */
export function dueOf({ aids, firstClosed, closes }: Assignment): number | null {
  return isTest(aids) ? (firstClosed ?? closes) : closes;
}

/**
 * The best counts in practice, where a pupil may play again after finishing. The last counts in a test, where trying
 * one letter after another must gain nothing. Once a test has closed its answers may be known.
 */
function countedAmong(tries: Try[], assignment: Assignment): Pick<Standing, 'counted' | 'retake'> {
  const chosen = tries.find(({ work }) => work.isChosen);
  if (chosen) return { counted: chosen, retake: undefined };
  const best = Math.max(...tries.map(({ percent }) => percent));
  if (!isTest(assignment.aids)) return { counted: tries.find(({ percent }) => percent === best), retake: undefined };
  const last = tries[tries.length - 1];
  const counted = tries.filter(({ work }) => work.time <= (dueOf(assignment) ?? Infinity)).pop() ?? last;
  return { counted, retake: counted === last ? undefined : last };
}

/** For each pupil who was set it, has a mark on its tab, or did it and was set it through no other link. */
export function standingsIn(markbook: Markbook, assignment: Assignment): Standing[] {
  const owners = ownersIn(markbook);
  const column = columnOf(markbook, assignment);
  const accepted = column.flatMap((each) => each.accepted);
  const sent = allWork({ assignments: column }).sort((a, b) => a.work.time - b.work.time);
  const typed = [assignment, ...column].flatMap((each) => each.typed);
  const ids = [...assignment.setFor, ...assignment.typed.map(({ pupil }) => pupil)];
  const listed = new Set(ids.map((id) => owners.get(id)));
  const pupils = new Set([...ids, ...assignment.works.map(({ pupil }) => pupil)].flatMap((id) => owners.get(id) ?? []));

  return [...pupils].flatMap((pupil) => {
    const isOwn = (id: number | null): boolean => owners.get(id) === pupil;
    const own = sent.filter(({ work }) => isOwn(work.pupil));
    // It is their own class's closing date that a pupil has to meet.
    const home = column.find(({ setFor }) => setFor.some(isOwn)) ?? own[0]?.assignment ?? assignment;
    if (home !== assignment && !listed.has(pupil)) return [];
    const tries = own.map((each) => tryOf(each, accepted));
    const { counted, retake } = countedAmong(
      tries.filter(({ work }) => !work.isStruckOut),
      home,
    );
    const [given] = typed.filter((row) => isOwn(row.pupil)).flatMap(({ mark }) => resultIn(mark) ?? []);
    const isLate = (counted?.work.time ?? 0) > (dueOf(home) ?? Infinity);
    return { pupil, tries, counted, isLate, retake, result: given ?? counted?.percent };
  });
}
