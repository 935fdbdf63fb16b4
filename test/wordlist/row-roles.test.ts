import fc from 'fast-check';
import { expect, test } from 'vitest';
import { COLUMN_ROLES, ROW_ROLES, SPLITS } from '../../src/wordlist/reading';
import { passedOverText } from '../../src/wordlist/remarks';
import { choosing, confirmed, offered, pairsOf, read, reasonsOf } from './read';

const DEFINED = ['Lava|Rock that flows when hot', 'Magma|Molten rock under the ground', 'Vent|Where the gas gets out'];
const SMALL = ['swim|swam', 'drive|drove', 'sing|sang'];
const CAPITALS = ['Perro|Dog', 'Gato|Cat', 'Vaca|Cow'];
const rolesOf = (list) => Object.fromEntries(list.passedOver.map(({ sourceRow, role }) => [sourceRow, role]));

test.each([
  ['Term|Meaning as you would say it', DEFINED],
  ['Vocab Word|Simple Picture-Book Definition', DEFINED],
  ['Science Word|What does it mean?', DEFINED],
  ['Feature|Definition', DEFINED],
  ['Part|Job', ['lava|Rock that flows when hot', 'magma|Molten rock under the ground']],
  ['Tempo|Meaning', ['Allegro|fast', 'Adagio|slow']],
  ['Date|Event', ['1066|Battle of Hastings', '1666|Great Fire of London']],
  ['Base form|Simple past', SMALL],
  ['front|back', SMALL],
  ['Spanish|Swahili', CAPITALS],
  ['Español|Magyar', CAPITALS],
  ['Deutsch|Tschechisch', ['Hund|pes', 'Katze|kočka', 'Kuh|kráva']],
  ['Original|Ours', ['собака|Dog', 'кошка|Cat']],
  ['Total|Working', ['56|7 × 8', '81|9 × 9']],
])('%s is a header, or is proposed as one', (header, rows) => {
  const lists = [confirmed([header, ...rows]), ...offered([header, ...rows])];
  expect([lists.map(pairsOf), rolesOf(lists[0])]).toEqual([expect.arrayContaining([rows]), { 1: 'header' }]);
});

test.each([
  [['left|right', 'give|take', '', 'question|answer', 'push|pull']],
  [['Left|Right', 'Question|Answer', 'Push|Pull', 'Give|Take']],
  [['Monday|lunes', ...SMALL]],
  [['Palabra|Word', ...CAPITALS]],
  [['France|French', 'Spain|Spanish', 'Italy|Italian']],
  [['Solution|A mixture that has dissolved', ...DEFINED]],
  [['Function|Rule that gives one output', ...DEFINED]],
  [['Compound word|Two joined into one', ...DEFINED]],
  [['Chapter 7|Bankruptcy that ends a firm', ...DEFINED]],
  [['Teacher|Profesor', ...CAPITALS]],
  [['noun|It names a thing', 'verb|It names an action', 'adverb|It tells you how']],
  [['uno|1', 'dos|2', 'tres|3']],
])('no row of %j is taken out unasked', (rows) => {
  expect(pairsOf(offered(rows).at(-1) ?? read(rows))).toEqual(rows.filter(Boolean));
});

test.each([
  [['Part|Job', ...DEFINED]],
  [['Solution|Mixture', ...DEFINED]],
  [['Paris|French capital', 'river|It flows to the sea', 'lake|Still water inland']],
  [['Organ|What it does', 'heart|Pumps blood', 'lungs|Take in oxygen']],
  [['word', 'work', 'world', 'worm']],
  [['DNA|Genetic code', 'gene|a length of it that codes', 'allele|one form of a trait']],
])('the first row of %j is in doubt, so the teacher is asked', (rows) => {
  const wordsAlone = !rows[0].includes('|');
  const pairs = rows.map((row) => (wordsAlone ? `${row}|` : row));
  const lists = offered(rows, { wordsAlone });
  expect([pairsOf(lists[0]), pairsOf(lists.at(-1))]).toEqual([pairs.slice(1), pairs]);
});

test('a header word and its translation are an entry, with no question', () => {
  const rows = ['question|la pregunta', 'answer|la respuesta', 'book|el libro'];
  expect([pairsOf(read(rows)), read(rows).fault]).toEqual([rows, null]);
});

test('a first word with a capital is an answer, with a notice until the teacher says', () => {
  const rows = ['Milky Way', 'comet', 'orbit', 'planet'];
  const list = read(rows, { wordsAlone: true });
  expect([list.entries.length, list.ways, list.notices]).toMatchObject([
    4,
    [],
    [{ sourceRow: 1, kind: 'maybe-header' }],
  ]);
  const told = (role) => read(rows, { wordsAlone: true, ...choosing({}, { rows: { [list.lines[0].key]: role } }) });
  expect([told('entry').entries, told('entry').notices]).toEqual([list.entries, []]);
  expect(told('header').entries).toEqual(list.entries.slice(1));
  expect(told('title').title).toBe('Milky Way');
});

test('a term with no clue after a blank row is named', () => {
  const list = read(['term|definition', 'nucleus|Holds the genes', '', 'Golgi apparatus|', ...DEFINED]);
  expect([reasonsOf(list), rolesOf(list)]).toEqual([{ 4: 'no-clue' }, { 1: 'header' }]);
});

test.each(['NB Sam is off sick.', 'Note to self: copy 30 of these.', 'Sure! Here are some words:'])(
  '“%s” is not printed',
  (line) => {
    expect(read([line, 'Word|Clue', ...DEFINED])).toMatchObject({ title: '', instructions: '' });
  },
);

test.each([
  [[...DEFINED, '', 'Note|Sam needs large print', 'Total|3'], { 5: 'note', 6: 'note' }],
  [['because', 'friend', 'people', '', 'Retest Sam on Friday'], { 5: 'note' }],
  [[...DEFINED, 'Note|A sound of one pitch'], {}],
])('what is set off under %j is proposed as a note', (rows, roles) => {
  expect(rolesOf(read(rows))).toEqual(roles);
});

test('a role stays with its row when rows are put in above it', () => {
  const rows = ['Word|Clue', ...DEFINED];
  const chosen = choosing({}, { rows: { [read(rows).lines[2].key]: 'note' } });
  expect(pairsOf(read(['Volcanoes', '', rows[0], 'Ash|It falls from the sky', ...DEFINED], chosen))).toEqual([
    'Ash|It falls from the sky',
    DEFINED[0],
    DEFINED[2],
  ]);
});

test('a joined row that starts like a heading is proposed as one, and may be an entry', () => {
  const lists = offered([
    'lien: A claim on property',
    'Section 8: Help with paying the rent',
    'Week 2: Courts',
    'tort: A civil wrong',
  ]);
  expect(lists.map(rolesOf)).toEqual([{ 2: 'heading', 3: 'heading' }, {}]);
});

test('names the role of each row around a list', () => {
  const list = read([
    'Volcanoes|Year 8',
    'Name: ______',
    'Use your notes to fill in the grid.',
    'Word|Clue|Notes',
    DEFINED[0],
    'Week 2',
    'Term|Meaning',
    DEFINED[1],
    '||Check with the class',
  ]);
  expect(list).toMatchObject({ title: 'Volcanoes', instructions: 'Use your notes to fill in the grid.', leftOut: [] });
  expect(rolesOf(list)).toEqual({
    1: 'title',
    2: 'note',
    3: 'instructions',
    4: 'header',
    6: 'heading',
    7: 'note',
    9: 'note',
  });
  expect(passedOverText(list.passedOver[3])).toBe('“Word | Clue | Notes” is read as the names of the columns.');
});

test('a title and instructions that are set off need no header', () => {
  const list = read(['Unit 2 Vocabulary', 'Work with a partner.', '', ...DEFINED]);
  expect([list.title, list.instructions, pairsOf(list)]).toEqual([
    'Unit 2 Vocabulary',
    'Work with a partner.',
    DEFINED,
  ]);
});

test.each([
  [['Words'], { 1: 'header' }],
  [['Farm Animals', '', 'Spanish'], { 1: 'title', 3: 'header' }],
  [['Spelling list', '', 'Week 1'], { 1: 'title', 3: 'heading' }],
  [['Spelling week 3', 'we practise cat, hat and mat'], { 1: 'title', 2: 'note' }],
  [['Farm', ''], { 1: 'title' }],
  [[], {}],
])('above a list with no clues, %j', (above, roles) => {
  const list = read([...above, 'vaca', 'oveja', 'cerdo']);
  expect([rolesOf(list), list.leftOut.map(({ answer }) => answer)]).toEqual([roles, ['vaca', 'oveja', 'cerdo']]);
});

test.each([
  [['Word|Clue||Word|Clue', 'oak|Tree||cod|Fish', 'ash|Dust||eel|Swimmer', '|||hen|Bird']],
  [['Word 1|Clue 1|Word 2|Clue 2', 'oak|Tree|cod|Fish', 'ash|Dust|eel|Swimmer', '||hen|Bird']],
  [['#|Word|Clue|#|Word|Clue', '1|oak|Tree|3|cod|Fish', '2|ash|Dust|4|eel|Swimmer', '|||5|hen|Bird']],
  [['Plants||Animals|', 'oak|Tree|cod|Fish', 'ash|Dust|eel|Swimmer', '||hen|Bird']],
  [['oak|Tree||cod|Fish', 'ash|Dust||eel|Swimmer', '|||hen|Bird']],
])('the blocks of %j are one list', (rows) => {
  const list = offered(rows).find(({ entries }) => entries.length === 5) ?? read(rows);
  expect([pairsOf(list), list.leftOut]).toEqual([['oak|Tree', 'ash|Dust', 'cod|Fish', 'eel|Swimmer', 'hen|Bird'], []]);
});

const cell = fc.oneof(
  fc.constantFrom('', '', '', 'Word', 'Clue', 'Bonus', 'Spanish', '1', '2', 'oak: A tree', 'Week 1', '#N/A', 'Name:'),
  fc.constantFrom('', 'oak', 'Ash', 'el/la guía', 'It grows from an acorn.', '-1,200', '---', 'noun', 'constructor'),
  fc.constantFrom('', 'rain, train, paint', 'Which tree?', 'B', '*oak', 'Option A', 'Option B', '**oak**', '| a | b |'),
  fc.string({ unit: 'binary', maxLength: 6 }).map((text) => `${text}z`),
);
const tables = fc.record({
  rows: fc.array(fc.array(cell, { maxLength: 5 }), { maxLength: 7 }),
  boldRows: fc.subarray([1, 2, 3]),
});

test('every row that holds anything is accounted for, and the reading and rules that were found give the same list again', () => {
  const holds = (table) => {
    const list = read([], { table });
    fc.pre(list.fault?.kind !== 'unclear');
    const accounted = new Set([...list.entries, ...list.leftOut, ...list.passedOver].map((row) => row.sourceRow));
    expect(accounted).toEqual(new Set(table.rows.flatMap((row, index) => (row.some(Boolean) ? [index + 1] : []))));
    expect(list.fault === null).toBe(list.entries.length > 0);
    const again = read([], { table, ...list.rules, reading: list.reading, fixedRules: true });
    expect(again).toEqual(list);
  };
  fc.assert(fc.property(tables, holds), { seed: 4, numRuns: 500 });
});

test('whatever roles the teacher gives, a list has entries or says why not, and keeps those roles', () => {
  const choices = fc.record({
    split: fc.constantFrom(undefined, ...SPLITS),
    columns: fc.dictionary(fc.constantFrom('1', '2', '3', '4'), fc.constantFrom(...COLUMN_ROLES)),
    roles: fc.array(fc.constantFrom(...ROW_ROLES), { maxLength: 3 }),
    wordsAlone: fc.boolean(),
  });
  const holds = (table, { split, columns, roles, wordsAlone }) => {
    const chosen = read([], { table }).lines.slice(0, roles.length);
    const rows = Object.fromEntries(chosen.map(({ key }, at) => [key, roles[at]]));
    const list = read([], { table, wordsAlone, ...choosing(columns, { split, rows }) });
    expect(list.entries.length > 0 || list.fault !== null).toBe(true);
    expect(list.reading.columns).toMatchObject({ ...columns });
    expect(list.lines.filter(({ key, role }) => key in rows && rows[key] !== role)).toEqual([]);
  };
  fc.assert(fc.property(tables, choices, holds), { seed: 6, numRuns: 500 });
});

test.each([
  [['Farm Animals', 'Spanish', 'vaca', 'oveja', 'cerdo'], 2],
  [['tree words', ...DEFINED], 1],
  [['Volcanoes', 'Work with a partner.', ...DEFINED], 2],
])('nothing declares the top of %j to be a title, so those rows are answers with no clue', (rows, count) => {
  const { title, passedOver, leftOut } = read(rows);
  expect([title, passedOver]).toEqual(['', []]);
  expect(leftOut.slice(0, count).map(({ answer }) => answer)).toEqual(rows.slice(0, count));
});

test('a logo is not the title', () => {
  const pictureCells = [{ row: 1, column: 1 }];
  for (const top of [['', 'Volcanoes'], ['|Volcanoes']]) {
    expect(read([...top, 'Word|Clue', ...DEFINED], { table: { pictureCells } }).title).toBe('Volcanoes');
  }
});

test('a header that numbers some of its columns is asked about', () => {
  const [list] = offered(['Question|1|2|Correct Answer', 'Which rusts?|gold|iron|iron', 'Which flies?|hen|cod|hen']);
  expect([rolesOf(list), pairsOf(list)]).toEqual([{ 1: 'header' }, ['iron|Which rusts?', 'hen|Which flies?']]);
});

const JOINED = ['canyon: Deep gorge', 'delta: Mouth of a river', 'desert: Very dry place', 'forest: Many trees'];

test.each([
  [['said', 'were', 'there', 'friend', '', 'Retest Jayden'], { 6: 'note' }],
  [['said', 'were', 'there', 'friend', '', 'Absent Monday', 'Retest Jayden Friday'], { 6: 'note', 7: 'note' }],
  [['said', 'were', 'there', 'friend', '', 'rhythm', 'Retest Ava Monday'], { 7: 'note' }],
  [['Year 3', 'Spring term', 'Learn these', '', 'rain', 'snow', 'wind'], { 1: 'title', 2: 'instructions', 3: 'note' }],
  [
    ['said', 'were', 'there', 'friend', '', 'Test on Friday', 'Bring a pencil', 'Homework'],
    { 6: 'note', 7: 'note', 8: 'note' },
  ],
  [[...DEFINED, '', 'Homework', 'Learn these for next week.', 'Year Five'], { 5: 'note', 6: 'note', 7: 'note' }],
  [[...JOINED, '', 'Note: quiz on Monday', 'Homework: page 12'], { 6: 'note', 7: 'note' }],
  [[...DEFINED, '', 'Test on Friday', 'Bring a pencil'], { 5: 'note', 6: 'note' }],
  [[...JOINED, '', 'Note: test on Friday', 'Bring a pencil', 'Homework: page 12'], { 6: 'note', 7: 'note', 8: 'note' }],
  [['Geography: Landforms', 'Set by: the head of year', '', ...JOINED], { 1: 'title', 2: 'instructions' }],
  [['Topic: Landforms', 'Teacher: the head of year', '', ...JOINED], { 1: 'title', 2: 'instructions' }],
  [['Weather', 'Use a pencil', '', 'rain', 'snow', 'wind'], { 1: 'title', 2: 'instructions' }],
  [['Weather', 'Use a pencil', '', ...DEFINED], { 1: 'title', 2: 'instructions' }],
  [['Rivers', 'Remember: Jayden needs large print', '', ...DEFINED], { 1: 'title', 2: 'note' }],
])('what is set off around %j is asked about', (rows, roles) => {
  expect(rolesOf(offered(rows)[0])).toEqual(roles);
});

test.each([
  [['source|Where a river starts', 'mouth|Where it meets the sea', 'delta|A fan of silt'], 3],
  [['source', 'mouth', 'delta'], 3],
  [['Answer|Clue', ...DEFINED, 'year|Meaning no. 4 of the unit', 'day|Meaning no. 5 of the unit'], 5],
  [[...DEFINED, '', 'shield volcano', 'vent'], 5],
  [['New York', 'San Diego', 'Boston', 'Denver', 'Miami'], 5],
  [['rain', 'train', '', 'day', 'play', 'stay'], 5],
  [['Year 3 Spellings - Week 4', '', 'because', 'friend', 'people'], 3],
  [['Question|A|B|C|Correct', 'Which rusts?|gold|iron|tin|B', 'Which flies?|cod|hen|eel|B'], 2],
])('%j needs no question', (rows, count) => {
  const { ways, entries, leftOut } = read(rows);
  expect([ways, entries.length + leftOut.length]).toEqual([[], count]);
});
