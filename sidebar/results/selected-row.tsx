import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Homework } from '../../src/app/homework/requests';
import type { Selection } from '../../src/app/homework/selection';
import { Fold } from '../controls';
import type { Tools } from '../tools';
import { PupilForm } from './pupil-form';
import { nameAndClass } from './pupil-options';
import { Tries } from './tries';
import { WordMarks } from './word-marks';

export interface RowProps {
  tools: Tools;
  homework: Homework;
  selection: Selection;
}

/** All that can be changed about the pupil whose row is selected. */
export function SelectedRow(props: RowProps): JSX.Element {
  const { pupil, tries, words } = props.selection;
  const counted = tries.find(({ counts }) => counts);
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => box.current?.scrollIntoView({ block: 'nearest' }), []);
  return (
    <section class="stack selected-row" aria-label="Selected row" ref={box} aria-busy={props.tools.isLooking}>
      <h3 dir="auto">{nameAndClass(pupil)}</h3>
      {counted && <WordMarks key={words.findIndex(({ isSelected }) => isSelected)} {...props} work={counted.work} />}
      {tries.length > 0 && (
        <Fold label="Change which try counts">
          <Tries {...props} />
        </Fold>
      )}
      <Fold label="Change this pupil">
        <PupilForm key={JSON.stringify(pupil)} {...props} />
      </Fold>
    </section>
  );
}
