import { type Making, mapped } from '../../base/making';
import { Refusal } from '../../base/refusal';
import { readList } from '../../wordlist/read-list';
import { tableOf, type WordList } from '../../wordlist/word-list';
import type { Arrangement } from '../from-list/arrange';
import { startListPuzzle } from '../from-list/make';
import { type Pile, type Preference, rankBy } from '../from-list/pick';
import type { Order } from '../kind';
import type { Newspaper } from './newspaper';
import type { NewspaperOptions } from './options';
import { largestOf, misfitOf, type Stock, startSetting } from './set-grid';

const NOT_ENGLISH =
  'The built-in words are English, and this list seems to be in another language. It has too few words to fill a ' +
  'newspaper grid, so make an ordinary crossword. If the list is English, set the puzzle’s language to English.';

const TOO_FEW_WORDS = 'Too few words are left to fill this grid. Choose a smaller size, or an older age.';

/** A general puzzle is made from this. */
const emptyList = (): WordList => ({ ...readList(tableOf([]), { language: 'en', keepAccents: false }), fault: null });

export function startNewspaper(order: Order<NewspaperOptions>, preference?: Preference): Making<Newspaper> {
  const { options, titles, bank, isForeign = false } = order;
  const list = order.list ?? emptyList();
  const style = { ...order.style, emptySquares: order.style.emptySquares === 'grey' ? 'grey' : 'black' } as const;
  const { rules, instructions: listInstructions } = list;
  const stock: Stock = {
    options,
    rules,
    style,
    titles,
    listInstructions,
    isForeign,
    bank,
    avoided: [],
    own: list.otherUnits?.() ?? [],
  };
  const largest = largestOf(stock);

  const arrange = (piles: Pile[], ranked: Preference): Making<Arrangement> => {
    const rank = rankBy(ranked, (entry) => !misfitOf(entry, largest));
    const rows = piles.flatMap(({ entries, count }) => [...entries].sort((a, b) => rank(a) - rank(b)).slice(0, count));
    if (rows.length > 0 && rows.every((row) => misfitOf(row, largest)))
      throw new Refusal(
        `This grid needs answers of 3 to ${largest} letters, and the list has none. Make an ordinary crossword.`,
      );
    return mapped(startSetting(rows, stock, { ...options, seed: order.seed, steps: order.steps }), (arrangement) => {
      const { placed, leftOut, cutShort } = arrangement;
      if (placed.length === 0) throw new Refusal(isForeign ? NOT_ENGLISH : TOO_FEW_WORDS);
      if (rows.length > 0 && leftOut.length === rows.length && !cutShort)
        throw new Refusal('No newspaper grid was found for any of these answers. Make an ordinary crossword.');
      return arrangement;
    });
  };
  return mapped(startListPuzzle({ ...order, list, style }, preference, arrange), (puzzle) => ({
    ...puzzle,
    kind: 'newspaper',
    options: { ...options, ...puzzle.options },
    isForeign,
  }));
}
