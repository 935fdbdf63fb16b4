import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { update } from '../../src/app/actions';
import { behindBy } from '../../src/app/changes';
import type { Desk } from '../../src/app/desk';
import type { View } from '../../src/app/protocol';
import { isFromList } from '../../src/kinds/kinds';
import { Button } from '../controls';
import { host } from '../host';
import type { Tools } from '../tools';

/** How the open puzzle is behind its list, or "". */
export function useBehind({ view, ownList }: Desk): string {
  const puzzles = view?.set?.puzzles;
  return useMemo(() => (puzzles && ownList ? behindBy(puzzles.filter(isFromList), ownList) : ''), [puzzles, ownList]);
}

/** Whether the list that shows beside the open puzzle has become another. In a spreadsheet it is on a tab of its own. */
export function isListReplaced({ set, list, setList }: View): boolean {
  return !host.tabs && !setList && typeof list !== 'string' && list.source.sheetId === set?.source?.sheetId;
}

export function ReplacedNote({ showWords }: { showWords(): void }): JSX.Element {
  return (
    <>
      <p class="notes" role="status">
        This puzzle has the earlier words. Your list has changed too much to update it.
      </p>
      <Button kind="primary" press={showWords}>
        Make a new puzzle…
      </Button>
    </>
  );
}

export function UpdateNote({ desk, work, busy, behind }: Tools & { behind: string }): JSX.Element {
  return (
    <>
      <p class="notes" role="status">
        This puzzle is behind its list: {behind}.
      </p>
      <Button kind="primary" busy={busy} press={() => work.start('Updating…', () => update(desk))}>
        Update from the list
      </Button>
    </>
  );
}
