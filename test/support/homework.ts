import { ACTIONS } from '../../dev/sheets/actions';
import { deepCopy } from '../../dev/sheets/deep-copy';
import { generate } from '../../src/app/actions';
import { shareWithClass } from '../../src/app/homework/actions';
import { DAY_MS } from '../../src/app/homework/dates';
import { matchesOf } from '../../src/app/homework/same-pupils';
import { once } from '../../src/base/once';
import { hashText } from '../../src/base/random';
import { gameOf } from '../../src/play/game';
import { codeOf, handInOf } from '../../src/play/hand-in';
import { nameKey } from '../../src/play/names';
import { played, startPlay } from '../../src/play/play';
import { noProgress } from '../../src/play/progress';
import { copyOf, server, spreadsheetWith, tab } from './addon';
import { deskFor } from './desk';
import { ANIMALS } from './lists';

export const ADDRESS = 'https://script.google.com/macros/s/AKfycb-stand-in-deployment/exec';

export const visit = (standIn, request, visitor = 'without a spreadsheet') =>
  JSON.parse(standIn.runFromPage('servePupil', [JSON.stringify(request)], visitor));
export const fetchPuzzle = (standIn, link, pupil = 0) => visit(standIn, { wants: 'puzzle', link, pupil });
export const handIn = (standIn, link, code) => visit(standIn, { wants: 'to hand in', link, code });

export const ask = (standIn, what, rest = {}) =>
  server(standIn, 'homework', { action: { do: what, ...rest }, timeZone: 'Europe/London' });
export const collect = (standIn, ...codes) => ask(standIn, 'collect', { pasted: codes.join('\n') });
export const edit = (standIn, kind, rest, id = 'last') => ask(standIn, 'edit', { id, edit: { kind, ...rest } });
export const undo = (standIn, id = 'last') => ask(standIn, 'undo', { id });
/** By the stand-in's clock. */
export const inDays = (standIn, days) => Date.now() + (standIn.world.trouble.daysAhead + days) * DAY_MS;

/** Answers each question as the sidebar offers to, or as `answers` has it for that name. */
export function confirm(standIn, answers = {}) {
  const { questions, pupils } = ask(standIn, 'look');
  const answerTo = ({ name, likely }) =>
    pupils.find((pupil) => pupil.name === answers[name])?.id ?? answers[name] ?? likely;
  return edit(standIn, 'answer', { answers: questions.map((question) => [question.key, answerTo(question)]) });
}

export async function linksOf(desk, terms = {}) {
  const closes = Date.now() + 28 * DAY_MS;
  const { homework } = await shareWithClass(desk, { asTest: false, className: '', closes, ...terms });
  const shared = homework.assignments.find(({ id }) => id === desk.view.set.delivery.qrAssignment);
  return shared.links.map(({ url }) => url.split('?p=')[1]);
}

async function share(prepare, terms, rows) {
  const standIn = spreadsheetWith(rows);
  const desk = deskFor(standIn);
  ask(standIn, 'save address', { address: ADDRESS });
  await generate(desk, null);
  await prepare?.(desk);
  const links = await linksOf(desk, terms);
  return { standIn, desk, links, link: links[0], handout: fetchPuzzle(standIn, links[0]).handout };
}

const sharedOn = new Map();

/** Most tests start from the same link. That is shared once, and each gets a copy, with its sidebar newly opened. */
export async function sharedAnimals(prepare = undefined, terms = {}, rows = ANIMALS) {
  if (prepare || rows !== ANIMALS) return share(prepare, terms, rows);
  const original = await once(sharedOn, JSON.stringify(terms), async () => {
    const { desk, ...rest } = await share(prepare, terms, rows);
    await desk.save();
    return rest;
  });
  const { links, link, handout } = original;
  const standIn = copyOf(original.standIn);
  const desk = deskFor(standIn, 'opened again');
  await desk.refresh();
  return { standIn, desk, ...deepCopy({ links, link, handout }) };
}

/** A browser keeps another number for each name. */
export const browserOf = (name) => hashText(nameKey(name)) >>> 8;

/** Types an answer for each clue that is named, in turn. Anything but text is a move of its own. */
export function codeFor(handout, name, typed = {}, browser = browserOf(name), sender = {}) {
  const game = gameOf(handout);
  const moves = Object.entries(typed).flatMap(([text, what]) => [
    { kind: 'clue', clue: game.clues.findIndex((clue) => clue.text === text) },
    ...[what].flat().map((move) => (typeof move === 'string' ? { kind: 'type', text: move } : move)),
  ]);
  const play = moves.reduce((before, move) => played(game, before, move), startPlay(game, noProgress(game)));
  return codeOf(handInOf(game, play, { name, browser, assignment: 0, time: Date.now() / 1000, ...sender }));
}

export const ALL_RIGHT = Object.fromEntries(ANIMALS.slice(1).map(([answer, clue]) => [clue, answer]));
export const allBut = (...answers) =>
  Object.fromEntries(Object.entries(ALL_RIGHT).filter(([, answer]) => !answers.includes(answer)));

export function send(standIn, link, name, typed = ALL_RIGHT, browser = browserOf(name)) {
  const reply = handIn(standIn, link, codeFor(fetchPuzzle(standIn, link).handout, name, typed, browser));
  if (reply !== 'arrived') throw new Error(`${name}: ${reply}`);
}

function gridOf(standIn, name) {
  const sheet = tab(standIn, name);
  const texts = Array.from(sheet.cells, (line = []) => Array.from(line, (cell) => cell?.display ?? ''));
  const top = texts.findIndex((line) => line.includes('Name'));
  return { sheet, texts, top, headings: texts[top].map((text) => text.split('\n')[0]) };
}

/** A row a pupil, by the first line of each heading. */
export function resultsIn(standIn, name = 'Unit 4 results') {
  const { texts, top, headings } = gridOf(standIn, name);
  const rows = texts
    .slice(top + 1)
    .map((line) => Object.fromEntries(headings.map((text, col) => [text, line[col] ?? ''])));
  return rows.filter(({ Name }) => Name);
}

/** Each row of the Pupils or Marks tab, with "|" between its cells. It leaves out the columns that few tests are about. */
export function linesIn(standIn, name) {
  const { texts, headings } = gridOf(standIn, name);
  const columns = headings.flatMap((text, col) => (['', 'Id', 'Late', 'Taken off'].includes(text) ? [] : col));
  return texts
    .slice(1)
    .filter((line) => line.some(Boolean))
    .map((line) => columns.map((col) => line[col] ?? '').join('|'));
}

export function lineOf(standIn, label, name = 'Unit 4 results') {
  const { texts, headings } = gridOf(standIn, name);
  return texts.find((line) => line.includes(label))[headings.indexOf('Percent')];
}

/** Where a pupil's row meets the column whose heading starts so. It opens that tab. */
export function placeOf(standIn, name, pupil, heading) {
  const { sheet, texts, headings } = gridOf(standIn, name);
  ACTIONS.activate(standIn.world, sheet.id);
  const row = texts.findLastIndex((line) => line[headings.indexOf('Name')] === pupil);
  const col = headings.findIndex((text) => text.startsWith(heading));
  if (row < 0 || col < 0) throw new Error(`“${name}” has no ${pupil} or no ${heading}`);
  return { row, col, cell: sheet.cells[row][col] };
}

/** Types in a cell as a teacher does, and then turns to the first tab. */
export function typeOver(standIn, name, pupil, heading, text) {
  ACTIONS.type(standIn.world, { ...placeOf(standIn, name, pupil, heading), text });
  ACTIONS.activate(standIn.world, standIn.world.book.sheets[0].id);
}

/** Selects a cell of a pupil's row, and gives what the sidebar is then told of it. */
export function select(standIn, name, pupil, heading = 'Name') {
  const { row, col } = placeOf(standIn, name, pupil, heading);
  ACTIONS.select(standIn.world, { row, col, rows: 1, cols: 1 });
  return ask(standIn, 'look').selection;
}

/** Marks the word of the selected cell. */
export function markWord(standIn, name, pupil, word, isRight, isForAll = false) {
  const { words, tries } = select(standIn, name, pupil, word);
  const { entry } = words.find(({ isSelected }) => isSelected);
  return edit(standIn, 'mark a word', { work: tries.find(({ counts }) => counts).work, entry, isRight, isForAll });
}

export function changePupil(standIn, name, change) {
  const { id, ...pupil } = select(standIn, 'Pupils', name).pupil;
  return edit(standIn, 'change a pupil', { ...pupil, pupil: id, ...change });
}

/** Adds these names and classes, and takes each match with a known pupil as it is proposed. */
export function addClassList(standIn, rows) {
  const listed = rows.map(([name, className = '']) => ({ name, className }));
  const pupils = matchesOf(listed, ask(standIn, 'look').pupils).map(({ row, sameAs }) => ({ ...row, sameAs }));
  return edit(standIn, 'add pupils', { pupils });
}
