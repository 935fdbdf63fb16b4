// However much there is to say, one notice asks for attention. It counts the others, which are one press away.

import { type ComponentChildren, createContext, type JSX } from 'preact';
import { useContext, useId, useLayoutEffect, useState } from 'preact/hooks';
import { plural } from '../src/base/plural';
import { Button } from './controls';

interface Queue {
  /** Of the notices that there are, the most pressing first. */
  ids: string[];
  /** Gives a function that leaves the queue. */
  join(id: string, isUrgent: boolean): () => void;
  showsAll: boolean;
  setShowsAll(showsAll: boolean): void;
}

const NoticeQueue = createContext<Queue>({ ids: [], join: () => () => {}, showsAll: false, setShowsAll: () => {} });

/** The other notices are folded away again whenever `place` changes. */
export function OneNoticeAtATime({ place, children }: { place: string; children: ComponentChildren }): JSX.Element {
  const [joined, setJoined] = useState<{ id: string; isUrgent: boolean }[]>([]);
  const [showsAll, setShowsAll] = useState(false);
  useLayoutEffect(() => setShowsAll(false), [place]);
  const ids = [...joined].sort((a, b) => Number(b.isUrgent) - Number(a.isUrgent)).map(({ id }) => id);
  const join: Queue['join'] = (id, isUrgent) => {
    // A new one is likely to be about the last press, so it goes before those that the teacher has already had.
    setJoined((all) => [
      ...all.filter((each) => !joined.includes(each)),
      { id, isUrgent },
      ...all.filter((each) => joined.includes(each)),
    ]);
    return () => setJoined((all) => all.filter((each) => each.id !== id));
  };
  return <NoticeQueue.Provider value={{ ids, join, showsAll, setShowsAll }}>{children}</NoticeQueue.Provider>;
}

/** `isUrgent` is for a question, or for what would give pupils a wrong puzzle or the answers. */
export function Notice({
  isUrgent = false,
  children,
}: {
  isUrgent?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  const { ids, join, showsAll, setShowsAll } = useContext(NoticeQueue);
  const id = useId();
  useLayoutEffect(() => join(id, isUrgent), []);
  const isLater = ids.indexOf(id) > 0;
  return (
    <div class={isLater ? 'notice later' : 'notice'} hidden={isLater && !showsAll}>
      <div role="status">{children}</div>
      {!isLater && ids.length > 1 && (
        <Button kind="link" press={() => setShowsAll(!showsAll)}>
          {showsAll ? 'Hide the other notes' : `Show ${plural(ids.length - 1, 'more note')}`}
        </Button>
      )}
    </div>
  );
}
