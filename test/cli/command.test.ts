import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { builtInBank } from '../../dev/bank/text';
import { toJson } from '../../src/app/json';
import { squaresOf } from '../../src/worksheet/squares';
import { interlock, interlockHere, listFile } from '../support/command';
import { inFormat1Words } from '../support/format-1';
import { judge } from '../support/judge';
import { judgeNewspaper } from '../support/judge-newspaper';
import { ANIMALS, example, inventedList, puzzleFrom } from '../support/lists';
import { scratchFolder } from '../support/scratch';

test('--json prints the puzzle that the core makes', () => {
  const { stdout } = interlock('examples/spelling.csv', '--seed', 'test', '--effort', 'quick', '--json');
  expect(judge(JSON.parse(stdout)).placed).toBe(example('spelling').length - 1);
  expect(JSON.parse(stdout)).toEqual(toJson(puzzleFrom(example('spelling'), { title: '' })));
});

test('with no flags it shows the grid and the report', () => {
  const { stdout, status } = interlock(
    listFile([
      ['cart', 'It is pulled'],
      ['cow', 'It moos'],
      ['newt', ''],
    ]),
  );
  expect(status).toBe(0);
  expect(stdout).toMatch(/C A R T\nO · · ·\nW · · ·|C O W\nA · ·\nR · ·\nT · ·/);
  expect(stdout).toContain('Row 3: newt: This answer has no clue.');
});

test('a run that the budget cut short can be repeated from its steps', async () => {
  const list = listFile(inventedList(60));
  const cut = JSON.parse(interlock(list, '--effort', 'thorough', '--budget', '40', '--json').stdout);
  expect(cut.search.cutShort).toBe(true);
  const again = await interlockHere(
    list,
    '--effort',
    'thorough',
    '--seed',
    cut.seed,
    '--steps',
    `${cut.search.steps}`,
    '--json',
  );
  expect(JSON.parse(again.stdout)).toEqual(cut);
});

test.each([
  [() => ['missing.csv'], /missing.csv.*no such file/],
  [() => [], /missing required argument/],
  [() => [listFile(ANIMALS), '--effort', 'huge'], /quick, normal, thorough/],
  [() => [listFile(ANIMALS), '--budget', 'soon'], /whole number/],
  [() => [listFile(ANIMALS), '--sed', '1'], /unknown option/],
  [() => [listFile(ANIMALS), '--steps', '5'], /needs its --seed/],
  [() => [listFile(ANIMALS), '--out', 'a.doc'], /must end in .pdf/],
  [() => [listFile(ANIMALS), '--out', 'no/such/folder/a.ipuz'], /Cannot write/],
  [() => [listFile(ANIMALS), '--versions', '41'], /from 1 to 40/],
  [() => [listFile(ANIMALS), '--versions', '2', '--out', 'a.puz'], /can have only one puzzle/],
  [
    () => [
      listFile([
        ['cat', 'Pet'],
        ['cut', 'Slice'],
      ]),
      '--versions',
      '3',
    ],
    /Only 2 of the 3/,
  ],
  [() => [listFile(ANIMALS), '--hidden-word', 'zoo'], /no Z/],
  [() => ['crossnumber', '--size', '9'], /4, 5, 6, 7/],
  [() => [listFile(inventedList(301))], /301 answers.*300/],
])('refusal %# is one line and status 1', (args, message) => {
  const { status, stdout, stderr } = interlock(...args());
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringMatching(message)]);
});

test('--versions prints an array, with --pick and --hidden-word applied to each', async () => {
  const flags = [
    '--seed',
    '1',
    '--effort',
    'quick',
    '--pick',
    '12',
    '--versions',
    '3',
    '--hidden-word',
    'star',
    '--json',
  ];
  const run = async (...more) =>
    JSON.parse((await interlockHere('examples/solar-system.csv', ...flags, ...more)).stdout);
  const answerSets = (puzzles) =>
    new Set(
      puzzles.map(({ entries }) =>
        entries
          .map(({ answer }) => answer)
          .sort()
          .join(),
      ),
    ).size;
  const versions = await run();
  expect(versions.map((puzzle) => [puzzle.version, judge(puzzle).placed, puzzle.hiddenWord.squares.length])).toEqual(
    [1, 2, 3].map((n) => [n, 12, 4]),
  );
  expect([answerSets(versions), answerSets(await run('--pick-each'))]).toEqual([1, 3]);
});

function jsonFile(text) {
  const path = join(scratchFolder(), 'puzzle.json');
  writeFileSync(path, text);
  return path;
}

test.each([
  [
    'a crossword',
    () => [
      listFile([...ANIMALS, ['zzz', 'Snore'], ['café', '']]),
      '--word-bank',
      '--hidden-word',
      'tree',
      '--title',
      'Otters',
    ],
  ],
  ['a class set', () => [listFile(ANIMALS), '--versions', '2', '--language', 'es', '--pick', '4']],
  ['a crossnumber', () => ['crossnumber', '--size', '4', '--relations']],
])('what --json printed of %s opens as the same puzzle', async (_, args) => {
  const made = [...args(), '--seed', '1'];
  const printedBy = async (...all) => (await interlockHere(...all)).stdout;
  const json = await printedBy(...made, '--json');
  expect(JSON.parse(await printedBy(jsonFile(json), '--json'))).toEqual(JSON.parse(json));
  expect(interlock(jsonFile(json)).stdout).toBe(await printedBy(...made));
});

test("format 1's JSON opens with every field that it had, and takes a new style", async () => {
  const { sheets } = JSON.parse(readFileSync('test/fixtures/format-1.json', 'utf8'));
  const records = sheets.flatMap(({ record }) =>
    record.map((text) => JSON.parse(text.slice(text.indexOf('<') + 1, -1))),
  );
  for (const { puzzles } of records)
    expect(inFormat1Words(JSON.parse(interlock(jsonFile(JSON.stringify(puzzles)), '--json').stdout))).toMatchObject(
      puzzles,
    );
  const first = jsonFile(JSON.stringify(records[0].puzzles[0]));
  expect(JSON.parse((await interlockHere(first, '--title', 'Friday', '--json')).stdout)).toMatchObject({
    title: 'Friday',
    wordBank: true,
  });
  expect(interlock(first, '--seed', '2').stderr).toMatch(/--seed is for making a grid/);
});

test.each(['{', 'null', '[]', '{"kind": "constructor"}', '{"entries": 7}'])(
  'the JSON %s is refused in one line',
  (text) => {
    expect(interlock(jsonFile(text))).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^error: Cannot read [^\n]*\n$/),
    });
  },
);

test('--answers and --clues choose columns, and --out prints the notices and the rows passed over', async () => {
  const list = listFile([
    ['Spanish', 'English'],
    ['jardín', 'garden'],
    ['Week 2', ''],
    ['puente', 'bridge'],
    ['hotel', 'hotel'],
  ]);
  const { stdout, stderr } = await interlockHere(
    list,
    '--answers',
    'b',
    '--json',
    '--out',
    join(scratchFolder(), 'a.ipuz'),
  );
  expect(
    JSON.parse(stdout)
      .entries.map(({ answer }) => answer)
      .sort(),
  ).toEqual(['bridge', 'garden', 'hotel']);
  expect(stderr.trim().split('\n')).toEqual([
    'please check, row 5: The clue for “hotel” shows the answer.',
    'not used, row 3: “Week 2” is read as a heading.',
  ]);
  expect(interlock(list, '--clues', 'D').stderr).toMatch(/Column D .* is empty/);
  expect(
    interlock(
      listFile([
        ['-15', 'Five minus twenty'],
        ['1.5', 'Three halves'],
      ]),
      '--out',
      'a.puz',
    ).stderr,
  ).toMatch(/ipuz instead/);
});

test('a hidden word that one layout takes is in all 30 versions', async () => {
  const { stdout } = await interlockHere(
    'examples/solar-system.csv',
    '--hidden-word',
    'Northern lights',
    '--versions',
    '30',
    '--effort',
    'quick',
    '--seed',
    '1',
    '--json',
  );
  const spelt = (puzzle) =>
    puzzle.hiddenWord.squares.map(({ row, col }) => squaresOf(puzzle)[row][col].letter).join('');
  expect(JSON.parse(stdout).map(spelt)).toEqual(Array(30).fill('NORTHERNLIGHTS'));
});

test('a newspaper crossword takes the bank’s clues, and with no list is a command of its own', async () => {
  const words = listFile([['horse'], ['sheep'], ['goose']]);
  const common = ['--seed', '1', '--effort', 'quick', '--size', '9', '--json'];
  const themed = JSON.parse(interlock(words, '--kind', 'newspaper', ...common).stdout);
  judgeNewspaper(themed);
  const own = themed.entries.filter(({ sourceRow }) => sourceRow > 0);
  expect(own.map(({ answer, clue }) => [answer, clue]).sort()).toEqual(
    ['goose', 'horse', 'sheep'].map((answer) => [answer, builtInBank().cluesFor(answer)[0]]),
  );
  const pack = JSON.parse(interlock('newspaper', '--versions', '2', '--age', '7', ...common).stdout);
  expect(pack.map(({ kind, width, version, options }) => [kind, width, version, options.age])).toEqual([
    ['newspaper', 9, 1, 7],
    ['newspaper', 9, 2, 7],
  ]);
  await expect(interlockHere(words, '--size', '9')).rejects.toThrow('--size is not for a fill-in.');
  const clued = listFile(ANIMALS);
  await expect(interlockHere(clued, '--kind', 'newspaper', '--set-apart')).rejects.toThrow('--set-apart is not for');
});
