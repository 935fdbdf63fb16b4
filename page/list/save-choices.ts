// The steps give roles to rows and columns through a list's reading. Here those go into the list itself, so that a role
// stays with its row however that is retyped, and the table and the steps cannot disagree. Only the units stay a choice.

import { Choices, DEFAULT_CHOICES } from '../../src/app/choices';
import { type Change, isSame, withChange } from '../../src/app/merge';
import type { Request } from '../../src/app/protocol';
import { recall } from '../../src/app/reading-memory';
import { Refusal } from '../../src/base/refusal';
import { linesOf } from '../../src/wordlist/lines';
import { NO_READING, type Reading, type RowRole } from '../../src/wordlist/reading';
import { change } from '../store';
import { type Content, isClue } from './content';
import { contentOf } from './content-of';
import type { Editor } from './editor';
import { readingWith, readTableOf } from './found';
import { readOnce } from './read-once';

/** What "Clear my choices" takes back. */
const CLEARED: Partial<Record<RowRole, RowRole>> = { note: 'entry', whole: 'entry' };

function withRoles(content: Content, { before, after }: Change<Reading>): Content {
  const { table } = readTableOf(content);
  if (after.split && after.split !== 'none') return { ...contentOf(table, readOnce(table, after)), name: content.name };
  const keys = new Map(linesOf(table).map(({ row, key }) => [row - 1, key]));
  const rows = content.rows.map((row, at) => {
    const key = keys.get(at) ?? '';
    const role = after.rows[key] ?? CLEARED[row.role] ?? row.role;
    return before.rows[key] === after.rows[key] ? row : { ...row, role };
  });
  const columns = content.columns.map(
    (role, at) => (before.columns[at + 1] !== after.columns[at + 1] && after.columns[at + 1]) || role,
  );
  if (!columns.includes('answer'))
    throw new Refusal('A list needs a column of answers. First choose another column for the answers.');
  return { ...content, rows, columns: columns.some(isClue) ? columns : [...columns, 'clue'] };
}

const withUnitsAlone = (choices: Choices): Choices => ({
  ...choices,
  reading: readingWith([], choices.reading?.groups ?? []),
});

export async function saveListChoices(editor: Editor, request: Request<'saveListChoices'>): Promise<void> {
  const { place, before, after } = request;
  const list = editor.shelf.withId(place);
  if (list && !isSame(before.reading, after.reading)) {
    // A reading that Undo brings back may know a row by the text that it had before it was retyped.
    const { rows } = recall(readTableOf(list.content).table, after.reading);
    const content = withRoles(list.content, {
      before: before.reading ?? NO_READING,
      after: { ...(after.reading ?? NO_READING), rows },
    });
    if (list !== editor.shelf.list) editor.shelf.put(list, content);
    else if (!isSame(content, list.content)) editor.recast(content);
  }
  const chosen = { before: withUnitsAlone(before), after: withUnitsAlone(after) };
  await change(`choices:${place}`, Choices, (stored = DEFAULT_CHOICES) => withChange(withUnitsAlone(stored), chosen));
}
