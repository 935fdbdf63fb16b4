import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Button } from './controls';
import type { Tools } from './tools';
import { STEPS, type Step } from './use-step';

export function StepTabs({ tools, step }: { tools: Tools; step: Step }): JSX.Element {
  const { desk, view, settings, homework, change } = tools;
  const isShared = typeof view.set?.delivery.sharedEdition === 'number';
  const hasResults = settings.hasResults || isShared || view.isOnResults || Boolean(homework?.assignments.length);
  useEffect(() => {
    if (hasResults && !settings.hasResults) change({ hasResults });
  }, [hasResults]);
  const shown = STEPS.filter((name) => name !== 'Results' || name === step || hasResults);
  const turnTo = (name: Step): void => {
    // What was done on another step is old news, unless it can still be undone.
    if (!desk.receipt?.undo) desk.tell(null);
    tools.goTo(name);
  };
  return (
    <nav class="steps" aria-label="Steps">
      {shown.map((name, i) => (
        <button
          type="button"
          aria-current={name === step && 'step'}
          disabled={(name === 'Worksheet' || name === 'Hand out') && !view.set}
          onClick={() => turnTo(name)}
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
  if (tools.settings.hasResults) return null;
  return (
    <Button kind="link" press={() => tools.goTo('Results')}>
      {label}
    </Button>
  );
}
