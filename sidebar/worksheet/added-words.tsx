import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { namedAnswers } from '../../src/app/losses';
import { refusedWordsIn, refuseWord, rewordClue, takeOutRefused } from '../../src/app/newspaper-actions';
import { MAX_CLUE_LENGTH } from '../../src/base/limits';
import { isBuiltIn } from '../../src/kinds/from-list/list-puzzle';
import type { Newspaper } from '../../src/kinds/newspaper/newspaper';
import { addedTo } from '../../src/kinds/newspaper/stock';
import { labelOf } from '../../src/worksheet/grid';
import { Button, Choice, TextField } from '../controls';
import { Notice } from '../notice';
import type { PuzzleTools } from '../tools';

/** The words that fill up a newspaper grid, each of which the teacher may refuse or give another clue. */
export function AddedWords({ desk, work, busy, set }: PuzzleTools): JSX.Element {
  const [chosen, setChosen] = useState(0);
  const puzzles = set.puzzles as Newspaper[];
  const version = chosen < puzzles.length ? chosen : 0;
  return (
    <>
      <small>Type over a clue to change it.</small>
      {puzzles.length > 1 && (
        <Choice
          label="Version"
          value={version}
          change={setChosen}
          options={puzzles.map((_, at) => [at, `${at + 1}`])}
        />
      )}
      <ul class="added-words">
        {addedTo(puzzles[version]).map((entry) => (
          <li key={entry.answer}>
            <TextField
              label={`${entry.answer} (${labelOf(entry)}${isBuiltIn(entry) ? '' : `, row ${entry.sourceRow}`})`}
              hint=""
              max={MAX_CLUE_LENGTH}
              value={entry.clue}
              change={(clue) => rewordClue(desk, entry, clue)}
            />
            <Button
              kind="link"
              label={`Replace ${entry.answer}`}
              busy={busy}
              press={() => work.start('Finding another word…', () => refuseWord(desk, entry))}
            >
              Replace
            </Button>
          </li>
        ))}
      </ul>
    </>
  );
}

export function RefusedWords({ desk, work, busy, view }: PuzzleTools): JSX.Element | null {
  const words = refusedWordsIn(view);
  if (words.length === 0) return null;
  return (
    <Notice>
      This puzzle has words that you do not want added: {namedAnswers(words)}.{' '}
      <Button kind="link" busy={busy} press={() => work.start('Finding other words…', () => takeOutRefused(desk))}>
        Take them out
      </Button>
    </Notice>
  );
}
