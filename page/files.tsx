import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Choice } from '../sidebar/controls';
import { download } from '../sidebar/deliver';
import { FileButton } from '../sidebar/files/file-button';
import { openPuzzleFile } from '../sidebar/files/open-puzzle-file';
import { isImageFile } from '../sidebar/pictures/use-dropped-files';
import type { Tools } from '../sidebar/tools';
import { dayOf } from '../src/app/generate';
import type { Receipt } from '../src/app/receipt';
import { checkSize, isPuzzleFile } from '../src/files/file-bytes';
import { tableOfFile } from '../src/files/table-of-file';
import { isAllWork, openAllWork, textOfAllWork } from './all-work';
import type { Editor } from './list/editor';
import { takeTable } from './list/intake';
import type { List } from './list/shelf';
import { showList } from './sets';
import { useListener } from './use-listener';

/** The latest workbook, with the lists that have been made of its sheets. */
interface Workbook {
  file: File;
  sheets: string[];
  lists: Map<string, List>;
}

/** Opens a file that is chosen, or dropped anywhere on the page, and saves all the teacher's work. */
export function Files({ editor, reveal, desk, work, busy }: Tools & { editor: Editor; reveal(): void }): JSX.Element {
  const { shelf } = editor;
  const [book, setBook] = useState<Workbook>();
  const openList = async (file: File, lists = new Map<string, List>(), sheet?: string): Promise<void> => {
    const known = lists.get(sheet as string);
    if (known) return desk.change(() => showList(shelf, known));
    checkSize(file.name, file.size);
    const table = await tableOfFile(file.name, new Uint8Array(await file.arrayBuffer()), sheet);
    const name = table.workbook?.sheet ?? file.name.replace(/\.\w+$/, '');
    // Before it is read, so that another sheet can be chosen if this one holds no list.
    setBook(table.workbook && { file, sheets: table.workbook.sheets, lists });
    reveal();
    takeTable(editor, table, (batch) => {
      editor.open({ ...batch, name });
      lists.set(name, shelf.list);
      return { text: `Opened ${file.name}.` };
    });
  };
  const openWork = async (file: File): Promise<Receipt> => {
    const text = await file.text();
    return { text: await desk.change(() => openAllWork(shelf, file.name, text)) };
  };
  const take = async (file: File): Promise<void> => {
    editor.settle();
    if (isAllWork(await file.slice(0, 100).text())) return work.start('Opening…', () => openWork(file));
    return isPuzzleFile(file.name)
      ? openPuzzleFile({ desk, work }, file)
      : work.start('Opening…', () => openList(file));
  };
  useListener('drop', (event) => {
    // The panel of pictures takes its own.
    const file = Array.from(event.dataTransfer?.files ?? []).find((each) => !isImageFile(each));
    if (!file) return;
    event.preventDefault();
    take(file).catch(work.fail);
  });
  const saveAll = (): Promise<Receipt> =>
    desk.act(async () => {
      const name = `Interlock work ${dayOf(new Date())}.json`;
      return download({ name, mimeType: 'application/json', content: await textOfAllWork(shelf) }, []);
    });
  const [sheet = ''] = [...(book?.lists ?? [])].find(([, list]) => list === shelf.list) ?? [];
  return (
    <>
      {book && (sheet || book.lists.size === 0) && (
        <Choice
          label={`Sheet of ${book.file.name}`}
          value={sheet}
          options={book.sheets.map((name) => [name, name])}
          change={(name) => work.start('Opening…', () => openList(book.file, book.lists, name))}
        />
      )}
      <FileButton busy={busy} take={([file]) => take(file).catch(work.fail)} label="Open a file…" />
      <Button busy={busy} press={() => work.start('Saving…', saveAll)}>
        Save all my work
      </Button>
    </>
  );
}
