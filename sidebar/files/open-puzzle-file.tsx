import type { JSX } from 'preact';
import { checkSize } from '../../src/files/file-bytes';
import { openPuzzle } from '../../src/files/open-puzzle';
import type { Tools } from '../tools';
import { FileButton } from './file-button';

/** For a file that was chosen or dropped. `isPuzzleFile` tells one from a list by its name. */
export function openPuzzleFile({ desk, work }: Pick<Tools, 'desk' | 'work'>, file: File): Promise<void> {
  return work.start('Opening the file…', async () => {
    checkSize(file.name, file.size);
    return openPuzzle(desk, file.name, new Uint8Array(await file.arrayBuffer()));
  });
}

export function OpenPuzzleFile(tools: Tools): JSX.Element {
  return (
    <FileButton
      kind="link"
      label="Open a puzzle file"
      busy={tools.busy}
      take={([file]) => openPuzzleFile(tools, file)}
    />
  );
}
