import type { JSX } from 'preact';
import type { Span } from '../../src/base/spans';
import type { ColumnRole, RowRole } from '../../src/wordlist/reading';
import { actionOf, addRowBelow, leaveRow } from './cell-keys';
import { answerColumnOf, type Content, clueColumnOf, type Place, textAt, unitColumnsOf } from './content';
import type { Editor } from './editor';
import { pasteAt } from './intake';
import { onPasteOfRows } from './on-paste';
import { cutAfterFirstWord, joinedToClueAbove, spliced, withText } from './row-edits';

export const HEADINGS: Partial<Record<ColumnRole, string>> = {
  answer: 'Answer',
  words: 'Answers',
  clue: 'Clue',
  sentence: 'Sentence',
  'easy-clue': 'Easy clue',
  'hard-clue': 'Hard clue',
  bonus: 'Bonus',
  group: 'Unit',
  option: 'Option',
  right: 'Right option',
  'right-from-0': 'Right option',
};

const ROLE_NOTES: Partial<Record<RowRole, string>> = {
  title: 'The title.',
  instructions: 'Instructions for the pupils.',
  header: 'The names of the columns.',
  heading: 'A heading.',
  note: 'Not used.',
};

export interface Problem {
  text: string;
  lacksClue: boolean;
}

const styled = ({ text, bold, italic, underline }: Span): JSX.Element => (
  <span style={{ fontWeight: bold && 700, fontStyle: italic && 'italic', textDecoration: underline && 'underline' }}>
    {text}
  </span>
);

/** A copy of the text lies under the field. It gives the cell its height, and shows any italics. */
function TableCell({ editor, place, noteId }: { editor: Editor; place: Place; noteId?: string }): JSX.Element {
  const { row, column } = place;
  const { columns, rows } = editor.content;
  const { text = '', spans } = rows[row]?.cells[column] ?? {};
  const id = `cell-${row}-${column}`;
  const heading = HEADINGS[columns[column]];
  const holdsAnswer = columns[column] === 'answer' && text !== '';
  const onKeyDown = (event: KeyboardEvent): void => {
    const action = actionOf(event, editor, place);
    if (action) event.preventDefault();
    action?.();
  };
  return (
    <td class={spans && 'styled'}>
      <div aria-hidden="true" dir="auto">
        {spans?.map(styled) ?? text}{' '}
      </div>
      <textarea
        {...onPasteOfRows(editor, (pasted, around) => pasteAt(editor, place, pasted, around), holdsAnswer)}
        id={id}
        aria-label={`${heading}, row ${row + 1}`}
        aria-describedby={noteId}
        placeholder={row === rows.length && column === 0 ? 'Type or paste' : undefined}
        dir="auto"
        autocapitalize="off"
        enterkeyhint="next"
        value={text}
        onInput={({ currentTarget }) => editor.type(id, withText(editor.content, place, currentTarget.value))}
        onKeyDown={onKeyDown}
        // A new row's unit is only a guess, so the next key replaces it.
        onFocus={({ currentTarget }) => columns[column] === 'group' && currentTarget.select()}
        // The focus also goes when the teacher looks something up in another window.
        onBlur={({ target }) => target !== document.activeElement && leaveRow(editor, row)}
      />
    </td>
  );
}

function nextUnitNote(content: Content): string | undefined {
  const unit = unitColumnsOf(content)
    .map((column) => textAt(content.rows.at(-1), column))
    .filter(Boolean)
    .join(', ');
  return unit ? `A word here joins “${unit}”. For another unit, press + on one of its rows.` : undefined;
}

interface Props {
  editor: Editor;
  row: number;
  /** Those that show. */
  columns: number[];
  problem?: Problem;
}

/** Its buttons are not stops for Tab, which goes from cell to cell. Ctrl+Enter and Backspace do their work. */
export function TableRow({ editor, row, columns, problem }: Props): JSX.Element {
  const { content } = editor;
  const own = content.rows[row];
  const roleNote = own && ROLE_NOTES[own.role];
  const note = own ? (roleNote ?? problem?.text) : nextUnitNote(content);
  const noteId = note && `note-${row}`;
  const button = (text: string, press: () => void, label?: string): JSX.Element => (
    <button
      type="button"
      class={label ? 'sign' : 'link'}
      tabIndex={label ? -1 : 0}
      title={label}
      aria-label={label}
      onClick={press}
    >
      {text}
    </button>
  );
  const use = (): void => editor.edit(spliced(content, row, 1, [{ ...own, role: 'entry' }]));
  const canJoin = problem?.lacksClue && textAt(content.rows[row - 1], clueColumnOf(content)) !== '';
  const [firstWord, ...rest] = textAt(own, answerColumnOf(content)).trim().split(/\s+/);
  const canCut = problem?.lacksClue && rest.length > 1;
  const kind = roleNote ? 'passed' : own && note && 'problem';
  return (
    <>
      <tr class={kind}>
        <th scope="row">{row + 1}</th>
        {columns.map((column) => (
          <TableCell editor={editor} place={{ row, column }} noteId={noteId} />
        ))}
        <td>
          {own && button('+', () => addRowBelow(editor, row), `Add a row below row ${row + 1}`)}
          {own && button('×', () => editor.edit(spliced(editor.content, row, 1)), `Remove row ${row + 1}`)}
        </td>
      </tr>
      {note && (
        <tr class={`row-note ${kind}`}>
          <td />
          <td colSpan={columns.length + 1}>
            <span id={noteId}>{note}</span> {own?.role === 'note' && button('Use it', use)}
            {canCut && button(`Make “${firstWord}” the answer`, () => editor.edit(cutAfterFirstWord(content, row)))}{' '}
            {canJoin && button('Join it to the clue above', () => editor.edit(joinedToClueAbove(content, row)))}
          </td>
        </tr>
      )}
    </>
  );
}
