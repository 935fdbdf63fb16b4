import type { JSX } from 'preact';
import { generate } from '../../src/app/actions';
import { readForNext } from '../../src/app/found-list';
import { type ListForKind, usesList } from '../../src/app/generate';
import type { View } from '../../src/app/protocol';
import type { Receipt } from '../../src/app/receipt';
import { KINDS, type KindName } from '../../src/kinds/kinds';
import { findClues } from '../clues/use-review';
import { Button } from '../controls';
import { call } from '../server';
import type { Tools } from '../tools';

export function isBlank({ list }: View): boolean {
  return typeof list !== 'string' && list.table.rows.length === 0;
}

export function addExample({ desk, work }: Tools, add: () => Promise<unknown>): Promise<void> {
  return work.start('Adding an example…', () => desk.change(add).then(() => ({ text: 'Added an example list.' })));
}

interface Props {
  tools: Tools;
  /** Null lets the list decide. */
  kind: KindName | null;
  read: ListForKind | null;
}

/** The next press on the Words step. */
export function NextButtons({ tools, kind, read }: Props): JSX.Element {
  const { desk, view, work, busy } = tools;
  const needs = usesList(kind, view.list) ? KINDS[kind ?? 'crossword'].needs : 'nothing';
  const make = (chosen: KindName | null) => () => work.start('Making the grid…', () => generate(desk, chosen));
  if (isBlank(view) && needs !== 'nothing') {
    return (
      <Button kind="primary" busy={busy} press={() => addExample(tools, () => call('insertExample', null))}>
        Insert an example list
      </Button>
    );
  }
  if (needs === 'clues' && read && read.clued.unclued.length > 0 && read.list.ways.length === 0) {
    const hasNone = read.clued.entries.length === 0;
    return (
      <div class="buttons">
        <Button busy={busy} press={make(hasNone ? 'fill-in' : kind)}>
          {hasNone ? 'Generate a fill-in' : 'Generate'}
        </Button>
        <Button kind="primary" busy={busy} press={() => work.start('Finding clues…', () => findClues(tools))}>
          Find clues
        </Button>
      </div>
    );
  }
  // A list that is still being typed is first read at this press, and may prove to have no clues.
  const findOrGenerate = async (): Promise<Receipt | undefined> => {
    const list = await desk.act(async (now) => now.list);
    const hasNone = typeof list !== 'string' && readForNext(list, false).fault?.kind === 'no-clues';
    return hasNone ? findClues(tools) : generate(desk, kind);
  };
  const isUnread = needs === 'clues' && !read;
  return (
    <Button
      kind="primary"
      busy={busy}
      press={isUnread ? () => work.start('Making the grid…', findOrGenerate) : make(kind)}
    >
      Generate
    </Button>
  );
}
