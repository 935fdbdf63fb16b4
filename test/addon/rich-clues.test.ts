import { expect, test } from 'vitest';
import { callsToSheets } from '../../dev/bench/call-counts';
import { ACTIONS } from '../../dev/sheets/actions';
import { runsOf } from '../../dev/sheets/text-runs';
import { typeInto } from '../../dev/sheets/workbook';
import { generate, tryAnother } from '../../src/app/actions';
import { restyled } from '../../src/app/changes';
import { restyle } from '../../src/app/edit-actions';
import { readForNext } from '../../src/app/found-list';
import { changeReading } from '../../src/app/reading-actions';
import { update } from '../../src/app/update-actions';
import { picturesIn, withoutPictureData } from '../../src/base/picture';
import {
  appearanceOf,
  copyOf,
  findList,
  listed,
  newest,
  outcomeOf,
  refresh,
  retype,
  server,
  spreadsheetWith,
  tab,
  tabs,
  textsOf,
  write,
  writeRequest,
} from '../support/addon';
import { PETS, picture } from '../support/addon-pictures';
import { deskFor } from '../support/desk';
import { puzzleFrom } from '../support/lists';

const [CAT, DOG, HEN, OTHER] = [1, 2, 3, 4].map((number) => picture(number));
const save = (standIn, pictures) => server(standIn, 'savePictures', { place: 1, pictures });
const puzzleTab = (standIn) => tab(standIn, 'Unit 4 puzzle');
const cellsOf = (sheet) => sheet.cells.flatMap((line, row) => line.map((cell, col) => ({ ...cell, row, col })));
const imagesOn = (sheet) => cellsOf(sheet).filter(({ value }) => value?.url);

function style(standIn, row, part, how) {
  ACTIONS.activate(standIn.world, 1);
  ACTIONS.select(standIn.world, { row, col: 1, rows: 1, cols: 1 });
  ACTIONS.styleText(standIn.world, { part, style: how });
}

/** The cat has a picture and no words, and two other clues are styled. */
function richList() {
  const standIn = spreadsheetWith([['cat', ''], ...PETS.slice(1)]);
  save(standIn, { cat: CAT, dog: DOG, hen: HEN });
  style(standIn, 1, 'barks', { italic: true });
  style(standIn, 2, 'It', { bold: true });
  return standIn;
}

/** Each picture is in the cell after its clue's number, and the tab is as a new one would be. */
function expectDrawn(standIn, puzzle) {
  const sheet = puzzleTab(standIn);
  const shown = imagesOn(sheet).map(
    ({ row, col, value }) => `${sheet.cells[row][col - 1].display} ${value.description}`,
  );
  const wanted = puzzle.entries.flatMap(({ number, picture }) => (picture ? `${number} ${picture.id}` : []));
  expect(shown.sort()).toEqual(wanted.sort());
  const fresh = spreadsheetWith([]);
  save(fresh, { CAT, DOG, HEN, OTHER });
  write(fresh, 'fresh', puzzle);
  expect(appearanceOf(sheet)).toEqual(appearanceOf(puzzleTab(fresh)));
}

test('a list’s italics, bold and underlining are read, for a part or a whole cell, and a link is not emphasis', () => {
  const standIn = spreadsheetWith([...PETS, ['ox', '1066']]);
  style(standIn, 0, 'purrs', { underline: true });
  style(standIn, 1, 'barks', { link: 'https://example.com/' });
  const { cells } = tab(standIn, 'Unit 4');
  cells[2][1].italic = cells[PETS.length][1].italic = true;
  style(standIn, 2, 'bleats', { italic: false, bold: true });
  ACTIONS.select(standIn.world, { row: 0, col: 0, rows: 1, cols: 1 });
  expect(findList(standIn).table.styledCells).toEqual([
    { row: 1, column: 2, spans: [{ text: 'It ' }, { text: 'purrs', underline: true }] },
    {
      row: 3,
      column: 2,
      spans: [
        { text: 'It ', italic: true },
        { text: 'bleats', bold: true },
      ],
    },
  ]);
});

/** Either column could hold the answers, and the first row has italics in both. */
function twoWayList() {
  const standIn = spreadsheetWith([
    ['cat', 'chat'],
    ['horse', 'cheval'],
    ['cow', 'vache'],
  ]);
  for (const cell of tab(standIn, 'Unit 4').cells[0]) cell.italic = true;
  return standIn;
}
const SWAPPED = { split: 'none', columns: { 1: 'clue', 2: 'answer' } };
const styledIn = ({ entries }) => entries.flatMap(({ answer, spans }) => (spans ? [[answer, spans]] : []));

test.each(['after', 'during'])('clues keep their styles when the columns are swapped %s a refresh', async (when) => {
  const desk = deskFor(twoWayList());
  await desk.refresh();
  expect(desk.view.list.table.styledCells).toMatchObject([{ row: 1, column: 2 }]);
  const { call } = desk.ports;
  let generated = null;
  const swapAndGenerate = () => {
    changeReading(desk, desk.view.list, SWAPPED, '');
    return generate(desk, null);
  };
  if (when === 'during') {
    desk.ports.call = async (...request) => {
      const reply = await call(...request);
      desk.ports.call = call;
      generated = swapAndGenerate();
      return reply;
    };
    await desk.refresh();
  }
  await (generated ?? swapAndGenerate());
  expect(styledIn(desk.view.set.puzzles[0])).toEqual([['chat', [{ text: 'cat', italic: true }]]]);
});

test('each answer to the list’s question brings the styles of its own clues', async () => {
  const standIn = spreadsheetWith([
    ['cat', 'It purrs on a lap', 'A small pet with claws'],
    ['horse', 'It neighs in a field', 'A large beast to ride'],
    ['cow', 'It moos in a barn', 'A source of milk and cream'],
  ]);
  for (const cell of tab(standIn, 'Unit 4').cells[0]) cell.italic = true;
  const desk = deskFor(standIn);
  await desk.refresh();
  expect(readForNext(desk.view.list, false).fault.kind).toBe('unclear');
  for (const [columns, text] of [
    [{ 1: 'answer', 2: 'clue', 3: 'unused' }, 'It purrs on a lap'],
    [{ 1: 'answer', 2: 'unused', 3: 'clue' }, 'A small pet with claws'],
  ]) {
    ACTIONS.activate(standIn.world, 1);
    await desk.refresh();
    await changeReading(desk, desk.view.list, { split: 'none', columns }, '');
    await generate(desk, null);
    expect(styledIn(desk.view.set.puzzles[0])).toEqual([['cat', [{ text, italic: true }]]]);
  }
});

test('a clue that is cut out of its answer’s cell keeps its style', () => {
  const standIn = spreadsheetWith(PETS.map((row) => [row.join(': ')]));
  ACTIONS.select(standIn.world, { row: 0, col: 0, rows: 1, cols: 1 });
  ACTIONS.styleText(standIn.world, { part: 'purrs', style: { italic: true } });
  standIn.run('generate');
  expect(styledIn(newest(standIn))).toEqual([['cat', [{ text: 'It ' }, { text: 'purrs', italic: true }]]]);
});

test('styled text stays text on the tab, and only what the teacher changes counts as retyped', () => {
  const rows = [
    ['two', "'=1+1"],
    ['twas', "''tis past"],
    ['water', 'Formula H_2O'],
    ['square', 'Power in x^2 here'],
  ];
  const standIn = spreadsheetWith(rows);
  for (const row of [0, 1]) style(standIn, row, '', { italic: true });
  style(standIn, 2, 'H_2O', { bold: true });
  standIn.run('generate');
  const sheet = puzzleTab(standIn);
  const runs = cellsOf(sheet).flatMap((cell) => (cell.runs ? runsOf(cell) : []));
  const textsIn = (how) => runs.flatMap((run) => (run[how] ? run.text : [])).sort();
  expect([textsIn('italic'), textsIn('bold')]).toEqual([["'tis past", '=1+1'], ['H₂O']]);
  expect(cellsOf(sheet).filter(({ formula }) => formula)).toEqual([]);
  const { news, set } = refresh(standIn);
  expect([news, set.typingProblems, server(copyOf(standIn), 'editedTabs', [set.id])]).toEqual([[], [], []]);

  const shown = (word) => textsOf(sheet).find((text) => text.includes(word));
  retype(sheet, shown('H₂O'), 'Formula H₂O');
  retype(sheet, shown('x²'), shown('x²').replace('here', 'there'));
  expect(refresh(standIn).news).toEqual([
    expect.stringContaining('is now “Power in x² there”'),
    expect.stringMatching(/^Italics, bold and underlining are now as on the tab/),
  ]);
  const { clue, spans } = newest(standIn).entries.find(({ answer }) => answer === 'water');
  expect([clue, spans]).toEqual(['Formula H_2O', undefined]);
});

test('pictures and spans are redrawn in place at every change, and go by id once they are stored', async () => {
  const standIn = richList();
  const desk = deskFor(standIn);
  const after = async (action) => {
    await action(desk, null);
    expectDrawn(standIn, desk.view.set.puzzles[0]);
    expect(tabs(standIn)).toHaveLength(5);
    return picturesIn(desk.view.set.puzzles).sort((a, b) => a.id.localeCompare(b.id));
  };
  await desk.refresh();
  expect(await after(generate)).toEqual(expect.arrayContaining([CAT, DOG, HEN]));
  await after(tryAnother);
  save(standIn, { cat: OTHER, dog: null });
  expect(await after(tryAnother)).toEqual(expect.arrayContaining([CAT, DOG, HEN]));
  style(standIn, 1, 'barks', { italic: false, underline: true });
  expect(await after(update)).toEqual(expect.arrayContaining([OTHER, HEN]));
  const [puzzle] = desk.view.set.puzzles;
  for (const [i, change] of [
    { levels: true, shownLevel: 'support' },
    { wordBank: true, classBlank: true },
  ].entries()) {
    const [changed] = withoutPictureData(restyled([puzzle], change));
    write(standIn, `style-${i}`, changed, desk.view.set.id);
    expect(callsToSheets(standIn).length).toBeLessThanOrEqual(75);
    expectDrawn(standIn, changed);
  }
  await desk.refresh();
  save(standIn, { cat: null, hen: null });
  for (const [row, line] of PETS.entries()) typeInto(tab(standIn, 'Unit 4'), row, 1, line[1]);
  expect(await after(update)).toEqual([]);
  expect(JSON.stringify(desk.sent)).not.toContain('data:');
  expect(JSON.stringify(tab(standIn, 'Unit 4 key').cells)).not.toContain('data:');
});

test('a puzzle from a file brings each picture’s data once, whatever its versions', async () => {
  const standIn = spreadsheetWith(PETS);
  const plain = puzzleFrom(PETS, { title: 'Unit 4' });
  const puzzle = { ...plain, entries: plain.entries.map((entry) => ({ ...entry, picture: CAT })) };
  const desk = deskFor(standIn);
  await desk.refresh();
  for (const _ of [1, 2]) await desk.add({ puzzles: [puzzle, puzzle], delivery: {} }, null, null);
  expect(JSON.stringify(desk.sent).split(CAT.data)).toHaveLength(2);
  expect(imagesOn(standIn.world.book.sheets.at(-3))).toHaveLength(plain.entries.length);
});

test('a picture that Google refuses loses nothing, is no edit, and is drawn at a later change', async () => {
  const standIn = richList();
  standIn.world.trouble.imagesRefused = true;
  standIn.run('generate');
  expect(standIn.world.screen.alerts).toEqual([expect.stringContaining('Google could not show every picture')]);
  expect([imagesOn(puzzleTab(standIn)), picturesIn(newest(standIn)).length]).toEqual([[], 3]);
  standIn.world.trouble.imagesRefused = false;
  const desk = deskFor(standIn);
  await desk.refresh();
  await tryAnother(desk);
  expect(listed(standIn)).toHaveLength(1);
  expectDrawn(standIn, desk.view.set.puzzles[0]);
});

test('a row whose clue is an image in its cell says how to add it, and is used once that is done', () => {
  const standIn = spreadsheetWith(PETS);
  ACTIONS.select(standIn.world, { row: 2, col: 1, rows: 1, cols: 1 });
  ACTIONS.insertImage(standIn.world, OTHER.data);
  standIn.run('generate');
  expect(textsOf(tab(standIn, 'Unit 4 report'))).toContainEqual(
    expect.stringContaining('Use “Add pictures…” in the Words step'),
  );
  save(standIn, { goat: OTHER });
  standIn.run('generate');
  const { entries, leftOut } = newest(standIn);
  expect([entries.find(({ answer }) => answer === 'goat').picture.id, leftOut]).toEqual([OTHER.id, []]);
});

test('the teacher’s own picture in place of ours stays', () => {
  const standIn = richList();
  standIn.run('generate');
  const [{ id }] = listed(standIn);
  const [{ row, col }] = imagesOn(puzzleTab(standIn));
  ACTIONS.select(standIn.world, { row, col, rows: 1, cols: 1 });
  ACTIONS.insertImage(standIn.world, OTHER.data);
  write(standIn, 'b', restyled([newest(standIn)], { lengths: false }), id);
  expect(puzzleTab(standIn).cells[row][col].value.url).toBe(OTHER.data);
  expect(server(standIn, 'editedTabs', [id])).toEqual(['Unit 4 puzzle']);
});

test.each(['first drawing', 'change'])('a kill at any late call of a %s is made good by the next run', (kind) => {
  const start = richList();
  const drawn = copyOf(start);
  drawn.run('generate');
  const [puzzle, [{ id }]] = [newest(drawn), listed(drawn)];
  const swapped = puzzle.entries.map((entry) => ({ ...entry, picture: entry.picture && withoutPictureData(DOG) }));
  const [from, wanted] =
    kind === 'change'
      ? [
          drawn,
          {
            ...puzzle,
            entries: swapped.map((entry) =>
              entry.spans ? { ...entry, spans: [{ text: entry.clue, underline: true }] } : entry,
            ),
          },
        ]
      : [start, puzzle];
  const request = writeRequest(from, 'new', wanted, kind === 'change' ? id : null);
  const whole = copyOf(from);
  server(whole, 'writeSet', request);
  const { calls } = whole;
  const first = calls.indexOf('Range.setRichTextValues') - 6;
  for (let at = first; at <= calls.lastIndexOf('SpreadsheetApp.newCellImage') + 4; at++) {
    if (/\.new/.test(calls[at - 1])) continue;
    const standIn = copyOf(from);
    standIn.world.trouble.killAtCall = at;
    expect(() => outcomeOf(standIn, 'writeSet', request)).toThrow();
    refresh(standIn);
    expect(appearanceOf(puzzleTab(standIn)), `call ${at}`).toEqual(appearanceOf(puzzleTab(whole)));
  }
});

test('without the tab of pictures, a puzzle opens, says what it lacks, and can be changed', async () => {
  const standIn = richList();
  standIn.run('generate');
  standIn.world.book.sheets.splice(tabs(standIn).indexOf('Interlock pictures'), 1);
  const desk = deskFor(standIn);
  await desk.refresh();
  const { puzzles, typingProblems } = desk.view.set;
  expect([puzzles[0].entries.length, picturesIn(desk.view)]).toEqual([PETS.length, []]);
  expect(typingProblems).toEqual([
    expect.stringMatching(/^Pictures are missing for (cat|dog|hen), \w+, \w+, because the/),
  ]);
  expect((await desk.ports.call('openSet', desk.view.set.id)).typingProblems).toEqual(typingProblems);
  await tryAnother(desk);
  save(standIn, { cat: CAT, dog: DOG, hen: HEN });
  await update(desk);
  expect(imagesOn(puzzleTab(standIn))).toHaveLength(3);
});

test('a puzzle that is changed without the tab of pictures has them again once that is back', async () => {
  const standIn = richList();
  standIn.run('generate');
  const { sheets } = standIn.world.book;
  const [pictureTab] = sheets.splice(tabs(standIn).indexOf('Interlock pictures'), 1);
  const desk = deskFor(standIn);
  await desk.refresh();
  await tryAnother(desk);
  await restyle(desk, { wordBank: true });
  await desk.save();
  standIn.world.book.sheets.push(pictureTab);
  await tryAnother(desk);
  const [{ entries }] = desk.view.set.puzzles;
  const pictures = Object.fromEntries(entries.flatMap(({ answer, picture }) => (picture ? [[answer, picture]] : [])));
  expect([pictures, imagesOn(puzzleTab(standIn)).length]).toEqual([{ cat: CAT, dog: DOG, hen: HEN }, 3]);
});

test('a picture goes two weeks after the last list or puzzle that had it', () => {
  const standIn = richList();
  standIn.run('generate');
  save(standIn, { cat: null, dog: null, goat: OTHER });
  save(standIn, { goat: null });
  const keptAfter = (days) => {
    standIn.world.trouble.daysAhead += days;
    save(standIn, { hen: HEN });
    const kept = server(standIn, 'pictureData', [CAT.id, DOG.id, HEN.id, OTHER.id]);
    return Object.entries({ CAT, DOG, HEN, OTHER }).flatMap(([name, { id }]) => (kept[id] ? name : []));
  };
  expect([keptAfter(30), keptAfter(13)]).toEqual(new Array(2).fill(['CAT', 'DOG', 'HEN', 'OTHER']));
  expect(keptAfter(2)).toEqual(['CAT', 'DOG', 'HEN']);
  server(standIn, 'removeSet', listed(standIn)[0].id);
  expect([keptAfter(2), keptAfter(15)]).toEqual([['CAT', 'DOG', 'HEN'], ['HEN']]);
});

test('squares that hold several letters are all alike, and wide enough for the longest', () => {
  const squaresOf = (answers) => {
    const standIn = spreadsheetWith(answers.map((answer, i) => [answer, `Word ${'abc'[i]}`]));
    standIn.run('generate');
    const letters = cellsOf(puzzleTab(standIn)).filter(({ align }) => align === 'center');
    return [puzzleTab(standIn).widths[1], ...new Set(letters.map(({ size }) => size))];
  };
  expect(squaresOf(['sh|ee|p', 'sh|o|p'])).toEqual([38, 12]);
  expect(squaresOf(['n|igh|t', 'l|igh|t'])).toEqual([38, 10]);
  expect(squaresOf(['spring|time', 'time|less'])).toEqual([59, 8]);
});
