import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { placeOf, type View } from '../src/app/protocol';

export const STEPS = ['Words', 'Worksheet', 'Hand out', 'Results'] as const;
export type Step = (typeof STEPS)[number];

/** Gives the keyboard a place, when the button that had it has gone. */
export function focusStep(): void {
  document.querySelector<HTMLElement>('nav [aria-current="step"]')?.focus({ preventScroll: true });
}

/**
 * The step on show. Opening a puzzle moves on from Words, and turning to another list goes back to it. Results stays
 * until the teacher leaves it, since a Form's tab or a register looks like a list.
 */
export function useStep({ set, list, setList, isOnSet, isOnResults }: View): [Step, (step: Step) => void] {
  const [step, setStep] = useState<Step>(set ? 'Worksheet' : 'Words');
  /** The puzzle that was being handed out when another tab was opened, such as a new Form's. */
  const handingOut = useRef<string>(undefined);
  if (set && step !== 'Words') handingOut.current = step === 'Hand out' ? set.id : undefined;
  useLayoutEffect(() => {
    if (set && step === 'Words') setStep(set.id === handingOut.current ? 'Hand out' : 'Worksheet');
    if (!set && step === 'Hand out') setStep('Words');
  }, [set?.id]);

  const block = typeof list === 'string' ? null : JSON.stringify(list.source.block);
  const isOtherBlock = !isOnSet && block !== 'null' && block !== JSON.stringify(setList?.source.block);
  const otherList = typeof list !== 'string' && (!set || isOtherBlock) ? `${placeOf(list.source)} ${block}` : null;
  useLayoutEffect(() => {
    if (otherList && step !== 'Results') setStep('Words');
  }, [otherList]);
  useLayoutEffect(() => {
    if (isOnResults) setStep('Results');
  }, [isOnResults]);
  return [set || step === 'Results' ? step : 'Words', setStep];
}
