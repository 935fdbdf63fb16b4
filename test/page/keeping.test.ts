import { expect, test } from 'vitest';
import { download, newPage, openMore, press, pressAndWait, textOf, unfold } from '../support/browser';
import { clipArt } from '../support/picture-files';
import {
  boxOf,
  cellOf,
  drop,
  FARM,
  generateFrom,
  listsOf,
  openPage,
  PAGE_URL,
  SEA,
  sheetOf,
  tabbed,
  textIn,
} from './open-page';

const FARM_NAME = 'horse, sheep, goose, rooster, tractor';

test('a list that is pasted over another destroys neither it nor its puzzle, and both outlast a reload', async () => {
  const page = await openPage();
  await generateFrom(page, FARM);
  await page.getByLabel('Title').fill('On the farm');
  await page.keyboard.press('Enter');
  await generateFrom(page, SEA);
  await page.reload();
  await expect.poll(() => sheetOf(page).textContent()).toContain('It has claws');
  expect(await textIn(page)()).toBe(tabbed(SEA));

  await pressAndWait(page, 'Delete this list');
  await boxOf(page).waitFor();
  await page.keyboard.type('owl: It hoots');
  await press(page, 'Put it in a table');
  await page.getByText('1 answer').first().waitFor();
  await page.locator('.list-box .receipt').getByRole('button', { name: 'Undo' }).click();
  await expect.poll(textIn(page)).toBe(tabbed(SEA));
  await press(page, 'Words');
  await unfold(page, 'Your puzzles');
  await pressAndWait(page, 'On the farm');
  await expect.poll(() => sheetOf(page).textContent()).toContain('It honks');
  expect(await textIn(page)()).toBe(FARM);
  expect(await listsOf(page)).toEqual(['owl', 'whale, shark, seal, lobster', FARM_NAME]);
});

test('an earlier list comes back with its latest puzzle, and puzzles of one title go by their lists', async () => {
  const page = await openPage();
  await generateFrom(page, SEA);
  await press(page, 'Words');
  await pressAndWait(page, 'Generate');
  await page.getByLabel('Word bank').check();
  await generateFrom(page, FARM);
  await page.getByLabel('Your lists').selectOption('whale, shark, seal, lobster');
  await expect.poll(() => sheetOf(page).textContent()).toMatch(/lobster/i);
  await press(page, 'Words');
  await unfold(page, 'Your puzzles');
  await expect
    .poll(() => page.locator('.sets button').allTextContents())
    .toEqual([
      'Crossword: horse, sheep, goose, rooster, tractor',
      'Crossword: whale, shark, seal, lobster (2)',
      'Crossword: whale, shark, seal, lobster',
    ]);
});

test('a window takes in the typing of another as it gets the focus, and if both type, both are kept', async () => {
  const first = await openPage();
  await generateFrom(first, FARM);
  const second = await first.context().newPage();
  await second.goto(PAGE_URL);
  await expect.poll(textIn(second)).toBe(FARM);
  await cellOf(first, 'Answer', 6).fill('hen\tIt clucks');
  await first.getByText('(hen)').waitFor();
  // To Playwright every window always has the focus.
  await second.evaluate(() => dispatchEvent(new Event('focus')));
  await expect.poll(textIn(second)).toContain('It clucks');

  const withPig = `${FARM}\nhen\tIt clucks\npig\tIt oinks`;
  const withCow = `${FARM}\nhen\tIt clucks\ncow\tIt moos`;
  await cellOf(first, 'Answer', 7).fill('pig\tIt oinks');
  await first.getByText(/added \(hen, pig\)/).waitFor();
  await cellOf(second, 'Answer', 7).fill('cow\tIt moos');
  await second.getByText('also changed in another window').waitFor();
  expect(await listsOf(second)).toEqual([`${FARM_NAME} (2)`, FARM_NAME]);
  await Promise.all([first.reload(), second.reload()]);
  await expect.poll(textIn(first)).toBe(withPig);
  await expect.poll(textIn(second)).toBe(withCow);
});

test("a window does not undo another's change to a puzzle", async () => {
  const first = await openPage();
  await generateFrom(first, FARM);
  const second = await first.context().newPage();
  await second.goto(PAGE_URL);
  await sheetOf(second).waitFor();
  await first.getByLabel('Word bank').check();
  await expect.poll(() => sheetOf(first).textContent()).toMatch(/tractor/i);
  await second.getByLabel('Title').fill('Mine');
  await second.keyboard.press('Enter');
  await expect.poll(textOf(second)).toContain('changed in another window');
  expect(await second.getByLabel('Word bank').isChecked()).toBe(true);
});

test("a window does not undo another's settings, or its choices for a list", async () => {
  const first = await openPage();
  await generateFrom(first, FARM);
  const second = await first.context().newPage();
  await second.goto(PAGE_URL);
  await sheetOf(second).waitFor();
  // No pointer moves, so neither window looks at the storage again.
  const click = (locator) => locator.evaluate((element) => element.click());
  const goTo = (page, name) => click(page.getByRole('button', { name, exact: true }));
  const paperOf = (page) => page.getByRole('combobox', { name: 'Paper' });
  for (const page of [first, second]) await goTo(page, 'Hand out');
  const open = (page, label) => click(page.locator('summary', { hasText: label }));
  for (const page of [first, second]) await open(page, 'More');
  await click(first.getByLabel('Print on both sides'));
  await paperOf(second).selectOption('A3');
  for (const page of [first, second]) await goTo(page, 'Words');
  for (const page of [first, second]) await open(page, 'More');
  await click(first.getByLabel('Keep accents'));
  await click(second.getByLabel('Make the same puzzle all day'));
  await press(second, 'Worksheet');

  await first.reload();
  await goTo(first, 'Hand out');
  expect(await textOf(first)()).toContain('Now: print on both sides');
  await open(first, 'More');
  expect(await paperOf(first).locator('option:checked').textContent()).toBe('A3');
  await goTo(first, 'Words');
  await open(first, 'More');
  for (const label of ['Keep accents', 'Make the same puzzle all day'])
    expect(await first.getByLabel(label).isChecked()).toBe(true);
});

const TROUBLES = {
  blocked: () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
  },
  // The request succeeds, and only then is its transaction given up.
  full: () => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...values) {
      const request = put.apply(this, values);
      request.addEventListener('success', () => this.transaction.abort());
      return request;
    };
  },
};

test.each(Object.keys(TROUBLES))(
  'with storage %s the page says so, still makes a PDF, and asks before it is left',
  async (name) => {
    const page = await openPage((blank) => blank.addInitScript(TROUBLES[name]));
    expect(await page.getByRole('alert').innerText()).toContain('cannot keep your work');
    await generateFrom(page, FARM);
    await pressAndWait(page, 'Try another layout');
    const { bytes } = await download(page, () => press(page, 'Download…'));
    expect(bytes.toString('latin1', 0, 5)).toBe('%PDF-');
    const [question] = await Promise.all([page.waitForEvent('dialog'), page.close({ runBeforeUnload: true })]);
    expect(question.type()).toBe('beforeunload');
    await question.dismiss();
  },
);

test('a stored value that this version cannot read is left as it is', async () => {
  const page = await openPage();
  const settings = (method, ...values) =>
    page.evaluate(
      async ([name, parameters]) => {
        const resultOf = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
        const database = await resultOf(indexedDB.open('interlock'));
        return resultOf(
          database
            .transaction('records', 'readwrite')
            .objectStore('records')
            [name](...parameters),
        );
      },
      [method, [...values, 'settings']],
    );
  await settings('put', 'of a later version');
  await generateFrom(page, FARM);
  await press(page, 'Hand out');
  await openMore(page);
  await page.getByRole('combobox', { name: 'Paper' }).selectOption('A4');
  await page.getByText('cannot keep your work').waitFor();
  expect(await settings('get')).toBe('of a later version');
});

test('the policy refuses a request, even for data that is in the page itself', async () => {
  const page = await newPage({ offline: true });
  await page.goto(PAGE_URL);
  await expect(page.evaluate(() => fetch('data:,text').then(({ ok }) => ok))).rejects.toThrow('Failed to fetch');
});

test('all the work opens in another browser, once, and beside what has changed there', async () => {
  const page = await openPage((blank) =>
    blank.addInitScript(() => {
      navigator.storage.persist = async () => document.body.toggleAttribute('data-asked', true);
    }),
  );
  await boxOf(page).fill(FARM);
  await page.getByLabel('Name of this list').fill('Week 1');
  await drop(page, 'horse.png', clipArt());
  await page.getByText('Added the picture for horse').waitFor();
  await openMore(page);
  await page.getByLabel('Keep accents').check();
  await pressAndWait(page, 'Generate');
  await page.locator('body[data-asked]').waitFor();
  await press(page, 'Hand out');
  await openMore(page);
  await page.getByRole('combobox', { name: 'Paper' }).selectOption('A3');
  const { name, bytes } = await download(page, () => press(page, 'Save all my work'));

  const other = await openPage();
  await boxOf(other).fill(SEA);
  const opens = async (said, content = bytes) => {
    await drop(other, name, content);
    await other.getByText(said).waitFor();
  };
  await opens('Added 1 list and 1 puzzle');
  expect(await textIn(other)()).toBe(FARM);
  await expect.poll(() => sheetOf(other).innerHTML()).toBe(await sheetOf(page).innerHTML());
  expect(await textOf(other)()).not.toContain('has changed');
  await press(other, 'Words');
  await openMore(other);
  expect(await other.getByLabel('Keep accents').isChecked()).toBe(true);
  await opens('is here already');
  await cellOf(other, 'Clue', 1).fill('You ride it');
  await opens('Added 1 list and 0 puzzles');
  await opens('is here already');
  await opens('it is damaged', bytes.subarray(0, -50));
  await opens('a newer Interlock', Buffer.from('{"interlockWork":2}'));
  await other.reload();
  await other.getByLabel('Your lists').selectOption('Week 1');
  await expect.poll(textIn(other)).toBe(FARM.replace('It neighs', 'You ride it'));
  expect(await listsOf(other)).toEqual(['Week 1 (2)', 'whale, shark, seal, lobster', 'Week 1']);
});
