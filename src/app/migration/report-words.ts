// A report that format 2 drew is known only by its text, so this gives today's text as it was then. A sentence that is
// missing here does no harm: the tab is taken for the teacher's own work, and stays beside a new one.

import type { SheetPlan } from '../../outputs/sheets/plan';

/** Whole cells. */
const HEADINGS = new Map([
  ['Please check', 'Worth a look'],
  ['Not used', 'Passed over'],
  ['Puzzle code', 'Seed'],
  ['If they need help', 'If they are stuck'],
  ['These need a clear clue', 'Need a clear clue'],
  ['Percent', 'Share'],
]);

const PHRASES = [
  ['same size, difficulty', 'same size, grade'],
  ['Write it in a simple way, such as', 'Write it plainly, such as'],
  ['has a date, which is used as you see it.', 'holds a date, used as shown.'],
  ['With its spaces and brackets,', 'With its spaces and asides,'],
  ['Fix it or type over it.', 'Mend it or type over it.'],
  ['in simple letters', 'in plain letters'],
  ['words that cannot cross next to the grid', 'answers set apart'],
  [
    'No puzzle code makes this grid again, but it is saved with its answer key.',
    'No seed repeats this grid, but it is stored with its answer key.',
  ],
  ['this puzzle code', 'this seed'],
  [', because this search stopped early', ', as this search was cut short'],
  ['has none of the letters in the', 'shares no letter with the answers in the'],
  [
    'would touch another answer in every place where it could cross',
    'would run into another answer wherever it could cross',
  ],
  [
    'When the grid is too small, bonus answers are left out first, then the longest.',
    'When not everything fits the largest size, bonus answers go first, then the longest.',
  ],
  ['There is no room for it next to the grid.', 'The largest size leaves no room to set it apart.'],
  ['Or add it next to the grid.', 'Or have it set apart.'],
  ['is next to the grid, but the grid', 'is set apart, but the grid'],
  ['is next to the grid, because it', 'is set apart, because it'],
  ['To join it to the grid, add', 'To link it, add'],
  ['Other answers give one letter or none for', 'Crossings give at most one letter of'],
  ['The title shows', 'The title gives away'],
  ['is not the title, because it shows', 'is not the title, as it would give away'],
  ['is not printed, because it shows the answer', 'is not printed, as it would give away the answer'],
  ['The instructions show the answer', 'The instructions give away the answer'],
  ['shows the answer.', 'gives the answer away.'],
  [' contains “', ' holds “'],
  ['squares, and your limit is', 'squares and the largest size allows'],
  [
    '“Interlock” says how many of the squares are in two answers. A newspaper gets half or more, because it can use any word in the dictionary. A grid of your own words has less.',
    'Interlock is the share of squares that are in two answers. A newspaper reaches half or more by choosing its words from a whole dictionary, so a grid of your own words is bound to have less.',
  ],
];

export function asItWas(text: string): string {
  return HEADINGS.get(text) ?? PHRASES.reduce((old, [now, then]) => old.split(now).join(then), text);
}

export function inFormat2Words(report: SheetPlan): SheetPlan {
  return { ...report, cells: report.cells.map((line) => line.map((cell) => ({ ...cell, text: asItWas(cell.text) }))) };
}
