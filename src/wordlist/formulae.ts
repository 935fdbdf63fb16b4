// Raised and lowered text as people type it: H_2O, x^2, Fe^3+, V_{max}. The same two signs also make gaps ("c_t"),
// names ("player_1") and faces ("^_^"), so each form here is one that can hardly be anything else.

import { charactersOf, isPlain, merged, plainText, type Span } from '../base/spans';

const BRACED = String.raw`(?<![_^])[_^]\{[^{}]{1,40}\}`;
/** An element's symbol, a lone letter, a closing bracket or "log", but not a word in capitals. */
const SYMBOL = String.raw`(?<=\p{Lu}\p{Ll}?|(?<![\p{L}_])\p{L}|[)\]]|\blog)(?<!\p{Lu}{4})`;
/** C_nH_2n+2 has "2n+2". */
const COUNT = String.raw`${SYMBOL}_(?:(?<=\p{Lu}_)(?:\dn[-+]\d|\d*n)(?!\p{Ll})|\d+(?![\d_])|\([^()]{1,40}\))`;
/** As in K_a and u_n. These alone could also be a word with a gap in it. */
const LETTERS = String.raw`(?<=(?<![\p{L}_])Δ?\p{L})_(\p{Ll}{1,3})(?![\p{L}_])`;
/** After a formula, a sign belongs to the charge unless a term follows it, as one does in "x^2+1". */
const CHARGE = String.raw`(?<=\p{Lu}\p{Ll}?|_\d+|[)\]]|(?<!\p{L})e)\^(?:[-+−](?=\p{Lu})|\d?[-+−](?![\p{L}\p{N}]|\((?![a-z]+\))))`;
/** In 1s^22s^2, the second 2 starts the next shell. */
const ELECTRONS = String.raw`(?<=\d[spdf])\^\d+(?=\d[spdf](?!\p{L}))`;
/** Nobody writes x¹/2 or e²x. */
const WHOLE_POWER = String.raw`(?<=[\p{L}\p{N})\]}])\^[-−]?1/\d+|(?<=(?<!\p{L})e)\^[-−]?\d*\p{Ll}{1,2}(?!\p{L})`;
const POWER = String.raw`(?<=[\p{L}\p{N})\]}])\^(?:[-+−]?(?:\d+(?:\.\d+)?(?:st\b|nd\b|rd\b|th\b)?|\p{L}(?!\p{L}))|(?<=[\dn]\^)(?:st|nd|rd|th)\b|\([^()]{1,40}\))`;
/** A mass number, as in ^14C. */
const ISOTOPE = String.raw`(?<![^\s(])\^\d+(?=\p{Lu}|_)`;
const MARKED = new RegExp([BRACED, COUNT, LETTERS, CHARGE, ELECTRONS, WHOLE_POWER, POWER, ISOTOPE].join('|'), 'gu');
/** A state keeps its brackets. */
const STATE = /^_\((?:aq|[slg])\)$/;

/** "c_t" is a gap if it fits the answer. Otherwise a small letter takes a subscript only in a formula. */
function isGap(text: string, start: number, letters: string, answer: string): boolean {
  const first = text[start - 1];
  const word = answer.toLowerCase();
  const fits = word.startsWith(first.toLowerCase()) && word.slice(2).endsWith(letters);
  return fits || (/\p{Ll}/u.test(first) && !/[=+^<>]|_[\d({]/.test(text));
}

/** The text, which `spans` may give in other type, with its formulae set. Undefined if it is all plain. */
export function withFormulae(text: string, spans: readonly Span[] = [{ text }], answer = ''): Span[] | undefined {
  if (!/[_^][^_\s]/.test(text)) return spans.every(isPlain) ? undefined : [...spans];
  const characters = spans.flatMap((span) => span.text.split('').map((each): Span => ({ ...span, text: each })));
  text.replace(MARKED, (marked: string, letters: string | undefined, start: number) => {
    if (letters && isGap(text, start, letters, answer)) return marked;
    const script = marked[0] === '^' ? 'raised' : 'lowered';
    const last = marked.length - 1;
    const isBracketed = '{('.includes(marked[1]) && !STATE.test(marked);
    characters.slice(start, start + marked.length).forEach((character, i) => {
      const isMark = i === 0 || (isBracketed && (i === 1 || i === last));
      Object.assign(character, { script, text: isMark ? '' : character.text.replace('-', '−') });
    });
    return marked;
  });
  const result = merged(characters);
  return result.every(isPlain) ? undefined : result;
}

/** In u_n+1, a^m+n and 2^3x, only the writer knows where the lowered or raised part ends. */
const OPEN_END = /[_^]\p{L}[-+−][\p{L}\p{N}]|\d\^\d+\p{Ll}(?!\p{L})/u;

/** Whether a clue would print with a ^ or _ that seems meant as a formula's, or may mean something else. */
export function hasUnsetFormula(clue: string, answer: string): boolean {
  if (!/\^|(?<!_)_(?!_)/.test(clue)) return false;
  const spans = withFormulae(clue, undefined, answer);
  if (spans && OPEN_END.test(clue)) return true;
  const left = spans ? charactersOf(spans) : clue;
  return /[\p{L}\p{N})]\^[^\s^]/u.test(left) || (spans !== undefined && /[\p{L}\p{N})]_[\p{L}\p{N}(]/u.test(left));
}

/** For an answer or a title, which is a plain string everywhere: "H₂O". */
export function withPlainFormulae(text: string): string {
  const spans = withFormulae(text);
  return spans ? plainText(spans) : text;
}
