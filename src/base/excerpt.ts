/** A character of a script that puts no spaces between its words. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmr}\p{sc=Mymr}\p{sc=Tibt}]/u;
/** Up to the last end of a word, less the comma or bar that would lead to the next. */
const WHOLE_WORDS = new RegExp(`^.*[^\\s,;:|](?=[,;:|]*\\s|(?!\\p{M})${UNSPACED.source})`, 'su');

/** The text, or its first words and an ellipsis, in at most `length` characters. Only a first word is ever cut. */
export function excerpt(text: string, length: number): string {
  const start = clipped(text, length);
  if (start === text) return text;
  const words = WHOLE_WORDS.exec([...text].slice(0, length).join(''));
  return words ? `${words[0]}…` : start;
}

/** As `excerpt`, but cut at the limit, even inside a word. Stored keys and names rely on the cut staying there. */
export function clipped(text: string, length: number): string {
  if (text.length <= length) return text;
  const characters = [...text];
  return characters.length > length ? `${characters.slice(0, length - 1).join('')}…` : text;
}

/** Such as "A1, A2 and 3 more". */
export function firstFew(items: readonly string[], most: number): string {
  return items.slice(0, most).join(', ') + (items.length > most ? ` and ${items.length - most} more` : '');
}
