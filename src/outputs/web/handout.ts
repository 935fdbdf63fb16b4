import { hashText } from '../../base/random';
import type { Span } from '../../base/spans';
import { hasGroups, lettersIn } from '../../languages/groups';
import type { Keyboard } from '../../languages/keys';
import type { Language, SolverWords } from '../../languages/language';
import { LANGUAGE_CODES, LANGUAGES, type LanguageCode } from '../../languages/languages';
import { runsOf } from '../../languages/runs';
import type { Direction } from '../../layout/placement';
import { gridIdOf } from '../../worksheet/grid-id';
import { spellingsOf } from '../../worksheet/spellings';
import {
  type Clue,
  cluesOf,
  isWhite,
  type WhiteSquare,
  type WordGroup,
  type Worksheet,
} from '../../worksheet/worksheet';
import { type Aids, isTest } from './aids';
import { keyboardOf } from './keyboard';
import { seal } from './seal';
import { spokenSpans } from './spoken-spans';

/**
 * Replaces each letter of the solution in a test. It cannot be typed, so the page never thinks that the grid is solved.
 */
const WITHHELD = '?';

export interface HandoutClue extends Omit<Clue, 'answer' | 'enumeration' | 'isEmoji' | 'squares'> {
  /** Where there are `spans` to draw, this is the clue as it is said. */
  text: string;
  isEmoji?: true;
  /** Indexes into the handout's squares. */
  squares: number[];
  /**
   * Only in an answer with groups: how many letters each square takes. Typing needs that much, even in a test. A list of
   * the groups in use would do too, but would give away whole syllables.
   */
  sizes?: number[];
}

export interface SquareMarkings {
  number?: number;
  /** Its label in the hidden word. */
  mark?: string;
  given?: true;
  isShaded?: true;
  bars?: Direction[];
}

export interface HandoutGroup extends WordGroup {
  /** The letters that each word puts in the grid. */
  spellings: string[];
}

/** All that a pupil's file holds of one worksheet. */
export interface Handout
  extends Keyboard,
    Pick<
      Worksheet,
      | 'title'
      | 'width'
      | 'height'
      | 'rightToLeft'
      | 'emptySquares'
      | 'isSolid'
      | 'language'
      | 'levelMark'
      | 'blanks'
      | 'instructions'
      | 'smallLetters'
      | 'isClued'
    > {
  wordGroups: HandoutGroup[];
  /** A hash of the content. Progress is saved under it, so a changed puzzle never opens with the old one's progress. */
  id: string;
  aids: Aids;
  words: SolverWords & Pick<Language['words'], Direction | 'hiddenWord' | 'copyMarked'>;
  /** In reading order. Most have no markings, and as bare pairs they keep a link's reply small. */
  squares: [row: number, col: number, markings?: SquareMarkings][];
  clues: HandoutClue[];
  /** The squares of each of its words. */
  hiddenWord: number[][];
  /** The grid's id. A hand-in carries it, to say which grid to mark it against. */
  grid: number;
  /** The word for a gap in each language of its clues, of those that Interlock has. */
  gapWords: Record<string, string>;
  /** The solution, obscured by `seal`. */
  sealed: number[];
  /** Second spellings, obscured likewise. A test has none. */
  otherSpellings?: [clue: number, sealed: number[]][];
}

export function handoutOf(worksheet: Worksheet, aids: Aids): Handout {
  const { title, width, height, rightToLeft, emptySquares, language, words } = worksheet;
  const { levelMark, blanks, instructions, smallLetters, isClued } = worksheet;
  const white = worksheet.rows.flat().filter(isWhite);
  const indexes = new Map(white.map((square, i) => [square, i]));
  const indexOf = (square: WhiteSquare): number => indexes.get(square) as number;
  const letters = white.map(({ solution }) => solution);
  const content = cluesOf(worksheet).map(
    ({ number, direction, text, enumeration, squares, spans, picture, isLetters }) => ({
      number,
      direction,
      // Which sign stands between the words of a gap clue is no part of the puzzle.
      text: isLetters ? text.replace(/ - /g, ' / ') : text,
      enumeration,
      squares: squares.map(indexOf),
      // The text already says what is raised or lowered.
      spans: spans?.some(({ bold, italic, underline }) => bold || italic || underline)
        ? spans.map(settingOf)
        : undefined,
      picture: picture?.id,
    }),
  );
  // Pupils' progress is saved under `id`. So that existing saves still open, the level, given letters, spans and
  // pictures add nothing to the hash when there are none.
  const help = [levelMark, ...white.filter(({ given }) => given).map(indexOf)].filter((part) => part !== '');
  const id = hashText(JSON.stringify([title, content, letters, ...help, ...(isTest(aids) ? ['test'] : [])])).toString(
    36,
  );
  const spellings = cluesOf(worksheet).map((clue) => spellingsOf(worksheet, clue));
  const keyboard = keyboardOf(worksheet, spellings.flat(2), isTest(aids));
  const otherSpellings = spellings.flatMap(([, ...others], clue) =>
    others.map((other): [number, number[]] => [clue, seal(other, id)]),
  );
  return {
    id,
    title,
    width,
    height,
    rightToLeft,
    emptySquares,
    language,
    levelMark,
    blanks,
    instructions,
    smallLetters,
    isClued,
    // A test's page has no answers, so it cannot work out a score.
    aids: { ...aids, score: aids.score && !isTest(aids) },
    words: {
      ...LANGUAGES[language].solverWords,
      across: words.across,
      down: words.down,
      copyMarked: words.copyMarked,
      hiddenWord: words.hiddenWord,
    },
    squares: white.map(blankSquareOf),
    isSolid: worksheet.isSolid,
    clues: cluesOf(worksheet).map(({ answer, enumeration, isEmoji, squares, ...shown }, i) => ({
      ...shown,
      text: shown.spans ? spokenSpans(shown.spans, LANGUAGES[shown.language as LanguageCode]?.words.power) : shown.text,
      isEmoji: isEmoji || undefined,
      squares: squares.map(indexOf),
      sizes: sizesOf(keyboard, spellings[i][0]),
    })),
    hiddenWord: worksheet.hiddenWord?.words.map((word) => word.map(indexOf)) ?? [],
    wordGroups: worksheet.wordGroups.map((group) => ({
      ...group,
      spellings: group.words.map((word) => spellingOf(worksheet, word)),
    })),
    grid: gridIdOf(worksheet),
    gapWords: Object.fromEntries(
      LANGUAGE_CODES.filter(
        (code) => code === language || cluesOf(worksheet).some((clue) => clue.language === code),
      ).map((code) => [code, LANGUAGES[code].solverWords.gap]),
    ),
    ...keyboard,
    ...(otherSpellings.length > 0 && !isTest(aids) && { otherSpellings }),
    sealed: seal(
      white.map(({ solution, given }) => (isTest(aids) && !given ? WITHHELD : solution)),
      id,
    ),
  };
}

/** A list, because the order of a span's fields changes when it is stored. */
function settingOf({ text, bold, italic, underline }: Span): unknown[] {
  return [text, bold, italic, underline];
}

function sizesOf(keyboard: Keyboard, cells: string[]): number[] | undefined {
  return hasGroups(keyboard, cells) ? cells.map((cell) => lettersIn(cell).length) : undefined;
}

/** The letters that the word has in the grid, which may leave out an article or a part in brackets. */
function spellingOf(worksheet: Worksheet, word: string): string {
  const squares = cluesOf(worksheet).find(({ answer }) => answer === word)?.squares;
  const cells =
    squares?.map(({ solution }) => solution) ?? runsOf(word, worksheet.lettering).runs.flatMap((run) => run.cells);
  return cells.join('');
}

function blankSquareOf({ row, col, number, mark, given, bars, isShaded }: WhiteSquare): Handout['squares'][number] {
  const markings = {
    ...(number && { number }),
    ...(mark && { mark }),
    ...(given && { given }),
    ...(isShaded && { isShaded }),
    ...(bars.length > 0 && { bars }),
  };
  return Object.keys(markings).length > 0 ? [row, col, markings] : [row, col];
}
