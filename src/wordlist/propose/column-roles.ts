// Which columns hold the answers and their clues. It is sure if only one or two are left once the numbering and the
// units are set aside, or if the header names them.

import { exactMeaning, isSectionHeading } from '../list-words';
import { answerColumnsOf, type ColumnRole, columnsWith } from '../reading';
import { blocksIn, clueWays, likelyPairs, namedPair, pairWays } from './column-pairs';
import { type Column, isLabelled } from './columns';
import { quizWays } from './quiz-roles';
import { all, paired, type Roles } from './roles';
import { sure, unsure, type Ways } from './ways';

/** Each way gives every column a role. */
export function columnWays(columns: Column[], chosen: Roles, wordsAlone: boolean): Ways<Roles> {
  const side = sideRoles(columns, chosen);
  const leavesAnswers = columns.some(({ number, isNumbering }) => !(number in side) && !isNumbering);
  const settled = leavesAnswers ? { ...side, ...chosen } : chosen;
  const unsettled = columns.filter(({ number }) => !(number in settled));
  const open = unsettled.filter(({ isNumbering }) => !isNumbering);
  const hasAnswers = answerColumnsOf({ columns: chosen }).length > 0;
  const quiz = hasAnswers ? null : quizWays(unsettled);
  const { ways, isSure } = quiz ?? mainWays(columns, open, settled);
  const whole = (way: Roles): Roles => {
    const roles = { ...way, ...settled };
    return { ...all(columns, 'unused'), ...all(likelyGroups(open, roles), 'group'), ...roles };
  };
  // Words alone need no clues, so there is nothing left to ask.
  if (hasAnswers && wordsAlone) return sure(whole(ways[0]));
  if (isSure || columns.length < 2) return { ways: ways.map(whole), isSure };
  // Whatever else a list has, its first two columns are very often the ones.
  const firstTwo = { ...all(columns, 'unused'), ...paired(columns[0], columns[1]) };
  return unsure(...ways.map(whole), firstTwo);
}

/** Those that a column's heading or its own words declare, unless the teacher has given the role to another. */
function sideRoles(columns: Column[], chosen: Roles): Roles {
  const saysBonus = ({ label, values }: Column, at: number): boolean =>
    label ? label.kind === 'bonus' : at > 1 && values.every((value) => exactMeaning(value) === 'bonus');
  const found: [ColumnRole, Column[]][] = [
    ['bonus', columns.filter(saysBonus).slice(0, 1)],
    ['easy-clue', columns.filter(isLabelled('easy-clue')).slice(0, 1)],
    ['hard-clue', columns.filter(isLabelled('hard-clue')).slice(0, 1)],
    ['group', columns.filter(({ isUnits }) => isUnits)],
  ];
  const unchosen = found.filter(([role]) => columnsWith({ columns: chosen }, role).length === 0);
  return Object.assign({}, ...unchosen.map(([role, some]) => all(some, role)));
}

/** An unused column that may hold units. All that comes of it is a menu to choose one from. */
function likelyGroups(open: Column[], roles: Roles): Column[] {
  const unused = open.filter(({ number }) => !(number in roles));
  const merged = open.slice(0, 1).filter(({ isNearlyEmpty }) => isNearlyEmpty);
  const repeating = unused.filter(({ repeats, isClutter }) => repeats && !isClutter);
  return Object.values(roles).includes('group')
    ? []
    : [...unused.filter(isLabelled('group')), ...merged, ...repeating].slice(0, 1);
}

function mainWays(columns: Column[], open: Column[], settled: Roles): Ways<Roles> {
  const having = (...roles: ColumnRole[]): Column[] => columns.filter(({ number }) => roles.includes(settled[number]));
  const [answer] = having('answer');
  const [clue] = having('clue', 'sentence');
  const given = having('answer', 'clue', 'sentence');
  if (open.length === 0 || given.length > 1 || having('words', 'option').length > 0) return sure({});
  if (given.length > 0) {
    const pair = namedPair(open, answer, clue);
    return pair ? clueWays(pair) : unsure(...likelyPairs(open, answer, clue));
  }
  if (open.length === 1) return oneColumn(open[0]);
  if (open.every(({ heading }) => isSectionHeading(heading))) return sure(all(open, 'answer'));
  const blocks = blocksIn(open);
  if (blocks.isSure) return blocks;
  const pair = namedPair(open);
  if (pair) return pairWays(pair);
  // A list of one row is a row of words, and not one answer with its clue.
  const headed = open[0].cells.length === 1 ? open : open.filter(isLabelled('answer'));
  const ways =
    headed.length > 2 ? [all(headed, 'answer'), ...likelyPairs(open)] : [...likelyPairs(open), all(open, 'answer')];
  const hasEmptyColumn = open[2]?.number > open[1].number + 1;
  return hasEmptyColumn ? unsure(...blocks.ways, ...ways) : unsure(...ways, ...blocks.ways);
}

/** A cell of "rain, train, paint" may hold three answers or one, and so may "rain train paint". */
function oneColumn(column: Column): Ways<Roles> {
  const one = all([column], 'answer');
  const several = all([column], 'words');
  return column.isRuns || column.isPhrases ? unsure(several, one) : sure(one);
}
