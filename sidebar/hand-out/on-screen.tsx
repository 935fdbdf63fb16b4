import type { JSX } from 'preact';
import { isTest } from '../../src/outputs/web/aids';
import { Button, Fold } from '../controls';
import { host } from '../host';
import { call } from '../server';
import type { PuzzleTools } from '../tools';
import { AidTicks, PracticeOrTest } from './practice-or-test';
import { PracticeSheet } from './practice-sheet';
import { OtherFiles, SaveFile } from './save-file';

export function OnScreen(tools: PuzzleTools): JSX.Element {
  const { desk, work, busy, set } = tools;
  const opener = (view: 'play' | 'present', label: string, about: string): JSX.Element => (
    <div class="explained">
      <Button
        busy={busy}
        press={() => work.start('Opening…', () => desk.actOnSet(({ id }) => call('openDialog', { view, setId: id })))}
      >
        {label}
      </Button>
      <small>{about}</small>
    </div>
  );
  return (
    <>
      <PracticeOrTest {...tools} />
      {opener('present', 'Present', 'Solve it on the board.')}
      {opener('play', 'Play', 'Try it as a pupil.')}
      {/* With no class links, the pupils' web page is the way to set homework, and is offered there. */}
      {host.homework ? (
        <>
          <h3>A web page for pupils</h3>
          <SaveFile tools={tools} kind="html" />
        </>
      ) : (
        <small>To give each pupil a web page of the puzzle, choose As homework.</small>
      )}
      <div class="folds">
        {!isTest(set.delivery.aids) && (
          <Fold label="A sheet that marks itself">
            <PracticeSheet {...tools} />
          </Fold>
        )}
        <Fold label="More" hint="timer, hints, other files…">
          <AidTicks {...tools} />
          <OtherFiles {...tools} />
        </Fold>
      </div>
    </>
  );
}
