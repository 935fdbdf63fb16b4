import type { JSX } from 'preact';
import { changeReading } from '../../src/app/reading-actions';
import { columnName } from '../../src/base/a1';
import { columnsWith, type Reading } from '../../src/wordlist/reading';
import { Button, Tick } from '../controls';
import { call } from '../server';
import type { ListTools } from '../tools';
import { ListQuestion, Sample } from './list-question';

/** How the list was read, so that a wrong reading is seen at a glance, and the quick ways to change it. */
export function FirstEntries(tools: ListTools): JSX.Element {
  const { desk, work, busy, found, list } = tools;
  const { entries, reading, ways, pronunciationColumn } = list;
  const [answers, clues] = [columnsWith(reading, 'answer'), columnsWith(reading, 'clue')];
  const choose = (changed: Reading['columns'], text: string): Promise<void> =>
    changeReading(desk, found, { split: reading.split, columns: { ...reading.columns, ...changed } }, text).catch(
      work.fail,
    );
  const confirm = (way: Reading): Promise<void> =>
    changeReading(desk, found, way, 'This list is now read that way.').catch(work.fail);
  const swapped = Object.fromEntries([...answers.map((at) => [at, 'clue']), ...clues.map((at) => [at, 'answer'])]);
  const check = (): Promise<void> => work.start('Opening…', () => call('openDialog', { view: 'list', setId: null }));
  return (
    <>
      {ways.length > 0 ? (
        <ListQuestion key={JSON.stringify(ways[0].reading)} table={found.table} list={list} confirm={confirm} />
      ) : (
        <ul class="examples" aria-label="The first entries">
          {entries.slice(0, 2).map((entry) => (
            <li>
              <Sample {...entry} />
            </li>
          ))}
        </ul>
      )}
      <div class="links">
        <Button kind="link" busy={busy} press={check}>
          Check the list
        </Button>
        {ways.length === 0 && clues.length > 0 && answers.length === clues.length && (
          <Button kind="link" press={() => choose(swapped, 'Answers and clues have changed places.')}>
            Swap answers and clues
          </Button>
        )}
      </div>
      {pronunciationColumn !== null && ways.length === 0 && (
        <Button
          kind="link"
          press={() =>
            choose({ [answers[0]]: 'unused', [pronunciationColumn]: 'answer' }, 'The readings are now the answers.')
          }
        >
          Use the readings in column {columnName(pronunciationColumn)} as answers: they cross better
        </Button>
      )}
      {list.hasArticles && (
        <Tick
          label="Leave out articles and “to”"
          value={found.choices.dropArticles}
          change={(dropArticles) => desk.chooseForList(found, { dropArticles }).catch(work.fail)}
        />
      )}
    </>
  );
}
