import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { excerpt, firstFew } from '../../src/base/excerpt';
import { linesOf } from '../../src/wordlist/lines';
import { samplesOf } from '../../src/wordlist/question';
import type { Reading } from '../../src/wordlist/reading';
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
      {!hasClues && <small>With no clues</small>}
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
  const [columns, setColumns] = useState(proposed.reading.columns);
  const reading = { ...proposed.reading, columns };
  const samples = useMemo(() => samplesOf(linesOf(table), reading), [list, columns]);
  const { doubtfulRows } = proposed;
  const withThem = others.find(({ usesThem, reading: { split } }) => usesThem && split === reading.split);
  const rest = others.filter((way) => way !== withThem);
  const rows = doubtfulRows.length > 1 ? `rows ${firstFew(doubtfulRows.map(String), 4)}` : `row ${doubtfulRows[0]}`;
  return (
    <fieldset class="list-question">
      <legend>Are the right answers and clues marked?</legend>
      <ProposedTable {...{ list, columns, doubtfulRows }} change={setColumns} />
      <div>
        <Samples samples={samples} />
      </div>
      {/* Neither answer about a row is the filled button, since one that is pressed unread could lose a word. */}
      <Button kind={withThem ? undefined : 'primary'} press={() => confirm(reading)}>
        {withThem ? `Yes, without ${rows}` : 'Yes'}
      </Button>
      {withThem && <Button press={() => confirm({ ...withThem.reading, columns })}>Yes, and use {rows} too</Button>}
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
