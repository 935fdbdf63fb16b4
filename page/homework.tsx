import type { JSX } from 'preact';
import { PracticeOrTest } from '../sidebar/hand-out/practice-or-test';
import { SaveFile } from '../sidebar/hand-out/save-file';
import { ToResults } from '../sidebar/step-tabs';
import type { PuzzleTools } from '../sidebar/tools';

export function Homework(tools: PuzzleTools): JSX.Element {
  return (
    <>
      <PracticeOrTest {...tools} />
      <ol class="box">
        <li>Download the web page, and send it to your pupils.</li>
        <li>Each pupil solves it and sends you a code.</li>
        <li>Paste the codes under Results to see the marks.</li>
      </ol>
      <SaveFile tools={tools} kind="html" />
      <ToResults {...tools} label="I already have my pupils’ codes" />
      <small>
        To send a link instead, and keep marks for the term, use{' '}
        <a href="install.html" target="_blank" rel="noopener">
          the add-on for Google Sheets
        </a>
        .
      </small>
    </>
  );
}
