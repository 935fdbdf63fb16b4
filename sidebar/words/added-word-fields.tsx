import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { NEWSPAPER_FIELDS, type NewspaperOptions } from '../../src/kinds/newspaper/options';
import { loadClueKit } from '../clues/clue-kit';
import { Fields } from '../fields';
import type { WordsTools } from '../tools';

const FILLED_FROM = {
  nothing: 'There is no list, so all the words will be built-in English words.',
  list: 'Your words go in first. Built-in English words fill the rest of the grid.',
  unit: 'These words go in first. Your other units and built-in English words fill the rest of the grid.',
};

/** Which words a newspaper crossword may add. Both choices last to the next list. */
export function AddedWordFields({
  settings,
  change,
  choices: { forms },
  choose,
  source,
}: WordsTools & { source: keyof typeof FILLED_FROM }): JSX.Element {
  // So that Generate need not wait for the built-in words. If this fails, Generate asks again and says why.
  useEffect(() => {
    loadClueKit().catch(() => {});
  }, []);
  const { addedWords } = settings;
  const { age, neverAdd } = NEWSPAPER_FIELDS;
  const changeBoth = (changed: Partial<NewspaperOptions>): void => {
    change({ addedWords: { ...addedWords, ...changed } });
    if (changed.age) choose({ forms: { ...forms, grid: { ...forms.grid, age: changed.age } as NewspaperOptions } });
  };
  return (
    <>
      <Fields fields={{ age, neverAdd }} fold="pupils" values={{ ...addedWords, ...forms.grid }} change={changeBoth} />
      <p>
        <small>{FILLED_FROM[source]}</small>
      </p>
    </>
  );
}
