import * as v from 'valibot';
import type { Fields } from '../../base/field';
import { MAX_COPIES, MAX_FOOTER_LENGTH } from '../../base/limits';
import { Picture } from '../../base/picture';
import { Count } from '../../base/schemas';
import type { Worksheet } from '../../worksheet/worksheet';
import { DESIGN_NAMES, DESIGNS, type Design } from './designs';
import { MM } from './lengths';

export const PAPERS = {
  letter: { name: 'Letter', width: 612, height: 792 },
  a4: { name: 'A4', width: 210 * MM, height: 297 * MM },
  tabloid: { name: '11 × 17 in', width: 792, height: 1224 },
  a3: { name: 'A3', width: 297 * MM, height: 420 * MM },
};
export type Paper = keyof typeof PAPERS;
const PAPER_NAMES = Object.keys(PAPERS) as Paper[];

const CopyCount = v.optional(v.nullable(v.pipe(Count, v.maxValue(MAX_COPIES))), null);
export const Copies = v.object({ support: CopyCount, core: CopyCount, challenge: CopyCount });
export type Copies = v.InferOutput<typeof Copies>;

export const Footer = v.pipe(v.string(), v.trim(), v.maxLength(MAX_FOOTER_LENGTH));

/** The options of paper that hold for every puzzle, as part of the settings. Each has a default. */
export const HousePaper = v.object({
  /** Null follows the locale. */
  paper: v.optional(v.nullable(v.picklist(PAPER_NAMES)), null),
  /** It is left off the pupils' pages of a puzzle whose answer it holds. */
  footer: v.optional(Footer, ''),
  twoSided: v.optional(v.boolean(), false),
  design: v.optional(v.picklist(DESIGN_NAMES), 'plain'),
  /** Null follows the design. */
  nameLine: v.optional(v.nullable(v.boolean()), null),
  logo: v.optional(v.nullable(Picture), null),
});

/** Those that each puzzle has for itself, as part of its delivery. */
export const OwnPaper = v.object({
  largePrint: v.optional(v.boolean(), false),
  twoAPage: v.optional(v.boolean(), false),
});

export const PaperChoices = v.object({ ...HousePaper.entries, ...OwnPaper.entries });
export type PaperChoices = v.InferOutput<typeof PaperChoices>;

/** The logo is a file, which the sidebar and the command each read in their own way. */
export const PAPER_FIELDS: Fields<Omit<PaperChoices, 'logo'>> = {
  design: {
    type: 'choice',
    label: 'Design',
    flag: '--design <name>',
    help: 'PDF, Word: the look of the page',
    options: DESIGN_NAMES.map((name) => [name, DESIGNS[name].label]),
  },
  paper: {
    type: 'choice',
    label: 'Paper',
    flag: '--paper <size>',
    help: "PDF, Word: the paper, by default your locale's",
    fold: 'more',
    options: PAPER_NAMES.map((paper) => [paper, PAPERS[paper].name]),
  },
  largePrint: { type: 'tick', label: 'Large print', flag: '--large-print', help: 'PDF, Word: larger type and squares' },
  nameLine: {
    type: 'tick',
    label: 'Line for the name',
    flag: '--name-line',
    help: 'PDF, Word: a line for the name and the date, even in the newspaper design',
    fold: 'more',
  },
  twoSided: {
    type: 'tick',
    label: 'Print on both sides',
    flag: '--two-sided',
    help: "PDF, Word: for both sides, start each pupil's pages and the key on a fresh sheet",
    fold: 'more',
  },
  // The command takes a number for this tick, and so adds the flag itself.
  twoAPage: {
    type: 'tick',
    label: 'Two on a page',
    flag: '--per-page <n>',
    help: 'PDF: 2 puts two small puzzles on a page, with a line to cut along',
    fold: 'more',
  },
  footer: {
    type: 'text',
    label: 'Footer, on every puzzle',
    flag: '--footer <text>',
    help: 'PDF, Word: a line at the foot of every page',
    hint: 'Your name, or the class',
    max: MAX_FOOTER_LENGTH,
    fold: 'more',
  },
};

/** What goes on paper. Further copies of a sheet are the same object again. */
export interface PrintRun {
  sheets: readonly Worksheet[];
  keys: readonly Worksheet[];
  /** The class links to print as QR codes, keyed by the mark of each one's level. */
  links?: Record<string, string>;
  /** For a booklet, which has one sheet and one key for each of these. */
  booklet?: { largePrint: boolean; link?: string }[];
}

export interface PrintOptions extends Partial<PaperChoices> {
  paper: Paper;
  largePrint: boolean;
  parts: 'both' | 'puzzle' | 'key';
  /** Whether pupils get the footer even if it gives an answer away. */
  keepsFooter?: boolean;
}

/** How every page of a run looks. */
export interface Look {
  design: Design;
  hasNameLine: boolean;
  logo: Picture | null;
}

export function lookOf({ design: name = 'plain', nameLine, logo }: Partial<PaperChoices>): Look {
  const design = DESIGNS[name];
  return { design, hasNameLine: nameLine ?? design.hasNameLine, logo: logo?.data ? logo : null };
}

/** Letter in North America, much of Latin America and the Philippines. */
export function paperOfLocale(locale: string): Paper {
  return /^en$|[_-](BZ|CA|CL|CO|CR|GT|MX|NI|PA|PH|PR|SV|US|VE)\b/.test(locale) ? 'letter' : 'a4';
}
