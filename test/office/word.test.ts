// LibreOffice is started once for all the files. Each test reads the pages that it made of one.

import { expect, test } from 'vitest';
import { hiding } from '../../src/app/changes';
import { pictureOf } from '../../src/base/picture';
import { DESIGN_NAMES } from '../../src/outputs/print/designs';
import { picture } from '../support/addon-pictures';
import { ANIMALS, example, inventedList, puzzleFrom } from '../support/lists';
import { readPdf } from '../support/pdf';
import { imageFile } from '../support/picture-files';
import { wordFileFrom } from '../support/word';
import { needLibreOffice, openAll } from './libreoffice';

const HOUSE = example('la-casa').slice(1);
const house = () => puzzleFrom(example('la-casa'), { language: 'es', title: 'Mi casa' });
/** LibreOffice would keep one copy of pictures that look the same. */
const swatch = (i) =>
  pictureOf(`data:image/png;base64,${imageFile('Png', 20, 20, () => [40 * i, 90, 0, 255]).toString('base64')}`, 20, 20);
const pictured = (clueOf) => {
  const puzzle = puzzleFrom(ANIMALS);
  const entries = puzzle.entries.map((entry, i) => ({ ...entry, clue: clueOf(entry), picture: swatch(i) }));
  return { ...puzzle, entries };
};

const FILES = {
  plain: () => wordFileFrom(house(), { paper: 'letter', footer: 'Class 4' }),
  primary: () => wordFileFrom(house(), { design: 'primary', logo: picture(99) }),
  newspaper: () => wordFileFrom(house(), { design: 'newspaper' }),
  pictures: () => wordFileFrom(pictured(() => '')),
  'pictures and words': () => wordFileFrom(pictured(({ clue }) => clue)),
  levels: () => wordFileFrom(hiding([puzzleFrom(ANIMALS, { levels: true })], 'rat')),
  'two-sided': () => wordFileFrom([puzzleFrom(ANIMALS), puzzleFrom(inventedList(60))], { twoSided: true }),
  long: () => wordFileFrom(puzzleFrom(inventedList(60))),
  'fill-in': () => wordFileFrom(puzzleFrom(example('solar-system'), { kind: 'fill-in' })),
};

async function openFiles() {
  const files = {};
  for (const [name, make] of Object.entries(FILES)) files[`${name}.docx`] = await make();
  return openAll(files);
}

let opened = null;
async function pagesOf(name, context) {
  needLibreOffice(context);
  opened ??= openFiles();
  const { pdf } = (await opened)[`${name}.docx`];
  const pictures =
    Buffer.from(pdf)
      .toString('latin1')
      .match(/\/Subtype\s?\/Image/g) ?? [];
  return Object.assign(await readPdf(pdf), { pictures: pictures.length });
}

const squeezed = (text) => text.replace(/\s/g, '');
const find = ({ items }, start) => items.find(({ str }) => str.startsWith(start));

test.for(DESIGN_NAMES)(
  'in %s, 25 answers are one page in two columns, and the key has the next',
  async (design, context) => {
    const [puzzle, key, ...more] = await pagesOf(design, context);
    expect([HOUSE.length, more]).toEqual([25, []]);
    for (const [answer, clue] of HOUSE) {
      expect(squeezed(puzzle.text)).toContain(squeezed(clue));
      expect(squeezed(key.text)).toContain(squeezed(answer));
    }
    expect(puzzle.text).not.toMatch(/Soluciones|garaje/);
    expect(puzzle.text.includes('Nombre')).toBe(design !== 'newspaper');
    const sides = ['Horizontales', 'Verticales'].map((heading) => find(puzzle, heading).x > puzzle.width / 2);
    expect(sides).toEqual([false, true]);
  },
);

test('the key’s letters stand as far apart down as across, on the paper that was chosen, above the footer', async (context) => {
  const [, key] = await pagesOf('plain', context);
  const letters = key.items.filter(({ str, y }) => /^\p{Lu}$/u.test(str) && y < find(key, 'Horizontales').y);
  const { width, height } = house();
  const pitch = (places, count) => (Math.max(...places) - Math.min(...places)) / (count - 1);
  const across = pitch(
    letters.map((letter) => letter.x + letter.width / 2),
    width,
  );
  const down = pitch(
    letters.map(({ y }) => y),
    height,
  );
  expect(across / down).toBeCloseTo(1, 1);
  expect([key.width, key.height, find(key, 'Class 4').y > 730]).toEqual([612, 792, true]);
});

test.for(['pictures', 'pictures and words'])(
  '%s stay on their page, with Down beside Across',
  async (name, context) => {
    const pages = await pagesOf(name, context);
    expect([pages.length, pages.pictures]).toEqual([2, 6]);
    for (const page of pages) expect(find(page, 'Down').y).toBeCloseTo(find(page, 'Across').y, 0);
  },
);

test('each level has a page with its mark, and Support alone has the word bank', async (context) => {
  const pages = await pagesOf('levels', context);
  expect(
    pages.map(({ text }) => ['Word bank', 'Hidden word', 'Answer key'].map((part) => text.includes(part))),
  ).toEqual([
    [true, true, false],
    [false, true, false],
    [false, true, false],
    [false, true, true],
  ]);
  expect(pages.slice(0, 3).map(({ text }) => text.match(/[●▲■]/g).join(''))).toEqual([...'●▲■']);
});

test('with 60 answers, no page is blank, and the key starts a page', async (context) => {
  const pages = await pagesOf('long', context);
  expect(pages.map(({ text }) => [text.length > 100, text.startsWith('Answer key')])).toEqual([
    [true, false],
    [true, false],
    [true, true],
  ]);
});

test('two-sided, no pupil’s page has another, its own clues or a key on its back', async (context) => {
  const pages = await pagesOf('two-sided', context);
  const starts = pages.map(({ text }) => /^(?:Test puzzle|Across|Answer key|)/.exec(text)[0] || text);
  expect(starts).toEqual(['Test puzzle', '', 'Test puzzle', '', 'Across', '', 'Answer key', 'Answer key']);
});

test('a fill-in shares its words between two columns, and its key has the next page', async (context) => {
  const [puzzle, key, ...more] = await pagesOf('fill-in', context);
  const headings = puzzle.items.filter(({ str }) => /^\d+ letters$/.test(str));
  const onLeft = headings.filter(({ x }) => x < puzzle.width / 2).length;
  expect(Math.abs(headings.length - 2 * onLeft)).toBeLessThanOrEqual(2);
  expect([onLeft > 0, key.text.startsWith('Answer key'), more]).toEqual([true, true, []]);
});
