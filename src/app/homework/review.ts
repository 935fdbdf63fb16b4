// Makes puzzles of what a class still gets wrong: one for the class, or one for each pupil.

import * as v from 'valibot';
import { inTurn, type Making, mapped } from '../../base/making';
import { plural } from '../../base/plural';
import { newSeed, type Random } from '../../base/random';
import { Refusal } from '../../base/refusal';
import { GridOptions } from '../../kinds/from-list/options';
import { completed, type KindName, kindNamed, type Puzzle, worksheetOf } from '../../kinds/kinds';
import { languageOfLocale } from '../../languages/languages';
import type { PrintRun } from '../../outputs/print/options';
import { readList } from '../../wordlist/read-list';
import { tableOf } from '../../wordlist/word-list';
import { Style } from '../../worksheet/style';
import { generate } from '../actions';
import { addWordsAsList } from '../add-list';
import { DEFAULT_CHOICES } from '../choices';
import { missingLettersClue } from '../clues/offers';
import { DEFAULT_DELIVERY } from '../delivery';
import type { Desk } from '../desk';
import { dayOf, recipeOf, startPuzzle } from '../generate';
import type { View } from '../protocol';
import { nameOf, type Receipt } from '../receipt';
import { askHomework } from './actions';
import type { Review, ReviewRequest, ReviewWord } from './requests';

/** Enough for one lesson, and for one page. */
const MOST_WORDS = 20;
/** A pupil with fewer misses of their own gets the class's too, up to this many. */
const USUAL_WORDS = 12;
/** Fewer than this hardly make a grid, so words that nobody missed fill it out. */
const FEWEST_WORDS = 8;

const filledOut = (words: ReviewWord[], { spare }: Review): ReviewWord[] => [
  ...words,
  ...spare.slice(0, Math.max(0, FEWEST_WORDS - words.length)),
];

/** With what the teacher should know of it. It may have no words, if all the mistakes were in puzzles of numbers. */
export async function fetchReview(desk: Desk, request: ReviewRequest): Promise<Review & { remarks: string[] }> {
  const { questions } = await askHomework(desk, { do: 'look' });
  const review = await desk.ports.call('review', request);
  const unplaced = questions.length > 0 ? ['Some work is not counted, because you have not checked its name yet.'] : [];
  if (review.words.length === 0 && !review.numbers)
    throw new Refusal(['Nobody in that class still has a word wrong from those dates.', ...unplaced].join(' '));
  const numbers = review.numbers
    ? [`The clues of “${review.numbers.title}” work only in that grid, so they are not used.`]
    : [];
  return { ...review, remarks: [...unplaced, ...numbers] };
}

function likeOf({ like }: Review, { preferences }: View): NonNullable<Review['like']> {
  const language = languageOfLocale(preferences.locale);
  return (
    like ?? {
      kind: 'fill-in',
      language,
      rules: { language, keepAccents: false, dropArticles: false },
      rightToLeft: false,
    }
  );
}

/** Every word is placed, apart from the others if it crosses none. */
function startReview(
  kind: KindName,
  words: ReviewWord[],
  like: NonNullable<Review['like']>,
  style: Partial<Style>,
  random: Random,
): Making<Puzzle> {
  const { rules, rightToLeft, language } = like;
  const entries = words.map((word, i) => ({ ...word, sourceRow: i + 1, bonus: false }));
  const wordsAlone = kindNamed(kind).needs === 'words';
  const list = { ...readList(tableOf([]), rules), fault: null, entries, rules, rightToLeft, wordsAlone };
  // As in a class set, many grids are made while the teacher waits.
  const options = { ...v.parse(GridOptions, { setApart: true }), effort: 'hasty' as GridOptions['effort'] };
  const { start, fixedStyle } = kindNamed(kind);
  const order = { list, options, titles: [], seed: newSeed(random), steps: null };
  return mapped(start({ ...order, style: v.parse(Style, { ...style, language, ...fixedStyle }) }), completed);
}

/** Words that were set with no clues keep their kind of puzzle. Among words with clues, each gets one of missing letters. */
function withKind(desk: Desk, review: Review, words: ReviewWord[]): { kind: KindName; words: ReviewWord[] } {
  const [like, clueless] = [likeOf(review, desk.view as View), words.filter(({ clue, picture }) => !clue && !picture)];
  if (clueless.length === 0) return { kind: 'crossword', words };
  if (clueless.length === words.length) return { kind: like.kind === 'crossword' ? 'fill-in' : like.kind, words };
  return {
    kind: 'crossword',
    words: words.map((word) => (clueless.includes(word) ? { ...word, clue: missingLettersClue(word, words) } : word)),
  };
}

/** The words go into a list of their own first, which can be edited like any other. */
export async function reviewForClass(desk: Desk, review: Review, className: string): Promise<Receipt> {
  const { kind, words } = withKind(desk, review, filledOut(review.words.slice(0, MOST_WORDS), review));
  const { language, rules } = likeOf(review, desk.view as View);
  const name = `${className} review ${dayOf(desk.ports.now())}`.trim();
  const forms = { ...DEFAULT_CHOICES.forms, grid: { ...DEFAULT_CHOICES.forms.grid, setApart: true } };
  await addWordsAsList(desk, name, words, rules, { language, forms });
  const { text } = await generate(desk, kind);
  const share =
    words.length < review.words.length
      ? `the ${words.length} most missed of ${review.words.length} words`
      : plural(review.words.length, 'missed word');
  const extra = words.length - review.words.length;
  return { text: `“${name}” lists ${share}${extra > 0 ? `, and ${extra} more from the same homework` : ''}. ${text}` };
}

/** A page for each pupil, with their name as its title. Pupils with the same words share one search. */
export function startReviewForEach(desk: Desk, review: Review): Making<PrintRun> {
  const view = desk.view as View;
  const [like, { style }] = [likeOf(review, view), view.preferences.settings];
  const chosen = review.pupils.map(({ misses }) =>
    [...new Set([...misses, ...review.words.keys()])]
      .slice(0, Math.min(Math.max(misses.length, USUAL_WORDS), MOST_WORDS))
      .sort((a, b) => a - b),
  );
  const different = [...new Map(chosen.map((indexes) => [`${indexes}`, indexes])).values()];
  const making = inTurn(different, (indexes) => {
    const { kind, words } = withKind(
      desk,
      review,
      filledOut(
        indexes.map((i) => review.words[i]),
        review,
      ),
    );
    return startReview(kind, words, like, { ...style, classBlank: false }, desk.ports.random);
  });
  return mapped(making, (puzzles) => {
    if (puzzles.length < different.length) throw new Refusal('It was stopped, so there is no PDF.');
    const sheets = review.pupils.map(({ name }, i) => {
      const puzzle = puzzles[different.findIndex((indexes) => `${indexes}` === `${chosen[i]}`)];
      const worksheet = worksheetOf({ ...puzzle, style: { ...puzzle.style, title: name } });
      return { ...worksheet, name: 'Review for each pupil', blanks: worksheet.blanks.slice(1) };
    });
    return { sheets, keys: sheets };
  });
}

export function describeReviewForEach({ pupils }: Review): string {
  const [none, many] = [
    pupils.filter(({ misses }) => misses.length === 0),
    pupils.filter(({ misses }) => misses.length > MOST_WORDS),
  ];
  return [
    `It has a page for each of ${plural(pupils.length, 'pupil')}, and then the answer keys.`,
    none.length > 0 && `${none.length} missed no words, and got the words that the class missed.`,
    many.length > 0 && `${many.length} missed over ${MOST_WORDS} words, and got their latest ${MOST_WORDS}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** A new puzzle with the same grade, size and other choices. */
export function freshNumbers(desk: Desk, { kind, options }: NonNullable<Review['numbers']>): Promise<Receipt> {
  return desk.act(async ({ preferences }) => {
    const recipe = { ...recipeOf(kind, null, preferences, ''), options, seed: '' };
    const puzzle = await desk.ports.search(startPuzzle(recipe, desk.ports.random), preferences.settings.budgetMs);
    return {
      text: `Made ${nameOf(await desk.add({ puzzles: [puzzle], delivery: DEFAULT_DELIVERY }, null, null))}.`,
    };
  });
}
