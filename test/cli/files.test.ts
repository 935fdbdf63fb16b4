import { join } from 'node:path';
import { expect, test } from 'vitest';
import { interlock, interlockHere, listFile } from '../support/command';
import { ANIMALS } from '../support/lists';
import { scratchFolder } from '../support/scratch';

const WORKBOOK = 'test/files/samples/libreoffice.xlsx';

test('says which sheet of a workbook it took, and takes another by name', () => {
  const { stdout, stderr } = interlock(WORKBOOK, '--json', '--set-apart');
  expect(
    JSON.parse(stdout)
      .entries.map(({ answer }) => answer)
      .sort(),
  ).toEqual(['human', 'niño', 'oak', 'water']);
  expect(stderr).toBe('note: this is the sheet “Science”. --sheet takes another: “Read me”, “Maths”.\n');
  expect(interlock(WORKBOOK, '--sheet', 'Marks')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('“Marks”'),
  });
});

test.each(['ipuz', 'puz'])('opens its own .%s on the same grid, in a new style', async (extension) => {
  const path = join(scratchFolder(), `animals.${extension}`);
  const gridOf = ({ entries }) =>
    entries.map(({ row, col, direction, cells, clue }) => [row, col, direction, cells, clue]);
  const made = JSON.parse(
    (await interlockHere(listFile(ANIMALS), '--effort', 'quick', '--json', '--out', path)).stdout,
  );
  const opened = JSON.parse((await interlockHere(path, '--word-bank', '--json')).stdout);
  expect([gridOf(opened), opened.wordBank]).toEqual([gridOf(made), true]);
});
