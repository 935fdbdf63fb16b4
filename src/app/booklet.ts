// Chooses what a booklet holds of each set. A booklet is one pupil's, so each set gives it one sheet.
import { worksheetOf } from '../kinds/kinds';
import type { PrintRun } from '../outputs/print/options';
import { levelLabel } from '../worksheet/levels';
import { keyWithoutLevels, printRunOf } from './print-run';
import type { Contents } from './protocol';

export interface SetToPrint extends Contents {
  links?: PrintRun['links'];
}

function choiceFrom({ puzzles, delivery: { largePrint, task }, links = {} }: SetToPrint) {
  // Sheets A and B in one pupil's hands would be every answer.
  const { sheets } = printRunOf(puzzles.slice(0, 1), {}, task === 'pairs' ? 'solve' : task);
  const { level } = worksheetOf(puzzles[0]);
  const sheet = sheets.find((each) => each.level === level) ?? sheets[0];
  const ways = [
    puzzles.length > 1 && `as version ${puzzles[0].version}`,
    sheet.levelMark && `at the level ${levelLabel(sheet.level)}`,
    task === 'pairs' && 'with its clues and not as pair work',
    task === 'write-clues' && 'with its answers and lines for the clues',
    largePrint && 'in large print',
  ].filter(Boolean);
  const remark = ways.length > 0 ? `“${sheet.name}” is printed ${ways.join(', ')}.` : '';
  return { sheet, key: keyWithoutLevels(puzzles[0]), own: { largePrint, link: links[sheet.levelMark] }, remark };
}

/** `remarks` say which sheet was taken, wherever there was a choice. */
export function bookletRunOf(sets: readonly SetToPrint[]): { run: PrintRun; remarks: string[] } {
  const choices = sets.map(choiceFrom);
  return {
    run: {
      sheets: choices.map(({ sheet }) => sheet),
      keys: choices.map(({ key }) => key),
      booklet: choices.map(({ own }) => own),
    },
    remarks: choices.map(({ remark }) => remark).filter(Boolean),
  };
}
