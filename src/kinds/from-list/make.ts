import { MAX_ANSWERS, MAX_ROWS } from '../../base/limits';
import { type Making, mapped } from '../../base/making';
import { Refusal } from '../../base/refusal';
import { SEARCH_EDITION } from '../../layout/options';
import { headingLanguages } from '../../wordlist/language-in';
import type { PassedOver, RowNotice } from '../../wordlist/remarks';
import { byRow, type ListEntry, type WordList } from '../../wordlist/word-list';
import { numberGrid } from '../../worksheet/numbering';
import type { Order } from '../kind';
import { type Arrangement, startArranging } from './arrange';
import { type ListPuzzle, wordKey } from './list-puzzle';
import type { GridOptions } from './options';
import { type Pile, type Preference, shuffledBy, startPicking } from './pick';
import { bestToRevise, withEarlierEntries } from './revision';

/** Why this list gives no puzzle, if so. */
export function refusalOf(list: WordList, { pick }: GridOptions): string | null {
  if (list.fault) return list.fault.message;
  if (list.entries.length <= MAX_ANSWERS || pick !== null) return null;
  return `The list has ${list.entries.length} answers, and a puzzle can have only ${MAX_ANSWERS}. Use fewer rows, or choose how many words to use.`;
}

/** `preference` steers a pick from a long list. `arrange` stands in for the criss-cross search. It has yet to be completed. */
export function startListPuzzle(
  order: Order<GridOptions>,
  preference: Preference = () => 'any',
  arrange?: (piles: Pile[], preference: Preference) => Making<Arrangement>,
): Making<ListPuzzle> {
  const { options, style, titles, seed } = order;
  const list = order.list as WordList;
  const refusal = refusalOf(list, options);
  if (refusal) throw new Refusal(refusal);
  const columnLanguages = headingLanguages(list);
  const layout = { ...options, seed, steps: order.steps };
  const pick = options.pick !== null && options.pick < list.entries.length ? options.pick : null;
  const count = pick ?? list.entries.length;
  const earlier = list.earlier?.entries ?? [];
  const revise = Math.min(options.revise ?? 0, earlier.length, MAX_ANSWERS - count);
  const isPicked = pick !== null || revise > 0;
  const ranked: Preference = (entry) =>
    preference(entry) === 'any' && list.lastUsed?.(entry) ? 'used' : preference(entry);
  const isSteered = (pick === null ? earlier : withEarlierEntries(list)).some(
    (entry) => list.lastUsed?.(entry) || list.missed?.(entry),
  );
  const piles = (): Pile[] => [
    { entries: shuffledBy(seed, list.entries), count },
    { entries: revise > 0 ? bestToRevise(shuffledBy(seed, earlier), list, revise) : [], count: revise },
  ];
  const arranging =
    arrange?.(piles(), ranked) ??
    (isPicked ? startPicking(piles(), layout, ranked) : startArranging(list.entries, layout));
  return mapped(arranging, ({ placed, leftOut, notices, steps, cutShort }) => ({
    style,
    titles,
    listInstructions: list.instructions,
    ...(columnLanguages && { columnLanguages }),
    rules: list.rules,
    rightToLeft: list.rightToLeft,
    seed,
    hiddenWord: null,
    givenLetters: undefined,
    version: null,
    options: { ...options, pick, revise: revise || null },
    // No count of steps repeats a pick that was stopped while its words were still being chosen.
    search: { steps, cutShort, repeatable: !isPicked || (steps > 0 && !isSteered), edition: SEARCH_EDITION },
    pickedFrom: pick && list.entries.length,
    listWords: listWordsOf(list),
    ...numberGrid(placed),
    leftOut: byRow([...list.leftOut, ...leftOut]),
    passedOver: passedOverIn(list),
    notices: byRow([...noticesFor(list, [...placed, ...leftOut]), ...notices]),
  }));
}

export function listWordsOf(list: WordList): ListPuzzle['listWords'] {
  return list.wordsAlone ? withEarlierEntries(list).slice(0, MAX_ROWS).map(wordKey).sort() : null;
}

/** A template may have hundreds of rows that are not filled in, and the first stands for them. */
export function passedOverIn({ passedOver }: WordList): PassedOver[] {
  const firstUnfilled = passedOver.find(({ role }) => role === 'unfilled');
  return passedOver.filter((row) => row.role !== 'unfilled' || row === firstUnfilled);
}

/** The list's notices that still hold when only these of its entries are used. */
export function noticesFor(
  { notices, earlier }: WordList,
  used: readonly Pick<ListEntry, 'sourceRow' | 'answer' | 'cells'>[],
): RowNotice[] {
  const letters = new Map(used.map(({ sourceRow, answer, cells }) => [`${sourceRow} ${answer}`, `${cells}`]));
  return [...notices, ...(earlier?.notices ?? [])].filter((notice) => {
    const own = letters.get(`${notice.sourceRow} ${notice.answer}`);
    if (notice.kind === 'same-answer') return used.filter(({ cells }) => `${cells}` === own).length > 1;
    return own !== undefined && (!('otherRow' in notice) || letters.has(`${notice.otherRow} ${notice.other}`));
  });
}
