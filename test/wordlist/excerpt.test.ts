import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clipped, excerpt } from '../../src/base/excerpt';
import { hashText } from '../../src/base/random';
import { passedOverText } from '../../src/wordlist/remarks';
import { read } from './read';

const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 33, numRuns: 500 });
const lengthOf = (text: string): number => [...text].length;
const word = fc.string({ unit: fc.constantFrom(...'abéßжשλ7-’🦦'), minLength: 1, maxLength: 12 });
const limit = fc.integer({ min: 2, max: 60 });

test('an excerpt is as many whole words as fit, unless the first is too long', () => {
  holds(
    fc.array(word, { minLength: 1, maxLength: 20 }),
    fc.constantFrom(' ', '\n', '  '),
    limit,
    (words, gap, most) => {
      const text = words.join(gap);
      const starts = words.map((_, i) => `${words.slice(0, i + 1).join(gap)}…`);
      const longest = starts.findLast((start) => lengthOf(start) <= most);
      expect(excerpt(text, most)).toBe(lengthOf(text) <= most ? text : (longest ?? clipped(text, most)));
    },
  );
});

test('an excerpt of any text is a start of it, within the limit', () => {
  holds(fc.string({ unit: 'grapheme', maxLength: 80, size: 'max' }), limit, (text, most) => {
    const short = excerpt(text, most);
    expect(lengthOf(short)).toBeLessThanOrEqual(most);
    expect(text.startsWith(short.replace(/…$/, ''))).toBe(true);
    expect(() => encodeURIComponent(short)).not.toThrow();
  });
});

test.each([
  ['otter, beaver, badger', 16, 'otter, beaver…'],
  ['Word | Meaning of it', 10, 'Word…'],
  ['photosynthesis in plants', 8, 'photosy…'],
  ['Unit 光合作用是植物的过程', 10, 'Unit 光合作用…'],
  ['ก ภาษาที่ใช้', 8, 'ก ภาษา…'],
])('“%s” in %i characters is “%s”', (text, most, short) => {
  expect(excerpt(text, most)).toBe(short);
});

test('a long row is quoted in whole words, and keeps the key under which its role is stored', () => {
  const start = 'Write each answer in the grid with a pencil, and bring the worksheet back on';
  const row = `${start} Wednesday morning.`;
  const { passedOver, lines } = read([row, 'Answer|Clue', 'otter|It swims']);
  expect(passedOverText({ ...passedOver[0], role: 'note' })).toBe(`“${start}…” is not used.`);
  expect(lines[0].key).toBe(hashText(`0 ${row.slice(0, 79)}…`).toString(36));
});
