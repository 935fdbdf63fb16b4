import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../src/base/random';
import { Refusal } from '../../../src/base/refusal';
import { startArranging } from '../../../src/kinds/from-list/arrange';
import { unplacedText } from '../../../src/kinds/from-list/unplaced';
import { AIMS, EFFORTS } from '../../../src/layout/options';
import { answersIn, arrange, entriesOf, optionsWith, PLANETS, pictureOf } from '../../support/arranging';
import { gridOf, judge } from '../../support/judge';

const figuresOf = (...args: Parameters<typeof arrange>) => judge(gridOf(arrange(...args).placed));

function madeUpWords(count: number, alphabet: string, shortest: number, longest: number) {
  const random = seededRandom('words');
  const upTo = (n: number) => Math.floor(random() * n);
  const letter = () => alphabet[upTo(alphabet.length)];
  const word = () => Array.from({ length: shortest + upTo(longest - shortest + 1) }, letter).join('');
  return Array.from({ length: count }, word).join(' ');
}

describe('grids', () => {
  test('one answer lies across, or down if only that fits', () => {
    expect(pictureOf(arrange('CAT'))).toEqual(['CAT']);
    expect(pictureOf(arrange('CAT', { maxColumns: 2 }))).toEqual(['C', 'A', 'T']);
  });

  test('answers lie side by side where other answers complete every pair', () => {
    expect(pictureOf(arrange('AB CD EF ACE BDF', { maxRows: 2 }))).toEqual(['ACE', 'BDF']);
    expect(figuresOf('BIT ICE TEN BIT ICE TEN')).toMatchObject({ crossings: 9, area: 9 });
  });

  test('a class list has many more crossings than the 17 that hold it together', () => {
    const { placed, crossings, area } = figuresOf(PLANETS);
    expect(placed).toBe(18);
    expect(crossings).toBeGreaterThanOrEqual(23);
    expect(area).toBeLessThanOrEqual(240);
  });

  test('each aim is best at its own figure', () => {
    const [balanced, crossings, compact] = AIMS.map((aim) =>
      figuresOf(madeUpWords(40, 'EETAOINSRHLDCU', 4, 11), { aim }),
    );
    expect(crossings.crossings).toBeGreaterThan(Math.max(balanced.crossings, compact.crossings));
    expect(compact.area).toBeLessThan(Math.min(balanced.area, crossings.area));
  });

  test('seeds give different grids', () => {
    const grids = ['1', 'two', '三', ''].map((seed) => pictureOf(arrange(PLANETS, { seed, steps: 3000 })).join());
    expect(new Set(grids).size).toBe(4);
  });

  test('300 answers are all placed, even by a search that has not begun', () => {
    const list = madeUpWords(300, 'EEETTAAOOIINNSRHLDCUMFPGWYB', 4, 12);
    expect(figuresOf(list, { steps: 0 }).placed).toBe(300);
    expect(figuresOf(list, { steps: 2000 }).placed).toBe(300);
  });
});

describe('the largest group wins', () => {
  test('over the longest answer', () => {
    expect(answersIn(arrange('GARDEN DANGER RANGE MYSTICS').placed)).toEqual(['DANGER', 'GARDEN', 'RANGE']);
  });

  test('over more answers that share a letter but cannot all cross', () => {
    expect(answersIn(arrange('AB AC AD AE AF STOP POST TOPS').placed)).toEqual(['POST', 'STOP', 'TOPS']);
  });
});

describe('answers that cannot cross', () => {
  test('are told which letters would link them', () => {
    const [unplaced] = arrange('LAKE SEAL LEAF MOON').leftOut;
    const [{ answer, reason }, message] = [unplaced, unplacedText(unplaced, optionsWith())];
    expect([answer, reason]).toEqual(['MOON', 'no-shared-letter']);
    expect(message).toMatch(/add an answer that has one of M, N, O and also one of [AEFKLS, ]+\./);
  });

  test('are blocked when their only shared letter is taken', () => {
    expect(arrange('AB AC AD').leftOut).toMatchObject([{ reason: 'blocked' }]);
  });

  test('are set apart below the grid on request', () => {
    const arranged = arrange('LAKE SEAL LEAF MOON', { setApart: true });
    expect(pictureOf(arranged).slice(-2).join('/')).toMatch(/^\.+\/MOON\.*$/);
    expect(arranged.leftOut).toEqual([]);
    expect(arranged.notices).toMatchObject([{ sourceRow: 4, kind: 'set-apart' }]);
  });

  test('are laid out as pieces of their own, which are packed into a page', () => {
    const { placed } = arrange('LAKE SEAL LEAF MOON MOUTH ZZ YY XX WW VV', { setApart: true });
    const grid = gridOf(placed);
    expect(judge(grid, 7)).toMatchObject({ placed: 10, pieces: 7 });
    expect(Math.max(grid.width, grid.height)).toBeLessThanOrEqual(13);
  });

  test('stay out when the largest size leaves no room to set them apart', () => {
    const { leftOut } = arrange('CAT DOG', { setApart: true, maxRows: 2, maxColumns: 4 });
    expect(unplacedText(leftOut[0], optionsWith({ setApart: true }))).toContain('no room for it next to the grid');
  });
});

describe('a largest size', () => {
  test('drops bonus answers first', () => {
    expect(answersIn(arrange('ABCDE AFGHI AX?', { maxRows: 5, maxColumns: 5 }).leftOut)).toEqual(['AX']);
  });

  test('then drops the longest, and says so', () => {
    const { leftOut } = arrange('ABCDE AFG AHIJ', { maxRows: 5, maxColumns: 5 });
    expect(answersIn(leftOut)).toEqual(['ABCDE']);
    expect(unplacedText(leftOut[0], optionsWith({ maxRows: 5 }))).toContain(
      'bonus answers are left out first, then the longest',
    );
  });

  test('keeps the shorter answers of a list that is far too long', () => {
    const { placed, leftOut } = arrange(madeUpWords(60, 'EETAOINSRH', 4, 10), { maxRows: 12, maxColumns: 12 });
    const meanLength = (entries: { answer: string }[]) => answersIn(entries).join('').length / entries.length;
    expect(meanLength(placed) + 2).toBeLessThan(meanLength(leftOut));
  });

  test('leaves out an answer that is longer than both sides', () => {
    const { leftOut } = arrange('CAT TAR CATERPILLAR', { maxRows: 5, maxColumns: 6 });
    expect(
      leftOut.map((unplaced) => [unplaced.reason, unplacedText(unplaced, optionsWith({ maxRows: 5, maxColumns: 5 }))]),
    ).toEqual([['no-room', expect.stringContaining('needs 11 squares')]]);
  });

  test('that no answer fits is refused, as is an empty list', () => {
    expect(() => arrange('HORSE SHEEP', { maxRows: 4, maxColumns: 4 })).toThrow(Refusal);
    expect(() => startArranging([], optionsWith())).toThrow(Refusal);
  });
});

describe('work', () => {
  test('grows with the effort', () => {
    const [quick, normal, thorough] = EFFORTS.map(
      (effort) => arrange('MERCURY VENUS EARTH MARS SATURN URANUS NEPTUNE', { effort }).steps,
    );
    expect(normal).toBeGreaterThan(2 * quick);
    expect(thorough).toBeGreaterThan(2 * normal);
  });

  test('is slight for lists that are tiny or cannot connect', () => {
    const strangers = Array.from({ length: 300 }, (_, k) => String.fromCharCode(0x4e00 + 2 * k, 0x4e01 + 2 * k));
    for (const list of ['CAT TAR', 'CAT TAR RAT', strangers.join(' ')]) {
      expect(arrange(list, { effort: 'thorough' }).steps).toBeLessThan(500);
    }
  });

  test('shows progress that only rises and ends at 1', () => {
    const arranging = startArranging(entriesOf('LAKE SEAL LEAF FLAKE SALE'), optionsWith());
    const shown = [arranging.progress()];
    while (!arranging.done()) {
      arranging.run(() => true);
      shown.push(arranging.progress());
    }
    expect(shown).toEqual([...shown].sort((a, b) => a - b));
    expect([shown[0], shown[shown.length - 1], arranging.best().cutShort]).toEqual([0, 1, false]);
  });
});
