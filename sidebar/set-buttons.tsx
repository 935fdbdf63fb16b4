import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { OpenSet } from '../src/app/protocol';
import { putAway, remove } from '../src/app/set-actions';
import { Button } from './controls';
import { host } from './host';
import { call } from './server';
import type { Tools } from './tools';

export function SetButtons({ set, desk, work, busy }: Tools & { set: OpenSet }): JSX.Element {
  const [asking, setAsking] = useState(false);
  const leave = (label: string, action: typeof remove): Promise<void> =>
    work.start(label, async () => {
      const receipt = await action(desk);
      // The button that had the focus is gone.
      document.querySelector<HTMLElement>('nav button')?.focus();
      return receipt;
    });
  return (
    <div>
      <div class="row">
        {host.tabs && (
          <Button busy={busy} press={() => leave('Putting it away…', putAway)}>
            Put away
          </Button>
        )}
        <Button kind="link" press={() => setAsking(!asking)}>
          {asking ? 'Keep this puzzle' : 'Remove this puzzle'}
        </Button>
      </div>
      {asking && (
        <div class="box" role="alert">
          <p>
            Delete {host.tabs ? <TabNames key={set.id} id={set.id} /> : 'this puzzle'}
            {set.earlier.length > 0 && ' and the earlier layouts'}? Your word list stays.
          </p>
          <Button busy={busy} press={() => leave('Removing…', remove)}>
            Delete the puzzle
          </Button>
        </div>
      )}
    </div>
  );
}

/** The question need not wait for them. */
function TabNames({ id }: { id: string }): JSX.Element {
  const [text, setText] = useState('this puzzle’s tabs');
  useEffect(() => {
    call('tabNames', id).then(
      (names) => setText(names.map((name) => `“${name}”`).join(', ')),
      () => {},
    );
  }, []);
  return <span>{text}, with anything typed in them</span>;
}
