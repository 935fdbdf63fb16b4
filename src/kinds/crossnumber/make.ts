// Makes drafts one after another until one has the grade asked for, reads well and is proved. Work is counted in steps,
// so a seed gives the same puzzle however the work is sliced.

import type { Making } from '../../base/making';
import { seededRandom, shuffled } from '../../base/random';
import { Refusal } from '../../base/refusal';
import { numberGrid } from '../../worksheet/numbering';
import type { Style } from '../../worksheet/style';
import { NUMBER_BASE } from '../number-grid/base';
import { lightsOf } from '../number-grid/lights';
import { shapesOf } from '../number-grid/shapes';
import { SIZES } from '../number-grid/size';
import type { Keyed, Steps } from './clued';
import { completeClues, hasSpareFact } from './clues';
import type { Crossnumber } from './crossnumber';
import { type FactKind, isRelation, isRelationKind } from './fact';
import { fillGrid } from './fill';
import { type CrossnumberOptions, GRADES, type Grade, OWN_KINDS, RELATION_KINDS } from './options';
import { isProved } from './proof';
import { reason, withoutDetours } from './reasoning';
import { clueText } from './wording';
import { workingOf } from './working';

/** A hopeless choice of clues is given up after this many steps, which is a few seconds. */
const STEP_LIMIT = 60000;
/**
 * If relations between entries are asked for, a puzzle has at least this many. A single one would look like an
 * accident.
 */
const MIN_RELATIONS = 2;
/** The largest share of the facts that may be digit sums, at first. With more, the puzzle is mostly adding up. */
const DIGIT_SUM_SHARE = 0.3;
/** With no grade asked for, a hard puzzle is taken only once this share of the steps has found nothing gentler. */
const HARD_AFTER = 0.25;
/** With no grade asked for, a fact that uniqueness does not need is allowed only after this share of the steps. */
const SPARE_AFTER = 0.2;
/** Limits the length of the worked solution, which has to fit on the answer key even for the largest grid. */
const STEPS_PER_ENTRY = 1.6;

/** The part of a crossnumber that the search finds. */
type Setting = Pick<Crossnumber, 'width' | 'height' | 'entries' | 'grade' | 'working'>;

export function startCrossnumber(options: CrossnumberOptions, style: Style, seed: string): Making<Crossnumber> {
  const kinds = kindsOf(options);
  let refusal = evidentRefusal(kinds);
  let puzzle: Setting | null = null;
  let steps = 0;
  const work = attempts(options, seed, () => steps / STEP_LIMIT);
  const done = (): boolean => puzzle !== null || refusal !== null;
  return {
    run: (shouldStop) => {
      while (!done()) {
        puzzle = work.next().value ?? null;
        if (!puzzle && ++steps === STEP_LIMIT) refusal = noneFound(options);
        if (shouldStop()) return;
      }
    },
    done,
    progress: () => (done() ? 1 : steps / STEP_LIMIT),
    best: () => {
      if (puzzle)
        return {
          kind: 'crossnumber',
          style,
          titles: [`Crossnumber ${options.size} × ${options.size}, ${puzzle.grade}`, `Crossnumber, ${puzzle.grade}`],
          seed,
          ...NUMBER_BASE,
          options,
          ...puzzle,
        };
      throw new Refusal(
        refusal ?? 'The search stopped before it found a crossnumber with only one answer. Give it more time.',
      );
    },
  };
}

function kindsOf({ relations, without }: CrossnumberOptions): FactKind[] {
  return [...OWN_KINDS, ...(relations ? RELATION_KINDS : [])].filter((kind) => !without.includes(kind));
}

function evidentRefusal(kinds: FactKind[]): string | null {
  if (kinds.every(isRelationKind)) {
    return 'Pupils need some clues about one number to start. Tick some, such as multiples and digit sums.';
  }
  if (kinds.every((kind) => kind === 'palindrome')) {
    return '“Reads the same backwards” is not enough, because all 1s or all 2s would fit. Tick more kinds of clue.';
  }
  return null;
}

function noneFound({ size, grade }: CrossnumberOptions): string {
  const wanted = `${grade ? `${grade} ` : ''}${size} × ${size} crossnumber`;
  const others = [
    ...(size > SIZES[0] ? [', or choose a smaller grid'] : []),
    ...(grade ? [', or choose any difficulty'] : []),
  ];
  const remedy = `Tick more kinds of clue (multiples and digit sums help most)${others.join('')}.`;
  return `These kinds of clue gave no ${wanted} that has one answer and needs no guessing. ${remedy}`;
}

/** `spent` is the share of the steps used. Standards fall with it, so that a narrow choice of kinds still succeeds. */
function* attempts(options: CrossnumberOptions, seed: string, spent: () => number): Steps<Setting> {
  const random = seededRandom(seed);
  const kinds = kindsOf(options);
  const shapes = shapesOf(options.size).map(lightsOf);
  for (;;) {
    const [preferred] = shuffled(GRADES.slice(0, spent() < HARD_AFTER ? 2 : 3), random);
    const brief = { kinds, random, grade: options.grade ?? preferred };
    const filled = yield* fillGrid(shapes[Math.floor(random() * shapes.length)], brief);
    const keyed = filled && (yield* completeClues(filled, brief));
    if (!keyed || !readsWell(keyed, kinds, spent())) continue;
    if (options.grade === null && spent() < SPARE_AFTER && (yield* hasSpareFact(keyed))) continue;

    const grade = GRADES.find((each) => reason(keyed, each).solved) as Grade;
    if (grade !== (options.grade ?? grade)) continue;
    yield;
    const steps = withoutDetours(keyed, reason(keyed, grade).steps, grade);
    if (steps.length > STEPS_PER_ENTRY * keyed.lights.length) continue;
    const grid = gridOf(keyed);
    if (yield* isProved(keyed, grid)) return { ...grid, grade, working: workingOf(keyed, steps) };
  }
}

/**
 * Whether the clues are short and varied enough. The standard falls as the steps are spent: at first no entry may have
 * a third fact, and by half-way every fact may be a digit sum.
 */
function readsWell({ clues }: Keyed, kinds: FactKind[], spent: number): boolean {
  const facts = clues.flat();
  const sums = facts.filter(({ kind }) => kind === 'digit-sum').length;
  const beyondTwo = clues.reduce((sum, { length }) => sum + Math.max(0, length - 2), 0);
  return (
    sums <= (DIGIT_SUM_SHARE + 2 * spent) * facts.length &&
    beyondTwo <= spent * clues.length &&
    (!kinds.some(isRelationKind) || facts.filter(isRelation).length >= MIN_RELATIONS)
  );
}

function gridOf({ lights, answers, clues }: Keyed): Pick<Crossnumber, 'width' | 'height' | 'entries'> {
  return numberGrid(
    lights.map(({ row, col, direction, length }, light) => ({
      row,
      col,
      direction,
      cells: [...String(answers[light])],
      answer: String(answers[light]),
      clue: clueText(clues[light], lights),
      enumeration: String(length),
      facts: clues[light],
    })),
  );
}
