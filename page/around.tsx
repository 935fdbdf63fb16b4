import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { AroundProps } from '../sidebar/app';
import { Button } from '../sidebar/controls';
import { loadPdfWriter } from '../sidebar/print/print-kit';
import { useBehind } from '../sidebar/worksheet/update-note';
import { dialog, timesPlayed } from './dialog';
import { DraftGrid } from './draft-grid';
import { Example } from './example';
import { Files } from './files';
import { isEmpty } from './list/content';
import type { Editor } from './list/editor';
import { ListBox } from './list/list-box';
import { useEditor } from './list/use-editor';
import { Paper } from './paper';
import { listener, unkept } from './store';

const LOGO = (
  <svg viewBox="-.1 -.1 3.2 3.2" aria-hidden="true" stroke="currentColor" stroke-width=".14">
    <path d="M0 0h3v3H0zM1 0v3M2 0v3M0 1h3M0 2h3" fill="#fff" />
    <path d="M2 0h1v1H2zM0 2h1v1H0z" fill="currentColor" />
    <path d="M1 1h1v1H1z" fill="#ffdf6b" />
  </svg>
);

/** The list on one side of the steps, and the printed page on the other. */
export function Around(props: AroundProps & { editor: Editor }): JSX.Element {
  const { tools, open, step, kind, keyOnly, children, editor } = props;
  useEditor(editor, tools);
  // A class may be watching from Hand out on. Worksheet leaves the list as it is, and a window's name outlasts a reload.
  const [isHidden, setHidden] = useState(window.name === 'list hidden');
  useLayoutEffect(() => {
    window.name = isHidden ? 'list hidden' : '';
  }, [isHidden]);
  useLayoutEffect(() => void (step === 'Worksheet' || setHidden(step !== 'Words')), [step, timesPlayed]);
  useLayoutEffect(() => {
    dialog.onclose = () => tools.desk.refresh().catch(tools.work.fail);
    listener.onUnkept = tools.desk.ports.changed;
  }, []);
  // On a small screen, a new puzzle would be out of sight.
  useLayoutEffect(() => {
    if (step === 'Worksheet') document.querySelector('nav')?.scrollIntoView({ block: 'start' });
  }, [step]);
  // Otherwise a browser may clear its storage unasked. Firefox asks the teacher, so it waits until there is a puzzle.
  useEffect(() => void (open && navigator.storage?.persist?.().catch(() => {})), [open !== null]);
  // After the first paint, and so ready for the first puzzle. Printing says what went wrong, if anything does.
  useEffect(() => void loadPdfWriter().catch(() => {}), []);
  const behind = useBehind(tools.desk, false);
  const paper = (): JSX.Element => {
    // Once the words have changed, the Words step shows what Generate would make, not the old puzzle.
    if (open && !(step === 'Words' && behind))
      return <Paper key={open.set.id} tools={open} {...{ keyOnly, step }} isListHidden={isHidden} />;
    return isEmpty(editor.content) ? <Example /> : <DraftGrid {...{ tools, editor, kind }} />;
  };
  return (
    <>
      <header>
        <h1>{LOGO}Interlock</h1>
        <small>Crosswords for your class.{unkept.size === 0 && ' Your work stays in this browser.'}</small>
        {step !== 'Words' && <Button press={() => setHidden(!isHidden)}>{isHidden ? 'Show list' : 'Hide list'}</Button>}
        <Files {...tools} editor={editor} reveal={() => setHidden(false)} />
      </header>
      <p class="failure" role="alert" hidden={unkept.size === 0}>
        This browser cannot keep your work. Its storage is blocked or full, or another version of Interlock is using it.
        Press “Save all my work” before you close or reload this page.
      </p>
      <div class="columns">
        <div class="making">
          <ListBox {...tools} editor={editor} isHidden={isHidden} show={() => setHidden(false)} />
          <div class="sidebar">{children}</div>
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
        <section class="paper stack" aria-label="The printed page" tabIndex={0} hidden={step === 'Results'}>
          {(open ? step !== 'Results' : step === 'Words') && paper()}
        </section>
      </div>
    </>
  );
}
