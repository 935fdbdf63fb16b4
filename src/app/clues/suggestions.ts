// Claude or a chatbot proposes words. Each then has to pass the same reader and checks as a teacher's own list.
import { excerpt } from '../../base/excerpt';
import { Refusal } from '../../base/refusal';
import { LANGUAGES } from '../../languages/languages';
import { headwordOf } from '../../wordlist/first-form';
import { type LetterRules, spell } from '../../wordlist/letters';
import { readList } from '../../wordlist/read-list';
import { NO_READING } from '../../wordlist/reading';
import { type ListEntry, tableOf } from '../../wordlist/word-list';
import { type Prompt, promptOf } from './prompt';
import type { CluesRequest, LinksRequest, Pair, ThemeRequest, Written } from './requests';

/** What to ask an AI, and what may be kept of its reply. */
export interface Commission<T> {
  prompt: Prompt;
  check(written: Written): T;
}

/** A longer answer would make the printed squares too small. */
const LONGEST_ANSWER = 24;
/** It names the list's tab, which has 100 units. */
const LONGEST_TITLE = 40;
const LINKS_ASKED = 16;

const lettersOf = (answer: string, rules: LetterRules): string => spell(answer, rules).cells.join('');

const headwordLetters = (answer: string, rules: LetterRules): string => lettersOf(headwordOf(answer), rules);

/** The pairs that the reader takes as entries, without those whose clue gives its answer away. */
export function fairEntries(pairs: Pair[], rules: LetterRules): ListEntry[] {
  const table = tableOf([['Answer', 'Clue'], ...pairs.map(({ answer, clue }) => [answer, clue])]);
  const { entries, notices } = readList(table, {
    ...rules,
    reading: { ...NO_READING, split: 'none', columns: { 1: 'answer', 2: 'clue' } },
  });
  const unfair = new Set(notices.flatMap(({ kind, sourceRow }) => (kind === 'clue-gives-answer' ? [sourceRow] : [])));
  return entries.filter(({ sourceRow }) => !unfair.has(sourceRow));
}

/** The same, with each word once. */
function vetted({ entries: pairs }: Written, rules: LetterRules): ListEntry[] {
  const fair = fairEntries(pairs, rules);
  const words = fair.map(({ cells }) => cells.join(''));
  return fair.filter(({ cells }, i) => words.indexOf(words[i]) === i && cells.length <= LONGEST_ANSWER);
}

export function themedList(request: ThemeRequest): Commission<Written> {
  const { theme, count, rules } = request;
  const asked = count + Math.max(4, Math.ceil(count / 4));
  const task = `Write ${asked} different answers on the teacher's theme, each with a clue, the most important first.
Keep answers to between 3 and 15 letters, and mix their lengths, so that they cross well.`;
  const check = (written: Written): Written => {
    const entries = vetted(written, rules);
    if (entries.length === 0) throw new Refusal('None of the words can be used. Try again. Nothing was written.');
    const title =
      excerpt(written.title.replace(/\s+/g, ' ').trim(), LONGEST_TITLE) || LANGUAGES[rules.language].words.crossword;
    return { title, entries: entries.slice(0, count).map(({ answer, clue }) => ({ answer, clue })) };
  };
  return { prompt: promptOf(task, request.audience, rules.language, { theme }), check };
}

/** The clues that pass for each answer in turn, the better first. */
export function missingClues(request: CluesRequest): Commission<string[][]> {
  const { title, answers, rules, audience, language } = request;
  const task = `Write two different clues, the better first, for each of the teacher's answers: two entries an answer.
Copy each answer exactly, and never translate it. Where it has several senses, take the one that suits the title and the
other answers.`;
  const check = ({ entries }: Written): string[][] => {
    // The writer is also told to use no article or brackets, and so may not copy an answer exactly.
    const ways = [(answer: string) => answer.toLowerCase(), lettersOf, headwordLetters];
    const keys = ways.map((keyOf) => entries.map(({ answer }) => keyOf(answer, rules)));
    return answers.map((answer) => {
      const found = ways.map((keyOf, way) => {
        const key = keyOf(answer, rules);
        return entries.filter((_, at) => keys[way][at] === key);
      });
      const pairs = (found.find((some) => some.length > 0) ?? []).map(({ clue }) => ({ answer, clue }));
      return fairEntries(pairs, rules).map(({ clue }) => clue);
    });
  };
  return { prompt: promptOf(task, audience, language, { title, answers }), check };
}

/** Candidates only: whether one links anything is for the search to find. */
export function linkingWords(request: LinksRequest): Commission<ListEntry[]> {
  const { title, placed, stranded, rules, audience } = request;
  const task = `The stranded answers could not be joined to the grid that the placed answers make. Write ${LINKS_ASKED} new
answers of 3 to 8 letters, in the same language and on the same theme, each with a clue. Each should share one letter
with a stranded answer and another, not next to it, with the placed answers. Spread them over the stranded answers.`;
  const known = new Set([...placed, ...stranded].map((answer) => headwordLetters(answer, rules)));
  const check = (written: Written): ListEntry[] =>
    vetted(written, rules)
      .filter(({ answer }) => !known.has(headwordLetters(answer, rules)))
      .slice(0, LINKS_ASKED);
  return { prompt: promptOf(task, audience, rules.language, { title, placed, stranded }), check };
}
