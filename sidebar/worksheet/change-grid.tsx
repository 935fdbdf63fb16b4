import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { makeVersions } from '../../src/app/actions';
import { MAX_VERSIONS } from '../../src/base/limits';
import { isCrissCross, type PuzzleFromList } from '../../src/kinds/kinds';
import { Button, NumberField, Tick } from '../controls';
import { call } from '../server';
import type { PuzzleTools } from '../tools';

const USUAL_VERSIONS = 4;

export function ChangeGrid({
  tools: { desk, work, busy, set },
  puzzle,
}: {
  tools: PuzzleTools;
  puzzle: PuzzleFromList;
}): JSX.Element {
  const [wanted, setWanted] = useState<number | null>(null);
  const [pickEach, setPickEach] = useState(false);
  const adjust = (): Promise<void> =>
    work.start('Opening…', () => desk.actOnSet(({ id }) => call('openDialog', { view: 'adjust', setId: id })));
  return (
    <>
      {puzzle.version === null && isCrissCross(puzzle) && (
        <Button busy={busy} press={adjust}>
          Adjust the layout
        </Button>
      )}
      <div class="row beside-field">
        <NumberField
          label="Number of versions, to stop copying"
          hint={`${USUAL_VERSIONS}`}
          min={1}
          max={MAX_VERSIONS}
          value={wanted}
          change={setWanted}
        />
        <Button
          busy={busy}
          press={() => work.start('Making versions…', () => makeVersions(desk, wanted ?? USUAL_VERSIONS, pickEach))}
        >
          Make versions
        </Button>
      </div>
      {puzzle.pickedFrom !== null && set.source && (
        <Tick label="Pick other words for each" value={pickEach} change={setPickEach} />
      )}
    </>
  );
}
