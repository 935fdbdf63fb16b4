// Splits text into the letters that go in squares. The language's rules are passed in, so that the pupils' file need
// not hold every language.

import type { Alphabet } from './language';

export interface Lettering extends Alphabet {
  keepAccents: boolean;
}

/** An unbroken run of letters and digits. */
export interface Run {
  /** Whatever stands between this run and the one before. */
  gap: string;
  cells: string[];
  folded: boolean;
}

// Spelt out rather than left to Intl.Segmenter, which some engines lack and whose conjuncts differ by version.
// A consonant stacks on the next through a virama (in Sinhala, a virama and a joiner); Thai and Lao AM are marks.
const VIRAMA = '\\u094d\\u09cd\\u0a4d\\u0acd\\u0b4d\\u0c4d\\u0ccd\\u0d4d\\u1039\\u17d2';
const LETTER = new RegExp(
  `[\\p{L}\\p{N}](?:[${VIRAMA}]\\u200d?\\p{L}|\\u0dca\\u200d\\p{L}|\\u200d(?=\\p{M})|[\\p{M}\\u0e33\\u0eb3\\u1160-\\u11ff])*`,
  'gu',
);
/** ASCII, but for the back tick, which is read as an apostrophe. */
const PLAIN_TEXT = /^[ -_a-~]*$/;
const JOINERS = /\u200c|\u200d/g;
/**
 * Invisible characters, which are dropped, as is the Arabic tatweel, which only stretches a word. The two zero-width
 * joiners stay, since they decide where an Indic letter ends.
 */
const IGNORABLE = /(?!\u200c|\u200d)[\p{Default_Ignorable_Code_Point}\p{Me}\u0640]/gu;
/**
 * The text that is safe to normalise. On the rest, NFKC would turn ™ into letters, split Thai AM and fuse Korean
 * letters that were typed apart.
 */
const HAS_PLAIN_FORM = /[^\p{S}\u0e33\u0eb3\u3131-\u318e]+/gu;
const APOSTROPHES = /[‘’`´\u02bb\u02bc\u05f3\u05f4\u1fbd]/g;

/**
 * The accented capitals that fold to the plain letter, matched in their decomposed (NFD) form. A Latin vowel with two
 * marks is Vietnamese or pinyin, and keeps them.
 */
const FOLDS = /^(?:[AEIOUYАЕИОУЫЭЮЯ][\u0300-\u0302]|[EIY]\u0308|C\u0327|[\p{sc=Grek}\p{sc=Hebr}]\p{M}+)$/u;
const ARABIC_VOWELS = /[\u064b-\u0652]|\u0670/g;
const LIGATURES: Record<string, string> = { Œ: 'OE', ẞ: 'SS' };

/** The runs of letters in any text, brackets or not, and what follows the last. */
export function runsOf(text: string, lettering: Lettering): { runs: Run[]; tail: string } {
  // Most lists are in plain English letters, and a long one has tens of thousands of words.
  if (PLAIN_TEXT.test(text) && !lettering.digraph && !lettering.capitals) return plainRunsOf(text);
  const plain = text
    .replace(IGNORABLE, '')
    .replace(APOSTROPHES, "'")
    .replace(HAS_PLAIN_FORM, (part) => part.normalize('NFKC'));
  const { digraph } = lettering;
  const runs: Run[] = [];
  let end = 0;
  for (let match = LETTER.exec(plain); match; match = LETTER.exec(plain)) {
    const gap = match.index > end ? plain.slice(end, match.index).replace(JOINERS, '') : '';
    if (gap || runs.length === 0) runs.push({ gap, cells: [], folded: false });
    const run = runs[runs.length - 1];
    const capital = capitalOf(match[0], lettering);
    const cells = lettering.keepAccents ? [capital] : fold(capital, lettering);
    if (cells[0] !== capital) run.folded = true;
    if (digraph && run.cells[run.cells.length - 1] + cells[0] === digraph) run.cells[run.cells.length - 1] = digraph;
    else run.cells.push(...cells);
    end = LETTER.lastIndex;
  }
  return { runs, tail: plain.slice(end).replace(JOINERS, '') };
}

function plainRunsOf(text: string): { runs: Run[]; tail: string } {
  const parts = text.toUpperCase().split(/([A-Z\d]+)/);
  const runs: Run[] = [];
  for (let at = 1; at < parts.length; at += 2)
    runs.push({ gap: parts[at - 1], cells: parts[at].split(''), folded: false });
  return { runs, tail: parts[parts.length - 1] };
}

function capitalOf(letter: string, { capitals }: Alphabet): string {
  if (letter.length === 1 && letter < '\u0080') return capitals?.[letter] ?? letter.toUpperCase();
  if (letter === 'ß') return 'ẞ';
  // Georgian is written without capitals, though Unicode gives it some.
  if (/\p{sc=Geor}/u.test(letter)) return letter;
  // Only the base letter is upper-cased, or Greek's iota subscript would become a letter of its own.
  const [base, ...marks] = letter.normalize('NFD');
  return ((capitals?.[base] ?? base.toUpperCase()) + marks.join('')).normalize('NFC');
}

function fold(capital: string, { ownLetters = '', alsoFolded = '' }: Alphabet): string[] {
  if ((capital.length === 1 && capital < '\u0080') || ownLetters.includes(capital)) return [capital];
  if (capital in LIGATURES) return [...LIGATURES[capital]];
  // Turkish î is İ under a circumflex, and keeps its dot.
  if (/^İ[\u0300-\u0302]$/.test(capital)) return ['İ'];
  const parts = capital.normalize('NFD');
  return [FOLDS.test(parts) || alsoFolded.includes(capital) ? parts[0] : capital.replace(ARABIC_VOWELS, '')];
}
