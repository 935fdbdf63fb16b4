// Editing the open list, with no screen. Every edit can be undone, and none loses a list: once most of the answers
// have gone, the list goes back to the rows that it had, and the editing carries on in a new one.

import { hasGone, samplesOf } from '../../src/app/list-identity';
import { isSame } from '../../src/app/merge';
import type { Reading } from '../../src/wordlist/reading';
import type { Table, WordList } from '../../src/wordlist/word-list';
import { answersOf, type Content, cluesOf, isEmpty, NO_CONTENT, type Place } from './content';
import type { List, Shelf } from './shelf';

export interface Message {
  text: string;
  isFailure?: boolean;
  offer?: { label: string; press(): void };
}

/** What stands above the table. A message goes at the next edit, and a question once it is answered. */
interface Shown {
  message?: Message;
  question?: { table: Table; list: WordList; confirm(reading: Reading): void };
}

/** What a list is known by. */
interface Kept {
  /** As it was last opened, pasted or generated from. */
  first: Content;
  /** With what has been added or mended since. The list goes back to this if most of the answers of either go. */
  fullest: Content;
}

const keeping = (content: Content): Kept => ({ first: content, fullest: content });

/** All that Undo brings back. */
interface Moment {
  list: List;
  setId: string | null;
  content: Content;
  kept: Kept;
  /** The list that this one has parted from, until the teacher says whether it is a new one. */
  earlier: { list: List; setId: string | null; changed: 'answers' | 'clues' } | null;
}

const MOST_UNDOS = 200;

const filledCount = ({ rows }: Content): number => rows.flatMap(({ cells }) => cells.filter(({ text }) => text)).length;

function haveGone(before: string[], now: string[]): boolean {
  // Deleted rows count as empty ones. A short table would be taken for a selection from the list.
  const rows = [...now.map((answer) => [answer]), ...before.slice(now.length).map(() => [])];
  return hasGone({ rows }, samplesOf(before));
}

export class Editor {
  shown: Shown = {};
  /** The cell that is to get the focus once it is drawn. */
  wanted: (Place & { when: 'always' | 'if typing' }) | null = null;
  earlier: Moment['earlier'] = null;
  /** Set by the screen. `isTyping` tells it that another key may follow at once. */
  onChange = (_isTyping: boolean): void => {};
  private list: List;
  private kept: Kept;
  private past: Moment[] = [];
  /** The field that is being typed in. A run of keys there is one step of Undo. */
  private field = '';
  /** Lists that an edit began, and that no puzzle hangs from. Undo takes them away again. */
  private readonly begun = new Set<List>();

  constructor(readonly shelf: Shelf) {
    this.list = shelf.list;
    this.kept = keeping(shelf.list.content);
  }

  get content(): Content {
    return this.shelf.list.content;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  show(shown: Shown): void {
    this.shown = shown;
    this.onChange(false);
  }

  focusOn(place: Place, when: 'always' | 'if typing' = 'always'): void {
    this.wanted = { ...place, when };
    this.onChange(true);
  }

  /** Starts afresh if another list has been opened, or if another window has changed one that Undo would write to. */
  follow(changed: List[] = []): void {
    const own = [this.list, this.earlier?.list, ...this.past.map(({ list }) => list)];
    if (this.list === this.shelf.list && !changed.some((list) => own.includes(list))) return;
    this.list = this.shelf.list;
    this.kept = keeping(this.content);
    this.earlier = null;
    this.past = [];
    this.field = '';
    this.shown = {};
    this.begun.clear();
  }

  /** A half-typed answer says nothing of which list this is, so that waits for `settle`. */
  type(field: string, content: Content): void {
    this.follow();
    if (field !== this.field) this.remember();
    this.field = field;
    this.put(content, true);
  }

  /** When the teacher leaves a cell. */
  settle(): void {
    if (this.field) this.checkIdentity();
    this.field = '';
  }

  edit(content: Content): void {
    this.remember();
    this.put(content);
    this.checkIdentity();
  }

  /** One paste can take all the clues away, and they are as much of a list as its answers. */
  paste(content: Content): void {
    this.remember();
    this.kept = keeping(this.content);
    this.put(content);
    if (this.hasLost(cluesOf) && !this.hasLost(answersOf)) this.partFromEarlier('clues');
    else this.checkIdentity();
    this.kept = keeping(this.content);
  }

  /** For a change to what rows or columns are for. Every cell stays, so it is the same list. */
  recast(content: Content): void {
    this.remember();
    this.put(content);
    this.kept = keeping(content);
  }

  /** Opens a list with these rows, and leaves the one that was open as it is. */
  open(content: Content): void {
    this.remember();
    const same = this.shelf.all().find((list) => isSame(list.content, content));
    this.moveTo(same ?? (isEmpty(this.content) && !this.earlier ? this.list : this.begin()));
    this.earlier = null;
    this.kept = keeping(content);
    this.put(content);
  }

  undo(): void {
    this.follow();
    const moment = this.past.pop();
    if (!moment) return;
    if (moment.list !== this.list) {
      if (this.begun.has(this.list)) this.shelf.put(this.list, NO_CONTENT);
      this.moveTo(moment.list, moment.setId);
    }
    this.field = '';
    this.kept = moment.kept;
    this.earlier = moment.earlier;
    this.put(moment.content);
    this.checkIdentity();
  }

  /** A puzzle now hangs from these rows, so not even Undo may lose them. */
  keepForPuzzle(list: List | undefined): void {
    this.follow();
    if (list !== this.list) return;
    const kept = keeping(this.content);
    this.kept = kept;
    this.earlier = null;
    this.begun.delete(list);
    this.past = this.past.map((moment) => (moment.list === list ? { ...moment, kept, earlier: null } : moment));
  }

  /** To "Is this a new list?" */
  answer(isNew: boolean): void {
    this.settle();
    const { earlier, list, content } = this;
    this.earlier = null;
    this.past = this.past.map((moment) => ({ ...moment, earlier: null }));
    if (earlier && !isNew) {
      // The steps in the new list give way to one, which brings the old rows back.
      this.past = this.past.filter((moment) => moment.list !== list);
      this.shelf.put(list, NO_CONTENT);
      this.moveTo(earlier.list, earlier.setId);
      this.kept = keeping(this.content);
      this.recast({ ...content, name: content.name || this.content.name });
    }
    this.onChange(false);
  }

  private remember(): void {
    this.follow();
    this.settle();
    const { list, content, kept, earlier } = this;
    this.past = [...this.past.slice(-MOST_UNDOS), { list, content, kept, earlier, setId: this.shelf.setId }];
  }

  private put(content: Content, isTyping = false): void {
    this.shelf.put(this.list, content);
    // The box of an empty list holds the very text that was asked about.
    this.shown = content.rows.length > 0 ? { question: this.shown.question } : {};
    this.onChange(isTyping);
  }

  private begin(): List {
    const list = this.shelf.add();
    this.begun.add(list);
    return list;
  }

  private moveTo(list: List, setId: string | null = null): void {
    this.list = list;
    this.shelf.goTo(list, setId);
  }

  /** The list goes back to its fullest, and what is on show carries on as a new one. */
  private partFromEarlier(changed: 'answers' | 'clues'): void {
    const { list, content, kept } = this;
    this.earlier = { list, setId: this.shelf.setId, changed };
    this.shelf.put(list, { ...kept.fullest, name: content.name });
    this.moveTo(this.begin());
    this.put({ ...content, name: '' });
    this.kept = keeping(this.content);
  }

  /** Whether most of the answers, or of the clues, that the list is known by have gone. */
  private hasLost(textsOf: (content: Content) => string[]): boolean {
    const { first, fullest } = this.kept;
    return [first, fullest].some((each) => haveGone(this.onlyHere(textsOf, each), textsOf(this.content)));
  }

  /** The remains of a list that is being cleared are safe in that list, and need not be kept a second time. */
  private onlyHere(textsOf: (content: Content) => string[], content: Content): string[] {
    const safe = new Set(textsOf(this.earlier?.list.content ?? NO_CONTENT));
    return textsOf(content).filter((text) => !safe.has(text));
  }

  private checkIdentity(): void {
    if (this.hasLost(answersOf)) {
      this.partFromEarlier('answers');
      return;
    }
    const { content, kept } = this;
    const held = new Set(answersOf(content));
    const holdsAll = this.onlyHere(answersOf, kept.fullest).every((answer) => held.has(answer));
    if (holdsAll && filledCount(content) >= filledCount(kept.fullest)) this.kept = { ...kept, fullest: content };
  }
}
