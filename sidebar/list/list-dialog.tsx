import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { readForNext } from '../../src/app/found-list';
import { listFor } from '../../src/app/generate';
import { changeReading, chooseAndTell } from '../../src/app/reading-actions';
import { plural } from '../../src/base/plural';
import type { Reading, Split } from '../../src/wordlist/reading';
import { Button, Choice } from '../controls';
import { host } from '../host';
import { LastAction } from '../last-action';
import { call } from '../server';
import { useWork } from '../use-work';
import { ListTable } from './list-table';

const SPLIT_NAMES: [Split, string][] = [
  ['none', 'No'],
  ['mark', 'At a colon or dash'],
  ['space', 'After the first word'],
  ['commas', 'At commas'],
  ['bars', 'At bars, as in a Markdown table'],
  ['rows', 'Each answer takes several rows'],
];

/** "Check the list": the table as it was understood, where any row's or column's role can be changed. */
export function ListDialog(): JSX.Element {
  const { desk, work } = useWork();
  useEffect(() => {
    desk.refresh().catch(work.fail);
  }, []);
  const found = desk.view?.list;
  const list = useMemo(
    () => typeof found === 'object' && listFor(null, (wordsAlone) => readForNext(found, wordsAlone)).list,
    [found],
  );
  if (typeof found !== 'object' || !list) return <p class="found">{found ?? desk.receipt?.text ?? 'Opening…'}</p>;

  const change = (changed: Partial<Reading>, text: string): Promise<void> =>
    changeReading(desk, found, changed, text).catch(work.fail);
  const { split } = list.reading;
  const done = (): Promise<void> =>
    work.start('Saving…', async () => {
      // The teacher has seen this reading, and so has answered any question. A later call waits for the earlier ones.
      await (list.ways.length > 0 ? changeReading(desk, found, list.reading, '') : call('echo', null));
      host.closeDialog();
    });
  return (
    <>
      <div class="list-bar">
        <p class="found" role="status">
          <b>{plural(list.entries.length, 'answer')}</b>
          {found.sheetName && (
            <>
              {' '}
              in <bdi>{found.sheetName}</bdi>
            </>
          )}
          {list.leftOut.length > 0 && `, ${list.leftOut.length} left out`}
        </p>
        <Choice
          label="Split the text of a cell"
          value={split}
          options={SPLIT_NAMES}
          change={(to) => change({ split: to, columns: {} }, 'The text is now split that way.')}
        />
        <Button
          kind="link"
          press={() => chooseAndTell(desk, found, { reading: null }, 'Your choices are cleared.').catch(work.fail)}
        >
          Clear my choices
        </Button>
        <Button kind="primary" busy={work.status !== null} press={done}>
          Done
        </Button>
      </div>
      <ListTable list={list} change={change} />
      <LastAction receipt={desk.receipt} work={work} />
    </>
  );
}
