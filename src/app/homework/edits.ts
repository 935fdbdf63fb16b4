// What the teacher's presses in the sidebar do to the markbook. Doing one twice changes nothing more.

import { Refusal } from '../../base/refusal';
import { isSameName } from '../../play/names';
import { type AssignedWork, allWork, columnOf, type Markbook, NOBODY, type Pupil } from './markbook';
import { markIn, SIGNS } from './marks';
import {
  addPupil,
  freePupilName,
  isIn,
  membersOf,
  ownersIn,
  pupilsHere,
  rename,
  tidyClasses,
  withOtherNames,
} from './pupils';
import { takeAnswer } from './questions';
import type { Edit } from './requests';
import { spellingKey, tryOf } from './scores';

type Of<Kind> = Extract<Edit, { kind: Kind }>;

function found<T>(item: T | undefined): T {
  if (item === undefined) throw new Refusal('That has just changed. Select the row again.');
  return item;
}

const pupilWith = (pupils: Pupil[], id: number): Pupil => found(pupils.find((pupil) => pupil.id === id));

function workOf(markbook: Markbook, ids: Of<'strike out'>['work']): AssignedWork {
  return found(
    allWork(markbook).find(({ work, assignment }) => assignment.id === ids.assignment && work.id === ids.id),
  );
}

function addClassList(markbook: Markbook, { pupils }: Of<'add pupils'>): void {
  const classes = new Set<string>();
  for (const { name, className: typed, sameAs } of pupils) {
    const [className] = tidyClasses(markbook, [typed]);
    const known =
      pupilsHere(markbook).find(({ id }) => id === sameAs) ??
      membersOf(markbook, className).find((pupil) => isSameName(pupil.name, name));
    const pupil = known ?? addPupil(markbook, name, className);
    pupil.classes = tidyClasses(markbook, [...pupil.classes, className]);
    // A name from an earlier list may have been put right since.
    if (!markbook.listedClasses.some((listed) => isIn(pupil, listed))) rename(markbook, pupil, name);
    classes.add(className);
  }
  // Until a class has its first list, nobody knew whom its work was set for.
  const firstListed = [...classes].filter((className) => !markbook.listedClasses.includes(className));
  for (const assignment of markbook.assignments.filter((each) => isIn({ classes: firstListed }, each.className))) {
    const members = membersOf(markbook, assignment.className).map(({ id }) => id);
    assignment.setFor = [...new Set([...assignment.setFor, ...members])];
  }
  markbook.listedClasses.push(...firstListed);
}

function markWord(markbook: Markbook, { work: ids, entry, isRight, isForAll }: Of<'mark a word'>): void {
  const sent = workOf(markbook, ids);
  const { work, assignment } = sent;
  const column = columnOf(markbook, assignment);
  const typed = found(work.marks[entry]);
  delete work.corrections[entry];
  if (isForAll) {
    const key = spellingKey(assignment.entries[entry].label, typed);
    for (const each of column) each.accepted = each.accepted.filter((other) => other !== key);
    if (isRight) assignment.accepted.push(key);
  }
  const accepted = column.flatMap((each) => each.accepted);
  const isRightNow = markIn(tryOf(sent, accepted).marks[entry]) === 'right';
  if (isRightNow !== isRight) work.corrections[entry] = (isRight ? SIGNS.right : SIGNS.wrong) + typed.slice(1);
}

const EDITS: { [Kind in Edit['kind']]: (markbook: Markbook, edit: Of<Kind>) => void } = {
  answer(markbook, { answers }) {
    for (const [key, answer] of answers) takeAnswer(markbook, key, answer);
  },
  'ask again'(markbook, { assignment }) {
    const { works } = found(markbook.assignments.find(({ id }) => id === assignment));
    for (const work of works.filter(({ pupil }) => pupil === NOBODY))
      Object.assign(work, { pupil: null, isMoved: true });
  },
  'add pupils': addClassList,
  'change a pupil'(markbook, { pupil: id, name, classes, isTakenOff }) {
    const pupil = pupilWith(markbook.pupils, id);
    Object.assign(pupil, { classes: tidyClasses(markbook, classes), isTakenOff });
    rename(markbook, pupil, name);
  },
  join(markbook, { pupil, to }) {
    const [from, owner] = [pupil, to].map((id) => found(ownersIn(markbook).get(id)));
    owner.classes = tidyClasses(markbook, [...owner.classes, ...from.classes]);
    if (from !== owner) for (const record of withOtherNames(markbook, from)) record.joinedTo = owner.id;
  },
  part(markbook, { pupil: id }) {
    const pupil = pupilWith(markbook.pupils, id);
    pupil.joinedTo = NOBODY;
    pupil.name = freePupilName(markbook, pupil);
  },
  'mark a word': markWord,
  'strike out'(markbook, { work, isStruckOut }) {
    workOf(markbook, work).work.isStruckOut = isStruckOut;
  },
  count(markbook, { work: ids, isChosen }) {
    const { work, assignment } = workOf(markbook, ids);
    const owners = ownersIn(markbook);
    for (const other of allWork({ assignments: columnOf(markbook, assignment) }))
      if (owners.get(other.work.pupil) === owners.get(work.pupil)) other.work.isChosen = false;
    work.isChosen = isChosen;
  },
  give(markbook, { work: ids, to }) {
    const { work, assignment } = workOf(markbook, ids);
    const pupil = to === 'new' ? addPupil(markbook, work.name, assignment.className) : pupilWith(markbook.pupils, to);
    Object.assign(work, { pupil: pupil.id, isMoved: true, isChosen: false });
  },
};

export function applyEdit<Kind extends Edit['kind']>(markbook: Markbook, edit: Of<Kind> & { kind: Kind }): void {
  EDITS[edit.kind](markbook, edit);
}
