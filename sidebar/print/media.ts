import { documentNameOf, notInWordRemark, type PrintJob } from '../../src/app/print-job';
import { WORD } from '../../src/outputs/office-files';
import { lookOf } from '../../src/outputs/print/options';
import { printSetupOf } from '../../src/outputs/print/pages';
import { type Destination, deliver, footnoteOn, type OutFile } from '../deliver';
import { call } from '../server';
import type { Medium } from './hand-out-pages';
import { openPrintDialog } from './print-dialog';
import { loadOffice, loadPdfWriter } from './print-kit';
import { jobFileName, remarksOn, typeset } from './typeset';

export const printer: Medium = {
  label: 'Making the pages…',
  hasQrCodes: true,
  give: async (job, setIds) => {
    const { parts, twoSided } = job.options;
    const { pages, svgOf, remarks } = await typeset(job);
    await call('handOut', setIds);
    // A browser that saves the pages as a PDF names the file for the title.
    await openPrintDialog(pages.map(svgOf), pages[0], jobFileName(job, 'pdf').replace(/\.pdf$/, ''));
    const opened = `Opened ${parts === 'key' ? 'the key' : 'the pupils’ pages'} to print.`;
    // A PDF can ask the printer for both sides, and a web page cannot.
    const text = twoSided ? `${opened} In the print window, choose both sides.` : opened;
    return { remarks, text, footnote: footnoteOn(setIds) };
  },
};

export const pdfTo = (destination: Destination): Medium => ({
  label: 'Making the PDF…',
  hasQrCodes: true,
  give: async (job, setIds) => {
    const { file, remarks } = await typeset(job);
    return { remarks, ...(await deliver(await file(), destination, setIds)) };
  },
});

export async function wordFile(job: PrintJob): Promise<OutFile> {
  const { run, options } = job;
  const { measure } = await loadPdfWriter(lookOf(options).design.typeface);
  const { wordFileOf } = await loadOffice();
  const content = await wordFileOf(run, printSetupOf(run, options, measure), documentNameOf(run));
  return { name: jobFileName(job, 'docx'), mimeType: WORD, content };
}

export const wordTo = (destination: Destination): Medium => ({
  label: 'Making the document…',
  hasQrCodes: false,
  give: async (job, setIds) => {
    const receipt = await deliver(await wordFile(job), destination, setIds);
    // A browser may refuse this so long after the press, and the receipt's link is then the way.
    if (destination === 'drive') window.open(receipt.link?.url, '_blank', 'noopener');
    return { remarks: [...remarksOn(job), notInWordRemark(job)], ...receipt };
  },
});
