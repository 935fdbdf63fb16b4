import { expect, test } from 'vitest';
import { builtInBank } from '../../dev/bank/text';
import { emojiWords } from '../../dev/build/emoji-words';
import { easyLinks, tryLinks } from '../../src/app/clues/links';
import {
  afterRespelling,
  bankOffering,
  isEnglish,
  lettersOffering,
  offeringOf,
  offersFor,
} from '../../src/app/clues/offers';
import { dictionariesOf } from '../../src/app/emoji/offers';
import { interlock, listFile } from '../support/command';
import { finish, listFrom, puzzleFrom } from '../support/lists';

const bank = builtInBank();
const dictionaries = dictionariesOf(emojiWords());

function sourcesFor(rows, chosen = null, others = {}) {
  const list = listFrom(rows);
  const offerings = {
    bank: bankOffering(bank, isEnglish(list, bank, dictionaries)),
    letters: lettersOffering(list, bank),
    ...others,
  };
  return list.unclued.map((entry) => offersFor(entry, offerings, chosen)[0].source).join(' ');
}
const words = (text) => text.split(' ').map((word) => [word]);

test('an earlier clue comes first, then the built-in one, and last missing letters', () => {
  const earlier = offeringOf(new Map([['dog', ['Mine']]]));
  expect(sourcesFor(words('cat dog zorblat'), null, { earlier })).toBe('bank earlier letters');
  expect(sourcesFor(words('cat dog zorblat'), 'letters', { earlier })).toBe('letters letters letters');
});

test('English clues are not proposed for words of another language, unless they are chosen', () => {
  expect(sourcesFor(words('pan pie gato perro'))).toBe('letters letters letters letters');
  expect(sourcesFor([['French'], ...words('pain chat table')])).toBe('letters letters letters');
  expect(sourcesFor(words('pan pie gato perro'), 'bank')).toBe('bank bank letters letters');
});

test.each([
  ['gato perro casa pan animal niño red once pie', false],
  ['pain chat main table coin orange chien maison lit dent', false],
  ['hospital hotel animal chocolate pan pie red mesa leche', false],
  ['Hand Arm Finger Kind Gift Hut Kopf Bein', false],
  ['freind becuase people school house', true],
  ['cell root stem leaf stomata phloem', true],
])('whether “%s” is English: %s', (text, expected) => {
  expect(isEnglish(listFrom(words(text)), bank, dictionaries)).toBe(expected);
});

test('the command keeps a teacher’s clue, and names the words that took missing letters', () => {
  const file = listFile([
    ['because', ''],
    ['friend', 'My own'],
    ['zorblat', ''],
    ['babies', ''],
    ['horse', ''],
  ]);
  const run = (...flags) => interlock(file, '--find-clues', '--set-apart', '--effort', 'quick', '--json', ...flags);
  // One filled cell may be a private note, so the command asks, and either answer gives a crossword.
  expect(run().stderr).toMatch(/Give --answers A for .*, or --answers A --clues B for/);
  expect(run('--answers', 'A').stdout).toContain(bank.cluesFor('friend')[0]);
  const { stdout, stderr } = run('--answers', 'A', '--clues', 'B');
  const { kind, entries, leftOut } = JSON.parse(stdout);
  expect([kind, leftOut, stderr]).toEqual(['crossword', [], 'note: 1 answer took missing letters: zorblat.\n']);
  expect(Object.fromEntries(entries.map(({ answer, clue }) => [answer, clue]))).toEqual({
    ...Object.fromEntries(['because', 'babies', 'horse'].map((word) => [word, bank.cluesFor(word)[0]])),
    friend: 'My own',
    zorblat: expect.stringMatching(/^Z( [A-Z_]){6}$/),
  });
});

test.each(['garden danger range mystics', 'cat hat tap zoo mum'])(
  'easy built-in words are found that bring an answer of “%s” in, and give none away',
  (text) => {
    const rows = text.split(' ').map((answer, i) => [answer, `Hint ${i}`]);
    const [puzzle, { entries }] = [puzzleFrom(rows), listFrom(rows)];
    const links = finish(tryLinks(puzzle, entries, easyLinks(puzzle, entries, bank)));
    expect(links).toHaveLength(4);
    for (const { answer, clue, brings } of links) {
      expect(bank.offered().find((word) => word.answer === answer).age).toBe(5);
      const linked = puzzleFrom([...rows, [answer, clue]]);
      expect(linked.entries.map((entry) => entry.answer)).toEqual(expect.arrayContaining([answer, ...brings]));
      expect(linked.notices).toEqual([]);
    }
  },
);

test('missing letters tell the words of the list apart, though every such clue fits some other word', () => {
  const list = listFrom(words('ship shop chip chop coat boat road soap'));
  for (const entry of list.unclued) {
    const [{ text }] = lettersOffering(list, bank)(entry);
    const pattern = new RegExp(text.replaceAll(' ', '').replaceAll('_', '.'), 'i');
    expect(list.unclued.filter(({ answer }) => pattern.test(answer))).toEqual([entry]);
  }
});

test('the command takes a word’s clue from another unit before the built-in one', () => {
  const rows = [
    ['Word', 'Clue', 'Week'],
    ['dog', 'My own', '1'],
    ['cat', 'Pet', '1'],
    ['dog', '', '2'],
    ['goat', '', '2'],
  ];
  const { entries } = JSON.parse(interlock(listFile(rows), '--group', '2', '--find-clues', '--json').stdout);
  expect(entries.map(({ clue }) => clue).sort()).toEqual([bank.cluesFor('goat')[0], 'My own'].sort());
});

test.each([
  ['horse rabbit water', 'Peter'],
  ['rabbit horse water', 'Peter'],
  ['apple rabbit tiger', undefined],
  ['horse tiger water', undefined],
  ['horse rabbit water tiger', undefined],
])('after “horse rabit water” becomes “%s”, the clue that was typed for rabit gives the new word %s', (now, clue) => {
  const chosen = afterRespelling(new Map([['rabit', 'Peter']]), ['horse', 'rabit', 'water'], now.split(' '));
  expect(chosen.get('rabbit') ?? chosen.get('tiger')).toBe(clue);
});
