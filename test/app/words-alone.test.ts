import { expect, test } from 'vitest';
import { bringBack, generate, tryAnother } from '../../src/app/actions';
import { addWord } from '../../src/app/update-actions';
import { worksheetOf } from '../../src/kinds/kinds';
import { solutionsOf } from '../kinds/unclued/solutions';
import { newest, spreadsheetWith } from '../support/addon';
import { interlock, listFile } from '../support/command';
import { deskFor } from '../support/desk';

const WORDS = ['said', 'have', 'like', 'come', 'there', 'little'];
const ROWS = WORDS.map((word) => [word]);

test('the menu makes a fill-in of a list with no clues, and says so', () => {
  const standIn = spreadsheetWith(ROWS);
  standIn.run('generate');
  expect(newest(standIn).kind).toBe('fill-in');
  expect(JSON.stringify(standIn.world)).toContain('The list has no clues');
});

test('from the fill-in, another kind is made of its list, and can be changed and brought back', async () => {
  const standIn = spreadsheetWith(ROWS);
  const desk = deskFor(standIn);
  await generate(desk, null);
  await generate(desk, 'scramble');
  const printed = worksheetOf(newest(standIn));
  await tryAnother(desk);
  await bringBack(desk, 0);
  expect(worksheetOf(newest(standIn)).lists).toEqual(printed.lists);
  await addWord(desk, { answer: 'three', clue: 'Not wanted' });
  expect(
    newest(standIn)
      .entries.map(({ answer }) => answer)
      .sort(),
  ).toEqual([...WORDS, 'three'].sort());
  expect(solutionsOf(worksheetOf(newest(standIn)), [...WORDS, 'three'])).toBe(1);
});

test('the command takes --kind, and with none says why it made a fill-in', () => {
  const file = listFile(ROWS);
  const { stdout, stderr } = interlock(file, '--json');
  expect([JSON.parse(stdout).kind, stderr]).toEqual(['fill-in', expect.stringContaining('no clues')]);
  expect(JSON.parse(interlock(file, '--kind', 'missing-letters', '--json').stdout).entries[0].clue).toContain('_');
  expect(interlock(file, '--kind', 'crossword')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no clues'),
  });
});
