import { isTerm } from './wordiness';

/** A colon between digits is a ratio or a time, and a dash between them a range. */
const SEPARATOR =
  /\t|\/{3,}|::+|(?<=\S)-{2,3}(?=[^\s>-])|(?<!\d)[:：]|[:：](?!\d)|\s?(?:--?>|=>|[=;→])| \| |\s[-–—]{1,3}|[-–—]{1,3}\s|(?<!\d)[–—]/;
/** These occur in answers too, so they count only when nothing else does: a lone bar, or a sign that a phrase follows. */
const WEAK_SEPARATOR =
  /\|(?<=^[^|]*.)(?=[^|]*$)|(?<=\?) (?=[^?]+$)|(?:[,\n]|(?<=\p{Ll}{3})\.(?= )|-(?!\S{0,40}-))(?=\s?\S{1,40} \S{1,40} )|,(?=\S)(?!\d)|\n/u;
/** "Ditch full of water (moat)", or the other way round. A short aside after a short answer is no clue. */
const BRACKETED = /^([^()]*\S) \((answer: )?(\p{L}[^()]+)\)\.?$/iu;

/** Nothing splits inside an aside, at a leading minus sign or bullet, or in a calculation before its "=". */
const masked = (text: string): string =>
  text.replace(/^[-–−\d\s+×x*÷/:.,()]+(?==)|^[-–—=→]|\([^()]*\)/g, (part) => '_'.repeat(part.length));

/** The two halves of "answer: clue", or null where the text is all one. */
export function splitPair(text: string): [string, string] | null {
  const open = masked(text);
  const match = SEPARATOR.exec(open) ?? WEAK_SEPARATOR.exec(open);
  if (match) return [text.slice(0, match.index).trim(), text.slice(match.index + match[0].length).trim()];
  const [, before = '', label, within = ''] = BRACKETED.exec(text) ?? [];
  return label || [before, within].some((half) => /\S \S+ \S/.test(half)) ? [before, within] : null;
}

/** The plain mark between an answer and its clue, or "". All dashes are one mark. */
export function markOf(text: string): string {
  const match = SEPARATOR.exec(masked(text));
  if (!match || match.index + match[0].length === text.length) return '';
  return match[0].replace(/ /g, '').replace(/^[-–—]+$/, '-');
}

/** Whether a column holds "answer: clue" rather than one or the other. */
export function holdsPairs(cells: string[]): boolean {
  const filled = cells.filter(Boolean);
  return filled.filter((cell) => splitPair(cell)).length * 2 > filled.length;
}

/** As "oak: A tree" does. A comma alone is not enough. */
export function startsWithTerm(text: string): boolean {
  return markOf(text) !== '' && isTerm((splitPair(text) as string[])[0]);
}
