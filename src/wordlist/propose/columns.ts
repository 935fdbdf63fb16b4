import { MAX_COLUMNS } from '../../base/limits';
import { shareOf } from '../../base/share-of';
import { filledColumns, type Line } from '../lines';
import { exactMeaning, isSectionHeading, type Label, type LabelKind, labelOf, plain } from '../list-words';
import { isNumbering, withoutNumbering } from '../numbering';
import { CALCULATION, NUMBER } from '../numbers';
import { isRunOfWords } from '../word-runs';
import { PHRASE, wordiness } from '../wordiness';

/** What a column looks like, judged by a sample of its rows. */
export interface Column {
  number: number;
  heading: string;
  label: Label | null;
  /** Row by row, without numbering, and with "" for an empty cell. */
  cells: string[];
  /** The cells that hold something. */
  values: string[];
  /** It only counts the rows. */
  isNumbering: boolean;
  /** Its heading or its own words say that it holds units or weeks. */
  isUnits: boolean;
  isNearlyEmpty: boolean;
  /** Half its cells or more are runs of words. */
  isRuns: boolean;
  // The rest only put the proposals in order.
  isPhrases: boolean;
  /** A few texts, each in many rows. */
  repeats: boolean;
  /** Numbers, tags, links, ticks or phonetics. */
  isClutter: boolean;
  /** Pinyin, kana or a romanisation. */
  isPronunciation: boolean;
}

/** Enough to tell by, so that a long list takes no longer. */
const SAMPLE_LINES = 200;
const SAMPLE_LENGTH = 200;

const CODE =
  /^(?:TRUE|FALSE|https?:\S+|\[.+\]|\/.+\/|\S+\.(?:mp3|png|jpe?g)|[A-Z]\d|#\p{L}.*)$|\p{Ll}{2}(?:_|::)[\p{L}\d]|[ˈˌːəɪʊʌɑʃʒ]/u;
const KANA_OR_PINYIN = /^[\p{scx=Hira}\p{scx=Kana}\p{P}\s～]+$|[āēīōūǎěǐǒǔǖǘǚǜ]|^(?:[a-zü]+[1-5] ?)+$/u;

/** A question, a calculation, or a sentence with a gap. */
export const asks = (text: string): boolean => /[?？]$|___/.test(text) || CALCULATION.test(text);

export function columnsOf(entries: Line[], header?: Line): Column[] {
  // The first rows show whether a column counts, and rows from all through the list whether it repeats.
  const step = Math.ceil((2 * entries.length) / SAMPLE_LINES);
  const sample = entries.filter((_, at) => at < SAMPLE_LINES / 2 || at % step === 0);
  // A column that has only its heading may be waiting for the clues.
  const awaited = header?.cells.map((text) => (exactMeaning(text) === 'clue' ? text : '')) ?? [];
  const numbers = filledColumns([{ cells: awaited }, ...entries]).slice(0, MAX_COLUMNS);
  return numbers.map((number, place) => {
    const cells = withoutNumbering(sample.map((line) => (line.cells[number] ?? '').slice(0, SAMPLE_LENGTH)));
    const values = cells.filter(Boolean);
    const most = (test: (value: string) => boolean): boolean => shareOf(values, test) > 0.7;
    const heading = header?.cells[number] ?? '';
    const label = labelOf(heading);
    const isNumbers = most((value) => NUMBER.test(value));
    const repeats = new Set(values.map(plain)).size * 2 <= values.length;
    // "Term" may head the terms of the school year, and "Part" the parts of a cell.
    const headsBlocks = repeats && place < numbers.length - 1;
    const namesUnits = label?.kind === 'group' ? isNumbers || headsBlocks : headsBlocks && plain(heading) === 'TERM';
    return {
      number,
      heading,
      label,
      cells,
      values,
      // In the last column, or beside it under "Clue", 1, 2 and 3 are what "uno", "dos" and "tres" mean.
      isNumbering:
        place < numbers.length - (label?.kind === 'clue' ? 2 : 1) && isNumbering(values.slice(0, SAMPLE_LINES / 2)),
      isUnits: namesUnits || most(isSectionHeading),
      isNearlyEmpty: values.length * 4 <= sample.length,
      isRuns: shareOf(values, isRunOfWords) >= 0.5,
      isPhrases: wordiness(values) >= PHRASE,
      repeats,
      isClutter: isNumbers || most((value) => CODE.test(value)),
      isPronunciation: label?.kind === 'pronunciation' || shareOf(values, (value) => KANA_OR_PINYIN.test(value)) > 0.4,
    };
  });
}

/** The share of the rows that have both cells in which the two pass the test. */
export function shareOfRows(a: Column, b: Column, test: (a: string, b: string) => boolean): number {
  const rows = [...a.cells.keys()].filter((at) => a.cells[at] && b.cells[at]);
  return shareOf(rows, (at) => test(a.cells[at], b.cells[at]));
}

export const isLabelled =
  (...kinds: LabelKind[]) =>
  ({ label }: Column): boolean =>
    kinds.includes(label?.kind as LabelKind);
