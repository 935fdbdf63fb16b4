import type { JSX } from 'preact';
import { refit } from '../../src/app/actions';
import { printOptionsOf } from '../../src/app/print-job';
import { isCrissCross } from '../../src/kinds/kinds';
import { lookOf, PAPERS, type Paper } from '../../src/outputs/print/options';
import { largestSquare, leastSquare } from '../../src/outputs/print/scale';
import { Button } from '../controls';
import { Notice } from '../notice';
import type { PuzzleTools } from '../tools';

const LARGER: Partial<Record<Paper, Paper>> = { letter: 'tabloid', a4: 'a3' };

export function SmallSquares({ desk, work, busy, view, change, set }: PuzzleTools): JSX.Element | null {
  const { puzzles } = set;
  const options = printOptionsOf(view.preferences, set.delivery);
  const { paper, largePrint } = options;
  const { design } = lookOf(options);
  const canShrink = puzzles.length === 1 && isCrissCross(puzzles[0]) && view.setList;
  const { task } = set.delivery;
  const least = leastSquare(puzzles, task, largePrint);
  const sideOn = (sheet: Paper): number => Math.min(...puzzles.map((puzzle) => largestSquare(puzzle, sheet, design)));
  if (sideOn(paper) >= least) return null;
  const larger = LARGER[paper];
  const most = (grid: { width: number; height: number }): number =>
    Math.floor(largestSquare(grid, paper, design) / least);
  const [maxRows, maxColumns] = [most({ width: 0, height: 1 }), most({ width: 1, height: 0 })];
  return (
    <Notice>
      <p>
        On {PAPERS[paper].name} the squares are {Math.floor(sideOn(paper) * 10) / 10} mm, too small{' '}
        {largePrint ? 'for large print' : task === 'write-clues' ? 'to read' : 'to write in'}.
      </p>
      {larger && sideOn(larger) >= least && (
        <Button kind="link" press={() => change({ paper: larger })}>
          Use {PAPERS[larger].name} paper
        </Button>
      )}
      {canShrink && (
        <Button
          kind="link"
          busy={busy}
          press={() => work.start('Making it fit…', () => refit(desk, { maxRows, maxColumns }))}
        >
          Make a smaller grid. Some answers may be left out.
        </Button>
      )}
    </Notice>
  );
}
