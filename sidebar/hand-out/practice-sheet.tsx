import type { JSX } from 'preact';
import { refuseBesideTest } from '../../src/app/homework/actions';
import { classroomUrl } from '../../src/app/homework/links';
import { fileNameOf } from '../../src/outputs/formats';
import { EXCEL, PRACTICE_ONLY } from '../../src/outputs/office-files';
import type { Worksheet } from '../../src/worksheet/worksheet';
import { DeliverButtons, type Destination, deliver, type OutFile } from '../deliver';
import { loadOffice } from '../print/print-kit';
import type { PuzzleTools } from '../tools';
import { nameWithLevel, useLevel } from './use-level';

const IN_CLASSROOM = 'In Classroom, make it an assignment, and choose “Make a copy for each student”.';

export async function practiceFile(worksheets: Worksheet[]): Promise<OutFile> {
  const [first] = worksheets;
  const content = await (await loadOffice()).practiceWorkbook(worksheets);
  return { name: fileNameOf({ ...first, name: nameWithLevel(first) }, 'puzzle', 'xlsx'), mimeType: EXCEL, content };
}

export function PracticeSheet(tools: PuzzleTools): JSX.Element {
  const { desk, work, view, set } = tools;
  const { choice, worksheetsOf } = useLevel(tools);
  const save = (destination: Destination): Promise<void> =>
    work.start('Making the sheet…', () =>
      desk.actOnSetAsShown(async (open) => {
        await refuseBesideTest(desk, [open]);
        const worksheets = worksheetsOf(open);
        const receipt = await deliver(await practiceFile(worksheets), destination, [open.id]);
        if (destination !== 'drive' || !receipt.link) return receipt;
        const url = classroomUrl(receipt.link.url, nameWithLevel(worksheets[0]));
        return { ...receipt, next: { text: 'Share to Classroom', url } };
      }),
    );
  return (
    <>
      <small>
        Each pupil types in their own copy of the sheet, and right words turn green.{' '}
        {set.puzzles.length > 1 && 'The file has every version. '}
        {PRACTICE_ONLY}
      </small>
      {view.preferences.hasDrive && <small>{IN_CLASSROOM}</small>}
      {choice}
      <DeliverButtons {...{ tools, save }} labels={['Make Google Sheet', 'Download .xlsx']} />
    </>
  );
}
