import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { AID_NAMES } from '../../src/app/help';
import { aidsFor, openLinksOf } from '../../src/app/homework/links';
import { SHOWS_NOTHING, testContents } from '../../src/app/test-contents';
import type { Puzzle } from '../../src/kinds/kinds';
import { type Aids, isTest } from '../../src/outputs/web/aids';
import { Tick, Tiles } from '../controls';
import { Notice } from '../notice';
import type { PuzzleTools } from '../tools';

const HELP = ['check', 'hint', 'solution'] as const;

function TestContents({ puzzles }: { puzzles: readonly Puzzle[] }): JSX.Element {
  const contents = useMemo(() => testContents(puzzles), [puzzles]);
  return contents === SHOWS_NOTHING ? <small>Pupils get no help. {contents}</small> : <Notice>{contents}</Notice>;
}

/** One choice holds for Play, the pupils' web page and homework. */
export function PracticeOrTest({ changeDelivery, set, homework }: PuzzleTools): JSX.Element {
  const { aids } = set.delivery;
  const choose = (asTest: boolean): Promise<void> => {
    // Practice that has been shared comes back with the help that its link has.
    const links = homework && !asTest ? openLinksOf(homework, set) : [];
    const shared = links.find(({ assignment }) => !isTest(assignment.aids))?.assignment;
    return changeDelivery({ aids: shared?.aids ?? aidsFor(asTest, aids) });
  };
  const given = HELP.filter((aid) => aids[aid]).map((aid) => AID_NAMES[aid]);
  return (
    <div>
      <Tiles
        label="Practice or test"
        look="modes"
        value={isTest(aids)}
        change={choose}
        tiles={[
          { value: false, name: 'Practice' },
          { value: true, name: 'Test' },
        ]}
      />
      {isTest(aids) ? <TestContents puzzles={set.puzzles} /> : <small>Pupils can use: {given.join(', ')}.</small>}
    </div>
  );
}

export function AidTicks({ changeDelivery, set: { delivery } }: PuzzleTools): JSX.Element {
  const { aids } = delivery;
  return (
    <fieldset class="fields">
      <legend>What pupils can use</legend>
      {(Object.entries(AID_NAMES) as [keyof Aids, string][]).map(([aid, name]) => (
        <Tick label={name} value={aids[aid]} change={(on) => changeDelivery({ aids: { ...aids, [aid]: on } })} />
      ))}
    </fieldset>
  );
}
