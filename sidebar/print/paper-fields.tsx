import type { JSX } from 'preact';
import * as v from 'valibot';
import { printOptionsOf } from '../../src/app/print-job';
import type { Field } from '../../src/base/field';
import { HousePaper, lookOf, OwnPaper, PAPER_FIELDS, type PaperChoices } from '../../src/outputs/print/options';
import { Fields } from '../fields';
import type { PuzzleTools } from '../tools';

/** Each choice goes to its owner: the puzzle, or the settings. */
export function PaperFields({ tools, fold }: { tools: PuzzleTools; fold?: Field['fold'] }): JSX.Element {
  const { changeDelivery, view, set, settings, booklet } = tools;
  // The design is chosen from pictures.
  const { design, ...fields } = PAPER_FIELDS;
  const { twoAPage, ...forBooklets } = fields;
  const options = printOptionsOf(view.preferences, set.delivery);
  const change = (chosen: Partial<PaperChoices>): unknown =>
    Object.keys(chosen)[0] in OwnPaper.entries
      ? changeDelivery(v.parse(OwnPaper, { ...set.delivery, ...chosen }))
      : tools.change(v.parse(HousePaper, { ...settings, ...chosen }));
  return (
    <Fields<Partial<PaperChoices>>
      fields={booklet.isOn ? forBooklets : fields}
      fold={fold}
      values={{ ...options, nameLine: lookOf(options).hasNameLine }}
      change={change}
    />
  );
}
