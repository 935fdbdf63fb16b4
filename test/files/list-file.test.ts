import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readCsv } from '../../dev/read-csv';
import { readBytes } from '../../src/cli/read-bytes';
import { tableOfFile } from '../../src/files/table-of-file';
import { tableOfText } from '../../src/files/table-of-text';
import { isUrgent } from '../../src/wordlist/remarks';
import { pairsOf, read } from '../wordlist/read';

const listIn = (text, name = 'list.csv') => read([], { table: tableOfText(text, name) });

test.each([
  ['commas', 'año,"Doce meses, o casi"\nmes,Enero es uno\n'],
  ['a byte-order mark and Windows line ends', '\ufeffaño,"Doce meses, o casi"\r\nmes,Enero es uno\r\n'],
  ['semicolons', 'Palabra;Pista\naño;Doce meses, o casi\nmes;Enero es uno\n'],
  ['semicolons under a title', 'Tiempo\n\nPalabra;Pista\naño;Doce meses, o casi\nmes;Enero es uno\n'],
  ['tabs', 'año\tDoce meses, o casi\nmes\tEnero es uno'],
  ['an unquoted comma', 'año,Doce meses, o casi\nmes,Enero es uno\n'],
  ['three columns under a title', 'Tiempo\n\n1;año;Doce meses, o casi\n2;mes;Enero es uno\n'],
  ['bars', 'año|Doce meses, o casi|n.\nmes|Enero es uno|n.\n'],
  ['unquoted lines', 'año: Doce meses, o casi\nmes: Enero es uno\n'],
])('reads %s', (_, content) => {
  expect(pairsOf(listIn(content))).toEqual(['año|Doce meses, o casi', 'mes|Enero es uno']);
});

test('a typed line may start with a quotation', () => {
  expect(tableOfText('"Hamlet": A play\nOthello: A Moor').rows).toEqual([['"Hamlet": A play'], ['Othello: A Moor']]);
});

test('blank lines keep their row numbers', () => {
  expect(listIn('\noak,A tree\n\ncod,A fish\n').entries.map((entry) => entry.sourceRow)).toEqual([2, 4]);
});

test.each([
  [Buffer.from([0, 1, 2, 0, 200, 0, 7]), /list\.csv.*not text.*UTF-8/],
  ['oak,A tree\ncod,"A fish\nhen,A bird', /list\.csv.*row 2/],
  ['Answer,Clue\noak,A tree\nbig,large,huge', /row 3.*comma/],
  [`oak,A tree\ncod,${'x'.repeat(3000000)}`, /row 2 is too long/],
  [`cod,${'x'.repeat(11000000)}`, /too large.*10 MB/],
  [','.repeat(2000000), /too many cells/],
  ['#separator:tab\nAn {{c1::oak}} has acorns\t', /row 2 is a cloze note/],
])('refuses what it would garble (%#)', async (content, message) => {
  await expect(tableOfFile('list.csv', Buffer.from(content))).rejects.toThrow(message);
});

test.each([
  ['pupils.html', '<p>oak,A tree</p>', 'it is a web page'],
  ['script.js', 'a,b\nc,"d"e\nf,g', 'it is not a word list'],
  ['song.mp3', '\0\0', 'it is not a word list'],
  ['list.csv', '', 'it is empty'],
  ['list.csv', '\ufeff,,\r\n,,\r\n', 'it is empty'],
])('says what %s is, if it is no list', async (name, content, message) => {
  await expect(tableOfFile(name, Buffer.from(content))).rejects.toThrow(message);
});

test.each([
  [
    'windows-1252',
    Buffer.from('Wort;Hinweis\r\nK\xe4se;\x84Aus Milch gemacht\x93\r\n', 'latin1'),
    ['Käse', '„Aus Milch gemacht“'],
  ],
  ['ISO-8859-1', Buffer.from('Palabra,Pista\naño,Doce meses de la vida', 'latin1'), ['año', 'Doce meses de la vida']],
])('a file in %s opens, and says what it was read as', async (encoding, bytes, row) => {
  const { rows, remark } = await tableOfFile('list.csv', bytes);
  expect(rows[1]).toEqual(row);
  expect(remark).toMatch(new RegExp(`read as ${encoding}, which gives “${row[0]}”.*CSV UTF-8`));
});

test.each([
  ['Excel’s Unicode text', Buffer.from('\ufeffcafé\tThe place that sells the coffee\r\n', 'utf16le')],
  ['UTF-8 with a single accent', Buffer.from('café\tThe place that sells the coffee\n')],
])('%s opens with nothing to say', async (_, bytes) => {
  const { rows, remark } = await tableOfFile('list.txt', bytes);
  expect([rows, remark]).toEqual([[['café', 'The place that sells the coffee']], undefined]);
});

test('a list may have any extension', async () => {
  expect((await tableOfFile('week.words', Buffer.from('oak,A tree'))).rows).toEqual([['oak', 'A tree']]);
});

test('names a file that is missing', () => {
  expect(() => readBytes('absent.csv')).toThrow('Cannot read absent.csv: there is no such file.');
});

test.each(readdirSync('examples').filter((name) => name.endsWith('.csv')))('the example %s is clean', (name) => {
  const list = read([], { table: readCsv(`examples/${name}`), wordsAlone: name === 'words-alone.csv' });
  expect([list.fault, list.leftOut, list.notices.filter(isUrgent)]).toEqual([null, [], []]);
});

test('a .tsv file is split at tabs, whatever stands above the list', () => {
  const list = listIn('Trees\n\noak\tTall, old\tweek 1\nash\tPale wood\tweek 1\n', 'list.tsv');
  expect(pairsOf(list)).toEqual(['oak|Tall, old', 'ash|Pale wood']);
});

test.each([
  ['Answer,Clue\nmile,About 1,609 metres\n', ['mile|About 1,609 metres']],
  ['oak,Tall, old\nash,Pale, hard, light\n', ['oak|Tall, old', 'ash|Pale, hard, light']],
  ['oak\t"Mighty" tree, they say\nash\tPale wood\n', ['oak|"Mighty" tree, they say', 'ash|Pale wood']],
  ['oak\t"Mighty tree\ninch\tWritten as 1"\n', ['oak|"Mighty tree', 'inch|Written as 1"']],
  ['oak,A tree;cod,A fish;hen,A bird;', ['oak|A tree', 'cod|A fish', 'hen|A bird']],
])('reads the typed or Quizlet file %j', (content, pairs) => {
  expect(pairsOf(listIn(content, 'list.txt'))).toEqual(pairs);
});

test("reads Anki's separator, columns and HTML", () => {
  const list = listIn(
    [
      '#separator:Semicolon',
      '#html:true',
      '#guid column:1',
      '#tags column:4',
      'k3Fq;"<b>ni&ntilde;o</b>[sound:a.mp3]";"Boy<br>or&nbsp;child";people at home',
      'zP0a;gato;"<img src=""cat.png"">";animals at home',
      'b7Yt;perro;"It barks <img src=""dog.png"">";animals on farms',
    ].join('\n'),
  );
  expect(pairsOf(list)).toEqual(['niño|Boy or child', 'perro|It barks']);
  expect(list.leftOut).toMatchObject([{ sourceRow: 6, reason: 'picture' }]);
  expect(list.notices).toMatchObject([{ sourceRow: 7, kind: 'picture' }]);
});

test.each([
  ['sh|ee|p,A woolly animal\nc|a|t,"It purrs, at times"', ['sh|ee|p', 'c|a|t']],
  ['Word;Clue\nsh|ee|p;A woolly animal\ncat;It purrs', ['Word', 'sh|ee|p', 'cat']],
  ['sh|ee|p\tA woolly animal\nr|ai|n', ['sh|ee|p', 'r|ai|n']],
  ['sh|ee|p\nc|a|t\nr|ai|n', ['sh|ee|p', 'c|a|t', 'r|ai|n']],
  ['c|at\nsh|op\nch|ip', ['c|at', 'sh|op', 'ch|ip']],
  ['but|ter|fly\nrab|bit\nkit|ten', ['but|ter|fly', 'rab|bit', 'kit|ten']],
  ['rab|bit,It hops\nkit|ten,A young cat', ['rab|bit', 'kit|ten']],
  ['sh|ee|p - A woolly animal\nc|a|t - It purrs', ['sh|ee|p - A woolly animal', 'c|a|t - It purrs']],
  ['A woolly animal,sh|ee|p\nIt purrs,c|a|t', ['A woolly animal', 'It purrs']],
  ['perro|dog\ngato|cat\nojo|eye', ['perro', 'gato', 'ojo']],
  ['yo|I\ntú|you\nél|he\nella|she', ['yo', 'tú', 'él', 'ella']],
  ['go|went|gone\nsee|saw|seen', ['go', 'see']],
  ['ox|A big animal\ncat|A pet\nbee|A buzzer', ['ox', 'cat', 'bee']],
  ['big|large, huge\nwee|tiny, small', ['big', 'wee']],
  ['|Word|Clue|\n|-|-|\n|ox|Pulls a cart|', ['', '', '']],
])('bars part either the squares of an answer or the cells of a row: %j', (text, firstCells) => {
  expect(tableOfText(text).rows.map(([first]) => first)).toEqual(firstCells);
});

test('asks whether short pairs are syllables, or words and their clues', () => {
  const { ways } = listIn('rab|bit\nkit|ten\nmit|ten\nbas|ket');
  expect(ways.map(({ reading }) => reading.split)).toEqual(['bars', 'none']);
});
