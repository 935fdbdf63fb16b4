import { hashText } from '../../base/random';
import { Refusal } from '../../base/refusal';
import type { Puzzle } from '../../kinds/kinds';
import type { PrintRun } from '../../outputs/print/options';
import { type Aids, areSameAids, isTest } from '../../outputs/web/aids';
import { handoutOf } from '../../outputs/web/handout';
import { LEVEL_MARKS } from '../../worksheet/levels';
import type { Worksheet } from '../../worksheet/worksheet';
import { DEFAULT_DELIVERY } from '../delivery';
import { byLevel } from '../print-run';
import type { Contents, OpenSet } from '../protocol';
import type { Homework, ListedAssignment } from './requests';

const ADDRESS =
  /^https:\/\/script\.google\.com\/(a\/macros\/[\w.~-]+|a\/[\w.~-]+\/macros|macros)(?:\/u\/\d+)?\/s\/([\w-]{20,200})\/(exec|dev)(?:[/?#].*)?$/;

/**
 * The web app's address, from what the teacher pasted. Any "/u/1" is removed: it picks one of the teacher's signed-in
 * accounts, and would break the link for everyone else.
 */
export function webAppAddress(pasted: string): string {
  const [, path, id, end] = ADDRESS.exec(pasted.trim()) ?? [];
  if (end === 'exec') return `https://script.google.com/${path}/s/${id}/exec`;
  throw new Refusal(
    end
      ? 'That is the test address, which only you can open. Copy the one that ends in /exec, under Deploy > Manage deployments.'
      : 'That is not a web app’s address. It starts with https://script.google.com/ and ends in /exec.',
  );
}

/**
 * A hash of the puzzles as pupils see them, which tells whether a shared copy is still up to date. It leaves out the
 * page's own words and workings, or an update of Interlock would put every link behind.
 */
export function editionOf(puzzles: readonly Puzzle[]): number {
  const contentOf = (worksheet: Worksheet): unknown[] => {
    const { id, squares, clues } = handoutOf(worksheet, DEFAULT_DELIVERY.aids);
    const { language, instructions, wordGroups, smallLetters, emptySquares } = worksheet;
    return [id, squares, clues.map(({ hint }) => hint), language, instructions, wordGroups, smallLetters, emptySquares];
  };
  return hashText(JSON.stringify(byLevel(puzzles).map(({ worksheets }) => worksheets.map(contentOf))));
}

/** A test has no help. Practice has what the puzzle allows, or all of it if that is none. */
export function aidsFor(asTest: boolean, aids: Aids): Aids {
  return asTest || isTest(aids) ? { ...aids, check: !asTest, hint: !asTest, solution: !asTest } : aids;
}

export const modeOf = ({ aids }: { aids: Aids }): string => (isTest(aids) ? 'Test' : 'Practice');

export function describe({ aids, className }: Pick<ListedAssignment, 'aids' | 'className'>): string {
  return `${modeOf({ aids })}${className && ` for ${className}`}`;
}

/** A set's assignments whose links are open, each with whether it shows the puzzle as it now is. */
export function openLinksOf(
  { assignments }: Homework,
  { id, puzzles, delivery }: OpenSet,
): { assignment: ListedAssignment; isCurrent: boolean }[] {
  const edition = editionOf(puzzles);
  return assignments
    .filter((each) => each.state === 'open' && (each.setId === id || each.edition === edition))
    .sort((a, b) => b.made - a.made)
    .map((assignment) => {
      const aids = aidsFor(isTest(assignment.aids), delivery.aids);
      // Choosing Test, to share that too, says nothing of what help the practice should have.
      const isPracticeBeforeTest = isTest(delivery.aids) && !isTest(assignment.aids);
      const isCurrent = assignment.edition === edition && (isPracticeBeforeTest || areSameAids(aids, assignment.aids));
      return { assignment, isCurrent };
    });
}

/** Whether the puzzle has changed since it was last shared, which can be told without asking the server. */
export function hasChangedSinceShared({ puzzles, delivery: { sharedEdition } }: Contents): boolean {
  return sharedEdition !== null && editionOf(puzzles) !== sharedEdition;
}

export function classroomUrl(url: string, title: string): string {
  return `https://classroom.google.com/share?url=${encodeURIComponent(url)}&title=${encodeURIComponent(title)}`;
}

/** The links to print as QR codes, and what to tell the teacher of them. */
export function qrCodesFor(
  homework: Homework,
  set: OpenSet,
): { links: NonNullable<PrintRun['links']>; remark: string } {
  const { qrAssignment } = set.delivery;
  const chosen = qrAssignment
    ? homework.assignments.find(({ id }) => id === qrAssignment)
    : openLinksOf(homework, set)[0]?.assignment;
  if (chosen?.state !== 'open')
    return { links: {}, remark: 'The QR code is not printed, because its link has closed.' };
  const { links, edition } = chosen;
  if (edition !== editionOf(set.puzzles))
    return {
      links: {},
      remark:
        'The QR code is not printed, because its link shows the old puzzle. Make a new link in Hand out > As homework.',
    };
  return {
    links: Object.fromEntries(links.map(({ level, url }) => [links.length > 1 ? LEVEL_MARKS[level] : '', url])),
    remark: `The QR code opens: ${describe(chosen)}.`,
  };
}

export function linksToPrint(homework: Homework | null, set: OpenSet): PrintRun['links'] {
  return homework && set.delivery.withQr ? qrCodesFor(homework, set).links : {};
}
