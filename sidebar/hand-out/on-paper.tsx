import type { JSX } from 'preact';
import { levelsOf } from '../../src/app/print-run';
import { MAX_COPIES } from '../../src/base/limits';
import { levelLabel } from '../../src/worksheet/levels';
import { TASK_NAMES, TASKS } from '../../src/worksheet/task';
import { Choice, NumberField } from '../controls';
import { DeliverButtons, type Destination } from '../deliver';
import { host } from '../host';
import { DesignChoice } from '../print/design-choice';
import { handOutPages } from '../print/hand-out-pages';
import { wordTo } from '../print/media';
import { PageCount, whatIsCounted } from '../print/page-count';
import { PaperFields } from '../print/paper-fields';
import { PaperOptions } from '../print/paper-options';
import { usePrintout } from '../print/use-printout';
import type { PuzzleTools } from '../tools';

interface Props {
  tools: PuzzleTools;
  keyOnly: boolean;
  setKeyOnly(keyOnly: boolean): void;
}

export function OnPaper({ tools, keyOnly, setKeyOnly }: Props): JSX.Element {
  const counted = usePrintout(tools, false, whatIsCounted);
  const made = keyOnly || counted.made instanceof Error ? null : counted.made;
  const saveWord = (destination: Destination): Promise<void> =>
    handOutPages(tools, wordTo(destination), keyOnly ? 'key' : undefined);
  return (
    <>
      <host.Preview {...{ tools, keyOnly }}>
        <DesignChoice {...tools} />
        <TaskChoice {...tools} />
      </host.Preview>
      {!keyOnly && <Copies {...tools} />}
      <div class="page-count">
        <PaperFields tools={tools} />
        {!keyOnly && <PageCount {...counted} />}
      </div>
      <DeliverButtons tools={tools} save={saveWord} labels={['Open in Docs', 'Download Word file']} />
      <PaperOptions {...{ tools, made, keyOnly, setKeyOnly }} />
    </>
  );
}

function TaskChoice({ changeDelivery, set, booklet }: PuzzleTools): JSX.Element {
  if (booklet.isOn)
    return (
      <Choice
        key="booklet"
        label="Pupils get, in this booklet"
        value={booklet.task}
        change={booklet.setTask}
        options={[
          [null, 'Each puzzle’s choice'],
          ['solve', TASK_NAMES.solve],
          ['write-clues', TASK_NAMES['write-clues']],
        ]}
      />
    );
  return (
    <Choice
      label="Pupils get"
      value={set.delivery.task}
      change={(task) => changeDelivery({ task })}
      options={TASKS.map((each) => [each, TASK_NAMES[each]])}
    />
  );
}

function Copies({ changeDelivery, set, booklet }: PuzzleTools): JSX.Element | null {
  const { copies, task } = set.delivery;
  const levels = levelsOf(set.puzzles[0]);
  if (levels.length < 2 || task !== 'solve' || booklet.isOn) return null;
  return (
    <fieldset class="row copies" aria-label="Copies">
      {levels.map((level) => (
        <NumberField
          label={levelLabel(level)}
          value={copies[level]}
          change={(count) => changeDelivery({ copies: { ...copies, [level]: count } })}
          hint={set.puzzles.length > 1 ? `${set.puzzles.length}` : '1 copy'}
          min={0}
          max={MAX_COPIES}
        />
      ))}
    </fieldset>
  );
}
