// The buttons that list, open, put away and delete a set.

import { plural } from '../base/plural';
import type { Desk } from './desk';
import { askHomework } from './homework/actions';
import type { Call, ListedSet, Replies, SetSummary } from './protocol';
import { nameOf, type Receipt } from './receipt';

/** As many as one request gives. */
const FIRST_FEW = 6;

/** Adds pages to those `listed`, until there are `wanted` sets that still have a tab, or no more. */
export async function listPage(
  call: Call,
  listed: ListedSet[],
  wanted: number,
  isWanted = (): boolean => true,
): Promise<Replies['listSets']> {
  const sets = [...listed];
  let hasMore = true;
  while (hasMore && sets.filter(({ name }) => name).length < Math.max(wanted, FIRST_FEW) && isWanted()) {
    const page = await call(
      'listSets',
      sets.map(({ id }) => id),
    );
    sets.push(...page.sets);
    hasMore = page.hasMore;
  }
  return { sets: sets.sort((a, b) => b.made.localeCompare(a.made)), hasMore };
}

export function showSet(desk: Desk, setId: string): Promise<void> {
  return desk.change(() => desk.ports.call('showSet', setId));
}

export function putAway(desk: Desk): Promise<Receipt> {
  return desk.actOn(async (set) => {
    await desk.ports.call('putAway', set.id);
    await desk.close(set.id);
    const undo = (): Promise<Receipt> => showSet(desk, set.id).then(() => ({ text: `${nameOf(set)} is back.` }));
    return { text: `${nameOf(set)} is put away. It is under “Your puzzles”.`, undo };
  });
}

/** The sets from before this one whose tabs are showing, among the latest `wanted` sets or a few more. */
export async function olderSets(call: Call, { made }: SetSummary, wanted: number): Promise<ListedSet[]> {
  const { sets } = await listPage(call, [], wanted);
  return sets.filter((set) => set.made < made && set.name !== null && !set.isPutAway);
}

export function putAwayOlder(desk: Desk): Promise<Receipt> {
  const { call } = desk.ports;
  return desk.actOn(async (open) => {
    const hidden: string[] = [];
    const failures: string[] = [];
    for (const { id } of await olderSets(call, open, Infinity))
      await call('putAway', id).then(
        () => hidden.push(id),
        ({ message }) => failures.push(message),
      );
    const withMarks = async (isAway: boolean): Promise<unknown> =>
      desk.view?.preferences.settings.hasResults && askHomework(desk, { do: 'put away', setIds: hidden, isAway });
    await withMarks(true);
    const undo = async (): Promise<Receipt> => {
      await withMarks(false);
      await desk.change(async () => {
        for (const id of [...hidden, open.id]) await call('showSet', id);
      });
      return { text: 'Their tabs are back.' };
    };
    const text = `Put away ${plural(hidden.length, 'puzzle')}. Nothing is deleted. To open one, go to Words > Your puzzles.`;
    return { text, partFailure: failures[0], undo };
  });
}

export function remove(desk: Desk): Promise<Receipt> {
  return desk.actOn(async (set) => {
    await desk.ports.call('removeSet', set.id);
    await desk.close(set.id);
    return { text: `Deleted ${nameOf(set)}.` };
  });
}
