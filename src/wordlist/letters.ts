import * as v from 'valibot';
import { LANGUAGE_CODES, LANGUAGES } from '../languages/languages';
import { type Lettering, type Run, runsOf } from '../languages/runs';
import { signOf } from '../languages/signs';
import { withoutSquareBars } from './letter-groups';

/** How answers become squares. A puzzle stores these, so a new rule needs a default that changes no old puzzle. */
export const LetterRules = v.object({
  language: v.picklist(LANGUAGE_CODES),
  keepAccents: v.boolean(),
  dropArticles: v.optional(v.boolean(), false),
});
export type LetterRules = v.InferOutput<typeof LetterRules>;

/** The rules that hold for any text, be it an answer, a title or a hidden word. */
export type SpellingRules = Pick<LetterRules, 'language' | 'keepAccents'>;

export interface Spelling {
  cells: string[];
  enumeration: string;
  /** Whether an accent was dropped or a letter written as two. */
  folded: boolean;
  /** Bracketed asides that stay out of the grid. */
  asides: string[];
  /** Characters that take no square although they carry meaning: the "+" of C++. */
  symbols: string[];
}

/** Scripts that do not set a word off with spaces, or that join particles to it. */
export const UNSPACED = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}]/u;

/** Brackets are part of a formula if a digit follows, as in Ca(OH)₂, or if they join capitals to a name: iron(III). */
const ASIDE = /(?!(?<=[A-Za-z])\([A-Z][A-Z\d₀-₉]+\))[([{【][^()[\]{}【】]*[)\]}】](?![\d₀-₉⁰¹²³⁴-⁹ₙ])/g;
/** Brackets, digits and signs as an East Asian keyboard types them. */
const WIDE = /[（）［］０-９－．／：％]/g;
const SYMBOL = /[^\s\p{P}]|[&%‰#@*/\\§′()[\]{}]/gu;
/** A minus sign or point that leads a number, a sign between its digits, and per cent. */
const NUMBER_SIGN = /((?<=^|[\s(\p{Sc}])[-−–](?=\p{Sc}?\.?\d)|(?<![\p{L}\p{N}.])\.(?=\d)|(?<=\d)(?:[.,:/⁄](?=\d)|%))/u;

/** Stands for a bar between two squares, as against any other bar. */
const SQUARE_BAR = '¦';

export function letteringOf({ language, keepAccents }: SpellingRules): Lettering {
  const { ownLetters, alsoFolded, capitals, digraph } = LANGUAGES[language];
  return { keepAccents, ownLetters, alsoFolded, capitals, digraph };
}

/** The squares that an answer fills, and what it loses on the way. */
export function spell(text: string, rules: SpellingRules): Spelling {
  const { kept, asides } = withoutAsides(text);
  const { runs: parted, tail } = signedRuns(withoutSquareBars(kept, SQUARE_BAR), rules);
  const runs = kept.includes('|') ? inGroups(parted) : parted;
  const gaps = runs.map((run) => run.gap).join('') + tail;
  return {
    cells: ([] as string[]).concat(...runs.map((run) => run.cells)),
    enumeration: enumerate(runs),
    folded: runs.some((run) => run.folded),
    asides,
    symbols: [...new Set(gaps.match(SYMBOL))],
  };
}

/** Each group of sh|ee|p takes one square. A stop between them breaks no word. */
function inGroups(parted: Run[]): Run[] {
  const follows = (at: number): boolean => at > 0 && parted[at]?.gap.includes(SQUARE_BAR);
  return parted.map((run, at) =>
    follows(at) || follows(at + 1) ? { ...run, gap: follows(at) ? '·' : run.gap, cells: [run.cells.join('')] } : run,
  );
}

/** The runs of letters in a text, where a number with its signs is one run. */
export function signedRuns(text: string, rules: SpellingRules): { runs: Run[]; tail: string } {
  return runsWithSigns(text, letteringOf(rules));
}

/** The squares that a text with no asides fills. */
export function cellsIn(text: string, lettering: Lettering): string[] {
  return runsWithSigns(text, lettering).runs.flatMap((run) => run.cells);
}

function runsWithSigns(text: string, lettering: Lettering): { runs: Run[]; tail: string } {
  const plain = text
    .replace(/[¼-¾⅐-⅞]/g, (fraction) => fraction.normalize('NFKC'))
    .replace(/(?<=\d) (?=%)|(?<=^[-−]) (?=\d)/g, '');
  const runs: Run[] = [];
  let tail = '';
  const add = (run: Run): void => {
    const last = runs[runs.length - 1];
    if (tail || run.gap || !last) runs.push({ gap: tail + run.gap, cells: run.cells, folded: run.folded });
    else {
      for (const cell of run.cells) last.cells.push(cell);
      last.folded ||= run.folded;
    }
    tail = '';
  };
  plain.split(NUMBER_SIGN).forEach((part, index) => {
    const isSign = index % 2 === 1;
    if (isSign) add({ gap: '', cells: [signOf(part) as string], folded: false });
    else {
      const read = runsOf(part, lettering);
      read.runs.forEach(add);
      tail += read.tail;
    }
  });
  return { runs, tail };
}

export function withoutAsides(text: string): { kept: string; asides: string[] } {
  const asides: string[] = [];
  const lift = (from: string): string =>
    from.replace(ASIDE, (aside) => {
      asides.push(aside);
      return '';
    });
  // Twice, for an aside within an aside.
  const kept = lift(lift(text.replace(WIDE, (character) => character.normalize('NFKC'))));
  return /[\p{L}\p{N}]/u.test(kept) ? { kept, asides } : { kept: text, asides: [] };
}

/** Apostrophes and stops break no word: o'clock is (6) and U.S.A. is (3). */
function enumerate(runs: Run[]): string {
  let hint = '';
  let length = 0;
  for (const { gap, cells } of runs) {
    if (length > 0 && !/^['".·\p{Sc}]+$/u.test(gap)) {
      hint += length + (/^\S*$/.test(gap) && /\p{Pd}/u.test(gap) ? '-' : ',');
      length = 0;
    }
    length += cells.length;
  }
  return hint + length;
}
