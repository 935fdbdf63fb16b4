// A rough grid of the list as it is being typed. It is never stored, and its search gives way to every key.

import { useLayoutEffect, useState } from 'preact/hooks';
import { nextTask } from '../sidebar/use-work';
import { dayOf, type Recipe, recipeOf, startPuzzle } from '../src/app/generate';
import type { Preferences } from '../src/app/protocol';
import type { PuzzleFromList } from '../src/kinds/kinds';
import type { Content } from './list/content';
import { contentOf } from './list/content-of';
import { foundOf } from './list/found';
import { readOnce } from './list/read-once';
import type { List } from './list/shelf';
import { styledTable } from './list/styled-table';

/** Longer than the time between a quick typist's keys. */
const PAUSE_MS = 120;
const SEARCH_MS = 60;
const SLICE_MS = 5;
/** Reading more lines than this would hold up the next key. */
const MOST_LINES = 300;

/** Text that is still being typed has no rows yet. */
function withRows(content: Content): Content {
  if (content.rows.length > 0) return content;
  const typed = styledTable(content.draft);
  return contentOf(typed, readOnce(typed));
}

async function recipeFor(list: List, preferences: Preferences): Promise<Recipe | null> {
  const { rows, draft } = list.content;
  if (rows.length + draft.text.split('\n').length > MOST_LINES) return null;
  const content = withRows(list.content);
  // A scramble is read with or without clues, so that a word shows before its clue is typed.
  const recipe = recipeOf('scramble', await foundOf({ ...list, content }), preferences, dayOf(new Date()));
  return { ...recipe, kind: 'crossword', seed: 'draft', steps: null, options: { ...recipe.options, effort: 'quick' } };
}

async function sketch(list: List, preferences: Preferences, isWanted: () => boolean): Promise<PuzzleFromList | null> {
  const recipe = await recipeFor(list, preferences);
  if (!recipe) return null;
  const making = startPuzzle(recipe, Math.random);
  const end = performance.now() + SEARCH_MS;
  do {
    await nextTask();
    const sliceEnd = performance.now() + SLICE_MS;
    making.run(() => performance.now() >= sliceEnd);
  } while (!making.done() && performance.now() < end && isWanted());
  return making.sketch() as PuzzleFromList;
}

/** The latest that was finished, or null if the list gives none. `choices` stands for all that is chosen for the list. */
export function useDraftGrid(
  list: List,
  preferences: Preferences,
  choices: string,
  isPaused: boolean,
): PuzzleFromList | null {
  const [latest, setLatest] = useState<{ list: List; puzzle: PuzzleFromList | null } | null>(null);
  useLayoutEffect(() => {
    if (isPaused) return;
    let isWanted = true;
    const pause = setTimeout(async () => {
      // The steps say what is wrong with a list.
      const puzzle = await sketch(list, preferences, () => isWanted).catch(() => null);
      if (isWanted) setLatest({ list, puzzle });
    }, PAUSE_MS);
    return () => {
      isWanted = false;
      clearTimeout(pause);
    };
  }, [list, list.content, choices, isPaused]);
  return latest?.list === list ? latest.puzzle : null;
}
