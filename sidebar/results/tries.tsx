import type { JSX } from 'preact';
import type { SelectedTry } from '../../src/app/homework/selection';
import { Button } from '../controls';
import { PickPupil } from './pick-pupil';
import { pupilOptions } from './pupil-options';
import type { RowProps } from './selected-row';

export function Tries(props: RowProps): JSX.Element {
  return (
    <ul class="stack">
      {props.selection.tries.map((each) => (
        <OneTry key={each.work.id} {...props} {...each} />
      ))}
    </ul>
  );
}

function OneTry(props: RowProps & SelectedTry): JSX.Element {
  const { tools, homework, selection, work, text, counts, isStruckOut, isChosen } = props;
  const { busy, editMarkbook } = tools;
  const { pupil } = selection;
  const others = homework.pupils.filter(({ id }) => id !== pupil.id);
  const options: [number | 'new', string][] = [...pupilOptions(others, pupil.classes[0]), ['new', 'A new pupil']];
  const strike = (): Promise<void> =>
    editMarkbook(
      { kind: 'strike out', work, isStruckOut: !isStruckOut },
      `${pupil.name}’s try is ${isStruckOut ? 'back' : 'not counted'}.`,
    );
  const count = (): Promise<void> =>
    editMarkbook({ kind: 'count', work, isChosen: !isChosen }, `Changed which of ${pupil.name}’s tries counts.`);
  const give = (to: number | 'new', name: string): Promise<void> =>
    editMarkbook({ kind: 'give', work, to }, `Gave ${pupil.name}’s try to: ${name}.`);
  return (
    <li aria-label={text}>
      <p dir="auto" class={isStruckOut ? 'struck' : undefined}>
        {text} {counts && <b>Counts</b>}
      </p>
      <div class="links">
        <Button kind="link" busy={busy} press={strike}>
          {isStruckOut ? 'Put it back' : 'Do not count it'}
        </Button>
        {counts === isChosen && !isStruckOut && (
          <Button kind="link" busy={busy} press={count}>
            {isChosen ? 'Use the usual rule' : 'Count this one'}
          </Button>
        )}
      </div>
      <PickPupil label="Give it to" options={options} button="Give" act={give} />
    </li>
  );
}
