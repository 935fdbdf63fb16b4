import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MAX_PICTURE_LENGTH } from '../../src/base/limits';
import { interlock, interlockHere, listFile } from '../support/command';
import {
  bytesOf,
  CLIP_ART_ON_WHITE,
  clipArt,
  imageFile,
  looksOf,
  noise,
  PRIVATE,
  photograph,
  UPRIGHT_PHOTOGRAPH,
} from '../support/picture-files';
import { scratchFolder } from '../support/scratch';

test('--pictures makes small clues of the files, keeps nothing else of them, and names those that it cannot use', () => {
  const [folder, out] = [scratchFolder(), scratchFolder()];
  const vast = photograph();
  // Its header now says that it is 30,000 pixels each way.
  vast.write('75307530', vast.indexOf('ffc00011', 'hex') + 5, 'hex');
  const files = {
    'sea.jpg': vast,
    '03-Tree (1).JPG': photograph(),
    '._horse.png': 'What a Mac leaves on a memory stick',
    'horse.png': clipArt(),
    'horse.jpg.txt': 'Notes',
    'sheep.png': noise(),
    'star.jpg': noise('Jpeg').subarray(0, 20000),
    'rose.png': '',
    'toast.png': 'No picture',
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  truncateSync(join(folder, 'rose.png'), 26 * 2 ** 20);
  const list = listFile([['Word'], ['tree'], ['horse'], ['sheep'], ['star'], ['rose'], ['toast'], ['sea']]);

  const { stdout, stderr } = interlock(list, '--pictures', folder, '--json', '--levels', '--out', join(out, 'a.pdf'));
  expect(stderr.split('\n').filter((line) => line.startsWith('picture'))).toEqual([
    'picture not used, horse.jpg.txt: it is not named after one answer of the list.',
    'picture not used, rose.png: it is over the limit of 25 MB or 120 megapixels.',
    expect.stringMatching(/sea.jpg: it is over the limit/),
    expect.stringMatching(/star.jpg: it is damaged/),
    expect.stringMatching(/toast.png: it is damaged, or not a JPEG/),
  ]);
  const { tree, horse, sheep, ...others } = Object.fromEntries(
    JSON.parse(stdout).entries.map(({ answer, picture }) => [answer, picture]),
  );
  expect(others).toEqual({});
  expect([tree, horse].map(looksOf)).toEqual([UPRIGHT_PHOTOGRAPH, CLIP_ART_ON_WHITE]);
  expect(sheep.data.length).toBeLessThan(MAX_PICTURE_LENGTH);

  // Every other output is made from the JSON's pictures, and a PDF holds a JPEG's bytes as they are.
  const pdf = readFileSync(join(out, 'a.pdf'));
  expect(pdf.includes(bytesOf(tree))).toBe(true);
  expect(pdf.indexOf(bytesOf(tree))).toBe(pdf.lastIndexOf(bytesOf(tree)));
  expect(photograph().includes(PRIVATE)).toBe(true);
  for (const output of [stdout, bytesOf(tree), pdf])
    expect([PRIVATE, 'Exif', '03-Tree'].filter((text) => output.includes(text))).toEqual([]);
});

test('--pictures reads each format that the manual names, however it holds its colours', async () => {
  const folder = scratchFolder();
  const onClear = (format, colour) => imageFile(format, 60, 40, (_, y) => (y < 20 ? [0, 0, 0, 0] : [...colour, 255]));
  const files = {
    'tree.gif': onClear('Gif', [0, 255, 0]),
    'rose.webp': onClear('WebP', [255, 0, 0]),
    'star.png': onClear('Png64', [0, 0, 255]),
    'horse.png': onClear('Png', [0, 0, 0]),
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  const list = listFile([['Word'], ['tree'], ['rose'], ['star'], ['horse']]);
  const { entries } = JSON.parse((await interlockHere(list, '--pictures', folder, '--json')).stdout);
  expect(Object.fromEntries(entries.map(({ answer, picture }) => [answer, looksOf(picture)]))).toEqual({
    tree: CLIP_ART_ON_WHITE,
    rose: { ...CLIP_ART_ON_WHITE, bottom: '100' },
    star: { ...CLIP_ART_ON_WHITE, bottom: '001' },
    horse: { ...CLIP_ART_ON_WHITE, bottom: '000' },
  });
});
