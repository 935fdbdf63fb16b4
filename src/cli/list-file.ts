import { firstFew } from '../base/excerpt';
import { tableOfFile } from '../files/table-of-file';
import { oneLine } from '../outputs/text/one-line';
import type { Table } from '../wordlist/word-list';
import { readBytes } from './read-bytes';

export async function readListFile(path: string, sheet?: string): Promise<Table> {
  const { workbook, remark, ...table } = await tableOfFile(path, readBytes(path), sheet);
  if (remark) console.error(oneLine(`note: ${path} is not Unicode. ${remark}`));
  if (workbook && sheet === undefined) {
    const others = workbook.sheets.flatMap((name) => (name === workbook.sheet ? [] : `“${name}”`));
    console.error(
      oneLine(`note: this is the sheet “${workbook.sheet}”. --sheet takes another: ${firstFew(others, 10)}.`),
    );
  }
  return table;
}
