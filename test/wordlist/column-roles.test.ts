import { expect, test } from 'vitest';
import { listFrom } from '../support/lists';
import { choosing, offered, pairsOf, read, waysOf } from './read';

test.each([
  [['term|tags|gloss', 'pomme|set_2 fruit|apple', 'pain|set_3 bakery|bread'], 'pomme|apple'],
  [['Word|Pronunciation|English', 'pomme|pom|apple', 'pain|pan|bread'], 'pomme|apple'],
  [['Word|Hint|English', 'pomme||apple', 'pain|From a bakery|bread', 'lait||milk'], 'pomme|apple'],
  [['pinyin|hanzi|english', 'lǎoshī|老师|teacher', 'péngyou|朋友|friend'], '老师|teacher'],
  [['French|English', 'faire la grasse matinée|oversleep', 'tout de suite|now'], 'faire la grasse matinée|oversleep'],
  [
    ['laudo, laudare, laudavi, laudatus|praise', 'moneo, monere, monui|warn'],
    'laudo, laudare, laudavi, laudatus|praise',
  ],
  [['Front|Back', 'What do bees make?|honey', 'What do hens lay?|eggs'], 'honey|What do bees make?'],
  [['4 - 19 = -15', '6 × 7 = 42'], '-15|4 - 19'],
  [['Word|Easy clue|Hard clue|Clue', 'oak|Tree|Quercus robur to a botanist|Acorn tree'], 'oak|Acorn tree'],
  [['Word|Hard clue|Easy clue', 'oak|Quercus robur to a botanist|Tree'], 'oak|Tree'],
  [['Question|Answer', 'moat|A deep ditch that is full of water'], 'A deep ditch that is full of water|moat'],
  [['1914|War begins', '1915|Lusitania sinks'], '1914|War begins'],
  [['10|diez', '20|veinte'], '10|diez'],
])('the first entry of %j is %s, with no question', (rows, first) => {
  const list = read(rows);
  expect([pairsOf(list)[0], list.ways]).toEqual([first, []]);
});

test.each([
  [['pomme|set_2 fruit week_1|apple', 'pain|set_3 bakery week_2|bread'], 'pomme|apple'],
  [['apple|/ˈæpəl/|n.|quả táo', 'eat|/iːt/|v.|ăn'], 'apple|quả táo'],
  [['Word|Opposite|In short', 'damp|dry|wet', 'vast|tiny|big'], 'damp|wet'],
  [['pomme|Je mange une pomme rouge|apple', 'pain|Le pain est chaud|bread'], 'pomme|apple'],
  [['rosa|rosae, f.|flower', 'nauta|nautae, m.|sailor'], 'rosa|flower'],
  [['der|Hund|dog', 'die|Katze|cat', 'das|Pferd|horse'], 'Hund|dog'],
  [['老师|lǎoshī|teacher', '朋友|péngyou|friend'], '老师|teacher'],
  [['電車|でんしゃ|densha|train', '学校|がっこう|gakkou|school'], '電車|train'],
  [['Symbol|Element', 'H|Hydrogen', 'O|Oxygen', 'Fe|Iron'], 'Hydrogen|H'],
])('%j is not sure, and a press gives %s', (rows, first) => {
  expect(offered(rows).map((list) => pairsOf(list)[0])).toContain(first);
});

test.each([
  [['pomme|apple', 'pain|bread'], []],
  [['It grows from an acorn|oak', 'It has winged seeds|ash'], []],
  [['avoir faim|hungry', 'avoir soif|thirsty'], []],
  [['Word|Easy clue|Hard clue', 'oak|Tree|Quercus', 'ash|Dust|Fraxinus'], []],
  [
    ['pomme|apple|Apfel', 'pain|bread|Brot'],
    ['pomme|apple', 'pomme|Apfel', 'pomme|', 'apple|Apfel', 'pomme|'],
  ],
  [
    ['Word|Notes', 'oak|ask Sam first', 'ash|too hard for some'],
    ['oak|', 'oak|ask Sam first', 'ask Sam first|oak', 'oak|'],
  ],
  [
    ['Question|Answer', 'moat|Ditch with water', 'keep|Main stone tower'],
    ['moat|Ditch with water', 'Ditch with water|moat'],
  ],
])('the ways to read %j that are asked about are %j', (rows, ways) => {
  const list = read(rows);
  expect([waysOf(list), list.fault?.kind]).toEqual([ways, ways.length > 0 ? 'unclear' : undefined]);
  expect(offered(rows)).toHaveLength(ways.length);
});

test('a column of definitions that is nearly empty is not the clues unasked', () => {
  const rows = [
    'Acronym|Full name|Definition',
    'ESM|Earth System Model|',
    'SEB|Surface Energy Balance|',
    'ET|Evaporation|Water loss',
  ];
  expect(offered([...rows, 'SST|Sea Surface Temperature|']).map((list) => pairsOf(list)[0])).toContain(
    'ESM|Earth System Model',
  );
});

test('once the answers are chosen, words alone need no question about their clues', () => {
  const rows = ['Word|Notes', 'oak|ask Sam first', 'ash|too hard for some'];
  expect(read(rows, { wordsAlone: true, ...choosing({ 1: 'answer' }) }).fault).toBeNull();
});

test.each([
  [{ 2: 'answer' }, 'apple|pomme'],
  [{ 1: 'clue' }, 'apple|pomme'],
  [{ 3: 'clue' }, 'pomme|fruit'],
])('finds what %j leaves open', (columns, first) => {
  expect(pairsOf(read(['French|English|Topic', 'pomme|apple|fruit'], choosing(columns)))).toEqual([first]);
});

test('offers a pronunciation as the answers', () => {
  const rows = ['老师|lǎoshī|teacher', '朋友|péngyou|friend'];
  expect(read(rows).pronunciationColumn).toBe(2);
  expect(pairsOf(read(rows, choosing({ 1: 'unused', 2: 'answer' })))[0]).toBe('lǎoshī|teacher');
  expect(read(['Word|Pronunciation|English', 'pomme|pom|apple']).pronunciationColumn).toBeNull();
});

test('a column that says the same of every word is not their clues unasked, unless it is headed so', () => {
  const faultUnder = (heading) =>
    listFrom([['Word', heading], ...'said have like come were'.split(' ').map((word) => [word, 'checked'])]).fault
      ?.kind;
  expect([faultUnder('Status'), faultUnder('Clue')]).toEqual(['unclear', undefined]);
});

test('blocks with no header and no gap are one list after a press', () => {
  const lists = offered([
    'oak|Tree with acorns on it|cod|Fish of cold seas',
    'ash|Tree with black buds|eel|Fish like a snake',
  ]);
  expect(lists.map(({ entries }) => `${entries.map(({ answer }) => answer)}`)).toContain('oak,ash,cod,eel');
});

test('a part of speech and an example sentence are no second block', () => {
  const list = read([
    'run|To move very fast|verb|We run to the shop',
    'lamp|A thing that gives light|noun|Turn the lamp on now',
  ]);
  expect(pairsOf(list)).toEqual(['run|To move very fast', 'lamp|A thing that gives light']);
});
