import { describe, editionOf } from '../../app/homework/links';
import type { Assignment, Markbook } from '../../app/homework/markbook';
import { pausedUntil } from '../../app/homework/pauses';
import type { HomeworkAction } from '../../app/homework/requests';
import { missingPicturesText } from '../../app/picture-transport';
import { levelsOf } from '../../app/print-run';
import { type Picture, picturesIn, withPictureData } from '../../base/picture';
import { Refusal } from '../../base/refusal';
import { isFromList, type Puzzle, worksheetOf } from '../../kinds/kinds';
import { areSameAids } from '../../outputs/web/aids';
import { isSameName } from '../../play/names';
import type { Entry } from '../../worksheet/grid';
import { gridIdOf } from '../../worksheet/grid-id';
import { isWhite } from '../../worksheet/worksheet';
import { newToken } from '../guard';
import { pictureData } from '../pictures/picture-tab';
import { handOut, openSet } from '../sets';
import type { Records } from './records';
import { isLate, isPaused, type Share, type Store, withStore } from './store';

type Terms = Pick<Assignment, 'setId' | 'aids' | 'className' | 'closes'> & Partial<Assignment>;

export function newShare(puzzles: Puzzle[], terms: Terms): Share {
  const { setId, aids, className, closes, id = newToken(), made = Date.now() } = terms;
  const links = terms.links ?? levelsOf(puzzles[0]).map((level) => ({ level, id: newToken() }));
  const grids = puzzles
    .map(worksheetOf)
    .map((each): [number, number] => [gridIdOf(each), each.rows.flat().filter(isWhite).length]);
  const edition = editionOf(puzzles);
  return {
    id,
    setId,
    made: new Date(made).toISOString(),
    edition,
    isOpen: true,
    aids,
    className,
    closes,
    pausedUntil: 0,
    links,
    pictures: picturesIn(puzzles).map(({ id }) => id),
    grids,
  };
}

/** With their data. A link never changes, so none is made that would lack a picture. */
function picturesFor(spreadsheet: Spreadsheet, puzzles: Puzzle[]): Picture[] {
  const pictures = picturesIn(puzzles);
  const dataById = pictureData(
    spreadsheet,
    pictures.map(({ id }) => id),
  );
  const entries = puzzles.flatMap(({ entries }): Entry[] => entries);
  const lacking = entries.flatMap(({ answer, picture }) => (picture && !dataById[picture.id] ? answer : []));
  if (lacking.length > 0) throw new Refusal(missingPicturesText(lacking));
  return withPictureData(pictures, dataById);
}

function checkClosing(closes: number): void {
  if (closes <= Date.now()) throw new Refusal('That closing date has passed. Choose today or a later day.');
}

/** Keeps a copy of the puzzle as it is now. Sharing it again on the same terms gives the same links. */
export function share(spreadsheet: Spreadsheet, terms: Extract<HomeworkAction, { do: 'share' }>): void {
  checkClosing(terms.closes);
  const { puzzles: stored, trouble } = openSet(spreadsheet, terms.setId);
  if (trouble) throw new Refusal(trouble);
  const puzzles = stored.map((puzzle) =>
    isFromList(puzzle) ? { ...puzzle, leftOut: [], passedOver: [], notices: [] } : puzzle,
  );
  const pictures = picturesFor(spreadsheet, puzzles);
  handOut(spreadsheet, [terms.setId]);
  const added = newShare(puzzles, terms);
  withStore((store) => {
    const same = store.shares.find(
      (other) =>
        other.isOpen &&
        !isLate(other) &&
        other.edition === added.edition &&
        areSameAids(other.aids, added.aids) &&
        isSameName(other.className, added.className),
    );
    if (same) store.save({ ...same, closes: added.closes });
    else store.add(added, puzzles, pictures);
  });
}

/** Closes a link now, or gives it a later date. One that has left the store is put back from the markbook. */
export function setClosing(spreadsheet: Spreadsheet, records: Records, id: string, closes: number | null): void {
  const assignment = records.markbook.assignments.find((each) => each.id === id && each.links.length > 0);
  if (!assignment) throw new Refusal('That homework is not in this spreadsheet any more.');
  if (closes !== null) checkClosing(closes);
  withStore((store) => {
    const kept = store.shares.find((each) => each.id === id);
    if (kept)
      store.save({ ...kept, isOpen: closes !== null, closes: closes ?? Math.min(kept.closes ?? Infinity, Date.now()) });
    else if (closes !== null) {
      const puzzles = records.puzzlesOf(assignment);
      store.add(newShare(puzzles, { ...assignment, closes }), puzzles, picturesFor(spreadsheet, puzzles));
    }
  });
}

/** Pauses each practice link that has the answers of an open test, and frees the others. Says which have changed. */
export function pausePractice({ shares }: Store, { assignments }: Markbook): string[] {
  const kept = shares
    .filter(({ isOpen }) => isOpen)
    .flatMap((share) => assignments.filter(({ id }) => id === share.id).map((assignment) => ({ share, assignment })));
  const open = kept.filter(({ share }) => !isLate(share)).map(({ assignment }) => assignment);
  return kept.flatMap(({ share, assignment }) => {
    const until = pausedUntil(assignment, open);
    if (until === (isPaused(share) ? share.pausedUntil : 0)) return [];
    share.pausedUntil = until;
    withStore((store) => {
      for (const same of store.shares.filter(({ id }) => id === share.id)) store.save({ ...same, pausedUntil: until });
    });
    const link = `The link to “${assignment.title}” (${describe(assignment)})`;
    return until ? `${link} does not work while a test with the same answers is open.` : `${link} works again.`;
  });
}
