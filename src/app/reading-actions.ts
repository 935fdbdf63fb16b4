// The presses that change how a list is read. Each shows at once, says what it did, and can be undone.

import { firstFew } from '../base/excerpt';
import type { Reading } from '../wordlist/reading';
import type { Choices } from './choices';
import type { Desk } from './desk';
import { knownChoices } from './found-list';
import { type FoundList, placeOf } from './protocol';
import { recall, remember } from './reading-memory';
import type { Receipt } from './receipt';

export function chooseAndTell(desk: Desk, found: FoundList, change: Partial<Choices>, text: string): Promise<void> {
  const undo = async (): Promise<Receipt> => {
    await desk.takeBackChoice(found, change);
    return { text: 'That choice is undone.' };
  };
  const saved = desk.chooseForList(found, change);
  desk.tell({ text, undo });
  return saved;
}

/** Keeps the rest of what the teacher has chosen. Roles of rows are added to those that they have given. */
export function changeReading(desk: Desk, found: FoundList, change: Partial<Reading>, text: string): Promise<void> {
  const before = recall(found.table, found.choices.reading);
  const reading = { ...before, ...change, rows: { ...before.rows, ...change.rows } };
  return chooseAndTell(desk, found, { reading: remember(found.table, reading) }, text);
}

/** Answers "Is this a new list?" If it is not, it keeps the id of the earlier one, and all that hangs from that. */
export async function settleNewList(
  desk: Desk,
  found: FoundList,
  isNew: boolean,
  leftOver: string[] = [],
): Promise<void> {
  const earlier = found.earlierChoices as Choices;
  const settled = knownChoices(isNew ? found : { ...found, listId: earlier.listId, choices: earlier });
  const store = (before: Choices, after: Choices): Promise<unknown> =>
    desk.change(() => desk.ports.call('saveListChoices', { place: placeOf(found.source), before, after }));
  await store(earlier, settled);
  const rest = leftOver.length > 0 ? ` It still has ${firstFew(leftOver, 6)}. Delete any that you do not want.` : '';
  desk.tell({
    text: isNew
      ? `This is a new list. It does not keep the old list's choices.${rest}`
      : 'This list keeps its choices, pictures and puzzles.',
    undo: () => store(settled, earlier).then(() => ({ text: 'That answer is undone.' })),
  });
}
