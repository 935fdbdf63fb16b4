import { expect, test } from 'vitest';
import { ACTIONS } from '../../dev/sheets/actions';
import { pushProject } from '../../dev/sheets/stand-in';
import { typeInto } from '../../dev/sheets/workbook';
import {
  activeTab,
  listed,
  newest,
  project,
  retype,
  spreadsheetWith,
  tab,
  tabs,
  textsOf,
  write,
} from '../support/addon';
import {
  choose,
  comeBack,
  download,
  handOut,
  openMore,
  openSidebar,
  press,
  pressAndWait,
  textOf,
  unfold,
} from '../support/browser';
import { check } from '../support/click';
import { afterGenerate } from '../support/desk';
import { sharedAnimals } from '../support/homework';
import { ANIMALS, example, puzzleFrom } from '../support/lists';
import { readPdf } from '../support/pdf';
import { testSideBySide } from '../support/side-by-side';

const pdfFrom = async ({ page, sidebar }) =>
  readPdf((await download(page, () => pressAndWait(sidebar, 'Download PDF'))).bytes);
const filled = (sidebar) => sidebar.locator('.primary').allInnerTexts();

test('with slow calls, Download prints the puzzle that was on show, though another tab is opened at once', async () => {
  const standIn = spreadsheetWith(ANIMALS);
  for (const title of ['Second', 'First']) write(standIn, title, puzzleFrom(ANIMALS, { title }));
  const view = await openSidebar(standIn);
  standIn.world.trouble.delayMs = 500;
  const { bytes } = await download(view.page, async () => {
    await press(view.sidebar, 'Download PDF');
    await press(view.page, 'Second key');
  });
  expect((await readPdf(bytes))[0].text).toMatch(/^First/);
  await comeBack(view);
  await view.sidebar.getByRole('heading', { name: 'Second' }).waitFor();
  expect(listed(standIn).map(({ handedOut }) => handedOut)).toEqual([false, true]);
});

test('with slow calls, Download straight after a change of tab prints neither puzzle until it is pressed again', async () => {
  const standIn = spreadsheetWith(ANIMALS);
  for (const title of ['First', 'Second']) write(standIn, title, puzzleFrom(ANIMALS, { title }));
  const view = await openSidebar(standIn);
  await view.sidebar.getByRole('heading', { name: 'Second' }).waitFor();
  standIn.world.trouble.delayMs = 1000;
  await press(view.page, 'First key');
  await pressAndWait(view.sidebar, 'Download PDF');
  expect(await view.sidebar.getByRole('alert').innerText()).toMatch(/still showing “Second”.*again for “First”/);
  standIn.world.trouble.delayMs = 0;
  expect((await pdfFrom(view))[0].text).toMatch(/^First/);
});

testSideBySide(
  'with slow calls, a title and word bank reach the solver, the tabs and the PDF, and outlast an update',
  async (expect) => {
    const standIn = spreadsheetWith(ANIMALS);
    const view = await openSidebar(standIn);
    const { page, sidebar } = view;
    expect(await filled(sidebar)).toEqual(['Generate']);
    await pressAndWait(sidebar, 'Generate');
    expect(await filled(sidebar)).toEqual(['Print']);
    standIn.world.trouble.delayMs = 1000;
    await check(sidebar.getByLabel('Word bank'));
    await sidebar.getByLabel('Title').fill('Friday quiz');
    await handOut(sidebar, 'On screen');
    await pressAndWait(sidebar, 'Play');
    await expect
      .poll(textOf(page.frameLocator('iframe[name=dialog]').frameLocator('iframe')))
      .toMatch(/Friday quiz.*Word bank/s);
    await press(page, 'Close dialog');
    expect([tabs(standIn).length, textsOf(tab(standIn, 'Friday quiz'))]).toEqual([
      4,
      expect.arrayContaining(['Word bank']),
    ]);

    standIn.world.trouble.delayMs = 0;
    await choose(sidebar, 'On paper');
    await openMore(sidebar);
    await sidebar.getByLabel('A PDF or Word file has').selectOption('Only the puzzle');
    typeInto(tab(standIn, 'Unit 4'), 1, 1, 'Holt dweller');
    await comeBack(view);
    await expect.poll(() => filled(sidebar)).toEqual(['Update from the list']);
    await pressAndWait(sidebar, 'Update from the list');
    expect(await pdfFrom(view)).toEqual([
      expect.objectContaining({ text: expect.stringMatching(/^Friday quiz.*Holt dweller.*Word bank/) }),
    ]);
    expect(await textOf(sidebar)()).toContain('Friday quiz (puzzle).pdf');
  },
);

testSideBySide(
  'a class link that falls behind its puzzle is pointed out, also next week, until it is shared again',
  async (expect) => {
    const { standIn, desk } = await sharedAnimals();
    await desk.save();
    retype(tab(standIn, 'Unit 4 puzzle'), 'Dam builder (6)', 'Lodge dweller');
    const { sidebar } = await openSidebar(standIn);
    await expect.poll(textOf(sidebar)).toContain('The class link does not have your changes');
    await handOut(sidebar, 'As homework');
    await pressAndWait(sidebar, 'Share as practice');
    expect(await textOf(sidebar)()).toContain('The earlier link stays open');
    expect(await textOf(sidebar)()).not.toContain('does not have your changes');
  },
);

testSideBySide('a link is tried as it is shown, and a web app with older code is pointed out', async (expect) => {
  const { standIn, desk } = await sharedAnimals();
  await desk.save();
  const older = project.files['Code.js'].replace(/CODE_VERSION ?= ?"/, '$&older');
  standIn.deployed = pushProject({ ...project.files, 'Code.js': older });
  const view = await openSidebar(standIn);
  await handOut(view.sidebar, 'As homework');
  await expect.poll(textOf(view.sidebar)).toContain('another version of Interlock');
  standIn.deployed = null;
  await comeBack(view);
  await expect.poll(textOf(view.sidebar)).not.toContain('another version of Interlock');
});

testSideBySide('a QR code that cannot be printed is announced, on the step and with the PDF', async (expect) => {
  const { standIn, desk } = await sharedAnimals(undefined, { className: '7B' });
  await desk.save();
  const { page, sidebar } = await openSidebar(standIn);
  await handOut(sidebar, 'As homework');
  await check(sidebar.getByLabel('QR code on the PDF'));
  await choose(sidebar, 'On paper');
  await download(page, () => press(sidebar, 'Download PDF'));
  await expect.poll(textOf(sidebar)).toContain('The QR code opens: Practice for 7B.');
  await press(sidebar, 'Worksheet');
  await pressAndWait(sidebar, 'Try another layout');
  await press(sidebar, 'Hand out');
  await expect.poll(textOf(sidebar)).toContain('its link shows the old puzzle');
  standIn.world.trouble.daysAhead = 30;
  await download(page, () => press(sidebar, 'Download PDF'));
  await expect.poll(textOf(sidebar)).toContain('The QR code is not printed, because its link has closed.');
});

testSideBySide('another list brings the sidebar back to Words, and Key only does not follow it', async (expect) => {
  const standIn = spreadsheetWith(ANIMALS);
  const view = await openSidebar(standIn);
  const { sidebar } = view;
  await pressAndWait(sidebar, 'Generate');
  await press(sidebar, 'Hand out');
  await openMore(sidebar);
  await sidebar.getByLabel('A PDF or Word file has').selectOption('Only the key');
  ACTIONS.addTab(standIn.world, { name: 'Week 2', rows: example('spelling') });
  await comeBack(view);
  await expect.poll(() => sidebar.locator('nav [aria-current=step]').innerText()).toContain('Words');
  await pressAndWait(sidebar, 'Generate');
  expect((await pdfFrom(view)).map(({ items }) => items[0].str)).toEqual(['Week 2', 'Answer key: Week 2']);
});

testSideBySide('a puzzle is put away, and the list marks it and brings it back', async (expect) => {
  const standIn = await afterGenerate();
  const view = await openSidebar(standIn);
  const { sidebar } = view;
  await pdfFrom(view);
  await openMore(sidebar);
  await pressAndWait(sidebar, 'Put away');
  expect(standIn.world.book.sheets.map(({ hidden }) => hidden)).toEqual([false, true, true, true]);
  await unfold(sidebar, 'Your puzzles');
  await expect.poll(textOf(sidebar)).toMatch(/Unit 4 puzzle\n.* · handed out · put away/);
  await pressAndWait(sidebar, 'Unit 4 puzzle');
  expect([activeTab(standIn), standIn.world.book.sheets.some(({ hidden }) => hidden)]).toEqual([
    'Unit 4 puzzle',
    false,
  ]);
  await press(sidebar, 'Words');
  await unfold(sidebar, 'Your puzzles');
  await expect.poll(textOf(sidebar)).toMatch(/Unit 4 puzzle\n.* · open · handed out\n/);
});

test('a title and a clue retyped on the tab are printed, and any other edit is mentioned', async () => {
  const standIn = await afterGenerate();
  const view = await openSidebar(standIn);
  const sheet = tab(standIn, 'Unit 4 puzzle');
  typeInto(sheet, 1, 1, 'Wildlife');
  Object.assign(
    sheet.cells.flat().find(({ display }) => display === 'Dam builder (6)'),
    { display: 'Lodge dweller' },
  );
  expect((await pdfFrom(view))[0].text).toMatch(/^Wildlife.*Lodge dweller \(6\)/);
  expect([await view.sidebar.getByLabel('Title').inputValue(), await textOf(view.sidebar)()]).toEqual([
    'Wildlife',
    expect.not.stringContaining('other edits'),
  ]);
  typeInto(sheet, 2, 1, 'Good luck');
  await pdfFrom(view);
  await expect.poll(textOf(view.sidebar)).toContain('Your other edits to “Wildlife” are not in it');
});

test('each step fits a laptop with its folds shut', async () => {
  const { page, sidebar } = await openSidebar(spreadsheetWith(example('solar-system')));
  // What a screen 768 px high leaves under the browser's bars and Sheets' own.
  await page
    .locator('iframe[name=sidebar]')
    .evaluate((frame) => frame.setAttribute('style', 'flex: none; height: 480px'));
  const overflow = () => sidebar.locator('.step').evaluate((step) => step.scrollHeight - step.clientHeight);
  expect(await overflow()).toBe(0);
  await pressAndWait(sidebar, 'Generate');
  expect(await overflow()).toBe(0);
  await press(sidebar, 'Hand out');
  await sidebar.getByText('Each pupil gets').waitFor();
  expect(await overflow()).toBe(0);
  await choose(sidebar, 'On screen');
  expect(await overflow()).toBe(0);
  await choose(sidebar, 'On paper');
  await press(sidebar, 'Worksheet');
  await check(sidebar.getByLabel('Three levels'));
  await sidebar.getByText('Saving your change').waitFor({ state: 'detached' });
  await press(sidebar, 'Hand out');
  await sidebar.getByText('Each pupil gets').waitFor();
  expect(await overflow()).toBe(0);
});

test('one press puts stranded answers in, and the layout without them can be brought back', async () => {
  const standIn = spreadsheetWith([...ANIMALS, ['zzz', 'Snore'], ['café', 'Coffee shop'], ['AT&T', 'Phone company']]);
  const { sidebar } = await openSidebar(standIn);
  await expect.poll(textOf(sidebar)).toContain('“AT&T” goes in the grid as ATT');
  expect(await sidebar.locator('.notice').innerText()).not.toContain('CAFE');
  await pressAndWait(sidebar, 'Generate');
  const first = newest(standIn);
  await pressAndWait(sidebar, 'Add them next to the grid');
  expect(newest(standIn).entries).toHaveLength(9);
  await openMore(sidebar);
  await pressAndWait(sidebar, 'Bring back');
  expect([newest(standIn), tabs(standIn).length]).toEqual([first, 4]);
});

test('an error about the list goes when the list is mended', async () => {
  const standIn = spreadsheetWith([
    ['Answer', 'Clue'],
    ['a', 'Too short'],
    ['b', 'Also too short'],
  ]);
  const view = await openSidebar(standIn);
  await press(view.sidebar, 'Generate');
  await view.sidebar.getByRole('alert').waitFor();
  typeInto(tab(standIn, 'Unit 4'), 1, 0, 'otter');
  await comeBack(view);
  await view.sidebar.getByRole('alert').waitFor({ state: 'detached' });
  expect(await textOf(view.sidebar)()).toContain('1 answer in Unit 4');
});
