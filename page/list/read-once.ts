// The one reading that a pasted, typed or dropped list gets.

import { listFor } from '../../src/app/generate';
import { excerpt, firstFew } from '../../src/base/excerpt';
import { MAX_ROWS } from '../../src/base/limits';
import { plural } from '../../src/base/plural';
import { Refusal } from '../../src/base/refusal';
import type { FileTable } from '../../src/files/table-of-workbook';
import { languageOfLocale } from '../../src/languages/languages';
import { valuesIn } from '../../src/wordlist/lines';
import { readList } from '../../src/wordlist/read-list';
import { columnsWith, type Reading } from '../../src/wordlist/reading';
import { noticeText } from '../../src/wordlist/remarks';
import type { Table, WordList } from '../../src/wordlist/word-list';
import type { Content } from './content';

/** An entry may take two lines. Counting them is quick, and reading so many is not. */
const MOST_LINES = 2 * MAX_ROWS;

/** Only the original shows these, so they are said now or never. */
const PASSING_NOTICES = ['date', 'picture', 'needs-options'];

export function checkLineCount(lines: string[]): void {
  const count = lines.filter((line) => line.trim()).length;
  if (count > MOST_LINES)
    throw new Refusal(`The list has ${count} rows and the limit is ${MAX_ROWS}. Use a part of it.`);
}

/** Refuses what cannot become rows. The list that it gives may have a question. */
export function readOnce(table: Table, reading?: Reading): WordList {
  checkLineCount(table.rows.map((cells) => cells.join('')));
  const locale = navigator.language;
  const rules = { language: languageOfLocale(locale), keepAccents: false, locale, reading };
  const { list } = listFor(null, (wordsAlone) => readList(table, { ...rules, wordsAlone }));
  // Rows can be mended in the table, and a list that is too long can be used a unit at a time.
  const canBeMended =
    list.fault?.kind === 'no-usable-row' || (list.fault?.kind === 'too-big' && list.groups.length > 0);
  if (list.fault && !canBeMended && list.ways.length === 0) throw new Refusal(list.fault.message);
  return list;
}

/** What the rows do not show of the original. */
export function remarksOn(table: FileTable, list: WordList, { columns }: Content): string[] {
  const { reading, lines, passedOver, notices, hiddenCount } = list;
  const quoted = (text = ''): string => `“${excerpt(text, 30)}”`;
  const notes = passedOver.filter(({ role, text }) => role === 'note' && /[\p{L}\p{N}]/u.test(text));
  const unused = columnsWith(reading, 'unused').map((column) => quoted(valuesIn(lines, column)[0]));
  const passing = notices.filter(({ kind }) => PASSING_NOTICES.includes(kind));
  return [
    notes.length > 0 &&
      `Not used: ${firstFew(
        notes.map(({ text }) => quoted(text)),
        3,
      )}.`,
    unused.length > 0 &&
      columns.includes('unused') &&
      `${plural(unused.length, 'column')} not shown, but kept under “Check the list”: ${firstFew(unused, 3)}.`,
    hiddenCount > 0 && `Left out: ${plural(hiddenCount, 'row')} that a filter hides.`,
    firstFew(passing.map(noticeText), 3),
    table.remark,
  ].flatMap((remark) => remark || []);
}
