import { useState } from 'preact/hooks';
import type { Desk } from '../../src/app/desk';
import { type FoundList, placeOf, type View } from '../../src/app/protocol';
import type { KindName } from '../../src/kinds/kinds';

const keyOf = ({ source, listId }: FoundList): string => `${placeOf(source)} ${listId}`;

/** The kind that was chosen for this list. Null lets the list decide, as each new list does. */
export function useKind(desk: Desk, { list }: View): [KindName | null, (kind: KindName) => void] {
  const [chosen, setChosen] = useState<{ kind: KindName | null; listKey: string }>({ kind: null, listKey: '' });
  if (typeof list === 'string') return [chosen.kind, (kind) => setChosen({ kind, listKey: '' })];
  const choose = (kind: KindName): void => setChosen({ kind, listKey: keyOf(desk.identify(list)) });
  return [chosen.listKey === keyOf(list) ? chosen.kind : null, choose];
}
