import * as v from 'valibot';
import { excerpt } from '../base/excerpt';
import { once } from '../base/once';
import type { Puzzle } from '../kinds/kinds';
import { LANGUAGES } from '../languages/languages';
import { titlingOf } from '../worksheet/title';
import { ignoringFailure } from './ignoring-failure';
import { property, setProperties } from './properties';

/** In characters of up to two units each. With its ending, a name stays within a tab's 100 units. */
const LONGEST_STEM = 30;

/** Tabs bear these names while they are being added, so that the next run knows what a killed one left. */
export const SCRAP_NAMES = [1, 2, 3].map((number) => `Interlock is working ${number}`);

/** The report stays last, as its scrap name is the one that shows that naming was cut short. */
const KEY_FIRST = [1, 0, 2];

/** The names that some tabs would like: their first choice, their second, and so on without end. */
export type Naming = (choice: number) => string[];

export function stemOf(title: string): string {
  return excerpt(title.replace(/\s+/g, ' '), LONGEST_STEM);
}

/** The plain title is often the name of the list's own tab. */
export function setNaming([first]: Puzzle[]): Naming {
  const { title } = titlingOf(first);
  const { puzzle, key } = LANGUAGES[first.style.language].words.tabs;
  return (choice) => {
    const stem = choice <= 1 ? stemOf(title) : `${stemOf(title)} (${choice})`;
    return [choice === 1 ? `${stem} ${puzzle}` : stem, `${stem} ${key}`, `${stem} report`];
  };
}

export function tabNaming(name: string): Naming {
  return (choice) => [choice === 0 ? name : `${name} (${choice + 1})`];
}

/**
 * Gives the tabs the first names that Sheets accepts, since reading every name in use takes a call a tab. For the same
 * reason, numbered names go on from the last one given.
 */
export function nameTabs(spreadsheet: Spreadsheet, sheets: Sheet[], naming: Naming): void {
  const verdicts = new Map<string, boolean>();
  const accepts = (name: string, i: number): boolean =>
    once(verdicts, name, () => ignoringFailure(() => sheets[i].setName(name)) !== undefined);
  // The first two choices share the key's name, so if that is in use, one refusal rules both out.
  const order = sheets.length === SCRAP_NAMES.length ? KEY_FIRST : [...sheets.keys()];
  const takes = (choice: number): boolean => order.every((i) => accepts(naming(choice)[i], i));
  if (takes(0) || takes(1)) return;
  const key = `numbered:${naming(0)[0]}`;
  const last = ignoringFailure(() => property(key, v.number())) ?? 1;
  let choice = last + 1;
  for (; !takes(choice); choice++) {
    if (choice - last > spreadsheet.getNumSheets()) throw new Error(`No tab could be named “${naming(choice)[0]}”.`);
  }
  ignoringFailure(() => setProperties({ [key]: choice }));
}

/** Names a set's tabs after its title, but for any that the teacher has named. New tabs have no `formerNames`. */
export function renameTabs(
  spreadsheet: Spreadsheet,
  sheets: (Sheet | null)[],
  formerNames: string[] | null,
  puzzles: Puzzle[],
): void {
  const naming = setNaming(puzzles);
  if (`${naming(0)}` === `${formerNames}`) return;
  const names = sheets.map((sheet) => sheet?.getName() ?? '');
  if (!formerNames && !names.some((name) => SCRAP_NAMES.includes(name))) return;
  // A long title may have been cut at a later place than it would be now.
  const stem = (formerNames ?? naming(0))[0].replace(/…$/, '');
  const ours = [...names.keys()].filter((i) => SCRAP_NAMES.includes(names[i]) || names[i].startsWith(stem));
  nameTabs(
    spreadsheet,
    ours.map((i) => sheets[i] as Sheet),
    (choice) => ours.map((i) => naming(choice)[i]),
  );
}
