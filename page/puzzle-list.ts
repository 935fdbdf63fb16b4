// A puzzle file has no list, so one is made from its answers and clues. A clue can then be mended like any other.

import * as v from 'valibot';
import { Choices } from '../src/app/choices';
import type { Source } from '../src/app/protocol';
import { type ListPuzzle, type PlacedEntry, themeEntriesOf } from '../src/kinds/from-list/list-puzzle';
import { pictureKey } from '../src/wordlist/picture-key';
import type { ColumnRole } from '../src/wordlist/reading';
import { withSquareBars } from '../src/wordlist/with-square-bars';
import { byRow, LEVEL_COLUMNS } from '../src/wordlist/word-list';
import { identityOf } from '../src/worksheet/grid';
import { type Cell, NO_CONTENT, type Row } from './list/content';
import { savePictures, sourceOf } from './list/found';
import type { Shelf } from './list/shelf';
import { write } from './store';

type Column = [ColumnRole, (entry: PlacedEntry) => Cell];

const cellOf = ({ clue = '', spans }: Partial<PlacedEntry> = {}): Cell => ({ text: clue, spans });

const FURTHER_COLUMNS: Column[] = [
  ...LEVEL_COLUMNS.map(([level, role]): Column => [role, ({ levelClues }) => cellOf(levelClues?.[level])]),
  ['bonus', ({ bonus }) => ({ text: bonus ? 'yes' : '' })],
];

export async function addListOf(shelf: Shelf, puzzles: ListPuzzle[]): Promise<Source> {
  const [{ passedOver, listInstructions = '', rules, style, titles }] = puzzles;
  const ofAllVersions = new Map(puzzles.flatMap(themeEntriesOf).map((entry) => [identityOf(entry), entry]));
  const entries = byRow([...ofAllVersions.values()]);
  const columns: Column[] = [
    ['answer', (entry) => ({ text: withSquareBars(entry, rules) })],
    ['clue', cellOf],
    ...FURTHER_COLUMNS.filter(([, cell]) => entries.some((entry) => cell(entry).text)),
  ];
  const above: Row[] = [
    { role: 'title', cells: [{ text: passedOver.find(({ role }) => role === 'title')?.text ?? '' }] },
    { role: 'instructions', cells: [{ text: listInstructions }] },
  ];
  const rows = entries.map((entry): Row => ({ role: 'entry', cells: columns.map(([, cell]) => cell(entry)) }));
  const pictures = entries.flatMap(({ answer, picture }) => (picture ? [[pictureKey(answer), picture]] : []));
  const list = shelf.add();
  await write(`choices:${list.id}`, Choices, v.parse(Choices, rules));
  await savePictures({ place: list.id, pictures: Object.fromEntries(pictures) });
  shelf.put(list, {
    ...NO_CONTENT,
    name: style.title || titles[0] || '',
    columns: columns.map(([role]) => role),
    rows: [...above.filter(({ cells }) => cells[0].text), ...rows],
  });
  await shelf.save();
  return sourceOf(list);
}
