import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Button, Choice } from '../../sidebar/controls';
import { LastAction } from '../../sidebar/last-action';
import type { Tools } from '../../sidebar/tools';
import { ListQuestion } from '../../sidebar/words/list-question';
import { NewListQuestion } from '../../sidebar/words/new-list-question';
import type { Receipt } from '../../src/app/receipt';
import { MAX_TITLE_LENGTH } from '../../src/base/limits';
import { plural } from '../../src/base/plural';
import { showList } from '../sets';
import { useListener } from '../use-listener';
import { isEmpty } from './content';
import type { Editor } from './editor';
import { withoutStyles } from './row-edits';
import { RowsTable } from './rows-table';
import type { List } from './shelf';
import { WordBox } from './word-box';

function Questions({ editor, busy }: { editor: Editor; busy: boolean }): JSX.Element {
  const { message, question } = editor.shown;
  // After a paste at the foot of a long list, these would be out of sight.
  useLayoutEffect(
    () => document.querySelector('.list-box > :is(.asking, .failure)')?.scrollIntoView({ block: 'nearest' }),
    [question, message],
  );
  return (
    <>
      {message && (
        <p class={message.isFailure ? 'failure' : 'receipt'} role={message.isFailure ? 'alert' : 'status'}>
          {message.text}{' '}
          {message.offer && (
            <Button kind="link" press={message.offer.press}>
              {message.offer.label}
            </Button>
          )}
        </p>
      )}
      {question && (
        <div class="stack asking">
          <ListQuestion key={question} table={question.table} list={question.list} confirm={question.confirm} />
          <Button kind="link" press={() => editor.show({})}>
            Cancel
          </Button>
        </div>
      )}
      {editor.earlier && (
        <div class="stack">
          <NewListQuestion busy={busy} changed={editor.earlier.changed} answer={(isNew) => editor.answer(isNew)} />
          <small>The last one is kept, under “Your lists”.</small>
        </div>
      )}
    </>
  );
}

export function ListBox(props: Tools & { editor: Editor; isHidden: boolean; show(): void }): JSX.Element {
  const { editor, desk, work, busy, view, isHidden, show } = props;
  const { shelf, content } = editor;
  const { list } = shelf;
  // The steps' receipt would go, and its Undo with it, as soon as the next list was begun.
  const [deleted, setDeleted] = useState(new Map<List, Receipt>());
  useListener('keydown', (event) => {
    const { key, ctrlKey, metaKey, shiftKey } = event;
    const target = event.target as Element;
    // A row that is removed leaves the focus nowhere. Any other field keeps the browser's own Undo.
    const isForList = !isHidden && (target === document.body || target.closest('.list-box :not(#word-list)'));
    if (key === 'Escape' && target.closest('.rows'))
      document.querySelector<HTMLElement>('nav [aria-current=step]')?.focus();
    if (!isForList || key.toLowerCase() !== 'z' || !(ctrlKey || metaKey) || shiftKey) return;
    event.preventDefault();
    editor.undo();
  });

  const labels = shelf.labels();
  const open = (go: () => Promise<void>): Promise<void> => go().then(() => desk.refresh(), work.fail);
  const remove = async (): Promise<void> => {
    const restore = await desk.change(() => shelf.delete(list));
    const text = `Deleted the list “${labels.get(list)}”. Its puzzles stay.`;
    const undo = () => desk.change(restore).then(() => ({ text: 'The list is back.' }));
    setDeleted(new Map(deleted).set(list, { text, undo }));
  };
  const options = [...new Map([...labels, [list, labels.get(list) ?? 'A new list']])].reverse();
  const hasRows = content.rows.length > 0;
  const styled = (typeof view.list !== 'string' && view.list.table.styledCells?.length) || 0;
  return (
    <section class="list-box stack" hidden={isHidden} aria-label="Your list" onFocusIn={show}>
      <div class="stack">
        {hasRows && (
          <label class="field">
            <span>Name of this list</span>
            <input
              type="text"
              dir="auto"
              maxLength={MAX_TITLE_LENGTH}
              value={content.name}
              onInput={({ currentTarget }) => editor.type('name', { ...editor.content, name: currentTarget.value })}
            />
          </label>
        )}
        {options.length > 1 && (
          <Choice label="Your lists" value={list} options={options} change={(it) => open(() => showList(shelf, it))} />
        )}
      </div>
      {!isHidden && <Questions editor={editor} busy={busy} />}
      {hasRows ? <RowsTable editor={editor} found={view.list} /> : <WordBox editor={editor} />}
      {styled > 0 && (
        <Button kind="link" press={() => editor.edit(withoutStyles(editor.content))}>
          Remove italics, bold and underlining from {plural(styled, 'cell')}
        </Button>
      )}
      {[...deleted].map(([each, receipt]) => isEmpty(each.content) && <LastAction receipt={receipt} work={work} />)}
      <div class="links">
        {labels.has(list) && (
          <Button busy={busy} press={() => open(() => shelf.goTo())}>
            New list
          </Button>
        )}
        {editor.canUndo && <Button press={() => editor.undo()}>Undo</Button>}
        {labels.has(list) && (
          <Button kind="link" busy={busy} press={() => work.start('Deleting…', remove)}>
            Delete this list
          </Button>
        )}
      </div>
    </section>
  );
}
