import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { DEFAULT_DELIVERY } from '../../src/app/delivery';
import { dayOf } from '../../src/app/generate';
import { DAY_MS, endOf } from '../../src/app/homework/dates';
import type { Homework, Review } from '../../src/app/homework/requests';
import {
  describeReviewForEach,
  fetchReview,
  freshNumbers,
  reviewForClass,
  startReviewForEach,
} from '../../src/app/homework/review';
import { printOptionsOf } from '../../src/app/print-job';
import type { Receipt } from '../../src/app/receipt';
import { kindNamed } from '../../src/kinds/kinds';
import { Button, Choice, DayField } from '../controls';
import { DeliverButtons, type Destination, deliver } from '../deliver';
import { typeset } from '../print/typeset';
import type { Tools } from '../tools';

/** About half a term. */
const USUAL_DAYS = 42;

export function ReviewPanel({ tools, homework }: { tools: Tools; homework: Homework }): JSX.Element {
  const { desk, work, busy, view, goTo } = tools;
  const showPuzzle = (): void => goTo('Worksheet');
  const classes = [...new Set(homework.pupils.flatMap((pupil) => pupil.classes))];
  const [chosenClass, setClass] = useState(homework.assignments.find(({ handedIn }) => handedIn > 0)?.className ?? '');
  const className = classes.includes(chosenClass) ? chosenClass : (classes[0] ?? '');
  const [from, setFrom] = useState(dayOf(new Date(homework.now - USUAL_DAYS * DAY_MS)));
  const [chosenTo, setTo] = useState<string | null>(null);
  const to = chosenTo ?? dayOf(new Date(homework.now));
  const [numbers, setNumbers] = useState<Review['numbers']>(null);

  const review = (label: string, make: (found: Review) => Promise<Receipt>): Promise<void> =>
    work.start(label, async () => {
      const found = await fetchReview(desk, {
        className,
        from: Math.max(0, endOf(from) - DAY_MS),
        to: endOf(to) + 1000,
      });
      setNumbers(found.numbers);
      const receipt = found.words.length > 0 ? await make(found) : { text: '' };
      return { ...receipt, text: [...found.remarks, receipt.text].join(' ').trim() };
    });
  const forClass = (): Promise<void> =>
    review('Making the grid…', async (found) => {
      const receipt = await reviewForClass(desk, found, className);
      // The offer of a puzzle of numbers is on this step.
      if (!found.numbers) showPuzzle();
      return receipt;
    });
  const forEach = (destination: Destination): Promise<void> =>
    review('Making the grids…', async (found) => {
      const run = await work.search(startReviewForEach(desk, found), Infinity);
      const options = printOptionsOf(view.preferences, DEFAULT_DELIVERY);
      const { file, remarks } = await typeset({ run, options, remarks: [] });
      const receipt = await deliver(await file(), destination, []);
      return { ...receipt, footnote: [describeReviewForEach(found), ...remarks].join(' ') };
    });
  const fresh = (like: NonNullable<Review['numbers']>): Promise<void> =>
    work.start('Making the grid…', () => freshNumbers(desk, like).finally(showPuzzle));
  return (
    <div class="stack">
      {classes.length > 1 && (
        <Choice
          label="Class"
          value={className}
          change={setClass}
          options={classes.map((name) => [name, name || 'No class'])}
        />
      )}
      <div class="fields">
        <DayField label="From" value={from} change={setFrom} />
        <DayField label="Until" value={to} change={setTo} />
      </div>
      <Button busy={busy} press={forClass}>
        One puzzle for the class
      </Button>
      <small>Or give each pupil a page of the words they got wrong:</small>
      <DeliverButtons {...{ tools }} save={forEach} labels={['Save PDF to Drive', 'Download PDF']} />
      {numbers && (
        <Button busy={busy} press={() => fresh(numbers)}>
          Make a new {kindNamed(numbers.kind).label} like it
        </Button>
      )}
    </div>
  );
}
