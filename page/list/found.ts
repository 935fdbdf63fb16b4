// A list as the steps see it: a table, with a reading that leaves the reader nothing to guess.

import * as v from 'valibot';
import { Choices, DEFAULT_CHOICES } from '../../src/app/choices';
import { withoutStaleClues } from '../../src/app/clues/stale-clues';
import { afterChanges, PicturesByList } from '../../src/app/pictures/by-list';
import type { FoundList, Request, Source } from '../../src/app/protocol';
import { remember, type StoredReading } from '../../src/app/reading-memory';
import { linesOf } from '../../src/wordlist/lines';
import { type ColumnRole, Reading } from '../../src/wordlist/reading';
import { type Table, tableOf } from '../../src/wordlist/word-list';
import { change, read } from '../store';
import { answerColumnOf, type Content, clueColumnOf, isEmpty, isEmptyRow, textAt } from './content';
import type { List } from './shelf';

export const sourceOf = ({ id }: List): Source => ({
  listId: id,
  block: null,
  anchor: null,
  reading: null,
});

export function tableOfContent(content: Content): Table {
  const { columns } = content;
  const rows = isEmpty(content) ? [] : content.rows.map((row) => (isEmptyRow(content, row) ? undefined : row));
  const styledCells = rows.flatMap((row, y) =>
    (row?.cells ?? []).flatMap(({ spans }, x) => (spans ? { row: y + 1, column: x + 1, spans } : [])),
  );
  return { ...tableOf(rows.map((row) => columns.map((_, column) => textAt(row, column)))), styledCells };
}

/** As the steps read it. */
export function readTableOf(content: Content): ReturnType<typeof withoutStaleClues> {
  return withoutStaleClues(tableOfContent(content), [clueColumnOf(content) + 1], content.foundClues ?? []);
}

/** With no samples to find its columns by, since they never move. */
export function readingWith(columns: [number, ColumnRole][], groups: string[]): StoredReading {
  const numbered = Object.fromEntries(columns.map(([column, role]) => [column + 1, role]));
  return { ...remember(tableOf([]), v.parse(Reading, { split: 'none', groups })), columns: numbered };
}

function declaredReading(content: Content, table: Table, groups: string[]): StoredReading {
  // An empty column of clues is not declared, or the steps would offer to swap the answers for it.
  const columns = [...content.columns.entries()].filter(
    ([column]) => column <= answerColumnOf(content) || table.rows.some((cells) => cells[column]),
  );
  const rows = Object.fromEntries(linesOf(table).map(({ key, row }) => [key, content.rows[row - 1].role]));
  return { ...readingWith(columns, groups), rows };
}

export async function foundOf(list: List): Promise<FoundList> {
  const stored = (await read(`choices:${list.id}`, Choices)) ?? DEFAULT_CHOICES;
  const pictured = (await read(`pictures:${list.id}`, PicturesByList))?.at(-1);
  const { id, content } = list;
  const { table, staleClues } = readTableOf(content);
  return {
    source: sourceOf(list),
    sheetName: content.name,
    locale: navigator.language,
    listId: id,
    choices: { ...stored, listId: id, reading: declaredReading(content, table, stored.reading?.groups ?? []) },
    table: { ...table, pictures: pictured && Object.fromEntries(pictured.pairs) },
    staleClues,
    picturesId: pictured?.id,
  };
}

export const savePictures = ({ place, list, pictures }: Request<'savePictures'>): Promise<void> =>
  change(`pictures:${place}`, PicturesByList, (old = []) => afterChanges(old, pictures, list));
