import type { JSX } from 'preact';
import { changeReading } from '../../src/app/reading-actions';
import { plural } from '../../src/base/plural';
import { GRID_FIELDS, type GridOptions } from '../../src/kinds/from-list/options';
import { earlierUnitsOf } from '../../src/kinds/from-list/revision';
import { MAX_GROUPS } from '../../src/wordlist/reading';
import { Choice } from '../controls';
import { Fields } from '../fields';
import type { ListTools } from '../tools';

/** A menu for each unit in use, and one more to add another. */
export function GroupChoice({ desk, work, found, list }: ListTools): JSX.Element | null {
  const { groups, reading } = list;
  const used = reading.groups;
  if (groups.length + used.length === 0) return null;
  const choose = (at: number, name: string | null): Promise<void> => {
    const names = groups
      .map((group) => group.name)
      .filter((each) => each === name || (each !== used[at] && used.includes(each)));
    return changeReading(
      desk,
      found,
      { groups: names },
      `Generate will use ${names.join(', ') || 'the whole list'}.`,
    ).catch(work.fail);
  };
  const hasMore = used.length < MAX_GROUPS && groups.some(({ name }) => !used.includes(name));
  return (
    <div class="groups">
      {[...used, ...(hasMore ? [null] : [])].map((value, at) => {
        const others = groups.filter(({ name }) => name === value || !used.includes(name));
        const gone = value !== null && !others.some(({ name }) => name === value) ? [{ name: value, answers: [] }] : [];
        return (
          <Choice
            label={at === 0 ? 'Use:' : 'and:'}
            value={value}
            change={(name) => choose(at, name)}
            options={[
              [
                null,
                at === 0 && used.length < 2 ? 'The whole list' : value ? 'Remove from the puzzle' : 'No other unit',
              ],
              ...[...gone, ...others].map(
                ({ name, answers }) => [name, answers.length > 0 ? `${name} (${answers.length})` : name] as const,
              ),
            ]}
          />
        );
      })}
      {earlierUnitsOf(list).length > 0 && <Revision {...{ desk, work, found, list }} />}
    </div>
  );
}

function Revision({ desk, work, found, list }: Pick<ListTools, 'desk' | 'work' | 'found' | 'list'>): JSX.Element {
  const { forms } = found.choices;
  const grid = forms.grid as GridOptions;
  const change = (changed: Partial<GridOptions>): Promise<void> =>
    desk.chooseForList(found, { forms: { ...forms, grid: { ...grid, ...changed } } }).catch(work.fail);
  const count = list.earlier?.entries.length ?? 0;
  return (
    <div class="revision">
      <Fields fields={GRID_FIELDS} fold="units" values={grid} change={change} />
      {count < (grid.revise ?? 0) && (
        <small>
          The earlier units have {plural(count, 'other word')}
          {!list.wordsAlone && ' with a clue'}.
        </small>
      )}
    </div>
  );
}
