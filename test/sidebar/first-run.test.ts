import { expect } from 'vitest';
import { ACTIONS } from '../../dev/sheets/actions';
import { pushProject, StandIn } from '../../dev/sheets/stand-in';
import { project, spreadsheetWith, tabs } from '../support/addon';
import { download, handOut, openSidebar, press, pressAndWait, textOf } from '../support/browser';
import { click, hover } from '../support/click';
import { ADDRESS, ask } from '../support/homework';
import { ANIMALS, example } from '../support/lists';
import { readPdf } from '../support/pdf';
import { testSideBySide } from '../support/side-by-side';

testSideBySide(
  'with slow calls and no storage, a list goes to three tabs, a PDF in Drive and the solver',
  async (expect) => {
    const standIn = spreadsheetWith(example('solar-system'));
    Object.assign(standIn.world.trouble, { delayMs: 1000, storageBlocked: true });
    const { page, sidebar } = await openSidebar(standIn);
    await expect(sidebar.evaluate(() => localStorage.length)).rejects.toThrow(/SecurityError/);
    await pressAndWait(sidebar, 'Generate');
    await pressAndWait(sidebar, 'Save PDF to Drive');
    expect(tabs(standIn)).toHaveLength(4);
    expect((await readPdf(standIn.world.drive[1].bytes))[0].text).toContain('The galaxy we live in');

    await handOut(sidebar, 'On screen');
    await pressAndWait(sidebar, 'Play');
    const solver = page.frameLocator('iframe[name=dialog]').frameLocator('iframe');
    await click(solver.getByRole('gridcell').first());
    await page.keyboard.type('q');
    await expect.poll(() => solver.locator('.letter').first().innerText()).toBe('Q');
  },
);

testSideBySide('a copy pasted without its manifest works, and offers Download in place of Drive', async (expect) => {
  const { 'appsscript.json': _, ...pasted } = project.files;
  const standIn = new StandIn(pushProject(pasted), spreadsheetWith(ANIMALS).world);
  const { page, sidebar } = await openSidebar(standIn);
  await pressAndWait(sidebar, 'Generate');
  expect(await textOf(sidebar)()).not.toContain('Drive');
  expect(await readPdf((await download(page, () => press(sidebar, 'Download PDF'))).bytes)).toHaveLength(2);
});

async function checked(trouble, prepare = () => {}) {
  const standIn = spreadsheetWith([]);
  prepare(standIn);
  Object.assign(standIn.world.trouble, trouble);
  const { page } = await openSidebar(standIn);
  await click(page.getByText('Extensions'));
  const file = await download(page, () => press(page, 'Check this installation'));
  const sidebar = page.frame('sidebar');
  await sidebar.getByText('copy these results').waitFor();
  expect(tabs(standIn)).toEqual(['Unit 4']);
  return { file, sidebar, lines: (await sidebar.getByLabel('Results').inputValue()).split('\n\n').slice(0, -1) };
}

testSideBySide('the installation check passes on the stand-in, and downloads a PDF', async (expect) => {
  const { file, sidebar, lines } = await checked({});
  expect(lines.map((line) => line.split(':')[0])).toEqual([
    ...Array(12).fill('Works'),
    'Please look',
    'Works',
    ...Array(3).fill('Please look'),
  ]);
  expect(await readPdf(file.bytes)).toHaveLength(2);
  expect(await textOf(sidebar)()).toContain('Nothing failed');
});

/** Its web app has this code, or with null the latest. */
const withWebApp = (deployed) => (standIn) => {
  ask(standIn, 'save address', { address: ADDRESS });
  standIn.deployed = deployed;
};
const aboutLinks = (lines) => lines.find((line) => line.includes('Class links'));

testSideBySide(
  'the installation check names what fails, and fetches a puzzle from a web app that works',
  async (expect) => {
    const { lines } = await checked({ driveFull: true, storageBlocked: true }, withWebApp(null));
    expect(lines.filter((line) => line.startsWith('FAILS'))).toEqual([
      expect.stringMatching(/saved to Drive.*full/),
      expect.stringMatching(/keep its letters/),
      expect.stringMatching(/Google Doc.*full/),
      expect.stringMatching(/Google Sheet.*full/),
    ]);
    expect(aboutLinks(lines)).toMatch(/^Works/);
  },
);

for (const [fault, ...change] of [
  ['another version', /CODE_VERSION="/, '$&older'],
  ['another spreadsheet', /getScriptProperties/, 'getUserProperties'],
]) {
  testSideBySide(`the installation check fails if the web app is of ${fault}`, async (expect) => {
    const deployed = pushProject({ ...project.files, 'Code.js': project.files['Code.js'].replace(...change) });
    const { lines } = await checked({}, withWebApp(deployed));
    expect(aboutLinks(lines)).toMatch(new RegExp(`^FAILS.*${fault}`));
  });
}

testSideBySide('a sidebar in a frame of another origin follows a change of tab', async (expect) => {
  const standIn = spreadsheetWith(ANIMALS);
  ACTIONS.addTab(standIn.world, { name: 'Other', rows: ANIMALS.slice(0, 4) });
  standIn.world.trouble.storageBlocked = true;
  const { page, sidebar } = await openSidebar(standIn);
  await click(sidebar.getByText('3 answers'));
  await press(page, 'Unit 4');
  await page.waitForTimeout(800);
  await hover(sidebar.getByRole('navigation'));
  await expect.poll(textOf(sidebar)).toContain('6 answers in Unit 4');
});
