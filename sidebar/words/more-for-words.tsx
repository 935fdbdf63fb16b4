import type { JSX } from 'preact';
import { MAX_SEED_LENGTH } from '../../src/app/choices';
import { usesList } from '../../src/app/generate';
import type { FoundList } from '../../src/app/protocol';
import { DEFAULT_SETTINGS, MAX_BUDGET_MS } from '../../src/app/settings';
import { KINDS } from '../../src/kinds/kinds';
import { LANGUAGE_CODES, LANGUAGES, languageOfLocale } from '../../src/languages/languages';
import { ThemePanel } from '../clues/theme-panel';
import { Choice, Fold, NumberField, TextField, Tick } from '../controls';
import { Fields } from '../fields';
import { OpenPuzzleFile } from '../files/open-puzzle-file';
import { host } from '../host';
import { AddPictures } from '../pictures/own-pictures';
import type { ListTools, WordsTools } from '../tools';
import { NeverAdd } from './added-word-fields';
import { SwapColumns } from './first-entries';
import { KindFields } from './kind-fields';

interface Props {
  tools: WordsTools;
  found: FoundList | null;
  /** Null while it is not known how to read the list. */
  listTools: ListTools | null;
}

/** All that a usual list can do without. */
export function MoreForWords({ tools, found, listTools }: Props): JSX.Element {
  const needsList = usesList(tools.kind, tools.view.list);
  const canGenerate = found !== null || !needsList;
  return (
    <Fold label="More" hint={needsList && 'pictures, language, AI…'}>
      {listTools && <SwapColumns {...listTools} />}
      {listTools && listTools.list.lines.length > 0 && <AddPictures pictures={tools.pictures} />}
      {host.tabs && <OpenPuzzleFile {...tools} />}
      {needsList && <ThemePanel {...tools} found={found} />}
      {found && <Language {...tools} />}
      {canGenerate && <KindFields {...tools} hasList={found !== null} fold="more" />}
      {tools.kind === 'newspaper' && <NeverAdd {...tools} />}
      {canGenerate && <Search {...tools} />}
    </Fold>
  );
}

function Language({ view, choices, choose }: WordsTools): JSX.Element {
  const usual = LANGUAGES[languageOfLocale(view.preferences.locale)].name;
  return (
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
  );
}

function Search({ settings, change, kind, choices, choose }: WordsTools): JSX.Element {
  const usualSeconds = DEFAULT_SETTINGS.budgetMs / 1000;
  return (
    <>
      <h2>How the grid is made</h2>
      <Fields<object>
        fields={KINDS[kind].needs === 'nothing' ? {} : KINDS[kind].form.fields}
        fold="advanced"
        values={settings.search}
        change={(changed) => change({ search: { ...settings.search, ...changed } })}
      />
      <Tick label="Make the same puzzle all day" value={choices.today} change={(today) => choose({ today })} />
      <div class="fields">
        <TextField
          label="Puzzle code, to make the same puzzle again"
          hint="New each time"
          max={MAX_SEED_LENGTH}
          value={choices.seed}
          change={(seed) => choose({ seed })}
        />
        {choices.seed && (
          <NumberField
            label="Steps, if the report gives them"
            hint="All"
            min={1}
            max={1e9}
            value={choices.steps}
            change={(steps) => choose({ steps })}
          />
        )}
        <NumberField
          label="Time limit in seconds"
          hint={String(usualSeconds)}
          min={1}
          max={MAX_BUDGET_MS / 1000}
          value={settings.budgetMs / 1000}
          change={(seconds) => change({ budgetMs: (seconds ?? usualSeconds) * 1000 })}
        />
      </div>
    </>
  );
}
