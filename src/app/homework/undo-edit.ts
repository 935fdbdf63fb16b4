// Undo puts back only what an edit changed, so work that has been collected since is kept.

import { Refusal } from '../../base/refusal';
import { allWork, type Markbook } from './markbook';

/** Each thing that an edit can change, by a name that lasts, with those of its fields that it can change. */
function partsOf(markbook: Markbook): { key: string; thing: object; fields: object }[] {
  const { pupils, assignments, listedClasses } = markbook;
  return [
    { key: 'markbook', thing: markbook, fields: { listedClasses } },
    ...pupils.map((pupil) => ({ key: `${pupil.id}`, thing: pupil, fields: pupil })),
    ...assignments.map((thing) => ({
      key: thing.id,
      thing,
      fields: { setFor: thing.setFor, accepted: thing.accepted },
    })),
    ...allWork(markbook).map(({ work, assignment }) => {
      const { pupil, isMoved, corrections, isStruckOut, isChosen } = work;
      const fields = { pupil, isMoved, corrections, isStruckOut, isChosen };
      return { key: `${assignment.id} ${work.id}`, thing: work, fields };
    }),
  ];
}

const snapshotOf = (markbook: Markbook): Map<string, string> =>
  new Map(partsOf(markbook).map(({ key, fields }) => [key, JSON.stringify(fields)]));

/** Makes the edit, and keeps what it replaces under this id. */
export function withUndo(markbook: Markbook, id: string, edit: () => void): void {
  const before = snapshotOf(markbook);
  edit();
  const after = snapshotOf(markbook);
  const changed = [...before].filter(([key, fields]) => after.get(key) !== fields);
  const added = markbook.pupils.map((pupil) => pupil.id).filter((pupil) => !before.has(`${pupil}`));
  markbook.undo = { id, parts: JSON.stringify(changed), added };
}

export function undoEdit(markbook: Markbook, id: string): void {
  const { undo } = markbook;
  if (undo?.id !== id) throw new Refusal('You cannot undo this, because the marks have changed again.');
  const before = new Map<string, string>(JSON.parse(undo.parts));
  for (const { key, thing } of partsOf(markbook)) Object.assign(thing, JSON.parse(before.get(key) ?? '{}'));
  const gone = markbook.pupils.filter((pupil) => [pupil.id, pupil.joinedTo].some((each) => undo.added.includes(each)));
  markbook.pupils = markbook.pupils.filter((pupil) => !gone.includes(pupil));
  for (const { work } of allWork(markbook)) if (gone.some((pupil) => pupil.id === work.pupil)) work.pupil = null;
  markbook.undo = { id, parts: '[]', added: [] };
}
