import { MAX_TITLE_LENGTH } from '../base/limits';
import { LANGUAGES } from '../languages/languages';
import { withPlainFormulae } from '../wordlist/formulae';
import { giveAwayFinder, givesAway, isTelling } from '../wordlist/gives-away';
import type { SpellingRules } from '../wordlist/letters';
import type { BasePuzzle } from './puzzle';

const UNNAMED_SHEET =
  /^(sheet|hoja|feuille|tabelle(nblatt)?|foglio|página|folha|planilha|blad|arkusz|sayfa|лист|φύλλο|גיליון) ?\d*$/i;

/** The title above a list and the name of its tab, as far as they will do for a puzzle's `titles`. */
export function defaultTitles(listTitle: string, sheetName: string): string[] {
  return [listTitle, sheetName].filter((text) => text && text.length <= MAX_TITLE_LENGTH && !UNNAMED_SHEET.test(text));
}

export interface Titling {
  title: string;
  /** The teacher's own title, which stands, or the best default, which is set aside, if it gives something away. */
  leak: { title: string; answer: string | null } | null;
}

function secretsOf({ entries, showsAnswers }: BasePuzzle): string[] {
  return showsAnswers ? [] : entries.map(({ answer }) => answer);
}

/** Worked out whenever it is shown, so that no later change of the answers can leave one in a default title. */
export function titlingOf(puzzle: BasePuzzle & { kind?: string }): Titling {
  const { kind = '', style, titles, hiddenWord, rules, showsAnswers } = puzzle;
  const answersIn = giveAwayFinder(secretsOf(puzzle), rules);
  const leakIn = (title: string): Titling['leak'] => {
    const [answer] = answersIn(title);
    if (answer !== undefined) return { title, answer };
    return hiddenWord && givesAway(title, hiddenWord.text, rules) ? { title, answer: null } : null;
  };
  const typed = withPlainFormulae(style.title);
  if (typed) return { title: typed, leak: leakIn(typed) };
  const { words } = LANGUAGES[style.language];
  const ofKind: Record<string, string> = { scramble: words.scramble, 'missing-letters': words.missingLetters };
  const offers = [...titles.map(withPlainFormulae), ofKind[kind] ?? (showsAnswers ? words.puzzle : words.crossword)];
  const title = offers.find((offer) => !leakIn(offer)) ?? words.puzzle;
  return { title, leak: title === offers[0] ? null : leakIn(offers[0]) };
}

export function leakText({ title, leak }: Titling): string {
  if (!leak) return '';
  const what = leak.answer === null ? 'the hidden word' : `the answer “${leak.answer}”`;
  return leak.title === title
    ? `The title shows ${what}.`
    : `“${leak.title}” is not the title, because it shows ${what}.`;
}

/** One that instructions would give away. */
export function answerIn(text: string, answers: string[], rules: SpellingRules): string | undefined {
  const telling = text ? answers.filter(isTelling) : [];
  return giveAwayFinder(telling, rules)(text)[0];
}

/** As with the title, the list's own line is set aside if it gives an answer away, and one typed for the puzzle stands. */
export function instructionsOf(puzzle: BasePuzzle): {
  text: string;
  note: string;
} {
  const { style, listInstructions = '', rules } = puzzle;
  const text = withPlainFormulae(style.instructions ?? listInstructions);
  const answer = answerIn(text, secretsOf(puzzle), rules);
  if (answer === undefined) return { text, note: '' };
  return style.instructions === null
    ? { text: '', note: `“${text}” is not printed, because it shows the answer “${answer}”.` }
    : { text, note: `The instructions show the answer “${answer}”.` };
}

/** For a file, which does not say whether its title was typed. One that gives nothing away is watched as a default is. */
export function withDefaultTitle<P extends BasePuzzle>(puzzle: P): P {
  return titlingOf(puzzle).leak
    ? puzzle
    : { ...puzzle, titles: [puzzle.style.title], style: { ...puzzle.style, title: '' } };
}
