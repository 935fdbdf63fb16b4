import * as v from 'valibot';
import { hashText } from '../base/random';
import { Count } from '../base/schemas';
import { KIND_NAMES, kindNamed, type Puzzle } from '../kinds/kinds';
import { LANGUAGE_CODES } from '../languages/languages';
import type { Table } from '../wordlist/word-list';
import { type Change, isSame, withChange } from './merge';
import { StoredReading } from './reading-memory';

export const MAX_SEED_LENGTH = 200;
/** Enough rows to know a list by, though some of them change. */
const SAMPLES = 24;

/** Each kind's options, by the name of its form. */
const Forms: v.GenericSchema<unknown, Record<string, Puzzle['options']>> = v.object(
  Object.fromEntries(KIND_NAMES.map(kindNamed).map(({ form }) => [form.name, v.optional(form.Options, {})])),
);

/** What the teacher has chosen for Generate. Each list has its own, and the kinds that need no list share one. */
export const Choices = v.object({
  forms: v.optional(Forms, {}),
  /** Null follows the spreadsheet. */
  language: v.optional(v.nullable(v.picklist(LANGUAGE_CODES)), null),
  keepAccents: v.optional(v.boolean(), false),
  dropArticles: v.optional(v.boolean(), false),
  /** As much of it as the teacher has chosen. */
  reading: v.optional(v.nullable(StoredReading), null),
  /** The date is the seed. */
  today: v.optional(v.boolean(), false),
  /** Empty takes a new seed each time. */
  seed: v.optional(v.pipe(v.string(), v.maxLength(MAX_SEED_LENGTH)), ''),
  /** Counts only beside a seed. */
  steps: v.optional(v.nullable(Count), null),
  /** Hashes of cells of the list that they were made for. There are none if its tab was still empty. */
  samples: v.optional(v.pipe(v.array(Count), v.maxLength(SAMPLES)), []),
  /** How many rows each of those stands for. */
  stride: v.optional(Count, 1),
});
export type Choices = v.InferOutput<typeof Choices>;

export const DEFAULT_CHOICES: Choices = v.parse(Choices, {});

/** Of each row the longest cell is taken, since numbers, units and marks are much the same in every list. */
export function madeFor({ rows }: Table, choices: Choices): Choices {
  const longest = rows.map((row) => row.reduce((most, cell) => (cell.length > most.length ? cell : most), ''));
  return { ...choices, ...samplesOf(longest) };
}

/** An editor who saw no choices for their list must not take over those of one that was in its place before. */
export function changedChoices(stored: Choices | undefined, change: Change<Choices>): Choices {
  const isForThisList = stored && (change.before.samples.length > 0 || isSame(stored.samples, change.after.samples));
  return isForThisList ? withChange(stored, change) : change.after;
}

type Samples = Pick<Choices, 'samples' | 'stride'>;

/** `texts` has one for each row. */
export function samplesOf(texts: string[]): Samples {
  const cells = [...new Set(texts.filter(Boolean))];
  const stride = Math.ceil(cells.length / SAMPLES) || 1;
  return { stride, samples: cells.filter((_, i) => i % stride === 0).map(hashText) };
}

/** False once another list has taken the place of the one that they were made for. */
export function areFor({ rows }: Pick<Table, 'rows'>, { samples, stride }: Samples): boolean {
  const held = new Set(rows.flat().map(hashText));
  const found = samples.filter((hash) => held.has(hash)).length;
  // A few rows that are selected from a long list have few of its samples. One alone may be just the same header.
  return found >= Math.min(2, samples.length) && 3 * (found + 1) > 2 * Math.min(samples.length, rows.length / stride);
}
