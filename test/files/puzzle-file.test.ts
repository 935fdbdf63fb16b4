import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hiding } from '../../src/app/changes';
import { startPuzzle } from '../../src/app/generate';
import { jsonText } from '../../src/app/json';
import { lossesBetween } from '../../src/app/losses';
import { pictureOf } from '../../src/base/picture';
import { Refusal } from '../../src/base/refusal';
import { puzzlesOfFile } from '../../src/files/puzzles-of-file';
import { worksheetOf } from '../../src/kinds/kinds';
import { ipuzOf } from '../../src/outputs/exchange/ipuz';
import { puzOf } from '../../src/outputs/exchange/puz';
import { cluesOf } from '../../src/worksheet/worksheet';
import { picture } from '../support/addon-pictures';
import { FARM, HEBREW, PHONICS, puzzleWith, SUMS } from '../support/grids';
import { ANIMALS, classSetOf, example, finish, puzzleFrom, recipeFrom } from '../support/lists';

function open(content) {
  const bytes = content instanceof Uint8Array ? content : Buffer.from(content.trim?.() ?? JSON.stringify(content));
  const { puzzles, losses } = puzzlesOfFile('a file', bytes);
  const worksheet = worksheetOf(puzzles[0]);
  const clues = cluesOf(worksheet).map(
    ({ number, direction, answer, text }) => `${number}${direction[0]} ${answer}: ${text}`,
  );
  const given = worksheet.rows.flat().flatMap((square) => (square.given ? square.solution : []));
  return { puzzles, puzzle: puzzles[0], worksheet, clues, given: given.join(''), losses: losses.join(' ') };
}

const DOT = picture(1);
const pictured = (picture) => puzzleWith([['cat', 0, 0, 'across', '', { picture }], ...FARM.slice(1)]);

describe('what Interlock exported', () => {
  const numbers = (kind) => finish(startPuzzle({ ...recipeFrom(ANIMALS, { kind }), list: null }, Math.random));
  const styled = { spans: [{ text: 'It ' }, { text: 'purrs', italic: true }] };
  const BOTH = {
    'phrases, with starter letters and a word bank': () =>
      puzzleFrom(ANIMALS, { starters: 'first', wordBank: true, instructions: 'Work in pairs & check.' }),
    accents: () => puzzleFrom(example('la-casa'), { keepAccents: true, lengths: false }),
    'a fill-in': () => puzzleFrom(example('words-alone'), { kind: 'fill-in' }),
    'a scramble': () => puzzleFrom(ANIMALS, { kind: 'scramble' }),
    'a crossnumber': () => numbers('crossnumber'),
    zeros: () => puzzleWith(SUMS.map((row) => [...row.slice(0, 4), 'Think of 7 × 15'])),
    'two pieces': () => puzzleWith([FARM[0], ['dog', 2, 0, 'across', 'Born in 1990']]),
    'letter groups': () => puzzleWith(PHONICS),
  };
  const IPUZ = {
    ...BOTH,
    sums: () => numbers('sums'),
    Hebrew: () => puzzleWith(HEBREW, { language: 'he', rightToLeft: true }),
    'a hidden phrase and word bars': () => hiding([puzzleFrom(ANIMALS, { wordBars: true })], 'be great')[0],
    italics: () => puzzleWith([[...FARM[0], styled], ...FARM.slice(1)]),
    'a picture': () => pictured(DOT),
  };
  const seen = ({ title, instructions, rows, rightToLeft, lists, hiddenWord, wordGroups }) => ({
    ...{ title, instructions, rightToLeft },
    rows: rows.map((line) =>
      line.map(({ solution, given, number, mark, bars }) => [solution, given, number, mark, bars]),
    ),
    clues: lists.flatMap(({ clues }) =>
      clues.map(({ text, hint, spans, picture }) => ({ text, hint, spans, picture })),
    ),
    hidden: hiddenWord?.words.map((word) => word.length),
    words: wordGroups.map(({ words }) => words.map((word) => word.toUpperCase())),
  });

  test.each([
    ...Object.entries(IPUZ).map(([name, make]) => [name, 'ipuz', make, ipuzOf]),
    ...Object.entries(BOTH).map(([name, make]) => [name, '.puz', make, puzOf]),
  ])('opens as it was: %s, in %s', (_name, _format, make, write) => {
    const before = worksheetOf(make());
    const { worksheet, losses } = open(write(before));
    expect(seen(worksheet)).toEqual(seen(before));
    expect(losses).toBe(before.isClued ? '' : 'It has no clues, so it is a fill-in.');
  });

  test('as .puz has no order for a hidden word, so that none is made up', () => {
    const { puzzle, losses } = open(puzOf(worksheetOf(hiding([puzzleFrom(ANIMALS)], 'great')[0])));
    expect([puzzle.hiddenWord, puzzle.listInstructions, losses]).toEqual([
      null,
      '',
      expect.stringMatching(/hidden word is left out/),
    ]);
  });
});

describe('ipuz from another program', () => {
  // C A T
  // O . O
  // W A Y
  const ipuz = (changes = {}) => ({
    version: 'http://ipuz.org/v2',
    kind: ['http://ipuz.org/crossword#1'],
    dimensions: { width: 3, height: 3 },
    puzzle: [
      [1, 0, 2],
      [0, null, 0],
      [3, 0, 0],
    ],
    solution: [[...'CAT'], ['O', null, 'O'], [...'WAY']],
    clues: {
      Across: [
        [1, 'Pet'],
        [3, 'Road'],
      ],
      Down: [
        [1, 'It moos'],
        [2, 'Doll'],
      ],
    },
    ...changes,
  });
  const withFirst = (field, first) => {
    const file = ipuz();
    file[field][0][0] = first;
    return file;
  };
  const withAcross = (...Across) => ipuz({ clues: { ...ipuz().clues, Across } });
  const CLUES = ['1a CAT: Pet', '3a WAY: Road', '1d COW: It moos', '2d TOY: Doll'];

  test.each([
    ['with omitted squares', ipuz()],
    ['wrapped, after a byte-order mark', Buffer.from(`\ufeffipuz(${JSON.stringify(ipuz())})\r\n`)],
    [
      'with its own signs',
      ipuz({
        block: 'x',
        empty: '.',
        puzzle: [
          ['1', '.', '2'],
          ['.', 'x', '.'],
          ['3', '.', '.'],
        ],
      }),
    ],
    [
      'with unused squares in the solution alone',
      ipuz({
        puzzle: [
          [1, 0, 2],
          [0, 0, 0],
          [3, 0, 0],
        ],
      }),
    ],
    ['with a small letter as an object', withFirst('solution', { value: 'c' })],
    ['with a bar on its outer edge', withFirst('puzzle', { cell: 1, style: { barred: 'TL' } })],
    [
      'with headings',
      ipuz({ clues: { 'Across:Waagerecht': ipuz().clues.Across, 'Down:Senkrecht': ipuz().clues.Down } }),
    ],
  ])('opens %s', (_, file) => {
    expect(open(file)).toMatchObject({ clues: CLUES, losses: '', given: '' });
  });

  test('keeps italics, and takes all other HTML as text', () => {
    const html = '<span onclick="x()">Le <em>chat</em></span><br>&amp; H<sub>2</sub>O, 1<x<script>x()</script>';
    const [{ clue, spans }] = open(withAcross([1, html], [3, 'Road'])).puzzle.entries;
    expect(clue).toBe('Le chat & H₂O, 1<x');
    expect(spans).toEqual([{ text: 'Le ' }, { text: 'chat', italic: true }, { text: ' & H₂O, 1<x' }]);
  });

  test('takes an enumeration only if it adds up', () => {
    const { puzzle } = open(withAcross({ number: 1, clue: 'Pet', enumeration: '1 2' }, [3, 'Road (1066)']));
    expect(puzzle.entries.slice(0, 2)).toMatchObject([
      { answer: 'C AT', enumeration: '1,2' },
      { clue: 'Road (1066)', enumeration: '3' },
    ]);
  });

  test('points the rest of a linked clue to its start', () => {
    const { clues } = open(
      withAcross({ number: 1, clue: 'Pet path', continued: [{ direction: 'Across', number: 3 }] }),
    );
    expect(clues[1]).toBe('3a WAY: See 1 Across');
  });

  const continued = [{ direction: 'Across', number: 3 }];
  test.each([
    ['3,3', 'CAT', [{ number: 1, clue: 'Pet path', enumeration: '3,3', continued }]],
    ['6', 'CAT', [{ numbers: [1, 3], clue: 'Pet path', enumeration: 6 }]],
    ['1-2,3', 'C-AT', [{ number: '1/3', clue: 'Pet path (1-2, 3)' }]],
    ['3,3', 'CAT', [{ number: 1, clue: 'Pet path', enumeration: '3 3 0 ', continued }]],
    [
      // The other clue ends in a number, so the page gives its lengths in words.
      '4,2 letters',
      'CAT',
      [
        [1, 'Pet path (4,2)'],
        [3, 'Voir 1'],
      ],
    ],
  ])('gives a linked clue the whole length, %s, which an export keeps (%#)', (hint, answer, across) => {
    const { worksheet } = open(withAcross(...across));
    for (const each of [worksheet, ...[ipuzOf, puzOf].map((write) => open(write(worksheet)).worksheet)])
      expect(cluesOf(each)[0]).toMatchObject({ text: 'Pet path', hint, answer });
  });

  test('gives a linked clue the whole length, though the rest has a clue of its own', () => {
    const { worksheet } = open(withAcross({ number: 1, clue: 'Pet path', enumeration: '3,3', continued }, [3, 'Road']));
    expect(cluesOf(worksheet).slice(0, 2)).toMatchObject([{ hint: '3,3' }, { text: 'Road', hint: '3' }]);
  });

  test('says when a new layout leaves a clue naming the wrong answer', () => {
    const before = puzzleWith([[...FARM[0].slice(0, 4), 'It chases 1-Down'], ...FARM.slice(1)]);
    const placed = before.entries.map(({ answer, row, col, direction, clue }) => [
      answer,
      col,
      row,
      direction === 'down' ? 'across' : 'down',
      clue,
    ]);
    expect(lossesBetween([before], [before])).toEqual([]);
    expect(lossesBetween([before], [before, puzzleWith(placed)])).toEqual([
      expect.stringMatching(/wrong answer for cat/),
    ]);
  });

  test('gives the letters that a missing clue leaves no way to find', () => {
    expect(open(withAcross([1, 'Pet']))).toMatchObject({
      given: 'A',
      losses: expect.stringContaining('no clue for 3 Across'),
    });
  });

  test('keeps an answer that is given whole, as an example', () => {
    const first = [{ cell: 1, value: 'C' }, { value: 'A' }, { cell: 2, value: 'T' }];
    expect(open(ipuz({ puzzle: [first, ...ipuz().puzzle.slice(1)] })).given).toBe('CAT');
  });

  test('tells the digit 0 from an empty square', () => {
    const { clues } = open(
      ipuz({
        solution: [
          [1, 0, 5],
          [0, '#', '0'],
          [2, 0, 0],
        ],
      }),
    );
    expect(clues).toEqual(['1a 105: Pet', '3a 200: Road', '1d 102: It moos', '2d 500: Doll']);
  });

  test('turns round Hebrew that is stored as it is seen', () => {
    const { puzzle, clues } = open(
      ipuz({
        puzzle: [
          [2, 0, 1],
          [0, '#', 0],
          [0, 0, 3],
        ],
        solution: [[...'גבא'], [...'ה#ד'], [...'חזו']],
      }),
    );
    expect([puzzle.rightToLeft, clues[0], clues[3]]).toEqual([true, '1a אבג: Pet', '2d גהח: Doll']);
  });

  test.each([
    [withFirst('puzzle', { cell: 1, style: { color: 'FF0000' } }), /colours of its squares/],
    [withAcross([1, 'Pet'], [3, 'Road'], [9, 'Spare']), /1 clue with no answer in the grid: “Spare”/],
    [withAcross({ number: 1, clue: 'Pet', image: 'https://example.com/a.png' }, [3, 'Road']), /left out 1 picture/],
    [
      {
        ...withAcross([1, 'Pet'], [7, 'Road']),
        puzzle: [
          [1, 0, 2],
          [0, '#', 0],
          [7, 0, 0],
        ],
      },
      /new numbers, in reading order/,
    ],
    [ipuz({ notes: 'CAT is the theme' }), /notes are left out.*“CAT is the theme”/],
  ])('says what it could not keep (%#)', (file, loss) => {
    expect(open(file)).toMatchObject({ clues: CLUES, losses: expect.stringMatching(loss) });
  });

  test.each([
    [ipuz({ solution: undefined }), /has no answers in it/],
    [withFirst('solution', 0), /has no answers in it/],
    [ipuz({ solution: ipuz().puzzle }), /has no answers in it/],
    [ipuz({ solution: [[...'CAT'], ...ipuz().puzzle.slice(1)] }), /has no answers in it/],
    [withFirst('puzzle', { cell: 1, style: { barred: 'R' } }), /end at thick lines/],
    [{ ...withFirst('puzzle', { cell: 1, style: 'bar' }), styles: { bar: { barred: 'B' } } }, /end at thick lines/],
    [withAcross([1, 'Pet'], [2, 'Starts within 1 Across']), /end at thick lines/],
    [withFirst('solution', 'ELEPHANT'), /“ELEPHANT”.*6 letters/],
    [withFirst('solution', '♥'), /“♥”/],
    [ipuz({ clues: { Diagonal: [[1, 'Slant']] } }), /“Diagonal”/],
    [ipuz({ kind: ['http://ipuz.org/sudoku#1'] }), /not a crossword/],
    [ipuz({ version: 'http://ipuz.org/v3' }), /newer/],
    [ipuz({ dimensions: { width: 3, height: 4 } }), /damaged/],
    [JSON.stringify(ipuz()).slice(0, -9), /damaged/],
  ])('is refused with its reason (%#)', (file, reason) => {
    expect(() => open(file)).toThrow(reason);
  });
});

describe('.puz from another program', () => {
  /** A word square, with no checksums, as many programs write none. */
  function puz({
    first = 'It pumps \x93blood\x94',
    version = '1.3',
    lock = 0,
    written = '',
    notes = '',
    sections = {},
  } = {}) {
    const clues = `${first}|Valentine shape|Last of a fire|Misuse|Sap|Fashion|Glowing <i>coal</i>|Harm, if x<y & y>z|Amber|Drift`;
    const parts = [
      `\0\0ACROSS&DOWN${'\0'.repeat(11)}${version.padEnd(20, '\0')}`,
      String.fromCharCode(5, 5, 10, 0, 1, 0, lock, 0),
      `HEARTEMBERABUSERESINTREND${written.padEnd(25, '-')}`,
      `Five by five|By the class||${clues}|${notes}|`.replaceAll('|', '\0'),
      ...Object.entries(sections).map(([name, data]) => `${name}${String.fromCharCode(data.length)}\0\0\0${data}\0`),
    ];
    return Buffer.from(parts.join(''), version === '2.0' ? 'utf8' : 'latin1');
  }
  const square = () => puz({ sections: { GEXT: '\0\x80\x80\x80'.padEnd(25, '\0') } });

  test('opens a full grid, with its clues in their places, its credit and its circles', () => {
    const { clues, puzzle, worksheet, losses } = open(square());
    expect([clues[0], clues[1], clues[2], clues[5], clues[9]]).toEqual([
      '1a HEART: It pumps “blood”',
      '6a EMBER: Glowing coal',
      '7a ABUSE: Harm, if x<y & y>z',
      '1d HEART: Valentine shape',
      '5d TREND: Fashion',
    ]);
    expect(puzzle.entries[1].spans[1]).toEqual({ text: 'coal', italic: true });
    expect([worksheet.title, worksheet.instructions]).toEqual(['Five by five', ['By the class']]);
    expect([puzzle.hiddenWord.text, losses]).toEqual(['EAR', expect.stringContaining('reading order: EAR')]);
  });

  test('reads UTF-8 and a rebus, and does not give a class the answers that were written in', () => {
    const sections = { GRBS: '\x02'.padStart(25, '\0'), RTBL: ' 1:DS;' };
    const played = puz({ first: 'Καρδιά', version: '2.0', written: 'HEART', sections });
    const { clues, given, losses } = open(Buffer.concat([Buffer.from('From a publisher\r\n'), played]));
    expect([clues[0], clues[9], given]).toEqual(['1a HEART: Καρδιά', '5d TRENDS: Fashion', '']);
    expect(losses).toMatch(/written in are left out/);
  });

  const asUtf8 = (text) => Buffer.from(text).toString('latin1');
  test.each([
    [asUtf8('Cœur – “Καρδιά”'), 'Cœur – “Καρδιά”'],
    ['Café, 4×½', 'Café, 4×½'],
    ['4×½', '4×½'],
    ['Hale &amp; hearty&#39;s caf&eacute;', "Hale & hearty's café"],
    ['Love<br>sign', 'Love sign'],
    ['R&D; or <3 & Q&A', 'R&D; or <3 & Q&A'],
  ])('reads the text %s of version 1 as %s', (first, text) => {
    expect(open(puz({ first })).clues[0]).toBe(`1a HEART: ${text}`);
  });

  test('shows its notes to the teacher, and not to pupils', () => {
    const { puzzle, worksheet, losses } = open(puz({ notes: 'Each row is also a column.' }));
    expect(worksheet.instructions).toEqual(['By the class']);
    expect(JSON.stringify(puzzle)).not.toContain('Each row');
    expect(losses).toBe('Its notes are left out, because they may explain the answers: “Each row is also a column.”');
  });

  test('keeps the word bank of an export from before ours were marked', () => {
    const unmarked = puzOf(worksheetOf(puzzleFrom(ANIMALS, { wordBank: true }))).fill(0, 32, 44);
    expect(open(unmarked).puzzle.style.wordBank).toBe(true);
  });

  test.each([
    [puz({ lock: 4 }), /locked/],
    [puz({ lock: 2 }), /has no answers in it/],
    [square().subarray(0, 150), /end is missing/],
    [puzOf(worksheetOf(puzzleWith(FARM))).fill(65, 52, 53), /answers have changed/],
  ])('is refused with its reason (%#)', (bytes, reason) => {
    expect(() => open(bytes)).toThrow(reason);
  });

  test('with any byte changed, is refused or can be drawn', () => {
    const place = fc.nat(square().length - 1);
    const check = (at, byte) => {
      try {
        expect(open(square().fill(byte, at, at + 1)).clues).toHaveLength(10);
      } catch (error) {
        expect(error).toBeInstanceOf(Refusal);
      }
    };
    fc.assert(fc.property(place, fc.nat(255), check), { seed: 1, numRuns: 150 });
  });
});

describe('our JSON', () => {
  test('holds each picture of a class set once, and gives it back to every version', () => {
    const first = puzzleFrom(ANIMALS);
    const entries = first.entries.map((entry, i) => (i < 2 ? { ...entry, picture: DOT } : entry));
    const text = jsonText(classSetOf({ ...first, entries }, 3));
    expect(text.split(DOT.data)).toHaveLength(2);
    const { puzzles } = open(text);
    expect(puzzles.flatMap((puzzle) => puzzle.entries.flatMap(({ picture }) => picture ?? []))).toEqual(
      Array(6).fill(DOT),
    );
    expect(JSON.parse(jsonText(puzzles))).toEqual(JSON.parse(text));
  });

  const base64 = (text) => Buffer.from(text).toString('base64');
  test.each([
    ['no data', { ...DOT, data: undefined }],
    ['the id of another', { ...DOT, id: 'picture-other' }],
    ['a false size', { ...DOT, width: 400 }],
    ['SVG', pictureOf(`data:image/svg+xml;base64,${base64('<svg width="1" height="1"/>')}`, 1, 1)],
    ['SVG that claims to be PNG', pictureOf(`data:image/png;base64,${base64('<svg width="1" height="1"/>')}`, 1, 1)],
    ['an address', pictureOf('https://example.com/a.png', 1, 1)],
  ])('is refused if a picture has %s', (_, picture) => {
    expect(() => open(jsonText([pictured(picture)]))).toThrow(Refusal);
  });

  test('is refused if it is newer', () => {
    expect(() => open({ ...JSON.parse(jsonText([pictured(DOT)])), format: 99 })).toThrow(/newer Interlock/);
  });
});
