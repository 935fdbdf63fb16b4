import { excerpt } from '../../base/excerpt';
import { plural } from '../../base/plural';
import type { Account, Labelled } from '../../worksheet/report';
import { accountOf, howToRepeat } from '../from-list/account';
import { isBuiltIn, type PlacedEntry, themeEntriesOf } from '../from-list/list-puzzle';
import type { Newspaper } from './newspaper';
import { AGE_BANDS } from './options';

export function newspaperAccountOf(puzzle: Newspaper): Account {
  const { entries, options, isForeign } = puzzle;
  const theme = themeEntriesOf(puzzle);
  const fromUnits = entries.filter((entry) => entry.isAdded && !isBuiltIn(entry));
  const fromBank = entries.filter(isBuiltIn);
  const { outcome, remarks } = accountOf(puzzle);
  const builtIn = `${plural(fromBank.length, 'built-in English word')} for ages ${AGE_BANDS[options.age]}`;
  const additions = [
    fromUnits.length > 0 && `${plural(fromUnits.length, 'word')} from your other units`,
    fromBank.length > 0 && builtIn,
  ].filter(Boolean);
  const sentences = [
    outcome,
    additions.length > 0 && `Interlock added ${additions.join(', and ')}`,
    isForeign && 'The built-in words are English, so they are not used',
  ];
  const named = (label: string, some: PlacedEntry[]): Labelled[] =>
    some.length > 0 ? [[label, excerpt(some.map(({ answer }) => answer).join(', '), 1000)]] : [];
  const choices = [`effort “${options.effort}”`, `ages ${AGE_BANDS[options.age]}`];
  if (options.size) choices.push(`size ${options.size}`);
  if (options.neverAdd) choices.push('the same words never to add');
  return {
    outcome: theme.length + puzzle.leftOut.length > 0 ? sentences.filter(Boolean).join('. ') : additions.join(', and '),
    remarks,
    facts: [
      ...named('From other units', fromUnits),
      ...named('Built-in words', fromBank),
      ['To make it again', howToRepeat(puzzle, choices)],
    ],
    footnote:
      '“Interlock” says how many of the squares are in two answers. About half of each answer’s letters are crossed.',
  };
}
