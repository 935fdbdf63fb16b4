// The fixtures of format 3 hold what these functions gave when they were made. If the code changes shape, change how a
// function finds its values, and never what it gives.

import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { ACTIONS } from '../../dev/sheets/actions';
import { deepCopy } from '../../dev/sheets/deep-copy';
import { readForNext } from '../../src/app/found-list';
import { DAY_MS } from '../../src/app/homework/dates';
import { toJson } from '../../src/app/json';
import { behindBy } from '../../src/app/standing';
import { server, spreadsheetWith, tab } from './addon';
import { deskFor } from './desk';

export const fixture = (name) => JSON.parse(gunzipSync(readFileSync(`test/fixtures/format-3-${name}.json.gz`)));

/**
 * A sheet has each cell as an index into `cells`, since most are alike. The clock is put back to when it was saved, so
 * that its links are open on any date.
 */
export function spreadsheetOf({ world, cells, savedAt }) {
  const standIn = spreadsheetWith([]);
  Object.assign(standIn.world, structuredClone(world));
  for (const sheet of standIn.world.book.sheets)
    sheet.cells = sheet.cells.map((line) => line.map((index) => deepCopy(cells[index])));
  standIn.world.trouble.daysAhead = (savedAt - Date.now()) / DAY_MS;
  return standIn;
}

const entrySeen = ({ answer, cells, clue, spans, picture, levelClues, bonus }) => ({
  answer,
  squares: cells.join(' '),
  clue,
  spans: spans ?? null,
  picture: picture?.data ?? null,
  easy: levelClues?.support?.clue ?? null,
  hard: levelClues?.challenge?.clue ?? null,
  bonus,
});

export const listSeen = ({ title, instructions, entries }) => ({
  title,
  instructions,
  entries: entries.map(entrySeen),
});

export function puzzleSeen(puzzle) {
  const { kind, title, language, wordBank, levels, emptySquares, given, hiddenWord, entries } = toJson(puzzle);
  return {
    ...{ kind, title, language, wordBank, levels, emptySquares, given },
    hiddenWord: hiddenWord?.text ?? null,
    entries: entries.map((entry) => ({
      ...entrySeen(entry),
      place: `${entry.number} ${entry.direction} at ${entry.row},${entry.col}`,
    })),
  };
}

/** A sidebar that has just been opened on this puzzle. */
export async function deskOnSet(standIn, id) {
  server(standIn, 'showSet', id);
  const desk = deskFor(standIn);
  await desk.refresh();
  return desk;
}

/** What the sidebar shows of a puzzle and its own list. */
export function setSeen({ view: { set, setList }, ownList }) {
  return {
    puzzles: set.puzzles.map(puzzleSeen),
    ownList: ownList && listSeen(ownList),
    behind: ownList ? behindBy(set.puzzles, setList, ownList, true) : '',
  };
}

/** The list on this tab, as the next Generate would read it. */
export async function listOnTab(standIn, name) {
  ACTIONS.activate(standIn.world, tab(standIn, name).id);
  const desk = deskFor(standIn);
  await desk.refresh();
  return listSeen(readForNext(desk.view.list, false));
}
