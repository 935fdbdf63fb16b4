import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { restyled } from '../../src/app/changes';
import { restyle } from '../../src/app/edit-actions';
import { type Puzzle, worksheetOf } from '../../src/kinds/kinds';
import { withLetterToggled } from '../../src/worksheet/chosen-letters';
import { isWhite, type WhiteSquare, type Worksheet } from '../../src/worksheet/worksheet';
import type { PuzzleTools } from '../tools';

/** Shows the chosen letters, whichever levels get them. */
function withLetters(puzzle: Puzzle): Worksheet {
  return worksheetOf(restyled([puzzle], { levels: false })[0]);
}

export function ChooseLetters({ desk, work, set }: PuzzleTools): JSX.Element {
  const [puzzle] = set.puzzles;
  const { rows, width, rightToLeft } = useMemo(() => withLetters(puzzle), [puzzle]);
  const toggle = ({ row, col, given }: WhiteSquare): void => {
    const chosenLetters = withLetterToggled(puzzle, puzzle.style.chosenLetters, { row, col });
    const after = withLetters(restyled([puzzle], { chosenLetters })[0]);
    const changes = (after.rows[row][col] as WhiteSquare).given !== given;
    const why = given
      ? 'That is a starter letter, or the puzzle needs it.'
      : 'That letter would show a whole answer, or look like a rude word.';
    if (changes) restyle(desk, { chosenLetters }).catch(work.fail);
    else desk.tell({ text: why, isFailure: true });
  };
  return (
    <>
      <small>Click a square to print its letter.</small>
      <div class="choose-letters" dir={rightToLeft ? 'rtl' : 'ltr'} style={{ '--columns': width }}>
        {rows
          .flat()
          .filter(isWhite)
          .map((square) => (
            <button
              type="button"
              aria-pressed={square.given}
              aria-label={`${square.solution}, row ${square.row + 1}, column ${square.col + 1}`}
              style={{ gridArea: `${square.row + 1} / ${square.col + 1}` }}
              onClick={() => toggle(square)}
            >
              {square.printed}
            </button>
          ))}
      </div>
    </>
  );
}
