// How text gets into the open list: it is read once, through the reader's question if need be.

import Papa from 'papaparse';
import { plural } from '../../src/base/plural';
import type { FileTable } from '../../src/files/table-of-workbook';
import { isEntry, type Reading } from '../../src/wordlist/reading';
import type { WordList } from '../../src/wordlist/word-list';
import { answersOf, type Content, type Draft, isEmptyRow, type Place, textAt } from './content';
import { contentOf } from './content-of';
import type { Editor, Message } from './editor';
import { checkLineCount, readOnce, remarksOn } from './read-once';
import { withBatch, withText } from './row-edits';
import { styledTable } from './styled-table';

/** `use` puts the rows where they belong, and says so. */
export function takeTable(editor: Editor, table: FileTable, use: (batch: Content) => Message): void {
  const finish = (list: WordList): void => {
    const message = use(contentOf(table, list));
    editor.show({ message: { ...message, text: [message.text, ...remarksOn(table, list, editor.content)].join(' ') } });
  };
  const confirm = (reading: Reading): boolean => orSayWhy(editor, () => finish(readOnce(table, reading)));
  const list = readOnce(table);
  if (list.ways.length > 0) editor.show({ question: { table, list, confirm } });
  else finish(list);
}

function orSayWhy(editor: Editor, task: () => void): boolean {
  try {
    task();
    return true;
  } catch (error) {
    editor.show({ message: { text: (error as Error).message, isFailure: true } });
    return false;
  }
}

/** It says so if not. */
export const isShortEnough = (editor: Editor, text: string): boolean =>
  orSayWhy(editor, () => checkLineCount(text.split('\n')));

const countOf = (batch: Content): string => plural(answersOf(batch).length, 'row');

/** Turns what the empty list's box holds into rows. If it cannot, the text stays there. */
export function takeDraft(editor: Editor): void {
  const { draft, name } = editor.content;
  if (!draft.text.trim() || editor.shown.question) return;
  const use = (batch: Content): Message => {
    editor.paste({ ...batch, name });
    editor.focusOn({ row: batch.rows.length, column: 0 }, 'if typing');
    return { text: `Read ${countOf(batch)}.` };
  };
  orSayWhy(editor, () => takeTable(editor, styledTable(draft), use));
}

/** Pasted on the first answer, several rows take the list's place. Otherwise they are added. Either offers the other. */
function placeRows(editor: Editor, batch: Content, pastedOn: number): Message {
  const { content } = editor;
  // Rows may have been removed while a question was waiting.
  const row = Math.min(pastedOn, content.rows.length);
  const isOnEmptyRow = isEmptyRow(content, content.rows[row]);
  const instead = (label: string, other: () => Message): Message['offer'] => ({
    label,
    press: () => {
      editor.undo();
      editor.show({ message: other() });
    },
  });
  const add = (at: number): Message => {
    editor.paste(withBatch(content, at, batch));
    editor.focusOn({ row: at + batch.rows.length, column: 0 });
    return { text: `Added ${countOf(batch)}.`, offer: instead('Replace the list instead', replace) };
  };
  const replace = (): Message => {
    editor.paste({ ...batch, name: content.name });
    const offer = instead('Add them instead', () => add(content.rows.length));
    return { text: `Pasted ${countOf(batch)} in place of the list.`, offer };
  };
  if (isOnEmptyRow) return add(row);
  const isAtTop = row <= content.rows.findIndex(({ role }) => isEntry(role));
  return isAtTop && batch.rows.length > 1 ? replace() : add(row + 1);
}

/** Lines go down a column whose cells are waiting for them. Otherwise they may be one clue that was broken into lines. */
function placeLines(editor: Editor, place: Place, lines: string[], asOne: string): void {
  const { content } = editor;
  const { row, column } = place;
  const rows = content.rows.slice(row, row + lines.length);
  const down = (): Content => lines.reduce((sum, line, at) => withText(sum, { row: row + at, column }, line), content);
  const fits = rows.length === lines.length;
  const areWaiting = fits && rows.every((each) => !textAt(each, column));
  editor.edit(areWaiting ? down() : withText(content, place, asOne));
  if (areWaiting || !fits || lines.length < 2) return;
  const press = (): void => {
    editor.undo();
    editor.paste(down());
  };
  const offer = { label: 'Put one in each row instead', press };
  editor.show({ message: { text: `Pasted ${lines.length} lines into one cell.`, offer } });
}

/** For text that has tabs or several lines. `around` gives the cell's text with some more put in at the caret. */
export function pasteAt(editor: Editor, place: Place, pasted: Draft, around: (text: string) => string): void {
  const { content } = editor;
  const isRows =
    pasted.text.includes('\t') ||
    content.columns[place.column] === 'answer' ||
    isEmptyRow(content, content.rows[place.row]);
  if (isRows) {
    orSayWhy(editor, () => takeTable(editor, styledTable(pasted), (batch) => placeRows(editor, batch, place.row)));
    return;
  }
  // A spreadsheet puts quotation marks round a cell that has a line break.
  const { data, errors } = Papa.parse<string[]>(pasted.text.trim(), { delimiter: '\t' });
  const lines = errors.length > 0 ? pasted.text.trim().split(/\r?\n/) : data.flat();
  placeLines(editor, place, lines, around(lines.join(' ')));
}
