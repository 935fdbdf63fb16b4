import type { JSX } from 'preact';
import { Button } from './controls';
import type { Tools } from './tools';
import { STEPS, type Step } from './use-step';

/** Whether anything has gone to pupils that will come back to be marked. */
function hasResults({ view, settings, homework }: Tools): boolean {
  const isShared = typeof view.set?.delivery.sharedEdition === 'number';
  return settings.awaitsCodes || view.hasMarkbook || isShared || Boolean(homework?.assignments.length);
}

export function StepTabs({ tools, step }: { tools: Tools; step: Step }): JSX.Element {
  const shown = STEPS.filter((name) => name !== 'Results' || name === step || hasResults(tools));
  return (
    <nav class="steps" aria-label="Steps">
      {shown.map((name, i) => (
        <button
          type="button"
          aria-current={name === step && 'step'}
          disabled={(name === 'Worksheet' || name === 'Hand out') && !tools.view.set}
          onClick={() => tools.goTo(name)}
        >
          {name !== 'Results' && <span aria-hidden="true">{i + 1} </span>}
          {name}
        </button>
      ))}
    </nav>
  );
}

/** The way there until it has a tab. The puzzle may have been handed out from another computer. */
export function ToResults({ label, ...tools }: Tools & { label: string }): JSX.Element | null {
  if (hasResults(tools)) return null;
  return (
    <Button kind="link" press={() => tools.goTo('Results')}>
      {label}
    </Button>
  );
}
