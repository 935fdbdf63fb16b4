import { DEFAULT_DELIVERY } from '../../app/delivery';
import { addWork, assignmentsFor } from '../../app/homework/assignments';
import { aidsFor } from '../../app/homework/links';
import type { Assignment } from '../../app/homework/markbook';
import { type Marker, markerFor } from '../../app/homework/marks';
import { codesOn, type FoundCode, handInsIn } from '../../app/homework/pasted-codes';
import { readAnyCode } from '../../app/migration/codes';
import { firstFew } from '../../base/excerpt';
import { plural } from '../../base/plural';
import { type HandIn, idOf } from '../../play/hand-in';
import { newToken } from '../guard';
import { ignoringFailure } from '../ignoring-failure';
import { textsOn } from './own-tabs';
import type { Recorder } from './recorder';
import type { Store } from './store';

const MOST_CODES_NAMED = 6;

/** Marks hand-ins and puts them in the markbook. Taking one twice does no harm. */
export class Collector {
  /** For each new hand-in, its assignment. */
  readonly added: Assignment[] = [];
  private readonly markers = new Map<Assignment, Marker>();
  private readonly unread: string[] = [];

  constructor(
    private readonly spreadsheet: Spreadsheet,
    private readonly recorder: Recorder,
  ) {}

  /** Gives the codes that it took, which the store can drop once the markbook is saved. */
  takeWaiting(store: Store): string[] {
    return this.recorder.records.markbook.assignments.flatMap((assignment) =>
      assignment.links
        .flatMap(({ id }) => store.codesAt(id))
        .filter((code) => this.take(assignment, readAnyCode(code) as HandIn, '')),
    );
  }

  takePasted(text: string): void {
    const codes = handInsIn(text).map((handIn, i) => ({ handIn, place: `code ${i + 1}`, email: '' }));
    // The teacher may have brought back the puzzle of a code that they now paste again.
    if (codes.length > 0) this.recorder.records.markbook.unknownGrids = [];
    else if (text.trim()) this.unread.push('There is no code in what you pasted.');
    this.takeCodes(codes, () => 'What you pasted');
  }

  takeForms(): void {
    const { markbook } = this.recorder.records;
    markbook.formTabs = [...new Set([...markbook.formTabs, ...this.newFormTabs()])].filter((id) => {
      const sheet = this.spreadsheet.getSheetById(id);
      if (sheet) this.takeCodes(codesOn(textsOn(sheet)), () => `“${sheet.getName()}”`);
      return sheet?.getFormUrl();
    });
  }

  /**
   * Asking every tab takes a call each, so that is done only when the spreadsheet names a Form that is new. Of several
   * Forms it may name any, so the first tab is asked too, as that is where Google puts a new Form's.
   */
  private newFormTabs(): number[] {
    const { markbook } = this.recorder.records;
    const named = this.spreadsheet.getFormUrl();
    if (!named) return [];
    const sheets = this.spreadsheet.getSheets();
    return (markbook.forms.includes(named) ? sheets.slice(0, 1) : sheets).flatMap((sheet) => {
      const form = ignoringFailure(() => sheet.getFormUrl());
      markbook.forms = [...new Set([...markbook.forms, named, form ?? named])];
      return form ? [sheet.getSheetId()] : [];
    });
  }

  private takeCodes(codes: FoundCode[], source: () => string): void {
    const damaged = codes.filter(({ handIn }) => !handIn).map(({ place }) => place);
    const unknown = codes.flatMap(({ handIn, place, email }) =>
      handIn && !this.takeCode(handIn, email) ? `${place} (${handIn.name})` : [],
    );
    const say = (places: string[], why: string): void => {
      if (places.length > 0) this.unread.push(`${source()}: ${firstFew(places, MOST_CODES_NAMED)} ${why}.`);
    };
    say(damaged, 'cannot be read. Ask the pupil again, and delete it');
    say(unknown, 'cannot be marked, because the puzzle is not in this spreadsheet');
  }

  private takeCode(handIn: HandIn, email: string): boolean {
    const { markbook } = this.recorder.records;
    const { grid } = handIn;
    if (assignmentsFor(markbook, handIn).some((assignment) => this.take(assignment, handIn, email))) return true;
    if (markbook.unknownGrids.includes(grid)) return false;

    const found = this.recorder.puzzles.withGrid(grid);
    if (!found) markbook.unknownGrids.push(grid);
    if (!found || !markerFor(found.puzzles)(handIn)) return false;
    const aids = aidsFor(handIn.isTest, DEFAULT_DELIVERY.aids);
    const terms = { id: newToken(), aids, made: timeOf(handIn) || Date.now(), setId: found.setId };
    return this.take(this.recorder.add(found.puzzles, terms), handIn, email);
  }

  /** False if the work is not on this assignment's grid. */
  private take(assignment: Assignment, handIn: HandIn, email: string): boolean {
    const { entries, works } = assignment;
    const id = idOf(handIn);
    const isRepeat = works.some((work) => work.id === id);
    const marks = isRepeat ? new Map<string, string>() : this.markerOf(assignment)(handIn);
    if (!marks || ![...marks.keys()].every((label) => entries.some((entry) => entry.label === label))) return false;
    const texts = entries.map(({ label }) => marks.get(label) ?? '');
    if (addWork(assignment, handIn, texts, timeOf(handIn), email)) this.added.push(assignment);
    return true;
  }

  private markerOf(assignment: Assignment): Marker {
    const marker = this.markers.get(assignment) ?? markerFor(this.recorder.records.puzzlesOf(assignment));
    this.markers.set(assignment, marker);
    return marker;
  }

  remarks(): string[] {
    const count = this.added.length;
    return [count > 0 ? `Collected ${plural(count, 'hand-in')}.` : 'Nothing new has been handed in.', ...this.unread];
  }
}

/** In milliseconds. A pasted code has the time of the pupil's own clock, which may be wrong. */
const timeOf = ({ time }: HandIn): number => Math.min(time * 1000, Date.now());
