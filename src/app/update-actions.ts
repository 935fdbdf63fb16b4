// The presses that bring a puzzle up to date with its list.

import { Refusal } from '../base/refusal';
import { compare } from '../kinds/from-list/compare';
import { movedAnswers } from '../kinds/from-list/moved-answers';
import { startUpdate } from '../kinds/from-list/update';
import { answersOf } from '../kinds/from-list/versions';
import { completedWith, type PuzzleFromList, searchFor } from '../kinds/kinds';
import type { WordList } from '../wordlist/word-list';
import { fetchRecipe, fromListIn, readOwn, replace, supplyFor } from './actions';
import { broughtBack, restyled, startClassSet } from './changes';
import { newRowFills } from './clues/fills';
import type { Pair } from './clues/requests';
import type { Desk } from './desk';
import { languageOf, sharesChoices, sourceOf } from './found-list';
import { startPuzzle } from './generate';
import { namedAnswers, swapsBetween } from './losses';
import { type FoundList, type OpenSet, placeOf, type View } from './protocol';
import { nameOf, type Receipt } from './receipt';
import { behindBy, changedChoicesOf } from './standing';

/** `namesAnswers` is false where a class may be watching. */
export function update(desk: Desk, namesAnswers = true): Promise<Receipt> {
  return desk.actOnSet(async (set) => updateFrom(desk, set, await desk.listOf(set), namesAnswers));
}

async function updateFrom(desk: Desk, set: OpenSet, found: FoundList, namesAnswers: boolean): Promise<Receipt> {
  const before = fromListIn(set);
  const list = readOwn(set, found);
  if (list.fault) throw new Refusal(list.fault.message);
  const changed = changedChoicesOf(before[0], found, list);
  const { kept, respelled } = compare(before[0], list);
  const needsNewGrid = changed.includes('options') || kept.size + respelled.size === 0;
  const laidOut = needsNewGrid ? await madeAfresh(desk, before, found, list) : before;
  const supply = await supplyFor(desk, set);
  const { updating } = searchFor(before[0], supply);
  const updated = await desk.ports.search(startUpdate(laidOut, list, found.sheetName, updating), Infinity);
  const style = changed.includes('language') ? { language: languageOf(found.choices, found.locale) } : {};
  const puzzles = restyled(
    updated.map((puzzle) => completedWith(supply.bank, puzzle)),
    style,
  );

  const moved = [...new Set(puzzles.flatMap((puzzle, i) => movedAnswers(before[i], puzzle as PuzzleFromList)))];
  const changes = behindBy(before, found, list, namesAnswers) || 'nothing had changed';
  const which = namesAnswers && !needsNewGrid ? `: ${namedAnswers(moved)} moved` : '';
  const done = `Updated ${nameOf({ ...set, puzzles })}: ${changes}.${moved.length > 0 ? ` The grid had to change${which}.` : ''}`;
  const source = sourceOf(sharesChoices(found) ? desk.identify(found, list) : found, list, before[0].kind);
  return replace(desk, set, puzzles, done + swapsBetween(before, puzzles, namesAnswers), { source, namesAnswers });
}

/** As Generate would make it, but with the style, the retyped clues and the number of versions that it had. */
async function madeAfresh(
  desk: Desk,
  before: PuzzleFromList[],
  found: FoundList,
  list: WordList,
): Promise<PuzzleFromList[]> {
  const { preferences } = desk.view as View;
  const { search, random } = desk.ports;
  const [{ kind, style }] = before;
  const next = await fetchRecipe(desk, kind, found);
  const { lastUsed, missed } = next.list as WordList;
  const recipe = { ...next, list: list.earlier ? { ...list, lastUsed, missed } : list, style };
  const first = (await search(startPuzzle(recipe, random), preferences.settings.budgetMs)) as PuzzleFromList;
  const picksEach = first.pickedFrom !== null && new Set(before.map(answersOf)).size > 1;
  const versions = await search(
    startClassSet([first], before.length, picksEach ? list : null, { bank: next.bank, list }),
    Infinity,
  );
  return broughtBack(before, versions) as PuzzleFromList[];
}

/** Puts a word in a row of its own under the puzzle's list or unit, and then in the puzzle. */
export async function addWord(desk: Desk, pair: Pair): Promise<Receipt> {
  const receipt = await desk.actOnSet(async (set) => {
    const found = await desk.listOf(set);
    const { source } = found;
    const fills = newRowFills(readOwn(set, found), pair);
    const request = fills && { place: placeOf(source), fills, newRow: fills[0].row };
    if (!request || (await desk.ports.call('fillCells', request)) < request.fills.length)
      throw new Refusal(
        `Interlock cannot add a row to this list. Type “${pair.answer}” and its clue into it yourself.`,
      );
    const { block } = source;
    const isOutside = block && request.newRow > block.row + block.rows;
    const grown = isOutside ? { ...source, block: { ...block, rows: block.rows + 1 }, anchor: null } : source;
    return updateFrom(desk, set, await desk.ports.call('storedList', grown), true);
  });
  await desk.refresh();
  return receipt;
}
