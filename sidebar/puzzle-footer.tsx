import type { JSX } from 'preact';
import type { KindName } from '../src/kinds/kinds';
import type { HandOutWay } from './hand-out/hand-out-step';
import { LinkNote } from './homework/link-note';
import { Notice } from './notice';
import { MissingPictures } from './pictures/unused-pictures';
import { PrintButtons, usePrintKeys } from './print/print-buttons';
import { SmallSquares } from './print/small-squares';
import type { PuzzleTools } from './tools';
import { OtherListNote, UpdateNote, useBehind } from './worksheet/update-note';

interface Props {
  tools: PuzzleTools;
  chosenKind: KindName | null;
  /** Null on the Worksheet step. */
  way: HandOutWay | null;
  keyOnly: boolean;
}

/** What the teacher should know before the open puzzle goes out, and the next press. */
export function PuzzleFooter({ tools, chosenKind, way, keyOnly }: Props): JSX.Element {
  const { typingProblems } = tools.set;
  // A class may be watching from Hand out on.
  const namesAnswers = way === null;
  const behind = useBehind(tools.desk, namesAnswers);
  const isForPaper = way === null || way === 'On paper';
  usePrintKeys(tools);
  return (
    <>
      {typingProblems.length > 0 && <Notice>{typingProblems.join(' ')}</Notice>}
      <LinkNote {...tools} />
      <MissingPictures {...tools} />
      <OtherListNote {...tools} chosenKind={chosenKind} />
      {behind && <UpdateNote {...tools} behind={behind} namesAnswers={namesAnswers} />}
      {isForPaper && !behind && !keyOnly && <SmallSquares {...tools} />}
      {isForPaper && <PrintButtons tools={tools} keyOnly={keyOnly} isNext={!behind} />}
    </>
  );
}
