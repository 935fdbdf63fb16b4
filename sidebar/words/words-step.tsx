import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { generate } from '../../src/app/actions';
import type { Choices } from '../../src/app/choices';
import { readForNext } from '../../src/app/found-list';
import { listFor } from '../../src/app/generate';
import { wasIn } from '../../src/app/list-identity';
import { placeOf, type View } from '../../src/app/protocol';
import { settleNewList } from '../../src/app/reading-actions';
import { KIND_NAMES, KINDS, type KindName } from '../../src/kinds/kinds';
import { LANGUAGE_CODES, LANGUAGES, languageOfLocale } from '../../src/languages/languages';
import { CluesPanel } from '../claude/clues-panel';
import { ThemePanel } from '../claude/theme-panel';
import { Button, Choice, Fold, Tick } from '../controls';
import { OpenPuzzleFile } from '../files/open-puzzle-file';
import { host } from '../host';
import { OwnPictures } from '../pictures/own-pictures';
import { call } from '../server';
import { SetList } from '../set-list';
import type { Tools, WordsTools } from '../tools';
import { Advanced } from './advanced';
import { EmojiPanel } from './emoji-panel';
import { KindFields } from './kind-fields';
import { ListNotes } from './list-notes';
import { ListSummary } from './list-summary';
import { NewListQuestion } from './new-list-question';

const WORDS_ALONE = 'Word said have like come were there little when friend because'.split(' ').map((word) => [word]);

/** More answers than fit one page with ease. */
const LONG_LIST = 40;

function isBlank({ list }: View): boolean {
  return typeof list !== 'string' && list.table.rows.length === 0;
}

function addExample({ desk, work }: Tools, add: () => Promise<unknown>): Promise<void> {
  return work.start('Adding an example…', () => desk.change(add).then(() => ({ text: 'Added an example list.' })));
}

interface Props {
  tools: Tools;
  /** Null lets the list decide. */
  chosenKind: KindName | null;
  setKind(kind: KindName): void;
}

export function WordsStep({ tools: common, chosenKind, setKind }: Props): JSX.Element {
  const { desk, work, busy, view, settings, change } = common;
  const needsList = !chosenKind || KINDS[chosenKind].needs !== 'nothing';
  const found = needsList && typeof view.list !== 'string' ? view.list : null;
  const read = useMemo(
    () => found && listFor(chosenKind, (wordsAlone) => readForNext(found, wordsAlone)),
    [found, chosenKind],
  );
  const kind = read?.kind ?? chosenKind ?? 'crossword';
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
      {read?.clued.fault?.kind === 'no-clues' && !chosenKind && (
        <p>
          With no clues, Generate makes a <b>{KINDS[kind].label}</b>. A scramble or missing letters suits it too.
        </p>
      )}
      <Choice
        label="Make a"
        value={kind}
        change={setKind}
        options={KIND_NAMES.map((name) => [name, KINDS[name].label])}
      />
      <KindFields {...tools} />
      {/* Above the notes, which change with each picture and would move the answers as they are pressed. */}
      {found && read?.list.ways.length === 0 && (
        <OwnPictures found={found} pictures={common.pictures} isFillIn={kind === 'fill-in'} />
      )}
      {found && read?.list.ways.length === 0 && <ListNotes {...common} found={found} list={read.list} />}
      <div class="folds">
        {found && read && <EmojiPanel key={`emoji ${placeOf(found.source)}`} {...{ tools, found }} list={read.clued} />}
        {host.claude && found && read && (
          <CluesPanel key={placeOf(found.source)} {...{ tools, found }} list={read.clued} />
        )}
        {canGenerate && <MoreOptions tools={tools} hasList={found !== null} />}
        {host.claude && needsList && <ThemePanel {...common} found={found} />}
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
      <KindFields {...tools} fold="more" />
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

export function GenerateButton({ tools, kind }: { tools: Tools; kind: KindName | null }): JSX.Element {
  const { desk, view, work, busy } = tools;
  const lacksList = isBlank(view) && (!kind || KINDS[kind].needs !== 'nothing');
  const press = (): Promise<void> =>
    lacksList
      ? addExample(tools, () => call('insertExample', null))
      : work.start('Making the grid…', () => generate(desk, kind));
  return (
    <Button kind="primary" {...{ busy, press }}>
      {lacksList ? 'Insert an example list' : 'Generate'}
    </Button>
  );
}
