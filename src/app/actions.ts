// The sidebar's buttons, as plain functions of a desk. Each resolves, once the tabs show its result, to what it did.

import type { Bank } from '../bank/bank';
import type { Making } from '../base/making';
import { plural } from '../base/plural';
import { newSeed } from '../base/random';
import { Refusal } from '../base/refusal';
import type { GridOptions } from '../kinds/from-list/options';
import { startRefit } from '../kinds/from-list/refit';
import { shortfall } from '../kinds/from-list/versions';
import type { Supply } from '../kinds/kind';
import {
  completedWith,
  isCrissCross,
  isFromList,
  type KindName,
  kindNamed,
  type Puzzle,
  type PuzzleFromList,
} from '../kinds/kinds';
import type { WordList } from '../wordlist/word-list';
import { broughtBack, startAnother, startClassSet, startOtherWords } from './changes';
import { isForeign } from './clues/offers';
import { DEFAULT_DELIVERY } from './delivery';
import { type Desk, stillShowing } from './desk';
import { sourceOf, wantsRevision } from './found-list';
import { dayOf, type Recipe, recipeOf, startPuzzle, usesList } from './generate';
import { keepsKeys } from './history';
import { lossesBetween } from './losses';
import { type FoundList, type OpenSet, placeOf, type View } from './protocol';
import { nameOf, type Receipt } from './receipt';
import { ownListOf } from './standing';
import { undone } from './undo';
import { withUsedWords } from './used-words';

export function fromListIn({ puzzles }: OpenSet): PuzzleFromList[] {
  if (puzzles.every(isFromList)) return puzzles;
  throw new Refusal('This puzzle was not made from a list.');
}

export function readOwn(set: OpenSet, found: FoundList): WordList {
  const [puzzle] = fromListIn(set);
  const list = ownListOf(puzzle, found);
  if (list) return list;
  throw new Refusal('A new list has replaced this puzzle’s list. Press Generate to make a puzzle from the new list.');
}

async function listToPickFrom(desk: Desk, set: OpenSet): Promise<WordList> {
  return withUsedWords(readOwn(set, await desk.listOf(set)), (desk.view as View).preferences.usedWords);
}

export async function bankFor({ ports }: Desk, kind: KindName | null): Promise<Bank | undefined> {
  return kind && kindNamed(kind).usesBank ? ports.bank() : undefined;
}

/** Within a task. A puzzle can be changed even if its list has gone. */
export async function supplyFor(desk: Desk, set: OpenSet): Promise<Supply> {
  const bank = await bankFor(desk, set.puzzles[0].kind);
  const { set: shown, preferences } = desk.view as View;
  return { bank, list: shown?.id === set.id ? desk.ownList : null, neverAdd: preferences.settings.addedWords.neverAdd };
}

/** Within a task: what Generate would use, with all that has to be fetched for it. */
export async function fetchRecipe(desk: Desk, kind: KindName | null, found: FoundList | null): Promise<Recipe> {
  const { call, emoji, hasTabs, now } = desk.ports;
  const [bank, missedWords] = await Promise.all([
    bankFor(desk, kind),
    found && hasTabs && wantsRevision(found) ? call('missedWords', null) : [],
  ]);
  const recipe = recipeOf(kind, found, (desk.view as View).preferences, dayOf(now()), missedWords);
  const mayBeForeign = kind === 'newspaper' && bank && recipe.list && found?.choices.language !== 'en';
  return {
    ...recipe,
    bank,
    isForeign: Boolean(mayBeForeign && isForeign(recipe.list as WordList, bank, await emoji())),
  };
}

/** With a new seed, under the teacher's limit on time. */
function search<T>({ ports, view }: Desk, start: (seed: string) => Making<T>): Promise<T> {
  return ports.search(start(newSeed(ports.random)), (view as View).preferences.settings.budgetMs);
}

/** Writes the puzzles in place of the set's. `done` says what was asked for, and the receipt adds what that cost. */
export async function replace(
  desk: Desk,
  old: OpenSet,
  puzzles: Puzzle[],
  done: string,
  { source = old.source, namesAnswers = true } = {},
): Promise<Receipt> {
  const { set, remarks } = await desk.replace(old, puzzles, source);
  const undo = (): Promise<Receipt> =>
    desk.actOnSet(async (now) => {
      if (now.id !== old.id) {
        await desk.ports.call('showSet', old.id);
        // New tabs are not deleted, since the teacher may have typed on them by now.
        if (desk.ports.hasTabs) await desk.ports.call('putAway', now.id);
        await desk.close(now.id);
        return { text: `${nameOf(old)} is the same as before. The newer one is still in “Your puzzles”.` };
      }
      const former = undone(now.puzzles, { before: old.puzzles, after: set.puzzles });
      const back = await desk.replace(now, former, now.source && { ...now.source, madeWith: old.source?.madeWith });
      return { text: [`${nameOf(back.set)} is the same as before.`, ...back.remarks].join(' ') };
    }, set.id);
  const text = [done, ...lossesBetween(old.puzzles, puzzles, namesAnswers), ...remarks].join(' ');
  return { text, undo };
}

/** With no kind, the list decides. */
export function generate(desk: Desk, kind: KindName | null): Promise<Receipt> {
  // Without tabs, the list is typed beside the button, so the one that is there now is the one that is meant.
  const [shown, wasBehind] = [desk.ports.hasTabs && desk.view?.list, desk.watchForBehind()];
  const listOf = async ({ list }: View): Promise<FoundList> => {
    const isSameTab =
      typeof shown !== 'object' || (typeof list === 'object' && placeOf(list.source) === placeOf(shown.source));
    if (!isSameTab && !wasBehind()) return desk.ports.call('storedList', shown.source);
    if (typeof list === 'string') throw new Refusal(list);
    if (isSameTab) return list;
    throw stillShowing(`“${shown.sheetName}”`, `“${list.sheetName}”`);
  };
  return desk.act(async (view) => {
    const given = usesList(kind, view.list) ? await listOf(view) : null;
    return makeNew(desk, await fetchRecipe(desk, kind, given), given);
  });
}

/** Within a task. `given` is where the recipe's list was read from. */
export async function makeNew(desk: Desk, recipe: Recipe, given: FoundList | null): Promise<Receipt> {
  const { ports } = desk;
  const { budgetMs } = (desk.view as View).preferences.settings;
  const making = startPuzzle(recipe, ports.random);
  const found = given && desk.identify(given, recipe.list as WordList);
  // Only the search of a list has a grid to show from its first moment.
  const puzzle = await ports.search(making, budgetMs, found ? making.sketch : undefined);
  const source = found && recipe.list && sourceOf(found, recipe.list, recipe.kind);
  const set = await desk.add({ puzzles: [puzzle], delivery: DEFAULT_DELIVERY }, source, found);
  return { text: `Made ${nameOf(set)}.` };
}

export function tryAnother(desk: Desk): Promise<Receipt> {
  return desk.actOnSet(async (set) => {
    const supply = await supplyFor(desk, set);
    const puzzles = await search(desk, (seed) => startAnother(set.puzzles, seed, set.earlier, supply));
    return replace(desk, set, puzzles, `${nameOf(set)} has another ${isCrissCross(puzzles[0]) ? 'layout' : 'grid'}.`);
  });
}

export function pickOtherWords(desk: Desk): Promise<Receipt> {
  return desk.actOnSet(async (set) => {
    const list = await listToPickFrom(desk, set);
    const supply = await supplyFor(desk, set);
    const puzzles = await search(desk, (seed) => startOtherWords(fromListIn(set), list, seed, supply));
    return replace(desk, set, puzzles, `${nameOf(set)} has other words.`);
  });
}

export function refit(desk: Desk, change: Partial<GridOptions>): Promise<Receipt> {
  return desk.actOnSet(async (set) => {
    const [[before], list] = [fromListIn(set), readOwn(set, await desk.listOf(set))];
    const bank = await bankFor(desk, before.kind);
    const puzzle = completedWith(bank, await search(desk, (seed) => startRefit(before, list, change, seed)));
    const { entries, width, height } = puzzle;
    const done = `${nameOf(set)} now has ${plural(entries.length, 'answer')} in ${width} × ${height} squares.`;
    return replace(desk, set, [puzzle], done);
  });
}

/** If it is stopped, or no more can be found, those made so far are kept. */
export function makeVersions(desk: Desk, count: number, pickEach: boolean): Promise<Receipt> {
  return desk.actOnSet(async (set) => {
    const list = pickEach ? await listToPickFrom(desk, set) : null;
    const making = startClassSet(fromListIn(set), count, list, await supplyFor(desk, set));
    const versions = await desk.ports.search(making, Infinity, () => making.best().slice(-1)[0]);
    const why = making.done() && versions.length < count ? ` ${shortfall(versions, count).message}` : '';
    if (versions.length === 1 && count > 1) throw new Refusal(`Nothing has changed.${why}`);
    return replace(desk, set, versions, `${nameOf(set)} has ${plural(versions.length, 'version')}.${why}`);
  });
}

/** `index` is among the earlier layouts on show. */
export function bringBack(desk: Desk, index: number): Promise<Receipt> {
  const wanted = desk.view?.set?.earlier[index];
  return desk.actOnSet(async (set) => {
    const now = set.earlier.findIndex((layout) => layout.made === wanted?.made && keepsKeys([layout], [wanted]));
    if (now < 0) throw new Refusal('That layout is not saved any more.');
    const earlier = await desk.ports.call('earlierLayout', { setId: set.id, index: now });
    return replace(desk, set, broughtBack(set.puzzles, earlier), `${nameOf(set)} has its earlier layout back.`);
  });
}
