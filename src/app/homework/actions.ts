import { Refusal } from '../../base/refusal';
import { isTest } from '../../outputs/web/aids';
import { isSameName } from '../../play/names';
import type { Desk } from '../desk';
import type { Contents } from '../protocol';
import { nameOf, type Receipt } from '../receipt';
import { aidsFor, describe, editionOf, openLinksOf } from './links';
import { entriesOf } from './marks';
import { answersOf, areSameAnswers } from './pauses';
import type { Homework, HomeworkAction, ListedAssignment } from './requests';

export function askHomework({ ports }: Desk, action: HomeworkAction): Promise<Homework> {
  return ports.call('homework', { action, timeZone: new Intl.DateTimeFormat().resolvedOptions().timeZone });
}

/** The open tests that would pause a practice of this set, or with `asTest`, the practice links that it would pause. */
export function clashesOf({ assignments }: Homework, { puzzles }: Contents, asTest: boolean): ListedAssignment[] {
  const own = answersOf({ entries: entriesOf(puzzles) });
  return assignments.filter(({ aids, answers }) => answers && isTest(aids) !== asTest && areSameAnswers(answers, own));
}

/** Within a task, before a practice file goes out. A link can be paused while a test is open, and a file cannot. */
export async function refuseBesideTest(desk: Desk, sets: Contents[]): Promise<void> {
  if (!desk.ports.hasTabs || !desk.view?.preferences.settings.hasResults) return;
  const homework = await askHomework(desk, { do: 'look' });
  const [test] = sets.flatMap((set) => clashesOf(homework, set, false));
  if (test)
    throw new Refusal(
      `This practice would show the answers to “${test.title}” (${describe(test)}). First close that test under Results.`,
    );
}

export interface ShareTerms {
  asTest: boolean;
  className: string;
  closes: number;
}

/** Shares nothing unless the web app is set up, and the reply says whether it is. */
export function shareWithClass(desk: Desk, terms: ShareTerms): Promise<{ homework: Homework; receipt?: Receipt }> {
  const { asTest, className, closes } = terms;
  return desk.actOnSetAsShown(async (set) => {
    const aids = aidsFor(asTest, set.delivery.aids);
    const homework = await askHomework(desk, { do: 'share', setId: set.id, aids, className, closes });
    const open = openLinksOf(homework, set);
    const shared = open.find(
      ({ assignment, isCurrent }) =>
        isCurrent && isTest(assignment.aids) === asTest && isSameName(assignment.className, className),
    )?.assignment;
    if (!shared) return { homework };
    const change = { sharedEdition: editionOf(set.puzzles), qrAssignment: shared.id };
    desk.edit(({ delivery }) => ({ delivery: { ...delivery, ...change } }), false, set);
    const text = [
      `${nameOf(set)} now has ${shared.links.length > 1 ? 'a link for each level' : 'a link'}: ${describe(shared)}.`,
      open.some(({ isCurrent, assignment }) => !isCurrent && !assignment.isPaused) &&
        'The earlier link stays open until you close it under Results.',
      set.delivery.withQr && 'The QR code on the PDF now opens this link.',
      ...homework.remarks,
    ];
    return { homework, receipt: { text: text.filter(Boolean).join(' ') } };
  });
}
