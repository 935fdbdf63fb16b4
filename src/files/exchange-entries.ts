// The answers in a file's grid, each with its clue.

import { excerpt, firstFew } from '../base/excerpt';
import { MAX_ANSWER_SQUARES, MAX_ANSWERS, MAX_CLUE_LENGTH, MAX_SQUARE_LETTERS } from '../base/limits';
import { plural } from '../base/plural';
import { plainText } from '../base/spans';
import type { PlacedEntry } from '../kinds/from-list/list-puzzle';
import { LANGUAGES } from '../languages/languages';
import { RIGHT_TO_LEFT } from '../languages/right-to-left';
import { runsOf } from '../languages/runs';
import { signOf } from '../languages/signs';
import { carrySpans } from '../wordlist/carry-spans';
import { cleaned } from '../wordlist/lines';
import { labelOf } from '../worksheet/grid';
import { numberGrid } from '../worksheet/numbering';
import { wordLengths } from '../worksheet/rows';
import {
  BARRED,
  type ExchangeClue,
  type ExchangeFile,
  type ExchangeSquare,
  NO_SOLUTION,
  Unreadable,
} from './exchange-file';
import { type GridRun, runsIn } from './grid-runs';

export interface FileEntry extends PlacedEntry {
  squares: ExchangeSquare[];
  /** Whether its clue came with its length. */
  hadLength: boolean;
}

interface FileGrid {
  width: number;
  height: number;
  entries: FileEntry[];
  rightToLeft: boolean;
  losses: string[];
}

const ENUMERATION = /[1-9]\d*(?:[ ,-]+[1-9]\d*)*/;
/** Crossword Compiler counts the spaces after an answer as a word of no letters. */
const EMPTY_WORDS = /(?: 0)* *$/;
/** "See 5" or "Voir 5 vertical". In a .puz file, nothing else shows that an answer runs on. */
const POINTER = /^\p{L}+ (\d+)/u;

export function gridOf({ rows, clues }: ExchangeFile): FileGrid {
  const white = rows.flat().flatMap((square) => square ?? []);
  if (white.length > MAX_ANSWERS * MAX_ANSWER_SQUARES) throw new Unreadable('its grid is too large');
  const rightToLeft = white.filter(({ solution }) => RIGHT_TO_LEFT.test(solution)).length * 2 > white.length;
  const clueFor = ({ direction, squares: [first] }: GridRun<ExchangeSquare>): ExchangeClue | undefined =>
    clues.find((clue) => clue.direction === direction && clue.label === first.label);
  const asStored = runsIn(rows);
  checkRuns(asStored);
  // A row in Hebrew or Arabic may be stored from its first letter, or as it is seen. The numbers tell which.
  const mirrored = rightToLeft ? runsIn(rows.map((line) => [...line].reverse())) : [];
  const runs = mirrored.filter(clueFor).length > asStored.filter(clueFor).length ? mirrored : asStored;

  const used = new Set(runs.map(clueFor));
  const spare = clues.filter((clue) => !used.has(clue));
  const isInside = ({ direction, label }: ExchangeClue): boolean =>
    runs.some((run) => run.direction === direction && run.squares.slice(1).some((square) => square.label === label));
  if (spare.some(isInside)) throw new Unreadable(BARRED);
  if (spare.length > runs.length / 2) throw new Unreadable('its clues do not match the numbers in its grid');

  const pointedTo = new Set(clues.flatMap(({ spans }) => POINTER.exec(plainText(spans))?.[1] ?? []));
  const grid = numberGrid(
    runs.map((run, i) => ({ ...run, ...entryOf(run, clueFor(run), pointedTo), sourceRow: i + 1 })),
  );
  const alone = white.length - new Set(runs.flatMap(({ squares }) => squares)).size;
  const spareTexts = spare.map(({ spans }) => `“${excerpt(plainText(spans), 40)}”`);
  const unclued = grid.entries.filter(({ clue, picture }) => !clue && !picture);
  const losses = [
    alone > 0 && `Interlock removed ${plural(alone, 'square')} outside all answers of two or more letters.`,
    spare.length > 0 &&
      `Interlock removed ${plural(spare.length, 'clue')} with no answer in the grid: ${firstFew(spareTexts, 3)}.`,
    grid.entries.some(({ number, squares: [{ label }] }) => label && label !== `${number}`) &&
      'Its squares have new numbers, in reading order. Check any clue that names another clue.',
    unclued.length > 0 &&
      unclued.length < runs.length &&
      `It has no clue for ${firstFew(unclued.map(labelOf), 5)}. Pupils are given the letters there that no other answer crosses.`,
  ];
  return { ...grid, rightToLeft, losses: losses.flatMap((loss) => loss || []) };
}

function checkRuns(runs: GridRun<ExchangeSquare>[]): void {
  if (runs.length === 0) throw new Unreadable('its grid has no answers');
  if (runs.length > MAX_ANSWERS)
    throw new Unreadable(`it has ${runs.length} answers, and a puzzle can have only ${MAX_ANSWERS}`);
  if (runs.some(({ squares }) => squares.length > MAX_ANSWER_SQUARES))
    throw new Unreadable(`an answer in it is over the limit of ${MAX_ANSWER_SQUARES} squares`);
  const solutions = new Set(runs.flatMap(({ squares }) => squares.map(({ solution }) => solution.trim())));
  // A competition's file has one letter in every square.
  if (solutions.has('') || (solutions.size === 1 && runs.length > 1)) throw new Unreadable(NO_SOLUTION);
}

function cellOf({ solution }: ExchangeSquare): string {
  const text = cleaned(solution);
  const { runs, tail } = runsOf(text, { keepAccents: true });
  const [cells, sign] = [runs[0]?.cells, signOf(text)];
  if (sign) return sign;
  if (runs.length === 1 && !runs[0].gap && !tail && cells.length <= MAX_SQUARE_LETTERS) return cells.join('');
  throw new Unreadable(`a square has “${excerpt(text, 20)}”, but the limit is ${MAX_SQUARE_LETTERS} letters or digits`);
}

type Wording = Omit<FileEntry, keyof GridRun<ExchangeSquare> | 'number' | 'crossed' | 'sourceRow'>;

function entryOf(
  { squares }: GridRun<ExchangeSquare>,
  found: ExchangeClue | undefined,
  pointedTo: Set<string>,
): Wording {
  const cells = squares.map(cellOf);
  const whole = cleaned(plainText(found?.spans ?? []));
  if (whole.length > MAX_CLUE_LENGTH + 20)
    throw new Unreadable(`the clue “${excerpt(whole, 30)}” is over the limit of ${MAX_CLUE_LENGTH} characters`);
  const [ending = '', aside = ''] = /\(([^()]*)\)$/.exec(whole) ?? [];
  // The clue of an answer that runs on gives the length of all of it.
  const runsOn = found?.runsOn || pointedTo.has(found?.label ?? '');
  const fits = (total: number): boolean => total === cells.length || (runsOn && total > cells.length);
  const [inText, stated] = [aside, found?.enumeration ?? ''].map((text) => enumerationIn(text, fits));
  const enumeration = stated ?? inText ?? `${cells.length}`;
  const isLength = inText === enumeration;
  const bare = isLength ? whole.slice(0, -ending.length).trimEnd() : whole;
  const picture = found?.picture;
  // Our own files say "[Picture]" for readers that draw none.
  const clue = picture ? bare.replace(/^\[[\p{L}\p{M}]+\] ?/u, '') : bare;
  const spans = carrySpans(found?.spans, clue);
  const answer = answerFrom(cells, enumeration);
  const hadLength = isLength || stated !== undefined;
  return {
    cells,
    answer,
    clue,
    ...(spans && { spans }),
    ...(picture && { picture }),
    enumeration,
    hadLength,
    bonus: false,
  };
}

/** "5,4" from that, "5 4" or "5,4 letters", if its total fits the answer. */
function enumerationIn(text: string, fits: (total: number) => boolean): string | undefined {
  const [numbers = ''] = ENUMERATION.exec(text) ?? [];
  const rest = text.replace(numbers, '#').replace(EMPTY_WORDS, '');
  const enumeration = numbers.replace(/[ ,-]+/g, (gap) => (gap.includes('-') ? '-' : ','));
  const isLength = rest === '#' || Object.values(LANGUAGES).some(({ words }) => words.letters === rest);
  return isLength && fits(wordLengths(enumeration).reduce((a, b) => a + b)) ? enumeration : undefined;
}

/** The letters, with the spaces and hyphens that the enumeration gives them. */
export function answerFrom(cells: string[], enumeration: string): string {
  const rest = [...cells];
  return enumeration.replace(/([,-]?)(\d+)/g, (_, gap: string, length: string) => {
    const word = rest.splice(0, Number(length)).join('');
    return word && gap.replace(',', ' ') + word;
  });
}
