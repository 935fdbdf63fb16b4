import { useRef, useState } from 'preact/hooks';
import type { Desk } from '../../src/app/desk';
import { type FoundList, placeOf, type Source, type View } from '../../src/app/protocol';
import type { KindName } from '../../src/kinds/kinds';

const keyOf = ({ source, listId }: { source: Source; listId?: number | null }): string =>
  `${placeOf(source)} ${listId}`;

/** A list's open puzzle tells what was chosen for it before a reload. The list itself may have decided on these two. */
function kindOfOwnPuzzle(list: FoundList, set: View['set']): KindName | null {
  const kind =
    set?.source && keyOf({ source: set.source, listId: set.source.listId }) === keyOf(list)
      ? set.puzzles[0]?.kind
      : null;
  return !kind || kind === 'crossword' || kind === 'fill-in' ? null : kind;
}

/** The kind that was chosen for this list. Null lets the list decide, as each new list does. */
export function useKind(desk: Desk, { list, set }: View): [KindName | null, (kind: KindName) => void] {
  const [chosen, setChosen] = useState<{ kind: KindName | null; listKey: string }>({ kind: null, listKey: '' });
  // The page has no list while one is being typed, and a kind that is chosen meanwhile is for that one.
  const lastKey = useRef('');
  if (typeof list === 'string') return [chosen.kind, (kind) => setChosen({ kind, listKey: lastKey.current })];
  lastKey.current = keyOf(list);
  const choose = (kind: KindName): void => {
    // A refusal was of the last kind.
    if (desk.receipt?.isFailure) desk.tell(null);
    setChosen({ kind, listKey: keyOf(desk.identify(list)) });
  };
  return [chosen.listKey === keyOf(list) ? chosen.kind : kindOfOwnPuzzle(list, set), choose];
}
