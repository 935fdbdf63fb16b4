import { clipped, excerpt } from '../base/excerpt';
import { MAX_CLUE_LENGTH, MAX_TITLE_LENGTH } from '../base/limits';
import { LANGUAGES } from '../languages/languages';
import { RIGHT_TO_LEFT } from '../languages/right-to-left';
import { checkRows } from './check-rows';
import { detectRules } from './detect-rules';
import { proseFault, rowsFault, shapeFault, sizeFault } from './faults';
import { gridForms } from './grid-forms';
import { withoutSquareBars } from './letter-groups';
import type { LetterRules, SpellingRules } from './letters';
import { filledCells, linesOf, PICTURE } from './lines';
import { type ListRow, listRows } from './list-rows';
import { nameKey } from './list-words';
import { pronunciationColumnOf } from './pronunciation';
import { opensBlock } from './propose/doubts';
import { propose } from './propose/propose';
import { questionOf } from './question';
import { answerColumnsOf, columnsWith, isEntry, NO_READING, type Reading, type RowRole } from './reading';
import type { RowNotice } from './remarks';
import { tableAsRead } from './roled-lines';
import { rowsToCheck } from './rows-to-check';
import { textColumnOf } from './splits';
import type { ListEntry, ListFault, Table, WordList } from './word-list';

export interface ReadOptions extends SpellingRules {
  dropArticles?: boolean;
  /** As much as the teacher has chosen, or as a puzzle has stored. */
  reading?: Reading;
  /** The spreadsheet's, such as cs_CZ. */
  locale?: string;
  /** For a stored puzzle: spell by the rules given, whatever the answers suggest. */
  fixedRules?: boolean;
  /** For a stored puzzle too: ask about no row. */
  trustsRows?: boolean;
  /** Ignore any clues, so that an answer needs none. */
  wordsAlone?: boolean;
  /** How many answers are to be picked from it. */
  pick?: number | null;
  /** Clues for rows that have none, by the answer as it is typed. */
  foundClues?: ReadonlyMap<string, string>;
}

const QUESTION: ListFault = {
  kind: 'unclear',
  message: 'Interlock is not sure how to read this list. Answer its question first.',
};

export function readList(table: Table, options: ReadOptions): WordList {
  const {
    language,
    keepAccents,
    dropArticles = false,
    wordsAlone = false,
    locale,
    reading: chosen = NO_READING,
  } = options;
  const unsplit = linesOf(table);
  const proposed = propose(unsplit, chosen, { wordsAlone, asksAboutRows: !options.trustsRows });
  const asRead = tableAsRead(unsplit, proposed.ways[0]);
  const { reading, lines, header } = asRead;
  const everyRow = listRows(asRead);

  const hidden = new Set(table.hiddenRows);
  const wanted = reading.groups.map(nameKey);
  const inUse = everyRow.filter(
    ({ groups }) => wanted.length === 0 || groups.some((name) => wanted.includes(nameKey(name))),
  );
  const visible = inUse.filter(({ line }) => !hidden.has(line.row));
  const hiddenCount = inUse.length - visible.length;
  const refused = shapeFault(asRead) ?? sizeFault(visible.length, hiddenCount, reading.groups);
  const doubt = proposed.isSure ? null : (proseFault(unsplit, reading) ?? QUESTION);
  const rows = refused ? [] : visible;

  const given: LetterRules = { language, keepAccents, dropArticles };
  const forms = gridForms(rows, given, locale);
  const pairs = forms
    .map(({ text }, at) => ({ text: withoutSquareBars(text), clue: rows[at].clue }))
    .filter(({ text }) => text);
  const [answerColumn = table.firstColumn] = answerColumnsOf(reading);
  const isPicked = rows.length > (options.pick ?? Infinity);
  const rules = options.fixedRules
    ? given
    : detectRules(pairs, given, locale ?? language, header?.cells[answerColumn] ?? '', isPicked);
  const toCheck = rowsToCheck(rows, forms, table, asRead, rules, wordsAlone);
  for (const row of toCheck) if (!row.clue && !row.picture) row.clue = options.foundClues?.get(row.answer) ?? '';
  const { entries, leftOut, unclued, notices } = checkRows(toCheck, rules, wordsAlone);
  const [opener] = lines
    .filter(({ role }) => isEntry(role))
    .slice(0, 2)
    .filter(opensBlock);
  const doubts = entries
    .filter(({ sourceRow }) => sourceRow === opener?.row && !(opener.key in reading.rows))
    .slice(0, 1);
  const textsOf = (wanted: RowRole): string[] =>
    lines
      .filter(({ role }) => role === wanted)
      .map((line) => unsplit.find(({ key }) => key === line.key) ?? line)
      .flatMap((line) => filledCells(line).find((cell) => cell !== PICTURE) ?? []);
  const rowNumbers = inUse.map(({ line }) => line.row).sort((a, b) => a - b);
  const [clueColumn = null] = columnsWith(reading, 'clue', 'sentence', 'easy-clue', 'hard-clue');
  const splitColumn = reading.split === 'none' ? null : textColumnOf(unsplit);

  return {
    entries,
    leftOut,
    unclued,
    passedOver: lines
      .filter(({ row }) => !hidden.has(row))
      .flatMap(({ row, role, text }) => (isEntry(role) ? [] : { sourceRow: row, role, text })),
    notices: [
      ...doubts.map(({ sourceRow, answer }): RowNotice => ({ sourceRow, answer, kind: 'maybe-header' })),
      ...notices,
    ],
    fault: refused ?? doubt ?? (entries.length > 0 ? null : rowsFault(rows, leftOut, wordsAlone)),
    wordsAlone,
    rules,
    title: excerpt(reading.groups.join(', '), MAX_TITLE_LENGTH) || (textsOf('title')[0] ?? '').replace(/:$/, ''),
    instructions: clipped(textsOf('instructions').join(' '), MAX_CLUE_LENGTH),
    reading,
    lines,
    ways: (refused ?? doubt) === QUESTION ? questionOf(unsplit, proposed.ways, chosen) : [],
    groups: groupsOf(everyRow),
    columns: { answer: splitColumn ?? answerColumn, clue: splitColumn ?? clueColumn },
    pronunciationColumn: pronunciationColumnOf(asRead),
    hasArticles: forms.some(({ hasArticle }) => hasArticle),
    firstRow: rowNumbers[0] ?? table.firstRow,
    lastRow: rowNumbers[rowNumbers.length - 1] ?? table.firstRow,
    hiddenCount,
    rightToLeft: readsRightToLeft(entries, rules),
  };
}

function groupsOf(rows: ListRow[]): WordList['groups'] {
  const held = new Map(rows.flatMap(({ groups }) => groups.map((name): [string, string[]] => [name, []])));
  for (const { groups, answer } of rows) for (const name of groups) held.get(name)?.push(withoutSquareBars(answer));
  return [...held].map(([name, answers]) => ({ name, answers })).filter(({ answers }) => answers.length < rows.length);
}

/** The answers decide, so English words with Hebrew clues still read from the left. Numbers follow the language. */
function readsRightToLeft(entries: ListEntry[], { language }: LetterRules): boolean {
  const words = entries.map((entry) => entry.cells.join('')).filter((word) => /\p{L}/u.test(word));
  if (words.length === 0) return LANGUAGES[language].rightToLeft;
  return words.filter((word) => RIGHT_TO_LEFT.test(word)).length * 2 > words.length;
}
