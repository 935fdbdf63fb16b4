// What a run leaves when it goes wrong at each of its calls in turn. Most calls only read, so many leave the very same
// world. Each world is given once, with the first call that leaves it.

import { deepCopy } from '../../dev/sheets/deep-copy';
import { StandIn } from '../../dev/sheets/stand-in';
import { copyOf, project } from './addon';

const ONLY_READS = /\.(?:get|is[A-Z]|can[A-Z])|^Utilities\./;

/** No script can read the log. Most of a markbook's cells are in spare rows, which are all the same one. */
function textOf(world) {
  const withDittos = (cells) => cells.map((line, row) => (line && line === cells[row - 1] ? 'ditto' : line));
  const sheets = world.book.sheets.map((sheet) => ({ ...sheet, cells: withDittos(sheet.cells) }));
  return JSON.stringify({ ...world, book: { ...world.book, sheets }, log: [] });
}

/** A killed run changes nothing more, and loses its locks. So one whole run shows what every kill would leave. */
export function afterEachKill(start, run, lastCall = Infinity) {
  const standIn = copyOf(start);
  const left = new Map();
  standIn.beforeCall = (call) => {
    if (call > lastCall) return;
    // Comparing worlds is slow, and a call that only reads cannot have changed this one.
    if (ONLY_READS.test(standIn.calls[call - 2] ?? '')) return;
    const world = { ...standIn.world, locked: false, scriptLocked: false };
    const text = textOf(world);
    if (!left.has(text)) left.set(text, [call, new StandIn(project, deepCopy(world))]);
  };
  run(standIn);
  return [...left.values()];
}

/** A run goes on after a failure, so each needs a run of its own. */
export function afterEachFailure(start, run) {
  const whole = copyOf(start);
  run(whole);
  const left = new Map();
  for (let call = 1; call <= whole.calls.length; call++) {
    const standIn = copyOf(start);
    standIn.world.trouble.failAtCall = call;
    try {
      run(standIn);
    } catch {}
    const text = textOf(standIn.world);
    if (!left.has(text)) left.set(text, [call, standIn]);
  }
  return [...left.values()];
}
