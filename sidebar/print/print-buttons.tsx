import type { JSX } from 'preact';
import { askHomework } from '../../src/app/homework/actions';
import { qrCodesFor } from '../../src/app/homework/links';
import { TASK_REMARKS } from '../../src/app/print-job';
import { plural } from '../../src/base/plural';
import { DeliverButtons, type Destination, deliver } from '../deliver';
import { host } from '../host';
import type { PuzzleTools } from '../tools';
import { PrintNotes } from './print-notes';
import { jobFor, typeset } from './typeset';

export function PrintButtons(props: { tools: PuzzleTools; keyOnly: boolean; isNext: boolean }): JSX.Element {
  const { tools, keyOnly, isNext } = props;
  const { desk, work, view, booklet } = tools;
  const save = (destination: Destination): Promise<void> =>
    work.start('Making the PDF…', () =>
      desk.actOnSetAsShown(async (set) => {
        const ticked = await booklet.open(set);
        const sets = ticked ?? [set];
        const linked = keyOnly ? [] : sets.filter(({ delivery }) => delivery.withQr);
        const homework = linked.length > 0 ? await askHomework(desk, { do: 'look' }) : null;
        const { file, remarks } = await typeset(jobFor(set, ticked, view.preferences, homework, keyOnly));
        const ids = sets.map(({ id }) => id);
        const receipt = await deliver(await file(), destination, ids);
        const text = [
          ticked && `A booklet of ${plural(ticked.length, 'puzzle')}.`,
          !ticked && !keyOnly && TASK_REMARKS[set.delivery.task],
          ...remarks,
          ...new Set(homework ? linked.map((each) => qrCodesFor(homework, each).remark) : []),
          receipt.text.trim(),
        ];
        return { ...receipt, text: text.filter(Boolean).join(' ') };
      }),
    );
  return (
    <>
      <PrintNotes {...{ tools, keyOnly }} />
      <DeliverButtons
        {...{ tools, save, isNext }}
        labels={
          booklet.isOn ? ['Save booklet to Drive', 'Download booklet'] : ['Save PDF to Drive', host.labels.download]
        }
      />
    </>
  );
}
