// A reading outlasts edits to its list: columns are found again by their cells, and rows by their words.

import * as v from 'valibot';
import { hashText } from '../base/random';
import { Count } from '../base/schemas';
import { filledColumns, type Line, linesOf, valuesIn } from '../wordlist/lines';
import { plain } from '../wordlist/list-words';
import { answerColumnsOf, NO_READING, Reading } from '../wordlist/reading';
import { splitLines } from '../wordlist/splits';
import type { Table } from '../wordlist/word-list';
import { columnsOfFormat3 } from './migration/readings';

const SAMPLES = 6;
/** Of the columns, and of the rows. A stored value has room for no more. */
const MOST_SAMPLED = 30;

/** Hashes, so that no answer is stored where pupils might get it. */
const Samples = v.optional(v.record(v.string(), v.array(Count)), {});

const READING_FORMAT = 4;

export const StoredReading = v.object({
  ...Reading.entries,
  /** Readings had no number before 4. */
  format: v.optional(Count, 3),
  samples: Samples,
  rowSamples: Samples,
});
export type StoredReading = v.InferOutput<typeof StoredReading>;

export function remember(table: Table, reading: Reading): StoredReading {
  const lines = linesOf(table);
  const split = splitLines(lines, reading.split ?? 'none', reading.rows);
  const samples = Object.keys(reading.columns)
    .slice(0, MOST_SAMPLED)
    .map((column) => [column, valuesIn(split, Number(column)).slice(0, SAMPLES).map(hashText)]);
  const chosen = lines.filter(({ key }) => key in reading.rows).slice(0, MOST_SAMPLED);
  const rowsWith = rowsByWord(chosen.length > 0 ? lines : []);
  const rowSamples = chosen.map((line) => [
    line.key,
    wordsOf(line)
      .filter((word) => rowsWith.get(word)?.length === 1)
      .slice(0, SAMPLES),
  ]);
  return {
    ...reading,
    format: READING_FORMAT,
    samples: Object.fromEntries(samples),
    rowSamples: Object.fromEntries(rowSamples),
  };
}

export function recall(table: Table, stored: StoredReading | null): Reading {
  if (!stored) return NO_READING;
  const lines = linesOf(table);
  const { split, groups, format } = stored;
  const rows = rowsNow(lines, stored);
  const cut = splitLines(lines, split ?? 'none', rows);
  const columns = columnsNow(cut, stored);
  return { split, groups, rows, columns: format < READING_FORMAT ? columnsOfFormat3(columns, cut) : columns };
}

/** Where they are now, or none if the answers' has gone. One that was wholly retyped stays put. */
function columnsNow(lines: Line[], stored: StoredReading): Reading['columns'] {
  // With no samples they are declared, as on the page, where columns never move.
  if (Object.keys(stored.samples).length === 0) return stored.columns;
  const held = new Map(filledColumns(lines).map((column) => [column, new Set(valuesIn(lines, column).map(hashText))]));
  const placeOf = (was: number): number => {
    const matches = (column: number): number =>
      (stored.samples[was] ?? []).filter((hash) => held.get(column)?.has(hash)).length;
    return [...held.keys()].reduce((best, column) => (matches(column) > matches(best) ? column : best), was);
  };
  // A column that is in use takes the place of an unused one that has been deleted.
  const moved = Object.entries(stored.columns).sort(([, a], [, b]) => Number(b === 'unused') - Number(a === 'unused'));
  const columns = Object.fromEntries(moved.map(([was, role]) => [placeOf(Number(was)), role]));
  const [before, now] = [stored, { columns }].map(answerColumnsOf);
  return now.length === before.length && now.every((column) => held.has(column)) ? columns : {};
}

/** A row that was edited is the one with two of the samples that were once its alone. */
function rowsNow(lines: Line[], { rows, rowSamples }: StoredReading): Reading['rows'] {
  const keys = new Set(lines.map(({ key }) => key));
  const gone = Object.keys(rows).filter((key) => !keys.has(key));
  const rowsWith = rowsByWord(gone.length > 0 ? lines : []);
  const edited = gone.map((was) => {
    const found = (rowSamples[was] ?? []).flatMap((word) => rowsWith.get(word) ?? []);
    return [found.find((key, at) => found.indexOf(key) < at) ?? was, rows[was]];
  });
  return Object.fromEntries([...edited, ...Object.entries(rows).filter(([key]) => keys.has(key))]);
}

/** Each word twice: alone, and with its place in the row. So one word that stays where it was is enough. */
function wordsOf({ text }: Line): number[] {
  const words = plain(text).match(/\p{L}+/gu) ?? [];
  return [...new Set(words.flatMap((word, at) => (at === 0 || word.length > 3 ? [word, `${at} ${word}`] : [])))].map(
    hashText,
  );
}

function rowsByWord(lines: Line[]): Map<number, string[]> {
  const keys = new Map<number, string[]>();
  for (const line of lines)
    for (const word of wordsOf(line)) keys.get(word)?.push(line.key) ?? keys.set(word, [line.key]);
  return keys;
}
