// Entries that take several rows each. They are only ever proposed.

import { shareOf } from '../base/share-of';
import { exactMeaning, isSectionHeading } from './list-words';
import { withoutMarker } from './numbering';
import { startsWithTerm } from './pairs';
import { RIGHT_HEADING } from './quiz';
import { isTerm, wordsIn } from './wordiness';

/** What starts a line of an entry, as "Q:" and "Answer:" do. */
const FIELD = /^(\p{L}[\p{L}_ ]{0,20}?) ?\d*[:\t] ?/u;

interface TallEntry {
  start: number;
  count: number;
  cells: string[];
}

/** For rows that the teacher says come in twos, though nothing marks them so. Titles and headings stand alone. */
export function inTwos(texts: string[]): TallEntry[] {
  const own = [...texts.keys()].filter((at) => !isSectionHeading(texts[at]));
  // One that is left over is most likely the title.
  const paired = own.slice(own.length % 2);
  return inPairs(
    texts,
    paired.filter((at, i) => i % 2 === 0 && paired[i + 1] === at + 1),
  );
}

/** None, unless entries of one such kind take up a good part of the rows. */
export function tallEntriesIn(texts: string[]): TallEntry[] {
  const rowsIn = (entries: TallEntry[]): number => entries.reduce((sum, { count }) => sum + count, 0);
  for (const find of [quizzesIn, recordsIn, questionsIn, termsIn]) {
    const entries = find(texts);
    if (entries.length > 1 && rowsIn(entries) * 3 > texts.length) return entries;
  }
  return [];
}

/** A question, its options, and a mark or a line that gives the right one. */
function quizzesIn(texts: string[]): TallEntry[] {
  const starts = startsIn(texts, (text, next) => text.endsWith('?') || /^\*?\(?a[.)] /i.test(next));
  return starts.flatMap((start, at) => {
    const block = texts.slice(start + 1, starts[at + 1]);
    const right = block.filter((text) => RIGHT_HEADING.test(fieldOf(text)) || text.length === 1).slice(-1);
    const options = block.slice(0, right.length > 0 ? block.lastIndexOf(right[0]) : block.length);
    const cells = [unlabelled(texts[start]), unlabelled(right[0] ?? ''), ...options];
    return options.length > 1 ? [{ start, count: 1 + options.length + right.length, cells }] : [];
  });
}

/** Lines that each name their field, as "Word: oak" and "Meaning: A tree" do. A field's text may be on the next line. */
function recordsIn(texts: string[]): TallEntry[] {
  const fields = texts.map(fieldOf);
  const names = [...new Set(fields.filter(Boolean))].filter((name) => fields.indexOf(name) < fields.lastIndexOf(name));
  if (names.length < 2 || shareOf(fields, (field) => names.includes(field)) < 0.4) return [];
  const starts = [...fields.keys()].filter((at) => fields[at] === names[0]);
  const textPlace = (at: number): number => (unlabelled(texts[at]) || fields[at + 1] !== '' ? at : at + 1);
  return starts.map((start, next) => {
    const own = fields.slice(start, starts[next + 1]);
    const places = names.map((name) => (own.includes(name) ? textPlace(start + own.indexOf(name)) : -1));
    const cells = places.map((at) => unlabelled(texts[at] ?? ''));
    return { start, count: Math.max(...places) - start + 1, cells };
  });
}

/** A question with its answer below it. */
function questionsIn(texts: string[]): TallEntry[] {
  return inPairs(
    texts,
    startsIn(texts, (text, next) => text.endsWith('?') && !next.endsWith('?')),
  );
}

/** A term with its definition below it. */
function termsIn(texts: string[]): TallEntry[] {
  const isHead = (text: string): boolean => isTerm(text) && !startsWithTerm(text) && !isSectionHeading(text);
  const defines = (text: string, term: string): boolean =>
    !startsWithTerm(text) && (wordsIn(text) > wordsIn(term) + 1 || text.endsWith('.'));
  const starts = startsIn(texts.map(bare), (text, next) => isHead(text) && defines(next, text));
  return inPairs(
    texts,
    starts.filter((at, i) => starts[i - 1] !== at - 1),
  );
}

const fieldOf = (text: string): string => FIELD.exec(withoutMarker(text))?.[1] ?? '';
const unlabelled = (text: string): string => withoutMarker(text).replace(FIELD, '');

/** Without a bullet, a colon at either end, a label such as "Definition:", or a pronunciation and what follows it. */
const bare = (text: string): string =>
  withoutMarker(text)
    .replace(FIELD, (field) => (exactMeaning(field) ? '' : field))
    .replace(/^: ?|:$|\s\/\S+\/(?: .*)?$/g, '');

function startsIn(texts: string[], test: (text: string, next: string) => boolean): number[] {
  return [...texts.keys()].slice(0, -1).filter((at) => test(texts[at], texts[at + 1]));
}

function inPairs(texts: string[], starts: number[]): TallEntry[] {
  return starts.map((start) => ({ start, count: 2, cells: texts.slice(start, start + 2).map(bare) }));
}
