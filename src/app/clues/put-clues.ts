// The press that takes the clues of the review into the list.

import { plural } from '../../base/plural';
import { Refusal } from '../../base/refusal';
import { byRow, type WordList } from '../../wordlist/word-list';
import { addWordsAsList } from '../add-list';
import type { Desk } from '../desk';
import { readForNext } from '../found-list';
import { type Fill, type FoundList, placeOf, type View } from '../protocol';
import { recall, remember } from '../reading-memory';
import type { Receipt } from '../receipt';
import { clueColumnOf, clueFill, undoneFill } from './fills';
import { keepableClues } from './stale-clues';

/**
 * `clues` are by the answer, so they follow it if rows have moved. `shown` is the list that they were chosen for. The
 * receipt has a `partFailure` if the list changed while they were going in.
 */
export async function putClues(desk: Desk, shown: FoundList, clues: ReadonlyMap<string, string>): Promise<Receipt> {
  const found = await desk.act(async ({ list }) => {
    if (typeof list !== 'string' && placeOf(list.source) === placeOf(shown.source)) return list;
    throw new Refusal(`Another list is open now. Go back to “${shown.sheetName}”, and press again.`);
  });
  const list = readForNext(found, false);
  if (list.ways.length > 0)
    throw new Refusal('The list has changed, and Interlock has a question about it. Answer that first.');
  const seen = new Set(readForNext(shown, false).unclued.map(({ answer }) => answer));
  const unseen = list.unclued.find(({ answer }) => !seen.has(answer));
  if (unseen) throw new Refusal(`“${unseen.answer}” is new in your list. Press Find clues again.`);
  const column = clueColumnOf(list);
  if (column === null || !(await takeInColumn(desk, found, list, column)))
    return putInNewList(desk, found, list, clues);

  const fills = list.unclued.flatMap(({ answer, sourceRow }) => {
    const clue = clues.get(answer);
    if (!clue) return [];
    return { ...clueFill(found, list, { row: sourceRow, column }, clue), isFound: true };
  });
  if (fills.length === 0) throw new Refusal('There is no clue to put in your list.');
  const filled = await fill(desk, found, fills);
  await keepReading(desk, list, column);
  const partFailure =
    filled < fills.length
      ? `${plural(fills.length - filled, 'clue')} could not be added, because a cell just changed or has a formula.`
      : undefined;
  const undo = async (): Promise<Receipt> => {
    const emptied = await fill(desk, found, fills.map(undoneFill));
    return { text: `Removed ${plural(emptied, 'clue')} from your list. Your puzzles keep their clues.` };
  };
  return { text: `Put ${plural(filled, 'clue')} in your list.`, partFailure, undo };
}

/** For when the words were only put right, and the clues that were chosen for them still fit. */
export function keepStaleClues(desk: Desk, found: FoundList): Promise<Receipt> {
  const texts = keepableClues(found);
  const { unclued } = readForNext(found, false);
  const clues = new Map(unclued.map(({ answer, sourceRow }) => [answer, texts.get(sourceRow) ?? '']));
  return putClues(desk, found, clues).then(({ partFailure }) => ({
    text: 'Those clues are used again.',
    partFailure,
  }));
}

/** A list that is a selected block grows by the column beside it. False if that has something in it already. */
async function takeInColumn(desk: Desk, { source }: FoundList, list: WordList, column: number): Promise<boolean> {
  const { block } = source;
  if (!block || column <= block.col + block.cols) return true;
  const wider = { ...source, block: { ...block, cols: column - block.col }, anchor: null };
  const { rows, firstColumn } = (await desk.ports.call('storedList', wider)).table;
  if (rows.some((cells) => cells[column - firstColumn])) return false;
  await desk.selectCell(wider, list.firstRow, list.columns.answer);
  return true;
}

function fill(desk: Desk, { source }: FoundList, fills: Fill[]): Promise<number> {
  return desk.change(() => desk.ports.call('fillCells', { place: placeOf(source), fills }));
}

/** With a column more, the table might be taken for another shape. The teacher has just seen what it is. */
async function keepReading(desk: Desk, { reading, columns, lines }: WordList, column: number): Promise<void> {
  const { list: found } = desk.view as View;
  if (typeof found === 'string') return;
  const now = readForNext(found, false);
  const roles = new Map(lines.map(({ row, role }) => [row, role]));
  const recast = now.lines.flatMap(({ row, key, role }) =>
    (roles.get(row) ?? role) === role ? [] : [[key, roles.get(row)]],
  );
  const hasSameColumns = now.columns.answer === columns.answer && now.columns.clue === column;
  if (hasSameColumns && recast.length === 0 && now.ways.length === 0) return;
  const kept = {
    ...reading,
    rows: { ...recall(found.table, found.choices.reading).rows, ...Object.fromEntries(recast) },
    columns: { ...reading.columns, [column]: 'clue' as const },
  };
  await desk.chooseForList(found, { reading: remember(found.table, kept) });
}

async function putInNewList(
  desk: Desk,
  { sheetName, choices }: FoundList,
  list: WordList,
  clues: ReadonlyMap<string, string>,
): Promise<Receipt> {
  const clued = list.unclued.map((entry) => ({ ...entry, clue: clues.get(entry.answer) ?? '' }));
  const words = byRow([...list.entries, ...clued]);
  const title = list.title || sheetName;
  const name = await addWordsAsList(desk, title, words, list.rules, choices, title);
  return {
    text: `Your list has no empty cell beside each word, so the words and their clues are on a new tab, “${name}”.`,
  };
}
