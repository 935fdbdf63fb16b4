import type { JSX } from 'preact';
import { Button } from '../controls';

/** Until it is answered, the list is treated as new, so that nothing of the last one is used or lost. */
export function NewListQuestion({ answer, busy }: { answer(isNew: boolean): void; busy: boolean }): JSX.Element {
  return (
    <fieldset class="notes new-list">
      <legend>Most of the answers have changed. Is this a new list?</legend>
      <Button busy={busy} press={() => answer(true)}>
        Yes, a new list
      </Button>
      <Button busy={busy} press={() => answer(false)}>
        No, the same list
      </Button>
    </fieldset>
  );
}
