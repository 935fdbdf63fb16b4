// This folder works out what a table means, as far as the teacher has not said. Three shapes are sure: words alone,
// two columns, and a table whose header names its columns. Any other is a proposal, for the teacher to confirm.

import type { Line } from '../lines';
import { isEntry, type Reading, type Split } from '../reading';
import { isPairInOneCell, linesWithRoles, type RoledLine } from '../roled-lines';
import { SAMPLE_LINES } from '../splits';
import { columnWays } from './column-roles';
import { type Column, columnsOf } from './columns';
import { doubtfulRows } from './doubts';
import { splitWays } from './split';
import { sure, unsure, type Ways } from './ways';

export interface Situation {
  /** Whether an answer with no clue goes in the puzzle. */
  wordsAlone: boolean;
  /** The list of a stored puzzle is not asked about its rows. Any that are new show as changes. */
  asksAboutRows: boolean;
}

/** Each way has the split, every column's role, and the roles of the rows that were chosen or are in doubt. */
export function propose(lines: Line[], chosen: Reading, situation: Situation): Ways<Reading> {
  const splits = chosen.split ? sure(chosen.split) : splitsOf(lines, chosen);
  const [first, ...others] = splits.ways.map((split) => waysWithSplit(lines, { ...chosen, split }, situation));
  return {
    ways: [...first.ways, ...others.flatMap(({ ways }) => [...ways.slice(0, 2), ...ways.slice(-1)])],
    isSure: splits.isSure && first.isSure,
  };
}

function splitsOf(lines: Line[], chosen: Reading): Ways<Split> {
  const { lines: drafted, entries, columns } = draftOf(lines.slice(0, SAMPLE_LINES), { ...chosen, split: 'none' });
  const contents = columns.filter(({ isNumbering, isUnits }) => !isNumbering && !isUnits);
  const isTable = contents.length > 1 && entries.filter(isPairInOneCell).length * 2 <= entries.length;
  const titles = drafted.filter(({ role }) => role === 'title').map(({ key, role }) => [key, role]);
  return isTable ? sure('none') : splitWays(lines, { ...chosen.rows, ...Object.fromEntries(titles) });
}

function waysWithSplit(lines: Line[], chosen: Reading, situation: Situation): Ways<Reading> {
  const draft = draftOf(lines, chosen);
  const plain = withColumns(chosen, draft.columns, situation.wordsAlone);
  const doubts = situation.asksAboutRows ? doubtfulRows(draft.lines, chosen, situation.wordsAlone) : {};
  if (Object.keys(doubts).length === 0) return plain;

  // Without those rows others may be in doubt, as a header is under a title. One question settles them all.
  const { ways } = waysWithSplit(lines, { ...chosen, rows: { ...chosen.rows, ...doubts } }, situation);
  const withoutThem = ways.filter(({ rows }) => rows === ways[0].rows);
  const asEntries = Object.fromEntries(Object.keys(ways[0].rows).map((key) => [key, 'entry' as const]));
  return unsure(...withoutThem, { ...plain.ways[0], rows: { ...asEntries, ...chosen.rows } });
}

function withColumns(reading: Reading, columns: Column[], wordsAlone: boolean): Ways<Reading> {
  const { ways, isSure } = columnWays(columns, reading.columns, wordsAlone);
  return { ways: ways.map((roles) => ({ ...reading, columns: roles })), isSure };
}

/** The table before its columns have roles. */
function draftOf(unsplit: Line[], reading: Reading): { lines: RoledLine[]; entries: Line[]; columns: Column[] } {
  const lines = linesWithRoles(unsplit, { ...reading, columns: {} });
  const entries = lines.filter(({ role }) => isEntry(role));
  const header = lines.find(({ role }) => role === 'header');
  const inCells = entries.filter((line) => !isPairInOneCell(line));
  const isText = inCells.length * 2 < entries.length;
  return { lines, entries, columns: columnsOf(isText ? entries : inCells, header) };
}
