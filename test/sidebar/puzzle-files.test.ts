import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { jsonText } from '../../src/app/json';
import { drop, openPage } from '../page/open-page';
import { newestSet, spreadsheetWith, tabs } from '../support/addon';
import { picture } from '../support/addon-pictures';
import {
  accessibilityFaults,
  download,
  handOut,
  openMore,
  openSidebar,
  press,
  pressAndWait,
  textOf,
} from '../support/browser';
import { interlockHere } from '../support/command';
import { ANIMALS, classSetOf, example, puzzleFrom } from '../support/lists';
import { scratchFolder } from '../support/scratch';

async function choose({ page, sidebar }, name, content) {
  const chooser = page.waitForEvent('filechooser');
  await openMore(sidebar);
  await press(sidebar, 'Open a puzzle file');
  await (await chooser).setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });
}

/** Saves the class set that is being opened. Only on the page has it a list to pick from, and it is not behind that. */
async function saved({ page, sidebar }) {
  await expect.poll(textOf(sidebar)).toContain('Opened “Test puzzle”, in 2 versions.');
  await openMore(sidebar);
  await sidebar.getByRole('button', { name: 'Make versions' }).waitFor();
  const text = await textOf(sidebar)();
  expect(text).not.toContain('Update from the list');
  expect(text.includes('Pick other words')).toBe(sidebar === page);
  await handOut(sidebar, 'On screen');
  await openMore(sidebar);
  const { name, bytes } = await download(page, () => pressAndWait(sidebar, 'Download file'));
  expect(name).toBe('Test puzzle (puzzle + key).json');
  return bytes.toString();
}

test('a class set goes unchanged from the command to the page, to the add-on and back', async () => {
  const first = puzzleFrom([...example('solar-system'), ['unclued', '']], { pick: 8, levels: true });
  const entries = first.entries.map((entry, i) =>
    i === 0 ? { ...entry, picture: picture(1), spans: [{ text: entry.clue, italic: true }] } : entry,
  );
  const path = join(scratchFolder(), 'set.json');
  writeFileSync(path, jsonText(classSetOf({ ...first, entries }, 2)));
  const printed = (await interlockHere(path, '--json')).stdout;
  expect(printed).toContain(picture(1).data);

  const page = await openPage();
  await drop(page, 'set.json', Buffer.from(printed));
  const fromPage = await saved({ page, sidebar: page });
  expect(JSON.parse(fromPage)).toEqual(JSON.parse(printed));

  const addon = await openSidebar(spreadsheetWith(ANIMALS));
  await choose(addon, 'set.json', fromPage);
  writeFileSync(path, await saved(addon));
  expect((await interlockHere(path, '--json')).stdout).toBe(printed);
});

test('a damaged file changes nothing, and the mended one then opens', async () => {
  const standIn = spreadsheetWith(ANIMALS);
  const [before, opened] = [tabs(standIn), await openSidebar(standIn)];
  const text = jsonText([puzzleFrom(ANIMALS)]);
  await choose(opened, 'animals.json', text.slice(0, 500));
  await expect.poll(textOf(opened.sidebar)).toContain('Cannot read animals.json: it is damaged');
  expect([tabs(standIn), await accessibilityFaults(opened.sidebar)]).toEqual([before, []]);
  await choose(opened, 'animals.json', text);
  await expect.poll(textOf(opened.sidebar)).toContain('Opened “Test puzzle”.');
  expect(JSON.parse(jsonText(newestSet(standIn)))).toEqual(JSON.parse(text));
});
