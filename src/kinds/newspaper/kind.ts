import { mapped } from '../../base/making';
import { Refusal } from '../../base/refusal';
import { positionsOf } from '../../worksheet/squares';
import { withGivenLetters } from '../../worksheet/starters';
import { lettersToTellApart } from '../crossword/same-clues';
import { LIST_KIND } from '../from-list/kind';
import { themeEntriesOf } from '../from-list/list-puzzle';
import { layoutOptionsOf } from '../from-list/regrid';
import type { Kind } from '../kind';
import { newspaperAccountOf } from './account';
import { startOtherGrid, updating } from './change';
import { startNewspaper } from './make';
import { Newspaper } from './newspaper';
import { NEWSPAPER_FIELDS, NewspaperOptions } from './options';

/** A symmetrical grid that is shaped around the teacher's words, and filled up with others. */
export const newspaper: Kind<Newspaper> = {
  ...LIST_KIND,
  label: 'newspaper crossword',
  needs: 'clues',
  mayLackList: true,
  usesBank: true,
  form: { ...LIST_KIND.form, Options: NewspaperOptions, fields: NEWSPAPER_FIELDS },
  fixedStyle: {},
  Shape: Newspaper,
  start: (order) => startNewspaper(order),
  startAnother: (puzzle, seed, _earlier, supply) =>
    mapped(startOtherGrid(puzzle, layoutOptionsOf(puzzle, seed), supply), (found) => {
      if (found) return found;
      throw new Refusal('No other grid took all of these answers, so nothing has changed. Try again.');
    }),
  ownSearch: (supply) => ({
    startPick: (order, preference) => startNewspaper({ ...order, bank: supply.bank }, preference),
    startVersion: ([first], options) => startOtherGrid(first, options, supply),
    updating: (puzzle, list) => updating(puzzle, list, supply),
  }),
  complete: (puzzle) => withGivenLetters(puzzle, lettersToTellApart(puzzle)),
  partsOf: (puzzle) => ({
    account: newspaperAccountOf(puzzle),
    keyNotes: [],
    isSolid: true,
    themeSquares: themeEntriesOf(puzzle).flatMap(positionsOf),
  }),
};
