import type { JSX } from 'preact';
import { refit } from '../../src/app/actions';
import { strandedIn } from '../../src/app/clues/links';
import { leftOutRemarks } from '../../src/kinds/from-list/account';
import { isLeftBySearch, type ListPuzzle } from '../../src/kinds/from-list/list-puzzle';
import { LinksPanel } from '../clues/links-panel';
import { Button } from '../controls';
import { RowNotes } from '../row-notes';
import type { PuzzleTools } from '../tools';

/** The answers that the search left out, and what can be done for them. */
export function UnplacedAnswers({ tools, puzzle }: { tools: PuzzleTools; puzzle: ListPuzzle }): JSX.Element {
  const { desk, work, busy, view } = tools;
  const found = view.setList;
  const show = (row: number): unknown =>
    found &&
    desk.selectCell(found.source, row, desk.ownList?.columns.answer ?? found.table.firstColumn).catch(work.fail);
  const canMend = found && puzzle.version === null && strandedIn(puzzle).length > 0;
  return (
    <>
      {canMend && !puzzle.options.setApart && (
        <Button busy={busy} press={() => work.start('Putting them in…', () => refit(desk, { setApart: true }))}>
          Put them in anyway, set apart
        </Button>
      )}
      <RowNotes
        heading="Could not be joined"
        notes={leftOutRemarks(puzzle.leftOut.filter(isLeftBySearch), puzzle.options)}
        show={found ? show : undefined}
      />
      {canMend && puzzle.pickedFrom === null && <LinksPanel {...{ tools, puzzle, found }} />}
    </>
  );
}
