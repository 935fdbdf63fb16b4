import * as v from 'valibot';
import { Style } from '../worksheet/style';
import { hiding, restyled } from './changes';
import { Delivery } from './delivery';
import type { Contents } from './protocol';

/** All of a set that a control can change with no search. */
export const SetChoices = v.object({ style: Style, hiddenWord: v.string(), delivery: Delivery });
export type SetChoices = v.InferOutput<typeof SetChoices>;

export function choicesOf({ puzzles: [{ style, hiddenWord }], delivery }: Contents): SetChoices {
  return { style, hiddenWord: hiddenWord?.text ?? '', delivery };
}

export function withChoices({ puzzles }: Contents, { style, hiddenWord, delivery }: SetChoices): Contents {
  return { puzzles: hiding(restyled(puzzles, style), hiddenWord), delivery };
}
