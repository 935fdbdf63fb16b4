import type { SetToPrint } from '../../src/app/booklet';
import { linksToPrint } from '../../src/app/homework/links';
import type { Homework } from '../../src/app/homework/requests';
import {
  documentNameOf,
  footerRemark,
  type PrintJob,
  printJobOf,
  printOptionsOf,
  quotedFooter,
  twoAPageRemark,
} from '../../src/app/print-job';
import type { OpenSet, Preferences } from '../../src/app/protocol';
import { refuseBlankClues } from '../../src/app/together';
import { fileNameOf } from '../../src/outputs/formats';
import { FACES } from '../../src/outputs/print/faces';
import { printoutOf } from '../../src/outputs/print/pages';
import type { openPdfWriter, PdfWriter } from '../../src/outputs/print/pdf';
import type { Printout } from '../../src/outputs/print/printout';
import type { OutFile } from '../deliver';
import { kitLoader } from '../kit';
import { nextTask } from '../use-work';
import { browserPainter } from './canvas';

export interface Typeset extends Printout {
  /** For the receipt. */
  remarks: string[];
  file(): Promise<OutFile>;
}

export const loadPdfWriter = kitLoader('printKit', async ([code, ...fontFiles]): Promise<PdfWriter> => {
  document.head.append(Object.assign(document.createElement('script'), { text: await code.text() }));
  const faces = await Promise.all(fontFiles.map(async (file) => new Uint8Array(await file.arrayBuffer())));
  for (const [i, { family, bold }] of FACES.entries())
    document.fonts.add(await new FontFace(family, faces[i], { weight: bold ? 'bold' : 'normal' }).load());
  const writer = (window as unknown as { openPdfWriter: typeof openPdfWriter }).openPdfWriter(faces, {
    painter: browserPainter(),
  });
  // A font reads its tables for its first word, which takes longer than the rest of a page. So that is part of loading.
  for (const bold of [false, true]) await nextTask().then(() => writer.measure('Name', bold));
  return writer;
});

/**
 * What printing gives for the set on show, or for the `booklet` that is ticked beside it. Pass it to `typeset` for the
 * pages.
 */
export function jobFor(
  set: OpenSet,
  booklet: OpenSet[] | null,
  preferences: Preferences,
  homework: Homework | null,
  keyOnly = false,
): PrintJob {
  const withLinks = (each: OpenSet): SetToPrint => ({ ...each, links: linksToPrint(homework, each) });
  const options = printOptionsOf(preferences, set.delivery, keyOnly);
  const job = booklet
    ? printJobOf(booklet.map(withLinks), { ...options, twoAPage: false })
    : printJobOf(withLinks(set), options);
  const { sheets } = job.run;
  for (const [i, each] of (keyOnly ? [] : (booklet ?? [set])).entries())
    refuseBlankClues(each, booklet ? [sheets[i]] : sheets);
  return job;
}

/** It gives up, with an error, once the pages are no longer wanted. */
export async function typeset(job: PrintJob, isWanted = (): boolean => true): Promise<Typeset> {
  const { run, options } = job;
  const pdfWriter = await loadPdfWriter();
  const setting = printoutOf(run, options, pdfWriter.measure);
  let step = setting.next();
  for (; !step.done; step = setting.next()) {
    await nextTask();
    if (!isWanted()) throw new Error('The pages are no longer wanted.');
  }
  const [printout, name] = [step.value, documentNameOf(run)];
  const { task = 'solve' } = run.sheets.find((sheet) => sheet.task !== 'solve') ?? {};
  const file = async (): Promise<OutFile> => ({
    name: fileNameOf({ ...run.keys[0], name, task }, options.parts, 'pdf'),
    mimeType: 'application/pdf',
    content: await pdfWriter.pdfOf(printout.pages, name, options.twoSided),
  });
  // The buttons are also on a step that does not show the footer, which may have come from an earlier puzzle.
  const footer = footerRemark(job) || (options.footer && `Its footer is ${quotedFooter(options.footer)}.`);
  return { ...printout, file, remarks: [...job.remarks, twoAPageRemark(job, printout), footer || ''].filter(Boolean) };
}
