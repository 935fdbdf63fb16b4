// ipuz is JSON in which most things can be written in several ways, and whose texts are HTML.

import * as v from 'valibot';
import { MAX_ANSWERS } from '../base/limits';
import { plural } from '../base/plural';
import { plainText } from '../base/spans';
import { DIRECTIONS, type Direction } from '../layout/placement';
import {
  BARRED,
  DAMAGED,
  type ExchangeClue,
  type ExchangeFile,
  type ExchangeSquare,
  Unreadable,
} from './exchange-file';
import { spansOfHtml } from './html-spans';
import { pictureInData } from './picture-data';

const Word = v.pipe(v.union([v.string(), v.number()]), v.transform(String));
const Html = v.nullish(Word, '');
const Style = v.object({
  shapebg: v.nullish(v.string()),
  barred: v.nullish(v.string()),
  dotted: v.nullish(v.string()),
  color: v.optional(v.unknown()),
  highlight: v.optional(v.unknown()),
  imagebg: v.optional(v.unknown()),
  mark: v.nullish(v.object({ BR: v.nullish(Word) })),
});

/** A value alone stands for an object that has only that field. */
function orBare<S extends v.GenericSchema>(key: string, schema: S): v.GenericSchema<unknown, v.InferOutput<S>> {
  const whole = (input: unknown): unknown => (v.is(v.nullable(Word), input) ? { [key]: input } : input);
  return v.pipe(v.unknown(), v.transform(whole), schema);
}

const Cell = orBare(
  'cell',
  v.object({ cell: v.nullish(Word), value: v.nullish(Word), style: v.nullish(v.union([v.string(), Style])) }),
);
/** Of several values that a square accepts, the first is its solution. */
const Values = v.union([
  Word,
  v.pipe(
    v.array(Word),
    v.transform(([first = '']) => first),
  ),
]);
const Solution = v.union([
  Values,
  v.null(),
  v.pipe(
    v.object({ value: v.nullish(Values) }),
    v.transform(({ value }) => value),
  ),
]);
const Reference = v.object({ direction: v.string(), number: Word });
const Clue = v.pipe(
  v.unknown(),
  v.transform((input) => (Array.isArray(input) ? { number: input[0], clue: input[1] } : input)),
  orBare(
    'clue',
    v.object({
      number: v.nullish(Word),
      numbers: v.optional(v.array(Word), []),
      clue: Html,
      enumeration: v.nullish(Word),
      continued: v.optional(v.array(Reference), []),
      image: v.nullish(v.string()),
    }),
  ),
);
const Ipuz = v.object({
  title: Html,
  intro: Html,
  author: Html,
  copyright: Html,
  block: v.optional(Word, '#'),
  empty: v.optional(Word, 0),
  styles: v.optional(v.record(v.string(), Style), {}),
  dimensions: v.object({ width: Word, height: Word }),
  puzzle: v.array(v.array(Cell)),
  solution: v.nullish(v.array(v.array(Solution)), []),
  clues: v.optional(v.record(v.string(), v.array(Clue)), {}),
  /** Notes for afterwards, which may explain the answers. */
  notes: Html,
  explanation: Html,
});
type Ipuz = v.InferOutput<typeof Ipuz>;

const Heading = v.object({ version: v.optional(v.string(), ''), kind: v.array(v.string()) });
const SIDES = { T: [-1, 0], R: [0, 1], B: [1, 0], L: [0, -1] };

export const isIpuz = (json: unknown): boolean => v.is(Heading, json);

export function readIpuz(json: unknown): ExchangeFile {
  const { version, kind } = v.parse(Heading, json);
  if (Number(/\/v(\d+)/.exec(version)?.[1]) > 2) throw new Unreadable('it is in a newer ipuz than version 2');
  if (!kind.some((each) => each.includes('ipuz.org/crossword'))) throw new Unreadable('it is not a crossword');
  const { success, output: ipuz } = v.safeParse(Ipuz, json);
  if (!success) throw new Unreadable(DAMAGED);
  const { width, height } = ipuz.dimensions;
  if (ipuz.puzzle.length !== Number(height) || ipuz.puzzle.some(({ length }) => length !== Number(width)))
    throw new Unreadable(`${DAMAGED}: its grid has the wrong size`);

  const styles = ipuz.puzzle.map((line) =>
    line.map(({ style }) => (typeof style === 'string' ? ipuz.styles[style] : style) ?? {}),
  );
  // Where 0 is the sign for an empty square, only a grid of numbers can mean the digit.
  const blank = ipuz.empty === '0' && hasDigits(ipuz) ? '' : ipuz.empty;
  const rows = styles.map((line, row) => line.map((style, col) => squareAt({ ...ipuz, blank }, row, col, style)));
  const isBarred = (row: number, col: number): boolean =>
    Object.entries(SIDES).some(([side, [y, x]]) => styles[row][col].barred?.includes(side) && rows[row + y]?.[col + x]);
  if (rows.some((line, row) => line.some((square, col) => square && isBarred(row, col)))) throw new Unreadable(BARRED);

  const white = styles.flatMap((line, row) => line.filter((_, col) => rows[row][col]));
  const { clues, losses } = cluesIn(ipuz);
  if (white.some(({ color, highlight, imagebg }) => color || highlight || imagebg))
    losses.push('The colours of its squares are left out.');
  const texts = [ipuz.title, ipuz.intro, `${ipuz.notes} ${ipuz.explanation}`, ipuz.author, ipuz.copyright];
  const [title, intro, notes, ...credits] = texts.map((html) => plainText(spansOfHtml(html)));
  return { title, intro, notes, credits, rows, clues, hasWordBars: white.some(({ dotted }) => dotted), losses };
}

function squareAt(
  ipuz: Ipuz & { blank: string },
  row: number,
  col: number,
  style: v.InferOutput<typeof Style>,
): ExchangeSquare | null {
  const { block, empty, blank } = ipuz;
  const { cell = empty, value } = ipuz.puzzle[row][col];
  const solution = ipuz.solution[row]?.[col];
  // Some programs mark an unused square in the solution alone.
  if (cell === null || cell === block || solution === null || solution === block) return null;
  return {
    solution: (solution === blank ? value : (solution ?? value)) ?? '',
    label: cell === empty ? undefined : cell,
    isGiven: Boolean(value),
    isCircled: Boolean(style.shapebg),
    marks: style.mark?.BR ?? undefined,
  };
}

/** A square's own number does not count, since a grid that is not yet filled may have those for its solution. */
function hasDigits({ puzzle, solution }: Ipuz): boolean {
  return puzzle.some((line, row) =>
    line.some(({ cell }, col) => {
      const value = solution[row]?.[col] ?? '';
      return /^[1-9]$/.test(value) && value !== cell;
    }),
  );
}

/** A list's name may be followed by its heading, as in "Across:Horizontales". */
function directionOf(name: string): Direction | undefined {
  return DIRECTIONS.find((direction) => direction === name.split(':')[0].toLowerCase());
}

function cluesIn(ipuz: Ipuz): Pick<ExchangeFile, 'clues' | 'losses'> {
  const [clues, continuations]: ExchangeClue[][] = [[], []];
  const losses: string[] = [];
  let lostPictures = 0;
  for (const [name, list] of Object.entries(ipuz.clues)) {
    const direction = directionOf(name);
    if (!direction) {
      if (list.length > 0) throw new Unreadable(`it has clues under “${name}”, and Interlock has only Across and Down`);
      continue;
    }
    if (list.length > MAX_ANSWERS) throw new Unreadable(`it has too many answers. The limit is ${MAX_ANSWERS}`);
    for (const { number, numbers, clue, enumeration, continued, image } of list) {
      // One clue may be for several answers, as in "1/5".
      const [label = '', ...others] = number?.split(/ ?[,/&] ?/) ?? numbers;
      const picture = image ? pictureInData(image) : undefined;
      if (image && !picture) lostPictures++;
      const parts = [...continued, ...others.map((other) => ({ direction: name, number: other }))];
      const runsOn = parts.length > 0;
      clues.push({
        direction,
        label,
        spans: spansOfHtml(clue),
        enumeration: enumeration ?? undefined,
        picture,
        runsOn,
      });
      const spans = [{ text: `See ${label} ${name.split(':').pop()}` }];
      for (const part of parts)
        continuations.push({ direction: directionOf(part.direction) ?? direction, label: part.number, spans });
    }
  }
  if (lostPictures > 0)
    losses.push(`Interlock left out ${plural(lostPictures, 'picture')} (too large, or not in the file).`);
  const isUnclued = ({ direction, label }: ExchangeClue): boolean =>
    !clues.some((clue) => clue.direction === direction && clue.label === label);
  return { clues: [...clues, ...continuations.filter(isUnclued)], losses };
}
