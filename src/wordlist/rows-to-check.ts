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
  const unwanted = wordsAlone ? { clue: '', levelClues: undefined, clueColumn: undefined, needsGap: false } : {};
  const rows = typed.map((row) => Object.assign({}, row, unwanted, { answer: withoutSquareBars(row.answer) }));
  const styled = clueStyler(table, asRead);
  const places = (cells: CellAt[] = []): Set<string> => new Set(cells.map(({ row, column }) => `${row} ${column}`));
  const pictures = new Map(Object.entries(table.pictures ?? {}));
  const [dates, images] = [places(table.dateCells), places(table.pictureCells)];
  const clues = rows.map(({ answer, clue, needsGap }) =>
    needsGap && answer && clue.length <= MAX_CLUE_LENGTH ? withGap(clue, answer, rules) : clue,
  );
  // Among definitions, of which a few hold their answers, a clue needs no gap.
  const areSentences = shareOf(rows, ({ clue }, at) => clue !== clues[at]) > 0.6;
  return rows.map((row, at) => {
    const { line, answer, clue, bonus, isOption, answerColumn, clueColumn } = row;
    const lacksOption = isOption && (!answer || isAboutOthers(answer));
    const picture = pictures.get(pictureKey(answer));
    const own = styled(row, picture && clue === PICTURE ? '' : clues[at]);
    const lacksGap = areSentences && !picture && !clues[at].includes('__');
    const doubt = isOption && clue && needsOptions(clue, answer) ? 'needs-options' : lacksGap ? 'no-gap' : undefined;
    const cells = [answerColumn, clueColumn].map((column) => `${line.row} ${column}`);
    // Every field is named, since spreading thousands of objects is slow.
    return {
      sourceRow: line.row,
      answer,
      clue: own.clue,
      spans: own.spans,
      levelClues: own.levelClues,
      bonus,
      picture,
      lacksOption,
      form: forms[at],
      clueDoubt: doubt,
      hasDate: cells.some((cell) => dates.has(cell)),
      hasPicture: !picture && images.has(cells[1]),
    };
  });
}
