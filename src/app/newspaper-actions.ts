// The presses that only a newspaper crossword has.

import { inTurn } from '../base/making';
import { Refusal } from '../base/refusal';
import { completed } from '../kinds/kinds';
import { startRefusing } from '../kinds/newspaper/change';
import type { Newspaper } from '../kinds/newspaper/newspaper';
import { MAX_NEVER_ADD_LENGTH } from '../kinds/newspaper/options';
import { cleaned } from '../wordlist/lines';
import type { Entry } from '../worksheet/grid';
import { fetchRecipe, makeNew, readOwn, replace, supplyFor } from './actions';
import type { Desk } from './desk';
import { swapsBetween } from './losses';
import type { OpenSet, View } from './protocol';
import { nameOf, type Receipt } from './receipt';
import { reworded } from './retyped';

const wordsIn = (text: string): string[] => text.split(',').flatMap((word) => word.trim() || []);

/** If there is no room for it, the words that were refused longest ago make way. */
function withWord(text: string, answer: string): string {
  const words = [...new Set([...wordsIn(text), answer.replace(/,/g, ' ')])];
  while (words.join(', ').length > MAX_NEVER_ADD_LENGTH) words.shift();
  return words.join(', ');
}

function changeNeverAdd(desk: Desk, change: (text: string) => string): Promise<void> {
  const { addedWords } = (desk.view as View).preferences.settings;
  return desk.changeSettings({ addedWords: { ...addedWords, neverAdd: change(addedWords.neverAdd) } });
}

/** Takes an added word out of every version that has it, and keeps it out of later puzzles. */
export function refuseWord(desk: Desk, entry: Entry): Promise<Receipt> {
  const { answer } = entry;
  return desk.actOnSet(async (set) => {
    const before = set.puzzles as Newspaper[];
    const supply = await supplyFor(desk, set);
    const making = inTurn(before, (puzzle) => startRefusing(puzzle, withWord(puzzle.options.neverAdd, answer), supply));
    const puzzles = (await desk.ports.search(making, Infinity)).map(completed);
    if (!making.done()) throw new Refusal('It was stopped, and nothing has changed.');
    const done = `“${answer}” will not be added again.${swapsBetween(before, puzzles)}`;
    const { text, undo } = await replace(desk, set, puzzles, done);
    await changeNeverAdd(desk, (words) => withWord(words, answer));
    const allowAgain = async (): Promise<Receipt> => {
      const receipt = await (undo as () => Promise<Receipt>)();
      await changeNeverAdd(desk, (words) =>
        wordsIn(words)
          .filter((word) => word !== answer)
          .join(', '),
      );
      return receipt;
    };
    return { text, undo: allowAgain };
  });
}

/** It shows at once, and is written a moment later. An empty clue takes back the one that the word came with. */
export function rewordClue(desk: Desk, entry: Entry, typed: string): void {
  const set = desk.view?.set as OpenSet;
  const give = (clue: string): Receipt => {
    if (desk.view?.set?.id !== set.id) throw new Refusal(`Open ${nameOf(set)} to change it.`);
    desk.edit(({ puzzles }) => ({ puzzles: puzzles.map((puzzle) => reworded(puzzle, entry, clue)) }));
    return { text: `The clue for “${entry.answer}” is now “${clue}”.` };
  };
  desk.tell({ ...give(cleaned(typed) || (entry.originalClue ?? entry.clue)), undo: async () => give(entry.clue) });
}

/** A new puzzle of the same rows, with no added words, in which more of them may fit. */
export function makeCrissCross(desk: Desk): Promise<Receipt> {
  return desk.actOnSet(async (set) => {
    const found = await desk.listOf(set);
    const recipe = await fetchRecipe(desk, 'crossword', found);
    return makeNew(desk, { ...recipe, list: readOwn(set, found) }, found);
  });
}
