import type { ComponentType, JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Desk } from '../src/app/desk';
import { readForNext } from '../src/app/found-list';
import { listFor, usesList } from '../src/app/generate';
import type { View } from '../src/app/protocol';
import { worksheetOf } from '../src/kinds/kinds';
import { ClueReview, ReviewButtons } from './clues/clue-review';
import { StaleClues } from './clues/stale-clues';
import { useReview } from './clues/use-review';
import { useSuggestions } from './clues/use-suggestions';
import { Button } from './controls';
import { HandOutStep } from './hand-out/hand-out-step';
import { LinkNote } from './homework/link-note';
import { useHomework } from './homework/use-homework';
import { host } from './host';
import { LastAction } from './last-action';
import { MissingPictures } from './pictures/unused-pictures';
import { usePictures } from './pictures/use-pictures';
import { PrintButtons } from './print/print-buttons';
import { SmallSquares } from './print/small-squares';
import { useBooklet } from './print/use-booklet';
import { Progress } from './progress';
import { CollectButton, ResultsStep } from './results/results-step';
import { SetButtons } from './set-buttons';
import type { PuzzleTools, Tools } from './tools';
import { useOnReturn } from './use-on-return';
import { useSaving } from './use-saving';
import { focusStep, STEPS, type Step, useStep } from './use-step';
import { useWaiting } from './use-waiting';
import { useWork, type Work } from './use-work';
import { NextButtons } from './words/next-buttons';
import { useKind } from './words/use-kind';
import { WordsStep } from './words/words-step';
import { OtherListNote, UpdateNote, useBehind } from './worksheet/update-note';
import { WorksheetStep } from './worksheet/worksheet-step';

export interface Surroundings {
  tools: Tools;
  open: PuzzleTools | null;
  step: Step;
  keyOnly: boolean;
  /** The steps. */
  children: JSX.Element;
}

interface Props {
  /** Shows the list and the puzzle around the steps, where no spreadsheet does. */
  Around?: ComponentType<Surroundings>;
  /** The Results step, where there are no class links. */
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
  const { desk, view, work, Around, Results = ResultsStep } = props;
  const { set, preferences } = view;
  const [step, setStep] = useStep(view);
  const [kind, setKind] = useKind(desk, view);
  // It lasts only while it is in sight: a key printed alone must not then reach a class.
  const [keyOnly, setKeyOnly] = useState(false);
  useLayoutEffect(() => setKeyOnly(false), [set?.id, step]);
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
    work,
    busy: work.status !== null,
    waiting: useWaiting(desk, work),
    suggestions: useSuggestions(),
    booklet: useBooklet(desk),
    pictures: usePictures(desk, view, work, () => setStep('Words')),
    ...useHomework(desk, work),
    showPuzzle: () => setStep('Worksheet'),
  };
  const needsList = step === 'Words' && usesList(kind, view.list);
  const found = needsList && typeof view.list !== 'string' ? view.list : null;
  const read = useMemo(() => found && listFor(kind, (wordsAlone) => readForNext(found, wordsAlone)), [found, kind]);
  const review = useReview(tools, found, read?.clued ?? null);
  const worksheet = useMemo(() => set?.puzzles[0] && worksheetOf(set.puzzles[0]), [set?.puzzles]);
  const open = set && worksheet ? { ...tools, set, worksheet } : null;
  // A class may be watching from Hand out on.
  const namesAnswers = step === 'Worksheet';
  const behind = useBehind(desk, namesAnswers);
  const isOnPuzzle = step === 'Worksheet' || step === 'Hand out';

  const steps = (
    <>
      <nav class="steps" aria-label="Steps">
        {STEPS.map((name, i) => (
          <button
            type="button"
            aria-current={name === step && 'step'}
            disabled={name === 'Worksheet' && !set}
            onClick={() => setStep(name)}
          >
            {name !== 'Results' && <span aria-hidden="true">{i + 1} </span>}
            {name}
          </button>
        ))}
      </nav>
      <div class="step">
        {review && <ClueReview {...{ tools, review }} />}
        {step === 'Words' && !review && <WordsStep {...{ tools, setKind, found, read }} chosenKind={kind} />}
        {isOnPuzzle && set && (
          <section key={set.id} aria-label="Puzzle" aria-busy={desk.isRefreshing}>
            <h2 dir="auto">{worksheet?.name ?? set.title}</h2>
            {open && step === 'Worksheet' && <WorksheetStep {...open} />}
            {open && step === 'Hand out' && <HandOutStep tools={open} {...{ keyOnly, setKeyOnly }} />}
            {!open && <LastAction receipt={{ text: set.trouble, isFailure: true }} />}
            {!open && <SetButtons {...tools} set={set} />}
          </section>
        )}
        {step === 'Hand out' && !set && <p>To hand a puzzle out, generate one or open one.</p>}
        {step === 'Results' && <Results {...tools} />}
      </div>
      <footer>
        {tools.waiting.status && <Progress status={tools.waiting.status} />}
        <Progress status={work.status} />
        {host.tabs && desk.hasUnwrittenEdits && !work.status && <small role="status">Putting that in the tabs…</small>}
        {isOnPuzzle && open && open.set.typingProblems.length > 0 && (
          <p class="notes">{open.set.typingProblems.join(' ')}</p>
        )}
        {isOnPuzzle && open && <LinkNote {...open} />}
        {isOnPuzzle && open && <MissingPictures {...open} showWords={() => setStep('Words')} />}
        <LastAction receipt={desk.receipt} work={work} />
        {(step === 'Words' || step === 'Worksheet') && !review && (
          <StaleClues tools={tools} showWords={() => setStep('Words')} />
        )}
        {review && <ReviewButtons {...{ tools, review }} kind={kind ?? 'crossword'} />}
        {step === 'Words' && !review && <NextButtons {...{ tools, kind, read }} />}
        {step === 'Results' && host.homework && <CollectButton {...tools} />}
        {isOnPuzzle && open && (
          <>
            {behind ? (
              <UpdateNote {...tools} behind={behind} namesAnswers={namesAnswers} />
            ) : (
              !keyOnly && <SmallSquares {...open} />
            )}
            <OtherListNote {...tools} chosenKind={kind} showWords={() => setStep('Words')} />
            <PrintButtons tools={open} keyOnly={keyOnly} isNext={!behind} />
          </>
        )}
      </footer>
    </>
  );
  return Around ? <Around {...{ tools, open, step, keyOnly }}>{steps}</Around> : steps;
}
