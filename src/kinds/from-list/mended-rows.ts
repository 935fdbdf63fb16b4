import { byRow, type WordList } from '../../wordlist/word-list';
import { isLeftBySearch, type LeftOut, type ListPuzzle } from './list-puzzle';
import { withEarlierEntries } from './revision';

/** The puzzle without the left-out rows that have since been deleted or mended, and with the others' present numbers. */
export function withoutMendedRows<P extends ListPuzzle>(puzzle: P, list: WordList): P {
  const keyOf = ({ answer, reason }: LeftOut): string => `${reason} ${answer}`;
  const reported = new Set(puzzle.leftOut.map(keyOf));
  const rows = new Map(withEarlierEntries(list).map(({ answer, sourceRow }) => [answer, sourceRow]));
  const unplaced = puzzle.leftOut.filter(isLeftBySearch).flatMap((row) => {
    const sourceRow = rows.get(row.answer);
    return sourceRow === undefined ? [] : [{ ...row, sourceRow }];
  });
  const leftOut = byRow([...list.leftOut.filter((row) => reported.has(keyOf(row))), ...unplaced]);
  const outline = (some: LeftOut[]): string => `${some.map((row) => `${row.sourceRow} ${keyOf(row)}`).sort()}`;
  return outline(leftOut) === outline(puzzle.leftOut) ? puzzle : { ...puzzle, leftOut };
}
