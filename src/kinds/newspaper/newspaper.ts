import * as v from 'valibot';
import { ListPuzzle } from '../from-list/list-puzzle';
import { NewspaperOptions, SIZES } from './options';

const Side: v.GenericSchema<unknown, number> = v.picklist(SIZES);

export const Newspaper = v.object({
  kind: v.literal('newspaper'),
  ...ListPuzzle.entries,
  options: NewspaperOptions,
  width: Side,
  height: Side,
  /** Whether its list is in another language, and so takes no built-in word. */
  isForeign: v.boolean(),
});
export type Newspaper = v.InferOutput<typeof Newspaper>;
