import { excerpt } from './excerpt';

/** With what follows it, within the 255 bytes that a file system allows, even at four bytes each. */
const LONGEST = 45;

/** A title as the name of a file that any system can save. `ending` is our own text, with the extension. */
export function fileName(title: string, ending: string): string {
  const safe = title.replace(/[\p{C}\s<>:"/\\|?*]+/gu, ' ').replace(/^[. ]+/, '');
  return `${excerpt(safe.trim(), LONGEST + 1).replace(/…$/, '') || 'Crossword'}${ending}`;
}
