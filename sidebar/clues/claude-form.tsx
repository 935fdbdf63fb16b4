import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ClaudeStatus } from '../../src/app/protocol';
import type { Receipt } from '../../src/app/receipt';
import { Button, Fold, TextField } from '../controls';
import { call } from '../server';
import type { Tools } from '../tools';

interface Props {
  tools: Tools;
  /** What pressing the button sends, beside the choices above it. */
  sends: string;
  action: string;
  run(isStopped: () => boolean): Promise<Receipt | null>;
}

function KeyField({ save }: { save(key: string): void }): JSX.Element {
  const [key, setKey] = useState('');
  return (
    <>
      <label class="field">
        <span>Your Anthropic API key</span>
        <input type="password" autocomplete="off" onInput={(event) => setKey(event.currentTarget.value)} />
      </label>
      <small>
        You pay Anthropic for each request. The key is kept for your Google account alone, not in the spreadsheet. Enter
        it only if you trust this file's editors, who can change its script.
      </small>
      <Button press={() => save(key.trim())}>Save the key</Button>
    </>
  );
}

/** What every use of Claude asks first: the teacher's key. */
export function ClaudeForm({ tools: { work, waiting, suggestions }, sends, action, run }: Props): JSX.Element {
  const status = suggestions.claudeStatus;
  const setStatus = (claudeStatus: ClaudeStatus): void => suggestions.change(() => ({ claudeStatus }));
  useEffect(() => {
    call('claudeStatus', null).then(setStatus, work.fail);
  }, []);
  const save = (request: () => Promise<ClaudeStatus>, text: string): Promise<void> =>
    work.start('Saving…', async () => {
      setStatus(await request());
      return { text };
    });

  return (
    <>
      <small>
        This sends {sends}, the puzzle language and the choices above to Anthropic, and nothing else from your
        spreadsheet.
      </small>
      {status?.hasKey === false && <KeyField save={(key) => save(() => call('saveKey', key), 'Your key is saved.')} />}
      {status?.hasKey && (
        <>
          <Button busy={waiting.status !== null} press={() => waiting.start('Asking Claude…', run)}>
            {action}
          </Button>
          <Fold label="Key and model">
            <TextField
              label="Model"
              hint="The default"
              max={70}
              value={status.model}
              change={(model) => save(() => call('saveModel', model.trim()), 'The model is changed.')}
            />
            <Button press={() => save(() => call('removeKey', null), 'Your key is removed.')}>Remove my key</Button>
          </Fold>
        </>
      )}
    </>
  );
}
