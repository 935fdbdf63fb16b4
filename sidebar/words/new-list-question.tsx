import type { JSX } from 'preact';
import { firstFew } from '../../src/base/excerpt';
import { Button } from '../controls';
import { Notice } from '../notice';

interface Props {
  answer(isNew: boolean): void;
  busy: boolean;
  changed?: 'answers' | 'clues';
  /** Answers that the last list had too. A shorter list that is pasted over it leaves its last rows. */
  leftOver?: string[];
}

/** Until it is answered, the list is treated as new, so that nothing of the last one is used or lost. */
export function NewListQuestion({ answer, busy, changed = 'answers', leftOver = [] }: Props): JSX.Element {
  return (
    <Notice isUrgent>
      <fieldset class="new-list">
        <legend>
          Most of the {changed} have changed. Is this a new list?
          {leftOver.length > 0 && <small>These are still here from the last list: {firstFew(leftOver, 6)}.</small>}
        </legend>
        <Button busy={busy} press={() => answer(true)}>
          Yes, a new list
        </Button>
        <Button busy={busy} press={() => answer(false)}>
          No, the same list
        </Button>
      </fieldset>
    </Notice>
  );
}
