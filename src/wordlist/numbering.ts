/** "1." or "(a)", but not the start of 1.5. */
const COUNTER =
  /^(?:\(?\d{1,4}\)\s*|\d{1,4}\.(?:\)?\s+|(?=\p{L}))|\(?(?:\p{L}|[ivx]{2,5})\)\s+|(?:\p{Ll}|[ivx]{2,5})\.\s+)(?=\S)/u;
/** "1 planet" or "A. planet". "3 little pigs" and "E. coli" look the same, so these must also count up. */
const BARE_COUNTER = /^(?:#?(\d{1,4})(?:\s*[-–—:]\s*|\s+)|(\p{Lu})\.\s+)(?=\p{L})/u;
/** Markers that no answer starts with, even where only a few rows have them. */
const STRAY_MARKER =
  /^(?:[•·▪▫◦‣●○■□➢➤→✓\uf0b7]\s*|[-–—*+] +(?=\p{L}|\d+[.)] ))?(?:\d{1,4}\)\s*|\d{1,4}\.\s+(?=\p{Ll}))?/u;

/** Takes off the numbers or bullets that were typed down a column. */
export function withoutNumbering(cells: string[]): string[] {
  const filled = cells.filter(Boolean);
  const isMost = (count: number): boolean => count * 2 >= filled.length;
  const strip = (pattern: RegExp): string[] => cells.map((cell) => cell.replace(pattern, ''));
  const counters = filled.flatMap((cell) => BARE_COUNTER.exec(cell)?.slice(1).filter(Boolean) ?? []);
  if (isMost(filled.filter((cell) => COUNTER.test(cell)).length)) return strip(COUNTER);
  if (isMost(counters.length) && countsFromOne(counters)) return strip(BARE_COUNTER);
  return strip(STRAY_MARKER);
}

/** Without a bullet or number that could be nothing else. */
export function withoutMarker(text: string): string {
  return text.replace(/^(?:[•·▪▫◦‣●○■□➢➤\uf0b7]\s*|[-–*+]\s+|\(?\d{1,4}[.)]\s+)(?=\S)/u, '');
}

/** Whether a column only counts the rows. Years and the results of sums do not start at 1 and go up by ones. */
export function isNumbering(values: string[]): boolean {
  const counters = values.flatMap((value) => /^[#(]?(\d{1,4}|[A-Za-z])[.)]?$/.exec(value)?.[1] ?? []);
  return counters.length * 2 > values.length && countsFromOne(counters);
}

/** Rows get deleted and sections start again, so most steps are enough. Those of A. Lincoln and B. Franklin are not. */
function countsFromOne(counters: string[]): boolean {
  const numbers = counters.map((text) => (/\d/.test(text) ? Number(text) : Number.parseInt(text, 36) - 9));
  const steps = numbers.filter((number, index) => number === numbers[index - 1] + 1).length;
  return numbers[0] <= 1 && steps > 0.6 * (numbers.length - 1);
}
