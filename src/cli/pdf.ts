import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import * as v from 'valibot';
import type { SetToPrint } from '../app/booklet';
import { DEFAULT_DELIVERY } from '../app/delivery';
import { documentNameOf, footerRemark, printJobOf, twoAPageRemark } from '../app/print-job';
import { sameGridWarnings } from '../app/together';
import { Refusal } from '../base/refusal';
import type { Puzzle } from '../kinds/kinds';
import { RIGHT_TO_LEFT } from '../languages/right-to-left';
import { FACES } from '../outputs/print/faces';
import { PaperChoices, type PrintOptions, paperOfLocale } from '../outputs/print/options';
import { printoutOf } from '../outputs/print/pages';
import type { PdfWriter } from '../outputs/print/pdf';
import { withoutPauses } from '../outputs/print/printout';
import { largestSquare, leastSquare } from '../outputs/print/scale';
import { oneLine } from '../outputs/text/one-line';
import type { Task } from '../worksheet/task';

export interface PdfFlags extends Partial<PaperChoices> {
  key: boolean;
  task?: Task;
  perPage?: '1' | '2';
  font?: string;
}

function readFont(path: string): Uint8Array {
  try {
    return readFileSync(path);
  } catch (error) {
    throw new Refusal(`Cannot read ${path}: ${(error as Error).message}`);
  }
}

export async function pdfWriterWith(font: string | undefined): Promise<PdfWriter> {
  const { openPdfWriter } = await import('../outputs/print/pdf');
  const faces = FACES.map(({ file }) => readFileSync(createRequire(import.meta.url).resolve(file)));
  return openPdfWriter(faces, { ownFont: font === undefined ? undefined : readFont(font) });
}

function cannotDraw(characters: string[]): Refusal {
  const named = characters
    .slice(0, 5)
    .map((c) => `${c} (U+${c.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')})`);
  const needsBrowser = characters.some((c) => RIGHT_TO_LEFT.test(c) || /\p{Emoji_Presentation}|\ufe0f/u.test(c));
  const advice = needsBrowser ? 'Make the PDF' : 'Give a font that has them with --font FILE, or make the PDF';
  return new Refusal(
    `The PDF cannot draw ${named.join(', ')}. ${advice} in interlock.html or the add-on's sidebar, which draw any script.`,
  );
}

/** Each of `sets` is a puzzle or its versions. More than one make a booklet. */
export async function pdfOf(sets: Puzzle[][], flags: PdfFlags): Promise<Uint8Array> {
  const { key, task = 'solve', perPage, font } = flags;
  const paper = flags.paper ?? paperOfLocale(new Intl.DateTimeFormat().resolvedOptions().locale);
  const pdfWriter = await pdfWriterWith(font);
  const toPrint = sets.map((puzzles): SetToPrint => ({ puzzles, delivery: { ...DEFAULT_DELIVERY, task } }));
  const options: PrintOptions = {
    ...v.parse(PaperChoices, flags),
    paper,
    parts: key ? 'both' : 'puzzle',
    // It was typed for these puzzles, so it stands, as a title does.
    keepsFooter: true,
    twoAPage: perPage === '2',
  };
  const job = printJobOf(toPrint.length > 1 ? toPrint : toPrint[0], options);
  const printout = withoutPauses(printoutOf(job.run, options, pdfWriter.measure));
  const undrawable = pdfWriter.undrawable(printout.pages);
  if (undrawable.length > 0) throw cannotDraw(undrawable);
  const tooSmall = sets.flat().find((puzzle) => largestSquare(puzzle, paper) < leastSquare([puzzle], task, false));
  if (tooSmall) {
    const least = leastSquare([tooSmall], task, false);
    console.error(`warning: the squares are under ${least} mm. Try --paper a3 or tabloid, or fewer answers.`);
  }
  const sameGrids = sameGridWarnings(sets.map((puzzles) => puzzles.slice(0, 1)));
  for (const remark of [...job.remarks, ...sameGrids, twoAPageRemark(job, printout), footerRemark(job)].filter(Boolean))
    console.error(`note: ${oneLine(remark)}`);
  return pdfWriter.pdfOf(printout.pages, documentNameOf(job.run), options.twoSided);
}
