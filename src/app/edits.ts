import { type Change, isSame } from './merge';
import type { Contents, OpenSet } from './protocol';
import { choicesOf, type SetChoices } from './set-choices';

/** A change that needs no search, and so can be shown before it is written. */
export type Edit = (contents: Contents) => Partial<Contents>;

/** Names a set for work that has yet to be done. It follows the set if that is first written to new tabs. */
export interface Target {
  setId: string;
}

/** An edit as plain data, which can outlast the sidebar. */
export interface Unwritten extends Target, Change<SetChoices> {
  /** Whether it is worth new tabs, should the set's own be protected or too much changed to redraw. */
  needsTabs: boolean;
}

interface Waiting extends Unwritten {
  edit: Edit;
  /** It is not written until a refresh has shown which puzzle the teacher had open. */
  isHeld?: boolean;
  /** It could not be stored, and lasts only while the sidebar is open. */
  isUnstored?: boolean;
}

function applied(set: OpenSet, edits: Waiting[]): OpenSet {
  const edited = { ...set };
  for (const { edit } of edits) Object.assign(edited, edit(edited));
  return edited;
}

/** The sets as they were last seen, and the edits to them that have yet to be written. */
export class Edits {
  private readonly sets = new Map<string, OpenSet>();
  private waiting: Waiting[] = [];
  private readonly targets = new Set<Target>();

  get areWaiting(): boolean {
    return this.unwritten.length > 0;
  }

  get unwritten(): Unwritten[] {
    return this.waiting.filter(({ isUnstored }) => !isUnstored);
  }

  /** Takes a set as it is stored, perhaps in place of another, and gives it with its edits. */
  seen(set: OpenSet, formerId = set.id): OpenSet {
    this.sets.set(set.id, set);
    for (const target of [...this.waiting, ...this.targets]) if (target.setId === formerId) target.setId = set.id;
    return this.shown(set.id);
  }

  shown(id: string): OpenSet {
    const set = this.sets.get(id) as OpenSet;
    try {
      return applied(set, this.editsOf(id));
    } catch {
      // The puzzle has changed under an edit. Writing it will say why it no longer fits.
      return set;
    }
  }

  /** Null if the edit changes nothing. */
  add(set: OpenSet, edit: Edit, needsTabs: boolean): Waiting | null {
    const edited = { ...set, ...edit(set) };
    if (isSame([edited.puzzles, edited.delivery], [set.puzzles, set.delivery])) return null;
    const waiting = { setId: set.id, edit, needsTabs, before: choicesOf(set), after: choicesOf(edited) };
    this.waiting.push(waiting);
    return waiting;
  }

  drop(...edits: Waiting[]): void {
    this.waiting = this.waiting.filter((edit) => !edits.includes(edit));
  }

  async following<T>(target: Target, work: () => Promise<T>): Promise<T> {
    this.targets.add(target);
    return work().finally(() => this.targets.delete(target));
  }

  /** Stores each set's edits in one go. `store` gives null if it cannot. `done` hears of each, stored or not. */
  async write(
    store: (old: OpenSet, contents: Contents, needsTabs: boolean) => Promise<OpenSet | null>,
    done: (oldId: string, set: OpenSet) => void,
  ): Promise<void> {
    const next = (): Waiting | undefined => this.waiting.find(({ isUnstored }) => !isUnstored);
    for (let first = next(); first && !first.isHeld; first = next()) {
      const { setId } = first;
      const old = this.sets.get(setId) as OpenSet;
      const batch = this.editsOf(setId).filter(({ isHeld }) => !isHeld);
      let set: OpenSet | null = old;
      try {
        set = await store(
          old,
          applied(old, batch),
          batch.some(({ needsTabs }) => needsTabs),
        );
      } finally {
        if (set) this.drop(...batch);
        else for (const edit of batch) edit.isUnstored = true;
        done(setId, set ?? old);
      }
    }
  }

  private editsOf(id: string): Waiting[] {
    return this.waiting.filter(({ setId }) => setId === id);
  }
}
