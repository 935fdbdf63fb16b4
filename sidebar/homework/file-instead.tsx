import type { JSX } from 'preact';
import { SaveFile } from '../hand-out/save-file';
import { Notice } from '../notice';
import type { PuzzleTools } from '../tools';

/** In place of the way to a link, for a puzzle that no link can hold. */
export function FileInstead({ tools, why }: { tools: PuzzleTools; why: string }): JSX.Element {
  return (
    <div class="stack">
      <Notice>
        {why} Send pupils this file instead, which has every picture. Its Hand in gives them a code, which you paste
        under Results.
      </Notice>
      <SaveFile tools={tools} kind="html" />
    </div>
  );
}
