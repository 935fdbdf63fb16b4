import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { bankText } from '../../dev/bank/text';
import { bundle } from '../../dev/build/bundle';
import { bankLinesOf } from '../../src/bank/lines';
import { faultsIn } from './faults';

test('every clue is short, simpler than its answer, free of its root, clean and its own', () => {
  expect(faultsIn(bankText())).toEqual([]);
});

const SOUND = ['big | 5 | A pet', 'pet/pets | 5 | Big/Bigger', 'bigger | 5 | A a', 'feline | 11 | A big pet'];

test.each([
  ['cat 5 Pet', 'cat 5 Pet: malformed'],
  ['cat/cats | 5 | Pet/Pets/Pets', 'cat: uneven choices'],
  ['cat | 5 | Pet / big', 'cat: stray sign'],
  ['incomprehensible | 5 | Pet', 'incomprehensible: wrong length'],
  [`cat | 5 | ${'big '.repeat(12)}pet`, 'cat: too long'],
  ['cat | 5 | A big pet', 'cat: repeated clue'],
  ['petting | 5 | Big pet', 'petting: gives away by pet'],
  ['cat | 9 | Feline pet', 'cat: hard word feline'],
  ['cat | 9 | Furry pet', 'cat: hard word furry'],
  ['turd | 5 | Pet', 'turd: rude, and may be offered'],
])('the check finds what is wrong with “%s”', (line, fault) => {
  const before = faultsIn(SOUND.join('\n'));
  expect(faultsIn([...SOUND, line].join('\n')).filter((each) => !before.includes(each))).toEqual([fault]);
});

test('it has over 8,000 headwords, and the lines of each stand together', () => {
  const headwords = bankLinesOf(bankText()).map(({ spellings }) => spellings[0][0].toLowerCase());
  const runs = headwords.filter((word, at) => word !== headwords[at - 1]);
  expect(runs.length).toBeGreaterThan(8000);
  expect(runs.filter((word, at) => at > 0 && word < runs[at - 1])).toEqual([]);
});

test('it adds under 350 KB to the page, outside its script', () => {
  const [, kit] = readFileSync('dist/interlock.html', 'utf8').match(/<script type="text\/plain" id="clue-kit">([^<]*)/);
  const [bank, emoji] = kit.split('.');
  expect([bank.length > 100_000, bank.length < 350_000, emoji.length < 190_000]).toEqual([true, true, true]);
});

test.each(['solver/main.tsx', 'link/main.tsx', 'board/main.tsx'])('%s has none of its code', async (entry) => {
  const { sources } = await bundle(entry, {});
  expect(sources).toContain(entry);
  expect(sources.filter((path) => /bank\/|clue-kit/.test(path))).toEqual([]);
});
