import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { server, spreadsheetWith, writeRequest } from '../support/addon';
import { download, openSidebar, press, pressAndWait, textOf } from '../support/browser';
import { interlock, interlockHere, listFile } from '../support/command';
import { ANIMALS, puzzleFrom } from '../support/lists';
import { readPdf } from '../support/pdf';
import { scratchFolder } from '../support/scratch';

const cluesOn = ({ text }) => ANIMALS.slice(1).filter(([, clue]) => text.includes(clue)).length;

test('pair work prints as sheets A and B and one key, and the next puzzle has its clues again', async () => {
  const { page, sidebar } = await openSidebar(spreadsheetWith(ANIMALS));
  const printed = async () => readPdf((await download(page, () => press(sidebar, 'Download PDF'))).bytes);
  await pressAndWait(sidebar, 'Generate');
  await press(sidebar, 'Hand out');
  await sidebar.getByLabel('Pupils get').selectOption('Half the answers, in pairs');
  const { name, bytes } = await download(page, () => press(sidebar, 'Download PDF'));
  expect(name).toMatch(/ \(pair work \+ key\)\.pdf$/);
  const [a, b, ...keys] = await readPdf(bytes);
  expect([a.text, b.text]).toEqual([expect.stringContaining('· A'), expect.stringContaining('· B')]);
  expect([a, b, ...keys].map(cluesOn)).toEqual([0, 0, 6]);

  await press(sidebar, 'Words');
  await pressAndWait(sidebar, 'Generate');
  expect((await printed()).map(cluesOn)).toEqual([6, 6]);
});

test('answers for pupils are announced beside the buttons next week and in the receipt, and one press undoes it', async () => {
  const standIn = spreadsheetWith(ANIMALS);
  server(standIn, 'writeSet', {
    ...writeRequest(standIn, 'a', puzzleFrom(ANIMALS)),
    delivery: { task: 'write-clues' },
  });
  const { page, sidebar } = await openSidebar(standIn);
  const printed = async () => readPdf((await download(page, () => pressAndWait(sidebar, 'Download PDF'))).bytes);
  const remark = 'Pupils get all the answers and write the clues.';
  expect(await sidebar.locator('footer .notice').innerText()).toContain(remark);
  expect((await printed()).map(cluesOn)).toEqual([0, 6]);
  expect(await sidebar.locator('.receipt').innerText()).toContain(remark);
  await press(sidebar, 'Give the clues');
  expect((await printed()).map(cluesOn)).toEqual([6, 6]);
  expect(await textOf(sidebar)()).not.toContain(remark);
  await press(sidebar, 'Hand out');
  expect(
    await sidebar.getByText('Pupils get', { exact: true }).evaluate((label) => getComputedStyle(label).clipPath),
  ).toBe('none');
});

test('the command prints the answers for pupils to write clues to, and only on paper', async () => {
  const [list, out] = [listFile(ANIMALS), join(scratchFolder(), 'out.pdf')];
  await interlockHere(list, '--task', 'write-clues', '--out', out);
  const [sheet] = await readPdf(readFileSync(out));
  expect([cluesOn(sheet), ANIMALS.slice(1).filter(([answer]) => !sheet.text.includes(answer))]).toEqual([0, []]);
  const { status, stderr } = interlock(list, '--task', 'pairs', '--out', out.replace('.pdf', '.html'));
  expect([status, stderr]).toEqual([1, expect.stringContaining('--task pairs is for paper')]);
});
