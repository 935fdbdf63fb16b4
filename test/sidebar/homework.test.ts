import { expect, test } from 'vitest';
import { ACTIONS } from '../../dev/sheets/actions';
import { paste } from '../../dev/sheets/workbook';
import { newest, server, spreadsheetWith, tabs } from '../support/addon';
import { PETS, picture } from '../support/addon-pictures';
import {
  accessibilityFaults,
  choose,
  comeBack,
  download,
  handOut,
  newPage,
  openSidebar,
  press,
  pressAndWait,
  textOf,
  unfold,
} from '../support/browser';
import { click } from '../support/click';
import { afterGenerate } from '../support/desk';
import { ADDRESS, linesIn, placeOf, resultsIn } from '../support/homework';
import { ANIMALS } from '../support/lists';
import { giveName, pressHandIn } from '../support/pupil';

async function solve(page, solver, name, rows) {
  await giveName(solver, name);
  for (const [answer, clue] of rows) {
    await click(solver.getByRole('button', { name: clue }));
    await page.keyboard.type(answer);
  }
  await pressHandIn(solver);
}

test('a puzzle is shared, handed in from a laptop, a phone and the file, and its missed words make the next', async () => {
  const standIn = spreadsheetWith(ANIMALS);
  const { page, sidebar } = await openSidebar(standIn);
  await pressAndWait(sidebar, 'Generate');
  await handOut(sidebar, 'As homework');
  await sidebar.getByLabel('Web app URL').fill(ADDRESS);
  await pressAndWait(sidebar, 'Save');
  await pressAndWait(sidebar, 'Share as practice');
  const url = await sidebar.getByLabel('Class link: click to copy').inputValue();
  expect(await sidebar.getByText('Share to Classroom').getAttribute('href')).toContain(encodeURIComponent(url));
  expect(await accessibilityFaults(sidebar)).toEqual([]);

  const [, ...rows] = ANIMALS;
  const asPupil = async (options) => {
    const own = await newPage(options);
    await own.goto(url.replace('https://script.google.com/', new URL('/', page.url()).href));
    return [own, own.frame('app')];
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

  await choose(sidebar, 'On screen');
  const file = await download(page, () => press(sidebar, 'Download web page'));
  expect(`${file.bytes}`).toMatch(/^<!-- Download this file, and then open it/);
  await expect.poll(textOf(sidebar)).toContain('Pupils must download this file, and then open it.');
  const offline = await newPage();
  await offline.setContent(`${file.bytes}`);
  await solve(offline, offline, 'Cy', rows.slice(2));

  await press(sidebar, 'Results');
  await unfold(sidebar, 'Paste hand-in codes');
  await sidebar.getByLabel('Hand-in codes').fill(await offline.locator('textarea').inputValue());
  await pressAndWait(sidebar, 'Collect results');
  await sidebar.getByLabel('from another browser').selectOption('Another pupil of that name');
  await pressAndWait(sidebar, 'Confirm');
  expect(await accessibilityFaults(sidebar)).toEqual([]);
  expect(
    resultsIn(standIn)
      .map(({ Name, Right }) => `${Name} ${Right}`)
      .sort(),
  ).toEqual(['Ana (2) 6', 'Ana 6', 'Ben 5', 'Cy 4']);
  await unfold(sidebar, 'Practise the words they got wrong');
  await pressAndWait(sidebar, 'One puzzle for the class');
  expect(await textOf(sidebar)()).toContain('lists 2 missed words, and 4 more');
  expect(newest(standIn).entries).toHaveLength(6);
});

test('with no web app, a class list is added, the file hands in through a Form, and a word is marked right', async () => {
  const standIn = await afterGenerate();
  const { page, sidebar } = await openSidebar(standIn);
  await handOut(sidebar, 'As homework');
  await unfold(sidebar, 'With a file and a Google Form');
  const puzzleTab = standIn.world.book.activeId;
  ACTIONS.addForm(standIn.world);
  await comeBack({ page, sidebar });
  await sidebar.getByLabel('Pre-filled link').waitFor({ state: 'detached' });
  ACTIONS.activate(standIn.world, puzzleTab);
  await comeBack({ page, sidebar });
  await unfold(sidebar, 'With a file and a Google Form');
  const form = 'https://docs.google.com/forms/d/e/1FAIpQL/viewform';
  await sidebar.getByLabel('Pre-filled link').fill(`${form}?usp=pp_url&entry.42=CODE`);
  await pressAndWait(sidebar, 'Use this Form');
  const file = await download(page, () => press(sidebar, 'Download web page'));

  const pupil = await newPage();
  await pupil.context().route(`${form}*`, (route) => route.fulfill({ body: 'A Form' }));
  await pupil.setContent(`${file.bytes}`);
  const opened = pupil.context().waitForEvent('page');
  await solve(pupil, pupil, 'Ana Ruiz', ANIMALS.slice(2));
  await (await opened).getByText('A Form').waitFor();
  const code = new URL((await opened).url()).searchParams.get('entry.42');
  expect(await pupil.locator('textarea').inputValue()).toBe(code);
  paste(standIn.world.book.sheets[0], 1, 0, [['Monday', 'ana@school.test', code]]);

  await press(sidebar, 'Results');
  await unfold(sidebar, 'Add a class list');
  await sidebar
    .getByLabel('Paste the list’s cells')
    .fill('Register\nNo\tName\tForm\n1\tRuiz, Ana\t7A\n2\tCole, Ben\t7A\nTotal\t2');
  await sidebar.getByText('2 pupils in 7A.').waitFor();
  expect([await accessibilityFaults(sidebar), tabs(standIn).includes('Pupils')]).toEqual([[], false]);
  await pressAndWait(sidebar, 'Yes, add them');
  await pressAndWait(sidebar, 'Collect results');
  const marks = () => linesIn(standIn, 'Marks');
  expect(marks()).toEqual(['7A|Cole, Ben|||', '7A|Ruiz, Ana|ana@school.test|83|83']);

  const { row, col } = placeOf(standIn, 'Unit 4 results', 'Ruiz, Ana', 'Name');
  ACTIONS.select(standIn.world, { row, col, rows: 1, cols: 1 });
  await comeBack({ page, sidebar });
  await pressAndWait(sidebar, 'Mark it right');
  expect([await accessibilityFaults(sidebar), marks()[1]]).toEqual([[], '7A|Ruiz, Ana|ana@school.test|100|100']);
  await pressAndWait(sidebar, 'Undo');
  expect(marks()[1]).toBe('7A|Ruiz, Ana|ana@school.test|83|83');
});

test('pictures that no link has room for are said to be so before sharing, and the file has them', async () => {
  const standIn = spreadsheetWith(PETS);
  const pictures = Object.fromEntries(PETS.map(([answer], i) => [answer, picture(i, 30000)]));
  server(standIn, 'savePictures', { place: 1, pictures });
  const { page, sidebar } = await openSidebar(standIn);
  await pressAndWait(sidebar, 'Generate');
  await handOut(sidebar, 'As homework');
  const homework = sidebar.getByRole('region', { name: 'As homework' });
  await homework.getByText('no room for this puzzle’s pictures').waitFor();
  expect(await homework.getByText(/Share as|Web app URL/).count()).toBe(0);
  const file = await download(page, () => press(homework, 'Download web page'));
  for (const { data } of Object.values(pictures)) expect(`${file.bytes}`.includes(data.slice(-200))).toBe(true);
});
