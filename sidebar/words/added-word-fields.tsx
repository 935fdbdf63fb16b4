import type { JSX } from 'preact';
import { NEWSPAPER_FIELDS } from '../../src/kinds/newspaper/options';
import { Fields } from '../fields';
import type { Tools } from '../tools';

/** Which words a newspaper crossword may add. They last from one list to the next, so they are always in sight. */
export function AddedWordFields({ settings, change, hasList }: Tools & { hasList: boolean }): JSX.Element {
  const { addedWords } = settings;
  const { age, neverAdd } = NEWSPAPER_FIELDS;
  return (
    <>
      <Fields
        fields={addedWords.neverAdd ? { age, neverAdd } : { age }}
        fold="pupils"
        values={addedWords}
        change={(changed) => change({ addedWords: { ...addedWords, ...changed } })}
      />
      <p>
        <small>
          {hasList
            ? 'Your words go in first. Built-in English words fill the rest of the grid.'
            : 'There is no list, so all the words will be built-in English words.'}
        </small>
      </p>
    </>
  );
}
