import { excerpt, firstFew } from '../base/excerpt';
import { MAX_ANSWER_SQUARES, MAX_CLUE_LENGTH, MAX_TITLE_LENGTH } from '../base/limits';
import type { Span } from '../base/spans';
import { haveSameTwins } from '../kinds/from-list/retyped-clues';
import { completed, isFromList, kindNamed, type Puzzle, worksheetAt, worksheetOf } from '../kinds/kinds';
import { cellSpans } from '../outputs/sheets/clue-cell';
import { readClueField, TITLE_FIELD } from '../outputs/sheets/field';
import type { TypedCell } from '../outputs/sheets/typed-cells';
import { plainWords } from '../outputs/text/plain-clue';
import { CELL_ERROR } from '../wordlist/check-rows';
import { cleaned } from '../wordlist/lines';
import { CALCULATION } from '../wordlist/numbers';
import { clueText } from '../worksheet/clue-text';
import { type Entry, identityOf, labelOf, spansAt } from '../worksheet/grid';
import { gridIdOf } from '../worksheet/grid-id';
import { type Level, levelLabel } from '../worksheet/levels';
import { wordLengths } from '../worksheet/rows';
import { bareClue } from '../worksheet/wording';
import { type Clue, cluesOf } from '../worksheet/worksheet';
import { spansFromCell } from './retyped-spans';

const MOST_NAMED = 4;

export interface Retyped {
  puzzles: Puzzle[];
  /** The cells whose text the puzzles now have, so that they may be drawn over. */
  taken: TypedCell[];
  /** What has changed, and why any other cell cannot be used. */
  news: string[];
  problems: string[];
}

/** One retyped cell: what it is called, what it now says, and how that goes into a version, unless it is there. */
interface Correction {
  name: string;
  text: string;
  longest: number;
  /** A picture needs no words. */
  mayBeEmpty?: boolean;
  /** Whether its words are as they were. */
  isOnlyRestyled?: boolean;
  apply: ((puzzle: Puzzle) => Puzzle) | null;
}

/** Takes in the title and the clues that were retyped or restyled on the puzzle's tab, which shows the first version. */
export function withRetyped(puzzles: Puzzle[], typed: readonly TypedCell[]): Retyped {
  const retyped: Retyped = { puzzles, taken: [], news: [], problems: [] };
  const restyled: string[] = [];
  for (const cell of typed) {
    if (!cell.field) continue;
    const [[first], text] = [retyped.puzzles, cleaned(cell.text)];
    const correction = cell.field === TITLE_FIELD ? ofTitle(first, text) : ofClue(first, cell.field, text, cell);
    if (cell.hasSameText && !correction?.apply) continue;
    if (!correction) {
      retyped.problems.push(
        `“${excerpt(text, 60)}” was typed over a clue of an earlier layout. Delete it from the tab.`,
      );
      continue;
    }
    const problem = problemWith(correction);
    if (problem) {
      retyped.problems.push(`The ${correction.name} on the tab ${problem}, so the puzzle keeps the one that it had.`);
      continue;
    }
    retyped.taken.push(cell);
    const { apply } = correction;
    if (!apply) continue;
    retyped.puzzles = retyped.puzzles.map((puzzle) => provedAgain(puzzle, apply(puzzle)));
    if (correction.isOnlyRestyled) restyled.push(`the ${correction.name}`);
    else
      retyped.news.push(`The ${correction.name} is now “${excerpt(correction.text, 60)}”, as you typed it on the tab.`);
  }
  if (restyled.length > 0)
    retyped.news.push(`Italics, bold and underlining are now as on the tab in ${firstFew(restyled, MOST_NAMED)}.`);
  return retyped;
}

/** As if it had been retyped on the tab, for every level that has no clue of its own. */
export function reworded(puzzle: Puzzle, entry: Entry, clue: string): Puzzle {
  return provedAgain(puzzle, withClueFor(puzzle, entry, { clue }, null));
}

/** A retyped clue may now be that of another answer too. */
function provedAgain(before: Puzzle, after: Puzzle): Puzzle {
  const isClued = isFromList(before) && isFromList(after) && kindNamed(before.kind).needs === 'clues';
  const isSame = !isClued || haveSameTwins(before.entries, after.entries);
  return isSame ? after : completed({ ...after, givenLetters: undefined });
}

function problemWith({ text, longest, mayBeEmpty }: Correction): string {
  if (CELL_ERROR.test(text)) return `shows the error ${text} (type ' before a text that starts with =, + or -)`;
  if (text === '' && !mayBeEmpty) return 'has no words';
  return text.length > longest ? `has ${text.length} characters and the limit is ${longest}` : '';
}

function ofTitle(first: Puzzle, typed: string): Correction {
  const { title, name } = worksheetOf(first);
  const text = typed.replace(title.slice(name.length), '').trim();
  const apply = (puzzle: Puzzle): Puzzle => ({ ...puzzle, style: { ...puzzle.style, title: text } });
  return { name: 'title', text, longest: MAX_TITLE_LENGTH, apply: text === name ? null : apply };
}

/** Null if it was typed over a clue of another layout. */
function ofClue(first: Puzzle, field: string, typed: string, cell: TypedCell): Correction | null {
  const { level, grid, ...place } = readClueField(field);
  const worksheet = worksheetAt(first, level);
  if (gridIdOf(worksheet) !== grid) return null;
  const isThere = ({ number, direction }: Entry | Clue): boolean =>
    number === place.number && direction === place.direction;
  const [entry, clue] = [first.entries.find(isThere) as Entry, cluesOf(worksheet).find(isThere) as Clue];
  const words = typed === clueText(clue) ? clue.text : withoutLength(typed, clue);
  // The tab shows H_2O as H₂O.
  const text = words === plainWords(clue) ? clue.text : words;
  const hasSameWords = text === clue.text;
  // A tab that could not be redrawn is behind the puzzle, and its old words are no correction.
  if (cell.hasSameText && !hasSameWords) return null;
  const before = text === words ? spansAt(entry, level) : cellSpans(clue);
  const { spans, isRestyled } = spansFromCell(cell, before, words, text);
  const change = hasSameWords ? { spans } : { clue: text, spans };
  const isOwnLevel = first.style.levels || entry.levelClues?.[level] !== undefined;
  const apply = (puzzle: Puzzle): Puzzle => withClueFor(puzzle, entry, change, isOwnLevel ? level : null);
  const name = `${first.style.levels ? `${levelLabel(level)} ` : ''}clue for ${labelOf(entry)}`;
  return {
    name,
    text,
    longest: MAX_CLUE_LENGTH,
    mayBeEmpty: Boolean(clue.picture),
    isOnlyRestyled: hasSameWords,
    apply: hasSameWords && !isRestyled ? null : apply,
  };
}

/** The cell showed a length. The teacher may have left it, typed on after it, or put one of their own in its place. */
function withoutLength(typed: string, { enumeration, hint }: Clue): string {
  const rest = hint === null ? typed : typed.replace(new RegExp(` ?\\((?:${enumeration}|${hint})\\)(\\.$)?`, 'g'), '');
  const [, words = '', lengths = ''] = /^(.*\S)\s*\((\d+(?: ?[,-] ?\d+)*)\)\.?$/s.exec(rest) ?? [];
  const isLength =
    hint !== null && lengths && !CALCULATION.test(rest) && wordLengths(lengths).every((n) => n <= MAX_ANSWER_SQUARES);
  return bareClue({ clue: isLength ? words : rest, enumeration }).trim();
}

type ClueChange = { clue?: string; spans?: Span[] };

/** The entry may be from another version. */
function withClueFor(puzzle: Puzzle, entry: Entry, change: ClueChange, level: Level | null): Puzzle {
  const entries = puzzle.entries.map((each) =>
    identityOf(each) === identityOf(entry) ? withClue(each, change, level) : each,
  );
  return { ...puzzle, entries } as Puzzle;
}

/** For one level, or with none for all that have no clue of their own. The originals stay those of the list. */
function withClue(entry: Entry, change: ClueChange, level: Level | null): Entry {
  const before = (level && entry.levelClues?.[level]) || entry;
  const { clue, spans, originalClue, originalSpans } = before;
  const originals =
    originalClue === undefined ? { originalClue: clue, originalSpans: spans } : { originalClue, originalSpans };
  const after = { clue, ...change, ...originals };
  return level ? { ...entry, levelClues: { ...entry.levelClues, [level]: after } } : { ...entry, ...after };
}
