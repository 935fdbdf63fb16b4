import { expect, test } from 'vitest';
import { expectLikePdf } from '../browsers/print';
import { download, openMore, press, pressAndWait } from '../support/browser';
import { check } from '../support/click';
import { readPdf } from '../support/pdf';
import { clipArt } from '../support/picture-files';
import { FARM, generateFrom, openPage, sheetOf } from './open-page';

test('Print gives the PDF’s pages for pupils, Print the key its key, and neither outlasts the next press', async () => {
  const page = await openPage();
  const printed = () => page.pdf({ preferCSSPageSize: true });
  await generateFrom(page, FARM);
  await check(page.getByLabel('Three levels'));
  await press(page, 'Hand out');
  await page.getByLabel('▲ Core').fill('2');
  await openMore(page);
  await page.getByRole('combobox', { name: 'Paper' }).selectOption('A4');
  await check(page.getByRole('radio', { name: 'Primary' }));
  await page.locator('.logo input').setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer: clipArt() });
  await sheetOf(page).locator('image').waitFor();
  const pdf = await readPdf((await download(page, () => press(page, 'Download…'))).bytes);
  expect(pdf).toHaveLength(5);

  // A browser with no print preview ignores a second call so soon after the first.
  await page.evaluate('asked = []; print = () => asked.push(document.title); 0');
  await pressAndWait(page, 'Print the key');
  await page.keyboard.press('Control+p');
  await page.getByText('Opened the pupils’ pages').waitFor();
  expect(await page.evaluate('asked')).toEqual(['Crossword (key)', 'Crossword (puzzle)']);
  const forPupils = await printed();
  await expectLikePdf(forPupils, pdf.slice(0, 4), 0.99);
  expect(forPupils.toString('latin1')).toContain('/Subtype /Image');
  await pressAndWait(page, 'Print the key');
  await expectLikePdf(await printed(), pdf.slice(4), 0.99);
  await page.keyboard.press('Control');
  expect([await page.title(), await page.locator('.to-print').count()]).toEqual(['Interlock', 0]);

  // The browser's own menu, with the list in sight.
  await press(page, 'Words');
  expect(await readPdf(await printed())).toMatchObject([
    { text: expect.stringMatching(/^To print a puzzle, .* Interlock\.$/) },
  ]);
});

test('two a page that lie on their side are printed so', async () => {
  const page = await openPage();
  await generateFrom(page, FARM);
  await check(page.getByLabel('Word bank'));
  await press(page, 'Hand out');
  await check(page.getByRole('radio', { name: 'Primary' }));
  await openMore(page);
  await page.getByRole('combobox', { name: 'Paper' }).selectOption('A4');
  await check(page.getByLabel('Two on a page'));
  const [wanted] = await readPdf((await download(page, () => press(page, 'Download…'))).bytes);
  expect(wanted.width).toBeGreaterThan(wanted.height);
  await pressAndWait(page, 'Print');
  await expectLikePdf(await page.pdf({ preferCSSPageSize: true }), [wanted], 0.99);
});
