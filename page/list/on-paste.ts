import { startsWithTerm } from '../../src/wordlist/pairs';
import type { Draft } from './content';
import type { Editor } from './editor';
import { isShortEnough } from './intake';
import { pastedStyles } from './pasted-styles';

/** `around` gives the field's text with some more in place of what is selected. */
type Take = (pasted: Draft, around: (text: string) => string) => void;

interface Handlers {
  onPaste(event: ClipboardEvent): void;
  onBeforeInput(event: InputEvent): void;
}

/**
 * Handlers for a field. They take over when cells or several lines arrive at once, and leave less to the browser.
 * In a field that `holdsAnswer`, "cave: A hole in rock" is a row too.
 */
export function onPasteOfRows(editor: Editor, take: Take, holdsAnswer = false): Handlers {
  const arrive = (event: Event, text: string, html = ''): void => {
    const isRows = /[\t\n]/.test(text.trim()) || (holdsAnswer && startsWithTerm(text.trim()));
    if (!isRows) return;
    event.preventDefault();
    if (!isShortEnough(editor, text)) return;
    const { value, selectionStart, selectionEnd } = event.target as HTMLTextAreaElement;
    const around = (more: string): string => value.slice(0, selectionStart) + more + value.slice(selectionEnd);
    pastedStyles(html).then((styles) => take({ text, styles }, around));
  };
  return {
    onPaste: (event) =>
      arrive(event, event.clipboardData?.getData('text/plain') ?? '', event.clipboardData?.getData('text/html')),
    // Dragged text, and a phone keyboard's own clipboard, come with no paste event.
    onBeforeInput: (event) => arrive(event, event.data ?? ''),
  };
}
