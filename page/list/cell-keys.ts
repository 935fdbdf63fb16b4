// What the keys do in a cell of the table. Tab is the browser's own.

import { answerColumnOf, type Content, clueColumnOf, isEmptyRow, type Place, textAt } from './content';
import type { Editor } from './editor';
import { spliced, withNewRow, withPairSplit, withUnitsNamed } from './row-edits';

/** Gives whether the row held a pair, and so is now complete. */
export function leaveRow(editor: Editor, row: number): boolean {
  const split = withPairSplit(editor.content, row);
  const heldPair = split !== editor.content;
  const named = withUnitsNamed(split, row, 1);
  if (named !== editor.content) editor.edit(named);
  editor.settle();
  return heldPair;
}

export function addRowBelow(editor: Editor, row: number): void {
  editor.edit(withNewRow(editor.content, row + 1));
  editor.focusOn({ row: row + 1, column: answerColumnOf(editor.content) });
}

/** From an answer to its clue, and on to the next answer. A list of words alone has no clues to stop at. */
function placeAfter(content: Content, { row, column }: Place): Place {
  const clue = clueColumnOf(content);
  const [first, second] = [answerColumnOf(content), clue].sort((a, b) => a - b);
  const isWordsAlone = content.rows.length > 1 && !content.rows.some((each) => textAt(each, clue));
  return column === first && !isWordsAlone ? { row, column: second } : { row: row + 1, column: first };
}

/** Gives what the key does, or nothing if it is the browser's. */
export function actionOf(event: KeyboardEvent, editor: Editor, place: Place): (() => void) | undefined {
  const { row, column } = place;
  const { value, selectionStart, selectionEnd } = event.target as HTMLTextAreaElement;
  const goTo = (to: Place): void => editor.focusOn({ ...to, row: Math.min(to.row, editor.content.rows.length) });
  const moveOn = (): void => goTo(leaveRow(editor, row) ? { row: row + 1, column } : placeAfter(editor.content, place));
  const eraseBack = (): void => {
    const { content } = editor;
    if (column > 0) {
      goTo({ row, column: 0 });
      return;
    }
    if (content.rows[row] && isEmptyRow(content, content.rows[row])) editor.edit(spliced(content, row, 1));
    const above = Math.max(0, row - 1);
    goTo({ row: above, column: textAt(editor.content.rows[above], 1) ? 1 : 0 });
  };
  // Enter may only be choosing a word in a Chinese or Japanese keyboard.
  if (event.isComposing || event.shiftKey) return undefined;
  if (event.key === 'Enter') return event.ctrlKey || event.metaKey ? () => addRowBelow(editor, row) : moveOn;
  if (event.key === 'Backspace' && !value) return eraseBack;
  if (event.key === 'ArrowUp' && selectionEnd === 0 && row > 0) return () => goTo({ row: row - 1, column });
  if (event.key === 'ArrowDown' && selectionStart === value.length) return () => goTo({ row: row + 1, column });
  return undefined;
}
