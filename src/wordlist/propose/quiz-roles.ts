// The columns of a quiz bank. They are sure if the header names the question, the options and the right one.

import { shareOf } from '../../base/share-of';
import { isSameText, MARK, OPTION_HEADING, POINTER, RIGHT_HEADING, WRONG_HEADING } from '../quiz';
import type { ColumnRole } from '../reading';
import { asks, type Column, isLabelled } from './columns';
import { all, type Roles } from './roles';
import { sure, unsure, type Ways } from './ways';

/** Null if this is no quiz bank. */
export function quizWays(columns: Column[]): Ways<Roles> | null {
  const headed = columns.filter(({ heading }) => OPTION_HEADING.test(heading));
  const others = columns.filter((column) => !headed.includes(column));
  const asking = others.find(({ values }) => shareOf(values, asks) > 0.5);
  const question = headed.length > 0 ? (asking ?? others.find(isLabelled('clue'))) : asking;
  if (!question) return null;
  const after = columns.filter(({ number }) => number > question.number);
  const optionsBeside = (right?: Column): Column[] => {
    const before = after.filter(({ number }) => number < (right?.number ?? Infinity));
    return [headed, before, after.slice(1)].find(({ length }) => length > 0) ?? [];
  };
  const givesOption = (right: Column): boolean =>
    optionsBeside(right).length > 1 &&
    shareOf(right.cells, (text, at) => POINTER.test(text) || isAmong(optionsBeside(right), text, at)) > 0.7;
  const [named] = others
    .filter(({ heading }) => RIGHT_HEADING.test(heading))
    .sort(
      (a, b) =>
        Number(b.heading.toLowerCase().includes('correct')) - Number(a.heading.toLowerCase().includes('correct')),
    );
  const right = headed.length > 0 ? named : after.filter(givesOption).pop();
  const options = optionsBeside(right);
  const roles = { ...all([question], 'clue'), ...all(options, 'option') };
  if (!right) {
    const isMarked = options.filter(({ values }) => values.some((value) => MARK.test(value))).length > 1;
    return isMarked ? { ways: [roles], isSure: headed.length > 0 } : null;
  }
  const { ways, isSure } = rolesOfRight(right, options);
  return { ways: ways.map((role) => ({ ...roles, ...all([right], role) })), isSure: isSure && headed.length > 0 };
}

function isAmong(options: Column[], text: string, row: number): boolean {
  return options.some(({ cells }) => isSameText(cells[row], text));
}

/** A 2 may be the second option, the third, or the answer itself. One row alone never settles which. */
function rolesOfRight(right: Column, options: Column[]): Ways<ColumnRole> {
  if (options.some(({ heading }) => WRONG_HEADING.test(heading))) return sure('answer');
  const isAnOption = (text: string, at: number): boolean => isAmong(options, text, at);
  if (right.cells.some((text, at) => text.length === 1 && isAnOption(text, at)))
    return shareOf(right.cells, isAnOption) > 0.8 ? unsure('answer', 'right') : unsure('right', 'answer');
  const zeros = right.values.filter((text) => text === '0').length;
  if (zeros === 0 && !/index|idx/i.test(right.heading)) return sure('right');
  if (right.values.includes(`${options.length}`)) return unsure('right', 'right-from-0');
  return zeros > 1 ? sure('right-from-0') : unsure('right-from-0', 'right');
}
