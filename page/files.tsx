import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Choice } from '../sidebar/controls';
import { FileButton, openPuzzleFile } from '../sidebar/files/open-puzzle-file';
import { saveInterlockFile } from '../sidebar/hand-out/save-file';
import { isImageFile } from '../sidebar/pictures/use-dropped-files';
import type { Tools } from '../sidebar/tools';
import type { Receipt } from '../src/app/receipt';
import { plural } from '../src/base/plural';
import { checkSize, isPuzzleFile } from '../src/files/file-bytes';
import { tableOfFile } from '../src/files/table-of-file';
import { styleKey, textOfRows } from './list-text';
import { addList, type List, open } from './lists';
import { showList } from './sets';

/** Opens a list or a puzzle that is chosen, or dropped anywhere on the page, and saves the puzzle. */
export function Files({ desk, work, busy, view }: Tools): JSX.Element {
  // The latest file, with the lists that have been made of its sheets.
  const [last, setLast] = useState<{ file: File; sheets: string[]; lists: List[] }>();
  const openList = async (file: File, lists: List[] = [], sheet?: string): Promise<Receipt> => {
    const known = lists.find(({ name }) => name === sheet);
    if (known) return desk.change(() => showList(known)).then(() => ({ text: `Back at your list “${sheet}”.` }));
    checkSize(file.name, file.size);
    const table = await tableOfFile(file.name, new Uint8Array(await file.arrayBuffer()), sheet);
    const { rows, hiddenRows, styledCells = [], workbook, remark = '' } = table;
    const styles = new Map(styledCells.map(({ row, column, spans }) => [styleKey(rows[row - 1][column - 1]), spans]));
    const text = textOfRows(rows.filter((_, y) => !hiddenRows.includes(y + 1)));
    await desk.change(() => addList(workbook?.sheet ?? file.name.replace(/\.\w+$/, ''), text, styles));
    setLast(workbook && { file, sheets: workbook.sheets, lists: [...lists, open.list] });
    const hidden = hiddenRows.length > 0 ? `, without ${plural(hiddenRows.length, 'row')} that its filter hides` : '';
    return { text: `Opened ${file.name}${hidden}. ${remark}`.trim() };
  };
  const take = (file: File): Promise<void> =>
    isPuzzleFile(file.name) ? openPuzzleFile({ desk, work }, file) : work.start('Opening…', () => openList(file));
  document.ondrop = (event) => {
    // The panel of pictures takes its own.
    const file = Array.from(event.dataTransfer?.files ?? []).find((each) => !isImageFile(each));
    if (!file) return;
    event.preventDefault();
    take(file);
  };
  const save = (): Promise<Receipt> => desk.actOnSet((set) => saveInterlockFile(set, 'download'));
  return (
    <>
      {last?.lists.includes(open.list) && (
        <Choice
          label={`Sheet of ${last.file.name}`}
          value={open.list.name}
          options={last.sheets.map((name) => [name, name])}
          change={(name) => work.start('Opening…', () => openList(last.file, last.lists, name))}
        />
      )}
      <FileButton {...{ busy, take }} label="Open a file…" />
      <Button busy={busy || !view.set} press={() => work.start('Saving…', save)}>
        Save puzzle
      </Button>
    </>
  );
}
