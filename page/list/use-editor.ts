import { useLayoutEffect, useReducer } from 'preact/hooks';
import type { Tools } from '../../sidebar/tools';
import { useListener } from '../use-listener';
import type { Editor } from './editor';
import { takeDraft } from './intake';

/** A pause in typing, after which the list is stored and the steps read it. */
const PAUSE_MS = 200;
/** Reading more rows than this would hold up the next key, so it waits until the teacher leaves the table. */
const QUICK_ROWS = 500;

/** Draws the list at every change, and brings the steps up to date behind it. */
export function useEditor(editor: Editor, { desk, work }: Tools): void {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const refresh = (): Promise<void> => desk.refresh().catch(work.fail);
  const isLong = (): boolean => editor.content.rows.length > QUICK_ROWS;
  useLayoutEffect(() => {
    let pause = 0;
    let isDue = false;
    editor.onChange = (isTyping) => {
      redraw(undefined);
      isDue ||= !isTyping;
      clearTimeout(pause);
      const catchUp = (): void => {
        if (isDue || !isLong()) refresh();
        else editor.shelf.save();
        isDue = false;
      };
      pause = window.setTimeout(catchUp, isDue ? 0 : PAUSE_MS * (isLong() ? 5 : 1));
    };
  }, []);
  const isIn = (target: EventTarget | null, selector: string): boolean =>
    target instanceof Element && target.closest(selector) !== null;

  // Another window may have been typed in.
  useListener('focus', ({ target }) => target === window && refresh());
  useListener('focusout', ({ target, relatedTarget }) => {
    if (isIn(target, '.rows') && !isIn(relatedTarget, '.rows')) refresh();
  });
  // A press is for the list as it now stands. On an iPhone, it does not even take the focus from the field.
  useListener('click', ({ target }) => {
    if (!isIn(target, '.sidebar button')) return;
    editor.settle();
    takeDraft(editor);
  });
}
