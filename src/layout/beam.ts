import type { Random } from '../base/random';
import { type Board, LETTER, OFF_BOARD } from './board';
import { type Draft, firstDraft } from './draft';
import { DraftLoader } from './draft-loader';
import { joined, orWhole, piecesCrossed } from './pins';
import { Shortlist } from './shortlist';
import { axisOf, lineOf, type Slot, startOf } from './slot';
import type { SlotFinder } from './slot-finder';
import { crossingId, letterId, type Staleness } from './staleness';

/**
 * The most that chance adds to a draft's promise, in crossings. With less, near copies of one draft fill the beam. With
 * more, good drafts lose to lucky ones.
 */
const NOISE = 0.43;
/**
 * Spurs (slots that cross just one letter) are many, so they are tried only for the most urgent words, until those
 * words total this many letters. Trying more found no better grids.
 */
const SPUR_LETTERS = 110;
/**
 * The cost of each loose pair (see `Board`). Often no word can be run through the pair, so a legal draft is preferred
 * to an equally good one that has some.
 */
const LOOSE_PAIR_COST = 0.08;
/** The cost of repeating a crossing that every earlier layout has. It makes versions differ. */
const STALE_COST = 0.4;
/** The reward for joining two pieces of a pinned grid. It outweighs all else, as only a grid in one piece can win. */
const JOIN_MERIT = 50;

// Most of the work at each depth would go on drafts that better ones later push off the shortlist. So a trial run first
// extends every 16th draft, to estimate the promise that a draft needs to stay on it (the shortlist's `bar`). The full
// run then skips whatever falls short. The slack lowers the estimate, as the trial meets fewer duplicates than the full
// run.
const TRIAL_STRIDE = 16;
const TRIAL_SLACK = 1.7;
/** Fewer drafts than this give too small a sample. */
const LEAST_FOR_TRIAL = 100;

export interface BeamPlan {
  /** The pinned words, which every draft then starts from. */
  root: Draft | null;
  /** The words to place, most urgent first. */
  order: number[];
  /** By word: the reward for placing it now and not later, in crossings. */
  urgency: number[];
  worth: readonly number[];
  /** By letter: see `commonnessIn`. */
  commonness: Float64Array;
  staleness: Staleness;
  /** How many drafts are kept at each depth. */
  width: number;
  mayTouch: boolean;
  weakCost: number;
  /** What a draft of this width and height is charged, in crossings. */
  sizeCost(width: number, height: number): number;
}

/** One pass of beam search, a draft at a time. */
export class Beam {
  private drafts: Draft[];
  private next = 0;
  private stride = 1;
  private draft: Draft;
  /** The current draft's outlook (see outlook.ts), which is added to the promise of each draft that extends it. */
  private outlook = 0;
  private readonly shortlist: Shortlist<Draft>;
  private mayTouch: boolean;
  /** The deepest drafts so far that have no loose pair. */
  private legal: Draft[] = [];
  private readonly loader: DraftLoader;
  /** `plan.sizeCost` by width and height, or 0 until it is asked for. */
  private readonly sizeCosts: Float64Array;

  constructor(
    private readonly board: Board,
    private readonly finder: SlotFinder,
    private readonly random: Random,
    private readonly plan: BeamPlan,
  ) {
    const alone = (word: number): Draft => firstDraft(board, word, plan.urgency[word], plan.worth[word]);
    this.drafts = plan.root ? [plan.root] : plan.order.slice(0, plan.width).map(alone);
    this.draft = this.drafts[0];
    this.shortlist = new Shortlist(plan.width);
    this.mayTouch = plan.mayTouch;
    this.loader = new DraftLoader(board, finder, plan.mayTouch, plan.commonness);
    this.sizeCosts = new Float64Array((board.limits[0] + 1) * (board.limits[1] + 1));
  }

  done(): boolean {
    return this.drafts.length === 0;
  }

  /** Puts the next draft on the board, shortlists the ways to add a word to it, and returns it. */
  step(): Draft {
    const { board, plan } = this;
    this.draft = this.drafts[this.next];
    this.next += this.stride;
    this.loader.load(this.draft);
    // The outlook counts for less as the words run out.
    this.outlook = this.loader.outlook() * (1 - (board.stack.length + 1) / plan.order.length);
    if (board.loosePairs > 0) this.finder.ties(this.offer);
    else if (board.stack.length < plan.order.length) this.extend();
    if (board.loosePairs === 0 && this.stride === 1) {
      if (this.legal[0]?.depth !== this.draft.depth) this.legal = [];
      this.legal.push(this.draft);
    }
    if (this.next >= this.drafts.length) {
      if (this.stride > 1) this.endTrial();
      else this.descend();
    }
    return this.draft;
  }

  private endTrial(): void {
    this.shortlist.close();
    this.shortlist.restart(this.plan.width, this.shortlist.bar);
    this.next = 0;
    this.stride = 1;
  }

  /**
   * Moves on to the next depth. A narrow beam can reach a dead end, where every draft has a loose pair that no word can
   * run through. It then goes back to the last legal drafts, and adds the next word without letting it touch another.
   */
  private descend(): void {
    const { width, mayTouch } = this.plan;
    this.drafts = this.shortlist.close();
    const isStuck = this.drafts.length === 0 && this.legal[0]?.depth !== this.draft.depth;
    if (isStuck) [this.drafts, this.legal] = [this.legal, []];
    this.mayTouch = mayTouch && !isStuck;
    this.next = 0;
    this.stride = this.drafts.length < LEAST_FOR_TRIAL ? 1 : TRIAL_STRIDE;
    this.shortlist.restart(this.stride === 1 ? width : Math.ceil((TRIAL_SLACK * width) / TRIAL_STRIDE));
  }

  private extend(): void {
    const { board, finder, plan, shortlist } = this;
    this.loader.bridges.each(this.mayTouch, this.offer);
    // The most that a spur could promise, before its urgency and size cost. A spur crosses only once, so it pays
    // `weakCost`, and wins that back only if the word it crosses was weak.
    const bestSpur = this.draft.merit + this.outlook + 1 + NOISE - (board.weak > 0 ? 0 : plan.weakCost);
    const sizeCost = this.sizeCost(board.extent(0), board.extent(1));
    let isSurveyed = false;
    for (let k = 0, tried = 0; k < plan.order.length && tried < SPUR_LETTERS; k++) {
      const word = plan.order[k];
      if (board.slots[word] !== OFF_BOARD) continue;
      const affordable = bestSpur + plan.urgency[word] - shortlist.bar;
      if (affordable < sizeCost) return;
      if (!isSurveyed) this.surveyFor(affordable);
      isSurveyed = true;
      // Once the shortlist has a bar, the survey skips slots that could not reach it. A word may then have a spur
      // though none is found, so it counts as tried either way.
      if (finder.spurs(word, this.offer) || shortlist.bar > -Infinity) tried += board.words[word].length;
    }
  }

  /** Surveys only the places where a spur could keep the size cost down to `affordable`. */
  private surveyFor(affordable: number): void {
    const { board } = this;
    const width = board.extent(0);
    const height = board.extent(1);
    let across = 0;
    while (width + across < board.limits[0] && this.sizeCost(width + across + 1, height) <= affordable) across++;
    let down = 0;
    while (height + down < board.limits[1] && this.sizeCost(width, height + down + 1) <= affordable) down++;
    const mustCrossWeak = board.weak > 0 && affordable - this.plan.weakCost < this.sizeCost(width, height);
    this.finder.survey(this.mayTouch, mustCrossWeak, across, down);
  }

  private sizeCost(width: number, height: number): number {
    const at = height * (this.board.limits[0] + 1) + width;
    if (this.sizeCosts[at] === 0) this.sizeCosts[at] = this.plan.sizeCost(width, height);
    return this.sizeCosts[at];
  }

  /**
   * Considers adding the word in this slot. Most candidates are rejected here by a cheap upper bound on their promise,
   * before `weigh` reads any squares.
   */
  private readonly offer = (word: number, slot: Slot, crossings: number, weakCrossed: number): void => {
    const { board, plan } = this;
    const { length } = board.words[word];
    const width = board.extentWith(0, slot, length);
    const height = board.extentWith(1, slot, length);
    if (width > board.limits[0] || height > board.limits[1]) return;
    const { pieces } = this.draft;
    const joins = pieces && crossings > 1 ? piecesCrossed(board, pieces, word, slot).size - 1 : 0;
    const merit =
      this.draft.merit + plan.urgency[word] + crossings - (crossings < 2 ? plan.weakCost : 0) + JOIN_MERIT * joins;
    const uninherited = this.outlook - this.sizeCost(width, height);
    const shortfall = this.shortlist.bar - (merit + plan.weakCost * weakCrossed + uninherited);
    if (shortfall >= NOISE) return;
    const noise = NOISE * this.random();
    if (noise > shortfall) this.weigh(word, slot, merit, uninherited + noise);
  };

  /**
   * Works out the new draft's exact promise, and shortlists it if that is high enough. Its promise is its merit, which
   * later drafts inherit, plus `uninherited` (outlook, size cost and chance), less the cost of its loose pairs.
   */
  private weigh(word: number, slot: Slot, ownMerit: number, uninherited: number): void {
    const { board, plan, draft, shortlist } = this;
    const { squares, crossers, crossed } = board;
    const letters = board.words[word];
    let merit = ownMerit;
    const at = board.indexOf(slot);
    let { hash } = draft;
    let { loosePairs } = board;
    for (let i = 0; i < letters.length; i++) {
      if (squares[at + i] & LETTER) {
        const other = crossers[at + i];
        if (crossed[other] === 1) merit += plan.weakCost;
        if (squares[at + i - 1] & LETTER) loosePairs--;
        const own = letterId(word, i);
        const theirs = letterId(other, lineOf(slot) - startOf(board.slots[other]));
        if (plan.staleness.size > 0) merit -= STALE_COST * (plan.staleness.get(crossingId(own, theirs)) ?? 0);
        hash ^= axisOf(slot) === 0 ? hashCrossing(own, theirs) : hashCrossing(theirs, own);
      } else if (squares[at + i] !== 0) {
        const touches = this.touches(word, slot, i);
        if (touches === 0) return;
        loosePairs += touches;
      }
    }
    const promise = merit + uninherited - LOOSE_PAIR_COST * loosePairs;
    if (promise <= shortlist.bar || !shortlist.isNew(hash)) return;
    const worth = draft.worth + plan.worth[word];
    const pieces = draft.pieces && orWhole(joined(draft.pieces, word, piecesCrossed(board, draft.pieces, word, slot)));
    shortlist.add({ parent: draft, word, slot, depth: draft.depth + 1, merit, worth, hash, pieces }, promise);
  }

  /** How many loose pairs one letter of the word would make, or 0 if no unplaced word could run through one of them. */
  private touches(word: number, slot: Slot, offset: number): number {
    const { board, finder } = this;
    const letter = board.words[word][offset];
    const at = board.transposedIndexOf(slot) + offset * board.size;
    const before = board.squares[at - 1] & LETTER;
    const after = board.squares[at + 1] & LETTER;
    if ((before && !finder.canTie(before, letter, word)) || (after && !finder.canTie(letter, after, word))) {
      return 0;
    }
    return before && after ? 2 : 1;
  }
}

/** Stays within 31 bits, which browsers store without boxing. */
function hashCrossing(across: number, down: number): number {
  let bits = Math.imul((across << 16) | down, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  return (bits ^ (bits >>> 13)) >> 1;
}
