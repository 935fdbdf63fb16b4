import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { solverProgram } from '../../../dev/solver-program.mjs';
import { FORMAT_2_RUDE } from '../../../src/app/migration/letter-clues';
import { seededRandom } from '../../../src/base/random';
import { gapClue } from '../../../src/kinds/unclued/gap-clue';
import { scrambledClue } from '../../../src/kinds/unclued/scrambled-clue';
import { solverPage } from '../../../src/outputs/web/page';
import { spell } from '../../../src/wordlist/letters';
import { isRude } from '../../../src/worksheet/rude';
import { comparable, rudeWords } from '../../../src/worksheet/rude-words';
import { ALL_AIDS, FARM, worksheetWith } from '../../support/grids';

const RUDE = [...new Set(rudeWords())];
const entryOf = (answer, language = 'en') => ({ answer, ...spell(answer, { language, keepAccents: false }) });
const lettersIn = (clue) => [...clue.replace(/ /g, '')].map((letter) => (letter === '_' ? null : letter));
const shown = (letters) => letters.map((letter) => letter ?? '_').join('');
const gapsFor = (answer, seed) => gapClue(entryOf(answer), seededRandom(`${seed}`), new Set(), []);

test.each([
  ["can't", 'C__T'],
  ['duck', 'D__K'],
  ['shut', 'SH__'],
  ['aunts', '__NTS'],
  ['bigger', 'B_GG_R'],
  ['winking', 'W_NK_NG'],
  ['red duck', 'R_D D__K'],
  ['analogue', 'ANAL_G__'],
  ['count', 'C__NT'],
  ['count', 'C_UN_'],
  ['chunk', 'C_UN_'],
  ['chick', 'C__CK'],
  ['twist', 'TW__T'],
  ['flag', 'F__G'],
  ['ginger', 'NGGRIE'],
  ['flick', 'IFCKL'],
  ['peacock', 'P__C_CK'],
  ['cocktail', 'C_CKT__L'],
  ['peacock', 'P__COCK'],
  ['peacock', 'P_AC__K'],
  ['peacock', '__ACOCK', false],
  ['cat', 'C_T', false],
  ['dope', 'PEDO'],
  ['skyline', 'LIKYSEN'],
  ['patas', 'P_T_S'],
  ['рука', '_УК_'],
  ['σκετο', 'ΣΚ_Τ_'],
  ['בונה', '_ונ_'],
  ['sheep', 'SH__P', false],
  ['sex', 'S_X', false],
  ['anus', '_N_S', false],
  ['sex chromosome', 'SEX CHR_M_S_M_', false],
])('for %s, whether %s is rude', (answer, clue, rude = true) => {
  expect(isRude(lettersIn(clue), entryOf(answer))).toBe(rude);
});

test('the list has every word that format 2 knew', () => {
  expect(RUDE).toEqual(expect.arrayContaining(comparable(FORMAT_2_RUDE).split(' ')));
});

/** Words that are one letter away from a rude one. */
const nearMisses = fc
  .tuple(fc.constantFrom(...RUDE.filter((word) => /^[A-Z]{3,6}$/.test(word))), fc.nat(5), fc.constantFrom(...'AEIOUST'))
  .map(([word, at, letter]) => word.slice(0, at % word.length) + letter + word.slice((at % word.length) + 1));
const LINES = RUDE.join('\n');
const canBeFilledRudely = (clue, word) =>
  (LINES.match(new RegExp(`^${clue.replace(/_/g, '.')}$`, 'gm')) ?? []).some((rude) => rude !== word);

test('gaps cannot be filled rudely, and are as many as any clean choice has, up to a third', () => {
  const holds = (word, seed) => {
    const choices = Array.from({ length: 2 ** word.length }, (_, bits) =>
      [...word].map((letter, i) => ((bits >> i) & 1 ? null : letter)),
    );
    const count = (letters) => letters.filter((letter) => letter === null).length;
    const clean = choices.filter((each) => count(each) <= Math.ceil(word.length / 3) && !isRude(each, entryOf(word)));
    const clue = gapsFor(word, seed);
    expect(count(clue ?? [])).toBe(Math.max(0, ...clean.map(count)));
    expect(clue !== null && canBeFilledRudely(shown(clue), word)).toBe(false);
  };
  fc.assert(fc.property(nearMisses, fc.nat(), holds), { seed: 1, numRuns: 200 });
});

test('no word of a phrase can be filled rudely, however long the phrase', () => {
  const holds = (words, seed) => {
    const rest = gapsFor(words.join(' '), seed) ?? [...words.join('')];
    for (const word of words) {
      const clue = shown(rest.splice(0, word.length));
      expect(/[A-Z]/.test(clue) && canBeFilledRudely(clue, word), clue).toBe(false);
    }
  };
  fc.assert(fc.property(fc.array(nearMisses, { minLength: 2, maxLength: 6, size: 'max' }), fc.nat(), holds), {
    seed: 2,
    numRuns: 40,
  });
});

test('a scramble holds no rude word', () => {
  const holds = (word, seed) => {
    const clue = scrambledClue(entryOf(word), seededRandom(`${seed}`), new Set([word]))?.join('') ?? '';
    expect(RUDE.filter((rude) => clue.includes(rude))).toEqual([]);
  };
  fc.assert(fc.property(nearMisses, fc.nat(), holds), { seed: 3, numRuns: 200 });
});

test('the pupils’ file has neither the list nor its code', async () => {
  const { sources, ...program } = await solverProgram();
  expect(sources.filter((path) => /rude|naughty-words|\/cuss\/|migration/.test(path))).toEqual([]);
  const words = new Set(comparable(solverPage([worksheetWith(FARM)], ALL_AIDS, program)).match(/\p{L}{3,}/gu));
  expect(RUDE.filter((word) => words.has(word))).toEqual([]);
});

test('the add-on credits both lists', () => {
  const licences = readFileSync('dist/addon/Code.js', 'utf8').split('/*!').at(-1);
  expect(licences).toMatch(/naughty-words: © .*Shutterstock[\s\S]*creativecommons.org\/licenses\/by\/4.0/);
  expect(licences).toMatch(/cuss:\s[^:]*Copyright .*Titus Wormer/);
});
