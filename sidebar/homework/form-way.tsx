import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formAddress, SAMPLE_CODE } from '../../src/app/homework/form-link';
import { Button, TextField } from '../controls';
import { SaveFile } from '../hand-out/save-file';
import type { PuzzleTools } from '../tools';

/** Homework with no web app: pupils get a file, whose Hand in opens the teacher's Google Form. */
export function FormWay(tools: PuzzleTools): JSX.Element {
  const { desk, work, busy, settings, change } = tools;
  const [link, setLink] = useState('');
  const save = (): Promise<void> => work.start('Saving…', () => desk.changeSettings({ form: formAddress(link) }));
  if (settings.form) {
    return (
      <div class="stack">
        <p>Send pupils this file. Then press Collect results, under Results.</p>
        <SaveFile tools={tools} kind="html" />
        <Button kind="link" press={() => change({ form: '' })}>
          Stop using this Form
        </Button>
      </div>
    );
  }
  return (
    <div class="box">
      <b>Once for this spreadsheet:</b>
      <ol>
        <li>
          Choose Tools &gt; Create a new form. Give it one question with a paragraph for its answer, and publish it.
        </li>
        <li>In the Form’s ⋮ menu, choose Pre-fill form.</li>
        <li>
          Type <b>{SAMPLE_CODE}</b> as the answer, press Get link, and copy the link.
        </li>
        <li>Click your puzzle’s tab again, come back here, and paste the link.</li>
      </ol>
      <TextField
        label="Pre-filled link"
        hint="https://docs.google.com/forms/…"
        max={1000}
        value={link}
        change={setLink}
      />
      <Button busy={busy} press={save}>
        Use this Form
      </Button>
    </div>
  );
}
