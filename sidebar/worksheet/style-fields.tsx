import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { giveLastHelp, helpOnOffer, hideWord, restyle } from '../../src/app/edit-actions';
import { alikeLevelsText, levelsOf } from '../../src/app/print-run';
import type { Field } from '../../src/base/field';
import { MAX_TITLE_LENGTH } from '../../src/base/limits';
import { themeEntriesOf } from '../../src/kinds/from-list/list-puzzle';
import { isFromList, KINDS } from '../../src/kinds/kinds';
import { LANGUAGES, languageOfLocale } from '../../src/languages/languages';
import { languagesIn } from '../../src/wordlist/language-in';
import { levelLabel } from '../../src/worksheet/levels';
import { STYLE_FIELDS, type Style } from '../../src/worksheet/style';
import { instructionsOf } from '../../src/worksheet/title';
import { isNumber } from '../../src/worksheet/wording';
import { Button, Choice, TextField, Tick } from '../controls';
import { Fields } from '../fields';
import type { PuzzleTools } from '../tools';

/** Each applies to the open puzzle as soon as it is chosen. */
export function StyleFields({ tools, fold }: { tools: PuzzleTools; fold?: Field['fold'] }): JSX.Element {
  const { desk, work, set, worksheet } = tools;
  const [puzzle] = set.puzzles;
  const { kind, style } = puzzle;
  const all = { ...STYLE_FIELDS, title: { ...STYLE_FIELDS.title, hint: style.title ? '' : worksheet.name } };
  const withNoEffect = {
    ...KINDS[kind].fixedStyle,
    ...(!(kind === 'newspaper' && themeEntriesOf(puzzle).length > 0) && { shadeTheme: true }),
    ...(!style.levels && { lettersTo: true }),
    ...(puzzle.entries.every(isNumber) && { lengths: true }),
  };
  const fields = Object.fromEntries(Object.entries(all).filter(([name]) => !(name in withNoEffect)));
  const values = { ...style, instructions: instructionsOf(puzzle).text };
  return <Fields<Style> {...{ fields, fold, values }} change={(change) => restyle(desk, change).catch(work.fail)} />;
}

export function ShownLevel({ desk, work, set, worksheet }: PuzzleTools): JSX.Element {
  const [puzzle] = set.puzzles;
  const [levels, alike] = useMemo(() => [levelsOf(puzzle), alikeLevelsText(puzzle)], [puzzle]);
  return (
    <>
      {levels.length > 1 && (
        <Choice
          label="Level to show"
          value={worksheet.level}
          options={levels.map((level) => [level, levelLabel(level)])}
          change={(shownLevel) => restyle(desk, { shownLevel }).catch(work.fail)}
        />
      )}
      {alike && <small>{alike}</small>}
    </>
  );
}

/** The printed words wait to be asked for, since a list in one language is often set for pupils who read another. */
export function LanguageOffer({ desk, work, view, set }: PuzzleTools): JSX.Element | null {
  const [puzzle] = set.puzzles;
  const usual = languageOfLocale(view.preferences.locale);
  const offered = useMemo(() => {
    if (!isFromList(puzzle)) return undefined;
    const header = puzzle.passedOver.find(({ role }) => role === 'header')?.text ?? '';
    return [puzzle.rules.language, ...languagesIn(header, puzzle.entries)].find((code) => code !== usual);
  }, [puzzle.entries]);
  if (!offered) return null;
  const { words } = LANGUAGES[offered];
  return (
    <Tick
      label={`Print “${words.across}”, “${words.down}” and so on`}
      value={puzzle.style.language === offered}
      change={(on) => restyle(desk, { language: on ? offered : usual }).catch(work.fail)}
    />
  );
}

export function SameHelp({ desk, view }: PuzzleTools): JSX.Element | null {
  const names = helpOnOffer(view).join(', ');
  if (!names) return null;
  return (
    <p class="same-help">
      <Button kind="link" press={() => giveLastHelp(desk)}>
        Use the same choices as last time
      </Button>{' '}
      <small>({names})</small>
    </p>
  );
}

export function HiddenWordField({ desk, work, set }: PuzzleTools): JSX.Element {
  const hide = (text: string): void => {
    try {
      desk.tell(null);
      hideWord(desk, text);
    } catch (error) {
      work.fail(error);
    }
  };
  return (
    <TextField
      label="Hidden word, made from marked squares"
      hint="Type it, and press Enter"
      max={MAX_TITLE_LENGTH}
      value={set.puzzles[0].hiddenWord?.text ?? ''}
      change={hide}
    />
  );
}
