import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, TextField } from '../controls';

export function SetUp({ busy, save }: { busy: boolean; save(address: string): void }): JSX.Element {
  const [address, setAddress] = useState('');
  return (
    <div class="box">
      <b>Once for this spreadsheet:</b>
      <ol>
        <li>Choose Extensions &gt; Apps Script.</li>
        <li>Press Deploy &gt; New deployment. Press the gear icon, and choose Web app.</li>
        <li>
          Set “Execute as” to <b>Me</b>, and “Who has access” to <b>Anyone</b>. If you cannot choose Anyone, choose your
          school. Pupils must then sign in to their school accounts.
        </li>
        <li>Press Deploy, and copy the web app's URL.</li>
      </ol>
      <TextField
        label="Web app URL"
        hint="https://script.google.com/…/exec"
        max={400}
        value={address}
        change={setAddress}
      />
      <Button busy={busy} press={() => save(address)}>
        Save
      </Button>
    </div>
  );
}
