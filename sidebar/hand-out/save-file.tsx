import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { forBoard } from '../../src/app/board';
import { refuseBesideTest } from '../../src/app/homework/actions';
import { jsonText } from '../../src/app/json';
import type { OpenSet } from '../../src/app/protocol';
import type { Receipt } from '../../src/app/receipt';
import { fromStorage } from '../../src/app/record';
import { worksheetOf } from '../../src/kinds/kinds';
import { boardPage, FORMATS, type Format, fileNameOf } from '../../src/outputs/formats';
import { isTest } from '../../src/outputs/web/aids';
import { withForm } from '../../src/outputs/web/page';
import { Choice, Fold } from '../controls';
import { DeliverButtons, type Destination, deliver } from '../deliver';
import { Notice } from '../notice';
import { useSets } from '../set-list';
import { SetTicks } from '../set-ticks';
import type { PuzzleTools } from '../tools';
import { useReply, useTogether } from '../use-together';
import { nameWithLevel, useLevel } from './use-level';

function saveInterlockFile({ id, puzzles }: OpenSet, destination: Destination): Promise<Receipt> {
  const file = { name: fileNameOf(worksheetOf(puzzles[0]), 'both', 'json'), content: jsonText(fromStorage(puzzles)) };
  return deliver({ ...file, mimeType: 'application/json' }, destination, [id]);
}

/** `html` is the pupils' web page. */
type FileKind = Format | 'board' | 'json';

export function OtherFiles(tools: PuzzleTools): JSX.Element {
  const [kind, setKind] = useState<FileKind>('json');
  return (
    <>
      <Choice
        label="Other files"
        value={kind}
        change={setKind}
        options={[
          ['json', 'An Interlock file, to open again'],
          ['board', 'A web page for your board'],
          ['ipuz', 'ipuz, for crossword apps'],
          ['puz', '.puz, for crossword apps'],
        ]}
      />
      <small>Anyone who has this file can read the answers in it.</small>
      <SaveFile {...{ tools, kind }} />
    </>
  );
}

export function SaveFile({ tools, kind }: { tools: PuzzleTools; kind: FileKind }): JSX.Element {
  const { desk, work, set, settings, change } = tools;
  const { choice: levelChoice, levelOf, worksheetsOf } = useLevel(tools);
  const [packed, setPacked] = useState<string[]>([]);
  const format = kind === 'board' ? 'html' : kind;
  const [isPage, isForPupils] = [format === 'html', kind === 'html'];
  const form = isForPupils && settings.form;
  const ids = [set.id, ...(isPage ? packed : [])];
  const pack = useTogether(desk, ids);
  const warnings = useReply(
    async () => pack.warnings(await pack.open(set), set),
    [`${ids}`, pack.openedAt, set.puzzles, desk.refreshed],
  );

  const save = (destination: Destination): Promise<void> =>
    work.start('Making the file…', () =>
      desk.actOnSetAsShown(async (open) => {
        if (format === 'json') return saveInterlockFile(open, destination);
        const sets = await pack.open(open);
        if (isForPupils && !isTest(open.delivery.aids)) await refuseBesideTest(desk, sets);
        const puzzles = sets.flatMap((each) => each.puzzles);
        const worksheets = sets.flatMap(worksheetsOf);
        const [first] = worksheets;
        const { mimeType, write } = FORMATS[format];
        const name = fileNameOf(
          { ...first, name: nameWithLevel(first) },
          kind === 'board' ? kind : isForPupils ? 'puzzle' : 'both',
          format,
        );
        const content =
          kind === 'board'
            ? boardPage(puzzles.map((puzzle) => forBoard(puzzle, levelOf(puzzle))))
            : write(worksheets, open.delivery.aids);
        const said = [
          isForPupils && 'Pupils must download this file, and then open it.',
          ...(await pack.warnings(sets, open)),
        ];
        const receipt = await deliver(
          { name, mimeType, content: form ? withForm(content as string, form) : content },
          destination,
          sets.map(({ id }) => id),
        );
        if (isForPupils && !settings.hasResults) change({ hasResults: true });
        return { ...receipt, text: [...said, receipt.text].filter(Boolean).join(' ') };
      }),
    );
  return (
    <>
      {form && <small>When a pupil presses Hand in, your Google Form opens.</small>}
      {kind !== 'json' && levelChoice}
      {warnings && warnings.length > 0 && <Notice>{warnings.join(' ')}</Notice>}
      <DeliverButtons
        {...{ tools, save }}
        labels={isForPupils ? ['Save to Drive', 'Download web page'] : ['Save file to Drive', 'Download file']}
      />
      {isPage && (
        <Fold label="Add other puzzles to this file" hint={packed.length > 0 && `${packed.length} added`}>
          <Pack {...{ tools, packed, setPacked }} />
        </Fold>
      )}
    </>
  );
}

function Pack(props: { tools: PuzzleTools; packed: string[]; setPacked(ids: string[]): void }): JSX.Element {
  const { tools, packed, setPacked } = props;
  const { sets, more } = useSets(tools);
  const others = sets?.filter(({ id }) => id !== tools.set.id) ?? [];
  if (others.length === 0) return <small>{sets ? 'You have no other puzzles yet.' : 'Looking…'}</small>;
  return (
    <fieldset aria-label="Other puzzles">
      <SetTicks sets={others} ids={packed} setIds={setPacked} />
      {more}
    </fieldset>
  );
}
