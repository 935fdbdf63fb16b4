// What the words in and around a list mean, in every language at once.

import { lazy } from '../base/lazy';
import { once } from '../base/once';
import type { ListWords } from '../languages/language';
import { LANGUAGES } from '../languages/languages';
import { OTHER_LANGUAGE_NAMES } from '../languages/other-languages';

/** What a label says of its column. A language or a topic may be either the answers or the clues. */
export type LabelKind =
  | 'answer'
  | 'clue'
  | 'easy-clue'
  | 'hard-clue'
  | 'hint'
  | 'pronunciation'
  | 'example'
  | 'group'
  | 'language'
  | 'topic'
  | 'bonus'
  | 'other';

/** A cell, read as the name of a column. */
export interface Label {
  kind: LabelKind;
  /** The same for labels that say the same, as "palabra" and "word" do. */
  meaning: string;
  /** False where some of its words are unknown, as in "Definition in your own words". */
  exact: boolean;
}

type Meaning = Omit<Label, 'exact'> & { words: string };

const LONGEST_LABEL = 40;
const TOPICS = [
  'country state país pays land',
  'capital capitale hauptstadt',
  ...'element symbol formula name acronym abbreviation year date event person front back infinitive past'.split(' '),
];

const ALL = Object.values(LANGUAGES);
const [SECTIONS, YES, COURTESIES, COMMON] = (['section', 'yes', 'courtesies', 'common'] as const).map((kind) =>
  lazy(() => wordSet(known(kind))),
);
const FILLERS = lazy(() => wordSet(`${known('filler')} ${known('easy')} ${known('hard')}`));
const LEVELS = lazy((): [LabelKind, Set<string>][] => [
  ['easy-clue', wordSet(known('easy'))],
  ['hard-clue', wordSet(known('hard'))],
]);
const FORM_LABELS = lazy(() =>
  wordSet(`${ALL.map(({ words }) => `${words.name} ${words.date}`).join(' ')} class period teacher`),
);

/** Where a label has words of two kinds the earlier wins: "Clue number", "Word meaning", "Bonus word". */
const MEANINGS = lazy((): Meaning[] => [
  { kind: 'other', meaning: 'other', words: known('other') },
  { kind: 'example', meaning: 'example', words: known('example') },
  { kind: 'pronunciation', meaning: 'pronunciation', words: known('pronunciation') },
  { kind: 'clue', meaning: 'clue', words: known('clue') },
  { kind: 'hint', meaning: 'clue', words: known('hint') },
  { kind: 'bonus', meaning: 'bonus', words: known('bonus') },
  ...eachItsOwn('language', [...ALL.map(({ listWords }) => listWords.names), ...OTHER_LANGUAGE_NAMES]),
  { kind: 'answer', meaning: 'answer', words: known('answer') },
  { kind: 'group', meaning: 'group', words: `${known('group')} ${known('section')}` },
  ...eachItsOwn('topic', TOPICS),
]);
const RANKS = lazy(() => {
  const ranks = new Map<string, number>();
  MEANINGS().forEach(({ words }, rank) => {
    for (const word of plain(words).split(' ')) if (!ranks.has(word)) ranks.set(word, rank);
  });
  return ranks;
});

/** Each way of reading a list asks about the same cells again. */
const labels = new Map<string, Label | null>();

export function labelOf(cell: string): Label | null {
  return cell.length > LONGEST_LABEL ? null : once(labels, cell, () => labelIn(cell));
}

function labelIn(cell: string): Label | null {
  if (isSectionHeading(cell)) return null;
  const all = wordsOf(cell.replace(/^#$|^№$/, 'number').replace(/\(.*\)|\d+/g, ''));
  const phrase = all.join('_');
  const words = RANKS().has(phrase) ? [phrase] : all.filter((word) => !FILLERS().has(word));
  const ranks = words.flatMap((word) => RANKS().get(word) ?? []);
  if (ranks.length === 0) return null;
  const { kind, meaning } = MEANINGS()[Math.min(...ranks)];
  const level = LEVELS().find(([, levelWords]) => wordsOf(cell).some((word) => levelWords.has(word)))?.[0];
  return { kind: meaning === 'clue' ? (level ?? kind) : kind, meaning, exact: ranks.length === words.length };
}

/** The meaning of a cell that holds nothing but a label. */
export function exactMeaning(cell: string): string | null {
  const label = labelOf(cell);
  return label?.exact ? label.meaning : null;
}

/** "Week 2" or "Unit 4: Space", but not the entry "week: 7 days". */
export function isSectionHeading(cell: string): boolean {
  const word = /^(\p{L}+) *#?\d/u.exec(cell)?.[1];
  return word !== undefined && SECTIONS().has(plain(word));
}

/** "Name: ____", or "Class:" with its value in the next cell. */
export function isFormLabel(cell: string): boolean {
  const word = /^(\p{L}+) ?(?::$|:? ?_{3})/u.exec(cell)?.[1];
  return word !== undefined && FORM_LABELS().has(plain(word));
}

export function isBonusMark(cell: string): boolean {
  return (
    /^(?:[xх×1*✓✔☑✅☒★⭐]\ufe0f?)$/iu.test(cell) || YES().has(wordsOf(cell).join('_')) || exactMeaning(cell) === 'bonus'
  );
}

/** Such as "the" and "and", which any sentence may have. */
export function isCommonWord(text: string): boolean {
  return text.length < 4 && COMMON().has(plain(text));
}

export function isCourtesy(text: string): boolean {
  return COURTESIES().has(wordsOf(text).join('_'));
}

export function isReplyWord(text: string): boolean {
  const word = wordsOf(text).join('_');
  return YES().has(word) || /^(?:NON?|NEIN|NAO|NEE|NIE)$/.test(word);
}

/** Each language or topic has a meaning of its own, which is its first name. */
function eachItsOwn(kind: LabelKind, names: string[]): Meaning[] {
  return names.map((words) => ({ kind, meaning: words.split(' ')[0], words }));
}

function known(kind: keyof ListWords): string {
  return ALL.flatMap(({ listWords }) => listWords[kind] ?? []).join(' ');
}

function wordSet(words: string): Set<string> {
  return new Set(plain(words).split(' '));
}

function wordsOf(text: string): string[] {
  return plain(text.slice(0, LONGEST_LABEL)).match(/\p{L}+|\d+/gu) ?? [];
}

/** Capitals, because they bring Turkish ı and Greek ς together with their other forms. */
export function plain(text: string): string {
  if (/^[ -~]*$/.test(text)) return text.toUpperCase();
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toUpperCase();
}

/** What two typings of one name have in common, whatever their case and spacing. */
export function nameKey(text: string): string {
  return text.toUpperCase().replace(/\s+/g, '');
}

/** Whether a cell could head a column, as against being a question or a clue. */
export function mayBeHeading(text: string): boolean {
  return /^(?=.*[\p{L}#№])\S+(?: \S+){0,2}$/u.test(text) || [text, text.split(' ')[0]].some(exactMeaning);
}

/** Two cells are header words, and the rest could be. */
export function namesTwoColumns(texts: string[]): boolean {
  return new Set(texts.map(exactMeaning).filter(Boolean)).size > 1 && texts.every(mayBeHeading);
}
