import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { readForNext } from '../../src/app/found-list';
import { answersIn } from '../../src/app/pictures/file-names';
import type { FoundList } from '../../src/app/protocol';
import { plural } from '../../src/base/plural';
import { Button } from '../controls';
import { FileButton } from '../files/file-button';
import { Notice } from '../notice';
import { UnusedPictures } from './unused-pictures';
import type { Pictures } from './use-pictures';

interface Props {
  found: FoundList;
  pictures: Pictures;
  isFillIn: boolean;
}

export function AddPictures({ pictures }: { pictures: Pictures }): JSX.Element {
  return (
    <div class="add-pictures">
      <FileButton kind="link" label="Add pictures…" accept="image/*" multiple take={pictures.add} />
      <small>or drop or paste them here</small>
    </div>
  );
}

/** Once the list has a picture, every answer is shown, with its picture or a space for one. */
export function OwnPictures({ found, pictures, isFillIn }: Props): JSX.Element | null {
  const answers = useMemo(() => answersIn(readForNext(found, true)), [found]);
  const chooser = useRef<HTMLInputElement>(null);
  /** The answer that the file chooser was opened for. */
  const chosenFor = useRef('');
  const section = useRef<HTMLElement>(null);
  const [next] = pictures.waiting;
  useEffect(() => {
    if (next) section.current?.scrollIntoView({ block: 'nearest' });
  }, [next === undefined]);
  if (answers.length === 0) return null;

  const choose = (answer: string): void => {
    chosenFor.current = answer;
    Object.assign(chooser.current as HTMLInputElement, { value: '' }).click();
  };
  const count = answers.filter(pictures.pictureFor).length;
  return (
    <section class="own-pictures" aria-label="Pictures" ref={section}>
      {next && (
        <Notice isUrgent>
          <div class="next-picture">
            <img src={next.picture.data} alt={next.name} />
            <p>
              <b>Which answer is this?</b> Press it below.
              {pictures.waiting.length > 1 && <small>{pictures.waiting.length - 1} more after this one</small>}
            </p>
            <Button kind="link" press={() => pictures.place(null)}>
              Skip
            </Button>
          </div>
        </Notice>
      )}
      {count > 0 && !next && (
        <p>
          <b>Pictures:</b> {count} of {plural(answers.length, 'answer')}
        </p>
      )}
      {isFillIn && count > 0 && (
        <Notice>A fill-in has no clues, so it uses no pictures. A scramble or crossword does.</Notice>
      )}
      {(count > 0 || next) && (
        <ul>
          {answers.map((answer) => (
            <Tile
              key={answer}
              {...{ answer, pictures }}
              press={() => (next ? pictures.place(answer) : choose(answer))}
            />
          ))}
        </ul>
      )}
      {!next && <UnusedPictures {...{ found, pictures }} />}
      {pictures.isSaving && <small role="status">Saving the pictures…</small>}
      <input
        type="file"
        accept="image/*"
        hidden
        ref={chooser}
        onChange={({ currentTarget }) =>
          currentTarget.files?.[0] && pictures.replace(chosenFor.current, currentTarget.files[0])
        }
      />
    </section>
  );
}

function Tile({ answer, pictures, press }: { answer: string; pictures: Pictures; press(): void }): JSX.Element {
  const picture = pictures.pictureFor(answer);
  const isAsking = pictures.waiting.length > 0;
  const label = `${picture ? 'Replace the' : 'Add a'} picture for ${answer}`;
  const tile = useRef<HTMLButtonElement>(null);
  const remove = (): void => {
    // Its own button is about to go, and the keyboard must keep its place.
    tile.current?.focus();
    pictures.remove(answer);
  };
  return (
    <li>
      <button type="button" ref={tile} aria-label={isAsking ? `It is ${answer}` : label} title={answer} onClick={press}>
        {picture ? <img src={picture.data} alt="" /> : <span class="no-picture">+</span>}
        <span dir="auto">{answer}</span>
      </button>
      {picture && !isAsking && (
        <button type="button" class="remove" aria-label={`Remove the picture for ${answer}`} onClick={remove}>
          ×
        </button>
      )}
    </li>
  );
}
