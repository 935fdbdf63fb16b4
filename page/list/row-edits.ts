// Each edit gives a new content, and shares the rows that it leaves alone. That is what makes Undo cheap.

import { carrySpans } from '../../src/wordlist/carry-spans';
import { splitPair, startsWithTerm } from '../../src/wordlist/pairs';
import { type ColumnRole, isEntry } from '../../src/wordlist/reading';
import {
  answerColumnOf,
  type Content,
  clueColumnOf,
  isEmptyRow,
  type Place,
  type Row,
  textAt,
  unitColumnsOf,
} from './content';

export function spliced(content: Content, at: number, removed: number, added: Row[] = []): Content {
  return { ...content, rows: [...content.rows.slice(0, at), ...added, ...content.rows.slice(at + removed)] };
}

/** It is in the unit of the row above. */
function newRow({ columns, rows }: Content, at: number): Row {
  const cells = columns.map((role, column) => ({ text: role === 'group' ? textAt(rows[at - 1], column) : '' }));
  return { role: 'entry', cells };
}

export const withNewRow = (content: Content, at: number): Content => spliced(content, at, 0, [newRow(content, at)]);

/** A cell keeps its italics as it is typed in. The place may be in the empty row under the list. */
export function withText(content: Content, { row, column }: Place, text: string): Content {
  const old = content.rows[row] ?? newRow(content, row);
  const spans = carrySpans(old.cells[column]?.spans, text);
  const cells = content.columns.map((_, at) => (at === column ? { text, spans } : (old.cells[at] ?? { text: '' })));
  // What is typed in an emptied row has nothing to do with what was there before.
  const role = isEmptyRow(content, old) ? 'entry' : old.role;
  return spliced(content, row, 1, [{ role, cells }]);
}

/** "comet: An icy body", typed as an answer, becomes an answer and its clue. */
export function withPairSplit(content: Content, row: number): Content {
  const answer = { row, column: answerColumnOf(content) };
  const clue = { row, column: clueColumnOf(content) };
  const typed = textAt(content.rows[row], answer.column);
  if (content.rows[row]?.role !== 'entry' || textAt(content.rows[row], clue.column) || !startsWithTerm(typed))
    return content;
  const [before, after] = splitPair(typed) as string[];
  return withText(withText(content, answer, before), clue, after);
}

/** For "geyser A hot spring", which lacks its colon. */
export function cutAfterFirstWord(content: Content, row: number): Content {
  const answer = { row, column: answerColumnOf(content) };
  const [first, ...rest] = textAt(content.rows[row], answer.column).trim().split(/\s+/);
  return withText(withText(content, answer, first), { row, column: clueColumnOf(content) }, rest.join(' '));
}

/** For text that was broken at the margin of the page that it was copied from. */
export function joinedToClueAbove(content: Content, row: number): Content {
  const above = { row: row - 1, column: clueColumnOf(content) };
  const text = `${textAt(content.rows[above.row], above.column)} ${textAt(content.rows[row], answerColumnOf(content))}`;
  return spliced(withText(content, above, text), row, 1);
}

export function withoutStyles(content: Content): Content {
  const rows = content.rows.map(({ role, cells }) => ({ role, cells: cells.map(({ text }) => ({ text })) }));
  return { ...content, rows };
}

/** Among "Unit 1" and "Unit 2", a unit that is just "3" is "Unit 3". The list is unchanged if it has no such unit. */
export function withUnitsNamed(content: Content, from: number, count: number): Content {
  let named = content;
  for (const column of unitColumnsOf(content)) {
    const model = content.rows.find((row) => /\D\d+$/.test(textAt(row, column)));
    const word = textAt(model, column).replace(/\d+$/, '');
    for (let row = from; word && row < from + count; row++) {
      const text = textAt(content.rows[row], column).trim();
      if (/^\d+$/.test(text)) named = withText(named, { row, column }, word + text);
    }
  }
  return named;
}

/** Rows that are copied from a master list come without its header, so a number that repeats is their unit. */
function withLikelyUnits(batch: Content): Content {
  const column = batch.columns.indexOf('unused');
  const texts = batch.rows.map((row) => textAt(row, column));
  const areUnits = texts.every((text) => /^\d+$/.test(text)) && new Set(texts).size <= Math.max(1, texts.length / 2);
  if (!areUnits || batch.columns.includes('group')) return batch;
  return { ...batch, columns: batch.columns.map((role, at) => (at === column ? 'group' : role)) };
}

/** The first two columns go by their place, so that they follow a swap. Any other goes by its role. */
function columnKeys(columns: ColumnRole[]): string[] {
  const nth = (role: ColumnRole, at: number): number => columns.slice(2, at).filter((other) => other === role).length;
  return columns.map((role, at) => (at < 2 ? `${at}` : `${role} ${nth(role, at)}`));
}

/** The list gains any column that only the batch has. It keeps its own title, so the batch's is not used. */
export function withBatch(content: Content, at: number, pasted: Content): Content {
  const batch = content.columns.includes('group') ? withLikelyUnits(pasted) : pasted;
  const batchKeys = columnKeys(batch.columns);
  const ownKeys = columnKeys(content.columns);
  const columns = [...content.columns, ...batch.columns.filter((_, column) => !ownKeys.includes(batchKeys[column]))];
  const sources = columnKeys(columns).map((key) => batchKeys.indexOf(key));
  const widened = { ...content, columns };
  const blank = newRow(widened, at);
  const rows = batch.rows.map(
    ({ role, cells }): Row => ({
      role: isEntry(role) ? role : 'note',
      cells: sources.map((source, column) => cells[source] ?? blank.cells[column]),
    }),
  );
  const added = spliced(widened, at, Number(isEmptyRow(content, content.rows[at])), rows);
  return withUnitsNamed(added, at, rows.length);
}
