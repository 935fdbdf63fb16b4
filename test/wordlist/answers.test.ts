import { expect, test } from 'vitest';
import { isUrgent, noticeText } from '../../src/wordlist/remarks';
import { choosing, read, reasonsOf, squaresOf } from './read';

const listOf = (answers, options) =>
  read(['Answer|Clue', ...answers.map((answer, i) => `${answer}|Clue ${i}`)], options);
const gridOf = (answers, options?) => listOf(answers, options).entries.map(({ cells }) => cells.join(''));

test.each([
  ['alto/a', 'ALTO'],
  ['ROJO/A', 'ROJO'],
  ['heureux, -euse', 'HEUREUX'],
  ['el/la dentista', 'DENTISTA'],
  ['el actor/la actriz', 'ELACTOR'],
  ['estar harto/a de', 'ESTARHARTODE'],
  ['he/she is', 'HEIS'],
  ['en vez de/en lugar de', 'ENVEZDE'],
  ['icing/frosting on the cake', 'ICINGONTHECAKE'],
  ['Lehrer/Lehrerin', 'LEHRER'],
  ['der Hund, -e', 'DERHUND'],
  ['Actor, Actress', 'ACTOR'],
  ['livre m.', 'LIVRE'],
  ['rex, regis, m.', 'REX'],
  ['go - went - gone', 'GO'],
  ['to leave; to go out', 'TOLEAVE'],
  ['tener que + infinitive', 'TENERQUE'],
  ['爸爸，父亲', '爸爸'],
])('%s goes in as %s, with a notice', (answer, letters) => {
  expect(listOf([answer])).toMatchObject({ entries: [{ answer }], notices: [{ kind: 'respelled', letters }] });
});

test.each([
  ['Martin Luther King, Jr.', 'MARTINLUTHERKINGJR'],
  ['Austin, Texas', 'AUSTINTEXAS'],
  ['July 4, 1776', 'JULY41776'],
  ['HIV/AIDS', 'HIVAIDS'],
  ['km/h', 'KMH'],
  ['no, gracias', 'NOGRACIAS'],
  ['Hola, ¿qué tal?', 'HOLAQUETAL'],
  ['hook, line and sinker', 'HOOKLINEANDSINKER'],
  ['vitamin C', 'VITAMINC'],
  ['COVID-19', 'COVID19'],
  ['−8', '-8'],
  ['－１５', '-15'],
  ['.25', '.25'],
  ['0,125', '0,125'],
  ['¾', '3/4'],
  ['-2/3', '-2/3'],
  ['3:1', '3:1'],
  ['12.5 %', '12.5%'],
  ['2.5 cm', '2.5CM'],
  ['$1,250.50', '1250.50'],
  ['1 000 000', '1000000'],
  ['1.000.000', '1000000'],
  ['3.142', '3.142'],
])('%s goes in whole, as %s', (answer, letters) => {
  expect(gridOf([answer])).toEqual([letters]);
});

test('the other answers tell a decimal comma from thousands, or else the locale does', () => {
  expect(gridOf(['1,250', '1.250'])).toEqual(['1250', '1.250']);
  expect(gridOf(['1,250', '1.250'], { locale: 'de_DE' })).toEqual(['1,250', '1250']);
  expect(gridOf(['1,250', '2,5'])).toEqual(['1,250', '2,5']);
});

test.each(['10³', '2^8', '2 3/4', '1½', '√49', '3x + 2', '3x-2', 'x = 12', '(3, 4)', '0.(3)', '1.5E+09', '(15)'])(
  'squares cannot show %s',
  (answer) => {
    expect(reasonsOf(listOf([answer]))).toEqual({ 2: 'unfit-number' });
  },
);

test('articles are left out on request, where the list has them', () => {
  const answers = ['la mesa', 'el libro', 'de hecho', 'El Niño'];
  expect([listOf(answers).hasArticles, gridOf(answers)[0]]).toEqual([true, 'LAMESA']);
  expect(gridOf(answers, { dropArticles: true })).toEqual(['MESA', 'LIBRO', 'DEHECHO', 'ELNIÑO']);
  expect(gridOf(['l’eau', 'le pain'], { dropArticles: true })).toEqual(['EAU', 'PAIN']);
  expect(gridOf(['to run', 'tomato'], { dropArticles: true })).toEqual(['RUN', 'TOMATO']);
  expect(listOf(['de facto', 'tort']).hasArticles).toBe(false);
});

test.each([
  [['čaj', 'káva'], {}, 'en', true],
  [['könyv', 'szék', 'ház'], {}, 'en', true],
  [['nước', 'cá'], {}, 'en', true],
  [['káva', 'voda'], { locale: 'cs_CZ' }, 'en', true],
  [['él', 'el', 'árbol'], {}, 'en', true],
  [['café', 'pingüino', 'árbol'], {}, 'en', false],
  [['ёлка', 'дом'], {}, 'ru', false],
  [['хліб', 'вода'], {}, 'en', false],
  [['čaj', 'káva'], { language: 'ru' }, 'ru', true],
  [['שלום', 'כלב'], {}, 'he', false],
  [['νερό', 'ψωμί'], { locale: 'cs_CZ' }, 'el', false],
  [['kız', 'kedi'], {}, 'tr', false],
  [['ёлка', 'čaj', 'дом'], { fixedRules: true }, 'en', false],
])('%j with %j is spelt as %s, keeping accents: %s', (answers, options, language, keepAccents) => {
  expect(listOf(answers, options).rules).toEqual({ language, keepAccents, dropArticles: false });
});

test('mentions a clue that holds another answer', () => {
  expect(read(['moon|It circles a planet', 'planet|It circles a star']).notices).toEqual([
    { sourceRow: 1, answer: 'moon', kind: 'clue-holds-answer', other: 'planet', otherRow: 2 },
  ]);
  expect(read(['144 ÷ 12|12', '12 × 12|144']).notices).toEqual([]);
});

test('mentions every answer that a clue holds, however short, before Generate', () => {
  const rows = [
    'Answer|Clue',
    'sun|A star',
    'the|An article',
    'Mars|Red one',
    'moon|The sun lights it, and moons of Mars',
  ];
  expect(read(rows).notices.filter(isUrgent).map(noticeText)).toEqual([
    'The clue for “moon” contains “sun”, the answer in row 2.',
    'The clue for “moon” shows the answer.',
    'The clue for “moon” contains “Mars”, the answer in row 4.',
  ]);
});

test('a reply stays whole', () => {
  expect(squaresOf(read(['Answer|Clue', 'Yes, I do|Agreeing', 'no, not|Refusing']))).toEqual(['YESIDO', 'NO']);
});

test.each([
  ['Ca(OH)₂', 'CAOH2'],
  ['Al2(SO4)3', 'AL2SO43'],
  ['(NH₄)₂SO₄', 'NH42SO4'],
  ['iron(III) oxide', 'IRONIIIOXIDE'],
  ['colo(u)r', 'COLOR'],
  ['water (H2O)', 'WATER'],
])('the brackets of %s give %s', (answer, squares) => {
  expect(squaresOf(read(['Answer|Clue', `${answer}|Some clue`]))).toEqual([squares]);
});

test('an answer that is kept whole has its aside and its second form', () => {
  const rows = ['Answer|Clue', 'big, large|Not small', 'vitamin (C)|In oranges'];
  const whole = Object.fromEntries(read(rows).lines.map(({ key }, at) => [key, at ? 'whole' : 'header']));
  expect(squaresOf(read(rows, choosing({}, { rows: whole })))).toEqual(['BIGLARGE', 'VITAMINC']);
});

test.each([
  [['true', 'false', 'maybe']],
  [['Word', 'maybe', 'TRUE', 'FALSE']],
  [['Week|Word', '1|FALSE', '1|maybe', '2|true']],
])('“false” is a word of %j', (rows) => {
  expect(squaresOf(read(rows, { wordsAlone: true })).sort()).toEqual(['FALSE', 'MAYBE', 'TRUE']);
});

test.each([
  [['māma', 'bàba', 'jiārén'], 'MĀMA BÀBA JIĀRÉN'],
  [
    [...'bàba péngyou dìdi xièxie shì lái qù rén dà míngzi nǐ'.split(' ')],
    'BÀBA PÉNGYOU DÌDI XIÈXIE SHÌ LÁI QÙ RÉN DÀ MÍNGZI NǏ',
  ],
  [['bàba', 'dìdi', 'péngyou'], 'BABA DIDI PENGYOU'],
])('the pinyin of %j keeps every tone or none', (words, squares) => {
  expect(squaresOf(read(words, { wordsAlone: true })).join(' ')).toBe(squares);
});

test.each([
  ['The wearing away of rock by water', true],
  ['It is very hot rock.', true],
  ['Declaration of Independence', false],
  ['a piece of the pie', false],
])('whether “%s” is named as a sentence is %s', (answer, isNamed) => {
  const { notices } = read(['Question|Answer', 'Which river is longest?|Nile', `What is this?|${answer}`]);
  expect(notices.map(({ kind }) => kind)).toEqual(isNamed ? ['sentence'] : []);
});

test('a sum gives nothing away, but a year in a question does', () => {
  const { notices } = read(['What is 144 ÷ 12?|12', 'What is 10% of 100?|10', 'When did the War of 1812 begin?|1812']);
  expect(notices).toMatchObject([{ sourceRow: 3, kind: 'clue-gives-answer' }]);
});
