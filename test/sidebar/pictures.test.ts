import { expect, test } from 'vitest';
import { MAX_PICTURE_LENGTH } from '../../src/base/limits';
import { spreadsheetWith } from '../support/addon';
import { callFor } from '../support/addon-pictures';
import { accessibilityFaults, download, openMore, openSidebar, press, pressAndWait, textOf } from '../support/browser';
import {
  bytesOf,
  CLIP_ART_ON_WHITE,
  clipArt,
  looksOf,
  noise,
  PRIVATE,
  photograph,
  UPRIGHT_PHOTOGRAPH,
} from '../support/picture-files';

const WORDS = [['Word'], ['tree'], ['horse'], ['sheep'], ['star']];

/** Drops or pastes files, given by name. A number stands for a file of that many bytes. */
function bring(sidebar, how, files, text = '') {
  const sent = Object.entries(files).map(([name, bytes]) => [
    name,
    typeof bytes === 'number' ? bytes : bytes.toString('base64'),
  ]);
  return sidebar.evaluate(
    ([how, sent, text]) => {
      const data = new DataTransfer();
      if (text) data.setData('text/plain', text);
      for (const [name, bytes] of sent) {
        const content =
          typeof bytes === 'number' ? new Uint8Array(bytes) : Uint8Array.from(atob(bytes), (c) => c.charCodeAt(0));
        data.items.add(new File([content], name, { type: /\.(png|jpg)$/i.test(name) ? 'image/png' : '' }));
      }
      const options = { dataTransfer: data, clipboardData: data, bubbles: true, cancelable: true };
      const event = how === 'drop' ? new DragEvent(how, options) : new ClipboardEvent(how, options);
      return !document.querySelector('nav').dispatchEvent(event);
    },
    [how, sent, text],
  );
}

const storedIn = async (standIn) =>
  (await callFor(standIn)('refresh', { shown: null, held: null })).list.table.pictures ?? {};

test('dropped files go to their answers, small and with nothing else of the file, and the bad ones are named', async () => {
  const standIn = spreadsheetWith(WORDS);
  const { page, sidebar } = await openSidebar(standIn);
  await bring(sidebar, 'drop', {
    '03-Tree.JPG': photograph(),
    'horse.png': clipArt(),
    'IMG_2041.png': noise(),
    'star.jpg': noise('Jpeg').subarray(0, 20000),
    'notes.txt': Buffer.from('No picture'),
    'sheep.png': 26 * 2 ** 20,
  });
  await sidebar.getByText('Which answer is this?').waitFor();
  await expect.poll(textOf(sidebar)).toContain('Added the pictures for tree, horse in “Unit 4”.');
  expect(await sidebar.getByRole('alert').innerText()).toMatch(
    /^“sheep.png” is over the limit of 25 MB or 120 megapixels. “star.jpg”, “notes.txt” are damaged/,
  );
  expect(await accessibilityFaults(sidebar)).toEqual([]);
  await press(sidebar, 'It is sheep');
  await sidebar.getByText('Added a picture for sheep').waitFor();
  expect(await textOf(sidebar)()).toContain('Pictures: 3 of 4 answers');

  const { tree, horse, sheep, ...others } = await storedIn(standIn);
  expect(others).toEqual({});
  expect([tree, horse].map(looksOf)).toEqual([UPRIGHT_PHOTOGRAPH, CLIP_ART_ON_WHITE]);
  expect(sheep.data.length).toBeLessThan(MAX_PICTURE_LENGTH);
  await pressAndWait(sidebar, 'Generate');
  const { bytes: pdf } = await download(page, () => press(sidebar, 'Download PDF'));
  expect(pdf.includes(bytesOf(tree))).toBe(true);
  // The sidebar's own code was there before the files. It is packed, so it can hold any four letters by chance.
  const stored = { ...standIn.world, screen: { ...standIn.world.screen, sidebar: null } };
  for (const output of [JSON.stringify(stored), bytesOf(tree), pdf])
    expect([PRIVATE, 'Exif', '03-Tree', 'IMG_2041'].filter((text) => output.includes(text))).toEqual([]);

  await press(sidebar, 'Words');
  await press(sidebar, 'Remove the picture for horse');
  await sidebar.getByText('Removed the picture for horse').waitFor();
  await press(sidebar, 'Worksheet');
  await sidebar.getByRole('button', { name: 'Update from the list' }).waitFor();
  await pressAndWait(sidebar, 'Undo');
  expect((await storedIn(standIn)).horse).toEqual(horse);
});

test('a picture can be chosen by keyboard or pasted, but pasted cells are no picture', async () => {
  const standIn = spreadsheetWith(WORDS);
  const { page, sidebar } = await openSidebar(standIn);
  const choose = async (name, file, buffer) => {
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      sidebar.getByRole('button', { name }).press('Enter'),
    ]);
    await chooser.setFiles({ name: file, mimeType: 'image/png', buffer });
  };
  await openMore(sidebar);
  await choose('Add pictures…', 'star.png', clipArt());
  await choose('Replace the picture for star', 'tree.png', photograph());
  await sidebar.getByText('Replaced the picture for star').waitFor();

  expect(await bring(sidebar, 'paste', { 'image.png': clipArt() }, 'tree\tA plant\r\n')).toBe(false);
  expect(await bring(sidebar, 'paste', { 'image.png': clipArt() })).toBe(true);
  await press(sidebar, 'It is horse');
  await sidebar.getByText('Added a picture for horse').waitFor();
  await pressAndWait(sidebar, 'Undo');
  await press(sidebar, 'It is tree');
  await sidebar.getByText('Added a picture for tree').waitFor();
  const { star, tree, ...others } = await storedIn(standIn);
  expect([[star, tree].map(looksOf), others]).toEqual([[UPRIGHT_PHOTOGRAPH, CLIP_ART_ON_WHITE], {}]);
});
