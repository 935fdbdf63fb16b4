import type { JSX } from 'preact';
import { generate } from '../../src/app/actions';
import { readForNext } from '../../src/app/found-list';
import type { ListForKind } from '../../src/app/generate';
import type { Receipt } from '../../src/app/receipt';
import { KINDS, type KindName } from '../../src/kinds/kinds';
import { findClues } from '../clues/use-review';
import { Button } from '../controls';
import type { Tools } from '../tools';
import { isBlank } from './examples';

interface Props {
  tools: Tools;
  /** Null lets the list decide. */
  kind: KindName | null;
  read: ListForKind | null;
}

/** The next press on the Words step. */
export function NextButtons({ tools, kind, read }: Props): JSX.Element {
  const { desk, view, work, busy } = tools;
  const { needs } = KINDS[kind ?? 'crossword'];
  const make = (): Promise<void> => work.start('Making the grid…', () => generate(desk, kind));
  if (needs === 'clues' && read && read.clued.unclued.length > 0 && read.list.ways.length === 0) {
    return (
      <div class="buttons">
        {read.clued.entries.length > 0 && (
          <Button busy={busy} press={make}>
            Generate
          </Button>
        )}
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
  const isUnread = needs === 'clues' && (!read || isBlank(view));
  return (
    <Button kind="primary" busy={busy} press={isUnread ? () => work.start('Making the grid…', findOrGenerate) : make}>
      Generate
    </Button>
  );
}
