import { describe, expect, test } from 'vitest';
import { confirmed, offered, pairsOf, read, reasonsOf } from './read';

const CLEAN = ['river|It flows to the sea', 'delta|Land at a mouth, often fan-shaped', 'lake|Still water inland'];
const each = (shape) => CLEAN.map((row, index) => shape(...row.split('|'), index));

describe('a list that reads at a glance gives the clean entries', () => {
  test.each([
    'Answer|Clue',
    'word|hint',
    'Vocabulary word|Student-friendly definition',
    'Answer (one word)|Clue:',
    'Key terms|What it means',
    'Palabra|Definición',
    'MOT|DEFINITION',
    'Begriff|Erklärung',
    'KELİME|ANLAMI',
    'Слово|Вопрос',
    'ΛΕΞΗ|ΟΡΙΣΜΟΣ',
    'מילה|הגדרה',
    'Spanish|English',
    'Landform|Description',
    'Word|Example sentence',
    'Answer|',
    'Answers|Clues for students',
    'Word|Answer',
  ])('under the header %s', (header) => {
    const list = confirmed([header, ...CLEAN]);
    expect([pairsOf(list), list.leftOut, list.title, list.firstRow]).toEqual([CLEAN, [], '', 2]);
  });

  test.each(
    Object.entries({
      'clues first': each((a, c) => `${c}|${a}`),
      'numbered clues first': each((a, c, i) => `${i + 1}. ${c}|${a}`),
      'a numbering column': each((a, c, i) => `${i + 1}|${a}|${c}`),
      'shuffled numbers': each((a, c, i) => `${[17, 4, 9][i]}|${a}|${c}`),
      'a lettered column': each((a, c, i) => `${'abc'[i]})|${a}|${c}`),
      'unknown headings over numbers': ['#|Feature|About', ...each((a, c, i) => `${i + 1}|${a}|${c}`)],
      'a category first': each((a, c) => `water|${a}|${c}`),
      notes: each((a, c, i) => `${a}|${c}|${i ? '' : 'ask the class about this one first of all'}`),
      'clue numbers': ['Clue number|Answer length|Answer|Clue', ...each((a, c, i) => `${i + 7}|${a.length}|${a}|${c}`)],
      'details above': ['Rivers', 'Teacher|Ms Cole', '', 'Term|Meaning', ...CLEAN],
      'details right above': ['Class|7B', 'Term|Meaning', ...CLEAN],
      'one numbered row': [`1) ${CLEAN[0]}`, ...CLEAN.slice(1)],
      'a name line': ['Name: ______|Date: ______', ...CLEAN],
      sections: ['Word|Clue', 'Week 1', CLEAN[0], '', 'Week 2: Mouths', 'WORD|CLUE', ...CLEAN.slice(1)],
      'unfilled template rows': [...each((a, c, i) => `${i + 1}|${a}|${c}|FALSE`), '4|||FALSE', '5|||FALSE'],
      invisibles: each(
        (a, c) => `\ufeff\u200e${a[0]}\u00ad${a.slice(1)}\u200d\u00a0|${c.replace(' ', '\u00a0')}\u200b`,
      ),
      'a joined header': ['Word: Definition', ...each((a, c) => `${a}: ${c}`)],
      'joined clues first': each((a, c) => `${c} = ${a}`),
      'joined and numbered': each((a, c, i) => `${i + 1}. ${a} - ${c}`),
      'joined beside numbers': each((a, c, i) => `${i + 1}|${a}: ${c}`),
      'joined under a title': ['Unit 3: Water', ...each((a, c) => `${a}: ${c}`)],
    }),
  )('with %s', (_, rows) => {
    const list = confirmed(rows);
    expect([pairsOf(list), list.leftOut]).toEqual([CLEAN, []]);
  });

  test('with parts of speech, after a press', () => {
    expect(offered(each((a, c, i) => `${a}|${['noun', 'n.', 'n'][i]}|${c}`)).map(pairsOf)).toContainEqual(CLEAN);
  });

  test.each([':', ' : ', ' - ', '- ', ' – ', '—', ' = ', '\t', ';', ' -> ', '：'])('joined by %j', (separator) => {
    expect(pairsOf(read(each((a, c) => a + separator + c)))).toEqual(CLEAN);
  });

  test.each(['N. ', 'N.', 'N) ', '(N) ', 'N ', 'N - ', 'a) ', '• ', '- ', '* '])('numbered as %j', (style) => {
    expect(pairsOf(read(each((a, c, i) => `${style.replace('N', `${i + 1}`)}${a}|${c}`)))).toEqual(CLEAN);
  });
});

describe('what only looks like clutter is kept', () => {
  test.each([
    [['word|A unit of language', ...CLEAN]],
    [['answer|Reply to a question', ...CLEAN]],
    [['3D printer|It builds in layers', '1.5|Half of three', '3 little pigs|Wolf dodgers', 'E. coli|Gut germ']],
    [['palabra|word', 'el perro|dog', 'la casa|house']],
    [['español|Spanish', 'inglés|English']],
    [['1914|War begins', '1915|Lusitania sinks', '1916|The Somme']],
    [['12|3 × 4', '13|6 + 7', '14|2 × 7']],
    [['TRUE|Not false', 'FALSE|Not so']],
  ])('%j', (rows) => {
    expect(pairsOf(read(rows))).toEqual(rows);
  });

  test.each([
    [['Term|Part of the school year', ...CLEAN]],
    [['Question|It asks', ...CLEAN]],
    [['clue|Hint', ...CLEAN]],
    [['evidence|Clue', ...CLEAN]],
    [['hot|cold', 'question|answer', 'up|down']],
  ])('%j has header words, so the teacher is asked', (rows) => {
    expect(offered(rows).map(pairsOf)).toContainEqual(rows);
  });

  test('sums before their results are clues', () => {
    expect(pairsOf(read(['7×8|56', '9+3|12']))).toEqual(['56|7×8', '12|9+3']);
    expect(pairsOf(read(['1|7 x 8|56', '2|9 + 3|12']))).toEqual(['56|7 x 8', '12|9 + 3']);
  });

  test('only the first separator splits, and none inside an answer', () => {
    const list = read(['X-ray: Scan - of bones', 'scale (ratio: map) - Such as 1:50', '1914–18: The war']);
    expect(pairsOf(list)).toEqual(['X-ray|Scan - of bones', 'scale (ratio: map)|Such as 1:50', '1914–18|The war']);
  });

  test('an entry is not taken for a section heading or a line to fill in', () => {
    expect(pairsOf(read(['1. unit: One of a kind', '2. week: 7 days']))).toEqual(['unit|One of a kind', 'week|7 days']);
    expect(pairsOf(read(['week: 7 days', 'year: 12 months']))).toEqual(['week|7 days', 'year|12 months']);
    expect(pairsOf(read(['The ____ is hot|sun', 'It shines by night|moon']))[0]).toBe('sun|The ____ is hot');
  });

  test('a time is not split at its colon', () => {
    expect(pairsOf(read(['1:30 - Half past one', '2:15 - Quarter past two']))[0]).toBe('1:30|Half past one');
  });

  test('a joined column may lack either half', () => {
    const list = read(['oak: A tree', 'ash', 'elm:', ': A bush', 'fir: A conifer']);
    expect(reasonsOf(list)).toEqual({ 2: 'no-clue', 3: 'no-clue', 4: 'no-answer' });
  });

  test('a first answer with no clue is a problem row, not a title', () => {
    for (const first of ['otter|', 'Running Water']) {
      const list = read([first, ...CLEAN]);
      expect([list.title, reasonsOf(list), list.ways]).toEqual(['', { 1: 'no-clue' }, []]);
    }
  });

  test('mostly missing clues are the clues once the teacher says so', () => {
    const lists = offered(['pond|', 'bay|', 'gulf|', CLEAN[0]]);
    expect(lists.map(reasonsOf)).toContainEqual({ 1: 'no-clue', 2: 'no-clue', 3: 'no-clue' });
  });
});

test.each([
  [['Rivers', '', ...CLEAN]],
  [['Rivers', 'Answer|Clue', ...CLEAN]],
  [['Unit 4: Water', ...CLEAN]],
  [['Vocabulary list', ...CLEAN]],
  [['Rivers', ...each((a, c) => `|${a}|${c}`)]],
])('finds the title of %j', (rows) => {
  const list = read(rows);
  expect([list.title, pairsOf(list), list.leftOut]).toEqual([rows[0], CLEAN, []]);
});

describe('the bonus column', () => {
  test('takes ticks and yeses under its heading', () => {
    const marks = ['x', 'Yes', 'TRUE', '✓', '1', 'bonus', 'sí', 'FALSE', 'no', '0', ''];
    const list = read(['Optional?|Word|Clue', ...marks.map((mark, i) => `${mark}|a${i}|Some clue`)]);
    expect(list.entries.map((entry) => entry.bonus)).toEqual(marks.map((_, i) => i < 7));
  });

  test('needs the word itself where there is no heading', () => {
    const marked = (mark) => read(each((a, c, i) => `${a}|${c}|${i === 1 ? mark : ''}`));
    expect(marked('Bonus').entries.map((entry) => entry.bonus)).toEqual([false, true, false]);
    expect(marked('x').reading.columns[3]).toBe('unused');
  });
});
