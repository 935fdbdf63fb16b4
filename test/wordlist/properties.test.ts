import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { tableOfText } from '../../src/files/table-of-text';
import { noticeRemarks } from '../../src/kinds/from-list/account';
import { noticeText } from '../../src/wordlist/remarks';
import { choosing, confirmed, offered, pairsOf, read, reasonsOf, squaresOf } from './read';

const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 33, numRuns: 200 });

/** None of them is a header word in any language. */
const WORDS = 'otter heron newt reed pond frog toad moss fern snail beetle spider собака 学校 1914'.split(' ');
const STYLES = [(text) => text, (text) => text.toUpperCase(), (text) => text[0].toUpperCase() + text.slice(1)];
const phrase = (most) =>
  fc
    .tuple(fc.array(fc.constantFrom(...WORDS), { minLength: 1, maxLength: most }), fc.constantFrom(...STYLES))
    .map(([words, style]) => style(words.join(' ')));
const pair = fc.tuple(phrase(3), phrase(7));
const pairs = fc.array(pair, { minLength: 2, maxLength: 8 });
const rowsOf = (list) => [...list.entries, ...list.leftOut].map(({ sourceRow }) => sourceRow);
const isAsked = (list) => list.fault?.kind === 'unclear';

describe('only a declaration removes a row', () => {
  test.each([
    ['two columns', fc.array(fc.oneof(pair, pair, fc.tuple(phrase(6))), { minLength: 1 }), '|'],
    ['lines with a colon', pairs, ': '],
    ['words alone', fc.array(fc.tuple(phrase(6)), { minLength: 1 }), ''],
  ])('of %s, whatever their capitals, length and script', (_, lists, mark) => {
    holds(lists, fc.boolean(), (cells, wordsAlone) => {
      const rows = cells.map((row) => row.join(mark));
      const list = read(rows, { wordsAlone });
      const keepsAll = (each) => each.passedOver.length === 0 && new Set(rowsOf(each)).size === rows.length;
      expect(isAsked(list) ? offered(rows, { wordsAlone }).some(keepsAll) : keepsAll(list)).toBe(true);
    });
  });

  test.each([
    ['bold type', ['Part|Job'], { boldRows: [1] }, ['header']],
    ['a frozen row', ['Part|Job'], { frozenRows: 1 }, ['header']],
    ['header words', ['Term|Meaning'], {}, ['header']],
    ['a header below', ['Pond life', 'Term|Meaning'], {}, ['title', 'header']],
    ['a mark of Markdown', ['# Pond life'], {}, ['title']],
    ['an empty row below', ['pond life', ''], {}, ['title']],
  ])('as %s does, with no question', (_, above, table, roles) => {
    const list = read([...above, 'newt|It has a tail', 'heron|A tall bird', 'reed|It grows by water'], { table });
    expect([list.passedOver.map(({ role }) => role), list.entries.length, list.fault]).toEqual([roles, 3, null]);
  });

  test('so the first words to be given clues are no title', () => {
    const list = read(['because: For this reason', 'friend: Someone you like', 'water', 'again', 'half', 'money']);
    expect([squaresOf(list), list.leftOut.length, list.title, list.fault]).toEqual([
      ['BECAUSE', 'FRIEND'],
      4,
      '',
      null,
    ]);
  });
});

describe('no letter or digit of an answer goes unnamed', () => {
  const PIECES = [
    'C.',
    'S.',
    'E.',
    'a.',
    'Lewis',
    'coli',
    '1.5m/s',
    '3',
    '(old)',
    'big,',
    'gato/a',
    'f.',
    'swim\nswam',
  ];
  const answer = fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 3 }).map((parts) => parts.join(' '));
  const lettersOf = (text) => (text.toUpperCase().match(/[\p{L}\d]/gu) ?? []).sort().join('');
  const accountedFor = ({ entries, notices }, row) => {
    const { cells } = entries.find(({ sourceRow }) => sourceRow === row);
    const dropped = notices.flatMap((notice) => (notice.sourceRow === row && notice.dropped) || []);
    return lettersOf([...cells, ...dropped].join(''));
  };

  test.each([
    ['in a column', (text) => ['Answer|Clue', 'otter|It swims', `${text}|Something`, 'heron|It wades']],
    [
      'as an option',
      (text) => ['Question|Option A|Option B|Option C|Correct', 'Which?|oak|ash|elm|C', `Who?|Moss|${text}|Yeast|B`],
    ],
  ])('%s', (_, rowsWith) => {
    holds(answer, (text) => {
      const list = read(rowsWith(text));
      if (!reasonsOf(list)[3]) expect(accountedFor(list, 3)).toBe(lettersOf(text));
    });
  });

  test.each([
    ['C. S. Lewis', 'CSLEWIS'],
    ['E. coli', 'ECOLI'],
    ['A. Lincoln', 'ALINCOLN'],
    ['1.5m/s', '1.5MS'],
    ['60 km/h', '60KMH'],
    ['swim\nswam\nswum', 'SWIM'],
  ])('%j is %s, whether it is given by its letter or its text', (text, letters) => {
    for (const right of ['A', text])
      expect(squaresOf(read(['Question|Option A|Option B|Correct', `Which?|${text}|Moss|${right}`]))).toEqual([
        letters,
      ]);
  });
});

describe('one row never changes how another is read, unless the teacher is asked', () => {
  const staysOrAsks = (rows, added) => {
    const before = read(rows);
    const after = read([...rows, added]);
    if (isAsked(before) || isAsked(after)) return;
    const others = after.entries.filter(({ sourceRow }) => sourceRow <= rows.length);
    expect(pairsOf({ entries: others })).toEqual(pairsOf(before));
  };

  test.each(['|', ': ', ' = '])('in rows that are cut by %j', (mark) => {
    holds(pairs, fc.oneof(pair, fc.tuple(phrase(6))), (rows, added) =>
      staysOrAsks(
        rows.map((row) => row.join(mark)),
        added.join(mark),
      ),
    );
  });

  test('in a quiz bank', () => {
    const row = fc
      .tuple(fc.shuffledSubarray([...WORDS, '1', '2'], { minLength: 3, maxLength: 3 }), fc.constantFrom(...'0123ABC'))
      .map(([options, right]) => `Which is ${options[0]}s?|${options.join('|')}|${right}`);
    holds(fc.array(row, { minLength: 1, maxLength: 5 }), row, (rows, added) =>
      staysOrAsks(['Question|Answer 1|Answer 2|Answer 3|Correct', ...rows], added),
    );
  });

  test('so one 0 is a question, and two with no last option count from 0', () => {
    const bank = (...rights) => [
      'Question|Answer 1|Answer 2|Correct',
      ...rights.map((n, i) => `Which ${i}?|oak|ash|${n}`),
    ];
    expect(
      offered(bank(1, 2, 0))
        .slice(0, 2)
        .map(squaresOf),
    ).toEqual([
      ['OAK', 'ASH'],
      ['ASH', 'OAK'],
    ]);
    expect([squaresOf(read(bank(0, 1, 0))), read(bank(0, 1, 0)).fault]).toEqual([['OAK', 'ASH', 'OAK'], null]);
  });
});

describe('clues are never thrown away', () => {
  test('though they repeat, or most are missing', () => {
    const clue = fc.constantFrom('amphibian', 'mammal', 'noun', '12', '');
    holds(fc.uniqueArray(fc.constantFrom(...WORDS), { minLength: 2 }), fc.infiniteStream(clue), (words, clues) => {
      const rows = words.map((word) => `${word}|${clues.next().value}`);
      const clued = rows.filter((row) => !row.endsWith('|'));
      const list = read(rows);
      expect((isAsked(list) ? offered(rows) : [list]).map(pairsOf)).toContainEqual(clued);
    });
  });

  test('and a nearly empty column is not taken for them unasked', () => {
    const headings = fc.constantFrom('Word|Notes', 'Word|Hint', 'Word|Gender|Definition', 'Word|Plural|English', '');
    holds(headings, fc.integer({ min: 0, max: 7 }), (heading, filled) => {
      const gap = heading.split('|').length > 2 ? '|m|' : '|';
      const rows = WORDS.slice(0, 8).map((word, at) => `${word}${gap}${at === filled ? 'see page two' : ''}`);
      expect(isAsked(read([heading, ...rows]))).toBe(true);
    });
  });

  test('and a question always offers the first two filled columns', () => {
    const row = fc.array(phrase(3), { minLength: 10, maxLength: 10 });
    holds(fc.array(row, { minLength: 1, maxLength: 4 }), (cells) => {
      const firsts = read(cells.map((each) => `|${each.join('|')}`)).ways.map(({ samples }) => samples.at(-1));
      const wanted = cells.map(([answer, clue]) => ({ answer, clue }));
      expect(firsts.some((sample) => wanted.some((pair) => JSON.stringify(pair) === JSON.stringify(sample)))).toBe(
        true,
      );
    });
  });
});

describe('case and spacing never matter', () => {
  const typings = (text) =>
    fc
      .tuple(fc.constantFrom(...STYLES), fc.constantFrom(' ', '  ', ''))
      .map(([style, gap]) => style(text).replace(' ', gap));

  test('in a unit’s name', () => {
    holds(typings('unit 3'), typings('unit 3'), typings('unit 3'), (first, second, chosen) => {
      const rows = ['Unit|Word|Clue', `${first}|oak|Tree`, 'Unit 4|cod|Fish', `${second}|ash|Dust`];
      const list = read(rows, choosing({}, { groups: [chosen] }));
      expect([squaresOf(list), list.groups.length]).toEqual([['OAK', 'ASH'], 2]);
    });
  });

  test('in a right option', () => {
    holds(typings('new york'), (right) => {
      const rows = [
        'Question|Option A|Option B|Correct',
        'Which is Polish?|Oslo|Warsaw|B',
        `Which?|Lima|New York|${right}`,
      ];
      expect(read(rows).entries.map(({ answer }) => answer)).toEqual(['Warsaw', 'New York']);
    });
  });
});

test.each([
  [undefined, ['1.250'], true],
  ['de_DE', ['1.250'], false],
  ['en_GB', ['1.250'], false],
  ['en_GB', ['1.250', '3,5'], true],
  [undefined, ['1.25', '1.250.000'], false],
])('in the locale %s, whether %j gets a notice about its point is %s', (locale, answers, isNoticed) => {
  const { notices } = read(['Answer|Clue', ...answers.map((text) => `${text}|A sum`)], { locale });
  expect(notices.some(({ kind }) => kind === 'number-mark')).toBe(isNoticed);
});

test('dropped accents get one line for the whole list, and anything else its own', () => {
  const { notices } = read(['Answer|Clue', 'café|Drink', 'árbol|Tree', 'ratón (m)|Mouse', 'limón|Sour']);
  expect(noticeRemarks(notices).map(({ text }) => text)).toEqual([
    '“café” goes in the grid as CAFE, in simple letters. The same is true for 2 more answers.',
    noticeText(notices[2]),
  ]);
});

test.each([
  'The river rises in the hills and flows to the sea. On its way it passes three towns.\n\nIn spring it often floods the fields beside it.',
  'When it rains, the river rises and the fields flood. Farmers\nmove their sheep uphill, and wait for the water to go down. It\ntakes a week, or more in a bad year. The mud that it\nleaves behind is good for the grass. Then the sheep\ncome down again.',
  '<dl>\n<dt>Easel</dt>\n<dd>A stand for a canvas</dd>\n<dt>Pastel</dt>\n<dd>A soft stick of colour</dd>\n</dl>',
])('%j is told what a list looks like', (text) => {
  const list = confirmed([], { table: tableOfText(text) });
  expect([list.fault?.message, list.ways]).toEqual([expect.stringContaining('A list has one answer on each line'), []]);
});
