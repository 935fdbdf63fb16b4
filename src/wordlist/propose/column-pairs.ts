// A column of answers, and the column of their clues.

import { type LabelKind, plain } from '../list-words';
import { wordiness, wordsIn } from '../wordiness';
import { asks, type Column, isLabelled, shareOfRows } from './columns';
import { all, paired, type Roles } from './roles';
import { byShare, sure, unsure, type Ways } from './ways';

type Pair = [answer: Column, clue: Column];

/** What the heading of each may say, the plainest first. */
const ANSWER_LABELS: LabelKind[] = ['answer', 'language', 'topic'];
const CLUE_LABELS: LabelKind[] = ['clue', 'language', 'topic', 'hint', 'example'];

/** The two columns, if the teacher or the header names them, or there are no others. */
export function namedPair(open: Column[], ownAnswer?: Column, ownClue?: Column): Pair | null {
  // Of just two, a column of English or of capitals is what its place makes it.
  const telling = open.length > 2 ? open : open.filter((column) => !isLabelled('language', 'topic')(column));
  const answers = ownAnswer ? [ownAnswer] : named(telling, ANSWER_LABELS);
  const rest = open.filter((column) => column !== answers[0]);
  const clues = ownClue
    ? [ownClue]
    : named(
        telling.filter((column) => column !== answers[0]),
        CLUE_LABELS,
      );
  const unnamed = rest
    .filter((column) => column !== clues[0])
    .sort((a, b) => Number(a.isNearlyEmpty) - Number(b.isNearlyEmpty));
  const answer = answers[0] ?? unnamed.shift();
  const clue = clues[0] ?? unnamed.shift();
  // A note or two beside a list makes no third column.
  const areTheOnlyTwo = unnamed.every(({ isNearlyEmpty }) => isNearlyEmpty);
  if (areTheOnlyTwo && isLabelled('clue')(clue)) return [answer, clue];
  // "Word | Notes": the notes may be the clues, or may be private.
  if (clue.isNearlyEmpty || isLabelled('other', 'group')(clue)) return null;
  const isOneAnswer = answers.filter((column) => column !== clue).length === 1;
  return areTheOnlyTwo || (isOneAnswer && (clues.length === 1 || isLabelled('clue')(clue))) ? [answer, clue] : null;
}

/** Those whose headings are the plainest that any has, and have no unknown word. */
function named(columns: Column[], kinds: LabelKind[]): Column[] {
  const exact = columns.filter(({ label }) => label?.exact);
  return kinds.map((kind) => exact.filter(isLabelled(kind))).find(({ length }) => length > 0) ?? [];
}

/** The first holds the answers, unless its cells read as clues. */
export function pairWays([first, second]: Pair): Ways<Roles> {
  const backwards = [first, second].every(isLabelled('language')) ? 0 : shareOfRows(first, second, readsAsClue);
  const { ways, isSure } = byShare<Pair>(backwards, [first, second], [second, first]);
  const either = (): Ways<Roles> => unsure(rolesOf([second, first]), rolesOf([first, second]));
  if (!isLabelled('answer')(first) && !isLabelled('clue')(second)) return isSure ? clueWays(ways[0]) : either();
  // Flashcards often have the term under "Question" and its definition under "Answer".
  return isOfAllRows(backwards, first) ? either() : clueWays([first, second]);
}

/** It takes this much to doubt a heading. */
const isOfAllRows = (share: number, { values }: Column): boolean => share > 0.8 && values.length > 1;

function readsAsClue(text: string, other: string): boolean {
  if (asks(text) !== asks(other)) return asks(text);
  // One letter is no answer, but it may be the clue for an element.
  return /^[A-Z]$/.test(text) || wordiness([text]) > Math.max(2, wordiness([other]));
}

/** Sentences that hold their answers get gaps. Under "Clue", one that does is more likely a slip. */
export function clueWays([answer, clue]: Pair): Ways<Roles> {
  const holds = (sentence: string, word: string): boolean =>
    wordsIn(sentence) > wordsIn(word) + 1 &&
    !asks(sentence) &&
    ` ${plain(sentence)}`.includes(` ${plain(word).replace(/[EY]$/, '')}`);
  const share = shareOfRows(clue, answer, holds);
  const gapped = paired(answer, clue, 'sentence');
  const asTyped = paired(answer, clue);
  if (isLabelled('example')(clue)) return sure(gapped);
  if (isLabelled('clue')(clue)) return isOfAllRows(share, clue) ? unsure(gapped, asTyped) : sure(asTyped);
  // "Spelling words: rain, train, paint", or the same under the heading "Words".
  const [second] = [answer, clue].sort((a, b) => b.number - a.number);
  const runs = [second, ...[answer].filter(isLabelled('answer'))].find(({ isRuns }) => isRuns);
  if (!runs) return byShare(share, asTyped, gapped);
  const asWords = all([runs], 'words');
  return runs.cells.length === 1 ? unsure(asWords, asTyped) : unsure(asTyped, asWords);
}

const rolesOf = (pair: Pair): Roles => clueWays(pair).ways[0];

/** A list may run on in blocks side by side. It is sure to if its header repeats. */
export function blocksIn(open: Column[]): Ways<Roles> {
  const columns = open.filter((column) => !isLabelled('other')(column));
  if (columns.length < 4 || columns.length % 2 === 1) return unsure();
  const blocks = Array.from({ length: columns.length / 2 }, (_, at): Pair => [columns[2 * at], columns[2 * at + 1]]);
  const meanings = columns.map(({ label }) => label?.meaning);
  const isSure = meanings[0] !== meanings[1] && meanings.every((meaning, at) => meaning === meanings[at % 2]);
  const roles = Object.assign({}, ...blocks.map((block) => pairWays(namedPair(block) ?? block).ways[0]));
  return { ways: [roles], isSure };
}

/** For a table that does not say. These are only proposed, so the signs need not be right. */
export function likelyPairs(open: Column[], ownAnswer?: Column, ownClue?: Column): Roles[] {
  const ranked = (columns: Column[], cost: (column: Column) => number): Column[] =>
    [...columns].sort((a, b) => flawsOf(a) + cost(a) - flawsOf(b) - cost(b));
  const answers = ranked(
    open,
    (column) =>
      Number(column.isPhrases) + 2 * Number(isLabelled('clue')(column)) - Number(isLabelled(...ANSWER_LABELS)(column)),
  );
  if (ownClue) return answers.slice(0, 3).map((column) => all([column], 'answer'));

  const [answer, rival] = ownAnswer ? [ownAnswer] : answers;
  const others = open.filter((column) => column !== answer);
  const clues = ranked(others, (column) => -Number(isLabelled('clue')(column))).slice(0, 3);
  const pairs = clues.map((clue) => rolesOf([answer, clue]));
  const alone = all([answer], answer.isRuns ? 'words' : 'answer');
  const ways = flawsOf(clues[0]) > 0 ? [alone, ...pairs] : [...pairs, alone];
  return rival ? [...ways, rolesOf([rival, clues.find((clue) => clue !== rival) ?? answer])] : ways;
}

/** What speaks against a column's holding either answers or clues. Each outweighs anything that speaks for it. */
function flawsOf(column: Column): number {
  const { isClutter, repeats, isNearlyEmpty, isPronunciation } = column;
  return (
    2 *
    [isClutter, repeats, isNearlyEmpty, isPronunciation, isLabelled('other', 'group')(column)].filter(Boolean).length
  );
}
