// What a pattern costs: for its look, and for how hard it will be to fill. Only the lines that have changed are judged.

import type { Random } from '../../../base/random';
import { BLACK, NONE, type Pattern, WHITE } from './pattern';
import { type SlotCosts, UNFILLABLE } from './slot-costs';

/** As a share of its squares. */
const LEAST_WHITE = 0.62;

/** A pattern may break a rule on its way to a better one. These were tuned together with the annealing. */
const COSTS = {
  /** A run that is too short to be an answer, or that no word fits. */
  fault: 30,
  threeLetters: 9,
  fourLetters: 1.5,
  /** A black square between two lines. One where they meet is counted in both. */
  black: 1.7,
  /** By chance, each square's own cost differs from that, over this range. Otherwise every seed would find one best pattern. */
  taste: 9,
  /** Four black squares in a block. */
  clump: 3.5,
  /** In a grid that should stay as it was. */
  otherColour: 6,
  otherLetter: 1.5,
};
/** Costs are kept as whole numbers of these. */
const UNIT = 1 / 8;

export class Judge {
  private readonly blackCosts: Float32Array;
  /** No lines can together cost less. By chance, some black squares cost less than nothing. */
  private readonly leastCost: number;

  /** `before` has the squares of a grid that should change as little as it can. */
  constructor(
    private readonly pattern: Pattern,
    private readonly slotCosts: SlotCosts,
    private readonly before: Int16Array | null,
    random: Random,
  ) {
    // Theme words make each pattern different in any case.
    const taste = COSTS.taste / (1 + pattern.theme.length);
    this.blackCosts = Float32Array.from(pattern.squares, () => COSTS.black + taste * (random() - 0.5));
    this.leastCost = this.blackCosts.reduce((sum, cost) => sum + Math.min(0, cost), 0);
  }

  /** Most moves are bad, so this gives Infinity as soon as the cost is sure to be over `limit`. */
  cost(limit = Infinity): number {
    const { pattern } = this;
    const { changedLines, lineCosts, lineCount } = pattern;
    let units = 0;
    for (let line = 0; line < lineCount; line++) if (!(changedLines & (1 << line))) units += lineCosts[line];
    for (let line = 0; line < lineCount; line++) {
      if (!(changedLines & (1 << line))) continue;
      if (units * UNIT + this.leastCost > limit) return Infinity;
      this.judgeLine(line);
      units += lineCosts[line];
    }
    pattern.changedLines = 0;
    return units * UNIT;
  }

  private judgeLine(line: number): void {
    const { size, squares, owners, lineCosts, lineFaults } = this.pattern;
    const isRow = this.pattern.isRow(line);
    const first = this.pattern.squareAt(line, 0);
    const stride = isRow ? 1 : size;
    let cost = this.before ? this.costOfChanges(this.before, first, stride) : 0;
    let faults = 0;
    let start = 0;
    for (let at = 0; at <= size; at++) {
      if (at < size && squares[first + at * stride] !== BLACK) continue;
      const length = at - start;
      // A run that starts between two lines needs a fourth square to be crossed twice.
      if (length < 3 + (start & 1)) faults += Math.sign(length);
      else if (owners[line * size + start] === NONE) {
        const toFill = this.slotCosts.costOf(squares, first + start * stride, stride, length, start & 1);
        if (toFill === UNFILLABLE) faults++;
        else cost += toFill;
        if (length <= 4) cost += length === 3 ? COSTS.threeLetters : COSTS.fourLetters;
      }
      if (at < size) cost += this.blackCosts[first + at * stride] / (at % 2 === 1 ? 1 : 2);
      if (at < size && isRow && at % 2 === 0) cost += COSTS.clump * this.clumpsAt(first + at, at);
      start = at + 1;
    }
    lineCosts[line] = (cost + faults * COSTS.fault) / UNIT;
    lineFaults[line] = faults;
  }

  /** Of a black square where two lines meet. The squares at its corners are always black. */
  private clumpsAt(square: number, col: number): number {
    const { size, squares } = this.pattern;
    const left = col > 0 && squares[square - 1] === BLACK;
    const right = col < size - 1 && squares[square + 1] === BLACK;
    const above = square >= size && squares[square - size] === BLACK;
    const below = square + size < squares.length && squares[square + size] === BLACK;
    return (Number(left) + Number(right)) * (Number(above) + Number(below));
  }

  private costOfChanges(before: Int16Array, first: number, stride: number): number {
    const { size, squares } = this.pattern;
    let cost = 0;
    for (let square = first; square < first + size * stride; square += stride) {
      if ((squares[square] === BLACK) !== (before[square] === BLACK)) cost += COSTS.otherColour;
      else if (squares[square] > WHITE && squares[square] !== before[square]) cost += COSTS.otherLetter;
    }
    return cost;
  }

  /** Whether it keeps the rules of a newspaper's grid, and every slot has some word that fits it. Ask its cost first. */
  isSound(): boolean {
    const { size, squares, lineFaults } = this.pattern;
    for (let line = 0; line < lineFaults.length; line++) if (lineFaults[line] > 0) return false;
    let whites = 0;
    for (let square = 0; square < squares.length; square++) if (squares[square] !== BLACK) whites++;
    if (whites < LEAST_WHITE * size * size) return false;
    const piece = this.firstPiece();
    const reachesEdges = piece[0] < size && piece.some((square) => square % size === 0);
    return piece.length === whites && reachesEdges;
  }

  /** The white squares that are joined to the first. */
  private firstPiece(): number[] {
    const { size, squares } = this.pattern;
    const unseen = squares.slice();
    const piece: number[] = [];
    const visit = (square: number): void => {
      if (square < 0 || square >= unseen.length || unseen[square] === BLACK) return;
      unseen[square] = BLACK;
      piece.push(square);
    };
    visit(squares.findIndex((value) => value !== BLACK));
    for (const square of piece) {
      visit(square - size);
      visit(square + size);
      if (square % size > 0) visit(square - 1);
      if (square % size < size - 1) visit(square + 1);
    }
    return piece;
  }
}
