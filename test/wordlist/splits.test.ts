import { expect, test } from 'vitest';
import { readList } from '../../src/wordlist/read-list';
import { tableOf } from '../../src/wordlist/word-list';
import { afterEachPress, choosing, pairsOf, reasonsOf, squaresOf, waysOf } from './read';

const CASTLE = [
  ['moat', 'Ditch that is full of water'],
  ['tower', 'Tall part of a fort'],
  ['armour', 'Metal suit of a knight'],
];
const each = (shape) => CASTLE.flatMap(([word, clue], at) => shape(word, clue, at + 1));
/** As text is pasted into a sheet: a line to a cell. */
const pasted = (lines, options) =>
  readList(tableOf(lines.map((line) => [line])), { language: 'en', keepAccents: false, ...options });
const offered = (lines, options) => afterEachPress((more) => pasted(lines, { ...options, ...more }));
const confirmed = (lines) => offered(lines)[0] ?? pasted(lines);

test.each(
  Object.entries({
    'a space': each((word, clue) => `${word} ${clue}`),
    'a space, after a number': each((word, clue, n) => `${n}. ${word} ${clue}`),
    'three hyphens': each((word, clue) => `${word}---${clue}`),
    'bold bullets': each((word, clue) => `- **${word}**: ${clue}`),
    'bold type alone': each((word, clue, n) => `${n}. **${word}** ${clue}`),
    'a colon inside the bold': each((word, clue) => `* **${word}:** ${clue}`),
    'a table': ['| Word | Clue |', '|:--|---|', ...each((word, clue) => `| **${word}** | ${clue} |`)],
    'a table with a header of its own': [
      '| Part | In short |',
      '|---|---|',
      ...each((word, clue) => `| ${word} | ${clue} |`),
    ],
    'a full stop': each((word, clue) => `${word}. ${clue}`),
    'the definition below': each((word, clue) => [word, clue, '']),
    'the definition under a heading': each((word, clue) => [`### ${word}`, clue]),
    'the definition labelled below': each((word, clue, n) => [`${n}. **${word}**`, `   *Definition:* ${clue}`]),
    'the clue in brackets': each((word, clue) => `${word} (${clue})`),
    'the answer in brackets': each((word, clue, n) => `${n}. ${clue} (${word})`),
    'the answer labelled in brackets': each((word, clue, n) => `${n}. ${clue} (Answer: ${word})`),
    'a closing note': [...each((word, clue) => `- **${word}**: ${clue}`), '', '**Note:** These suit Year 4.'],
    'a pronunciation, and the definition below': each((word, clue) => [`- **${word}** /məʊt/ noun`, `  - ${clue}`]),
    'named fields': each((word, clue) => [`Word: ${word}`, `Meaning: ${clue}`]),
  }),
)('text with %s gives the clean entries', (_, lines) => {
  const list = confirmed(lines);
  expect([pairsOf(list), list.leftOut, list.fault, list.title]).toEqual([each((a, c) => `${a}|${c}`), [], null, '']);
});

test('what a chat says around its list is not printed, and is named', () => {
  const list = confirmed([
    'Sure! Here are some words:',
    '',
    ...each((word, clue, n) => `${n}. **${word}** – ${clue}`),
    '',
    'Would you like me to add more?',
    'Let me know if you would like more: I can make it harder!',
  ]);
  expect([pairsOf(list), reasonsOf(list), list.title]).toEqual([each((a, c) => `${a}|${c}`), {}, '']);
  expect(list.passedOver.map(({ sourceRow }) => sourceRow)).toEqual([1, 7, 8]);
});

test('a chat’s crossword has its answers in brackets', () => {
  const list = pasted(['# Castles', '### Across', ...each((word, clue, n) => `${n}. ${clue} (${word.toUpperCase()})`)]);
  expect([pairsOf(list), list.title]).toEqual([each((a, c) => `${a.toUpperCase()}|${c}`), 'Castles']);
});

test('a title over words and their clues is proposed as no entry', () => {
  const list = confirmed(['Castle Words', ...each((word, clue) => `${word} ${clue}`)]);
  expect([list.passedOver[0].text, pairsOf(list)]).toEqual(['Castle Words', each((word, clue) => `${word}|${clue}`)]);
});

test.each([[['great hall: Room for feasts']], [['great hall - Room for feasts']], [['great hall', 'Room for feasts']]])(
  'among words and their clues, %j is a term of two words',
  (row) => {
    const table = tableOf([...each((word, clue) => [[`${word} ${clue.toLowerCase()}`]]), row]);
    const list = readList(table, { language: 'en', keepAccents: false, ...choosing({}, { split: 'space' }) });
    expect(pairsOf(list).at(-1)).toBe('great hall|Room for feasts');
  },
);

test('a short definition under a long term is known by its full stop', () => {
  const lines = [...each((word, clue) => [`## ${word}`, `${clue}.`]), '## Keep of a castle', 'Its main tower.'];
  expect(pairsOf(pasted(lines)).at(-1)).toBe('Keep of a castle|Its main tower.');
});

test('a line that was broken at the margin is an answer with no clue, until the teacher joins it to the clue above', () => {
  const long = 'keep: The strongest tower of a castle, where the lord and his';
  const lines = ['Castles 101: Glossary', '=====', long, 'family would live', 'drawbridge', 'moat: Ditch'];
  const list = pasted(lines);
  expect([list.title, list.entries[0].clue]).toEqual(['Castles 101: Glossary', long.slice(6)]);
  expect(reasonsOf(list)).toEqual({ 4: 'no-clue', 5: 'no-clue' });
  const joined = pasted(lines, choosing({}, { rows: { [list.lines[3].key]: 'run-on' } }));
  expect([joined.entries[0].clue, reasonsOf(joined)]).toEqual([`${long.slice(6)} family would live`, { 5: 'no-clue' }]);
  expect(joined.passedOver).toContainEqual({ sourceRow: 4, role: 'run-on', text: 'family would live' });
});

test('a column that lists names is not taken for a week’s words, whatever headings follow the table', () => {
  const table = [
    '| Style | Painters |',
    '|---|---|',
    '| Cubism | Picasso, Braque, Gris |',
    '| Pop | Warhol, Blake, Johns |',
  ];
  expect(pairsOf(pasted([...table, '## More', 'See the gallery', '## Next week']))).toEqual([
    'Cubism|Picasso, Braque, Gris',
    'Pop|Warhol, Blake, Johns',
  ]);
});

test('bullets do not make a column wordier', () => {
  expect(pairsOf(pasted(['- El gato: cat', '- El perro: dog', '- La vaca: cow']))[0]).toBe('El gato|cat');
});

test('a part of speech stays with its word', () => {
  const list = pasted(each((word, clue) => `${word} (n.) ${clue.toLowerCase()}`));
  expect(pairsOf(list)[0]).toBe('moat (n.)|ditch that is full of water');
});

test('an answer may follow its question', () => {
  expect(pairsOf(pasted(['1. What is 12 x 12? 144', '2. What is half of 250? 125']))[0]).toBe('144|What is 12 x 12?');
});

test.each([
  'Spelling words: rain, train, paint',
  'Words for Friday: rain, train and paint.',
  'This week’s words: rain, train, paint',
  '1. rain 2. train 3. paint',
])('“%s” is three words after a press', (line) => {
  expect(pairsOf(offered([line], { wordsAlone: true })[0])).toEqual(['rain|', 'train|', 'paint|']);
});

test('labelled runs of words are asked about, though one of them is short', () => {
  const lists = offered(['Core words: rain, train, paint', 'Challenge: explain, complain'], { wordsAlone: true });
  expect(lists.map(squaresOf)).toContainEqual(['RAIN', 'TRAIN', 'PAINT', 'EXPLAIN', 'COMPLAIN']);
});

test('asterisks and underscores that are no Markdown stay', () => {
  const lines = ['twelve: 3*4, or 2*2*3', 'sun: The ___ is hot', 'six: 2 * 3'];
  expect(pairsOf(pasted(lines))).toEqual(lines.map((line) => line.replace(': ', '|')));
});

test.each([
  [
    ['perro dog', 'gato cat', 'vaca cow'],
    ['perro|dog', 'perro dog|'],
  ],
  [
    ['Week 1', 'garden rabbit orange pencil', 'Week 2', 'window dinner yellow button'],
    ['garden|rabbit orange pencil', 'garden|', 'garden rabbit orange pencil|'],
  ],
  [
    ['Paris Capital of France', 'New Delhi Capital of India', 'Lima Capital of Peru'],
    ['Paris|Capital of France', 'Paris|', 'Paris Capital of France|'],
  ],
  [
    ['Vocab 5', 'la porte', 'door', 'le mur', 'wall', 'le toit', 'roof'],
    ['la porte|door', 'la porte|'],
  ],
  [['Abraham Lincoln', 'John Adams', 'James Monroe'], []],
  [['el perro', 'la vaca', 'el gato'], []],
  [
    ['amo, amare, amavi', 'moneo, monere, monui', 'rego, regere, rexi'],
    ['amo|', 'amo, amare, amavi|'],
  ],
])('the ways to read %j that are asked about are %j', (lines, ways) => {
  expect(waysOf(pasted(lines))).toEqual(ways);
});
