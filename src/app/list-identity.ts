// A list has an id. Its choices, its pictures and its puzzles hang from that. Nothing tells us when a teacher types the
// next list over the last, so a few of its answers are kept with the id, and one test notices when they have gone.

import * as v from 'valibot';
import { hashText } from '../base/random';
import { Count } from '../base/schemas';
import { cleaned } from '../wordlist/lines';
import type { Table } from '../wordlist/word-list';

/** Enough answers to know a list by, though some of them change. */
const SAMPLES = 24;

export const Samples = v.object({
  /** Hashes, so that no answer is stored where pupils might get it. There are none for a list that is still empty. */
  samples: v.optional(v.pipe(v.array(Count), v.maxLength(SAMPLES)), []),
  /** How many answers each of those stands for. */
  stride: v.optional(Count, 1),
});
export type Samples = v.InferOutput<typeof Samples>;

function wordsIn(text: string): string[] {
  const plain = cleaned(text).normalize('NFKC').toLowerCase();
  return plain.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

/** An answer is known by its longest word, which outlasts a change of its article, its capitals or its clue. */
export function samplesOf(answers: string[]): Samples {
  const longest = answers.map((answer) => wordsIn(answer).sort((a, b) => b.length - a.length)[0]);
  const words = [...new Set(longest.filter(Boolean))];
  const stride = Math.max(1, Math.ceil(words.length / SAMPLES));
  return { stride, samples: words.filter((_, i) => i % stride === 0).map(hashText) };
}

/** Whether half or more of a list's answers are no longer in this table. Interlock then asks, "Is this a new list?" */
export function hasGone({ rows }: Pick<Table, 'rows'>, { samples, stride }: Samples): boolean {
  const missing = new Set(samples);
  for (const cells of rows) {
    if (missing.size === 0) break;
    const line = cells.join(' ');
    // A bar may part two cells, or the squares of one word. Older samples are of whole cells.
    for (const text of [...wordsIn(line), ...wordsIn(line.split('|').join('')), ...cells])
      missing.delete(hashText(text));
  }
  const held = samples.length - missing.size;
  // A few rows that are selected from a long list can hold only a few of its samples.
  // One answer that has changed is a slip put right, unless it was all that the list had.
  return missing.size > Math.min(1, held) && 2 * held <= Math.max(1, Math.min(samples.length, rows.length / stride));
}

/** As far as its samples show. */
export function wasIn({ samples }: Samples, answer: string): boolean {
  return samples.includes(samplesOf([answer]).samples[0]);
}

/** Two editors who start on the same new list give it the same id. */
export function idFrom({ samples }: Samples): number {
  return samples.reduce((sum, hash) => (sum * 31 + hash) % 2 ** 31, 1);
}
