// What stands beside the print buttons, which are also on a step that shows neither the page nor its choices.

import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { TASK_REMARKS } from '../../src/app/print-job';
import { quotedNames } from '../../src/app/together';
import { firstFew } from '../../src/base/excerpt';
import { Button } from '../controls';
import { Notice } from '../notice';
import type { PuzzleTools } from '../tools';
import { useReply } from '../use-together';
import { MissingLogo } from './logo';

const MOST_NAMED = 3;

function TaskNote({ text, giveClues }: { text: string; giveClues(): void }): JSX.Element {
  return (
    <Notice isUrgent>
      {text}{' '}
      <Button kind="link" press={giveClues}>
        Give the clues
      </Button>
    </Notice>
  );
}

export function PrintNotes(props: { tools: PuzzleTools; keyOnly: boolean }): JSX.Element {
  return (
    <>
      <MissingLogo {...props.tools} />
      <TaskNotes {...props} />
    </>
  );
}

function TaskNotes(props: { tools: PuzzleTools; keyOnly: boolean }): JSX.Element | null {
  const { changeDelivery, set, booklet } = props.tools;
  if (booklet.isOn) return <BookletNotes {...props} />;
  const text = TASK_REMARKS[set.delivery.task];
  if (!text || props.keyOnly) return null;
  return <TaskNote text={text} giveClues={() => changeDelivery({ task: 'solve' })} />;
}

function BookletNotes({ tools, keyOnly }: { tools: PuzzleTools; keyOnly: boolean }): JSX.Element {
  const { desk, set, booklet } = tools;
  const inputs = [`${booklet.ids}`, booklet.task, booklet.openedAt, set.puzzles, set.delivery.task];
  const sets = useReply(() => booklet.open(set), inputs);
  const warnings = useReply(() => booklet.warnings(sets ?? [], set), [sets, desk.refreshed]) ?? [];
  const names = useMemo(() => quotedNames(sets?.map(({ puzzles }) => puzzles) ?? []), [sets]);
  const answered = keyOnly ? [] : names.filter((_, i) => sets?.[i].delivery.task === 'write-clues');
  const which = answered.length === sets?.length ? 'every puzzle' : firstFew(answered, MOST_NAMED);
  return (
    <>
      {warnings.length > 0 && (
        <Notice>
          {warnings.map((text) => (
            <p>{text}</p>
          ))}
        </Notice>
      )}
      {answered.length > 0 && (
        <TaskNote
          text={`Pupils get the answers to ${which}, to write clues.`}
          giveClues={() => booklet.setTask('solve')}
        />
      )}
    </>
  );
}
