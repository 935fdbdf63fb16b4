import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_NAME_LENGTH } from '../../src/base/limits';
import { Button, TextField } from '../controls';
import { ClassField } from '../homework/class-field';
import { PickPupil } from './pick-pupil';
import { pupilOptions } from './pupil-options';
import type { RowProps } from './selected-row';

export function PupilForm({ tools: { busy, editMarkbook }, homework, selection }: RowProps): JSX.Element {
  const { pupil, otherNames } = selection;
  const [name, setName] = useState(pupil.name);
  const [classes, setClasses] = useState([...pupil.classes.filter(Boolean), '']);
  const others = pupilOptions(homework.pupils, pupil.classes[0]).filter(([id]) => id !== pupil.id);
  const change = (isTakenOff: boolean, done: string): Promise<void> =>
    editMarkbook(
      { kind: 'change a pupil', pupil: pupil.id, name: name.trim() || pupil.name, classes, isTakenOff },
      done,
    );
  const [takeOff, tookOff] = pupil.isTakenOff
    ? ['Put them back', `${pupil.name} is back on Marks.`]
    : ['Remove from Marks', `${pupil.name} is removed from Marks, and will get no more work. Their marks are kept.`];
  const join = (to: number, other: string): Promise<void> =>
    editMarkbook({ kind: 'join', pupil: pupil.id, to }, `${pupil.name}’s work now counts for ${other}.`);
  return (
    <div class="stack">
      <TextField label="Name" hint="" max={MAX_NAME_LENGTH} value={name} change={setName} />
      <div class="fields">
        {classes.map((className, i) => (
          <ClassField
            label={i === 0 ? 'Class' : 'Also in'}
            homework={homework}
            value={className}
            change={(typed) => setClasses(Object.assign([...classes], { [i]: typed }))}
          />
        ))}
      </div>
      <div class="buttons">
        <Button busy={busy} press={() => change(pupil.isTakenOff, `Saved ${pupil.name}’s name and class.`)}>
          Save
        </Button>
        <Button busy={busy} press={() => change(!pupil.isTakenOff, tookOff)}>
          {takeOff}
        </Button>
      </div>
      <PickPupil label="This is the same pupil as" options={others} button="Join" act={join} />
      {otherNames.map(({ id, name: other }) => (
        <Button
          kind="link"
          busy={busy}
          press={() => editMarkbook({ kind: 'part', pupil: id }, `“${other}” and ${pupil.name} are now two pupils.`)}
        >
          “<bdi>{other}</bdi>” is not this pupil
        </Button>
      ))}
    </div>
  );
}
