import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Choices } from '../../src/app/choices';
import { readForNext } from '../../src/app/found-list';
import { type ListForKind, usesList } from '../../src/app/generate';
import { wasIn } from '../../src/app/list-identity';
import type { FoundList } from '../../src/app/protocol';
import { settleNewList } from '../../src/app/reading-actions';
import { KINDS, type KindName } from '../../src/kinds/kinds';
import { host } from '../host';
import { OwnPictures } from '../pictures/own-pictures';
import { SetList } from '../set-list';
import type { Tools, WordsTools } from '../tools';
import { AddedWordFields } from './added-word-fields';
import { Examples, isBlank } from './examples';
import { KindChoice } from './kind-choice';
import { KindFields } from './kind-fields';
import { ListNotes } from './list-notes';
import { ListSummary } from './list-summary';
import { MoreForWords } from './more-for-words';
import { NewListQuestion } from './new-list-question';

/** More answers than fit one page with ease. */
const LONG_LIST = 40;

interface Props {
  tools: Tools;
  kind: KindName;
  setKind(kind: KindName): void;
  /** Both are null if there is no list, or the kind needs none. */
  found: FoundList | null;
  read: ListForKind | null;
}

export function WordsStep({ tools: common, kind, setKind, found, read }: Props): JSX.Element {
  const { desk, work, busy, view, settings, change } = common;
  const needsList = usesList(kind, view.list);
  const choose = (changed: Partial<Choices>): unknown =>
    found
      ? desk.chooseForList(found, changed).catch(work.fail)
      : change({ numbers: { ...settings.numbers, ...changed } });
  const isLongList = (read?.list.entries.length ?? 0) > LONG_LIST || (read?.list.groups.length ?? 0) > 0;
  const tools: WordsTools = { ...common, kind, choices: found?.choices ?? settings.numbers, choose, isLongList };
  const canGenerate = found || !needsList;
  const earlier = found?.earlierChoices;
  const leftOver = earlier && read?.list.entries.map(({ answer }) => answer).filter((it) => wasIn(earlier, it));
  // Words that all wait for their clues are still counted and shown.
  const shown = useMemo(
    () => (found && read?.list.fault?.kind === 'no-clues' ? readForNext(found, true) : read?.list),
    [read],
  );
  const isBeingTyped = !host.tabs && typeof view.list === 'string';
  const isAsking = Boolean(read?.list.ways.length);
  const listTools = found && read && !isAsking ? { ...common, found, list: read.list } : null;
  return (
    <>
      {!canGenerate && (
        <p class="found" role="status">
          {view.list}
        </p>
      )}
      {earlier && !isBlank(view) && (
        <NewListQuestion
          busy={busy}
          answer={(isNew) => settleNewList(desk, found, isNew, leftOver).catch(work.fail)}
          leftOver={leftOver}
        />
      )}
      {found && shown && <ListSummary {...common} found={found} list={shown} />}
      {found && isBlank(view) && <Examples {...tools} />}
      {/* Above the notes, which change with each picture and would move the answers as they are pressed. */}
      {listTools && <OwnPictures found={listTools.found} pictures={common.pictures} isFillIn={kind === 'fill-in'} />}
      {listTools && <ListNotes {...listTools} />}
      {!isAsking && (
        <>
          <KindChoice {...{ kind, setKind }} />
          {read?.clued.fault?.kind === 'no-clues' && KINDS[kind].needs === 'clues' && (
            <p>
              These words have no clues yet. Press <b>Find clues</b>. Fill-in, Scramble and Missing letters need no
              clues.
            </p>
          )}
          <KindFields {...tools} hasList={found !== null} />
          {kind === 'newspaper' && (
            <AddedWordFields
              {...tools}
              source={read?.list.otherUnits ? 'unit' : read || isBeingTyped ? 'list' : 'nothing'}
            />
          )}
        </>
      )}
      <div class="folds">
        <SetList {...tools} />
        <MoreForWords {...{ tools, listTools, found }} />
      </div>
    </>
  );
}
