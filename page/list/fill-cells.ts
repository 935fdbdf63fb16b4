import { openFills } from '../../src/app/clues/fills';
import { withNotesOn } from '../../src/app/clues/stale-clues';
import type { Request } from '../../src/app/protocol';
import { isEmptyRow } from './content';
import type { Editor } from './editor';
import { tableOfContent } from './found';
import { withNewRow, withText } from './row-edits';

/** Gives how many were filled. */
export function fillCells(editor: Editor, { place, fills, newRow }: Request<'fillCells'>): number {
  const { content, shelf } = editor;
  if (shelf.list.id !== place) return 0;
  const needsRoom = newRow !== undefined && !isEmptyRow(content, content.rows[newRow - 1]);
  const roomy = needsRoom ? withNewRow(content, newRow - 1) : content;
  const open = openFills(tableOfContent(roomy).rows, fills);
  const filled = open.reduce(
    (sum, { row, column, text }) => withText(sum, { row: row - 1, column: column - 1 }, text),
    roomy,
  );
  if (open.length > 0) editor.edit({ ...filled, foundClues: withNotesOn(content.foundClues ?? [], open) });
  return open.length;
}
