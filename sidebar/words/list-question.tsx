import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { excerpt, firstFew } from '../../src/base/excerpt';
import { linesOf } from '../../src/wordlist/lines';
import { samplesOf } from '../../src/wordlist/question';
import { isEntry, type Reading } from '../../src/wordlist/reading';
import type { Table, Way, WordList } from '../../src/wordlist/word-list';
import { Button, Fold } from '../controls';
import { ProposedTable } from './proposed-table';

export function Sample({ answer, clue }: { answer: string; clue: string }): JSX.Element {
  return (
    <>
      <b>
        <bdi>{excerpt(answer, 30)}</bdi>
      </b>
      {clue && ': '}
      <bdi>{excerpt(clue, 60)}</bdi>
    </>
  );
}

function Samples({ samples }: Pick<Way, 'samples'>): JSX.Element {
  const hasClues = samples.some(({ clue }) => clue);
  return (
    <>
      {samples.slice(0, hasClues ? 2 : 3).map((sample) => (
        <span class="sample">
          <Sample {...sample} />
        </span>
      ))}
      {!hasClues && <small>It has no clues.</small>}
    </>
  );
}

interface Props {
  table: Table;
  /** As it is proposed. */
  list: WordList;
  confirm(reading: Reading): void;
}

/** The teacher's own rows, with the proposed answers and clues marked. */
export function ListQuestion({ table, list, confirm }: Props): JSX.Element {
  const [proposed, ...others] = list.ways;
  const [reading, setReading] = useState(proposed.reading);
  const samples = useMemo(() => samplesOf(linesOf(table), reading), [list, reading]);
  const withThem = others.find((way) => way.usesThem && way.reading.split === reading.split);
  const rest = others.filter((way) => way !== withThem);
  const doubtful = list.lines.filter(({ row }) => proposed.doubtfulRows.includes(row));
  const leftOut = doubtful.filter(({ key }) => !isEntry(reading.rows[key])).map(({ row }) => `${row}`);
  const rows = `${leftOut.length > 1 ? 'rows' : 'row'} ${firstFew(leftOut, 4)}`;
  const tickRow = (key: string, isUsed: boolean): void =>
    setReading({ ...reading, rows: { ...reading.rows, [key]: isUsed ? 'entry' : proposed.reading.rows[key] } });
  const confirmAll = ({ reading: all }: Way): void =>
    confirm(reading.columns === proposed.reading.columns ? all : { ...all, columns: reading.columns });
  return (
    <fieldset class="list-question">
      <legend>Are the right answers and clues marked?</legend>
      <ProposedTable
        lines={list.lines}
        reading={reading}
        doubtful={doubtful}
        changeColumns={(columns) => setReading({ ...reading, columns })}
        tickRow={tickRow}
      />
      <div>
        <Samples samples={samples} />
      </div>
      {/* Neither answer about a row is the filled button, since one that is pressed unread could lose a word. */}
      <Button kind={leftOut.length > 0 ? undefined : 'primary'} press={() => confirm(reading)}>
        {leftOut.length > 0 ? `Yes, without ${rows}` : 'Yes'}
      </Button>
      {withThem && leftOut.length > 0 && <Button press={() => confirmAll(withThem)}>Yes, and use {rows} too</Button>}
      {rest.length > 0 && (
        <Fold label="No: show other ways to read it">
          <div class="question">
            {rest.map((way) => (
              <Button press={() => confirm(way.reading)}>
                <Samples samples={way.samples} />
              </Button>
            ))}
          </div>
        </Fold>
      )}
    </fieldset>
  );
}
