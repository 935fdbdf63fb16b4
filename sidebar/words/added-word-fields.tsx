import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { NEWSPAPER_FIELDS, type NewspaperOptions } from '../../src/kinds/newspaper/options';
import { LANGUAGE_CODES } from '../../src/languages/languages';
import { loadClueKit } from '../clues/clue-kit';
import { Fields } from '../fields';
import type { WordsTools } from '../tools';
import { nextTask } from '../use-work';

const FILLED_FROM = {
  nothing: 'There is no list, so all the words will be built-in English words.',
  list: 'Your words go in first. Built-in English words fill the rest of the grid.',
  unit: 'These words go in first. Your other units and built-in English words fill the rest of the grid.',
};

/** Builds the tables that Generate would otherwise wait for, one at a time so that no key waits for them all. */
async function prepareWords(): Promise<void> {
  const { bank, emoji } = await loadClueKit();
  for (const build of [bank.offeredForms, ...LANGUAGE_CODES.map((code) => () => emoji(code))]) {
    await nextTask();
    build();
  }
}

/** Which words a newspaper crossword may add. The age lasts to the next list. */
export function AddedWordFields({
  settings,
  change,
  choices: { forms },
  choose,
  source,
}: WordsTools & { source: keyof typeof FILLED_FROM }): JSX.Element {
  useEffect(() => {
    // If this fails, Generate asks again and says why.
    prepareWords().catch(() => {});
  }, []);
  const { addedWords } = settings;
  const changeAge = ({ age = addedWords.age }: Partial<NewspaperOptions>): void => {
    change({ addedWords: { ...addedWords, age } });
    choose({ forms: { ...forms, grid: { ...forms.grid, age } as NewspaperOptions } });
  };
  return (
    <>
      <Fields
        fields={{ age: NEWSPAPER_FIELDS.age }}
        fold="pupils"
        values={{ ...addedWords, ...forms.grid }}
        change={changeAge}
      />
      <small>{FILLED_FROM[source]}</small>
    </>
  );
}

export function NeverAdd({ settings: { addedWords }, change }: WordsTools): JSX.Element {
  return (
    <Fields
      fields={{ neverAdd: NEWSPAPER_FIELDS.neverAdd }}
      fold="pupils"
      values={addedWords}
      change={(changed) => change({ addedWords: { ...addedWords, ...changed } })}
    />
  );
}
