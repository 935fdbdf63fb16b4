import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { PrintJob } from '../../src/app/print-job';
import { Button } from '../controls';
import type { PuzzleTools } from '../tools';
import { usePrintout, withoutKeys } from './use-printout';

export interface PreviewProps {
  tools: PuzzleTools;
  keyOnly: boolean;
  /** The choices that change it, which stand beside it. */
  children: ComponentChildren;
}

/** As little as gives the same first page. Whether two fit on a page depends on every sheet. */
function firstPageOf(job: PrintJob): PrintJob {
  const { run, options } = job;
  if (options.parts === 'key') return run.booklet ? job : { ...job, run: { ...run, keys: run.keys.slice(0, 1) } };
  const first = options.twoAPage ? run : { ...run, sheets: run.sheets.slice(0, 1), booklet: run.booklet?.slice(0, 1) };
  return withoutKeys({ ...job, run: first });
}

/** The first page, small. A press enlarges it and sets the others, so the key shows only when the teacher turns to it. */
export function PagePreview({ tools, keyOnly, children }: PreviewProps): JSX.Element {
  const [isLarge, setLarge] = useState(false);
  const { made } = usePrintout(tools, keyOnly, isLarge ? undefined : firstPageOf);
  const printout = made instanceof Error ? null : made;
  const [turned, setTurned] = useState({ made, to: 0 });
  // A two-sided booklet may start with a blank page.
  const first = printout?.pages.findIndex(({ parts }) => parts.length > 0) ?? 0;
  const shown = turned.made === made ? turned.to : first;

  return (
    <div class={isLarge ? 'preview large' : 'preview'}>
      {!printout ? (
        <small class="page">{made ? 'The page cannot be shown.' : 'Making the page…'}</small>
      ) : (
        <div class="page">
          <div aria-hidden={!isLarge} dangerouslySetInnerHTML={{ __html: printout.svgOf(printout.pages[shown]) }} />
          <button
            type="button"
            aria-label={`Page ${shown + 1}: make it ${isLarge ? 'small' : 'large'}`}
            onClick={() => setLarge(!isLarge)}
          />
        </div>
      )}
      {isLarge && printout && (
        <Pager shown={shown} count={printout.pages.length} turn={(to) => setTurned({ made, to })} />
      )}
      {/* Without the key, the page would take this element when it arrives, and an open menu here would shut. */}
      <div key="choices" class="beside-page">
        {children}
      </div>
    </div>
  );
}

export function Pager({
  shown,
  count,
  turn,
}: {
  shown: number;
  count: number;
  turn(to: number): void;
}): JSX.Element | null {
  if (count < 2) return null;
  return (
    <div class="pager">
      <Button kind="link" press={() => turn((shown + count - 1) % count)}>
        Back
      </Button>
      <span role="status">
        Page {shown + 1} of {count}
      </span>
      <Button kind="link" press={() => turn((shown + 1) % count)}>
        Next
      </Button>
    </div>
  );
}
