import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { readXlsx } from 'hucre';
import { expect, test, vi } from 'vitest';
import { Refusal } from '../../src/base/refusal';
import { worksheetOf } from '../../src/kinds/kinds';
import { practiceWorkbook } from '../../src/outputs/practice/workbook';
import { picture } from '../support/addon-pictures';
import { DOG, FARM, HEBREW, PHONICS, worksheetWith } from '../support/grids';
import { ANIMALS, inventedList, puzzleFrom } from '../support/lists';

/** Add only a function that Sheets, Excel and LibreOffice all have, and that means the same in each. */
const SHARED =
  'CHAR COLUMN COUNTIF COUNTIFS EXACT FIND IF IFERROR INDEX LEFT MID MOD OR REPT ROW SUBSTITUTE SUM SUMPRODUCT TRIM _xlfn.UNICODE';
const TAB = 'xl/worksheets/sheet1.xml';

async function partsOf(...worksheets) {
  const parts = Object.entries(unzipSync(await practiceWorkbook(worksheets)));
  return Object.fromEntries(parts.map(([name, bytes]) => [name, strFromU8(bytes)]));
}

const tabsOf = async (...worksheets) => (await readXlsx(await practiceWorkbook(worksheets))).sheets;
const textsIn = ({ rows }) => rows.flat().map((value) => `${value}`.replace(/\p{Cf}/gu, ''));
const clued = (clue, more = {}) => worksheetWith([['cat', 0, 0, 'across', clue, more]], { style: { lengths: false } });

test('two puzzles that differ only in their answers give files that differ only in a hash for each', async () => {
  const letters = fc.array(fc.constantFrom(...'abcdefghijklmnopqrstuvwxyzñøжλ7'), { minLength: 9, maxLength: 9 });
  const fileOf = async (cells) => {
    const placed = [
      [cells.slice(0, 5).join(''), 0, 0, 'across'],
      [cells.slice(4).join(''), 0, 4, 'down'],
    ];
    const hiddenWord = { text: cells[1] + cells[2], enumeration: '2', squares: [1, 2].map((col) => ({ row: 0, col })) };
    const file = Object.values(await partsOf(worksheetWith(placed, { hiddenWord }))).join('');
    const pieces = file.split(/(?<=,99999989\)=)\d+/);
    expect(pieces).toHaveLength(3);
    return pieces.join('');
  };
  const first = await fileOf([...'tigerobin']);
  expect(first).not.toMatch(/tiger|robin/i);
  const property = fc.asyncProperty(letters, async (cells) => (await fileOf(cells)) === first);
  await fc.assert(property, { seed: 1, numRuns: 15 });
});

test('a word has another hash in each version', async () => {
  const parts = await partsOf(...[1, 2].map((version) => worksheetWith(FARM, { version })));
  const hashes = Object.values(parts).flatMap((part) => part.match(/(?<=,99999989\)=)\d+/g) ?? []);
  expect(new Set(hashes).size).toBe(2 * FARM.length);
});

test('formulas and rules use only shared functions, and no other tab', async () => {
  const parts = await partsOf(
    worksheetWith(FARM, { hiddenWord: DOG }),
    worksheetWith(PHONICS),
    // One cell has the numbers of both.
    worksheetWith([
      ['cat', 0, 1, 'across'],
      ['dog', 1, 0, 'down'],
    ]),
    worksheetOf(puzzleFrom(ANIMALS, { kind: 'fill-in' })),
  );
  const formulas = [
    ...Object.values(parts)
      .join('')
      .matchAll(/<(?:f|formula1?)>(.*?)</g),
  ];
  const code = formulas.map(([, formula]) => formula.replace(/".*?"/g, '')).join(' ');
  expect([...new Set(code.match(/[\w.]+(?=\()/g))].sort().join(' ')).toBe(SHARED);
  expect(code).not.toContain('!');
});

test('a preview, which works nothing out, has the score, the numbers, the given letters and the bank', async () => {
  const options = { hiddenWord: DOG, wordBank: true, style: { starters: 'first' } };
  const texts = textsIn((await tabsOf(worksheetWith(FARM, options)))[0]);
  const bank = 'Word bank:  cat  ·  cow  ·  red  ·  tiger  ·  wagon';
  expect(texts).toEqual(expect.arrayContaining(['0 / 5', '1→', '2↓', 'W', 'Hidden word:   _ _ _ ', bank]));
});

test('a right-to-left puzzle has such a tab, and its arrows point that way', async () => {
  const [tab] = await tabsOf(worksheetWith(HEBREW, { language: 'he', rightToLeft: true }));
  expect(tab.view.rightToLeft).toBe(true);
  expect(textsIn(tab)).toContain('1←');
});

test.each(['=1+1', '+44', '#N/A', '007'])('the title and the clue %s stay text', async (text) => {
  const [tab] = await tabsOf({ ...clued(text), title: text, name: text, instructions: [text] });
  const cells = tab.rows.flat().filter((value) => value?.includes?.(text));
  expect(cells.map((value) => value.replace(' ', ''))).toEqual(Array(3).fill(`\u200e${text}`));
});

test('a clue keeps its italics and its lowered figures', async () => {
  const spans = [{ text: 'Felis', italic: true }, { text: ' drinks H_2O' }];
  const xml = (await partsOf(clued('Felis drinks H_2O', { spans })))[TAB];
  expect(xml).toMatch(/<i\/>(?:(?!<t).)*<t>\u200eFelis</);
  expect(xml).toMatch(/"subscript"(?:(?!<t).)*<t>2</);
});

test('a picture lies over cells of its own shape', async () => {
  const wide = { ...picture(1), width: 200, height: 100 };
  const [{ images, columns }] = await tabsOf(clued('Pet', { picture: wide }));
  const [{ anchor, data }] = images;
  expect(wide.data).toContain(Buffer.from(data).toString('base64'));
  const pixels = columns.slice(anchor.from.col, anchor.to.col).reduce((sum, { width }) => sum + 7 * width, 0);
  expect(pixels / (34 * (anchor.to.row - anchor.from.row))).toBeCloseTo(2, 1);
});

test('tabs have names that Excel takes, no two alike', async () => {
  const long = 'The planets of the solar system and their moons';
  const titles = ['History', 'A/B: [c]?', "'Tis", '🐱', 'same', 'Same'];
  const tabs = await tabsOf(
    ...titles.map((title) => worksheetWith(FARM, { title })),
    ...[1, 12].map((version) => worksheetWith(FARM, { title: long, version })),
  );
  expect(tabs.map(({ name }) => name)).toEqual([
    ...['History (2)', 'A B c', '’Tis', 'Puzzle', 'same', 'Same (2)'],
    ...['The planets… · Version 1', 'The planets… · Version 12'],
  ]);
});

test('the file is the same on another day', async ({ onTestFinished }) => {
  const today = await partsOf(worksheetWith(FARM));
  vi.useFakeTimers({ toFake: ['Date'], now: 1e12 });
  onTestFinished(() => vi.useRealTimers());
  expect(await partsOf(worksheetWith(FARM))).toEqual(today);
});

test.each([
  [worksheetWith([['𠮷野家', 0, 0, 'across']]), 'cannot check the letter “𠮷”'],
  [clued('Pet', { picture: { ...picture(1), data: undefined } }), 'picture is missing'],
])('what cannot be written is refused: %#', async (worksheet, message) => {
  const error = await practiceWorkbook([worksheet]).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(Refusal);
  expect(error.message).toContain(message);
});

test.each([6, 25, 40])(
  'with %i answers, the grid and all the clues are as wide as a Chromebook at most',
  async (count) => {
    const { [TAB]: xml } = await partsOf(worksheetOf(puzzleFrom(inventedList(count, 60))));
    const shown = xml.match(/<col [^>]*>/g).filter((column) => !column.includes('hidden'));
    const numberIn = (text, name, otherwise) => Number(new RegExp(` ${name}="([\\d.]+)"`).exec(text)?.[1] ?? otherwise);
    const digits = shown.map((col) => numberIn(col, 'width') * (numberIn(col, 'max') - numberIn(col, 'min') + 1));
    const pixels = (7 * digits.reduce((sum, width) => sum + width) * numberIn(xml, 'zoomScale', 100)) / 100;
    expect(pixels).toBeLessThanOrEqual(1150);
  },
);
