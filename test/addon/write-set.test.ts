import { describe, expect, test } from 'vitest';
import {
  activeTab,
  keepsTabs,
  rowsOf,
  spreadsheetWith,
  stored,
  tab,
  tabs,
  textsOf,
  visibleRows,
  write,
} from '../support/addon';
import { ANIMALS, example, inventedList, puzzleFrom } from '../support/lists';

function written(rows, options) {
  const standIn = spreadsheetWith([]);
  const puzzle = puzzleFrom(rows, options);
  write(standIn, 'a', puzzle);
  return { standIn, puzzle };
}

/** Reads a grid off a sheet by its borders alone: "number:letter" for each square. */
function squaresOn(sheet) {
  const squares = new Map();
  sheet.cells.forEach((line, row) => {
    line.forEach((cell, col) => {
      const below = sheet.cells[row + 1]?.[col];
      if (!cell.borders?.top || !cell.borders.left) return;
      expect(below.borders).toEqual({ left: true, right: true, bottom: true });
      expect(sheet.forcedHeights[row] + sheet.forcedHeights[row + 1]).toBe(sheet.widths[col]);
      squares.set([row / 2, col], `${cell.display}:${below.display}`);
    });
  });
  const [top, left] = [0, 1].map((axis) => Math.min(...[...squares.keys()].map((at) => at[axis])));
  return Object.fromEntries([...squares].map(([[row, col], text]) => [`${row - top},${col - left}`, text]));
}

describe('a written set', () => {
  const { standIn, puzzle } = written(example('solar-system'));

  test('is three new tabs, with the puzzle active', () => {
    expect(tabs(standIn)).toEqual(['Unit 4', 'Test puzzle', 'Test puzzle key', 'Test puzzle report']);
    expect(activeTab(standIn)).toBe('Test puzzle');
    expect(standIn.world.book.sheets.map(({ gridlines }) => gridlines)).toEqual([true, false, false, false]);
  });

  test('has the same true squares in the puzzle and the key, with letters only in the key', () => {
    const [empty, filled] = [{}, {}];
    for (const { row, col, direction, cells } of puzzle.entries) {
      cells.forEach((letter, i) => {
        const [y, x] = direction === 'across' ? [row, col + i] : [row + i, col];
        const number = puzzle.entries.find((entry) => entry.row === y && entry.col === x)?.number ?? '';
        empty[`${y},${x}`] = `${number}:`;
        filled[`${y},${x}`] = `${number}:${letter}`;
      });
    }
    expect(squaresOn(tab(standIn, 'Test puzzle'))).toEqual(empty);
    expect(squaresOn(tab(standIn, 'Test puzzle key'))).toEqual(filled);
  });

  test('puts each clue and each answer after its number', () => {
    const [clues, answers] = ['Test puzzle', 'Test puzzle key'].map((name) => textsOf(tab(standIn, name)).join('|'));
    for (const { number, clue, enumeration, answer } of puzzle.entries) {
      // One clue ends in a year, so every length is in words.
      expect(clues).toContain(`|${number}|${clue} (${enumeration} letters)`);
      expect(answers).toContain(`|${number}|${answer}`);
    }
  });

  test('reads back as the same puzzle', () => {
    expect(stored(standIn, 'a')).toEqual(puzzle);
  });
});

test('no answer is anywhere in the puzzle sheet, unless a word bank is asked for', () => {
  const leaked = (options) => {
    const sheet = JSON.stringify(tab(written(ANIMALS, options).standIn, 'Test puzzle')).toUpperCase();
    return ANIMALS.slice(1).filter(([answer]) => new RegExp(answer.toUpperCase().replace(' ', ' ?')).test(sheet));
  };
  expect(leaked({})).toEqual([]);
  expect(leaked({ wordBank: true })).toHaveLength(6);
});

test('the word bank is alphabetical down its columns', () => {
  const rows = rowsOf(tab(written(ANIMALS, { wordBank: true }).standIn, 'Test puzzle')).filter(({ length }) => length);
  expect(rows.slice(-3)).toEqual([
    ['Word bank'],
    ['☐ beaver', '☐ parrot', '☐ rabbit', '☐ tiger'],
    ['☐ otter', '☐ polar bear'],
  ]);
});

test.each([
  ['open', []],
  ['grey', ['#d9d9d9']],
  ['black', ['#000000']],
])('%s empty squares', (emptySquares, fills) => {
  const cells = visibleRows(tab(written(ANIMALS.slice(0, 3), { emptySquares }).standIn, 'Test puzzle')).flat();
  expect([...new Set(cells.map(({ fill = '#ffffff' }) => fill))]).toEqual(['#ffffff', ...fills]);
  expect(cells.filter(({ borders, fill = '#ffffff' }) => borders?.left && fill !== '#ffffff')).toEqual([]);
});

test('the report gives figures, weak answers, left-out rows, give-aways and the seed', () => {
  const rows = [
    ['cart', 'It is pulled'],
    ['cow', 'A cow says moo'],
    ['zzz', 'Snoring'],
    ['newt', ''],
  ];
  const sheet = tab(written(rows, { seed: '007' }).standIn, 'Test puzzle report');
  const report = rowsOf(sheet).map((row) => row.join(' | '));
  expect(report).toEqual(
    expect.arrayContaining([
      expect.stringMatching(/^Your puzzle \| 2 answers placed, 2 rows left out/),
      'Interlock | 17%: 1 of 6 squares are in both an Across and a Down answer',
      'Puzzle code | 007',
      expect.stringMatching(/^Row 3 \| zzz: .*letter/),
      'Row 4 | newt: This answer has no clue. Type one in.',
      'Row 2 | The clue for “cow” shows the answer.',
      expect.stringMatching(/^1 (Across|Down) \| cart \| 4 \| 1 \| 25% \| ●○○○$/),
    ]),
  );
  expect(report.filter(Boolean).at(-1)).toContain('newspaper');
  expect(report.join().indexOf('These need a clear clue')).toBeLessThan(report.join().indexOf('%'));
  expect(sheet.cells.flat().find(({ display }) => display === 'cart').fill).toBe('#fce8b2');
});

test("a teacher's text stays text", () => {
  const rows = [
    ['Answer', 'Clue'],
    ['007', '=1+2'],
    ["'tis", '<b>'],
    ['1/2', '+44'],
    ['true', "'twas"],
    ['=sum', '-x'],
  ];
  const { standIn } = written(rows, { title: '=NOW()', wordBank: true, setApart: true });
  const cells = standIn.world.book.sheets.flatMap((sheet) => sheet.cells.flat());
  expect(cells.filter((cell) => cell.formula || typeof cell.value !== 'string')).toEqual([]);
  expect(textsOf(tab(standIn, '=NOW()'))).toEqual(expect.arrayContaining(['=NOW()', '=1+2', '<b> (3)', "'twas (4)"]));
  expect(textsOf(tab(standIn, '=NOW() key'))).toEqual(expect.arrayContaining(['007', "'tis", '1/2', 'true', '=sum']));
});

test('a right-to-left list is mirrored, and printed in its language', () => {
  const { standIn } = written(
    [
      ['שלום', 'ברכה'],
      ['שמש', 'מאירה ביום'],
      ['לחם', 'מאפה'],
    ],
    { language: 'he' },
  );
  const [, puzzle, key, report] = standIn.world.book.sheets;
  expect([puzzle, key, report].map(({ rightToLeft }) => rightToLeft)).toEqual([true, true, false]);
  expect(textsOf(puzzle)).toContain('מאוזן');
  expect(puzzle.cells.flat().find(({ display }) => display.startsWith('ברכה')).align).toBe('right');
});

test('an English puzzle runs from the left in a spreadsheet whose new tabs do not, and all of it is in Arial', () => {
  const standIn = spreadsheetWith([]);
  standIn.world.book.locale = 'iw_IL';
  write(standIn, 'a', puzzleFrom(ANIMALS));
  const sheets = standIn.world.book.sheets.slice(1);
  expect(sheets.map(({ rightToLeft }) => rightToLeft)).toEqual([false, false, false]);
  const fonts = sheets.flatMap((sheet) => visibleRows(sheet).flat()).map(({ family, valign }) => `${family} ${valign}`);
  expect([...new Set(fonts)]).toEqual(['Arial top']);
});

test('10 answers or 300 take the same number of calls, within 150, and long clues are stored whole', () => {
  const counts = [10, 300].map((size) => {
    const rows = [...inventedList(size, 500), ['x', 'Too short'], ['café', 'Respelled']];
    const { standIn, puzzle } = written(rows.toSpliced(1, 1), { wordBank: true });
    const sheetsCalls = () => standIn.calls.filter((call) => !/^(Lock|Utilities)/.test(call)).length;
    const adding = sheetsCalls();
    expect(puzzle.entries).toHaveLength(size);
    expect(stored(standIn, 'a')).toEqual(puzzle);
    expect(keepsTabs(standIn, 'b', puzzle, 'a')).toBe(true);
    return [adding, sheetsCalls()];
  });
  expect(counts[1]).toEqual(counts[0]);
  expect(counts[0][0]).toBeLessThanOrEqual(150);
});

test('an essay in the answer column is refused by its row, and the rest is written', () => {
  const essays = [
    [`newt (${'long '.repeat(9000)})`, 'Pond dweller'],
    ['word '.repeat(9000), 'Many'],
  ];
  const { standIn } = written([...ANIMALS, ...essays]);
  const { leftOut } = stored(standIn, 'a');
  expect(leftOut.map(({ sourceRow, reason, answer }) => [sourceRow, reason, answer.length])).toEqual([
    [8, 'too-long', 76],
    [9, 'too-long', 80],
  ]);
});

test('an empty square with squares on all four sides is shaded, so that nobody writes in it', () => {
  const { standIn } = written([
    ['cat', 'Pet'],
    ['cow', 'Cattle'],
    ['ton', 'Weight'],
    ['win', 'Come first'],
  ]);
  const shaded = tab(standIn, 'Test puzzle')
    .cells.flat()
    .filter(({ fill = '#ffffff' }) => fill !== '#ffffff');
  expect(shaded.map(({ fill }) => fill)).toEqual(['#666666', '#666666']);
});
