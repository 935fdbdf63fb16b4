import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { areFor, type Choices, DEFAULT_CHOICES, madeFor } from '../../src/app/choices';
import type { View } from '../../src/app/protocol';
import type { KindName } from '../../src/kinds/kinds';
import { host } from '../host';

/** The kind that was chosen for this list. Null lets the list decide, as each new list does. */
export function useKind({ list }: View): [KindName | null, (kind: KindName) => void] {
  const [kind, setKind] = useState<KindName | null>(null);
  const last = useRef<{ sheetId: number; choices: Choices } | null>(null);
  useLayoutEffect(() => {
    const before = last.current;
    last.current = null;
    if (typeof list === 'string') return;
    const { source, table } = list;
    // A tab keeps its id when another list is pasted over the first.
    if (before?.sheetId !== source.sheetId || (host.tabs && !areFor(table, before.choices))) setKind(null);
    last.current = { sheetId: source.sheetId, choices: madeFor(table, DEFAULT_CHOICES) };
  }, [list]);
  return [kind, setKind];
}
