import type { ComponentType, JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Desk } from '../src/app/desk';
import { changeDelivery } from '../src/app/edit-actions';
import { readForNext } from '../src/app/found-list';
import { listFor, usesList } from '../src/app/generate';
import type { View } from '../src/app/protocol';
import { KINDS, type KindName, worksheetOf } from '../src/kinds/kinds';
import { ClueReview, ReviewButtons } from './clues/clue-review';
import { StaleClues } from './clues/stale-clues';
import { useReview } from './clues/use-review';
import { useSuggestions } from './clues/use-suggestions';
import { Button } from './controls';
import { HandOutStep, type HandOutWay } from './hand-out/hand-out-step';
import { SharePanel } from './homework/share-panel';
import { useHomework } from './homework/use-homework';
import { host } from './host';
import { LastAction } from './last-action';
import { OneNoticeAtATime } from './notice';
import { usePictures } from './pictures/use-pictures';
import { useBooklet } from './print/use-booklet';
import { Progress } from './progress';
import { PuzzleFooter } from './puzzle-footer';
import { CollectButton, ResultsStep } from './results/results-step';
import { SetButtons } from './set-buttons';
import { StepTabs } from './step-tabs';
import type { PuzzleTools, Tools } from './tools';
import { useOnReturn } from './use-on-return';
import { useSaving } from './use-saving';
import { focusStep, type Step, useStep } from './use-step';
import { useWaiting } from './use-waiting';
import { useWork, type Work } from './use-work';
import { NextButtons } from './words/next-buttons';
import { useKind } from './words/use-kind';
import { WordsStep } from './words/words-step';
import { WorksheetStep } from './worksheet/worksheet-step';

export interface AroundProps {
  tools: Tools;
  open: PuzzleTools | null;
  step: Step;
  /** What Generate would make. */
  kind: KindName;
  keyOnly: boolean;
  /** The steps. */
  children: JSX.Element;
}

interface Props {
  /** Shows the list and the puzzle around the steps, where no spreadsheet does. */
  Around?: ComponentType<AroundProps>;
  /** These two are for where there are no class links. */
  Homework?: ComponentType<PuzzleTools>;
  Results?: ComponentType<Tools>;
}

export function App(props: Props): JSX.Element {
  const { desk, work } = useWork();
  useOnReturn(() => desk.refresh().catch(work.fail));
  if (desk.view) return <Steps {...props} desk={desk} view={desk.view} work={work} />;
  if (!desk.receipt || desk.isRefreshing) return <p class="found">Opening…</p>;
  return (
    <>
      <LastAction receipt={desk.receipt} />
      <Button press={() => work.start('Opening…', () => desk.refresh())}>Try again</Button>
    </>
  );
}

function Steps(props: Props & { desk: Desk; view: View; work: Work }): JSX.Element {
  const { desk, view, work, Around, Homework = SharePanel, Results = ResultsStep } = props;
  const { set, preferences } = view;
  const [step, setStep] = useStep(view);
  const [kind, setKind] = useKind(desk, view);
  // It outlasts a visit to another tab, such as a new Form's.
  const [ways, setWays] = useState<Record<string, HandOutWay>>({});
  const way = ways[set?.id ?? ''] ?? 'On paper';
  const setWay = (chosen: HandOutWay): void => setWays({ ...ways, [set?.id ?? '']: chosen });
  // It lasts only while it is in sight: a key printed alone must not then reach a class.
  const [keyOnly, setKeyOnly] = useState(false);
  useLayoutEffect(() => setKeyOnly(false), [set?.id, step, way]);
  useSaving(desk, work);
  useEffect(() => {
    // A button such as Generate goes once its work is done, and would leave the keyboard nowhere.
    if (desk.receipt && document.hasFocus() && document.activeElement === document.body) focusStep();
  }, [step, desk.receipt]);

  const tools: Tools = {
    desk,
    view,
    settings: preferences.settings,
    change: (changed) => desk.changeSettings(changed).catch(work.fail),
    changeDelivery: (changed) => changeDelivery(desk, changed).catch(work.fail),
    work,
    busy: work.status !== null,
    waiting: useWaiting(desk, work),
    suggestions: useSuggestions(),
    booklet: useBooklet(desk),
    pictures: usePictures(desk, view, work, () => setStep('Words')),
    ...useHomework(desk, work),
    goTo: setStep,
  };
  const needsList = step === 'Words' && usesList(kind, view.list);
  const found = needsList && typeof view.list !== 'string' ? view.list : null;
  const read = useMemo(() => found && listFor(kind, (wordsAlone) => readForNext(found, wordsAlone)), [found, kind]);
  const review = useReview(tools, found, read?.clued ?? null);
  const worksheet = useMemo(() => set?.puzzles[0] && worksheetOf(set.puzzles[0]), [set?.puzzles]);
  const open = set && worksheet ? { ...tools, set, worksheet } : null;
  const isOnPuzzle = step === 'Worksheet' || step === 'Hand out';
  const nextKind = kind ?? 'crossword';

  const steps = (
    <>
      <StepTabs {...{ tools, step }} />
      <div class="step">
        {review && <ClueReview {...{ tools, review }} />}
        {step === 'Words' && !review && <WordsStep {...{ tools, setKind, found, read }} kind={nextKind} />}
        {isOnPuzzle && set && (
          <section key={set.id} aria-label="Puzzle" aria-busy={desk.isRefreshing}>
            <h2 dir="auto">{worksheet?.name ?? set.title}</h2>
            {open && step === 'Worksheet' && <WorksheetStep {...open} />}
            {open && step === 'Hand out' && (
              <HandOutStep tools={open} {...{ way, setWay, keyOnly, setKeyOnly, Homework }} />
            )}
            {!open && <LastAction receipt={{ text: set.trouble, isFailure: true }} />}
            {!open && <SetButtons {...tools} set={set} />}
          </section>
        )}
        {step === 'Results' && <Results {...tools} />}
      </div>
      <footer>
        {tools.waiting.status && <Progress status={tools.waiting.status} />}
        <Progress status={work.status} />
        {host.tabs && desk.hasUnwrittenEdits && !work.status && <small role="status">Saving your change…</small>}
        <LastAction receipt={desk.receipt} work={work} />
        {(step === 'Words' || step === 'Worksheet') && !review && (
          <StaleClues tools={tools} offersToFind={step !== 'Words' || KINDS[nextKind].needs !== 'clues'} />
        )}
        {review && <ReviewButtons {...{ tools, review }} kind={nextKind} />}
        {step === 'Words' && !review && <NextButtons {...{ tools, kind, read }} />}
        {step === 'Results' && host.homework && <CollectButton {...tools} />}
        {isOnPuzzle && open && (
          <PuzzleFooter tools={open} chosenKind={kind} way={step === 'Hand out' ? way : null} keyOnly={keyOnly} />
        )}
      </footer>
    </>
  );
  return (
    <OneNoticeAtATime place={step}>
      {Around ? (
        <Around {...{ tools, open, step, keyOnly }} kind={nextKind}>
          {steps}
        </Around>
      ) : (
        steps
      )}
    </OneNoticeAtATime>
  );
}
