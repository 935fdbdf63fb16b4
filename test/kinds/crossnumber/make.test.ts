import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { Refusal } from '../../../src/base/refusal';
import { searchByEntries } from '../../../src/kinds/crossnumber/entry-search';
import { startCrossnumber } from '../../../src/kinds/crossnumber/make';
import { CrossnumberOptions, GRADES, OWN_KINDS, RELATION_KINDS } from '../../../src/kinds/crossnumber/options';
import { sentenceOf } from '../../../src/kinds/crossnumber/working';
import { SoundPuzzle } from '../../../src/kinds/kinds';
import { lightsOf } from '../../../src/kinds/number-grid/lights';
import { shapesOf } from '../../../src/kinds/number-grid/shapes';
import { SIZES } from '../../../src/kinds/number-grid/size';
import { squaresOf } from '../../../src/worksheet/squares';
import { Style } from '../../../src/worksheet/style';
import { gridOf, judge } from '../../support/judge';
import { falseFacts, followWorking } from './marker';

const start = (options, seed = 'test') =>
  startCrossnumber(v.parse(CrossnumberOptions, options), v.parse(Style, {}), seed);
const allBut = (...kinds) => OWN_KINDS.filter((kind) => !kinds.includes(kind));
const kindsIn = ({ entries }) => entries.flatMap(({ facts }) => facts.map(({ kind }) => kind));

function make(options, seed) {
  const making = start(options, seed);
  making.run(() => false);
  return making.best();
}

/** A working that follows step by step and ends in the key is itself a proof that there is one answer. */
function expectSound(puzzle) {
  const { entries, working } = v.parse(SoundPuzzle, puzzle);
  expect(judge(puzzle).pieces).toBe(1);
  expect(falseFacts(puzzle)).toEqual([]);
  expect(new Set(entries.map(({ answer }) => answer)).size).toBe(entries.length);
  for (const { answer, cells, enumeration, facts } of entries) {
    expect(answer).toMatch(/^[1-9]\d{1,3}$/);
    expect([cells.join(''), enumeration]).toEqual([answer, `${answer.length}`]);
    expect(facts).not.toEqual([]);
  }
  expect(followWorking(entries, working.map(sentenceOf))).toEqual(entries.map(({ answer }) => [Number(answer)]));
  const lastSteps = new Map(working.map(({ entry, numbers }) => [entry, numbers]));
  for (const { number, direction, answer } of entries)
    expect(lastSteps.get(`${number}-${direction}`)).toEqual([Number(answer)]);
}

describe.each(SIZES)('size %i', (size) => {
  test('has several shapes that fill the square, with every white square in an entry of 2 to 4 digits', () => {
    expect(shapesOf(size).length).toBeGreaterThan(1);
    for (const shape of shapesOf(size)) {
      const lights = lightsOf(shape);
      const grid = gridOf(lights.map((light) => ({ ...light, cells: Array(light.length).fill('1') })));
      const squares = lights.reduce((sum, { length }) => sum + length, 0) - judge(grid).crossings;
      expect([grid.width, grid.height, squares]).toEqual([size, size, shape.join('').replaceAll('#', '').length]);
      expect(Math.max(...lights.map(({ length }) => length))).toBeLessThanOrEqual(4);
      if (size < 6) expect(lights.length).toBe(size === 4 ? 8 : 12);
    }
  });

  test.each(GRADES)('makes sound %s puzzles', (grade) => {
    const property = fc.property(fc.string(), fc.boolean(), (seed, relations) => {
      const puzzle = make({ size, grade, relations }, seed);
      expectSound(puzzle);
      expect(puzzle).toMatchObject({ width: size, height: size, seed, grade });
      expect(kindsIn(puzzle).some((kind) => RELATION_KINDS.includes(kind))).toBe(relations);
      // Every easy step ends in an answer.
      if (grade === 'easy') expect(puzzle.working.length).toBe(puzzle.entries.length);
    });
    fc.assert(property, { seed: size, numRuns: 4 });
  });
});

test('left to itself it is never hard, seldom needs a third fact and is sparing with digit sums', () => {
  const puzzles = Array.from({ length: 20 }, (_, seed) => make({}, `${seed}`));
  const kinds = puzzles.flatMap(kindsIn);
  expect(new Set(puzzles.map(({ grade }) => grade))).toEqual(new Set(['easy', 'medium']));
  expect(puzzles.flatMap(({ entries }) => entries.filter(({ facts }) => facts.length > 2)).length).toBeLessThan(3);
  expect(kinds.filter((kind) => kind === 'digit-sum').length / kinds.length).toBeLessThan(0.25);
  expect(new Set(kinds)).toEqual(new Set(OWN_KINDS));
});

test.each([
  ...[...OWN_KINDS, ...RELATION_KINDS].map((kind) => [[kind], true]),
  [['multiple', 'digit-sum'], false],
  [allBut('multiple'), false],
  [allBut('multiple', 'prime'), false],
  [allBut('multiple', 'digit-sum'), false],
  [[...RELATION_KINDS], true],
])('does without %j', (without, relations) => {
  const puzzle = make({ without, relations });
  expectSound(puzzle);
  expect(kindsIn(puzzle).filter((kind) => without.includes(kind))).toEqual([]);
});

test('a seed repeats a puzzle however the work is sliced', () => {
  const options = { size: 6, grade: 'hard', relations: true };
  const sliced = start(options, 'same');
  let slices = 0;
  for (; !sliced.done(); slices++) sliced.run(() => true);
  expect(slices).toBeGreaterThan(50);
  expect(sliced.progress()).toBe(1);
  expect(sliced.best()).toEqual(make(options, 'same'));
  expect(sliced.best().entries).not.toEqual(make(options, 'other').entries);
});

test('a search stopped early gives no unproved puzzle', () => {
  const making = start({});
  making.run(() => true);
  expect(making.done()).toBe(false);
  expect(() => making.best()).toThrow(Refusal);
  expect(() => making.best()).toThrow(/stopped before/);
});

test.each([
  [{ without: [...OWN_KINDS], relations: true }, /need some clues about one number/],
  [{ without: allBut('palindrome') }, /is not enough, because all 1s/],
])('%j is refused with no search', (options, reason) => {
  expect(start(options).done()).toBe(true);
  expect(() => start(options).best()).toThrow(reason);
});

test('a hopeless choice ends by itself, saying what to change', () => {
  const hopeless = () => make({ size: 4, grade: 'easy', without: allBut('cube') });
  expect(hopeless).toThrow(
    /^These kinds of clue gave no easy 4 × 4 crossnumber .* Tick more kinds of clue .* or choose any difficulty\.$/,
  );
});

test.each(SIZES)('left to itself, size %i has no fact that the single answer does not need', (size) => {
  let removed = 0;
  for (const seed of ['1', '2', '3', '4']) {
    const { entries } = make({ size }, seed);
    const lights = lightsOf(
      squaresOf({ entries, width: size, height: size }).map((line) =>
        line.map((square) => (square ? '.' : '#')).join(''),
      ),
    );
    entries.forEach(({ facts }, light) => {
      for (const fact of facts.length > 1 ? facts : []) {
        const clues = entries.map((entry, i) => entry.facts.filter((other) => i !== light || other !== fact));
        const search = searchByEntries(
          { lights, clues },
          entries.map(({ answer }) => Number(answer)),
        );
        let step = search.next();
        while (!step.done) step = search.next();
        expect(step.value).toHaveLength(2);
        removed++;
      }
    });
  }
  expect(removed).toBeGreaterThan(0);
});
