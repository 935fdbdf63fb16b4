import { expect, test } from 'vitest';
import { ACTIONS } from '../../dev/sheets/actions';
import { newest, server, spreadsheetWith } from '../support/addon';
import { PETS, picture } from '../support/addon-pictures';
import {
  accessibilityFaults,
  download,
  newPage,
  openSidebar,
  press,
  pressAndWait,
  textOf,
  unfold,
} from '../support/browser';
import { ADDRESS, resultsIn } from '../support/homework';
import { ANIMALS } from '../support/lists';
import { giveName, pressHandIn } from '../support/pupil';

async function solve(page, solver, name, rows) {
  await giveName(solver, name);
  for (const [answer, clue] of rows) {
    await solver.getByRole('button', { name: clue }).click();
    await page.keyboard.type(answer);
  }
  await pressHandIn(solver);
}

test('a puzzle is shared, handed in from a laptop, a phone and the file, and its missed words make the next', async () => {
  const standIn = spreadsheetWith(ANIMALS);
  const { page, sidebar } = await openSidebar(standIn);
  await pressAndWait(sidebar, 'Generate');
  await press(sidebar, 'Hand out');
  await press(sidebar, 'Share with the class');
  await sidebar.getByLabel('Web app URL').fill(ADDRESS);
  await pressAndWait(sidebar, 'Save');
  await pressAndWait(sidebar, 'Share as practice');
  const url = await sidebar.getByLabel('Class link: click to copy').inputValue();
  expect(await sidebar.getByText('Share to Classroom').getAttribute('href')).toContain(encodeURIComponent(url));
  expect(await accessibilityFaults(sidebar)).toEqual([]);

  const [, ...rows] = ANIMALS;
  const asPupil = async (options) => {
    const own = await newPage(options);
    await own.goto(url.replace('https://script.google.com/', page.url()));
    return [own, own.frameLocator('iframe')];
  };
  const [laptop, onLaptop] = await asPupil({});
  await solve(laptop, onLaptop, 'Ana', rows);
  await onLaptop.getByText('Handed in!').waitFor();
  const [namesake, onNamesakes] = await asPupil({});
  await solve(namesake, onNamesakes, 'Ana', rows);
  await onNamesakes.getByText('Handed in!').waitFor();

  standIn.world.trouble.storageBlocked = true;
  const [phone, onPhone] = await asPupil({ viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true });
  await onPhone.getByRole('textbox').waitFor();
  await phone.route('**/visit', (route) => route.abort(), { times: 1 });
  await solve(phone, onPhone, 'Ben', rows.slice(1));
  await onPhone.getByText('Handed in!').waitFor();
  standIn.world.trouble.storageBlocked = false;

  await unfold(sidebar, 'Export');
  const file = await download(page, () => press(sidebar, 'Download file'));
  expect(`${file.bytes}`).toMatch(/^<!-- Download this file, and then open it/);
  await expect.poll(textOf(sidebar)).toContain('Pupils download it, and then open it.');
  const offline = await newPage();
  await offline.setContent(`${file.bytes}`);
  await solve(offline, offline, 'Cy', rows.slice(2));
  ACTIONS.addTab(standIn.world, { name: 'Form', rows: [[await offline.locator('textarea').inputValue()]] });

  await press(sidebar, 'Results');
  await pressAndWait(sidebar, 'Collect results');
  await sidebar.getByLabel('from another browser').selectOption('Another pupil of that name');
  await pressAndWait(sidebar, 'Confirm');
  expect(await accessibilityFaults(sidebar)).toEqual([]);
  expect(resultsIn(standIn).map(({ Name, Right }) => `${Name} ${Right}`)).toEqual([
    'Ana 6',
    'Ana (2) 6',
    'Ben 5',
    'Cy 4',
  ]);
  await unfold(sidebar, 'Review what was missed');
  await pressAndWait(sidebar, 'One puzzle for the class');
  expect(
    newest(standIn)
      .entries.map(({ answer }) => answer)
      .sort(),
  ).toEqual(['otter', 'polar bear']);
});

test('pictures that no link has room for are said to be so before sharing, and the file has them', async () => {
  const standIn = spreadsheetWith(PETS);
  const pictures = Object.fromEntries(PETS.map(([answer], i) => [answer, picture(i, 30000)]));
  server(standIn, 'savePictures', { place: 1, pictures });
  const { page, sidebar } = await openSidebar(standIn);
  await pressAndWait(sidebar, 'Generate');
  await press(sidebar, 'Hand out');
  await press(sidebar, 'Share with the class');
  const homework = sidebar.getByRole('region', { name: 'As homework' });
  await homework.getByText('no room for this puzzle’s pictures').waitFor();
  expect(await homework.getByText(/Share as|Web app URL/).count()).toBe(0);
  const file = await download(page, () => press(homework, 'Download file'));
  for (const { data } of Object.values(pictures)) expect(`${file.bytes}`.includes(data.slice(-200))).toBe(true);
});
