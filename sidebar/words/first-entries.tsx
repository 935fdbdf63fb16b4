import type { JSX } from 'preact';
import { changeReading } from '../../src/app/reading-actions';
import { columnName } from '../../src/base/a1';
import { columnsWith, type Reading } from '../../src/wordlist/reading';
import { Button, Tick } from '../controls';
import { call } from '../server';
import type { ListTools } from '../tools';
import { ListQuestion, Sample } from './list-question';

function changeColumns({ desk, work, found, list }: ListTools, changed: Reading['columns'], text: string): void {
  const { split, columns } = list.reading;
  changeReading(desk, found, { split, columns: { ...columns, ...changed } }, text).catch(work.fail);
}

export function SwapColumns(tools: ListTools): JSX.Element | null {
  const answers = columnsWith(tools.list.reading, 'answer');
  const clues = columnsWith(tools.list.reading, 'clue');
  if (clues.length === 0 || answers.length !== clues.length) return null;
  const swapped = Object.fromEntries([...answers.map((at) => [at, 'clue']), ...clues.map((at) => [at, 'answer'])]);
  return (
    <Button kind="link" press={() => changeColumns(tools, swapped, 'Answers and clues have changed places.')}>
      Swap answers and clues
    </Button>
  );
}

/** How the list was read, so that a wrong reading is seen at a glance, and the quick ways to change it. */
export function FirstEntries(tools: ListTools): JSX.Element {
  const { desk, work, busy, found, list } = tools;
  const { entries, reading, ways, pronunciationColumn } = list;
  const [answerColumn] = columnsWith(reading, 'answer');
  const confirm = (way: Reading): Promise<void> =>
    changeReading(desk, found, way, 'This list is now read that way.').catch(work.fail);
  const check = (): Promise<void> => work.start('Opening…', () => call('openDialog', { view: 'list', setId: null }));
  return (
    <>
      {ways.length > 0 ? (
        <ListQuestion key={JSON.stringify(ways[0].reading)} table={found.table} list={list} confirm={confirm} />
      ) : (
        <ul class="examples" aria-label="The first answers">
          {entries.slice(0, 2).map((entry) => (
            <li>
              <Sample {...entry} />
            </li>
          ))}
        </ul>
      )}
      <Button kind="link" busy={busy} press={check}>
        Check the list
      </Button>
      {pronunciationColumn !== null && ways.length === 0 && (
        <Button
          kind="link"
          press={() =>
            changeColumns(
              tools,
              { [answerColumn]: 'unused', [pronunciationColumn]: 'answer' },
              'The readings are now the answers.',
            )
          }
        >
          Use the readings in column {columnName(pronunciationColumn)} as answers. They cross better.
        </Button>
      )}
      {list.hasArticles && (
        <Tick
          label="Leave out small first words, like “the” and “to”"
          value={found.choices.dropArticles}
          change={(dropArticles) => desk.chooseForList(found, { dropArticles }).catch(work.fail)}
        />
      )}
    </>
  );
}
