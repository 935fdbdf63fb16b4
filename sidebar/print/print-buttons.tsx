import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Button } from '../controls';
import { DeliverButtons, type Destination } from '../deliver';
import { host } from '../host';
import type { PuzzleTools } from '../tools';
import { handOutPages } from './hand-out-pages';
import { pdfTo, printer } from './media';
import { PrintNotes } from './print-notes';

interface Props {
  tools: PuzzleTools;
  keyOnly: boolean;
  /** Whether printing is the next step, and so has the filled button. */
  isNext: boolean;
}

/** The browser's own Ctrl+P would give a picture of these screens. */
export function usePrintKeys(tools: PuzzleTools): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (!(event.ctrlKey || event.metaKey) || event.key !== 'p') return;
      event.preventDefault();
      handOutPages(tools, printer, 'puzzle');
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });
}

/** Print never has the key, whatever is chosen for a file, so that a class's copies never do. */
export function PrintButtons({ tools, keyOnly, isNext }: Props): JSX.Element {
  const { busy, booklet } = tools;
  const printButton = (label: string, parts: 'puzzle' | 'key'): JSX.Element => (
    <Button
      kind={isNext && keyOnly === (parts === 'key') ? 'primary' : undefined}
      busy={busy}
      press={() => handOutPages(tools, printer, parts)}
    >
      {label}
    </Button>
  );
  const save = (destination: Destination): Promise<void> =>
    handOutPages(tools, pdfTo(destination), keyOnly ? 'key' : undefined);
  return (
    <>
      <PrintNotes {...{ tools, keyOnly }} />
      <div class="print-buttons">
        <div class="buttons">
          {printButton(booklet.isOn ? 'Print booklet' : 'Print', 'puzzle')}
          {printButton('Print the key', 'key')}
        </div>
        <div class="pdf-buttons">
          {!host.tabs && <small>PDF:</small>}
          <DeliverButtons
            {...{ tools, save }}
            kind="link"
            labels={
              booklet.isOn ? ['Save booklet to Drive', 'Download booklet'] : ['Save PDF to Drive', host.downloadLabel]
            }
          />
        </div>
      </div>
    </>
  );
}
