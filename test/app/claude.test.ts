import { expect, test } from 'vitest';
import { askClaude } from '../../src/app/claude/claude';

const NOW = Date.parse('2026-01-01T00:00:00Z');

test.each([
  ['backs off, less jitter', {}, [438, 875]],
  ['obeys retry-after-ms first', { 'retry-after-ms': '70', 'retry-after': '9' }, [70, 70]],
  ['obeys retry-after in seconds', { 'retry-after': '2' }, [2000, 2000]],
  ['obeys retry-after as a date', { 'retry-after': 'Thu, 01 Jan 2026 00:00:03 GMT' }, [3000, 3000]],
])('between tries it %s', (_, headers, expected) => {
  const waits = [];
  const wire = {
    post: () => ({ status: 529, headers, text: '' }),
    sleep: (ms) => waits.push(ms),
    now: () => NOW,
    random: () => 0.5,
  };
  expect(() => askClaude({ system: '', user: '' }, { key: 'k', model: 'm' }, wire)).toThrow(/too busy/);
  expect(waits).toEqual(expected);
});

test.each([
  ['hangs', [Infinity], 1],
  ['fails slowly', [30], 1],
  ['fails quickly and then hangs', [1, Infinity], 2],
  ['fails quickly twice and then hangs', [10, 10, Infinity], 3],
])('a request that %s is not sent again, and ends within six minutes', (_, seconds, tries) => {
  let [now, sent] = [0, 0];
  const wire = {
    post: (_url, _headers, _body, timeout) => {
      const taken = seconds[sent++];
      now += 1000 * Math.min(taken, timeout);
      return taken > timeout ? null : { status: 529, headers: { 'retry-after': '20' }, text: '' };
    },
    sleep: (ms) => {
      now += ms;
    },
    now: () => now,
    random: () => 0,
  };
  expect(() => askClaude({ system: '', user: '' }, { key: 'k', model: 'm' }, wire)).toThrow(/Nothing was written/);
  expect(sent).toBe(tries);
  expect(now).toBeLessThan(350000);
});
