import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { OpenSet } from '../../src/app/protocol';
import { plural } from '../../src/base/plural';
import { newSeed } from '../../src/base/random';
import { moved, otherPlaces } from '../../src/kinds/from-list/adjust';
import { startNewLayout } from '../../src/kinds/from-list/another-layout';
import type { PlacedEntry } from '../../src/kinds/from-list/list-puzzle';
import type { PuzzleFromList } from '../../src/kinds/kinds';
import { completed, worksheetOf } from '../../src/kinds/kinds';
import type { Placement } from '../../src/layout/placement';
import type { Place } from '../../src/layout/places';
import { byRow } from '../../src/wordlist/word-list';
import { type Entry, identityOf } from '../../src/worksheet/grid';
import { Button } from '../controls';
import { host } from '../host';
import { LastAction } from '../last-action';
import { Progress } from '../progress';
import { useWork } from '../use-work';
import { AdjustGrid } from './adjust-grid';

export function AdjustDialog({ set, budgetMs }: { set: OpenSet; budgetMs: number }): JSX.Element {
  const { desk, work } = useWork();
  const [isSaved, setSaved] = useState(false);
  const [history, setHistory] = useState(set.puzzles as PuzzleFromList[]);
  // Answers are known by their identities, since each step makes new entries.
  const [pins, setPins] = useState<string[]>([]);
  const [chosen, choose] = useState('');
  const [ghost, setGhost] = useState<Placement | null>(null);
  const puzzle = history[history.length - 1];
  const selected = puzzle.entries.find((entry) => identityOf(entry) === chosen);
  const places = useMemo(() => (selected ? otherPlaces(puzzle, selected) : []), [selected]);
  const busy = work.status !== null;

  const goTo = (steps: PuzzleFromList[]): void => {
    setHistory(steps);
    setGhost(null);
  };
  const isPinned = (entry: Entry | null): boolean => entry !== null && pins.includes(identityOf(entry));
  const togglePin = (entry: Entry): void =>
    setPins(isPinned(entry) ? pins.filter((pin) => pin !== identityOf(entry)) : [...pins, identityOf(entry)]);
  const move = (place: Place): Promise<void> =>
    work.start('Moving…', async () => goTo([...history, completed(moved(puzzle, selected as PlacedEntry, place))]));
  const relayout = (): Promise<void> =>
    work.start('Moving the answers…', async () => {
      const making = startNewLayout(
        puzzle,
        newSeed(Math.random),
        history.slice(0, -1),
        puzzle.entries.filter(isPinned),
      );
      goTo([...history, completed(await work.search(making, budgetMs))]);
    });
  const save = (): Promise<void> =>
    work.start('Saving…', async () => {
      const { remarks = [] } = history.length > 1 ? await desk.replace(set, [puzzle]) : {};
      if (remarks.length === 0) return host.closeDialog();
      setSaved(true);
      return { text: `The layout is saved. ${remarks.join(' ')}` };
    });
  if (isSaved) {
    return (
      <div class="side">
        <LastAction receipt={desk.receipt} />
        <Button kind="primary" press={host.closeDialog}>
          Close
        </Button>
      </div>
    );
  }

  const select = (entry: Entry): void => choose(identityOf(entry));
  return (
    <div class="adjust">
      <AdjustGrid {...{ puzzle, selected, isPinned, places, ghost, select }} />
      <div class="side">
        <p role="status">{worksheetOf(puzzle).report.headline}</p>
        <small>Tick an answer to keep it in its place. Click an answer to see where else it can go.</small>
        <ul class="answers">
          {byRow(puzzle.entries).map((entry) => (
            <li key={identityOf(entry)} class="tick" aria-current={entry === selected}>
              <input
                type="checkbox"
                aria-label={`Pin ${entry.answer}`}
                checked={isPinned(entry)}
                onChange={() => togglePin(entry)}
              />
              <Button kind="link" press={() => select(entry)}>
                {entry.answer}
              </Button>
            </li>
          ))}
        </ul>
        {selected && <Places {...{ selected, places, move }} show={setGhost} />}
        <Progress status={work.status} />
        <LastAction receipt={desk.receipt} />
        <Button busy={busy} press={relayout}>
          Move the other answers
        </Button>
        <div class="buttons">
          <Button busy={busy || history.length === 1} press={() => goTo(history.slice(0, -1))}>
            Undo
          </Button>
          <Button kind="primary" busy={busy} press={save}>
            Use this layout
          </Button>
        </div>
      </div>
    </div>
  );
}

function Places(props: {
  selected: Entry;
  places: Place[];
  show(place: Place | null): void;
  move(place: Place): void;
}): JSX.Element {
  const { selected, places, show, move } = props;
  return (
    <div class="places">
      <b>
        <bdi>{selected.answer}</bdi> has {places.length ? plural(places.length, 'other place') : 'no other place'}
      </b>
      {places.map((place, i) => (
        <button
          type="button"
          onClick={() => move(place)}
          onFocus={() => show(place)}
          onPointerEnter={() => show(place)}
          onPointerLeave={() => show(null)}
        >
          Place {i + 1}: {place.direction}, {plural(place.crossed, 'crossing')}
        </button>
      ))}
    </div>
  );
}
