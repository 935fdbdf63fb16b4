import { excerpt } from '../base/excerpt';
import { carrySpans } from '../wordlist/carry-spans';
import type { LetterRules } from '../wordlist/letters';
import { withSquareBars } from '../wordlist/with-square-bars';
import type { ListEntry } from '../wordlist/word-list';
import type { Choices } from './choices';
import type { Desk } from './desk';
import { givePictures } from './pictures/actions';
import { MAX_LIST_NAME_LENGTH, type View } from './protocol';

type Word = Pick<ListEntry, 'answer' | 'cells' | 'clue' | 'spans' | 'picture'>;

/**
 * Opens a new list, which can be edited like any other, and gives the name that it got. A name that is taken gains a
 * number. A `title` goes in the first row, so that the puzzle is called by that and not by the name.
 */
export async function addWordsAsList(
  desk: Desk,
  name: string,
  words: Word[],
  rules: LetterRules,
  { language, forms }: Pick<Choices, 'language' | 'forms'>,
  title?: string,
): Promise<string> {
  const above = [...(title ? [[title]] : []), ['Answer', 'Clue']];
  const rows = [...above, ...words.map((word) => [withSquareBars(word, rules), word.clue])];
  const clueSpans = [...above.map(() => null), ...words.map(({ spans, clue }) => carrySpans(spans, clue) ?? null)];
  const hasClues = words.some(({ clue, picture }) => clue || picture);
  const cells = hasClues ? { rows, clueSpans } : { rows: rows.map(([answer]) => [answer]) };
  await desk.change(() => desk.ports.call('addList', { name: excerpt(name, MAX_LIST_NAME_LENGTH), ...cells }));
  const { list } = desk.view as View;
  if (typeof list === 'string') return name;
  await desk.chooseForList(list, { language, keepAccents: rules.keepAccents, dropArticles: rules.dropArticles, forms });
  const pictures = new Map(words.flatMap(({ answer, picture }) => (picture ? [[answer, picture] as const] : [])));
  if (pictures.size > 0) await givePictures(desk, list, pictures);
  return list.sheetName;
}
