import { expect, test } from 'vitest';
import { interlock, interlockHere, listFile } from '../support/command';

const argsFor = (lines) => [
  listFile(lines.map((line) => line.split('|'))),
  '--effort',
  'quick',
  '--set-apart',
  '--json',
];
const run = (lines, ...flags) => interlock(...argsFor(lines), ...flags);

async function pairsOf(lines, ...flags) {
  const { entries } = JSON.parse((await interlockHere(...argsFor(lines), ...flags)).stdout);
  return entries.map(({ answer, clue }) => `${answer}|${clue}`).sort();
}

test.each([
  [
    ['pomme|apple|Apfel', 'poire|pear|Birne'],
    ['pomme|apple', 'pomme|Apfel', 'pomme|', 'apple|Apfel', 'Birne|'],
  ],
  [
    ['perro dog', 'gato cat', 'vaca cow'],
    ['perro|dog', 'perro dog|'],
  ],
  [
    ['Part|Job', 'lava|It flows when hot', 'magma|It lies under the ground'],
    ['lava|It flows when hot', 'Part|Job'],
  ],
  [
    ['Question|Answer 1|Answer 2|Correct', 'A tree?|oak|cod|1', 'A fish?|ash|eel|2', 'A bird?|hen|ant|0'],
    ['eel|A fish?', 'hen|A bird?', 'A tree?|oak'],
  ],
])(
  'when it is unsure of %j, each set of flags that it names gives the reading that it shows',
  async (lines, firsts) => {
    const { status, stderr } = run(lines);
    const offered = [...stderr.matchAll(/(--[^“]*) for “/g)].map(([, flags]) => flags.split(' '));
    expect([status, offered.length]).toEqual([1, firsts.length]);
    for (const [at, flags] of offered.entries()) expect(await pairsOf(lines, ...flags)).toContain(firsts[at]);
  },
);

test('--first-row says where the entries start', async () => {
  const lines = ['Word|Clue', 'Nucleus|Holds the genes', 'Vacuole|Stores sap'];
  expect(await pairsOf(lines, '--first-row', '1')).toEqual([lines[1], lines[2], lines[0]]);
  expect(await pairsOf(['Organelle|Its job', ...lines.slice(1)], '--first-row', '2')).toEqual(lines.slice(1));
});

test('--group may be repeated, and a wrong one is told the right ones', async () => {
  const lines = ['Week|Word|Clue', '1|oak|Tree', '1|ash|Dust', '2|cod|Fish', '3|hen|Bird'];
  expect(await pairsOf(lines, '--group', 'week 1', '--group', '3')).toEqual(['ash|Dust', 'hen|Bird', 'oak|Tree']);
  expect(run(lines, '--group', 'Week 4')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Its groups are Week 1, Week 2, Week 3.'),
  });
});
