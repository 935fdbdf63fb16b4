import { EITHER_ARTICLE, withoutArticle } from './articles';
import { withoutSquareBars } from './letter-groups';
import { withoutAsides } from './letters';
import { isCourtesy, isReplyWord } from './list-words';

/** What parts two forms. Between digits, a comma or slash belongs to the number. */
const DIVIDER = /(?<!\d)[,/]|[,/](?!\d)|[;|，、；／\n]|(?<=\p{L}) (?:[-–—] |-(?=\p{L})|\+ ?(?=\p{Ll}{3}))/u;
/** A gender or part of speech after the word, as a dictionary prints it. */
const GRAMMAR_MARK = /(?: +(?:n?[mf]|(?:[mfn]\.? ?)?pl|adj|adv|[nv](?=\.)|v[ti])\.?)+$/;
/** The "/a" of "estar harto/a de". */
const INNER_ENDING = /(?<=\p{L}{3})\/-?[aeo]s?(?= )/gu;
/** A choice between small words within a phrase, as in "he/she is" and "hace buen/mal tiempo". */
const INNER_CHOICE = /(?<=(?:^| )\p{L}{2,4})\/\p{Ll}{2,4}(?= )|(?<=^\p{L}+)\/\p{L}+(?= \S+ \S+ )/u;
/** The "a" of "gato/a" and the "-a" of "gato, -a". */
const VOWEL_ENDING = /^-?[aeo]s?$/i;
/** What introduces another spelling. */
const INTRODUCTION = /^ *(?:[Oo]r|[Aa]lso|US|UK|AmE|BrE)[: ]+/;

/** An answer's first form, and the rest. In German, where every noun has a capital, capitals do not show a name. */
export function firstForm(answer: string, isGerman = false): { form: string; dropped: string[] } {
  const dropped: string[] = [];
  const drop = (part: string): string => {
    dropped.push(part.trim());
    return '';
  };
  let form = answer.trim().replace(EITHER_ARTICLE, drop);
  if (withoutArticle(form) === form) form = form.replace(INNER_ENDING, drop);
  if (!startsAgain(form) && !isAbbreviation(form)) form = form.replace(INNER_CHOICE, drop);
  const divider = DIVIDER.exec(withoutSquareBars(form, '·'));
  if (divider) {
    const [before, after] = [form.slice(0, divider.index).trim(), form.slice(divider.index + divider[0].length).trim()];
    const isWhole =
      (divider[0] === '/' && isAbbreviation(form)) ||
      (/[,，、]/.test(divider[0]) && (isName(before, after, isGerman) || isSaying(before, after)));
    if (before && after && !isWhole) form = before + drop(form.slice(divider.index));
  }
  return { form: form.replace(GRAMMAR_MARK, drop), dropped };
}

/** Every form that an answer lists, the first among them. "gato/a" lists gato and gata. */
export function everyForm(answer: string): string[] {
  const [first, ...others] = answer.split(DIVIDER).map((part) => part.replace(INTRODUCTION, '').trim());
  const { form } = firstForm(answer);
  const whole = others.filter((part) => !isLabel(part) && !VOWEL_ENDING.test(part));
  const inflected = others
    .filter((part) => VOWEL_ENDING.test(part))
    .map((ending) => first.replace(/[aeo]s?$/i, ending.replace('-', '')));
  const withOtherChoice = answer.replace(/\p{L}+\/(?=\p{L})/u, '');
  const withOtherEnding = answer.replace(/(?<=\p{L}{2})[aeo]s?\/-?(?=[aeo]s? )/gu, '');
  const inner = form === first || form === answer ? [] : [withOtherChoice, withOtherEnding];
  return [form, ...whole, ...inflected, ...inner].map((part) => part.replace(GRAMMAR_MARK, ''));
}

/** What a dictionary prints after a word and is no form of it: "Ei, -er", "Hut, der" and "red, adj". */
function isLabel(part: string): boolean {
  return /^-\p{L}/u.test(part) || withoutArticle(`${part} x`) === 'x' || ` ${part}`.replace(GRAMMAR_MARK, '') === '';
}

/** What may be another spelling in an aside: "gray" for each of "(gray)", "(or gray)" and "[US: gray]". */
export function formInAside(aside: string): string {
  return aside.slice(1, -1).replace(INTRODUCTION, '');
}

/** "gato" for each of "el gato (m)", "gato/a" and "gato". */
export function headwordOf(answer: string): string {
  return withoutArticle(firstForm(withoutAsides(answer).kept).form);
}

/** Whether a whole phrase follows the slash: "el gato/la gata", "en vez de/en lugar de". */
function startsAgain(text: string): boolean {
  const [before, after = ''] = text.toLowerCase().split('/');
  return withoutArticle(after) !== after || after.split(' ')[0] === before.split(' ')[0];
}

/** TCP/IP, I/O, km/h, and any unit after a number: 1.5m/s. */
function isAbbreviation(text: string): boolean {
  return /(?:^| )(?:[A-Z\d]{1,4}\/[A-Z\d]{2,4}|[A-Za-z]{1,2}\/(?:[A-Za-z][²³]?|[cdm][lLm]³?)|and\/or|[-−]?\d[^/]*\/\S{1,4})(?: |$)/.test(
    text,
  );
}

/** "Washington, D.C.", "July 4, 1776" and "Paris, Texas", but not "Actor, Actress". */
function isName(before: string, after: string, isGerman: boolean): boolean {
  if (/\d$/.test(before) && /^\d/.test(after)) return true;
  if (!/^\p{Lu}/u.test(before)) return false;
  if (/^(?:(?:\p{Lu}\. ?){2,}|[JS]r\.?|Inc\.?)$/iu.test(after)) return true;
  const isPlace = /\p{Ll}/u.test(before) && /^\p{Lu}[\p{L} .]+$/u.test(after) && withoutArticle(after) === after;
  return isPlace && !isGerman && before.slice(0, 3) !== after.slice(0, 3);
}

/** The forms of a word are about as long as each other, and are not asked or exclaimed as one. */
function isSaying(before: string, after: string): boolean {
  const lengths = [before, after.split(DIVIDER)[0]].map((part) => withoutArticle(part).split(' ').length);
  const isOneSentence = /[?!？！。]$/.test(after) && !/[?!？！。]$/.test(before);
  const isUneven = lengths[1] > lengths[0] + 2 || lengths[0] + lengths[1] > 6;
  // "Yes, I do", but not "no, not".
  const isReply = after.includes(' ') && isReplyWord(before);
  return isOneSentence || isUneven || isReply || isCourtesy(after) || /\s(?:and|or|&) /.test(` ${after}`);
}
