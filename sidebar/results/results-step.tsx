import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { MAX_PASTED_CODES_LENGTH } from '../../src/base/limits';
import { Button, Fold, TextBox } from '../controls';
import { Notice } from '../notice';
import type { Tools } from '../tools';
import { AssignmentItem } from './assignment-item';
import { AddClassList } from './class-list';
import { Questions } from './questions';
import { ReviewPanel } from './review-panel';
import { SelectedRow } from './selected-row';

const A_PAGE = 4;

export function ResultsStep(tools: Tools): JSX.Element {
  const { desk, busy, homework, lookAtHomework, changeHomework, pastedCodes, setPastedCodes } = tools;
  const [shown, setShown] = useState(A_PAGE);
  // The teacher may have typed a mark or selected a row while away from the sidebar.
  useEffect(() => {
    if (!busy) lookAtHomework();
  }, [desk.refreshed]);
  if (!homework) return <p>Looking…</p>;
  const { assignments, questions, selection, notices, warnings } = homework;
  const show = (tab: string): Promise<void> => changeHomework('Opening…', { do: 'show', tab });
  return (
    <>
      {notices.map((notice) => (
        <Notice>
          <bdi>{notice}</bdi>{' '}
          <Button kind="link" busy={busy} press={() => changeHomework('Saving…', { do: 'dismiss', notices: [notice] })}>
            OK
          </Button>
        </Notice>
      ))}
      {warnings.map((warning) => (
        <Notice>{warning}</Notice>
      ))}
      {questions.length > 0 && <Questions key={questions.map(({ key }) => key).join()} {...{ tools, homework }} />}
      {selection ? (
        <SelectedRow key={selection.pupil.id} {...{ tools, homework, selection }} />
      ) : (
        <small>
          {assignments.length > 0
            ? 'To change a pupil’s mark or name, open the Marks tab or a results tab, and click their row.'
            : 'There is no homework yet. Share a puzzle under Hand out.'}
        </small>
      )}
      <div class="links">
        <Button kind="link" busy={busy} press={() => show('marks')}>
          Marks for the term
        </Button>
        <Button kind="link" busy={busy} press={() => show('pupils')}>
          Pupils
        </Button>
      </div>
      <div class="folds">
        <Fold label="Add a class list" isOpen={Boolean(tools.pastedClassList?.text)}>
          <AddClassList {...{ tools, homework }} />
        </Fold>
        <Fold label="Paste hand-in codes" isOpen={pastedCodes !== ''}>
          <TextBox label="Hand-in codes" max={MAX_PASTED_CODES_LENGTH} value={pastedCodes} change={setPastedCodes} />
          <small>You can paste the whole message. Then press Collect results.</small>
        </Fold>
        {assignments.some(({ handedIn }) => handedIn > 0) && (
          <Fold label="Practise the words they got wrong">
            <ReviewPanel {...{ tools, homework }} />
          </Fold>
        )}
      </div>
      <ul class="assignments">
        {assignments.slice(0, shown).map((assignment) => (
          <AssignmentItem key={assignment.id} {...{ tools, assignment }} now={homework.now} />
        ))}
      </ul>
      {assignments.length > shown && (
        <Button kind="link" press={() => setShown(shown + 2 * A_PAGE)}>
          Show earlier ones
        </Button>
      )}
    </>
  );
}

export function CollectButton({ busy, homework, changeHomework, pastedCodes }: Tools): JSX.Element {
  const kind = homework?.questions.length ? undefined : 'primary';
  return (
    <Button kind={kind} busy={busy} press={() => changeHomework('Collecting…', { do: 'collect', pasted: pastedCodes })}>
      Collect results
    </Button>
  );
}
