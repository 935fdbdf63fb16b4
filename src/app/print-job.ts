// What a press of a print button prints. The preview and the page count come from the same job, so they always agree.
import * as v from 'valibot';
import { excerpt } from '../base/excerpt';
import type { Puzzle } from '../kinds/kinds';
import { givenAwayBy } from '../outputs/print/footer';
import { PaperChoices, type PrintOptions, type PrintRun, paperOfLocale } from '../outputs/print/options';
import type { Printout } from '../outputs/print/printout';
import { withPlainFormulae } from '../wordlist/formulae';
import { rudeAnswersIn } from '../worksheet/rude-givens';
import { givenIn } from '../worksheet/starters';
import type { Task } from '../worksheet/task';
import { bookletRunOf, type SetToPrint } from './booklet';
import type { Delivery } from './delivery';
import { levelsOf, printRunOf } from './print-run';
import type { Preferences } from './protocol';

export interface PrintJob {
  run: PrintRun;
  options: PrintOptions;
  /** What was decided for the teacher, or needs their eye. */
  remarks: string[];
}

export function printOptionsOf(
  { settings, locale }: Preferences,
  delivery: Delivery,
  parts: PrintOptions['parts'] = delivery.withKey ? 'both' : 'puzzle',
): PrintOptions {
  const choices = v.parse(PaperChoices, { ...settings, ...delivery });
  return {
    ...choices,
    parts,
    paper: choices.paper ?? paperOfLocale(locale),
    keepsFooter: delivery.keptFooter === choices.footer,
  };
}

/** `sets` are a booklet's, or one set alone. */
export function printJobOf(sets: SetToPrint | SetToPrint[], options: PrintOptions): PrintJob {
  const warnings = [sets].flat().flatMap(({ puzzles }) => rudeLettersRemarks(puzzles));
  if (Array.isArray(sets)) {
    const { run, remarks } = bookletRunOf(sets);
    return { run, options, remarks: [...remarks, ...warnings] };
  }
  const { puzzles, delivery, links } = sets;
  return { run: { ...printRunOf(puzzles, delivery.copies, delivery.task), links }, options, remarks: warnings };
}

/** Letters that were stored stay, since pupils may have them already. So the teacher is told, and decides. */
function rudeLettersRemarks(puzzles: readonly Puzzle[]): string[] {
  const answers = puzzles.flatMap((puzzle) =>
    levelsOf(puzzle).flatMap((level) => rudeAnswersIn(puzzle, givenIn(puzzle, level))),
  );
  return [...new Set(answers)].map(
    (answer) => `The letters given in “${answer}” may look like a rude word. Try another layout.`,
  );
}

export const TASK_REMARKS: Record<Task, string> = {
  solve: '',
  pairs: 'Pupils work in pairs. Each gets half of the answers.',
  'write-clues': 'Pupils get all the answers and write the clues.',
};

const QUOTED_LENGTH = 30;

/** Enough of it to know it by. The isolating marks keep a right-to-left footer inside its quotation marks. */
export function quotedFooter(footer: string): string {
  return `“\u2068${excerpt(withPlainFormulae(footer), QUOTED_LENGTH)}\u2069”`;
}

/** "" unless the footer would give an answer away to pupils. */
export function footerRemark({ run, options: { footer = '', keepsFooter, parts } }: PrintJob): string {
  const secret = parts === 'key' ? '' : givenAwayBy(footer, run);
  if (!secret) return '';
  return keepsFooter
    ? `The footer shows ${secret}.`
    : `The footer is not on the pupils’ pages, because it shows ${secret}.`;
}

/** "" unless two a page was asked for, and the pupils get whole pages. */
export function twoAPageRemark({ run, options }: PrintJob, { lengths }: Printout): string {
  if (!options.twoAPage || ![...lengths.values()].some((length) => length >= 1)) return '';
  return run.booklet
    ? 'A booklet cannot have two puzzles on a page.'
    : 'This puzzle is too large to print two on a page.';
}

/** What was asked for on paper and a Word file goes without, or "". */
export function notInWordRemark({ run: { links = {}, booklet = [] }, options }: PrintJob): string {
  const hasLink = Object.keys(links).length > 0 || booklet.some(({ link }) => link);
  return [
    options.twoAPage && 'A Word file cannot have two puzzles on a page.',
    hasLink && 'A Word file has no QR code.',
  ]
    .filter(Boolean)
    .join(' ');
}

/** A booklet is named for its first puzzle. */
export function documentNameOf({ keys, booklet }: PrintRun): string {
  return booklet && keys.length > 1 ? `${keys[0].name} +${keys.length - 1}` : keys[0].name;
}
