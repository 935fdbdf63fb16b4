import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { dayOf } from '../../src/app/generate';
import { shareWithClass } from '../../src/app/homework/actions';
import { DAY_MS, endOf, OPEN_DAYS } from '../../src/app/homework/dates';
import type { Homework } from '../../src/app/homework/requests';
import { isTest } from '../../src/outputs/web/aids';
import { isSameName } from '../../src/play/names';
import { Button, DayField } from '../controls';
import type { PuzzleTools } from '../tools';
import { ClassField, classesIn } from './class-field';

interface Props {
  tools: PuzzleTools;
  homework: Homework;
  /** When the link will first work. */
  starts: number;
}

export function ShareForm({ tools, homework, starts }: Props): JSX.Element {
  const { desk, work, busy, set, setHomework } = tools;
  const classes = classesIn(homework);
  const [className, setClassName] = useState(classes.length === 1 ? classes[0] : '');
  const [typedDay, setDay] = useState<string | null>(null);
  const day = typedDay ?? dayOf(new Date(starts + OPEN_DAYS * DAY_MS));
  const asTest = isTest(set.delivery.aids);
  const share = (): Promise<void> =>
    work.start('Sharing…', async () => {
      const known = classes.find((name) => isSameName(name, className));
      const shared = await shareWithClass(desk, { asTest, className: known ?? className, closes: endOf(day) });
      setHomework(shared.homework);
      return shared.receipt;
    });
  return (
    <div class="stack">
      <div class="fields">
        <ClassField label="Class (optional)" homework={homework} value={className} change={setClassName} />
        <DayField label="Last day" value={day} change={setDay} />
      </div>
      <Button kind="primary" busy={busy} press={share}>
        {asTest ? 'Share as a test' : 'Share as practice'}
      </Button>
    </div>
  );
}
