import type { JSX } from 'preact';
import type { ClueSource } from '../../src/app/clues/offers';
import { MAX_CLUE_LENGTH } from '../../src/base/limits';
import type { RowNotice } from '../../src/wordlist/remarks';
import type { ReviewRow } from './use-review';

const SOURCE_NAMES: Record<ClueSource, string> = {
  earlier: 'you used this before',
  claude: 'by Claude (AI)',
  chatbot: 'by the chatbot (AI)',
  translation: 'translated by Google',
  bank: 'built in',
  emoji: 'emoji',
  letters: 'missing letters',
  row: 'was in this row',
};

interface Props {
  row: ReviewRow;
  notices: RowNotice[];
  choose(clue: string): void;
}

export function ClueRow({ row: { answer, clue, offers }, notices, choose }: Props): JSX.Element {
  const shown = offers.find(({ text }) => text === clue);
  // The button is about to go, and would leave the keyboard nowhere. A finger or a mouse needs no focus.
  const press = ({ currentTarget, detail }: MouseEvent, text: string): void => {
    if (detail === 0) (currentTarget as Element).closest('li')?.querySelector('textarea')?.focus();
    choose(text);
  };
  return (
    <li>
      <div class="links">
        <span>
          <b>
            <bdi>{answer}</bdi>
          </b>{' '}
          <small>{shown && `(${SOURCE_NAMES[shown.source]})`}</small>
        </span>
        {clue && (
          <button type="button" class="link" aria-label={`Leave out ${answer}`} onClick={(event) => press(event, '')}>
            Leave out
          </button>
        )}
      </div>
      <div class={shown?.source === 'emoji' ? 'clue emoji' : 'clue'} data-clue={clue}>
        <textarea
          rows={1}
          dir="auto"
          aria-label={`Clue for ${answer}`}
          placeholder="It has no clue, so it is left out"
          maxLength={MAX_CLUE_LENGTH}
          value={clue}
          onInput={({ currentTarget }) => choose(currentTarget.value.replace(/\n/g, ' '))}
        />
      </div>
      {notices.map((notice) => (
        <small class="doubt">
          {'other' in notice ? `This clue has “${notice.other}”, another answer.` : 'This clue shows its answer.'}
        </small>
      ))}
      <fieldset class="other-clues" aria-label={`Other clues for ${answer}`}>
        {offers
          .filter((offer) => offer !== shown)
          .map(({ text, source }) => (
            <button
              type="button"
              class={source}
              dir="auto"
              title={SOURCE_NAMES[source]}
              onClick={(event) => press(event, text)}
            >
              {text}
            </button>
          ))}
      </fieldset>
    </li>
  );
}
