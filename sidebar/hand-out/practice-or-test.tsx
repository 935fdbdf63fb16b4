import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { changeDelivery } from '../../src/app/edit-actions';
import { AID_NAMES } from '../../src/app/help';
import { aidsFor } from '../../src/app/homework/links';
import { testContents } from '../../src/app/test-contents';
import { type Aids, isTest } from '../../src/outputs/web/aids';
import { Tick, Tiles } from '../controls';
import type { PuzzleTools } from '../tools';

const HELP = ['check', 'hint', 'solution'] as const;

/** One choice holds for Play, the pupils' web page and homework. */
export function PracticeOrTest({ desk, work, set: { puzzles, delivery } }: PuzzleTools): JSX.Element {
  const { aids } = delivery;
  const contents = useMemo(() => testContents(puzzles), [puzzles]);
  const given = HELP.filter((aid) => aids[aid]).map((aid) => AID_NAMES[aid]);
  return (
    <div>
      <Tiles
        label="Practice or test"
        look="modes"
        value={isTest(aids)}
        change={(asTest) => changeDelivery(desk, { aids: aidsFor(asTest, aids) }).catch(work.fail)}
        tiles={[
          { value: false, name: 'Practice' },
          { value: true, name: 'Test' },
        ]}
      />
      <small>{isTest(aids) ? `Pupils get no help. ${contents}` : `Pupils can use: ${given.join(', ')}.`}</small>
    </div>
  );
}

export function AidTicks({ desk, work, set: { delivery } }: PuzzleTools): JSX.Element {
  const { aids } = delivery;
  return (
    <fieldset class="fields">
      <legend>What pupils can use</legend>
      {(Object.entries(AID_NAMES) as [keyof Aids, string][]).map(([aid, name]) => (
        <Tick
          label={name}
          value={aids[aid]}
          change={(on) => changeDelivery(desk, { aids: { ...aids, [aid]: on } }).catch(work.fail)}
        />
      ))}
    </fieldset>
  );
}
