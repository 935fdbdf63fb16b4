import { excerpt } from '../base/excerpt';
import { MAX_ANSWER_LENGTH, MAX_ANSWER_SQUARES, MAX_CLUE_LENGTH } from '../base/limits';
import { shareOf } from '../base/share-of';
import { hasUnsetFormula } from './formulae';
import { giveAwayFinder, isTelling } from './gives-away';
import type { GridForm } from './grid-forms';
import { areShortGroups, hasLetterGroups } from './letter-groups';
import { type LetterRules, spell, withoutAsides } from './letters';
import { LONGEST_QUOTE, PICTURE } from './lines';
import { isUnfitNumber, NUMBER } from './numbers';
import type { RowNotice, RowProblem } from './remarks';
import { byRow, everyClue, type ListEntry, type WordList } from './word-list';
import { wordsIn } from './wordiness';

export interface RowToCheck extends Omit<ListEntry, 'cells' | 'enumeration'> {
  form: GridForm;
  /** Whether Sheets holds its answer or clue as a date. */
  hasDate: boolean;
  hasPicture: boolean;
  /** A quiz question whose right option cannot be told, or means nothing by itself. */
  lacksOption: boolean;
  /** What is amiss with its clue, as far as only the whole table can tell. */
  clueDoubt?: 'needs-options' | 'no-gap';
}

type Checked = Pick<WordList, 'entries' | 'leftOut' | 'unclued' | 'notices'>;

/** Errors as Sheets shows them, and as Excel saves them in any language: #N/A, #DIV/0!, #¿NOMBRE?, #Н/Д. */
export const CELL_ERROR = /^#(?:\p{Lu}\/\p{Lu}{1,4}|NV|NB|YOK|[¡¿]?\p{Lu}[\p{Lu}\d/._ ]{1,20}[!?]|#{4,})$/u;

/** An answer of this many words that also takes this many squares, or ends in a full stop, is a sentence. */
const SENTENCE = { words: 5, squares: 21 };

/** Sorts rows into entries and problems. */
export function checkRows(rows: RowToCheck[], rules: LetterRules, wordsAlone: boolean): Checked {
  const { entries, leftOut, unclued, notices }: Checked = { entries: [], leftOut: [], unclued: [], notices: [] };
  const firstWith = new Map<string, ListEntry>();
  const rowOfEntry = new Map<string, number>();
  // Among ordinary answers, "big|large" may be meant as two forms.
  const isGroupingRare = shareOf(rows, ({ form }) => form.text.includes('|')) < 1 / 3;
  const hasPictures = rows.some(({ picture }) => picture);
  for (const row of rows) {
    const { sourceRow, answer, clue, spans, picture, levelClues, bonus, form } = row;
    const { cells, enumeration, folded, symbols } = spell(form.text, rules);
    const letters = cells.join('');
    const key = `${letters} ${clueKey(clue)}`;
    const problem = problemOf(row, cells.length, rowOfEntry.get(key), wordsAlone);
    const entry = { sourceRow, answer, clue, spans, picture, levelClues, bonus, cells, enumeration };
    if (problem) {
      if (problem.reason === 'no-clue') unclued.push(entry);
      leftOut.push(problem.reason === 'no-clue' && hasPictures ? { ...problem, othersHavePictures: true } : problem);
      continue;
    }
    const about = { sourceRow, answer };
    const twin = firstWith.get(letters);
    const dropped = [...form.dropped, ...symbols];
    if (row.clueDoubt) notices.push({ ...about, kind: row.clueDoubt });
    if (everyClue(row).some((text) => hasUnsetFormula(text, letters)))
      notices.push({ ...about, kind: 'unset-formula' });
    if (form.hasUnsureMark) notices.push({ ...about, kind: 'number-mark', letters });
    if (row.hasDate) notices.push({ ...about, kind: 'date' });
    if (row.hasPicture) notices.push({ ...about, kind: 'picture' });
    if (folded || dropped.length > 0) notices.push({ ...about, kind: 'respelled', letters, folded, dropped });
    if (isGroupingRare && hasLetterGroups([entry]) && !areShortGroups(cells))
      notices.push({ ...about, kind: 'letter-groups', cells });
    if (twin) notices.push({ ...about, kind: 'same-answer', firstRow: twin.sourceRow });
    if (wordsIn(form.text) >= SENTENCE.words && (cells.length >= SENTENCE.squares || answer.endsWith('.')))
      notices.push({ ...about, kind: 'sentence', squares: cells.length });
    entries.push(entry);
    firstWith.set(letters, twin ?? entry);
    rowOfEntry.set(key, sourceRow);
  }
  return {
    entries,
    leftOut,
    unclued,
    notices: byRow([...notices, ...giveAways(entries, entries, rules), ...(wordsAlone ? [] : sameClues(entries))]),
  };
}

/** A notice for each answer that a clue of the `entries` holds: its own, or another of `all`. A pick may use any of them. */
export function giveAways(entries: ListEntry[], all: ListEntry[], rules: LetterRules): RowNotice[] {
  const firstWith = new Map([...all].reverse().map((entry) => [entry.cells.join(''), entry]));
  const byAnswer = new Map([...firstWith.values()].map((entry) => [entry.answer, entry]));
  const clued = entries.filter((entry) => everyClue(entry).some(Boolean));
  const givenBy = giveAwayFinder(clued.length > 0 ? [...byAnswer.keys()] : [], rules);
  return clued.flatMap((row) => {
    const { sourceRow, answer, cells } = row;
    const own = firstWith.get(cells.join(''));
    const given = everyClue(row)
      .flatMap((clue) => givenBy(clue).filter((given) => !(isSum(clue) && NUMBER.test(given))))
      .map((text) => byAnswer.get(text) as ListEntry);
    const about = { sourceRow, answer };
    return [...new Set(given)].flatMap((entry): RowNotice[] => {
      if (entry === own) return [{ ...about, kind: 'clue-gives-answer' }];
      const { answer: other, sourceRow: otherRow } = entry;
      return isTelling(other) ? [{ ...about, kind: 'clue-holds-answer', other, otherRow }] : [];
    });
  });
}

/** A pupil cannot tell which of a sum's numbers is also its answer, as 12 is of "What is 144 ÷ 12?". */
const isSum = (clue: string): boolean => /\d[\d.,]*[^\d.,]\D*\d/.test(clue);

const clueKey = (clue: string): string =>
  clue
    .toUpperCase()
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .replace(/\.$/, '');

/** What a pupil has to go on at each level: the clue, and the number of squares. */
export function slotKeys(entry: Pick<ListEntry, 'clue' | 'picture' | 'levelClues' | 'cells'>): string[] {
  const { cells, picture } = entry;
  return everyClue(entry)
    .filter((clue) => clue || picture)
    .map((clue) => `${cells.length} ${picture?.id} ${clueKey(clue)}`);
}

/** A notice for each answer that has the clue and the length of an earlier one. */
export function sameClues(entries: ListEntry[]): RowNotice[] {
  const firstWith = new Map<string, ListEntry>();
  return entries.flatMap((entry) => {
    const keys = slotKeys(entry);
    const other = keys.map((key) => firstWith.get(key)).find((first) => first && `${first.cells}` !== `${entry.cells}`);
    for (const key of keys) if (!firstWith.has(key)) firstWith.set(key, entry);
    const { sourceRow, answer } = entry;
    return other ? [{ sourceRow, answer, kind: 'same-clue', other: other.answer, otherRow: other.sourceRow }] : [];
  });
}

function problemOf(
  row: RowToCheck,
  squares: number,
  firstRow: number | undefined,
  wordsAlone: boolean,
): RowProblem | null {
  const { sourceRow, answer, clue } = row;
  const about = { sourceRow, answer: excerpt(answer.replace(PICTURE, ''), LONGEST_QUOTE) };
  const error = [answer, ...everyClue(row)].find((cell) => CELL_ERROR.test(cell));
  if (error) return { ...about, reason: 'cell-error', error };
  if (row.lacksOption) return { ...about, reason: 'no-right-option' };
  if (!answer) return { ...about, reason: 'no-answer' };
  if (answer === PICTURE || clue === PICTURE) return { ...about, reason: 'picture' };
  if (squares > MAX_ANSWER_SQUARES || [...answer].length > MAX_ANSWER_LENGTH)
    return { ...about, reason: 'too-long', squares };
  // An aside may say what it likes, as in "25 (5²)", but the brackets of "0.(3)" are part of the number.
  if (isUnfitNumber(answer.includes(' ') ? withoutAsides(answer).kept : answer))
    return { ...about, reason: 'unfit-number' };
  if (squares < 2) return { ...about, reason: 'too-short' };
  if (!clue && !row.picture && !wordsAlone) return { ...about, reason: 'no-clue' };
  const length = Math.max(...everyClue(row).map((text) => [...text].length));
  if (length > MAX_CLUE_LENGTH) return { ...about, reason: 'clue-too-long', length };
  return firstRow ? { ...about, reason: 'duplicate', firstRow } : null;
}
