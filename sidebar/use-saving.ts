// Sheets closes a sidebar without warning. So an edit is sent as soon as it is made, and the browser keeps a note of
// it until it is written, since it may have to wait behind a slow call. A later sidebar makes any that are still noted.

import { useLayoutEffect, useRef } from 'preact/hooks';
import * as v from 'valibot';
import type { Desk } from '../src/app/desk';
import { makeLate } from '../src/app/edit-actions';
import { SetChoices } from '../src/app/set-choices';
import type { Work } from './use-work';

const Notes = v.pipe(
  v.string(),
  v.parseJson(),
  v.array(v.object({ before: SetChoices, after: SetChoices, needsTabs: v.boolean() })),
);

const keyOf = (setId: string): string => `interlock-unwritten:${setId}`;

function attempt(work: () => void): void {
  try {
    work();
  } catch {
    // Storage may be blocked, and a note may be missing or no longer fit its puzzle. Each leaves nothing to do.
  }
}

export function useSaving(desk: Desk, { fail }: Work): void {
  const shownId = desk.view?.set?.id;
  /** The sets whose notes are this sidebar's own. */
  const noted = useRef<string[]>([]);
  useLayoutEffect(() => {
    if (!shownId || noted.current.includes(shownId)) return;
    attempt(() => {
      const text = localStorage.getItem(keyOf(shownId));
      localStorage.removeItem(keyOf(shownId));
      for (const note of v.parse(Notes, text)) makeLate(desk, note);
    });
  }, [shownId]);

  useLayoutEffect(() => {
    const { unwritten } = desk;
    const before = noted.current;
    noted.current = unwritten.map(({ setId }) => setId);
    attempt(() => {
      for (const id of before) localStorage.removeItem(keyOf(id));
      for (const id of noted.current)
        localStorage.setItem(keyOf(id), JSON.stringify(unwritten.filter(({ setId }) => setId === id)));
    });
    if (unwritten.length > 0) desk.save().catch(fail);
  }, [desk.view, desk.unwritten.length]);
}
