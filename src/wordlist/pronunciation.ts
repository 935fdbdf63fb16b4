import { columnsOf } from './propose/columns';
import { isEntry } from './reading';
import type { ReadTable } from './roled-lines';

/** An unused column of pinyin, kana or a romanisation, beside answers in a script whose words seldom cross. */
export function pronunciationColumnOf({ reading, lines, header }: ReadTable): number | null {
  const entries = lines.filter(({ role }) => isEntry(role));
  const columns = columnsOf(entries.slice(0, 30), header);
  const answers = columns.find(({ number }) => reading.columns[number] === 'answer');
  if (/\p{sc=Latn}/u.test(answers?.values[0] ?? 'a')) return null;
  return (
    columns.find(({ number, isPronunciation }) => isPronunciation && reading.columns[number] === 'unused')?.number ??
    null
  );
}
