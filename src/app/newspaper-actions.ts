// The presses that only a newspaper crossword has.

import { inTurn } from '../base/making';
import { Refusal } from '../base/refusal';
import { movedAnswers } from '../kinds/from-list/moved-answers';
import { completed } from '../kinds/kinds';
import { startRefusing } from '../kinds/newspaper/change';
import type { Newspaper } from '../kinds/newspaper/newspaper';
import { MAX_NEVER_ADD_LENGTH } from '../kinds/newspaper/options';
import { refusalTest } from '../kinds/newspaper/refused';
import { addedTo } from '../kinds/newspaper/stock';
import { cleaned } from '../wordlist/lines';
import type { Entry } from '../worksheet/grid';
import { fetchRecipe, makeNew, readOwn, replace, supplyFor } from './actions';
import type { Desk } from './desk';
import { namedAnswers, swapsBetween } from './losses';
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

const neverAddOf = ({ preferences }: View): string => preferences.settings.addedWords.neverAdd;

function changeNeverAdd(desk: Desk, change: (text: string) => string): Promise<void> {
  const { addedWords } = (desk.view as View).preferences.settings;
  return desk.changeSettings({ addedWords: { ...addedWords, neverAdd: change(addedWords.neverAdd) } });
}

/** Within a task: takes out of every version the added words that are in `neverAdd`. */
async function takeOut(desk: Desk, set: OpenSet, neverAdd: string, done: string): Promise<Receipt> {
  const before = set.puzzles as Newspaper[];
  const supply = { ...(await supplyFor(desk, set)), neverAdd };
  const making = inTurn(before, (puzzle) => startRefusing(puzzle, supply));
  const puzzles = (await desk.ports.search(making, Infinity)).map(completed);
  if (!making.done()) throw new Refusal('It was stopped, so nothing has changed.');
  const moved = [...new Set(puzzles.flatMap((puzzle, at) => movedAnswers(before[at], puzzle)))];
  const which = moved.length > 0 ? ` The grid had to change: ${namedAnswers(moved)} moved.` : '';
  return replace(desk, set, puzzles, done + swapsBetween(before, puzzles) + which);
}

/** Takes the word out, and keeps it out of later puzzles. */
export function refuseWord(desk: Desk, { answer }: Entry): Promise<Receipt> {
  return desk.actOnSet(async (set) => {
    const neverAdd = withWord(neverAddOf(desk.view as View), answer);
    const { text, undo } = await takeOut(desk, set, neverAdd, `“${answer}” will not be added again.`);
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

/** The added words of the puzzle on show that the teacher has refused since it was made. */
export function refusedWordsIn(view: View): string[] {
  const puzzles = (view.set as OpenSet).puzzles as Newspaper[];
  const isRefused = refusalTest(neverAddOf(view), puzzles[0].rules);
  const refused = puzzles.flatMap(addedTo).filter(({ cells }) => isRefused(cells.join('')));
  return [...new Set(refused.map(({ answer }) => answer))];
}

export function takeOutRefused(desk: Desk): Promise<Receipt> {
  return desk.actOnSet((set) => takeOut(desk, set, neverAddOf(desk.view as View), `${nameOf(set)} has other words.`));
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
