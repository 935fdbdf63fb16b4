import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { changeDelivery } from '../../src/app/edit-actions';
import { AID_NAMES } from '../../src/app/help';
import { aidsFor, openLinksOf } from '../../src/app/homework/links';
import { SHOWS_NOTHING, testContents } from '../../src/app/test-contents';
import { type Aids, isTest } from '../../src/outputs/web/aids';
import { Tick, Tiles } from '../controls';
import { Notice } from '../notice';
import type { PuzzleTools } from '../tools';

const HELP = ['check', 'hint', 'solution'] as const;

/** One choice holds for Play, the pupils' web page and homework. */
export function PracticeOrTest({ desk, work, set, homework }: PuzzleTools): JSX.Element {
  const { aids } = set.delivery;
  const contents = useMemo(() => testContents(set.puzzles), [set.puzzles]);
  const choose = (asTest: boolean): Promise<void> => {
    // Practice that has been shared comes back with the help that its link has.
    const links = homework && !asTest ? openLinksOf(homework, set) : [];
    const shared = links.find(({ assignment }) => !isTest(assignment.aids))?.assignment;
    return changeDelivery(desk, { aids: shared?.aids ?? aidsFor(asTest, aids) }).catch(work.fail);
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
      {!isTest(aids) && <small>Pupils can use: {given.join(', ')}.</small>}
      {isTest(aids) &&
        (contents === SHOWS_NOTHING ? <small>Pupils get no help. {contents}</small> : <Notice>{contents}</Notice>)}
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
