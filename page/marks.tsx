import Papa from 'papaparse';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Button } from '../sidebar/controls';
import { download } from '../sidebar/deliver';
import { Notice } from '../sidebar/notice';
import { copyText } from '../sidebar/print/clipboard';
import type { Tools } from '../sidebar/tools';
import { type MarkedCodes, markedCodes } from '../src/app/homework/marked-codes';
import { fileName } from '../src/base/file-name';
import type { Puzzle } from '../src/kinds/kinds';
import { Figures, labelled } from './report';
import { allSets, recordOf } from './sets';

/** They outlast a visit to another step. They hold pupils' names, so they are not stored. */
let pasted = '';

/** The latest first. Pupils may have a file of an earlier layout. */
async function allLayouts(): Promise<Puzzle[][]> {
  const records = await Promise.all((await allSets()).reverse().map(({ id }) => recordOf(id).catch(() => [])));
  return records.flat().flatMap((record) => [record, ...record.earlier].map(({ puzzles }) => puzzles));
}

function troubleWith({ tables, damaged, unknown }: MarkedCodes): string {
  if (tables.length + damaged.length + unknown.length === 0) return 'There is no code in this text.';
  const cut = `Code ${damaged.join(', ')} from the top cannot be read. Ask the pupil again. `;
  const lost = `Not marked: ${unknown.join(', ')}. Their puzzle is not in this browser, so open its saved file.`;
  return (damaged.length > 0 ? cut : '') + (unknown.length > 0 ? lost : '');
}

export function Marks(tools: Tools): JSX.Element {
  const [text, setText] = useState(pasted);
  const [layouts, setLayouts] = useState<Puzzle[][]>();
  pasted = text;
  useEffect(() => void allLayouts().then(setLayouts), [tools.view.set?.id]);
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const marked = useMemo(() => layouts && markedCodes(text, layouts, timeZone), [text, layouts]);
  const trouble = marked && text.trim() && troubleWith(marked);
  return (
    <>
      <label class="field">
        <span>Hand-in codes</span>
        <textarea
          placeholder="Each pupil gets a code when they hand in. Paste the codes here. You can paste whole messages."
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </label>
      <div role="status">{trouble && <Notice>{trouble}</Notice>}</div>
      {marked?.tables.map((table) => (
        <MarksOf {...tools} {...table} />
      ))}
      <small>Marks are not kept when this page closes, so copy or download them.</small>
    </>
  );
}

function MarksOf({ work, busy, title, advice, rows }: Tools & MarkedCodes['tables'][number]): JSX.Element {
  const textWith = (delimiter: string): string =>
    // A program may take any of these to part the cells, and would then run what follows it as a formula.
    Papa.unparse(rows, { delimiter, escapeFormulae: true, quotes: (cell) => /[;,\t]/.test(`${cell}`) });
  const copy = async () => {
    copyText(textWith('\t'));
    return { text: 'Copied the marks. Paste them into your markbook.' };
  };
  // Without the mark at its start, Excel takes the file for another encoding.
  const save = () =>
    download({ name: fileName(title, ' marks.csv'), mimeType: 'text/csv', content: `\ufeff${textWith(',')}` }, []);
  return (
    <section>
      <h2 dir="auto">{title}</h2>
      <Figures label={`Marks for ${title}`} rows={rows} />
      <div class="buttons">
        <Button busy={busy} press={() => work.start('Copying…', copy)}>
          Copy marks
        </Button>
        <Button busy={busy} press={() => work.start('Saving…', save)}>
          Download marks
        </Button>
      </div>
      {labelled(advice)}
    </section>
  );
}
