// What a teacher should know before several sets go into one booklet or pack, where only one of them is in sight.
import { firstFew } from '../base/excerpt';
import { Refusal } from '../base/refusal';
import { isFromList, type Puzzle, worksheetOf } from '../kinds/kinds';
import { cluesOf, type Worksheet } from '../worksheet/worksheet';
import type { FoundList, OpenSet } from './protocol';
import { nameOf } from './receipt';
import { behindBy, ownListOf } from './standing';

const MOST_NAMED = 6;

/** In quotation marks. Those that share a title are told apart by their place in the order. */
export function quotedNames(sets: readonly (readonly Puzzle[])[]): string[] {
  const titles = sets.map((puzzles) => `“${worksheetOf(puzzles[0]).name}”`);
  return titles.map((title, i) =>
    titles.indexOf(title) < titles.lastIndexOf(title) ? `${title} (no. ${i + 1})` : title,
  );
}

/** What opening the set alone would say of it. `found` is its list, if it still has one. */
export function warningsOn(set: OpenSet, name: string, found: FoundList | null): string[] {
  const puzzles = set.puzzles.filter(isFromList);
  const problems = set.typingProblems.map((problem) => `${name}: ${problem}`);
  if (!found || puzzles.length === 0) return problems;
  const list = ownListOf(puzzles[0], found);
  if (!list) return problems;
  const behind = list.fault ? 'the list cannot be used as it is now' : behindBy(puzzles, found, list, false);
  return behind
    ? [...problems, `Your list has changed for ${name}: ${behind}. Open the puzzle to update it.`]
    : problems;
}

function gridOf({ entries }: Puzzle): string {
  return `${entries.map(({ row, col, direction, cells }) => [row, col, direction, ...cells].join()).sort()}`;
}

/** One warning for each group of sets that share a grid, whatever their kinds and clues. */
export function sameGridWarnings(sets: readonly (readonly Puzzle[])[], quoted = quotedNames(sets)): string[] {
  const namesByGrid = new Map<string, string[]>();
  for (const [i, name] of quoted.entries()) {
    for (const grid of new Set(sets[i].map(gridOf))) namesByGrid.set(grid, [...(namesByGrid.get(grid) ?? []), name]);
  }
  const warnings = [...namesByGrid.values()].flatMap((names) => {
    const listed = names.length === 2 ? names.join(' and ') : firstFew(names, MOST_NAMED);
    return names.length > 1 ? `${listed} have the same grid, so one shows the answers to another.` : [];
  });
  return [...new Set(warnings)];
}

/** A set opens without the pictures that have gone missing, and a clue may have been nothing else. */
export function refuseBlankClues(set: OpenSet, sheets: readonly Worksheet[]): void {
  const hasBlank = (sheet: Worksheet): boolean =>
    sheet.isClued && cluesOf(sheet).some(({ text, picture }) => !text && !picture);
  if (set.typingProblems.length > 0 && sheets.some(hasBlank))
    throw new Refusal(`${nameOf(set)} would have empty clues. ${set.typingProblems.join(' ')}`);
}
