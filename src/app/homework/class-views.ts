// The Marks and Pupils tabs. Each has one row of headings and nothing hidden, so that it can be copied as it is.

import { firstFew } from '../../base/excerpt';
import type { Assignment, Markbook, Pupil } from './markbook';
import { byClassAndName, classText, emailsOf, otherNamesOf, pupilsHere } from './pupils';
import type { Standing } from './scores';
import { FILLS, ID, type TabLayout, type TabView, type Texts, type ViewRow } from './tab-view';
import { meanOf } from './your-mark';

function viewOf(
  markbook: Markbook,
  pupils: Pupil[],
  widths: [heading: string, width: number][],
  cellsOf: (pupil: Pupil) => ViewRow['cells'],
): TabView {
  const hasEmails = markbook.pupils.some(({ email }) => email);
  const rows = pupils.sort(byClassAndName).map((pupil) => {
    const email = hasEmails && { Email: { value: emailsOf(markbook, pupil)[0] ?? '' } };
    const cells = { Class: { value: classText(pupil) }, Name: { value: pupil.name }, ...email, ...cellsOf(pupil) };
    return { id: `${pupil.id}`, cells };
  });
  const first = Object.entries({ [ID]: 36, Class: 90, Name: 170, ...(hasEmails && { Email: 190 }) });
  return { top: [], typed: [], columns: [...first, ...widths].map(([value, width]) => ({ value, width })), rows };
}

export function marksView(markbook: Markbook, standings: Map<Assignment, Standing[]>): TabView {
  const shown = markbook.assignments.filter(
    ({ works, typed, tab }) => works.length + typed.length > 0 || tab.drawnFrom,
  );
  const columns = [...new Set(shown.map(({ column }) => column))];
  const found = new Map(
    [...standings].flatMap(([{ column, title }, all]) =>
      all.map((standing) => [`${standing.pupil.id} ${column}`, { ...standing, title }]),
    ),
  );
  const widths = ['Mean', 'Late', ...columns].map((heading, i): [string, number] => [heading, i === 0 ? 50 : 100]);
  return viewOf(markbook, pupilsHere(markbook), widths, ({ id }) => {
    const own = columns.map((column) => found.get(`${id} ${column}`));
    const late = own.filter((standing) => standing?.isLate).map((standing) => standing?.title);
    const marks = own.map((standing, i) => [
      columns[i],
      { value: standing?.result ?? '', fill: standing?.isLate ? FILLS.yellow : FILLS.none },
    ]);
    return {
      Mean: { value: meanOf(own.map((standing) => standing?.result)) },
      Late: { value: late.join(', ') },
      ...Object.fromEntries(marks),
    };
  });
}

/** One who has been taken off stays here, so that they can be put back. */
export function pupilsView(markbook: Markbook): TabView {
  const pupils = markbook.pupils.filter(({ joinedTo }) => !joinedTo);
  return viewOf(markbook, pupils, Object.entries({ 'Other names': 220, 'Taken off': 80 }), (pupil) => ({
    'Other names': { value: [...new Set(otherNamesOf(markbook, pupil).map(({ name }) => name))].join('; ') },
    'Taken off': { value: pupil.isTakenOff ? 'yes' : '' },
  }));
}

/** A warning if the Pupils tab has rows of the teacher's, who may think that they have added pupils. */
export function strayNames(texts: Texts, { headingRow, ids }: TabLayout): string[] {
  const rows = texts.filter((_, row) => !ids[row]).slice(headingRow);
  const typed = rows.map((line) => line.filter(Boolean).join(' ')).filter(Boolean);
  if (typed.length === 0) return [];
  return [
    `Names typed on the Pupils tab are not added: ${firstFew(typed, 3)}. Use Add a class list, and delete those rows.`,
  ];
}
