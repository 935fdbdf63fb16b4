import { expect, test } from 'vitest';
import { paste } from '../../dev/sheets/workbook';
import { newest, spreadsheetWith, tabs, textsOf } from '../support/addon';
import { accessibilityFaults, comeBack, openSidebar, press, pressAndWait, textOf } from '../support/browser';
import { check, click } from '../support/click';
import { judge } from '../support/judge';
import { ANIMALS } from '../support/lists';

const rowsOf = (...lines) => lines.map((line) => line.split('|'));
const inGrid = (standIn) =>
  newest(standIn)
    .entries.map(({ cells }) => cells.join(''))
    .sort();

test('the first two entries are shown, and articles can be left out where the list has them', async () => {
  const plain = await openSidebar(spreadsheetWith(ANIMALS));
  expect(await textOf(plain.sidebar)()).not.toContain('small first words');
  const standIn = spreadsheetWith(
    rowsOf('Spanish|English', 'la ventana|window', 'el camino|path', 'la naranja|orange'),
  );
  const { sidebar } = await openSidebar(standIn);
  expect(await sidebar.getByLabel('The first answers').innerText()).toBe('la ventana: window\nel camino: path');
  await check(sidebar.getByLabel('Leave out small first words'));
  await pressAndWait(sidebar, 'Generate');
  expect(inGrid(standIn)).toEqual(['CAMINO', 'NARANJA', 'VENTANA']);
  expect(await textOf(sidebar)()).not.toContain('Your list has changed');
});

test('the menu opens the sidebar on a question, which is answered for good', async () => {
  const standIn = spreadsheetWith(rowsOf('ventana|window|Fenster', 'camino|path|Weg', 'naranja|orange|Apfelsine'));
  standIn.run('generate');
  expect([tabs(standIn), standIn.world.screen.sidebar]).toEqual([['Unit 4'], expect.anything()]);
  const { sidebar } = await openSidebar(standIn);
  expect(await accessibilityFaults(sidebar)).toEqual([]);
  expect(await textOf(sidebar)()).toMatch(/Are the right answers and clues marked.*ventana: window/s);
  await press(sidebar, 'Clues in column C');
  await expect.poll(textOf(sidebar)).toContain('ventana: Fenster');
  await press(sidebar, 'Yes');
  await expect.poll(textOf(sidebar)).not.toContain('Are the right');
  await pressAndWait(sidebar, 'Generate');
  expect(newest(standIn).entries.map(({ clue }) => clue)).toContain('Weg');
  expect(await textOf(sidebar)()).not.toContain('Your list has changed');
});

test.each([
  ['Yes, without row 1', ['ALLELE', 'GAMETE', 'GENE']],
  ['Yes, and use row 1 too', ['ALLELE', 'DNA', 'GAMETE', 'GENE']],
])('a first row that may be a header is settled by “%s”', async (name, answers) => {
  const standIn = spreadsheetWith(
    rowsOf('DNA|Genetic code', 'gene|it codes for a protein', 'allele|one form of a trait', 'gamete|an egg or sperm'),
  );
  const { sidebar } = await openSidebar(standIn);
  await press(sidebar, name);
  await pressAndWait(sidebar, 'Generate');
  expect(inGrid(standIn)).toEqual(answers);
  expect(await textOf(sidebar)()).not.toContain('Your list has changed');
});

test('of several rows in doubt, each can be used or left out', async () => {
  const standIn = spreadsheetWith(
    rowsOf('Source|Start', 'mouth|it meets the sea', 'meander|a bend in it', 'delta|a fan of silt', '', 'Note|Ask Tom'),
  );
  const { sidebar } = await openSidebar(standIn);
  await check(sidebar.getByLabel('Use row 1'));
  await press(sidebar, 'Yes, without row 6');
  await pressAndWait(sidebar, 'Generate');
  expect(inGrid(standIn)).toEqual(['DELTA', 'MEANDER', 'MOUTH', 'SOURCE']);
});

test('a fill-in says so once its list has clues, and a pasted list names the rows that are left over', async () => {
  const standIn = spreadsheetWith(rowsOf('rain', 'snow', 'wind', 'frost'));
  standIn.run('generate');
  const view = await openSidebar(standIn);
  paste(standIn.world.book.sheets[0], 0, 1, rowsOf('It falls', 'It is white', 'It blows', 'It is cold'));
  await comeBack(view);
  await expect.poll(textOf(view.sidebar)).toContain('This puzzle is a fill-in. The next one will be a crossword.');
  paste(standIn.world.book.sheets[0], 0, 0, rowsOf('bread', 'pasta', 'rice'));
  standIn.world.book.activeId = 1;
  await comeBack(view);
  await expect
    .poll(textOf(view.sidebar))
    .toMatch(/Is this a new list\?\s+These are still here from the last list: frost\./);
  await press(view.sidebar, 'Yes, a new list');
  await expect.poll(textOf(view.sidebar)).toContain('It still has frost');
});

test('a choice that is made after Generate is said beside the print buttons, with no answer named on Hand out', async () => {
  const standIn = spreadsheetWith(rowsOf('Spanish|English', 'el árbol|tree', 'el ratón|mouse', 'la rana|frog'));
  const { sidebar } = await openSidebar(standIn);
  await pressAndWait(sidebar, 'Generate');
  await press(sidebar, 'Words');
  await check(sidebar.getByLabel('Leave out small first words'));
  await press(sidebar, 'Hand out');
  await expect.poll(textOf(sidebar)).toContain('Your list has changed: 3 spellings changed.');
  await pressAndWait(sidebar, 'Update from the list');
  expect(inGrid(standIn)).toEqual(['ARBOL', 'RANA', 'RATON']);
  expect(await sidebar.locator('footer').innerText()).not.toMatch(/has changed|árbol|ratón|rana/);
});

test('a plain header gets no notice, and dropped accents get one', async () => {
  const standIn = spreadsheetWith(rowsOf('Spanish|English', 'café|coffee', 'árbol|tree', 'ratón|mouse', 'limón|lime'));
  const { sidebar } = await openSidebar(standIn);
  expect(await sidebar.locator('.notice li, .calm-notes li').allInnerTexts()).toEqual([
    'Row 2 “café” goes in the grid as CAFE, in simple letters. The same is true for 3 more answers. Keep accents',
  ]);
});

test('what is passed over, printed or respelt shows first, and one press changes it', async () => {
  const standIn = spreadsheetWith(
    rowsOf('Food', 'Sam is off sick today.', 'Word|Clue', 'café|Coffee', 'pear (fruit)|Green', 'Unit 2', 'race|Run'),
  );
  const { sidebar } = await openSidebar(standIn);
  const fix = (text, name) => press(sidebar.getByRole('listitem').filter({ hasText: text }), name);
  await fix('“Sam is off sick today.” is read as instructions', 'Do not print it');
  await fix('goes in the grid as PEAR', 'Keep all its words');
  await fix('goes in the grid as CAFE', 'Keep accents');
  await press(sidebar, 'Undo');
  await expect.poll(textOf(sidebar)).toContain('goes in the grid as CAFE');
  await pressAndWait(sidebar, 'Generate');
  expect(inGrid(standIn)).toEqual(['CAFE', 'PEARFRUIT', 'RACE']);
  expect(textsOf(standIn.world.book.sheets[1]).join(' ')).not.toContain('Sam');
});

test('a master list offers its units and a pick at once', async () => {
  const standIn = spreadsheetWith(ANIMALS.slice(1).map((row, at) => [`Unit ${Math.floor(at / 2) + 1}`, ...row]));
  const { sidebar } = await openSidebar(standIn);
  expect(await sidebar.getByLabel('How many words').isVisible()).toBe(true);
  await sidebar.getByLabel('Use:').selectOption({ label: 'Unit 1 (2)' });
  await sidebar.getByLabel('and:').selectOption({ label: 'Unit 3 (2)' });
  await pressAndWait(sidebar, 'Generate');
  expect(await sidebar.getByRole('heading', { level: 2 }).innerText()).toBe('Unit 1, Unit 3');
  expect(
    newest(standIn)
      .entries.map(({ sourceRow }) => sourceRow)
      .sort(),
  ).toEqual([1, 2, 5, 6]);
});

test('“Check the list” shows answers as squares, and changes the role of any row or column', async () => {
  const standIn = spreadsheetWith(
    rowsOf('Word|Clue|Easier', 'polar bear|White hunter|Arctic', 'otter|Swimmer|River', 'rabbit|Burrower|Hops'),
  );
  const opened = await openSidebar(standIn);
  await pressAndWait(opened.sidebar, 'Check the list');
  const dialog = await (await opened.page.waitForSelector('iframe[name=dialog]')).contentFrame();
  expect(await dialog.getByRole('img', { name: 'POLARBEAR' }).locator('span').count()).toBe(9);
  expect(await accessibilityFaults(dialog)).toEqual([]);
  await dialog.getByLabel('Column C').selectOption({ label: 'Clues' });
  await dialog.getByLabel('Row 3').selectOption({ label: 'Not used' });
  await press(dialog, 'Done');
  await opened.page.waitForSelector('iframe[name=dialog]', { state: 'detached' });
  await comeBack(opened);
  await pressAndWait(opened.sidebar, 'Generate');
  expect(
    newest(standIn)
      .entries.map(({ clue }) => clue)
      .sort(),
  ).toEqual(['Arctic', 'Hops']);
});

test('a list in Spanish is offered Spanish headings', async () => {
  const standIn = spreadsheetWith(
    rowsOf('perro|Un animal que ladra', 'gato|El que caza los ratones', 'cabra|Nos da la leche y el queso'),
  );
  const { sidebar } = await openSidebar(standIn);
  await pressAndWait(sidebar, 'Generate');
  await check(sidebar.getByLabel('Print “Horizontales”'));
  await expect.poll(() => textsOf(standIn.world.book.sheets[1])).toContain('Verticales');
});

test('a Russian list gets its own letters, and its headings on request', async () => {
  const standIn = spreadsheetWith(rowsOf('ёлка|fir tree', 'книга|book', 'лето|summer'));
  const { sidebar } = await openSidebar(standIn);
  await pressAndWait(sidebar, 'Generate');
  expect(inGrid(standIn)).toContain('ЕЛКА');
  await check(sidebar.getByLabel('Print “По горизонтали”'));
  await expect.poll(() => textsOf(standIn.world.book.sheets[1])).toContain('По вертикали');
});

test('a Chinese list goes in whole, in pieces, or by its readings', async () => {
  const standIn = spreadsheetWith(
    rowsOf(
      'Hanzi|Pinyin|English',
      '学生|xué sheng|student',
      '生日|shēng rì|birthday',
      '日本|Rì běn|Japan',
      '电脑|diàn nǎo|computer',
      '电话|diàn huà|phone',
      '朋友|péng you|friend',
    ),
  );
  const { sidebar } = await openSidebar(standIn);
  await pressAndWait(sidebar, 'Generate');
  await pressAndWait(sidebar, 'Add them next to the grid');
  expect(judge(newest(standIn), 3)).toMatchObject({ placed: 6, pieces: 3, crossings: 3 });
  await press(sidebar, 'Words');
  await click(sidebar.getByText('Use the readings in column B'));
  await pressAndWait(sidebar, 'Generate');
  expect(newest(standIn).entries.map(({ answer, clue }) => `${answer}: ${clue}`)).toContain('diàn huà: phone');
});
