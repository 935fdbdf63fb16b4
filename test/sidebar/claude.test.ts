import { expect, test } from 'vitest';
import { ACTIONS } from '../../dev/sheets/actions';
import { newest, rowsOf, spreadsheetWith, tab, tabs } from '../support/addon';
import { accessibilityFaults, comeBack, openMore, openSidebar, press, pressAndWait, textOf } from '../support/browser';
import { check, click } from '../support/click';
import { ANIMALS } from '../support/lists';
import { error, KEY, mockAnthropic, words } from '../support/mock-anthropic';

const CLAUDE = 'Claude, with your API key';
const PUT = 'Save the clues, but make no puzzle';

async function withClaude(rows, reply, before = []) {
  const standIn = spreadsheetWith(rows);
  const mock = await mockAnthropic(standIn, [...before, words(reply, 'Wildlife')]);
  const { page, sidebar } = await openSidebar(standIn);
  const unfold = async (label) => {
    if (label === 'Write a list with AI') await openMore(sidebar);
    if (label === 'Find clues') await pressAndWait(sidebar, label);
    else await click(sidebar.getByText(label));
    await sidebar.getByLabel(/^(?:Clues from|Written by)/).selectOption(CLAUDE);
    await sidebar.getByLabel('Your Anthropic API key').fill(` ${KEY} `);
    await pressAndWait(sidebar, 'Save the key');
    expect(await textOf(sidebar)()).toMatch(/This sends .* to Anthropic/);
    expect(await mock.requests()).toEqual([]);
  };
  return { standIn, page, sidebar, unfold, mock };
}

test('from a theme to a puzzle, with word of a shortfall', async () => {
  const { standIn, sidebar, unfold } = await withClaude([], ANIMALS.slice(1));
  await unfold('Write a list with AI');
  await sidebar.getByLabel('Theme').fill('Wild animals, but no snakes, for a shy class');
  await pressAndWait(sidebar, 'Write the list');
  expect(await textOf(sidebar)()).toMatch(/6 answers in Wildlife.*You asked for 20 words, and only 6/s);
  expect(await sidebar.locator('input[type=password]').count()).toBe(0);
  expect(await accessibilityFaults(sidebar)).toEqual([]);
  await pressAndWait(sidebar, 'Generate');
  expect(newest(standIn)).toMatchObject({ titles: ['Wildlife'], leftOut: [] });
});

test('missing clues are shown first, and only those that are kept are filled in', async () => {
  const { standIn, sidebar, unfold } = await withClaude(
    [['Words'], ['otter'], ['rabbit'], ['tiger']],
    ANIMALS.slice(1),
  );
  await unfold('Find clues');
  await pressAndWait(sidebar, 'Suggest clues');
  await press(sidebar, 'Leave out rabbit');
  expect(rowsOf(tab(standIn, 'Unit 4')).flat()).toHaveLength(4);
  await pressAndWait(sidebar, PUT);
  expect(rowsOf(tab(standIn, 'Unit 4'))).toEqual([['Words'], ANIMALS[1], ['rabbit'], ANIMALS[4]]);
  expect(await textOf(sidebar)()).toContain('2 answers in Unit 4, A2:B4');
});

test('a suggested clue follows its answer when a row is put in above it', async () => {
  const view = await withClaude([['Words'], ['otter'], ['rabbit']], ANIMALS.slice(1));
  const { standIn, sidebar, unfold } = view;
  await unfold('Find clues');
  await pressAndWait(sidebar, 'Suggest clues');
  tab(standIn, 'Unit 4').cells.splice(1, 0, [{ value: 'heron', display: 'heron' }]);
  await comeBack(view);
  await pressAndWait(sidebar, 'Find clues');
  await press(sidebar, 'Leave out heron');
  await pressAndWait(sidebar, PUT);
  expect(rowsOf(tab(standIn, 'Unit 4'))).toEqual([['Words'], ['heron'], ANIMALS[1], ANIMALS[3]]);
});

test('an error from Claude goes with a good retry', async () => {
  const { sidebar, unfold } = await withClaude([['Words'], ['otter']], ANIMALS.slice(1), [error(402)]);
  await unfold('Find clues');
  await press(sidebar, 'Suggest clues');
  await sidebar.getByRole('alert').waitFor();
  await press(sidebar, 'Suggest clues');
  await expect.poll(() => sidebar.getByLabel('Clue for otter').inputValue()).toBe('Playful river swimmer');
  expect(await sidebar.getByRole('alert').count()).toBe(0);
});

test('with articles left out, and for an answer with two forms, the clues are kept', async () => {
  const { standIn, sidebar, unfold } = await withClaude(
    [['Words'], ['el gato'], ['la rana'], ['el sapo'], ['alto/a']],
    [
      ['gato', 'It purrs'],
      ['la rana', 'It croaks'],
      ['sapo', 'It has warts'],
      ['alto', 'Not short'],
    ],
  );
  await check(sidebar.getByLabel('Leave out small first words'));
  await unfold('Find clues');
  await pressAndWait(sidebar, 'Suggest clues');
  await pressAndWait(sidebar, PUT);
  expect(rowsOf(tab(standIn, 'Unit 4')).slice(1)).toEqual([
    ['el gato', 'It purrs'],
    ['la rana', 'It croaks'],
    ['el sapo', 'It has warts'],
    ['alto/a', 'Not short'],
  ]);
});

test('only words that really link are offered, and adding one brings the answer in', async () => {
  const list = [
    ['garden', 'Back yard'],
    ['danger', 'Peril'],
    ['range', 'Span'],
    ['mystics', 'Seers'],
  ];
  const { standIn, sidebar, unfold, mock } = await withClaude(list, [
    ['green', 'Leaf colour'],
    ['moss', 'Soft growth'],
    ['daisy', 'Lawn flower'],
  ]);
  await pressAndWait(sidebar, 'Generate');
  const offered = () => sidebar.getByRole('button', { name: /^Add “/ }).allInnerTexts();
  await pressAndWait(sidebar, 'Find a word that joins them');
  expect(await offered()).toHaveLength(4);
  await unfold('Ask AI for words on my theme');
  await pressAndWait(sidebar, 'Find linking words');
  await expect.poll(offered).toEqual(['Add “daisy”']);
  expect(JSON.stringify(await mock.requests())).not.toContain('Back yard');
  await pressAndWait(sidebar, 'Add “daisy”');
  expect(rowsOf(tab(standIn, 'Unit 4'))).toEqual([...list, ['daisy', 'Lawn flower']]);
  expect(newest(standIn).leftOut).toEqual([]);
  expect(tabs(standIn)).toHaveLength(4);
});

test('an empty key is refused, and a key saved in one form shows in the other', async () => {
  const { sidebar } = await withClaude([['Words'], ['otter'], ['rabbit']], []);
  await openMore(sidebar);
  await click(sidebar.getByText('Write a list with AI'));
  await sidebar.getByLabel('Written by').selectOption(CLAUDE);
  await press(sidebar, 'Save the key');
  expect(await sidebar.getByRole('alert').innerText()).toContain('does not look like an API key');
  await sidebar.getByLabel('Your Anthropic API key').fill(KEY);
  await pressAndWait(sidebar, 'Save the key');
  await pressAndWait(sidebar, 'Find clues');
  await sidebar.getByLabel('Clues from').selectOption(CLAUDE);
  await sidebar.getByRole('button', { name: 'Suggest clues' }).waitFor();
  await expect.poll(() => sidebar.locator('input[type=password]').count()).toBe(0);
});

test('a hanging request locks nothing and can be stopped, and its late reply is kept through a change of tab', async () => {
  const { standIn, page, sidebar, unfold, mock } = await withClaude(
    [['Words'], ['otter'], ['rabbit']],
    ANIMALS.slice(1),
  );
  await unfold('Find clues');
  let release = null;
  await page.route('**/run', async (route) => {
    if (route.request().postData().includes('suggestClues'))
      await new Promise((resolve) => {
        release = resolve;
      });
    await route.continue();
  });
  await press(sidebar, 'Suggest clues');
  ACTIONS.addTab(standIn.world, { name: 'Other', rows: ANIMALS });
  await comeBack({ page, sidebar });
  await expect.poll(textOf(sidebar)).toMatch(/6 answers in Other.*Asking Claude/s);
  await press(sidebar, 'Stop');
  await expect.poll(textOf(sidebar)).not.toContain('Asking Claude');
  release();
  await expect.poll(mock.requests).toHaveLength(1);
  ACTIONS.activate(standIn.world, 1);
  await comeBack({ page, sidebar });
  await pressAndWait(sidebar, PUT);
  expect(rowsOf(tab(standIn, 'Unit 4'))).toEqual([['Words'], ANIMALS[1], ANIMALS[3]]);
});
