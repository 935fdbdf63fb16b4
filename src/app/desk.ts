// The teacher's side of the protocol, with no screen. It holds what was last seen of the spreadsheet and does one
// thing at a time. An action is for the puzzle that was on show when it was asked for, and first reads that afresh.

import type { Bank } from '../bank/bank';
import type { Making } from '../base/making';
import type { Random } from '../base/random';
import { Refusal } from '../base/refusal';
import { withoutMendedRows } from '../kinds/from-list/mended-rows';
import { isFromList, type Puzzle } from '../kinds/kinds';
import type { WordList } from '../wordlist/word-list';
import type { Choices } from './choices';
import { type Edit, Edits, type Target, type Unwritten } from './edits';
import type { Dictionaries } from './emoji/offers';
import { knownChoices } from './found-list';
import { hasGone } from './list-identity';
import { isSame, withChange } from './merge';
import {
  type Call,
  type Contents,
  type FoundList,
  type OpenSet,
  placeOf,
  type Source,
  summaryOf,
  type View,
} from './protocol';
import { nameOf, type Receipt } from './receipt';
import { forStorage } from './record';
import type { Settings } from './settings';
import { behindBy, ownListOf } from './standing';

export interface Ports {
  call: Call;
  /** Whether the host answers `TABS`. If it does not, the list is typed beside the buttons. */
  hasTabs: boolean;
  /** Runs a search until it ends, is stopped or has had this long, and gives the best so far. */
  search<T>(making: Making<T>, budgetMs: number, picture?: () => Puzzle): Promise<T>;
  /** The built-in words, which are fetched the first time. */
  bank(): Promise<Bank>;
  /** The names of emoji, which come with them. */
  emoji(): Promise<Dictionaries>;
  random: Random;
  now(): Date;
  /** Unique among all editors. */
  newId(): string;
  /** Gives a test of whether the teacher has stayed in the sidebar since this call, and so opened no other tab. */
  watch(): () => boolean;
  /** Something that the desk holds has changed. */
  changed(): void;
}

export interface Written {
  set: OpenSet;
  /** What the teacher should know of how it went into the tabs. */
  remarks: string[];
}

export class Desk {
  /** Null until the first refresh. Its set has the unwritten edits in it. */
  view: View | null = null;
  /** The set's own list, as Generate would now read it. Null if it has none that can be used. */
  ownList: WordList | null = null;
  /** Whether another list has taken the place of the set's own. */
  isListReplaced = false;
  receipt: Receipt | null = null;
  /** How many times the view has been read. */
  refreshed = 0;
  /** One that came while the teacher was away outlasts the refresh that their return brings. */
  private isReceiptSeen = true;
  /** Showing a problem row moves the selection, which must not change which rows are the list. */
  private held: Source | null = null;
  /** It is out of sight while another list is in its own list's place, and comes back if that proves to be the same. */
  private setOfEarlierList: OpenSet | null = null;
  /** What has been chosen since the last refresh was sent, which its reply must not undo. */
  private chosen: { settings?: Settings; list?: { place: number; choices: Choices } } = {};
  private readonly edits = new Edits();
  private queue: Promise<unknown> = Promise.resolve();
  private waitingRefresh: Promise<void> | null = null;
  private lastRefresh: Promise<void> = Promise.resolve();
  private refreshes = 0;

  constructor(readonly ports: Ports) {}

  get isRefreshing(): boolean {
    return this.refreshes > 0;
  }

  get hasUnwrittenEdits(): boolean {
    return this.edits.areWaiting;
  }

  get unwritten(): Unwritten[] {
    return this.edits.unwritten;
  }

  tell(receipt: Receipt | null, isWatching = true): void {
    this.receipt = receipt;
    this.isReceiptSeen = isWatching && !this.isRefreshing;
    this.ports.changed();
  }

  /** Reads the spreadsheet afresh. A refresh that has already been sent may be out of date, so it is not shared. */
  refresh(): Promise<void> {
    if (this.waitingRefresh) return this.waitingRefresh;
    this.refreshes++;
    this.waitingRefresh = this.inTurn(() => {
      this.waitingRefresh = null;
      return this.fetchView().finally(() => {
        this.refreshes--;
        this.ports.changed();
      });
    });
    this.lastRefresh = this.waitingRefresh;
    this.ports.changed();
    return this.lastRefresh;
  }

  /**
   * For a press. If its refresh finds another tab open, the test that this gives says whether that was opened before
   * the press. The sheet then showed one thing and the sidebar another, and only the teacher knows which was meant.
   */
  watchForBehind(): () => boolean {
    return this.isRefreshing ? this.ports.watch() : () => false;
  }

  /** Runs a task once the view is fresh and every edit is in the tabs. */
  act<T>(task: (view: View) => Promise<T>): Promise<T> {
    // Reaching for a button starts a refresh, which need not be repeated. Without tabs, typing may have followed it.
    // So may a choice for the list, and a refresh brings the styles of only those columns that it took for clues.
    const isFresh = this.isRefreshing && this.ports.hasTabs && !this.chosen.list;
    const refreshed = isFresh ? this.lastRefresh : this.refresh();
    return this.inTurn(async () => {
      await refreshed;
      await this.writeEdits();
      return task(this.view as View);
    });
  }

  /** The same, for the set with this id, whichever tab is open by then. By default that is the set on show now. */
  actOn<T>(task: (set: OpenSet) => Promise<T>, setId?: string): Promise<T> {
    const [shown, wasBehind] = [this.view?.set, this.watchForBehind()];
    const target: Target = { setId: setId ?? shown?.id ?? '' };
    return this.edits.following(target, () =>
      this.act(async ({ set: open }) => {
        if (!target.setId) throw new Refusal('No puzzle is open. Open the one that you want.');
        if (open?.id === target.setId) return task(open);
        if (!setId && shown && open && wasBehind()) throw stillShowing(nameOf(shown), nameOf(open));
        return task(this.edits.seen(await this.ports.call('openSet', target.setId)));
      }),
    );
  }

  /** The same, for a task that needs the set's puzzles. */
  actOnSet<T>(task: (set: OpenSet) => Promise<T>, setId?: string): Promise<T> {
    return this.actOn((set) => {
      if (set.trouble) throw new Refusal(set.trouble);
      return task(set);
    }, setId);
  }

  /** The same, for handing the set out. A change to its list that this press is the first to find must be seen first. */
  actOnSetAsShown<T>(task: (set: OpenSet) => Promise<T>): Promise<T> {
    const wasBehind = this.behindBy(false) !== '';
    return this.actOnSet((set) => {
      if (wasBehind || this.view?.set?.id !== set.id || this.behindBy(false) === '') return task(set);
      throw new Refusal(
        'The list has just changed, so nothing was handed out. Update the puzzle, or press again to use it as it is.',
      );
    });
  }

  /** How the set on show is behind its list, or "". */
  behindBy(namesAnswers: boolean): string {
    const { set, setList } = this.view ?? {};
    return set && setList && this.ownList
      ? behindBy(set.puzzles.filter(isFromList), setList, this.ownList, namesAnswers)
      : '';
  }

  /** Within a task: the set's list as it is now. */
  async listOf({ id, source }: OpenSet): Promise<FoundList> {
    const { set, setList } = this.view as View;
    if (set?.id === id && setList) return setList;
    if (set?.id !== id && source) return this.ports.call('storedList', source);
    if (!source)
      throw new Refusal('This puzzle has no word list here. It was opened from a file, or made without a list.');
    throw new Refusal('The word list of this puzzle was deleted, or a new list has replaced it.');
  }

  /** Within a task: writes a new set, and shows it. */
  async add(contents: Contents, source: Source | null, found: FoundList | null): Promise<OpenSet> {
    const { set } = (await this.write(contents, source, null, true)) as Written;
    this.showSet({ set, setList: found && { ...found, source: set.source as Source }, isOnSet: true });
    return set;
  }

  /** Within a task: puts these in place of what the set has. */
  async replace(old: OpenSet, puzzles: Puzzle[], source = old.source): Promise<Written> {
    const written = (await this.write({ puzzles, delivery: old.delivery }, source, old, true)) as Written;
    if (this.view?.set?.id === old.id) {
      const { setList, isOnSet } = this.view;
      const { set } = written;
      this.showSet({ set, setList: setList && { ...setList, source: set.source as Source }, isOnSet });
    }
    return written;
  }

  /**
   * Shows at once, and reaches the tabs with `save` or before the next action. Null if it changes nothing. Otherwise
   * it resolves to false if it had to be dropped, because the teacher had already opened another puzzle.
   */
  edit(edit: Edit, needsTabs = true, set = this.view?.set): Promise<boolean> | null {
    const waiting = set && this.edits.add(set, edit, needsTabs);
    if (!waiting) return null;
    this.receipt = null;
    this.show({});
    if (!this.isRefreshing) return Promise.resolve(true);
    const wasBehind = this.watchForBehind();
    waiting.isHeld = true;
    return this.inTurn(async () => {
      waiting.isHeld = false;
      const { set: open } = this.view as View;
      if (!open || open.id === waiting.setId || !wasBehind()) return true;
      this.edits.drop(waiting);
      this.tell({ text: stillShowing(nameOf(set), nameOf(open)).message, isFailure: true });
      return false;
    });
  }

  /** Writes all the edits so far, once for each set. */
  save(): Promise<void> {
    return this.inTurn(() => this.writeEdits());
  }

  /** Runs a request that changes what is open, and refreshes. */
  change<T>(request: () => Promise<T>): Promise<T> {
    return this.inTurn(async () => {
      await this.writeEdits();
      const reply = await request();
      await this.fetchView();
      return reply;
    });
  }

  /** Within a task: stops showing a set, which would otherwise stay on show beside its list. */
  async close(setId: string): Promise<void> {
    if (this.view?.set?.id === setId) this.showSet({ set: null, setList: null });
    await this.fetchView();
  }

  changeSettings(change: Partial<Settings>): Promise<void> {
    const before = (this.view as View).preferences.settings;
    const after = { ...before, ...change };
    this.chosen.settings = after;
    this.show({});
    return this.ports.call('saveSettings', { before, after });
  }

  /** It is sent at once, in case the sidebar closes, and taken back if the teacher had already opened another list. */
  async chooseForList(found: FoundList, change: Partial<Choices>): Promise<void> {
    const wasBehind = this.watchForBehind();
    await Promise.all([this.saveChoices(found, change), this.lastRefresh.catch(() => {})]);
    const { list } = this.view as View;
    if (typeof list === 'string' || placeOf(list.source) === placeOf(found.source) || !wasBehind()) return;
    await this.takeBackChoice(found, change);
    this.tell({ text: stillShowing(`“${found.sheetName}”`, `“${list.sheetName}”`).message, isFailure: true });
  }

  /** `found` is the list as it was before the change. */
  takeBackChoice(found: FoundList, change: Partial<Choices>): Promise<void> {
    const before = withId(found);
    return this.storeChoices(found, { ...before, ...change }, before);
  }

  /** Gives the list an id if it has none, and notes the answers that it has now. Nothing waits for that to be stored. */
  identify(found: FoundList, list?: WordList): FoundList {
    const choices = knownChoices(found, list);
    // Without it, a puzzle still finds its list by its answers.
    if (!isSame(choices, found.choices)) this.storeChoices(found, found.choices, choices).catch(() => {});
    return { ...found, listId: choices.listId, choices, earlierChoices: undefined };
  }

  private saveChoices(found: FoundList, change: Partial<Choices>): Promise<void> {
    return this.storeChoices(found, found.choices, { ...withId(found), ...change });
  }

  private storeChoices({ source }: FoundList, before: Choices, after: Choices): Promise<void> {
    const place = placeOf(source);
    const { list } = this.view as View;
    const isOnShow = typeof list !== 'string' && placeOf(list.source) === place && list.listId === after.listId;
    this.chosen.list = { place, choices: isOnShow ? withChange(list.choices, { before, after }) : after };
    this.show({});
    return this.ports.call('saveListChoices', { place, before, after });
  }

  selectCell(source: Source, row: number, column: number): Promise<void> {
    return this.inTurn(async () => {
      this.held = await this.ports.call('selectCell', { source, row, column });
    });
  }

  private inTurn<T>(task: () => Promise<T>): Promise<T> {
    const done = this.queue.then(task, task);
    this.queue = done;
    return done;
  }

  private async fetchView(): Promise<void> {
    const shown = this.view?.set ?? this.setOfEarlierList;
    this.chosen = {};
    const view = await this.ports.call('refresh', { shown: shown ? summaryOf(shown) : null, held: this.held });
    if (typeof view.list === 'string' || view.list.source.anchor !== this.held?.anchor) this.held = null;
    const before = this.view && subjectOf(this.view);
    if (view.set) this.edits.seen(view.set);
    this.refreshed++;
    this.showSet(view);
    if (this.isReceiptSeen && before !== subjectOf(this.view as View)) this.receipt = null;
    this.isReceiptSeen = true;
    if (view.news.length > 0) this.receipt = { text: view.news.join(' ') };
  }

  /** For a set that has been read or made, along with its list. */
  private showSet(change: Partial<View> & Pick<View, 'set' | 'setList'>): void {
    const { set, isOnSet } = change;
    const setList = change.setList && this.withChosen(change.setList);
    this.readOwnList(set, setList);
    const { ownList } = this;
    // The list that is made for an opened file has no reading yet, and never held the rows that its puzzle left out.
    if (set && ownList && (this.ports.hasTabs || set.source?.reading)) {
      const mend = (each: Puzzle): Puzzle => (isFromList(each) ? withoutMendedRows(each, ownList) : each);
      this.edits.add(this.edits.shown(set.id), ({ puzzles }) => ({ puzzles: puzzles.map(mend) }), false);
    }
    this.setOfEarlierList = this.isListReplaced ? set : null;
    this.show(this.isListReplaced ? { ...change, set: isOnSet ? set : null, setList: null } : { ...change, setList });
  }

  private readOwnList(set: OpenSet | null, setList: FoundList | null): void {
    const [puzzle] = set?.puzzles.filter(isFromList) ?? [];
    const list = puzzle && setList ? ownListOf(puzzle, setList) : undefined;
    this.isListReplaced = list === null;
    this.ownList = list && !list.fault ? list : null;
  }

  /** The list with what has just been chosen for it. It is the same object if that is nothing new. */
  private withChosen(found: FoundList): FoundList {
    if (this.chosen.list?.place !== placeOf(found.source)) return found;
    const { choices } = this.chosen.list;
    const isForIt = found.listId === null ? !hasGone(found.table, choices) : found.listId === choices.listId;
    if (!isForIt || choices === found.choices) return found;
    return { ...found, listId: choices.listId, choices, earlierChoices: undefined };
  }

  private show(change: Partial<View>): void {
    const view = { ...(this.view as View), ...change };
    const { preferences, list, set } = view;
    const { settings = preferences.settings } = this.chosen;
    const setList = view.setList && this.withChosen(view.setList);
    if (setList !== view.setList) this.readOwnList(set, setList);
    this.view = {
      ...view,
      preferences: settings === preferences.settings ? preferences : { ...preferences, settings },
      list: typeof list === 'string' ? list : this.withChosen(list),
      set: set && this.edits.shown(set.id),
      setList,
    };
    this.ports.changed();
  }

  private writeEdits(): Promise<void> {
    return this.edits.write(
      async (old, contents, needsTabs) => {
        const written = await this.write(contents, old.source, old, needsTabs);
        if (written?.remarks.length) this.tell({ text: [this.receipt?.text, ...written.remarks].join(' ').trim() });
        return written?.set ?? null;
      },
      (oldId, set) => this.view && this.show(this.view.set?.id === oldId ? { set } : {}),
    );
  }

  /** Null if the set could not be written to, and the change was not worth new tabs. */
  async write(
    made: Contents,
    source: Source | null,
    old: OpenSet | null,
    mayAddTabs: boolean,
  ): Promise<Written | null> {
    const { call, newId, now } = this.ports;
    const contents = { puzzles: forStorage(made.puzzles), delivery: made.delivery };
    const [id, replace] = [newId(), old && { ...summaryOf(old), revision: old.revision }];
    const reply = await call('writeSet', {
      id,
      ...contents,
      source,
      replace,
      mayAddTabs,
      made: now().toISOString(),
    }).catch(async (error) => {
      // A run that was killed may have stored the puzzle. If so, reading it finishes its tabs.
      const set = await call('openSet', id).catch(() => old && call('openSet', old.id).catch(() => null));
      if (set?.revision === id) return { set, remarks: old && set.id !== old.id ? ['It has new tabs.'] : [] };
      if (this.view) await this.fetchView().catch(() => {});
      throw error;
    });
    return reply && { set: this.edits.seen({ ...reply.set, ...contents }, old?.id), remarks: reply.remarks };
  }
}

/** Reading a long list takes a while, so it is not read again for each choice. */
function withId(found: FoundList): Choices {
  return found.listId === null || found.choices.samples.length === 0
    ? knownChoices(found)
    : { ...found.choices, listId: found.listId };
}

export function stillShowing(shown: string, open: string): Refusal {
  return new Refusal(`The sidebar was still showing ${shown}, so nothing was done. Press again for ${open}.`);
}

/** What a receipt is about. It may no longer be true once this has changed. */
function subjectOf({ set, list }: View): string {
  return JSON.stringify([set?.id, set?.revision, typeof list === 'string' ? list : [placeOf(list.source), list.table]]);
}
