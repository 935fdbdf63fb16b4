import { choicesFor } from '../app/choices';
import { withoutStaleClues } from '../app/clues/stale-clues';
import { clueColumnsOf } from '../app/found-list';
import { withPictures } from '../app/pictures/by-list';
import { type FoundList, placeOf, type Source } from '../app/protocol';
import { type Box, contains } from '../base/a1';
import { once } from '../base/once';
import { Refusal } from '../base/refusal';
import { readLabels } from '../outputs/sheets/drawing';
import { followed } from './anchors';
import { foundClueNotes } from './fill-cells';
import { type ListCells, ListTab } from './list-tab';
import { sheetOf } from './lists';
import { listPictures } from './pictures/list-pictures';
import { loadListChoices } from './preferences';
import { boxOf, OPEN_ENDED } from './range-box';
import type { Tab } from './set-tag';
import { SCRAP_NAMES } from './tab-names';

const A_PUZZLE = 'This tab is a puzzle. For a new crossword, open a tab with answers and clues.';

/** Finds lists during one run, and asks Sheets nothing twice. */
export class ListFinder {
  private readonly tabs = new Map<number, ListTab>();
  private readonly blocks = new Map<string, Box | null>();
  private readonly lists = new Map<string, Omit<FoundList, 'source'> & Pick<ListCells, 'styledIn'>>();

  constructor(
    private readonly spreadsheet: Spreadsheet,
    private readonly open: Tab | null,
    private readonly locale: string,
  ) {}

  /** The selection if it is a block, else the open tab; on a generated tab, the list that it came from. */
  active(held: Source | null): FoundList {
    const { sheet, id: sheetId, isGrid, tag, ownTag, holdsResults, holdsPictures } = this.open as Tab;
    if (!isGrid) throw new Refusal('This tab is a chart. Open a tab with answers and clues.');
    if (holdsResults)
      throw new Refusal('This tab is for results. To make a puzzle of the missed words, go to Results.');
    if (holdsPictures)
      throw new Refusal('This tab is where Interlock keeps pictures. Open a tab with answers and clues.');
    if (ownTag?.source) return this.stored(ownTag.source);
    if (tag) throw new Refusal(A_PUZZLE);

    const wholeTab: Source = { sheetId, block: null, anchor: null, reading: null };
    const range = sheet.getActiveRange();
    if (!range) return this.read(wholeTab);
    const [block, { used }] = [boxOf(range), this.tabWith(sheetId)];
    // One row or one column is more often a stray drag than a list, unless one column is all the sheet has.
    if (block.rows > 1 && (block.cols > 1 || used.cols === 1)) {
      const isOpen = block.row + block.rows >= used.rows;
      return this.read({ ...wholeTab, block: isOpen ? { ...block, rows: OPEN_ENDED } : block });
    }
    const heldNow = held?.sheetId === sheetId ? this.follow(held) : null;
    return this.read(heldNow?.block && contains(heldNow.block, block) ? heldNow : wholeTab);
  }

  /** A puzzle's list, where it is now. */
  stored(source: Source): FoundList {
    const now = this.follow(source);
    if (now) return this.read(now);
    // If the whole tab has gone, that is the thing to say.
    sheetOf(this.spreadsheet, placeOf(source));
    throw new Refusal('The rows of this word list were deleted. Select a list, and press Generate.');
  }

  private follow(source: Source): Source | null {
    if (!source.anchor) return source;
    const block = once(this.blocks, source.anchor, () => followed(this.spreadsheet, source));
    return block && { ...source, block };
  }

  private read(source: Source): FoundList {
    const { block } = source;
    const sheetId = placeOf(source);
    const { styledIn, ...list } = once(
      this.lists,
      `${sheetId} ${block && [block.row, block.col, block.rows, block.cols]}`,
      () => {
        const tab = this.tabWith(sheetId);
        if (SCRAP_NAMES.includes(tab.name))
          throw new Refusal(
            'Google stopped Interlock while it was adding this tab. Open your list, and press Generate.',
          );
        const { table, styledIn } = tab.cellsIn(block);
        // Cells that were copied from a puzzle's tab have no tag.
        if (readLabels(table.rows)) throw new Refusal(A_PUZZLE);
        const chosen = choicesFor(table, loadListChoices(sheetId, table));
        const pictured = withPictures(table, listPictures(this.spreadsheet, sheetId), chosen.listId);
        return { ...pictured, ...chosen, sheetName: tab.name, locale: this.locale, styledIn };
      },
    );
    const clueColumns = clueColumnsOf({ ...list, source });
    const table = { ...list.table, styledCells: styledIn(clueColumns) };
    return { ...list, source, ...withoutStaleClues(table, clueColumns, foundClueNotes(sheetId)) };
  }

  private tabWith(id: number): ListTab {
    return once(
      this.tabs,
      id,
      () => new ListTab(id === this.open?.id ? this.open.sheet : sheetOf(this.spreadsheet, id)),
    );
  }
}
