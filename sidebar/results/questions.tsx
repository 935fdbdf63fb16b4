import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Answer, Homework, Question } from '../../src/app/homework/requests';
import { Button, Choice } from '../controls';
import type { Tools } from '../tools';
import { pupilOptions } from './pupil-options';

const WORDING: Record<Question['about'], { ask: string; new: string }> = {
  'new name': { ask: 'is a new name. Who is it?', new: 'A new pupil' },
  'other class': { ask: 'is a name from another class. Who is it?', new: 'A new pupil in this class' },
  'known name': {
    ask: 'is a known name, but may be from another browser or account. Who is it?',
    new: 'Another pupil of that name',
  },
  namesakes: { ask: 'is the name of more than one pupil. Which is it?', new: 'Another pupil of that name' },
};

/** All the questions at once, each with its likely answer, so that one press usually settles them. */
export function Questions({
  tools: { busy, editMarkbook },
  homework,
}: {
  tools: Tools;
  homework: Homework;
}): JSX.Element {
  const { questions, pupils } = homework;
  const [chosen, choose] = useState<Record<string, Answer | null>>({});
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => box.current?.scrollIntoView({ block: 'start' }), []);
  const answerTo = ({ key, likely }: Question): Answer | null => (key in chosen ? chosen[key] : likely);
  const answers = questions.flatMap((question): [string, Answer][] => {
    const answer = answerTo(question);
    return answer === null ? [] : [[question.key, answer]];
  });
  const confirm = (): Promise<void> =>
    editMarkbook(
      { kind: 'answer', answers },
      answers.length > 0 ? 'The names are remembered.' : 'Choose who each one is first.',
    );
  const optionsFor = ({ about, className, likely }: Question): [Answer | null, string][] => [
    ...(likely === null ? [[null, 'Choose…'] as [null, string]] : []),
    ['new', WORDING[about].new],
    ['nobody', 'Nobody: leave it out'],
    ...pupilOptions(pupils, className),
  ];
  return (
    <section class="box stack" aria-label="Names to confirm" ref={box}>
      {questions.map((question) => (
        <div class="question">
          <Choice
            label={`“${question.name}” ${WORDING[question.about].ask}`}
            value={answerTo(question)}
            change={(answer) => choose({ ...chosen, [question.key]: answer })}
            options={optionsFor(question)}
          />
          <small dir="auto">{question.details}</small>
        </div>
      ))}
      <Button kind="primary" busy={busy} press={confirm}>
        Confirm
      </Button>
    </section>
  );
}
