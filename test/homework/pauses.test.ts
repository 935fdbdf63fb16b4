import fc from 'fast-check';
import { expect, test } from 'vitest';
import { areSameAnswers } from '../../src/app/homework/pauses';

test('two puzzles clash whichever of them is the test, though an answer is repeated', () => {
  const answers = fc.array(fc.constantFrom(...'ABCDEFGH'), { minLength: 1, maxLength: 8 });
  const holds = (a, b) => areSameAnswers(a, b) === areSameAnswers(b, a);
  fc.assert(fc.property(answers, answers, holds), { seed: 1 });
  expect([areSameAnswers([...'ABCD'], [...'ABXY']), areSameAnswers([...'ABCD'], [...'AAXYZ'])]).toEqual([true, false]);
});
