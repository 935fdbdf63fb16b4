// The controls that need no search. Each shows at once in the puzzle on show, and is written a moment later.

import * as v from 'valibot';
import { Refusal } from '../base/refusal';
import { HouseStyle, type Style } from '../worksheet/style';
import { hiding, restyled } from './changes';
import type { Delivery } from './delivery';
import type { Desk } from './desk';
import type { Edit, Unwritten } from './edits';
import { helpIn, namesOf, styleNames } from './help';
import { type Change, isSame, withChange, withoutChange } from './merge';
import type { OpenSet, View } from './protocol';
import { nameOf, type Receipt } from './receipt';
import { choicesOf, type SetChoices, withChoices } from './set-choices';
import type { Settings } from './settings';

/** Makes the edit, and remembers its house style for the next puzzle and its help for "Use the same choices as last time". */
async function remembering(desk: Desk, edit: () => ReturnType<Desk['edit']>): Promise<void> {
  const before = desk.view?.set as OpenSet;
  const isKept = edit();
  const after = desk.view?.set as OpenSet;
  if (!(await isKept)) return;
  const { settings } = (desk.view as View).preferences;
  const houseStyleOf = (set: OpenSet): Settings['style'] => v.parse(HouseStyle, set.puzzles[0].style);
  const next = {
    ...settings,
    style: withChange(settings.style, { before: houseStyleOf(before), after: houseStyleOf(after) }),
    lastHelp: isSame(helpIn(before), helpIn(after)) ? settings.lastHelp : helpIn(after),
  };
  if (!isSame(next, settings)) await desk.changeSettings(next);
}

function takingBack(change: Change<SetChoices>): Edit {
  return (now) => withChoices(now, withoutChange(choicesOf(now), change));
}

/** Makes an edit to the puzzle on show, and says what it now has. */
function editing(desk: Desk, edit: Edit, nowHas: string): ReturnType<Desk['edit']> {
  const before = desk.view?.set as OpenSet;
  const isKept = desk.edit(edit);
  if (!isKept) return null;
  const back = takingBack({ before: choicesOf(before), after: choicesOf(desk.view?.set as OpenSet) });
  const undo = async (): Promise<Receipt> => {
    if (desk.view?.set?.id !== before.id) throw new Refusal(`Open ${nameOf(before)} to change it.`);
    await remembering(desk, () => desk.edit(back));
    return { text: `${nameOf(before)} is the same as before.` };
  };
  desk.tell({ text: `${nameOf(before)} now has: ${nowHas}.`, undo });
  return isKept;
}

export function restyle(desk: Desk, change: Partial<Style>): Promise<void> {
  const edit: Edit = ({ puzzles }) => ({ puzzles: restyled(puzzles, change) });
  return remembering(desk, () => editing(desk, edit, styleNames(change).join(', ')));
}

export function changeDelivery(desk: Desk, chosen: Partial<Delivery>): Promise<void> {
  const before = ((desk.view as View).set as OpenSet).delivery;
  const edit: Edit = ({ delivery }) => ({
    delivery: withChange(delivery, { before, after: { ...before, ...chosen } }),
  });
  return remembering(desk, () => desk.edit(edit, false));
}

/** Makes an edit that a sidebar closed on, but for any part that has been changed again since. */
export function makeLate(desk: Desk, { before, after, needsTabs }: Omit<Unwritten, 'setId'>): void {
  if (desk.edit(takingBack({ before: after, after: before }), needsTabs))
    desk.tell({ text: 'Your last change to this puzzle was not saved before. It is saved now.' });
}

export function hideWord(desk: Desk, text: string): void {
  editing(
    desk,
    ({ puzzles }) => ({ puzzles: hiding(puzzles, text.trim()) }),
    `${text.trim() ? 'a' : 'no'} hidden word`,
  );
}

/** What "Use the same choices as last time" would add. It is offered only to a puzzle that has no help of its own yet. */
export function helpOnOffer({ set, preferences }: View): string[] {
  if (!set || set.trouble || namesOf(helpIn(set), set).length > 0) return [];
  return namesOf(preferences.settings.lastHelp, set);
}

export function giveLastHelp(desk: Desk): void {
  const view = desk.view as View;
  const { style, delivery: help } = view.preferences.settings.lastHelp;
  const edit: Edit = ({ puzzles, delivery }) => ({
    puzzles: restyled(puzzles, style),
    delivery: { ...delivery, ...help },
  });
  editing(desk, edit, helpOnOffer(view).join(', '));
}
