// What a machine can check of the bank's rules, which bank/README.md gives.

import { AGES, bankLinesOf, CHOICES, clueOfForm } from '../../src/bank/lines';
import { rudeWordsOf } from '../../src/worksheet/rude-words';

const LINE = new RegExp(`^[A-Za-z'/ -]+ \\| (?:${AGES.join('|')}) \\| [^|]*[^| ](?: \\| listed only)?$`);
/** They turn up inside other words by chance: the "the" of "theatre" is no root of it. */
const LITTLE = new Set(
  'the and for you are not but its was has had her his our out one can may off all any who how too own'.split(' '),
);

function stemOf(word) {
  const stem = word.replace(/(ies|ied|ier|ily|ing|ed|es|er|ly|s|e|y)$/, '').replace(/(.)\1$/, '$1');
  return stem.length >= 3 ? stem : word;
}

/** It errs towards yes: "car" counts as a root of "carpet", and would hint at its spelling. */
function shareARoot(answer, word) {
  if (answer === word) return true;
  if (word.length < 3 || answer.length < 3 || LITTLE.has(word)) return false;
  const stems = { answer: stemOf(answer), word: stemOf(word) };
  return (
    stems.answer === stems.word ||
    answer.startsWith(word) ||
    answer.endsWith(word) ||
    (!LITTLE.has(answer) && (word.startsWith(answer) || (answer.length > 3 && word.endsWith(answer)))) ||
    (stems.word.length >= 4 && answer.includes(stems.word)) ||
    (stems.answer.length >= 4 && word.includes(stems.answer)) ||
    (answer.length >= 5 && answer.slice(0, 5) === word.slice(0, 5))
  );
}

const RUDE = new Set(rudeWordsOf('en').map((word) => word.toLowerCase()));

const formsOf = ({ spellings }) => spellings.flat().map((form) => form.toLowerCase());

function faultsOfShape(line) {
  const count = line.spellings[0].length;
  const groups = [...line.spellings, ...(line.clue.match(CHOICES) ?? []).map((choices) => choices.split('/'))];
  return [
    groups.some(({ length }) => length !== count) && 'uneven choices',
    formsOf(line).some((form) => !/^[a-z]{2,15}$/.test(form.replace(/['-]/g, ''))) && 'wrong length',
    /[/_]/.test(line.clue.replace(CHOICES, '').replace('_____', '')) && 'stray sign',
    line.clue.split(' ').length > 12 && 'too long',
  ];
}

/** Each is a headword, a colon and what is wrong. */
export function faultsIn(text) {
  const malformed = text.split(/\r?\n/).filter((line) => line && !LINE.test(line));
  if (malformed.length > 0) return malformed.map((line) => `${line}: malformed`);
  const lines = bankLinesOf(text);
  const ages = new Map([
    ['a', AGES[0]],
    ['i', AGES[0]],
  ]);
  const relatives = new Map();
  for (const line of lines) {
    const forms = formsOf(line);
    for (const form of forms) {
      ages.set(form, Math.min(ages.get(form) ?? Infinity, line.age));
      relatives.set(form, [...(relatives.get(form) ?? []), ...forms]);
    }
  }
  const seen = new Set();

  return lines.flatMap((line) => {
    const forms = formsOf(line);
    const clues = line.spellings[0].map((_, form) => clueOfForm(line, form)?.toLowerCase());
    const words = [...new Set(clues.join(' ').match(/[a-z]+(?:'[a-z]+)?/g))].map((word) =>
      ages.has(word) ? word : word.replace(/'s$/, ''),
    );
    // Nothing is simpler than the words of the youngest, so those of the next age serve for them too.
    const oldest = AGES[Math.max(1, AGES.indexOf(line.age) - 1)];
    const isRelated = (word) => forms.some((form) => shareARoot(form, word) || relatives.get(word)?.includes(form));
    const faults = [
      ...faultsOfShape(line),
      ...clues.map((clue) => (seen.has(clue) || !seen.add(clue)) && 'repeated clue'),
      ...words.map((word) => isRelated(word) && `gives away by ${word}`),
      ...words.map((word) => (ages.get(word) ?? Infinity) > oldest && `hard word ${word}`),
      ...words.map((word) => RUDE.has(word) && `rude word ${word}`),
      !line.isListedOnly && RUDE.has(forms[0]) && 'rude, and may be offered',
    ];
    return faults.filter(Boolean).map((fault) => `${line.spellings[0][0]}: ${fault}`);
  });
}
