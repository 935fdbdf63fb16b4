import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ListedSet } from '../src/app/protocol';
import { listPage, showSet } from '../src/app/set-actions';
import { Button, Fold } from './controls';
import { callAside } from './server';
import type { Tools } from './tools';

export function timeText(iso: string): string {
  return new Date(iso).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}

/** The sets so far, with a button for more. They are read again after each refresh, as a tab may have been renamed. */
export function useSets({ desk, work }: Tools): { sets: ListedSet[] | null; more: JSX.Element | false } {
  const [wanted, setWanted] = useState(1);
  const [page, setPage] = useState<{ sets: ListedSet[]; hasMore: boolean } | null>(null);
  const [asOf, setAsOf] = useState(desk.refreshed);
  useEffect(() => {
    let isCurrent = true;
    const isStale = asOf !== desk.refreshed;
    // Twenty sets take four trips, which no button should have to wait for.
    listPage(callAside, isStale ? [] : (page?.sets ?? []), wanted, () => isCurrent).then((next) => {
      if (!isCurrent) return;
      setPage(next);
      setAsOf(desk.refreshed);
    }, work.fail);
    return () => {
      isCurrent = false;
    };
  }, [wanted, desk.refreshed]);
  const sets = page?.sets.filter(({ name }) => name !== null) ?? null;
  const more = page?.hasMore === true && (
    <Button kind="link" press={() => setWanted(Math.max(wanted, sets?.length ?? 0) + 1)}>
      Show earlier ones
    </Button>
  );
  return { sets, more };
}

export function SetList(tools: Tools): JSX.Element {
  return (
    <Fold label="Your puzzles">
      <Sets {...tools} />
    </Fold>
  );
}

function Sets(tools: Tools): JSX.Element {
  const { desk, view, work, busy, goTo } = tools;
  const { sets, more } = useSets(tools);
  if (!sets?.length) return <p>{sets ? 'There are none yet.' : 'Looking…'}</p>;
  const open = (id: string): Promise<void> =>
    work.start('Opening…', () => showSet(desk, id).then(() => goTo('Worksheet')));
  return (
    <>
      <ul class="sets">
        {sets.map(({ id, name, made, handedOut, isPutAway }) => {
          const isOpen = id === view.set?.id;
          const marks = [timeText(made), isOpen && 'open', handedOut && 'handed out', isPutAway && 'put away'];
          return (
            <li key={id} aria-current={isOpen}>
              <Button kind="link" busy={busy} press={() => open(id)}>
                <bdi>{name}</bdi>
              </Button>
              <small>{marks.filter(Boolean).join(' · ')}</small>
            </li>
          );
        })}
      </ul>
      {more}
    </>
  );
}
