// However much there is to say, one notice asks for attention. It counts the others, which are one press away.

import { type ComponentChildren, createContext, type JSX } from 'preact';
import { useContext, useId, useLayoutEffect, useState } from 'preact/hooks';
import { plural } from '../src/base/plural';
import { Button } from './controls';

/** The most pressing first: what waits for an answer, what changes the pupils' copies, and all the rest. */
const RANKS = ['question', 'for pupils', 'other'] as const;
type Rank = (typeof RANKS)[number];

interface Queue {
  /** Of the notices that there are, the most pressing first. */
  ids: string[];
  /** Gives a function that leaves the queue. */
  join(id: string, rank: Rank): () => void;
  showsAll: boolean;
  setShowsAll(showsAll: boolean): void;
}

const NoticeQueue = createContext<Queue>({ ids: [], join: () => () => {}, showsAll: false, setShowsAll: () => {} });

/** The other notices are folded away again whenever `place` changes. */
export function OneNoticeAtATime({ place, children }: { place: string; children: ComponentChildren }): JSX.Element {
  const [joined, setJoined] = useState<{ id: string; rank: Rank }[]>([]);
  const [showsAll, setShowsAll] = useState(false);
  useLayoutEffect(() => setShowsAll(false), [place]);
  const ids = RANKS.flatMap((rank) => joined.filter((each) => each.rank === rank).map(({ id }) => id));
  const join: Queue['join'] = (id, rank) => {
    setJoined((all) => [...all, { id, rank }]);
    return () => setJoined((all) => all.filter((each) => each.id !== id));
  };
  return <NoticeQueue.Provider value={{ ids, join, showsAll, setShowsAll }}>{children}</NoticeQueue.Provider>;
}

export function Notice({ rank = 'other', children }: { rank?: Rank; children: ComponentChildren }): JSX.Element {
  const { ids, join, showsAll, setShowsAll } = useContext(NoticeQueue);
  const id = useId();
  useLayoutEffect(() => join(id, rank), [rank]);
  const isLater = ids.indexOf(id) > 0;
  return (
    <div class={isLater ? 'notice later' : 'notice'} hidden={isLater && !showsAll}>
      <div role="status">{children}</div>
      {!isLater && ids.length > 1 && (
        <Button kind="link" press={() => setShowsAll(!showsAll)}>
          {showsAll ? 'Show only this note' : `Show ${plural(ids.length - 1, 'more note')}`}
        </Button>
      )}
    </div>
  );
}
