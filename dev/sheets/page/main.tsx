import { type JSX, render } from 'preact';
import { activeSheet } from '../workbook';
import type { Panel, World } from '../world';
import { act } from './act';
import { Menus } from './menus';
import { post } from './post';
import { sandboxOf } from './sandbox';
import { SheetEditor } from './sheet-editor';

/** Drawing them after every call is most of this page's work, and a test of the sidebar has no need of them. */
const hasCells = location.search !== '?no-cells';

function Frame(props: { kind: 'sidebar' | 'dialog'; panel: Panel; storageBlocked: boolean }): JSX.Element {
  const { kind, panel, storageBlocked } = props;
  return (
    <aside class={kind} aria-label={panel.title}>
      <h2>
        {panel.title}
        <button type="button" aria-label={`Close ${kind}`} onClick={() => act('close', kind)}>
          ✕
        </button>
      </h2>
      <iframe
        key={panel.id}
        name={kind}
        title={panel.title}
        src={`/${kind}`}
        sandbox={sandboxOf(storageBlocked)}
        style={kind === 'dialog' ? `width:${panel.width}px;height:${panel.height}px` : ''}
      />
    </aside>
  );
}

type State = Pick<World, 'book' | 'screen' | 'trouble'>;

function Page(state: State): JSX.Element {
  const {
    book,
    screen,
    trouble: { storageBlocked },
  } = state;
  const messages = [...screen.alerts, ...screen.toasts];
  return (
    <>
      <header>
        <h1>Stand-in for Sheets</h1>
        <Menus {...state} />
        <small>Runs on this computer, and is not Google Sheets. Type or paste a list, or load one from File.</small>
      </header>
      {hasCells ? <SheetEditor key={book.activeId} sheet={activeSheet(book)} /> : <main />}
      <footer>
        <button
          type="button"
          aria-label="Add a tab"
          onClick={() => act('addTab', { name: `Sheet${book.nextId + 1}`, rows: [] })}
        >
          +
        </button>
        {book.sheets
          .filter(({ hidden }) => !hidden)
          .map(({ id, name }) => (
            <button type="button" aria-current={id === book.activeId} onClick={() => act('activate', id)}>
              {name}
            </button>
          ))}
      </footer>
      <div class="panels">
        {screen.sidebar && <Frame kind="sidebar" panel={screen.sidebar} {...{ storageBlocked }} />}
      </div>
      <div class="panels">{screen.dialog && <Frame kind="dialog" panel={screen.dialog} {...{ storageBlocked }} />}</div>
      {messages.length > 0 && (
        <div role="alert">
          {messages.map((message) => (
            <p>{message}</p>
          ))}
          <button type="button" onClick={() => act('dismissMessages', null)}>
            OK
          </button>
        </div>
      )}
    </>
  );
}

async function redraw(known?: State): Promise<void> {
  const state = known ?? (await (await fetch(`/state${location.search}`)).json());
  render(<Page {...state} />, document.body);
}

addEventListener('message', async ({ source, data, ports: [port] }) => {
  const isFromOurFrame = [...document.querySelectorAll('iframe')].some(({ contentWindow }) => contentWindow === source);
  if (!port || !isFromOurFrame) return redraw();
  try {
    const { value, state } = await post<State>(data.path, data.name, data.input);
    port.postMessage({ value });
    redraw(state);
  } catch (error) {
    port.postMessage({ error: (error as Error).message });
    redraw();
  }
});
redraw();
