import type { JSX } from 'preact';
import type { View } from '../../src/app/protocol';
import { Button } from '../controls';
import { call } from '../server';
import type { Tools } from '../tools';

const WORDS_ALONE = 'Word said have like come were there little when friend because'.split(' ').map((word) => [word]);

export function isBlank({ list }: View): boolean {
  return typeof list !== 'string' && list.table.rows.length === 0;
}

export function Examples({ desk, work, busy }: Tools): JSX.Element {
  const add = (request: () => Promise<unknown>): Promise<void> =>
    work.start('Adding an example…', () => desk.change(request).then(() => ({ text: 'Added an example list.' })));
  return (
    <div class="stack">
      <Button busy={busy} press={() => add(() => call('insertExample', null))}>
        Try an example list
      </Button>
      <Button
        kind="link"
        busy={busy}
        press={() => add(() => call('addList', { name: 'Spelling words', rows: WORDS_ALONE }))}
      >
        Try an example with no clues
      </Button>
    </div>
  );
}
