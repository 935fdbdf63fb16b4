import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type UnmatchedPicture, unusedPictures } from '../../src/app/pictures/unused';
import { type FoundList, placeOf } from '../../src/app/protocol';
import { firstFew } from '../../src/base/excerpt';
import { plural } from '../../src/base/plural';
import { Button } from '../controls';
import { Notice } from '../notice';
import type { PuzzleTools } from '../tools';
import type { Pictures } from './use-pictures';

const MOST_SHOWN = 4;

/** On the Words step. */
export function UnusedPictures({ found, pictures }: { found: FoundList; pictures: Pictures }): JSX.Element {
  const { unmatched, earlier } = useMemo(() => unusedPictures(found), [found]);
  return (
    <>
      {unmatched.length > 0 && <Unmatched first={unmatched[0]} more={unmatched.length - 1} pictures={pictures} />}
      {earlier.size > 0 && (
        <p class="calm-notes earlier-pictures">
          {[...earlier].slice(0, MOST_SHOWN).map(([answer, { data }]) => (
            <img src={data} alt="" title={answer} />
          ))}
          <span>
            An earlier list here had {earlier.size > 1 ? 'pictures' : 'a picture'} for{' '}
            {firstFew([...earlier.keys()], MOST_SHOWN)}.{' '}
            <Button kind="link" busy={pictures.isSaving} press={() => pictures.reuse(earlier)}>
              Use {earlier.size > 1 ? 'these pictures' : 'this picture'}
            </Button>
          </span>
        </p>
      )}
    </>
  );
}

/** Beside a puzzle: the pictures that it lacks as they still wait for their answers, or that an update would drop. */
export function MissingPictures(tools: PuzzleTools): JSX.Element | null {
  const { view, set, pictures, goTo } = tools;
  const found = typeof view.list !== 'string' && placeOf(view.list.source) === placeOf(set.source) ? view.list : null;
  const unmatched = useMemo(() => {
    const ids = new Set(set.puzzles.flatMap(({ entries }) => entries.map(({ picture }) => picture?.id)));
    return found ? unusedPictures(found).unmatched.filter(({ picture }) => ids.has(picture.id)) : [];
  }, [found, set.puzzles]);
  const { length } = pictures.waiting;
  if (unmatched.length > 0) return <Unmatched first={unmatched[0]} more={unmatched.length - 1} pictures={pictures} />;
  if (!found || length === 0) return null;
  return (
    <Notice>
      {plural(length, 'picture')} {length > 1 ? 'are' : 'is'} not in this puzzle, and still{' '}
      {length > 1 ? 'need their answers' : 'needs its answer'}.{' '}
      <Button kind="link" press={() => goTo('Words')}>
        Choose {length > 1 ? 'them' : 'it'}
      </Button>
    </Notice>
  );
}

function Unmatched({
  first,
  more,
  pictures,
}: {
  first: UnmatchedPicture;
  more: number;
  pictures: Pictures;
}): JSX.Element {
  const link = (label: string, press: () => void): JSX.Element => (
    <Button kind="link" busy={pictures.isSaving} press={press}>
      {label}
    </Button>
  );
  return (
    <Notice isUrgent>
      <div class="next-picture unmatched-picture">
        <img src={first.picture.data} alt="" />
        <p>
          “<bdi>{first.key}</bdi>” is no longer in the list.{' '}
          {first.answers.map((answer, i) => [
            link(i === 0 ? `Give its picture to ${answer}` : `to ${answer}`, () => pictures.move(first, answer)),
            ' · ',
          ])}
          {link('Remove it', () => pictures.remove(first.key))}
          {more > 0 && <small>{more} more after this one</small>}
        </p>
      </div>
    </Notice>
  );
}
