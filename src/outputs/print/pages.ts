// Puts a print run together: the pupils' pages, and then the keys.
import { Refusal } from '../../base/refusal';
import type { Worksheet } from '../../worksheet/worksheet';
import { bookletOf } from './booklet';
import { footOf, givenAwayBy } from './footer';
import { lookOf, PAPERS, type PrintOptions, type PrintRun } from './options';
import type { Measure } from './page';
import { type PrintedPage, printedPage } from './printed-page';
import {
  fillingSheets,
  hasCluesOverleaf,
  type Pausing,
  type Printout,
  type PrintSetup,
  wholePages,
  withoutPauses,
} from './printout';
import { twoAPage } from './two-a-page';

export function pagesOf(run: PrintRun, options: PrintOptions, measure: Measure): PrintedPage[] {
  return withoutPauses(printoutOf(run, options, measure)).pages;
}

export function printSetupOf(run: PrintRun, options: PrintOptions, measure: Measure): PrintSetup {
  const { parts, footer = '', keepsFooter } = options;
  if (parts !== 'key' && run.sheets.length === 0)
    throw new Refusal('Every level has 0 copies. Choose at least one copy in Hand out > On paper.');
  const footers = { puzzle: keepsFooter || !givenAwayBy(footer, run) ? footer : '', key: footer };
  const { width, height } = PAPERS[options.paper];
  return { ...options, paper: { width, height }, look: lookOf(options), footers, measure };
}

export function* printoutOf(run: PrintRun, options: PrintOptions, measure: Measure): Pausing<Printout> {
  const setup = printSetupOf(run, options, measure);
  const { parts, footers } = setup;
  if (run.booklet) return yield* bookletOf(run, setup);

  const { handouts, lengths } = yield* handoutsOf(parts === 'key' ? { ...run, sheets: [] } : run, setup);
  const keys: PrintedPage[] = [];
  const foot = footOf(footers.key, setup.paper, {}, measure);
  for (const key of parts === 'puzzle' ? [] : run.keys) {
    keys.push(...wholePages(key, true, { largePrint: false }, setup, foot));
    yield;
  }
  const all = keys.length > 0 ? [...handouts, keys] : handouts;
  return { pages: all.flatMap((pages, i) => (i < all.length - 1 ? fillingSheets(pages, setup) : pages)), lengths };
}

/** A handout is the pages that one pupil gets, or one page that two share. */
function* handoutsOf(
  run: PrintRun,
  setup: PrintSetup,
): Pausing<{ handouts: PrintedPage[][] } & Pick<Printout, 'lengths'>> {
  const { sheets, links = {} } = run;
  const shared = setup.twoAPage ? yield* twoAPage(run, setup) : null;
  if (shared) return { handouts: shared.map((page) => [page]), lengths: new Map(sheets.map((sheet) => [sheet, 0.5])) };

  const { paper, footers, largePrint, measure } = setup;
  const foot = footOf(footers.puzzle, paper, { largePrint }, measure);
  const set = new Map<Worksheet, PrintedPage[]>();
  for (const sheet of new Set(sheets)) {
    set.set(sheet, wholePages(sheet, false, { largePrint, link: links[sheet.levelMark] }, setup, foot));
    yield;
  }
  const handoutOf = (sheet: Worksheet): PrintedPage[] => {
    const pages = set.get(sheet) as PrintedPage[];
    const [grid, ...rest] = pages;
    return hasCluesOverleaf(sheet, pages, setup) ? [grid, printedPage(paper, []), ...rest] : pages;
  };
  return {
    handouts: sheets.map(handoutOf),
    lengths: new Map([...set].map(([sheet, pages]) => [sheet, pages.length])),
  };
}
