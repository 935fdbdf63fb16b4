import { positionsOf } from '../../worksheet/squares';
import { withGivenLetters } from '../../worksheet/starters';
import { lettersToTellApart } from '../crossword/same-clues';
import { LIST_KIND } from '../from-list/kind';
import { themeEntriesOf } from '../from-list/list-puzzle';
import type { Kind } from '../kind';
import { newspaperAccountOf } from './account';
import { updating } from './change';
import { startNewspaper } from './make';
import { Newspaper } from './newspaper';
import { NEWSPAPER_FIELDS, NewspaperOptions } from './options';
import { startAnotherGrid, startVersion } from './other-grid';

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
  startAnother: (puzzle, seed, _earlier, supply) => startAnotherGrid(puzzle, seed, supply),
  ownSearch: (supply) => ({
    startPick: (order, preference) => {
      const { neverAdd = order.options.neverAdd, bank } = supply;
      return startNewspaper({ ...order, options: { ...order.options, neverAdd }, bank }, preference);
    },
    startVersion: (made, options) => startVersion(made, options, supply),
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
