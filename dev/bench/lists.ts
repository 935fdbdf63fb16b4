import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readList } from '../../src/wordlist/read-list';
import { type Table, tableOf, type WordList } from '../../src/wordlist/word-list';
import { readCsv } from '../read-csv';

/** Longer lists take the other makers minutes. */
const MOST_ANSWERS = 70;

/** The folder's .csv word lists, and its .txt files of one answer a line, spelt as the add-on spells them. */
export function readLists(folder: string, most = MOST_ANSWERS): WordList[] {
  const lists = readdirSync(folder)
    .filter((name) => /\.(csv|txt)$/.test(name))
    .sort()
    .map((name) => {
      const table = name.endsWith('.csv') ? readCsv(join(folder, name)) : readAnswers(join(folder, name));
      return readList(table, { language: 'en', keepAccents: false });
    })
    .filter(({ entries }) => entries.length > 0 && entries.length <= most);
  if (lists.length === 0) throw new Error(`${folder} has no .csv or .txt list of 1 to ${most} answers.`);
  return lists;
}

function readAnswers(path: string): Table {
  const answers = readFileSync(path, 'utf8').split(/\r?\n/).filter(Boolean);
  // Equal answers get equal clues, so that they count once.
  const rows = answers.map((answer) => [answer, `Meaning no. ${answers.indexOf(answer) + 1} of the list`]);
  return tableOf([['Answer', 'Clue'], ...rows]);
}
