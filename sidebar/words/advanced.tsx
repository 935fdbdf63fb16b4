import type { JSX } from 'preact';
import { MAX_SEED_LENGTH } from '../../src/app/choices';
import { DEFAULT_SETTINGS, MAX_BUDGET_MS } from '../../src/app/settings';
import { KINDS } from '../../src/kinds/kinds';
import { Fold, NumberField, TextField } from '../controls';
import { Fields } from '../fields';
import type { WordsTools } from '../tools';

/** What few teachers need. */
export function Advanced({ settings, change, kind, choices, choose }: WordsTools): JSX.Element {
  const usualSeconds = DEFAULT_SETTINGS.budgetMs / 1000;
  return (
    <Fold label="Advanced">
      <Fields<object>
        fields={KINDS[kind].needs === 'nothing' ? {} : KINDS[kind].form.fields}
        fold="advanced"
        values={settings.search}
        change={(changed) => change({ search: { ...settings.search, ...changed } })}
      />
      <div class="fields">
        <TextField
          label="Seed, to repeat one"
          hint="New each time"
          max={MAX_SEED_LENGTH}
          value={choices.seed}
          change={(seed) => choose({ seed })}
        />
        {choices.seed && (
          <NumberField
            label="Its steps, if cut short"
            hint="All"
            min={1}
            max={1e9}
            value={choices.steps}
            change={(steps) => choose({ steps })}
          />
        )}
        <NumberField
          label="Seconds, at most"
          hint={String(usualSeconds)}
          min={1}
          max={MAX_BUDGET_MS / 1000}
          value={settings.budgetMs / 1000}
          change={(seconds) => change({ budgetMs: (seconds ?? usualSeconds) * 1000 })}
        />
      </div>
    </Fold>
  );
}
