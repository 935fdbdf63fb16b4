import * as v from 'valibot';
import { Copies, Footer, OwnPaper } from '../outputs/print/options';
import { Aids } from '../outputs/web/aids';
import { TASKS } from '../worksheet/task';

/** How a puzzle is handed out. Each puzzle has its own, and starts from the defaults. */
export const Delivery = v.object({
  /** On paper. On screen and on its tab, a puzzle always has its clues. */
  task: v.optional(v.picklist(TASKS), 'solve'),
  withKey: v.optional(v.boolean(), true),
  ...OwnPaper.entries,
  /** A footer that the teacher wants on this puzzle although it gives an answer away. */
  keptFooter: v.optional(Footer, ''),
  /** Of the class link, if the puzzle has one. */
  withQr: v.optional(v.boolean(), false),
  /** The assignment whose link that is. Null takes the latest. */
  qrAssignment: v.optional(v.nullable(v.string()), null),
  /** The edition that its latest class link shows. */
  sharedEdition: v.optional(v.nullable(v.number()), null),
  copies: v.optional(Copies, {}),
  aids: v.optional(Aids, {}),
});
export type Delivery = v.InferOutput<typeof Delivery>;

export const DEFAULT_DELIVERY: Delivery = v.parse(Delivery, {});
