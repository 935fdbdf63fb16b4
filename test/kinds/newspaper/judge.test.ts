import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../src/base/random';
import { Judge } from '../../../src/kinds/newspaper/search/judge';
import { makeMove } from '../../../src/kinds/newspaper/search/moves';
import { Pattern } from '../../../src/kinds/newspaper/search/pattern';

const ANY_WORD_FITS = { costOf: () => 0 };

test('the judge gives up early only on a pattern that costs more than the limit', () => {
  let givenUp = 0;
  const holds = (seed, size, theme) => {
    const random = seededRandom(seed);
    const pattern = new Pattern(size, theme);
    const judge = new Judge(pattern, ANY_WORD_FITS, null, random);
    let before = judge.cost();
    for (let move = 0; move < 200; move++) {
      const kept = pattern.state.slice();
      makeMove(pattern, random);
      const isGivenUp = judge.cost(before) === Infinity;
      const cost = judge.cost();
      if (isGivenUp) expect(cost).toBeGreaterThan(before);
      givenUp += Number(isGivenUp);
      if (cost > before) pattern.restore(kept);
      else before = cost;
    }
  };
  const word = fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 3, maxLength: 7 });
  fc.assert(fc.property(fc.string(), fc.constantFrom(7, 11, 17), fc.array(word, { maxLength: 3 }), holds), { seed: 1 });
  expect(givenUp).toBeGreaterThan(1000);
});
