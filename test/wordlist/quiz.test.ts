import { expect, test } from 'vitest';
import { confirmed, pairsOf, read, reasonsOf, waysOf } from './read';

const BANK = [
  ['Which planet has rings?', ['Venus', 'Saturn', 'Mars'], 1],
  ['Which metal rusts?', ['Gold', 'Silver', 'Iron'], 2],
  ['Which bird cannot fly?', ['Ostrich', 'Robin', 'Heron'], 0],
];
const RIGHT = BANK.map(([question, options, right]) => `${options[right]}|${question}`);
const each = (shape) => BANK.flatMap(([question, options, right], at) => shape(question, options, right, at));
const lettered = (options) => options.map((option, at) => `${'abc'[at]}) ${option}`);

const POINTERS = {
  letter: (_, right) => 'ABC'[right],
  'small letter in a bracket': (_, right) => `${'abc'[right]})`,
  'number from 1': (_, right) => right + 1,
  'number from 0': (_, right) => right,
  'column name': (_, right) => `option_${'abc'[right]}`,
  'letter and text': (options, right) => `${'ABC'[right]}. ${options[right]}`,
  text: (options, right) => options[right],
};
const HEADERS = [
  'Question|Option A|Option B|Option C|Correct',
  'question|a|b|c|answer',
  'Question|Answer 1|Answer 2|Answer 3|Correct answer',
  'Question - max 120 characters|Answer 1 - max 75 characters|Answer 2 - max 75 characters|Answer 3 - max 75 characters|Correct answer(s) - choose at least one',
  'Pregunta|Opción A|Opción B|Opción C|Correcta',
  'Frage|Antwort A|Antwort B|Antwort C|Richtig',
  '',
];

test.each(Object.keys(POINTERS))('the right option may be given by %s', (name) => {
  for (const header of HEADERS) {
    const rows = each((question, options, right) => [question, ...options, POINTERS[name](options, right)].join('|'));
    const list = confirmed([header, ...rows]);
    expect([pairsOf(list), list.fault], header).toEqual([RIGHT, null]);
    // With only one 0, nothing says that the options count from it.
    const isSure = header !== '' && name !== 'number from 0';
    expect(read([header, ...rows]).ways.length === 0, header).toBe(isSure);
  }
});

test.each(
  Object.entries({
    'other columns around them': [
      'id|Question|Type|Option 1|Option 2|Option 3|Option 4|Seconds|Correct answer|Explanation',
      ...each(
        (q, options, right, at) => `${at + 1}|${q}|Choice|${options.join('|')}||20|${right + 1}|It is in the book`,
      ),
    ],
    'the right one first': [
      'Question|Correct answer|Incorrect answer 1|Incorrect answer 2',
      ...each((q, options, right) => [q, options[right], ...options.filter((_, at) => at !== right)].join('|')),
    ],
    'their columns out of order': [
      'Correct|Option C|Option B|Option A|Question',
      ...each((q, options, right) => [q, ...options, 'ABC'[right]].reverse().join('|')),
    ],
    'a star on the right one': each((q, options, right) => [q, ...options.with(right, `*${options[right]}`)].join('|')),
    'a star, and a row for each': each((q, options, right) => [
      q,
      ...lettered(options).map((option, at) => (at === right ? `*${option}` : option)),
    ]),
    'no letters, and a row for each': each((q, options, right, at) => [`(${at + 1}) ${q}`, ...options, `${right + 1}`]),
    'a topic after them': each((q, options, right, at) => [q, ...options, 'ABC'[right], `Topic${at}`].join('|')),
    'all of them in one cell': [
      'Question|Options|Answer',
      ...each((q, options, right) => `${q}|${lettered(options).join(' ')}|${'abc'[right]}`),
    ],
    'a row for each': each((q, options, right, at) => [
      `${at + 1}. ${q}`,
      ...lettered(options),
      `Answer: ${'abc'[right]}`,
    ]),
  }),
)('options with %s', (_, rows) => {
  expect(pairsOf(read(rows))).toEqual(RIGHT);
});

test('a question with no one right option is named', () => {
  const rows = each((question, options, right) => [question, ...options, 'ABC'[right]].join('|'));
  const odd = [
    'Which are fish?|Cod|Eel|All of the above|C',
    'Which are even?|22|44|31|A, B',
    'Which is a tree?|Oak|Cod|Hen|',
  ];
  expect(reasonsOf(read([HEADERS[0], ...rows, ...odd]))).toEqual({
    5: 'no-right-option',
    6: 'no-right-option',
    7: 'no-right-option',
  });
});

test('a question that needs its options is named', () => {
  const rows = [
    'Which of these is a mammal?|Shark|Whale|Eel|B',
    'Which is NOT a metal?|Iron|Tin|Sulfur|C',
    'The sun is a star.|True|False||A',
    'Which metal rusts?|Gold|Iron|Tin|B',
  ];
  expect(read([HEADERS[0], ...rows]).notices.map(({ sourceRow, kind }) => `${sourceRow} ${kind}`)).toEqual([
    '2 needs-options',
    '3 needs-options',
    '4 needs-options',
  ]);
});

test('an index counts from 0, though no row has a 0', () => {
  const rows = each((question, options, right) => [question, ...options, right].join('|')).slice(0, 2);
  expect(pairsOf(read(['question|option1|option2|option3|answer_index', ...rows]))).toEqual(RIGHT.slice(0, 2));
});

test('options with nothing to say which is right are a question', () => {
  const list = read(['Question|Option A|Option B|Option C', ...each((q, options) => [q, ...options].join('|'))]);
  expect(waysOf(list)[0]).toBe(`Venus|${BANK[0][0]}`);
});
