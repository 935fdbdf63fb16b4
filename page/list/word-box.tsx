import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../../sidebar/controls';
import type { Draft } from './content';
import type { Editor } from './editor';
import { takeDraft } from './intake';
import { onPasteOfRows } from './on-paste';

const HINT = `Paste your words here, or drop a CSV or Excel file.

Or type one word on each line. You can add a clue after a colon:

comet: An icy body with a tail`;

/** What a list is until it has rows. */
export function WordBox({ editor }: { editor: Editor }): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  const { draft } = editor.content;
  useLayoutEffect(() => box.current?.focus({ preventScroll: true }), [editor.shelf.list]);
  const type = (changed: Draft): void => editor.type('box', { ...editor.content, draft: changed });
  const pasting = onPasteOfRows(editor, ({ text, styles }, around) => {
    type({ text: around(text), styles: [...draft.styles, ...styles] });
    takeDraft(editor);
  });
  return (
    <>
      <label for="word-list">Word list</label>
      <textarea
        {...pasting}
        id="word-list"
        ref={box}
        dir="auto"
        autocapitalize="off"
        placeholder={HINT}
        value={draft.text}
        onInput={({ currentTarget }) => type({ ...draft, text: currentTarget.value })}
      />
      {draft.text && !editor.shown.question && <Button press={() => takeDraft(editor)}>Put it in a table</Button>}
    </>
  );
}
