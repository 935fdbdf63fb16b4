import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { Pager } from '../sidebar/print/page-preview';
import { usePrintout, withoutKeys } from '../sidebar/print/use-printout';
import type { PuzzleTools } from '../sidebar/tools';
import { timesPlayed } from './dialog';
import { Report } from './report';

interface Props {
  tools: PuzzleTools;
  keyOnly: boolean;
  step: string;
  isListHidden: boolean;
}

/** The pages of the PDF, large. The key shows only when it is asked for, since a class may be watching. */
export function Paper({ tools, keyOnly, step, isListHidden }: Props): JSX.Element {
  const [side, setSide] = useState('Puzzle');
  const [turned, turn] = useState(0);
  useLayoutEffect(() => setSide(keyOnly ? 'Answer key' : 'Puzzle'), [keyOnly, timesPlayed, step, isListHidden]);
  const { made } = usePrintout(tools, side === 'Answer key', side === 'Answer key' ? undefined : withoutKeys);
  const printout = made instanceof Error || side === 'Report' ? null : made;
  const pages = printout?.pages ?? [];
  const shown = turned < pages.length ? turned : 0;
  const picture = useMemo(() => printout && { __html: printout.svgOf(pages[shown]) }, [pages[shown]]);
  const label = `Page ${shown + 1}, as it will print`;
  return (
    <>
      <div class="buttons">
        {['Puzzle', 'Answer key', 'Report'].map((name) => (
          <button type="button" aria-pressed={name === side} onClick={() => setSide(name)}>
            {name}
          </button>
        ))}
      </div>
      <Pager {...{ shown, turn }} count={pages.length} />
      {side === 'Report' && <Report {...tools.worksheet.report} />}
      {side !== 'Report' && !picture && <p>{made instanceof Error ? made.message : 'Making the page…'}</p>}
      {picture && <div class="sheet" role="img" aria-label={label} dangerouslySetInnerHTML={picture} />}
    </>
  );
}
