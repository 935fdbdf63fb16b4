// Makes one of our puzzles from an ipuz or .puz file, on the same grid.

import * as v from 'valibot';
import { excerpt } from '../base/excerpt';
import { MAX_CLUE_LENGTH, MAX_HIDDEN_LETTERS, MAX_TITLE_LENGTH } from '../base/limits';
import { hashText } from '../base/random';
import { wordKey } from '../kinds/from-list/list-puzzle';
import { completed, type Puzzle, SoundPuzzle } from '../kinds/kinds';
import { SEARCH_EDITION } from '../layout/options';
import { detectRules } from '../wordlist/detect-rules';
import { type LetterRules, spell } from '../wordlist/letters';
import { cleaned } from '../wordlist/lines';
import { markOf } from '../worksheet/mark';
import { piecesOf } from '../worksheet/pieces';
import { wordLengths } from '../worksheet/rows';
import { type Position, positionsOf } from '../worksheet/squares';
import { givenIn, withGivenLetters } from '../worksheet/starters';
import { type ChosenLetter, Style } from '../worksheet/style';
import { withDefaultTitle } from '../worksheet/title';
import { answerFrom, type FileEntry, gridOf } from './exchange-entries';
import { type ExchangeFile, type ExchangeSquare, Unreadable } from './exchange-file';
import { partsOfNotes } from './exchange-notes';

/** A newspaper's grid has letters in more of its squares than this, and is printed with the rest black. */
const FULL_GRID = 0.6;

/** A square of the grid, as one of its answers has it. */
interface Letter extends Position, ExchangeSquare {
  cell: string;
  chosen: ChosenLetter;
  isCrossed: boolean;
}

/** `usual` is the style that a new puzzle would have. */
export function puzzleOfExchange(file: ExchangeFile, usual: Partial<Style>): { puzzle: Puzzle; losses: string[] } {
  const { losses: gridLosses, ...grid } = gridOf(file);
  const { width, height, entries } = grid;
  const losses = [...file.losses, ...gridLosses];
  const isClued = entries.some(({ clue, picture }) => clue || picture);
  if (!isClued && new Set(entries.map(wordKey)).size < entries.length)
    throw new Unreadable('it has no clues, and cannot be a fill-in because a word is in it twice');
  if (!isClued) losses.push('It has no clues, so it is a fill-in.');

  const lines = lettersOf(entries);
  const letters = [...new Map(lines.flat().map((letter) => [letter.row * width + letter.col, letter]))]
    .sort(([a], [b]) => a - b)
    .map(([, letter]) => letter);
  const given = lines.flatMap((line, i) => {
    const lacksClue = isClued && !entries[i].clue && !entries[i].picture;
    return line.filter(({ isGiven, isCrossed }) => isGiven || (lacksClue && !isCrossed));
  });

  const intro = partsOfNotes(cleaned(file.intro));
  const instructions = cleaned([intro.instructions, ...file.credits].filter(Boolean).join(' · '));
  if (instructions.length > MAX_CLUE_LENGTH) losses.push('Its instructions were too long, so the end is left out.');
  const notesText = excerpt(cleaned(file.notes), MAX_CLUE_LENGTH);
  if (notesText) losses.push(`Its notes are left out, because they may explain the answers: “${notesText}”`);
  // Our older .puz files cannot be told from other programs', so their word bank and hidden word are among such notes.
  const notes = partsOfNotes(cleaned(file.intro || file.notes));
  const hidden = hiddenWordIn(letters, notes.hiddenEnumeration);
  const style = v.parse(Style, {
    ...usual,
    ...(letters.length > FULL_GRID * width * height && entries.length > 20 && { emptySquares: 'black' }),
    ...(given.length > 0 && { chosenLetters: given.map(({ chosen }) => chosen), lettersTo: 'all' }),
    title: shortened(cleaned(file.title), MAX_TITLE_LENGTH),
    wordBank: isClued && notes.hasWordBank,
    lengths: entries.some(({ hadLength }) => hadLength),
    wordBars: file.hasWordBars,
  });
  const puzzle = completed(
    v.parse(SoundPuzzle, {
      ...grid,
      kind: isClued ? 'crossword' : 'fill-in',
      style,
      titles: [],
      listInstructions: shortened(instructions, MAX_CLUE_LENGTH),
      rules: rulesFor(entries, style.language),
      seed: hashText(entries.map(wordKey).join()).toString(36),
      hiddenWord: hidden.word,
      version: null,
      options: { setApart: piecesOf(grid).length > 1 },
      search: { steps: 0, cutShort: false, repeatable: false, edition: SEARCH_EDITION },
      pickedFrom: null,
      listWords: isClued ? null : entries.map(wordKey).sort(),
      ...{ leftOut: [], passedOver: [], notices: [] },
    }),
  );
  const titled = style.title ? withDefaultTitle(puzzle) : puzzle;
  return { puzzle: givingAll(titled, given), losses: [...losses, ...(hidden.loss ? [hidden.loss] : [])] };
}

/** The limits count units, of which a character may have two. */
function shortened(text: string, length: number): string {
  return excerpt(text, length - Math.min(length / 2, text.length - [...text].length));
}

function lettersOf(entries: FileEntry[]): Letter[][] {
  const uses = new Map<ExchangeSquare, number>();
  for (const square of entries.flatMap(({ squares }) => squares)) uses.set(square, (uses.get(square) ?? 0) + 1);
  return entries.map((entry) =>
    positionsOf(entry).map((position, index) => ({
      ...entry.squares[index],
      ...position,
      cell: entry.cells[index],
      chosen: { letters: entry.cells.join(''), index },
      isCrossed: uses.get(entry.squares[index]) === 2,
    })),
  );
}

/** A letter that the teacher chooses never completes an answer, but a file may give a whole one as an example. */
function givingAll(puzzle: Puzzle, given: Position[]): Puzzle {
  const shown = new Set(givenIn(puzzle, 'core').map(({ row, col }) => `${row} ${col}`));
  const areShown = given.every(({ row, col }) => shown.has(`${row} ${col}`));
  return areShown ? puzzle : withGivenLetters(puzzle, [...givenIn(puzzle, 'needed'), ...given]);
}

/** The rules by which what a pupil types becomes these very squares. */
function rulesFor(entries: FileEntry[], language: LetterRules['language']): LetterRules {
  const pairs = entries.map(({ answer, clue }) => ({ text: answer, clue }));
  const detected = detectRules(pairs, { language, keepAccents: false, dropArticles: false }, '', '', true);
  const accented = { ...detected, keepAccents: true };
  const fits = (rules: LetterRules): boolean =>
    entries.every(({ cells }) => {
      const typed = spell(cells.join(''), rules).cells;
      return !/\p{L}/u.test(cells.join('')) || (typed.join('') === cells.join('') && typed.length >= cells.length);
    });
  return [detected, accented].find(fits) ?? { ...accented, language: 'en' };
}

/** Circles can be kept only as a hidden word. `stated` is its enumeration, if the file is one of ours. */
function hiddenWordIn(letters: Letter[], stated?: string): { word: Puzzle['hiddenWord']; loss?: string } {
  const circled = letters.filter(({ isCircled }) => isCircled);
  if (circled.length === 0) return { word: null };
  const count = circled.map(({ marks = '' }) => marks).join('').length;
  const marked = Array.from(
    { length: count },
    (_, i) => circled.find(({ marks }) => marks?.includes(markOf(i))) ?? [],
  ).flat();
  const isOrdered = marked.length === count && circled.every(({ marks }) => marks);
  if (!isOrdered && stated)
    return {
      word: null,
      loss: 'Its hidden word is left out, because the file does not give the order of its letters.',
    };
  const squares = isOrdered ? marked : circled;
  if (squares.length < 2 || squares.length > MAX_HIDDEN_LETTERS)
    return { word: null, loss: `Its circles are left out: Interlock marks from 2 to ${MAX_HIDDEN_LETTERS} squares.` };
  const addsUp = stated && wordLengths(stated).reduce((a, b) => a + b) === squares.length;
  const enumeration = addsUp ? stated : `${squares.length}`;
  const text = answerFrom(
    squares.map(({ cell }) => cell),
    enumeration,
  );
  const loss = isOrdered ? undefined : `Its circled letters are now a hidden word, in reading order: ${text}.`;
  return { word: { text, enumeration, squares }, loss };
}
