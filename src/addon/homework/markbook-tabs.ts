// Keeps the markbook's tabs up to date. The markbook is saved before any is drawn, so a run that is killed loses
// nothing, and the next finishes the drawing.

import { strayNames } from '../../app/homework/class-views';
import type { Assignment, Markbook } from '../../app/homework/markbook';
import { type MarkbookView, viewsOf } from '../../app/homework/markbook-views';
import { typedRowsOn } from '../../app/homework/results-view';
import { type Selection, selectionOf } from '../../app/homework/selection';
import { changesOf, drawnText, type TabChanges } from '../../app/homework/tab-changes';
import { ID, layoutOf, type TabLayout, type TabView, type Texts, YOUR_MARK } from '../../app/homework/tab-view';
import { firstFew } from '../../base/excerpt';
import { boxOf } from '../range-box';
import { addView, drawView } from './draw-view';
import { isEditable, labelledTabs, textsOn } from './own-tabs';
import type { Records } from './records';
import { formulaFor, hashOfCells } from './watch';

/** Renaming a whole class puts every tab behind. The latest are drawn first, and the rest by later runs. */
const MOST_TABS_A_RUN = 24;
const MOST_CELLS_NAMED = 40;

type Part = Pick<MarkbookView, 'part' | 'state' | 'assignment'>;

interface ReadTab {
  sheet: Sheet;
  texts: Texts;
  layout: TabLayout;
}

/** Use it only while holding the lock. */
export class MarkbookTabs {
  readonly warnings: string[] = [];
  private readonly markbook: Markbook;
  /** Those that were read at the start, by their part. */
  private readonly changed = new Map<string, ReadTab | undefined>();
  private selected: { id: string; column: string; assignment?: Assignment } | undefined;

  /**
   * Takes in the teacher's columns from each tab where they have changed, and notes which row is selected.
   * Marks and Pupils are looked over for typing when they are open, at each Collect, and while a warning stands.
   */
  constructor(
    private readonly spreadsheet: Spreadsheet,
    private readonly records: Records,
    isCollecting: boolean,
  ) {
    this.markbook = records.markbook;
    const { assignments, marksTab, pupilsTab } = this.markbook;
    const open = spreadsheet.getActiveSheet();
    const openId = open.getSheetId();
    const parts: Part[] = [
      { part: 'marks', state: marksTab },
      { part: 'pupils', state: pupilsTab },
      ...assignments.map((assignment) => ({ part: assignment.id, state: assignment.tab, assignment })),
    ];
    const looksOver = isCollecting || this.markbook.warningsOnPupils.length > 0;
    for (const part of parts.filter(({ state }) => state.drawn.length > 0)) {
      const { state, assignment } = part;
      const isOpen = state.sheetId === openId;
      const mayBeChanged = assignment ? state.seen !== records.watchedHash(assignment) : looksOver;
      if (!isOpen && !mayBeChanged) continue;
      const tab = this.read(part, isOpen ? open : undefined);
      this.changed.set(part.part, tab);
      if (!isOpen || !tab || isCollecting) continue;
      const { row, col } = boxOf(open.getActiveRange() as CellRange);
      this.selected = { id: tab.layout.ids[row], column: tab.layout.columns[col], assignment };
    }
    const pupils = this.changed.get('pupils');
    this.markbook.warningsOnPupils = pupils ? strayNames(pupils.texts, pupils.layout) : [];
    this.warnings.push(...this.markbook.warningsOnPupils);
  }

  selection(): Selection | null {
    const { id = '', column = '', assignment } = this.selected ?? {};
    return selectionOf(this.markbook, id, column, assignment);
  }

  private tell(notice: string): void {
    this.markbook.notices = [...new Set([...this.markbook.notices, notice])];
  }

  /** Undefined if it has no tab that can be used. A run may have been killed between adding a tab and saving its id. */
  private read({ part, state, assignment }: Part, known?: Sheet): ReadTab | undefined {
    const needed = assignment ? [ID, YOUR_MARK] : [ID];
    const usable = (sheet: Sheet): ReadTab[] => {
      const texts = textsOn(sheet);
      const layout = layoutOf(texts, needed);
      return layout ? [{ sheet, texts, layout }] : [];
    };
    const sheet = known ?? (state.sheetId === null ? null : this.spreadsheet.getSheetById(state.sheetId));
    const [tab] = (sheet ? [sheet] : labelledTabs(this.spreadsheet, `tab:${part}`)).flatMap(usable);
    if (sheet && !tab) {
      this.tell(`“${sheet.getName()}” has lost the heading ${needed.join(' or ')}, so Interlock uses a new tab.`);
      Object.assign(state, { sheetId: null, drawnFrom: 0, works: 0 });
    }
    if (tab && !sheet) state.sheetId = tab.sheet.getSheetId();
    if (assignment) this.takeTyped(assignment, tab);
    return tab;
  }

  /** What was typed on a tab that has been deleted still counts. */
  private takeTyped(assignment: Assignment, tab: ReadTab | undefined): void {
    const watched = this.records.watchedHash(assignment);
    assignment.tab.seen = tab ? hashOfCells(tab.texts, tab.layout) : watched;
    if (!tab) return;
    assignment.typed = typedRowsOn(tab.texts, tab.layout, assignment.typed, this.markbook.pupils);
    if (assignment.tab.seen !== watched) this.records.watch(assignment, formulaFor(tab.sheet.getName(), tab.layout));
  }

  /** Saves the markbook, and draws the tabs that are behind. The tab of the part to `show` is added if need be, and opened. */
  saveAndDraw(show: string | undefined): void {
    const isTypedOver = ({ part, state, view }: MarkbookView): boolean => {
      const tab = this.changed.get(part);
      return tab !== undefined && changesOf(view(), tab.texts, tab.layout, state.drawn).changedRows.size > 0;
    };
    const views = viewsOf(this.markbook);
    const wanted = views.filter(({ part, hasNews }) => hasNews || part === show);
    const isBehind = (each: MarkbookView): boolean =>
      each.state.sheetId !== null && (each.state.drawnFrom !== each.source || isTypedOver(each));
    const behind = views.filter((each) => !wanted.includes(each) && isBehind(each));
    const chosen = [...wanted, ...behind.slice(-MOST_TABS_A_RUN)];
    const due = views.filter((each) => chosen.includes(each)).map((each) => ({ each, view: each.view() }));
    for (const { each, view } of due) each.state.drawn = [...new Set([...each.state.drawn, drawnText(view)])];
    this.records.save();

    const sheets = new Map(due.map(({ each, view }) => [each.part, this.draw(each, view, wanted.includes(each))]));
    this.records.save();
    const shown = sheets.get(show ?? '');
    if (shown?.isSheetHidden()) shown.showSheet();
    shown?.activate();
  }

  putAway(setIds: string[], isAway: boolean): void {
    const sheets = this.markbook.assignments
      .filter(({ setId }) => setIds.includes(setId as string))
      .flatMap(({ tab }) => (tab.sheetId === null ? [] : (this.spreadsheet.getSheetById(tab.sheetId) ?? [])));
    for (const sheet of sheets.filter(isEditable)) isAway ? sheet.hideSheet() : sheet.showSheet();
  }

  /** The tab is read at the last moment, since the teacher may have been at work on it while others were drawn. */
  private draw(part: MarkbookView, view: TabView, isWanted: boolean): Sheet | undefined {
    const { state, assignment } = part;
    let tab = this.read(part);
    if (tab) {
      if (!isEditable(tab.sheet)) {
        this.warnings.push(
          `“${tab.sheet.getName()}” is protected, so it is not up to date. Nothing is lost. Ask the spreadsheet's owner to let you edit it.`,
        );
        return tab.sheet;
      }
      const changes = changesOf(view, tab.texts, tab.layout, state.drawn);
      if (changes.typedOver.length > 0) this.tellOfTyping(tab.sheet, changes);
      if (changes.changedRows.size > 0 || state.drawn.length > 1) drawView(tab.sheet, changes);
      if (assignment) state.seen = hashOfCells(changes.texts, changes.layout);
    } else if (isWanted) {
      const { sheet, changes } = addView(this.spreadsheet, part.part, part.name, view);
      tab = { sheet, ...changes };
      state.sheetId = sheet.getSheetId();
      if (assignment) this.takeTyped(assignment, tab);
    }
    // Writes are buffered, and any error must come before the markbook says that they were made.
    SpreadsheetApp.flush();
    Object.assign(state, { drawnFrom: part.source, drawn: [drawnText(view)], works: part.works });
    return tab?.sheet;
  }

  /** It is in the markbook before the cells are written over. */
  private tellOfTyping(sheet: Sheet, { typedOver }: TabChanges): void {
    const cells = typedOver.map(
      ({ text, name, heading }) => `“${text}” (${[name, heading].filter(Boolean).join(', ')})`,
    );
    this.tell(
      `Only Interlock can write in some cells of “${sheet.getName()}”, so this was removed: ${firstFew(cells, MOST_CELLS_NAMED)}. Type a mark under Your mark, on the tab for that homework. For any other change, select the row.`,
    );
    this.records.save();
  }
}
