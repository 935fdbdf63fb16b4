import * as v from 'valibot';
import { plural } from '../base/plural';
import { kindNamed } from '../kinds/kinds';
import { LANGUAGES } from '../languages/languages';
import { isTest } from '../outputs/web/aids';
import { levelLabel } from '../worksheet/levels';
import { HelpStyle, STYLE_FIELDS, type Style } from '../worksheet/style';
import { restyled } from './changes';
import { Delivery } from './delivery';
import { aidsFor } from './homework/links';
import { levelsOf } from './print-run';
import type { Contents } from './protocol';

/** All that makes a puzzle easier or harder. It reaches the next puzzle only through "Use the same choices as last time". */
export const Help = v.object({
  style: v.optional(HelpStyle, {}),
  delivery: v.optional(v.pick(Delivery, ['copies', 'aids']), {}),
});
export type Help = v.InferOutput<typeof Help>;

export const AID_NAMES = { check: 'Check', hint: 'Hint', solution: 'Show solution', timer: 'Timer', score: 'Score' };

export function helpIn({ puzzles: [{ style }], delivery }: Contents): Help {
  return v.parse(Help, { style, delivery });
}

/** For the parts that a tick does not name. */
const NAMES: { [P in keyof Style]?: (value: Style[P]) => string } = {
  title: (title) => (title ? `the title “${title}”` : 'its usual title'),
  instructions: (text) => (text ? 'new instructions' : 'no instructions'),
  language: (code) => `headings in ${LANGUAGES[code].name}`,
  starters: (which) =>
    ({ none: 'no given letters', first: 'first letters', vowels: 'vowels', even: 'letters for hard words' })[which],
  lettersTo: (levels) =>
    `letters and lines for ${{ support: 'Support only', 'support-and-core': 'Support and Core', all: 'all levels' }[levels]}`,
  levels: (on) => (on ? 'levels' : 'no levels'),
  chosenLetters: ({ length }) => plural(length, 'chosen letter'),
  shownLevel: (level) => `${levelLabel(level)} shown`,
  emptySquares: (shade) => `${{ open: 'white', grey: 'grey', black: 'black' }[shade]} empty squares`,
};

/** What a puzzle has with this style, such as "word bank" or "no lengths after clues". */
export function styleNames(style: Partial<Style>): string[] {
  return Object.entries(style).map(
    ([name, value]) =>
      NAMES[name as keyof Style]?.(value as never) ??
      `${value ? '' : 'no '}${STYLE_FIELDS[name as keyof typeof STYLE_FIELDS].label.toLowerCase()}`,
  );
}

/** Such as "word bank" and "no Hint", for each part that is not the default and that this kind of puzzle can take. */
export function namesOf(help: Help, { puzzles: [puzzle] }: Contents): string[] {
  const { fixedStyle } = kindNamed(puzzle.kind);
  const [usual, own] = [v.parse(HelpStyle, fixedStyle), v.parse(HelpStyle, { ...help.style, ...fixedStyle })];
  const differing = Object.entries(own).filter(([name, value]) => value !== usual[name as keyof typeof usual]);
  const { copies, aids } = help.delivery;
  const counts = levelsOf(restyled([puzzle], own)[0]).map((level) => copies[level]);
  const apartFromTest = isTest(aids) ? aidsFor(false, aids) : aids;
  const switchedOff = Object.entries(AID_NAMES).filter(([aid]) => !apartFromTest[aid as keyof typeof aids]);
  return [
    ...styleNames(Object.fromEntries(differing)),
    ...(counts.length > 1 && counts.some((count) => count !== null)
      ? [`${counts.map((n) => n ?? 1).join(' + ')} copies`]
      : []),
    ...(isTest(aids) ? ['Test'] : []),
    ...switchedOff.map(([, name]) => `no ${name}`),
  ];
}
