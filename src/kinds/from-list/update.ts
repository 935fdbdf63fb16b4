// Brings a puzzle up to date by pinning the answers that it already has and laying out the new ones around them. If
// that cannot be done, ever more answers are set free: one alone, one with those that cross it, whatever was cut off,
// the outer parts of the grid, and at last all of it. The first attempt that holds every answer wins.

import { MAX_ANSWERS } from '../../base/limits';
import { inStages, inTurn, type Making, mapped, type Stages } from '../../base/making';
import { Refusal } from '../../base/refusal';
import type { Placement } from '../../layout/placement';
import { headingLanguages } from '../../wordlist/language-in';
import { byRow, type ListEntry, type WordList } from '../../wordlist/word-list';
import { withLettersRespelled } from '../../worksheet/chosen-letters';
import { identityOf } from '../../worksheet/grid';
import { piecesOf } from '../../worksheet/pieces';
import { positionsOf } from '../../worksheet/squares';
import { defaultTitles } from '../../worksheet/title';
import type { ListSearch } from '../kind';
import { type Arrangement, startArranging, unplacedOf } from './arrange';
import { compare, type Differences, isRetitled } from './compare';
import type { ListPuzzle, PlacedEntry } from './list-puzzle';
import { listWordsOf, noticesFor, passedOverIn } from './make';
import { keepingGrid, layoutOptionsOf, mainPieceOf, placementOf, regrid } from './regrid';
import { answersOf } from './versions';

type Pins = Map<ListEntry, Placement>;

const MOST_FREED_ALONE = 40;
const CORE_SHARES = [1, 0.85, 0.7, 0.5, 0.25, 0];

/** Updates a puzzle, or each version of a class set. `sheetName` is of the list's tab. */
export function startUpdate<P extends ListPuzzle>(
  puzzles: readonly P[],
  list: WordList,
  sheetName = '',
  update: ListSearch<P>['updating'] = updating,
): Making<P[]> {
  if (list.fault) throw new Refusal(list.fault.message);
  const titles = isRetitled(puzzles[0], list) ? defaultTitles(list.title, sheetName) : puzzles[0].titles;
  const updates = inTurn(puzzles, (puzzle) => inStages(update({ ...puzzle, titles }, list)));
  return mapped(updates, (updated) => {
    if (!updates.done()) throw new Refusal('The update was stopped, and nothing has changed.');
    if (answerSets(updated) <= answerSets(puzzles)) return updated;
    throw new Refusal(
      'The changed answers do not fit every version. Generate a new puzzle, and make the versions again.',
    );
  });
}

function answerSets(puzzles: readonly ListPuzzle[]): number {
  return new Set(puzzles.map(answersOf)).size;
}

/** The puzzle with all that its list now says, but for the rows themselves. */
export function asListed<P extends ListPuzzle>(puzzle: P, list: WordList, { respelled }: Differences): P {
  return {
    ...puzzle,
    style: { ...puzzle.style, chosenLetters: withLettersRespelled(puzzle.style.chosenLetters, respelled) },
    rules: list.rules,
    rightToLeft: list.rightToLeft,
    columnLanguages: headingLanguages(list),
    listInstructions: list.instructions,
    listWords: listWordsOf(list),
    pickedFrom: puzzle.pickedFrom && list.entries.length,
    passedOver: passedOverIn(list),
  };
}

export function* updating<P extends ListPuzzle>(puzzle: P, list: WordList): Stages<P> {
  const differences = compare(puzzle, list);
  const { kept, respelled, removed, added, waiting } = differences;
  /** The puzzle with these rows of the list in its grid or left out of it. */
  const withRows = (placed: Arrangement['placed'], unplaced: ListEntry[]): P => {
    const leftOut = byRow([...list.leftOut, ...unplaced.map((row) => unplacedOf(row, 'blocked', []))]);
    const notices = noticesFor(list, [...placed, ...unplaced]);
    return regrid({ ...asListed(puzzle, list, differences), leftOut, notices }, placed);
  };
  if (respelled.size + removed.length + added.length === 0) {
    const placed = [...kept].map(([entry, row]) => ({ ...row, ...placementOf(entry) }));
    return keepingGrid(puzzle, withRows(placed, waiting));
  }

  // A row that found room in only some versions would make them differ.
  const retried = puzzle.version === null ? waiting : [];
  const rows = [...kept.values(), ...respelled.values(), ...added, ...retried];
  if (rows.length > MAX_ANSWERS)
    throw new Refusal(`The list now has too many answers. A puzzle can have only ${MAX_ANSWERS}.`);
  // Nothing moves for a bonus answer, or for one left out or set apart before unless a new word might link it.
  const mightLink = respelled.size + added.length > 0;
  const mainPiece = new Set(mainPieceOf(puzzle));
  const outside = [...retried, ...[...kept].flatMap(([entry, row]) => (mainPiece.has(entry) ? [] : [row]))];
  const optional = new Set(
    [...outside.filter(({ bonus }) => bonus || !mightLink), ...added.filter(({ bonus }) => bonus)].map(
      ({ answer }) => answer,
    ),
  );
  const needed = <T extends { answer: string }>(some: T[]): T[] => some.filter(({ answer }) => !optional.has(answer));
  /** An answer that is set apart counts for less than one that is joined to the main piece. */
  const holds = ({ placed, notices }: Arrangement): number =>
    needed(placed).length - needed(notices).length / MAX_ANSWERS;

  const options = layoutOptionsOf(puzzle, puzzle.seed);
  const attempts = pinsToTry(puzzle, differences);
  let best: Arrangement | null = null;
  for (const [i, pins] of attempts.entries()) {
    // With no pins it is the search that Generate would make.
    const work = startArranging(rows, { ...options, effort: pins.size > 0 ? 'quick' : options.effort }, pins);
    yield { work, span: [i / attempts.length, (i + 1) / attempts.length], best: () => puzzle };
    const arrangement = work.best();
    if (!best || holds(arrangement) > holds(best)) best = arrangement;
    const reasons = [
      ...needed(arrangement.leftOut).map(({ reason }) => reason),
      ...needed(arrangement.notices).map(({ obstacle }) => obstacle),
    ];
    // Moving answers cannot help those that share no letter, unless they are enough to make a larger grid.
    const isSettled = reasons.every((reason) => reason === 'no-shared-letter');
    if (isSettled && reasons.length < arrangement.placed.length - arrangement.notices.length) break;
  }

  const { placed } = best as Arrangement;
  const inGrid = new Set(placed.map(identityOf));
  return withRows(
    placed,
    [...new Set([...rows, ...waiting])].filter((row) => !inGrid.has(identityOf(row))),
  );
}

function pinsToTry(puzzle: ListPuzzle, { kept, respelled }: Differences): Pins[] {
  const mainPiece = mainPieceOf(puzzle).filter((entry) => kept.has(entry));
  const pinsOf = (entries: PlacedEntry[]): Pins =>
    new Map(entries.map((entry) => [kept.get(entry) as ListEntry, placementOf(entry)]));
  const inPlace = [...respelled].map(([entry, row]): [ListEntry, Placement] => [row, placementOf(entry)]);

  // Each piece is in the order of distance from its first answer, so its start is a connected core.
  const [main = []] = piecesOf({ ...puzzle, entries: mainPiece }).sort((a, b) => b.length - a.length);
  const cutOff = mainPiece.filter((entry) => !main.includes(entry));
  const loosest = [...cutOff, ...[...main].sort((a, b) => a.crossed - b.crossed)].slice(0, MOST_FREED_ALONE);
  // Each answer with those that cross it, which can then swing round to bridge a gap.
  const clusters = loosest.map((entry) => mainPiece.filter((other) => meet(entry, other)));
  const cores = CORE_SHARES.map((share) => main.slice(0, Math.floor(share * main.length)));
  const keeps = [
    mainPiece,
    ...[...loosest.map((entry) => [entry]), ...clusters].map((free) =>
      mainPiece.filter((entry) => !free.includes(entry)),
    ),
    ...cores,
  ];
  return [
    ...(inPlace.length > 0 ? [new Map([...pinsOf(mainPiece), ...inPlace])] : []),
    ...keeps
      .sort((a, b) => b.length - a.length)
      .filter((keep, i) => keep.length > 0 || keeps[i - 1]?.length !== 0)
      .map(pinsOf),
  ];
}

function meet(a: PlacedEntry, b: PlacedEntry): boolean {
  return positionsOf(a).some(({ row, col }) => positionsOf(b).some((at) => at.row === row && at.col === col));
}
