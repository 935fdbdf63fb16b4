import { MAX_CLUE_LENGTH } from '../base/limits';
import { shareOf } from '../base/share-of';
import type { RowToCheck } from './check-rows';
import { withGap } from './gaps';
import type { GridForm } from './grid-forms';
import { withoutSquareBars } from './letter-groups';
import type { LetterRules } from './letters';
import { PICTURE } from './lines';
import type { ListRow } from './list-rows';
import { pictureKey } from './picture-key';
import { isAboutOthers, needsOptions } from './quiz';
import type { ReadTable } from './roled-lines';
import { clueStyler } from './styled-clues';
import type { CellAt, Table } from './word-list';

/** Adds what a check needs to know from the rest of the table, and puts the gaps in sentences. */
export function rowsToCheck(
  typed: ListRow[],
  forms: GridForm[],
  table: Table,
  asRead: ReadTable,
  rules: LetterRules,
  wordsAlone: boolean,
): RowToCheck[] {
  const rows = typed.map((row) => ({ ...row, answer: withoutSquareBars(row.answer) }));
  const styled = clueStyler(table, asRead);
  const places = (cells: CellAt[] = []): Set<string> => new Set(cells.map(({ row, column }) => `${row} ${column}`));
  const pictures = new Map(Object.entries(table.pictures ?? {}));
  const [dates, images] = [places(table.dateCells), places(table.pictureCells)];
  const clues = rows.map(({ answer, clue, needsGap }) =>
    needsGap && answer && !wordsAlone && clue.length <= MAX_CLUE_LENGTH ? withGap(clue, answer, rules) : clue,
  );
  // Among definitions, of which a few hold their answers, a clue needs no gap.
  const areSentences = shareOf(rows, ({ clue }, at) => clue !== clues[at]) > 0.6;
  return rows.map((row, at) => {
    const { line, answer, clue, bonus, isOption, answerColumn, clueColumn } = row;
    const [answerCell, clueCell] = [answerColumn, clueColumn].map((column) => `${line.row} ${column}`);
    const lacksOption = isOption && (!answer || isAboutOthers(answer));
    const word = { sourceRow: line.row, answer, bonus, lacksOption, form: forms[at], hasDate: dates.has(answerCell) };
    const picture = pictures.get(pictureKey(answer));
    if (wordsAlone) return { ...word, clue: '', picture, hasPicture: false };
    const lacksGap = areSentences && !picture && !clues[at].includes('__');
    return {
      ...word,
      ...styled(row, picture && clue === PICTURE ? '' : clues[at]),
      picture,
      clueDoubt: isOption && needsOptions(clue, answer) ? 'needs-options' : lacksGap ? 'no-gap' : undefined,
      hasDate: word.hasDate || dates.has(clueCell),
      hasPicture: !picture && images.has(clueCell),
    };
  });
}
