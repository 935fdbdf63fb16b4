import { describe, expect, test } from 'vitest';
import { DEFAULT_DELIVERY } from '../../src/app/delivery';
import { footerRemark, printJobOf, twoAPageRemark } from '../../src/app/print-job';
import { printRunOf } from '../../src/app/print-run';
import { MARGIN, MM } from '../../src/outputs/print/lengths';
import { SHARE_BEFORE } from '../../src/outputs/print/page';
import { pagesOf, printoutOf } from '../../src/outputs/print/pages';
import { withoutPauses } from '../../src/outputs/print/printout';
import { leastSquare } from '../../src/outputs/print/scale';
import { DOG, FARM, HEBREW, puzzleWith, SUMS, worksheetWith } from '../support/grids';
import { inventedList, puzzleFrom } from '../support/lists';
import { pdfWriter } from '../support/pdf';

const { measure } = pdfWriter;
const OPTIONS = { paper: 'a4', parts: 'both', largePrint: false };
const farm = (title, style = {}, more = {}) => puzzleWith(FARM, { title, style, ...more });
const LEVELS = { levels: true, starters: 'first' };
const large = puzzleFrom(inventedList(40, 120), { title: 'Large' });

const lay = (run, options) => pagesOf(run, { ...OPTIONS, ...options }, measure);
const said = ({ texts }) => texts.map(({ text }) => text);
const titles = ({ texts }) => texts.filter(({ role }) => role === 'title').map(({ text }) => text);
const setOf = (puzzles, delivery = {}) => ({
  puzzles: [puzzles].flat(),
  delivery: { ...DEFAULT_DELIVERY, ...delivery },
});

function boxOf({ text, x, y, size, bold, anchor }) {
  const width = measure(text, bold) * size;
  return { x: x - width * SHARE_BEFORE[anchor], y: y - 0.75 * size, width, height: size * 0.9 };
}

/** The box around all that each part of a page draws. */
const extentsOf = (parts) =>
  parts.map(({ shapes, texts }) => {
    const boxes = [...shapes, ...texts.map(boxOf)];
    return {
      left: Math.min(...boxes.map(({ x }) => x)),
      top: Math.min(...boxes.map(({ y }) => y)),
      right: Math.max(...boxes.map(({ x, width }) => x + width)),
      bottom: Math.max(...boxes.map(({ y, height }) => y + height)),
    };
  });

function expectPartsApart({ parts, width, height }) {
  const extents = extentsOf(parts.filter(({ texts }) => texts.length > 0));
  for (const [i, a] of extents.entries()) {
    expect(Math.min(a.left, a.top, width - a.right, height - a.bottom)).toBeGreaterThan(MARGIN - 1);
    for (const b of extents.slice(0, i))
      expect(Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom)).toBeGreaterThan(0);
  }
}

describe('two a page', () => {
  const halves = (run, options) => lay(run, { twoAPage: true, ...options });

  test('one puzzle comes twice, clear of the cut, with squares to write in and the key apart', () => {
    for (const puzzle of [farm('Farm'), puzzleWith(HEBREW, { title: 'Farm', rightToLeft: true })]) {
      const pages = halves({ ...printRunOf([puzzle]), links: { '': 'https://example.org/a' } }, { footer: 'Year 2' });
      expect(pages.map(titles)).toEqual([['Farm', 'Farm'], ['Answer key: Farm']]);
      const [{ parts, shapes, width, height }] = pages;
      expectPartsApart(pages[0]);
      const [one, , cut, other] = extentsOf(parts);
      const [start, end, middle] = width < height ? ['top', 'bottom', height / 2] : ['left', 'right', width / 2];
      const [first, second] = [one, other].sort((a, b) => a[start] - b[start]);
      expect([cut[start], cut[end]]).toEqual([middle, middle]);
      expect(Math.min(middle - first[end], second[start] - middle)).toBeGreaterThan(MARGIN - 1);
      const squares = shapes.filter(({ kind, role }) => kind === 'box' && role === 'grid');
      expect(Math.min(...squares.map((square) => square.width))).toBeGreaterThanOrEqual(6 * MM);
      expect([parts[0], parts[3]].map((half) => half.shapes.some(({ kind }) => kind === 'ink'))).toEqual([true, true]);
      expect(said(pages[0]).filter((text) => text === 'Year 2')).toHaveLength(2);
    }
  });

  test('versions and sheets A and B share a page, and levels do not', () => {
    const only = { parts: 'puzzle' };
    const versions = halves(printRunOf(['One', 'Two', 'Three'].map((title) => farm(title))), only);
    expect(versions.map((page) => titles(page).join())).toEqual(['One,Two', 'Three,Three']);
    expect(halves(printRunOf([farm('Farm')], {}, 'pairs'), only).map(titles)).toEqual([['Farm · A', 'Farm · B']]);
    const levels = halves(printRunOf([farm('Farm', LEVELS)], { support: 3, challenge: 0 }), only);
    expect(
      levels.map((page) =>
        said(page)
          .filter((text) => /[●▲■]/.test(text))
          .join(''),
      ),
    ).toEqual(['●●', '●●', '▲▲']);
    expect(levels[1]).toBe(levels[0]);
  });

  test('side by side, sheet A is where reading starts', () => {
    const tall = [
      ['abcdefghij', 0, 0, 'down'],
      ['ab', 0, 0, 'across'],
    ];
    const isOnLeft = (rightToLeft) => {
      const [page] = halves(printRunOf([puzzleWith(tall, { title: 'T', rightToLeft })], {}, 'pairs'));
      expect(page.width).toBeGreaterThan(page.height);
      return page.texts.find(({ text }) => text === 'T · A').x < page.width / 2;
    };
    expect([false, true].map(isOnLeft)).toEqual([true, false]);
  });

  test('a puzzle that is too large has whole pages, and says so', () => {
    const remarkOn = (puzzle) => {
      const job = printJobOf(setOf(puzzle), { ...OPTIONS, twoAPage: true });
      return twoAPageRemark(job, withoutPauses(printoutOf(job.run, job.options, measure)));
    };
    expect([farm('Farm'), large].map(remarkOn)).toEqual([
      '',
      expect.stringContaining('too large to print two on a page'),
    ]);
    expect(halves(printRunOf([large])).map(said)).toEqual(lay(printRunOf([large])).map(said));
  });
});

test("two-sided starts each pupil's pages and the key on a fresh sheet, and puts no clue on its grid's back", () => {
  const [one, two] = [worksheetWith(FARM, { title: 'Farm' }), printRunOf([large]).sheets[0]];
  const firstLines = (options) => lay({ sheets: [one, two, one], keys: [one] }, options).map((page) => said(page)[0]);
  expect(firstLines({})).toEqual(['Farm', 'Large', 'Large', 'Farm', 'Answer key: Farm']);
  expect(firstLines({ twoSided: true })).toEqual([
    'Farm',
    undefined,
    'Large',
    undefined,
    'Large',
    undefined,
    'Farm',
    undefined,
    'Answer key: Farm',
  ]);
});

test('in a two-sided booklet a grid faces its clues, and its key names that page', async () => {
  const { run } = printJobOf(
    [large, farm('Farm'), large].map((puzzle) => setOf(puzzle)),
    OPTIONS,
  );
  const pages = lay(run, { twoSided: true });
  expect(pages.slice(0, 8).map((page) => said(page)[0])).toEqual([
    ...[undefined, 'Large', 'Large', 'Farm'],
    ...[undefined, 'Large', 'Large', undefined],
  ]);
  expect([said(pages[1]).at(-1), said(pages[5]).at(-1)]).toEqual(['2', '6']);
  expect(
    pages
      .flatMap(said)
      .join('\n')
      .match(/(?<=Large · page )\d/g),
  ).toEqual(['2', '6']);
  expect((await pdfWriter.pdfOf(pages, 'Booklet', true)).length).toBeGreaterThan(0);
});

describe('the footer', () => {
  test.each(['W'.repeat(200), `<b>=1+2</b> ${'and so on '.repeat(18)}`.trim(), 'Year\t7\n\u0007maths'])(
    'is whole on every page, and clear of all else: %#',
    (footer) => {
      const booklet = printJobOf([setOf(large), setOf(farm('Farm'), { largePrint: true })], OPTIONS).run;
      for (const page of [...lay(printRunOf([large]), { footer }), ...lay(booklet, { footer })]) {
        const lines = page.parts.at(-1).texts.filter(({ bold }) => !bold);
        expect(said({ texts: lines }).join('').replaceAll(' ', '')).toBe(footer.replace(/[ \p{Cc}]/gu, ''));
        expectPartsApart({
          ...page,
          parts: page.parts.filter(({ worksheet }, i, all) => worksheet || i === all.length - 1),
        });
      }
    },
  );

  test('has its formulae set', () => {
    expect(said(lay(printRunOf([farm('Farm')]), { footer: 'All about H_2O' })[0])).toContain('All about H₂O');
  });

  test("that holds an answer is left off every pupil's page, unless it is kept", () => {
    const printed = (sets, footer, keepsFooter = false) => {
      const job = printJobOf(sets, { ...OPTIONS, footer, keepsFooter });
      return [...pagesOf(job.run, job.options, measure).map((page) => said(page).includes(footer)), footerRemark(job)];
    };
    const leftOff = (what) => `The footer is not on the pupils’ pages, because it shows ${what}.`;
    const set = setOf(farm('Farm', {}, { hiddenWord: DOG }));
    expect(printed(set, 'Tigers class')).toEqual([false, true, leftOff('the answer “tiger”')]);
    expect(printed(set, 'Dog class')).toEqual([false, true, leftOff('the hidden word')]);
    expect(printed(set, 'Tigers class', true)).toEqual([true, true, 'The footer shows the answer “tiger”.']);
    expect(printed(set, 'Lions class')).toEqual([true, true, '']);
    expect(printed(setOf(farm('Farm'), { task: 'pairs' }), 'Tigers class').slice(0, 3)).toEqual([false, false, true]);
    expect(printed(setOf(farm('Farm'), { task: 'write-clues' }), 'Tigers class')).toEqual([true, true, '']);
    const other = setOf(puzzleWith([['hen', 0, 0, 'across']]));
    expect(printed([other, set], 'Tigers class').slice(0, 3)).toEqual([false, false, true]);
  });
});

describe('a booklet', () => {
  const small = (...names) => names.map((name) => setOf(farm(name)));
  const bookletOf = (sets, options) => lay(printJobOf(sets, OPTIONS).run, options);

  test('numbers its pages, and each key gives the page of its puzzle', () => {
    const sets = [...small('A', 'B', 'C', 'D', 'E'), setOf(large), ...small('F', 'G')];
    const pages = bookletOf(sets, { twoSided: true });
    expect(pages.map((page) => titles(page).join(', '))).toEqual([
      ...['A', 'B', 'C', 'D', 'E', 'Large', '', 'F', 'G', ''],
      'Answer keys, A · page 1, B · page 2, C · page 3, D · page 4',
      'Answer keys, E · page 5',
      'Answer key: Large · page 6',
      'Answer keys, F · page 8, G · page 9',
    ]);
    expect(pages.map((page) => said(page).at(-1) ?? '-').join(' ')).toBe('1 2 3 4 5 6 7 8 9 - 11 12 13 14');
    expectPartsApart({ ...pages[10], parts: pages[10].parts.slice(1) });
    expect(said(pages[10]).filter((text) => text === 'wagon')).toHaveLength(4);
    expect(bookletOf(sets, { twoSided: true, parts: 'key' }).map(said)).toEqual(pages.slice(10).map(said));
    expect(bookletOf(sets, { parts: 'puzzle' })).toHaveLength(9);
  });

  test('sets a number apart from an answer that is one', () => {
    const [page] = bookletOf([setOf(puzzleWith(SUMS)), ...small('Farm')], { parts: 'key' });
    const labelsOf = ({ texts }) => said({ texts: texts.filter(({ role }) => role === 'label') });
    expect(page.parts.slice(1, 3).map(labelsOf)).toEqual([
      SUMS.map(() => expect.stringMatching(/^\d\)$/)),
      FARM.map(() => expect.stringMatching(/^\d$/)),
    ]);
  });

  test('has keys that use their room, with no legend for its one level', () => {
    const [page] = bookletOf([setOf(farm('Levels', LEVELS)), ...small('Plain')], { parts: 'key' });
    const answers = page.texts.filter(({ role }) => role === 'item');
    expect(answers.map(({ size }) => size)).toEqual(Array(10).fill(12));
    expect(answers.at(-1).y).toBeGreaterThan(0.75 * page.height);
    expect(said(page).join()).not.toContain('Support');
  });

  test('takes one sheet of each set, never both halves of pair work, and says which', () => {
    const { run, remarks } = printJobOf(
      [
        setOf(farm('Levels', { ...LEVELS, shownLevel: 'support' }), { largePrint: true }),
        setOf([1, 2].map((version) => farm('Class', {}, { version }))),
        setOf(farm('Pairs'), { task: 'pairs' }),
        setOf(farm('Own'), { task: 'write-clues' }),
        ...small('Plain'),
      ],
      OPTIONS,
    );
    expect(remarks).toEqual([
      '“Levels” is printed at the level ● Support, in large print.',
      '“Class” is printed as version 1.',
      '“Pairs” is printed with its clues and not as pair work.',
      '“Own” is printed with its answers and lines for the clues.',
    ]);
    const pages = lay(run, { parts: 'puzzle' });
    expect(pages.flatMap(titles)).toEqual(['Levels', 'Class · Version 1', 'Pairs', 'Own', 'Plain']);
    expect(said(pages[0])).toContain('●');
    expect(pages[0].texts.find(({ text }) => text === 'Name:').size).toBe(16);
    expect(pages.slice(-3).map((page) => said(page).includes('W'))).toEqual([false, true, false]);
  });
});

test('the least square allows for several letters, and for a grid that nobody writes in', () => {
  const gridOf = (...cells) => [{ entries: [{ cells }] }];
  expect([
    leastSquare(gridOf('A', 'IJ'), 'solve', false),
    leastSquare(gridOf('L', 'IGH', 'T'), 'solve', false),
    leastSquare(gridOf('SH', 'E'), 'pairs', true),
    leastSquare(gridOf('A', 'T'), 'write-clues', false),
  ]).toEqual([6, 10, 11, 4]);
});
