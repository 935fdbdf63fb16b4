// A quiz bank has a question, several options, and a column that gives the right one by its letter, number or text.

import { nameKey } from './list-words';

export const OPTION_HEADING =
  /^(?:(?:op[tcç]\p{L}*|choice|ans|answer|alternativ\p{L}|response|respuesta|réponse|antwort)[ _.#-]*[a-h\d]\b|[a-h]$|options$|choices$|wrong|incorrect|distractor)/iu;
export const WRONG_HEADING = /^(?:wrong|incorrect|distractor)/i;
export const RIGHT_HEADING = /correct|right|answer|^ans$|key|solution|richtig|lösung|r[ée]ponse|respuesta|resposta/i;
/** "B", "2", "(b)", "option_b" or "B. Saturn". */
export const POINTER = /^\(?(?:(?:opt\p{L}*|choice|answer)[ _]?)?([a-h]|\d)(?:[.):](?: (.*))?)?$/iu;
const LETTERED = /^\(?([A-Ha-h])[.):] +/;

/** A star, a tick or "(correct)" on the right option. */
export const MARK = /^[*✓✔✅] ?| ?(?:[*✓✔✅]|\((?:correct|right)\))$/iu;

export const isSameText = (a: string, b: string): boolean => nameKey(a) === nameKey(b);

const placeOf = (letter: string): number => Number.parseInt(letter, 36) - 10;

/** Only letters that run through all the options are labels. Those of "E. coli" and "C. S. Lewis" are not. */
function withoutLabels(options: string[]): string[] {
  const isLabelled = (text: string, at: number): boolean => !text || placeOf(LETTERED.exec(text)?.[1] ?? '') === at;
  return options.every(isLabelled) ? options.map((text) => text.replace(LETTERED, '')) : options;
}

/** The option that `right` gives or, with none, that has a mark; or "". Numbers count from `first`. */
export function rightOption(right: string, cells: string[], first: 0 | 1): string {
  const typed = cells.length === 1 ? cells[0].split(/\s*[|;\n]\s*|\s+(?=\(?[B-Hb-h][.)] )/) : cells;
  const options = withoutLabels(typed.map((text) => text.replace(MARK, '')));
  if (!right) {
    const marked = options.filter((_, at) => MARK.test(typed[at].replace(LETTERED, '')));
    return marked.length === 1 ? marked[0].replace(MARK, '') : '';
  }
  const [, pointer = '', text] = POINTER.exec(right) ?? [];
  const pointed = options[/\d/.test(pointer) ? Number(pointer) - first : placeOf(pointer)] ?? '';
  if (pointer && (text === undefined || isSameText(text, pointed))) return pointed;
  return options.find((option) => isSameText(option, right)) ?? right;
}

export function needsOptions(question: string, answer: string): boolean {
  return /\b(?:of (?:these|them|the following)|NOT|EXCEPT)\b/.test(question) || /^(?:true|false)$/i.test(answer);
}

/** "All of the above" is no answer once the other options are gone, and nor is "A, B". */
export function isAboutOthers(option: string): boolean {
  return /^(?:(?:all|none|both|neither) of (?:the above|these|them)|neither|both|(?:both )?[A-H1-8](?:(?: and | & |[,;] ?)[A-H1-8])+)\.?$/i.test(
    option,
  );
}
