import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { copyOf, findList, keepsTabs, newest, spreadsheetWith, tabs, write } from '../support/addon';
import {
  accessibilityFaults,
  download,
  openMore,
  openSidebar,
  openStored,
  press,
  pressAndWait,
  textOf,
  unfold,
} from '../support/browser';
import { check, click, uncheck } from '../support/click';
import { interlock, interlockHere, listFile } from '../support/command';
import { afterGenerate } from '../support/desk';
import { ANIMALS, example, inventedList, puzzleFrom } from '../support/lists';
import { readPdf } from '../support/pdf';
import { clipArt } from '../support/picture-files';
import { scratchFolder } from '../support/scratch';
import { allIn, bodyOf, textIn } from '../support/word';

test("a stored puzzle saves to Drive as the command's PDF, and is then never replaced", async () => {
  const standIn = spreadsheetWith(example('la-casa'));
  standIn.world.book.locale = 'es_ES';
  write(standIn, 'a', puzzleFrom(example('la-casa'), { language: 'es', title: 'Mi hogar' }));
  const fetched = [];
  standIn.beforeCall = (count) => fetched.push(standIn.calls[count - 1]);
  const { page, sidebar } = await openSidebar(standIn);
  await openStored(sidebar, 'Mi hogar');
  expect(fetched.filter((call) => call === 'HtmlTemplate.getRawContent')).toHaveLength(1);
  await pressAndWait(sidebar, 'Save PDF to Drive');
  const link = await sidebar
    .getByRole('link', { name: 'Mi hogar (crucigrama + soluciones).pdf' })
    .evaluate(({ href }) => href);
  const saved = await readPdf(await (await page.request.get(link)).body());

  const out = join(scratchFolder(), 'out.pdf');
  const flags = ['--seed', 'test', '--effort', 'quick', '--language', 'es', '--title', 'Mi hogar', '--paper', 'a4'];
  await interlockHere('examples/la-casa.csv', ...flags, '--out', out);
  expect(saved).toHaveLength(2);
  expect(saved).toEqual(await readPdf(readFileSync(out)));
  expect(keepsTabs(standIn, 'b', puzzleFrom(ANIMALS), 'a')).toBe(false);
});

test('the choices beside the preview keep the keyboard when its page arrives', async () => {
  const standIn = await afterGenerate();
  const { sidebar } = await openSidebar(standIn);
  await sidebar.evaluate(() =>
    new MutationObserver((_, observer) => {
      if (!document.querySelector('small.page')) return;
      observer.disconnect();
      document.querySelector('.beside-page select').focus();
    }).observe(document.body, { childList: true, subtree: true }),
  );
  await press(sidebar, 'Hand out');
  await sidebar.getByRole('button', { name: 'Page 1: make it large' }).waitFor();
  expect(await sidebar.locator('.beside-page select:focus').count()).toBe(1);
});

test('with Drive full, Download still works, and follows the previewed options', async () => {
  const standIn = await afterGenerate();
  standIn.world.trouble.driveFull = true;
  const { page, sidebar } = await openSidebar(standIn);
  await pressAndWait(sidebar, 'Save PDF to Drive');
  expect(await textOf(sidebar)()).toContain('Drive is full');
  await press(sidebar, 'Hand out');
  await press(sidebar, 'Page 1: make it large');
  await expect.poll(textOf(sidebar)).toMatch(/Dam builder \(6\).*Page 1 of 2/s);
  expect(await accessibilityFaults(sidebar)).toEqual([]);
  await openMore(sidebar);
  await sidebar.getByLabel('A PDF or Word file has').selectOption('Only the key');
  const { name, bytes } = await download(page, () => press(sidebar, 'Download PDF'));
  expect(name).toBe('Unit 4 (key).pdf');
  expect(await readPdf(bytes)).toEqual([
    expect.objectContaining({ width: 612, text: expect.stringContaining('beaver') }),
  ]);
});

test('squares too small to write in are pointed out, with fixes that work', async () => {
  const standIn = spreadsheetWith(inventedList(100));
  const { sidebar } = await openSidebar(standIn);
  await pressAndWait(sidebar, 'Generate');
  expect(await textOf(sidebar)()).toMatch(/On Letter the squares are \d\.?\d? mm, too small/);
  await press(sidebar, 'Use 11 × 17 in paper');
  await expect.poll(textOf(sidebar)).not.toContain('too small');
  await press(sidebar, 'Hand out');
  await openMore(sidebar);
  await sidebar.getByRole('combobox', { name: 'Paper' }).selectOption('A4');
  await pressAndWait(sidebar, 'Make a smaller grid. Some answers may be left out.');
  expect(await textOf(sidebar)()).not.toContain('too small');
  expect(newest(standIn).width).toBeLessThanOrEqual(31);
  expect(tabs(standIn)).toHaveLength(4);
  expect(findList(standIn).choices.forms.grid.maxColumns).toBe(null);
  expect(await textOf(sidebar)()).toMatch(/“Unit 4” now has \d+ answers in \d+ × \d+ squares\./);
});

const HEBREW = [
  ['שלום', 'ברכה'],
  ['שמש', 'מאירה ביום'],
  ['לחם', 'מאפה'],
];

test('the browser paints the lines that the fonts cannot draw, and the rest stays text', async () => {
  const { page, sidebar } = await openSidebar(spreadsheetWith(HEBREW));
  await pressAndWait(sidebar, 'Generate');
  const { name, bytes } = await download(page, () => press(sidebar, 'Download PDF'));
  expect(name).toBe('Unit 4 (puzzle + key).pdf');
  const pages = await readPdf(bytes);
  expect(pages.map(({ text }) => text.includes('Across'))).toEqual([true, true]);
  // Three clues on each page, three answers and five different letters, each a picture and its mask.
  expect(bytes.toString('latin1').match(/\/Subtype \/Image/g)).toHaveLength(2 * 14);
});

test('the teacher is told how many pages a pupil gets, and says how many copies of each level', async () => {
  const standIn = spreadsheetWith(inventedList(20));
  write(standIn, 'a', puzzleFrom(inventedList(20), { title: 'Cells' }));
  const { page, sidebar } = await openSidebar(standIn);
  await press(sidebar, 'Hand out');
  await expect.poll(textOf(sidebar)).toContain('Each pupil gets 1 page.');
  expect(await sidebar.getByRole('group', { name: 'Copies' }).count()).toBe(0);
  await check(sidebar.getByLabel('Large print'));
  await expect.poll(textOf(sidebar)).toContain('Each pupil gets 2 pages.');
  await uncheck(sidebar.getByLabel('Large print'));
  await press(sidebar, 'Worksheet');
  await check(sidebar.getByLabel('Three levels'));
  await press(sidebar, 'Hand out');
  await sidebar.getByLabel('● Support').fill('0');
  await sidebar.getByLabel('▲ Core').fill('3');
  const { bytes } = await download(page, () => press(sidebar, 'Download PDF'));
  expect((await readPdf(bytes)).map(({ text }) => text.match(/[●▲■]/g).join(''))).toEqual(['▲', '▲', '▲', '■', '●▲■']);
});

test('each way onto paper or into a document gives the puzzle, and hands it out', async () => {
  const standIn = spreadsheetWith(ANIMALS);
  write(standIn, 'a', puzzleFrom(ANIMALS, { title: 'Zoo' }));
  const notHandedOut = structuredClone(standIn.world.book);
  const expectHandedOut = () => {
    expect(keepsTabs(copyOf(standIn), 'b', puzzleFrom(inventedList(8)), 'a')).toBe(false);
    standIn.world.book = structuredClone(notHandedOut);
  };
  const { page, sidebar } = await openSidebar(standIn);
  await press(sidebar, 'Hand out');
  await openMore(sidebar);
  for (const [button, content] of [
    ['Copy grid', /image\/png/],
    ['Copy key', /<img src="data:image\/png/],
  ]) {
    // As in a frame that is not allowed the newer clipboard.
    if (button === 'Copy key')
      await sidebar.evaluate(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
    await pressAndWait(sidebar, button);
    const pasted = await sidebar.evaluateHandle(() => ({
      data: new Promise((resolve) => {
        document.onpaste = ({ clipboardData: data }) =>
          resolve(data.files[0]?.type ?? (data.getData('text/plain') || data.getData('text/html')));
      }),
    }));
    await page.keyboard.press('Control+V');
    expect(await pasted.evaluate(({ data }) => data)).toMatch(content);
    expectHandedOut();
  }
  const { name, bytes } = await download(page, () => press(sidebar, 'Download Word file'));
  expect([name, textIn(bodyOf(bytes))]).toEqual([
    'Zoo (puzzle + key).docx',
    expect.stringMatching(/Dam builder.*beaver/s),
  ]);
  expectHandedOut();
  await sidebar.getByLabel('A PDF or Word file has').selectOption('Only the key');
  await sidebar.evaluate('open = (url) => (window.opened = url); 0');
  await pressAndWait(sidebar, 'Open in Docs');
  expect(await sidebar.evaluate('opened')).toBe('/drive/file1');
  expect(await sidebar.getByRole('link', { name: 'Zoo (key)' }).getAttribute('href')).toBe('/drive/file1');
  expect(standIn.world.drive[1].mimeType).toBe('application/vnd.google-apps.document');
  expectHandedOut();

  // Print is for the pupils, though the key alone is chosen for files.
  await sidebar.evaluate(() =>
    addEventListener('beforeprint', () => (window.printed = document.querySelector('.to-print').textContent)),
  );
  await pressAndWait(sidebar, 'Print');
  const printed = await sidebar.evaluate('printed');
  expect([printed.includes('Dam builder'), printed.includes('beaver')]).toEqual([true, false]);
  expectHandedOut();

  await click(sidebar.getByRole('radio', { name: 'On screen' }));
  await unfold(sidebar, 'A sheet that marks itself');
  await sidebar.getByText('It is for practice, not for a test').waitFor();
  await pressAndWait(sidebar, 'Make Google Sheet');
  expect(standIn.world.drive[2]).toMatchObject({
    name: 'Zoo (puzzle)',
    mimeType: 'application/vnd.google-apps.spreadsheet',
  });
  expect(await sidebar.getByRole('link', { name: 'Share to Classroom' }).getAttribute('href')).toBe(
    'https://classroom.google.com/share?url=%2Fdrive%2Ffile2&title=Zoo',
  );
  expect(await accessibilityFaults(sidebar)).toEqual([]);
  expectHandedOut();
});

test('a design and a logo are remembered, and a logo that has gone is pointed out', async () => {
  const standIn = await afterGenerate();
  const { sidebar } = await openSidebar(standIn);
  const shown = () => sidebar.locator('.page').innerHTML();
  await press(sidebar, 'Hand out');
  await check(sidebar.getByRole('radio', { name: 'Newspaper' }));
  await expect.poll(shown).toContain('Interlock Serif');
  expect(await shown()).not.toContain('Name:');
  await openMore(sidebar);
  await check(sidebar.getByLabel('Line for the name'));
  const choose = (buffer) =>
    sidebar.locator('.logo input').setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer });
  await choose(Buffer.from('No picture'));
  await sidebar.getByRole('alert').getByText('“a.png” is').waitFor();
  await choose(clipArt());
  await sidebar.getByText('The logo is now on every puzzle').waitFor();
  await pressAndWait(sidebar, 'No logo');
  await expect.poll(shown).not.toContain('<image');
  await pressAndWait(sidebar, 'Undo');

  const { sidebar: later, page } = await openSidebar(standIn);
  await press(later, 'Hand out');
  await expect.poll(() => later.locator('.page').innerHTML()).toMatch(/<image.*Interlock Serif.*Name:/s);
  expect(await textOf(later)()).toContain('Now: line for the name, logo');

  standIn.world.book.sheets = standIn.world.book.sheets.filter(({ name }) => name !== 'Interlock pictures');
  await page.close();
  const { sidebar: last } = await openSidebar(standIn);
  await last.getByText('Your logo is missing').waitFor();
  await pressAndWait(last, 'Use no logo');
  expect(await textOf(last)()).not.toContain('missing');
});

test('the command writes Word and Excel files, and never over the list', async () => {
  const folder = scratchFolder();
  const [list, logo] = [listFile(ANIMALS), join(folder, 'logo.png')];
  writeFileSync(logo, clipArt());
  const flags = ['--effort', 'quick', '--design', 'primary', '--no-name-line', '--logo', logo];
  expect(interlock(list, ...flags, '--out', join(folder, 'zoo.docx')).status).toBe(0);
  const body = bodyOf(readFileSync(join(folder, 'zoo.docx')));
  expect([textIn(body).includes('Across →'), textIn(body).includes('Name:'), allIn(body, 'pic:pic').length]).toEqual([
    true,
    false,
    2,
  ]);

  const { stdout, stderr } = await interlockHere(
    list,
    '--effort',
    'quick',
    '--levels',
    '--out',
    join(folder, 'zoo.xlsx'),
  );
  const paths = [...'●▲■'].map((mark) => join(folder, `zoo-${mark}.xlsx`));
  expect([stdout.trim().split('\n'), stderr]).toEqual([paths, expect.stringContaining('for practice')]);
  await expect(interlockHere(paths[0], '--out', paths[0])).rejects.toThrow('would write over the list');
});

test('with levels the command writes a page or a picture a level, named by its mark', () => {
  const folder = scratchFolder();
  for (const extension of ['html', 'svg']) {
    const { stdout } = interlock(listFile(ANIMALS), '--levels', '--out', join(folder, `zoo.${extension}`));
    const paths = [...'●▲■'].map((mark) => join(folder, `zoo-${mark}.${extension}`));
    expect(stdout.trim().split('\n')).toEqual(paths);
    const texts = paths.map((path) => readFileSync(path, 'utf8'));
    if (extension === 'svg') expect(texts.map((text) => />[A-Z]</.test(text))).toEqual([true, false, false]);
    else expect(new Set(texts).size).toBe(3);
  }
  expect(readdirSync(folder)).toHaveLength(6);
});

test('the command refuses such a PDF by name, and --no-key leaves the key off', async () => {
  const out = join(scratchFolder(), 'out.pdf');
  expect(interlock(listFile(HEBREW), '--out', out)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/cannot draw . \(U\+05/),
  });
  const { stderr } = await interlockHere(listFile([...ANIMALS, ['lynx', '']]), '--no-key', '--out', out);
  expect(stderr).toContain('row 8: lynx');
  expect(await readPdf(readFileSync(out))).toHaveLength(1);
});
