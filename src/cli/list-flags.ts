// The flags that say how to read a list, to and from a `Reading`.

import { columnName } from '../base/a1';
import { excerpt } from '../base/excerpt';
import { Refusal } from '../base/refusal';
import { oneLine } from '../outputs/text/one-line';
import { isWide, linesOf } from '../wordlist/lines';
import { plain } from '../wordlist/list-words';
import { type ColumnRole, columnsWith, type Reading, type RowRole, type Split } from '../wordlist/reading';
import type { Table, Way, WordList } from '../wordlist/word-list';

export interface ListFlags {
  answers?: number[];
  words?: number[];
  clues?: number[];
  sentences?: number[];
  options?: number[];
  right?: number[];
  rightFrom0?: number[];
  split?: Split;
  skipRows?: number[];
  useRows?: number[];
  firstRow?: number;
  group?: string[];
  findClues?: boolean;
}

const COLUMN_FLAGS = [
  ['answers', '--answers', 'answer'],
  ['words', '--words', 'words'],
  ['clues', '--clues', 'clue'],
  ['sentences', '--sentences', 'sentence'],
  ['options', '--options', 'option'],
  ['right', '--right', 'right'],
  ['rightFrom0', '--right-from-0', 'right-from-0'],
] as const;

/** Without the groups, whose names can be checked only once the list is read. */
export function readingFrom(flags: ListFlags, table: Table, path: string): Reading {
  const named = COLUMN_FLAGS.flatMap(([name, , role]) =>
    (flags[name] ?? []).map((column): [number, ColumnRole] => [column, role]),
  );
  const empty = named.find(([column]) => !flags.split && !table.rows.some((row) => row[column - 1]?.trim()));
  if (empty) throw new Refusal(`Column ${columnName(empty[0])} of ${path} is empty.`);
  const isJoined = flags.answers !== undefined && `${flags.answers}` === `${flags.clues}`;
  return {
    split: flags.split ?? (isJoined ? 'mark' : undefined),
    columns: isJoined ? {} : Object.fromEntries(named),
    rows: {
      ...(flags.firstRow ? rowsAround(table, flags.firstRow) : {}),
      ...rolesOfRows(table, flags.useRows, {}, 'entry'),
    },
    groups: [],
  };
}

/** Each row takes the role that is proposed for it, or else the `usual` one. */
function rolesOfRows(table: Table, rows: number[] = [], proposed: Reading['rows'], usual: RowRole): Reading['rows'] {
  const lines = rows.length > 0 ? linesOf(table).filter(({ row }) => rows.includes(row)) : [];
  return Object.fromEntries(lines.map(({ key }) => [key, proposed[key] ?? usual]));
}

/** A skipped row that Interlock had taken for a header, a title or a heading is read as that. */
export function withSkippedRows(
  chosen: Reading,
  flags: ListFlags,
  table: Table,
  read: (reading: Reading) => WordList,
): Reading {
  if (!flags.skipRows) return chosen;
  return {
    ...chosen,
    rows: { ...chosen.rows, ...rolesOfRows(table, flags.skipRows, read(chosen).reading.rows, 'note') },
  };
}

/** For a list whose clues are to be found. Once its answers are named, a column that only might hold clues is unused. */
export function withoutOpenColumns(
  reading: Reading,
  read: (options: { reading: Reading; wordsAlone: boolean }) => WordList,
): Reading {
  if (read({ reading, wordsAlone: false }).ways.length === 0) return reading;
  const alone = read({ reading, wordsAlone: true });
  if (alone.ways.length > 0) return reading;
  const unused = columnsWith(alone.reading, 'clue', 'sentence').map((column) => [column, 'unused']);
  return { ...alone.reading, columns: { ...alone.reading.columns, ...Object.fromEntries(unused), ...reading.columns } };
}

function rowsAround(table: Table, firstRow: number): Reading['rows'] {
  const lines = linesOf(table);
  const [above, first] = [lines.filter(({ row }) => row < firstRow), lines.find(({ row }) => row >= firstRow)];
  if (!first) throw new Refusal(`The list has nothing from row ${firstRow} on.`);
  const roles = above.map((line, at) => {
    if (isWide(line)) return [line.key, at === above.length - 1 ? 'header' : 'note'];
    return [line.key, at === 0 && !line.isFurniture ? 'title' : 'note'];
  });
  return { ...Object.fromEntries(roles), [first.key]: 'entry' };
}

/** The group of each name. "Week 2" will do for "Week 2: Rivers", and "2" for "Week 2", if no other has it. */
export function groupsNamed(names: string[], { groups }: WordList): string[] {
  const all = groups.map(({ name }) => name);
  const spaced = (text: string): string =>
    ` ${plain(text)
      .replace(/[^\p{L}\p{N}]+/gu, ' ')
      .trim()} `;
  return names.map((name) => {
    const same = all.filter((group) => spaced(group) === spaced(name));
    const found = same.length > 0 ? same : all.filter((group) => spaced(group).includes(spaced(name)));
    if (found.length === 1) return found[0];
    const known =
      all.length > 0 ? `Its groups are ${excerpt(all.join(', '), 300)}` : 'It has no column of units, and no headings';
    throw new Refusal(`--group “${name}” does not match exactly one group of the list. ${known}.`);
  });
}

export function question(ways: Way[], { findClues }: ListFlags): Refusal {
  const options = ways.map(({ reading, samples, doubtfulRows, usesThem }) => {
    const lettersOf = (role: ColumnRole): string => columnsWith(reading, role).map(columnName).join(',');
    const columns = COLUMN_FLAGS.flatMap(([, flag, role]) => (lettersOf(role) ? `${flag} ${lettersOf(role)}` : []));
    const split = ways.some((way) => way.reading.split !== 'none') ? [`--split ${reading.split}`] : [];
    const rows = doubtfulRows.length > 0 ? [`${usesThem ? '--use-rows' : '--skip-rows'} ${doubtfulRows}`] : [];
    const isClued = Boolean(samples[0]?.clue);
    const shown = isClued ? `${samples[0].answer}: ${samples[0].clue}` : samples.map(({ answer }) => answer).join(', ');
    return `${[...split, ...columns, ...rows, ...(isClued || findClues ? [] : ['--kind fill-in'])].join(' ')} for “${excerpt(oneLine(shown), 50)}”`;
  });
  return new Refusal(`Interlock is not sure how to read the list. Give ${options.join(', or ')}.`);
}
