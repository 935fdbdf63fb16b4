import type { JSX } from 'preact';
import { refit } from '../../src/app/actions';
import { strandedIn } from '../../src/app/clues/links';
import { makeCrissCross } from '../../src/app/newspaper-actions';
import { leftOutRemarks } from '../../src/kinds/from-list/account';
import { isLeftBySearch } from '../../src/kinds/from-list/list-puzzle';
import { isCrissCross, type PuzzleFromList } from '../../src/kinds/kinds';
import { LinksPanel } from '../clues/links-panel';
import { Button } from '../controls';
import { RowNotes } from '../row-notes';
import type { PuzzleTools } from '../tools';

/** The answers that the search left out, and what can be done for them. */
export function UnplacedAnswers({ tools, puzzle }: { tools: PuzzleTools; puzzle: PuzzleFromList }): JSX.Element {
  const { desk, work, busy, view } = tools;
  const found = view.setList;
  const show = (row: number): unknown =>
    found &&
    desk.selectCell(found.source, row, desk.ownList?.columns.answer ?? found.table.firstColumn).catch(work.fail);
  const notes = leftOutRemarks(puzzle.leftOut.filter(isLeftBySearch), puzzle.options);
  if (!isCrissCross(puzzle))
    return (
      <>
        <RowNotes heading="These words did not fit" notes={notes} show={found ? show : undefined} />
        {found && notes.length > 0 && (
          <Button busy={busy} press={() => work.start('Making the grid…', () => makeCrissCross(desk))}>
            Make an ordinary crossword of these words
          </Button>
        )}
      </>
    );
  const canMend = found && puzzle.version === null && strandedIn(puzzle).length > 0;
  return (
    <>
      {canMend && !puzzle.options.setApart && (
        <Button busy={busy} press={() => work.start('Putting them in…', () => refit(desk, { setApart: true }))}>
          Add them next to the grid
        </Button>
      )}
      <RowNotes heading="These words cannot cross the others" notes={notes} show={found ? show : undefined} />
      {canMend && puzzle.pickedFrom === null && <LinksPanel {...{ tools, puzzle, found }} />}
    </>
  );
}
