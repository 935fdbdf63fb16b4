import type { JSX } from 'preact';
import type { Choices } from '../../src/app/choices';
import { type ListForKind, usesList } from '../../src/app/generate';
import { wasIn } from '../../src/app/list-identity';
import type { FoundList } from '../../src/app/protocol';
import { settleNewList } from '../../src/app/reading-actions';
import { KIND_NAMES, KINDS, type KindName } from '../../src/kinds/kinds';
import { LANGUAGE_CODES, LANGUAGES, languageOfLocale } from '../../src/languages/languages';
import { ThemePanel } from '../clues/theme-panel';
import { Button, Choice, Fold, Tick } from '../controls';
import { OpenPuzzleFile } from '../files/open-puzzle-file';
import { OwnPictures } from '../pictures/own-pictures';
import { call } from '../server';
import { SetList } from '../set-list';
import type { Tools, WordsTools } from '../tools';
import { AddedWordFields } from './added-word-fields';
import { Advanced } from './advanced';
import { KindFields } from './kind-fields';
import { ListNotes } from './list-notes';
import { ListSummary } from './list-summary';
import { NewListQuestion } from './new-list-question';
import { addExample, isBlank } from './next-buttons';

const WORDS_ALONE = 'Word said have like come were there little when friend because'.split(' ').map((word) => [word]);

/** More answers than fit one page with ease. */
const LONG_LIST = 40;

interface Props {
  tools: Tools;
  /** Null lets the list decide. */
  chosenKind: KindName | null;
  setKind(kind: KindName): void;
  /** Both are null if there is no list, or the kind needs none. */
  found: FoundList | null;
  read: ListForKind | null;
}

export function WordsStep({ tools: common, chosenKind, setKind, found, read }: Props): JSX.Element {
  const { desk, work, busy, view, settings, change } = common;
  const kind = chosenKind ?? 'crossword';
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
  const addWords = (): Promise<unknown> => call('addList', { name: 'Spelling words', rows: WORDS_ALONE });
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
      {found && read && <ListSummary {...common} found={found} list={read.list} />}
      {found && isBlank(view) && (
        <Button kind="link" busy={busy} press={() => addExample(tools, addWords)}>
          No clues? Insert an example of words alone
        </Button>
      )}
      {read?.clued.fault?.kind === 'no-clues' && KINDS[kind].needs === 'clues' && (
        <p>
          These words have no clues yet. Press <b>Find clues</b>, or choose a puzzle that needs none.
        </p>
      )}
      <Choice
        label="Make a"
        value={kind}
        change={setKind}
        options={KIND_NAMES.map((name) => [name, KINDS[name].label])}
      />
      <KindFields {...tools} hasList={found !== null} />
      {kind === 'newspaper' && (
        <AddedWordFields {...tools} source={read ? (read.list.otherUnits ? 'unit' : 'list') : 'nothing'} />
      )}
      {/* Above the notes, which change with each picture and would move the answers as they are pressed. */}
      {found && read?.list.ways.length === 0 && (
        <OwnPictures found={found} pictures={common.pictures} isFillIn={kind === 'fill-in'} />
      )}
      {found && read?.list.ways.length === 0 && <ListNotes {...common} found={found} list={read.list} />}
      <div class="folds">
        {canGenerate && <MoreOptions tools={tools} hasList={found !== null} />}
        {needsList && <ThemePanel {...common} found={found} />}
        <SetList {...tools} />
        {canGenerate && <Advanced {...tools} />}
      </div>
      <OpenPuzzleFile {...common} />
    </>
  );
}

function MoreOptions({ tools, hasList }: { tools: WordsTools; hasList: boolean }): JSX.Element {
  const { view, choices, choose } = tools;
  const usual = LANGUAGES[languageOfLocale(view.preferences.locale)].name;
  return (
    <Fold label="More options">
      <KindFields {...tools} hasList={hasList} fold="more" />
      <Tick label="Today's puzzle: the date is the seed" value={choices.today} change={(today) => choose({ today })} />
      {hasList && (
        <>
          <Choice
            label="Puzzle language"
            value={choices.language}
            change={(language) => choose({ language })}
            options={[
              [null, `Automatic (${usual})`],
              ...LANGUAGE_CODES.map((code) => [code, LANGUAGES[code].name] as const),
            ]}
          />
          <Tick label="Keep accents" value={choices.keepAccents} change={(keepAccents) => choose({ keepAccents })} />
        </>
      )}
    </Fold>
  );
}
