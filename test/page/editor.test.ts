import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { leaveRow } from '../../page/list/cell-keys';
import { answersOf, cluesOf, NO_CONTENT } from '../../page/list/content';
import { Editor } from '../../page/list/editor';
import { fillCells } from '../../page/list/fill-cells';
import { foundOf, tableOfContent } from '../../page/list/found';
import { pasteAt, takeDraft } from '../../page/list/intake';
import { spliced, withText } from '../../page/list/row-edits';
import { saveListChoices } from '../../page/list/save-choices';
import { Shelf } from '../../page/list/shelf';
import { clueFill } from '../../src/app/clues/fills';
import { readForNext } from '../../src/app/found-list';
import { recall, remember } from '../../src/app/reading-memory';
import { seededRandom } from '../../src/base/random';

beforeEach(() => {
  vi.stubGlobal('navigator', { language: 'en' });
  vi.stubGlobal('history', { replaceState() {} });
});
afterEach(() => vi.unstubAllGlobals());

function editorWith(text) {
  const editor = new Editor(new Shelf());
  editor.type('box', { ...NO_CONTENT, draft: { text, styles: [] } });
  takeDraft(editor);
  editor.shown.question?.confirm(editor.shown.question.list.ways[0].reading);
  return editor;
}

const rowsIn = ({ content }) => tableOfContent(content).rows;
const listsIn = ({ shelf }) => shelf.all().map(({ content }) => answersOf(content).join(' '));
const paste = (editor, text, row = 0, column = 0) => pasteAt(editor, { row, column }, { text, styles: [] }, String);
const read = async ({ shelf }) => readForNext(await foundOf(shelf.list), false);

function retype(editor, row, column, text) {
  editor.type(`${row} ${column}`, withText(editor.content, { row, column }, text));
  editor.settle();
}

test.each([
  ['star,"Twinkle" is its song\nmoon,It shines', ['"Twinkle" is its song', 'It shines']],
  ['star: "Twinkle\nmoon: It is 5" wide', ['"Twinkle', 'It is 5" wide']],
  ['star\t"Twinkle\nmoon\tIt is 5"', ['"Twinkle', 'It is 5"']],
  ['star\t"Twinkle" is its song\nmoon\t"It shines\nat night"', ['"Twinkle" is its song', 'It shines\nat night']],
])('the clues of %j come in whole', (text, clues) => {
  expect(rowsIn(editorWith(text))).toEqual([
    ['star', clues[0]],
    ['moon', clues[1]],
  ]);
});

test('a line that lacks its colon is a row with a note', async () => {
  const editor = editorWith('lava: Molten rock\ngeyser A hot spring\ncrater: A bowl\nash: Grey dust');
  const { leftOut, passedOver } = await read(editor);
  expect(rowsIn(editor)[1]).toEqual(['geyser A hot spring', '']);
  expect([...leftOut, ...passedOver].map(({ sourceRow }) => sourceRow)).toEqual([2]);
});

test('headings become a column of units, and a quiz becomes answers and clues', () => {
  expect(rowsIn(editorWith('## Pets\ncat: It purrs\n## Farm\ncow: It moos'))).toEqual([
    ['cat', 'It purrs', 'Pets'],
    ['cow', 'It moos', 'Farm'],
  ]);
  const quiz = 'Question\tOption A\tOption B\tCorrect\nWhich purrs?\tcat\tdog\tA\nWhich moos?\then\tcow\tB';
  expect(rowsIn(editorWith(quiz))).toEqual([
    ['cat', 'Which purrs?'],
    ['cow', 'Which moos?'],
  ]);
});

test('no row that was asked about goes out of sight', () => {
  const editor = editorWith(
    'Music: Instruments\nYear 5: Autumn term\n\nviolin: Bowed\ntrumpet: Brass\npiano: Has keys',
  );
  expect(rowsIn(editor).slice(0, 3)).toEqual([
    ['Music: Instruments', ''],
    ['Year 5', 'Autumn term'],
    ['violin', 'Bowed'],
  ]);
  expect(answersOf(editor.content)).toEqual(['violin', 'trumpet', 'piano']);
});

test('no typed row is taken for a header, a heading or a title', async () => {
  const editor = editorWith('cat: It purrs\ndog: It barks\nhen: It clucks\nowl: It hoots');
  retype(editor, 0, 0, 'Word');
  retype(editor, 0, 1, 'Definition');
  retype(editor, 4, 0, 'Unit 2');
  const { entries, leftOut, passedOver, ways } = await read(editor);
  expect(entries.map(({ answer }) => answer)).toEqual(['Word', 'dog', 'hen', 'owl']);
  expect({ leftOut, passedOver, ways }).toMatchObject({ leftOut: [{ sourceRow: 5 }], passedOver: [], ways: [] });
});

test('a word is added to a unit in a new row', () => {
  const editor = editorWith('Unit\tWord\tClue\nUnit 1\tcat\tIt purrs\nUnit 2\tcow\tIt moos');
  const fills = [{ row: 2, column: 1, text: 'dog', was: '', beside: { column: 2, text: '' } }];
  expect(fillCells(editor, { place: editor.shelf.list.id, fills, newRow: 2 })).toBe(1);
  expect(rowsIn(editor).slice(1)).toEqual([
    ['dog', '', 'Unit 1'],
    ['cow', 'It moos', 'Unit 2'],
  ]);
});

test('lines that are pasted as clues go down an empty column, and are otherwise one clue', () => {
  const editor = editorWith('cat\ndog');
  paste(editor, 'It purrs\nIt barks\n', 0, 1);
  paste(editor, 'It purrs\nand miaows', 0, 1);
  expect(rowsIn(editor)).toEqual([
    ['cat', 'It purrs and miaows'],
    ['dog', 'It barks'],
  ]);
});

test('lines that went into one clue can be put one in each row', () => {
  const editor = editorWith('cat: A pet\ndog: Another');
  paste(editor, 'It purrs\nIt barks', 0, 1);
  editor.shown.message.offer.press();
  expect(rowsIn(editor).map(([, clue]) => clue)).toEqual(['It purrs', 'It barks']);
  expect(cluesOf(editor.earlier.list.content)).toEqual(['A pet', 'Another']);
});

test('one row that is pasted on the first answer is added', () => {
  const editor = editorWith('cat: It purrs\ndog: It barks\nhen: It clucks');
  paste(editor, 'owl\tIt hoots');
  expect(listsIn(editor)).toEqual(['cat owl dog hen']);
});

test('a unit that is pasted or typed as a bare number is named like the others', () => {
  const editor = editorWith('Unit\tWord\tClue\n1\tcat\tIt purrs\n1\tdog\tIt barks\n2\tcow\tIt moos');
  paste(editor, '4\towl\tIt hoots\n4\then\tIt clucks', 3);
  editor.shown.question?.confirm(editor.shown.question.list.ways[0].reading);
  retype(editor, 2, 2, '1');
  leaveRow(editor, 2);
  expect(rowsIn(editor).map(([, , unit]) => unit)).toEqual(['Unit 1', 'Unit 1', 'Unit 1', 'Unit 4', 'Unit 4']);
});

test('a list that is pasted over is kept, though the new clues hold its answers', () => {
  const editor = editorWith('happy\nkind\nfair');
  const { id } = editor.shelf.list;
  paste(editor, 'unhappy: Not happy\nunkind: Not kind\nunfair: Not fair');
  expect(listsIn(editor)).toEqual(['happy kind fair', 'unhappy unkind unfair']);
  editor.answer(false);
  expect(listsIn(editor)).toEqual(['unhappy unkind unfair']);
  expect(editor.shelf.list.id).toBe(id);
  editor.undo();
  expect(listsIn(editor)).toEqual(['happy kind fair']);
});

test.each([
  ['cat\ndog\nhen\nowl', ['', '', '', '']],
  ['cat\tIt miaows\ndog\tIt wags\nhen\tIt lays\nyak\tIt grunts', ['It miaows', 'It wags', 'It lays', 'It grunts']],
  ['cat: It miaows\ndog: It wags\nhen: It lays\nowl: It stares', ['It miaows', 'It wags', 'It lays', 'It stares']],
])('the clues that %j is pasted over are kept', (text, clues) => {
  const editor = editorWith('cat: It purrs\ndog: It barks\nhen: It clucks\nowl: It hoots');
  paste(editor, text);
  expect(editor.shelf.all().map(({ content }) => content.rows.map(({ cells }) => cells[1].text))).toEqual([
    ['It purrs', 'It barks', 'It clucks', 'It hoots'],
    clues,
  ]);
  expect(editor.earlier.changed).toBe('clues');
  editor.answer(false);
  editor.undo();
  expect(editor.shelf.all().map(({ content }) => cluesOf(content))).toEqual([
    ['It purrs', 'It barks', 'It clucks', 'It hoots'],
  ]);
});

test('whatever is pasted over a list, some list still has half of its answers, and some half of its clues', () => {
  for (let seed = 0; seed < 200; seed++) {
    const random = seededRandom(`${seed}`);
    const upTo = (count) => Math.floor(random() * count);
    const word = () => Array.from({ length: 7 }, () => 'bcdfglmnprst'[upTo(12)]).join('');
    const rows = Array.from({ length: 4 + upTo(12) }, () => [word(), `It is ${word()}`]);
    const textOf = (some) => some.map((cells) => cells.join('\t')).join('\n');
    const editor = editorWith(textOf(rows));
    const chances = [upTo(3) / 2, upTo(3) / 2];
    const changed = rows.map((cells) =>
      cells.map((text, at) => (random() < chances[at] ? text.replace(/\w+$/, word()) : text)),
    );
    paste(editor, textOf(changed));
    for (const [column, textsOf] of [answersOf, cluesOf].entries()) {
      const held = editor.shelf
        .all()
        .map(({ content }) => rows.filter((row) => textsOf(content).includes(row[column])).length);
      expect(Math.max(...held), `seed ${seed}`).toBeGreaterThanOrEqual(rows.length / 2);
    }
  }
});

test('a list that is pasted again with one clue mended, or with its first clues, is the same list', () => {
  const editor = editorWith('cat\ndog\nhen');
  paste(editor, 'cat: It purrs\ndog: It barks\nhen: It cluks');
  paste(editor, 'cat: It purrs\ndog: It barks\nhen: It clucks');
  expect([listsIn(editor), editor.earlier]).toEqual([['cat dog hen'], null]);
});

test('pasted rows wait for their question though the table is edited meanwhile', () => {
  const editor = editorWith('Unit\tWord\tClue\n1\tcat\tIt purrs\n1\tdog\tIt barks\n2\tcow\tIt moos');
  paste(editor, '4\towl\tIt hoots\n4\then\tIt clucks', 3);
  retype(editor, 0, 1, 'It miaows');
  editor.edit(spliced(editor.content, 1, 1));
  editor.shown.question.confirm(editor.shown.question.list.ways[0].reading);
  expect(rowsIn(editor).slice(1)).toEqual([
    ['cow', 'It moos', 'Unit 2'],
    ['owl', 'It hoots', 'Unit 4'],
    ['hen', 'It clucks', 'Unit 4'],
  ]);
  expect(editor.shown).toEqual({ message: expect.objectContaining({ text: 'Added 2 rows.' }) });
});

test('rows that were typed in are kept when the list is then emptied, and only once', () => {
  const editor = editorWith('cat\ndog');
  for (const [at, word] of ['hen', 'owl', 'pig', 'rat', 'yak', 'emu'].entries()) retype(editor, at + 2, 0, word);
  while (editor.content.rows.length > 0) editor.edit(spliced(editor.content, 0, 1));
  expect(listsIn(editor)).toEqual(['cat dog hen owl pig rat yak emu']);
});

test('no sequence of edits, pastes and Undos loses a list that a puzzle was made from', () => {
  for (let seed = 0; seed < 75; seed++) {
    const random = seededRandom(`${seed}`);
    const upTo = (count) => Math.floor(random() * count);
    const word = () => Array.from({ length: 7 }, () => 'bcdfglmnprst'[upTo(12)]).join('');
    const batch = () => Array.from({ length: 2 + upTo(5) }, () => `${word()}\tIt is a thing`).join('\n');
    const editor = editorWith(batch());
    const anyRow = () => upTo(editor.content.rows.length + 1);
    // Each list's answers when it was last generated from, and after each paste since, which Undo may have taken back.
    const promised = new Map();
    const generate = () => {
      editor.keepForPuzzle(editor.shelf.list);
      promised.set(editor.shelf.list, [answersOf(editor.content)]);
    };
    const pasteRows = () => {
      paste(editor, batch(), anyRow());
      promised.get(editor.shelf.list)?.push(answersOf(editor.content));
    };
    const actions = [
      generate,
      pasteRows,
      () => retype(editor, anyRow(), 0, word()),
      () => retype(editor, anyRow(), upTo(2), ''),
      () => editor.edit(spliced(editor.content, anyRow(), 1)),
      () => editor.undo(),
      () => editor.undo(),
      () => editor.answer(true),
    ];
    generate();
    for (let step = 0; step < 60; step++) {
      const action = actions[upTo(actions.length)];
      const { list } = editor.shelf;
      const { content } = list;
      action();
      if (action === pasteRows && list !== editor.shelf.list) expect(list.content, `seed ${seed}`).toEqual(content);
      for (const [each, versions] of promised) {
        const now = answersOf(each.content);
        // Over 24 answers, a list is known by a sample of them.
        const isHeld = (answers) =>
          answers.filter((answer) => now.includes(answer)).length >= answers.length / (answers.length > 24 ? 3 : 2);
        expect(versions.some(isHeld), `seed ${seed}, step ${step}`).toBe(true);
      }
    }
  }
});

test('a clue from the review counts only beside its own word, however many words are retyped', async () => {
  const editor = editorWith('laugh\nhorse\nwater\nnight');
  const found = await foundOf(editor.shelf.list);
  const list = readForNext(found, false);
  const fills = ['Ha ha', 'It neighs', 'A drink', 'Dark time'].map((clue, at) => ({
    ...clueFill(found, list, { row: at + 1, column: 2 }, clue),
    isFound: true,
  }));
  fillCells(editor, { place: editor.shelf.list.id, fills });
  const unclued = async () => (await read(editor)).unclued.map(({ answer }) => answer);
  const words = ['pencil', 'garden', 'window', 'light'];
  for (const [row, word] of words.entries()) {
    retype(editor, row, 0, word);
    expect(await unclued()).toEqual(words.slice(0, row + 1));
  }
  retype(editor, 0, 1, 'My own');
  expect(await unclued()).toEqual(words.slice(1));
});

test('choices that are brought back keep the role of a row that has since been retyped', async () => {
  const editor = editorWith('cat (pet)\tchat\ndog\tchien\nhen\tpoule');
  editor.recast(spliced(editor.content, 0, 1, [{ ...editor.content.rows[0], role: 'whole' }]));
  const choicesNow = async () => {
    const { choices, table } = await foundOf(editor.shelf.list);
    return { ...choices, reading: remember(table, recall(table, choices.reading)) };
  };
  const after = await choicesNow();
  retype(editor, 0, 1, 'minou');
  await saveListChoices(editor, { place: editor.shelf.list.id, before: await choicesNow(), after });
  expect(editor.content.rows[0].role).toBe('whole');
});
