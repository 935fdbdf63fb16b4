import type { ListSearch } from '../kind';
import { startAnotherLayout } from './another-layout';
import type { ListPuzzle } from './list-puzzle';
import { startListPuzzle } from './make';
import { updating } from './update';

/** The usual search, whose grid has the list's answers and no others. */
export const crissCross = <P extends ListPuzzle>(): ListSearch<P> => ({
  startPick: startListPuzzle,
  startVersion: (made, options) => startAnotherLayout(made[0], [], made, options),
  updating,
});
