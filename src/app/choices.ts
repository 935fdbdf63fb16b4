import * as v from 'valibot';
import { Count } from '../base/schemas';
import { KIND_NAMES, kindNamed, type Puzzle } from '../kinds/kinds';
import { ListOptions } from '../kinds/newspaper/options';
import { LANGUAGE_CODES } from '../languages/languages';
import type { Table } from '../wordlist/word-list';
import { hasGone, Samples } from './list-identity';
import { type Change, withChange } from './merge';
import type { FoundList } from './protocol';
import { StoredReading } from './reading-memory';

export const MAX_SEED_LENGTH = 200;

/** Each kind's options, by the name of its form. A newspaper's size and age are kept with the options of a grid. */
const Forms: v.GenericSchema<unknown, Record<string, Puzzle['options']>> = v.object({
  ...Object.fromEntries(KIND_NAMES.map(kindNamed).map(({ form }) => [form.name, v.optional(form.Options, {})])),
  grid: v.optional(ListOptions, {}),
});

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
  /** Of the list that they were made for. */
  listId: v.optional(Count, 0),
  ...Samples.entries,
});
export type Choices = v.InferOutput<typeof Choices>;

export const DEFAULT_CHOICES: Choices = v.parse(Choices, {});

/** The choices that were stored in a list's place are its own, unless the list that they were made for has gone. */
export function choicesFor(
  table: Table,
  stored: Choices | undefined,
): Pick<FoundList, 'listId' | 'choices' | 'earlierChoices'> {
  if (stored && !hasGone(table, stored)) return { listId: stored.listId, choices: stored };
  return { listId: null, choices: DEFAULT_CHOICES, earlierChoices: stored };
}

/** A new list does not take over the choices of one that was in its place before. */
export function changedChoices(stored: Choices | undefined, change: Change<Choices>): Choices {
  return stored?.listId === change.after.listId ? withChange(stored, change) : change.after;
}
