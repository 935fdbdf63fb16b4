// What is said of an assignment as a whole, above its pupils and in the sidebar.

import { plural } from '../../base/plural';
import { kindNamed } from '../../kinds/kinds';
import { isTest } from '../../outputs/web/aids';
import { dayIn } from './dates';
import { modeOf } from './links';
import { type AssignedEntry, type Assignment, type Markbook, NOBODY, type TypedRow } from './markbook';
import { markIn } from './marks';
import { ownersIn } from './pupils';
import { dueOf, markFor, type Standing } from './scores';
import { meanOf, resultIn } from './your-mark';

/** A pupil under this percentage needs help. */
export const NEEDS_HELP = 60;
/** An entry is worth teaching again if this percentage of the class missed it. */
export const RETEACH = 30;

export const LINES = ['Summary', 'Needs help', 'Not handed in', 'Reteach', 'To check'] as const;
export type Lines = Record<(typeof LINES)[number], string>;

export function percentMissed({ label }: AssignedEntry, standings: Standing[]): number {
  const marks = standings.flatMap(({ counted }) => counted ?? []).map((counted) => markFor(counted, label));
  const missed = marks.filter((mark) => mark && markIn(mark) !== 'right');
  return Math.round((100 * missed.length) / Math.max(1, marks.filter(Boolean).length));
}

/** A sentence for each cell of Your mark that does not count. */
export function faultyMarks(markbook: Markbook, { typed }: Assignment): string[] {
  const owners = ownersIn(markbook);
  const valid = typed.filter(({ mark }) => resultIn(mark) !== undefined);
  return typed
    .filter(({ mark }) => mark)
    .flatMap((row) => {
      const owner = owners.get(row.pupil);
      if (!owner) return `Your mark “${row.mark}” is not in a pupil’s row, so it does not count.`;
      if (!valid.includes(row))
        return `“${row.mark}” for ${owner.name} cannot be a mark. Type 0 to 100, 17/20 or a word.`;
      const first = valid.find(({ pupil }) => owners.get(pupil) === owner) as TypedRow;
      return first === row
        ? []
        : `${owner.name} has two marks. “${first.mark}” counts, and “${row.mark}” does not. Delete one.`;
    });
}

function listed(texts: string[], none: string): string {
  return texts.join(texts.some((text) => text.includes(',')) ? '; ' : ', ') || none;
}

export function linesOf(markbook: Markbook, assignment: Assignment, standings: Standing[]): Lines {
  const { className, made, timeZone, entries, works, setFor } = assignment;
  const due = dueOf(assignment);
  const absent = standings.filter(({ pupil, result }) => result === undefined && !pupil.isTakenOff);
  const mean = meanOf(standings.map(({ result }) => result));
  const leftOut = works.filter(({ pupil, isStruckOut }) => isStruckOut || pupil === NOBODY).length;
  const summary = [
    modeOf(assignment),
    className,
    `given ${dayIn(timeZone, made)}`,
    due !== null && `due ${dayIn(timeZone, due)}`,
    `${standings.filter(({ counted }) => counted).length} of ${standings.length} handed in`,
    mean !== '' && `average ${mean}%`,
    leftOut > 0 && `${leftOut} left out`,
  ];
  const needHelp = standings
    .filter(({ result }) => Number(result) < NEEDS_HELP)
    .sort((a, b) => Number(a.result) - Number(b.result))
    .map(({ pupil, result }) => `${pupil.name} ${result}%`);
  // A number alone says nothing of what to teach.
  const topicOf = ({ clue, label }: AssignedEntry): string =>
    kindNamed(assignment.kind).needs === 'nothing' ? `${clue} → ${label}` : label;
  const own = entries.filter(({ isBuiltIn }) => !isBuiltIn);
  const toReteach = (own.length > 0 ? own : entries)
    .map((entry) => ({ entry, percent: percentMissed(entry, standings) }))
    .filter(({ percent }) => percent >= RETEACH)
    .sort((a, b) => b.percent - a.percent)
    .map(({ entry, percent }) => `${topicOf(entry)} (${percent}% missed)`);
  return {
    Summary: summary.filter(Boolean).join(' · '),
    'Needs help': listed(needHelp, `Nobody is under ${NEEDS_HELP}%.`),
    'Not handed in': listed(
      absent.map(({ pupil }) => pupil.name).sort(),
      setFor.length > 0 ? 'Nobody.' : 'Add a class list to see who is missing.',
    ),
    Reteach: listed(toReteach, 'Nothing so far.'),
    'To check': [...faultyMarks(markbook, assignment), ...doubtsIn(assignment, standings)].join(' '),
  };
}

/** Work that does not count though the teacher may think that it does, or counts though perhaps it should not. */
function doubtsIn({ works, aids }: Assignment, standings: Standing[]): string[] {
  const unplaced = works.filter(({ pupil, isStruckOut }) => pupil === null && !isStruckOut).length;
  const ofPupils = standings.flatMap(({ pupil: { name }, counted, retake, result }) => [
    retake && `${name} did it again after it closed, and got ${retake.percent}%. That try does not count.`,
    counted && typeof result === 'string' && `${name} got ${counted.percent}%, but Your mark says “${result}”.`,
  ]);
  const late = standings.filter(({ isLate, counted }) => isLate && isTest(aids) && !counted?.work.isChosen);
  const lateNames = listed(
    late.map(({ pupil }) => pupil.name),
    '',
  );
  return [
    unplaced > 0 && `Check the name on ${plural(unplaced, 'hand-in')} in the sidebar.`,
    lateNames !== '' && `${lateNames} did this test after it closed, and may have seen its answers.`,
    ...ofPupils,
  ].filter((text) => typeof text === 'string');
}
