import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Shortlist } from '../../src/layout/shortlist';

test('keeps the most promising items in the order they came, and raises its bar to the least of them', () => {
  const shortlist = new Shortlist<number>(3);
  for (const promise of [5, 1, 9, 2, 3, 4, 8, 0]) shortlist.add(promise, promise);
  expect([shortlist.close(), shortlist.bar]).toEqual([[5, 9, 8], 5]);
});

test('keeps its first bar while it has room', () => {
  const shortlist = new Shortlist<number>(3, 2);
  shortlist.add(7, 7);
  expect([shortlist.close(), shortlist.bar]).toEqual([[7], 2]);
});

test('recognises a hash that it has seen', () => {
  const shortlist = new Shortlist(3);
  expect([7, -12, 7].map((hash) => shortlist.isNew(hash))).toEqual([true, true, false]);
});

test('the bar is what a sort would give, whatever the ties, and a restart forgets all before it', () => {
  const shortlist = new Shortlist<number>(50);
  fc.assert(
    fc.property(fc.array(fc.nat(9), { minLength: 2 }), (promises) => {
      const width = Math.ceil(promises.length / 2);
      shortlist.restart(width);
      expect(shortlist.isNew(7)).toBe(true);
      for (const promise of promises) shortlist.add(promise, promise);
      expect(shortlist.close()).toHaveLength(width);
      expect(shortlist.bar).toBe([...promises].sort((a, b) => b - a)[width - 1]);
    }),
    { seed: 1 },
  );
});
