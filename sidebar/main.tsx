import { type JSX, render } from 'preact';
import { App } from './app';
import { CheckPanel } from './check/check-panel';
import { Button } from './controls';
import { dialogContent } from './dialog-content';
import { setHost } from './host';
import { LastAction } from './last-action';
import { failureOf } from './server';
import { sheetsHost } from './sheets-host';

setHost(sheetsHost);
const root = document.querySelector('main') as HTMLElement;
// What is there says that this script did not start.
root.replaceChildren();
const { view = '', set: setId = '' } = root.dataset;

async function content(): Promise<JSX.Element> {
  if (view === 'sidebar')
    return (
      <>
        <h1 class="unseen">Interlock</h1>
        <App />
      </>
    );
  return view === 'check' ? <CheckPanel /> : dialogContent(view, setId);
}

async function start(): Promise<void> {
  render(<p class="found">Opening…</p>, root);
  const failed = (error: unknown): JSX.Element => (
    <>
      <LastAction receipt={failureOf(error)} />
      <Button press={start}>Try again</Button>
    </>
  );
  render(await content().catch(failed), root);
}

start();
