import { lowestBit } from '../../../core/bits';
import { withRoom } from '../../../core/buffers';
import type { Work } from '../work';
import { mostListedCells, mostListedLayouts, bombOutcome, type Layouts } from './layouts';

/** The places in the table of sets already searched. A newer set replaces an older. */
const memoSize = 16_384;

/** What a cell can show, `bombOutcome` included. */
const outcomes = 32;

/** The steps that it takes to visit a set, and to look at one layout in it. */
const visitSteps = 40;
const layoutSteps = 3;

/** A search that is cut short still counts if it has compared this many first moves. */
const fewestTried = 4;

/** Stands for the value of a cell that shows the same clue whenever it is safe. */
const uninformative = -1;

/** The two words with a bit for each of so many cells. */
const everyCell = (cells: number): [low: number, high: number] => [
  cells >= 32 ? -1 : ~(-1 << cells),
  cells <= 32 ? 0 : (-1 >>> (64 - cells)) | 0,
];

/**
 * Searches the game tree over a list of layouts. What the player knows is the set of layouts that
 * still fit, opening a cell splits that set by the clue shown, and a set's value is the weight of
 * the layouts in it that the best play wins.
 *
 * A set is a range of `stack`, and the cells worth opening are the bits of two words, `low` and
 * `high`. A search stops once it cannot pass `toBeat`, and then returns only an upper bound.
 */
export class Endgame {
  #stack = new Int32Array(0);
  #top = 0;
  /** For each depth: each cell's weight of bombs, then each outcome's layouts and weight. */
  readonly #frames = new Int32Array(2 * (mostListedCells + 1) * (mostListedCells + 2 * outcomes));
  #frame = 0;
  /** For each place: two words of hash, a value, and whether that is exact or a bound. */
  readonly #memo = new Int32Array(4 * memoSize);
  #memoMask = 0;
  #breadth = 0;
  #bestCell = -1;
  #tried = 0;
  #work!: Work;

  constructor(private readonly layouts: Layouts) {}

  /**
   * The cell to open, trying every cell now, and at most `breadth` of the safest at each later
   * guess. If the work runs out, it is the best of those searched to the end, unless they are few.
   */
  bestMove(breadth: number, work: Work): number | undefined {
    const { count, cells, weight } = this.layouts;
    // Each cell opened copies a set once at most.
    this.#stack = withRoom(this.#stack, count * (cells.length + 2));
    let total = 0;
    for (let layout = 0; layout < count; layout++) {
      this.#stack[layout] = layout;
      total += weight[layout];
    }
    this.#memoMask = Math.min(1 << (34 - Math.clz32(count)), memoSize) - 1;
    this.#memo.fill(0, 0, 4 * (this.#memoMask + 1));
    this.#top = count;
    this.#frame = 0;
    this.#breadth = breadth;
    this.#work = work;
    const [low, high] = everyCell(cells.length);
    this.#guess(0, count, total, low, high, 0, cells.length);
    return work.left < 0 && this.#tried < fewestTried ? undefined : cells[this.#bestCell];
  }

  /** After `bestMove`, the share of the layouts that is won by opening each cell, while work lasts. */
  sharesWon(first: readonly number[], work: Work): Map<number, number> {
    const { count, cells, weight } = this.layouts;
    const total = weight.subarray(0, count).reduce((sum, each) => sum + each, 0);
    const shares = new Map<number, number>();
    this.#work = work;
    for (const cell of first) {
      const place = cells.indexOf(cell);
      const words = everyCell(cells.length);
      words[place >> 5] ^= 1 << place;
      const won = this.#open(place, 0, count, ...words, 0, false);
      if (work.left >= 0) shares.set(cell, won / total);
    }
    return shares;
  }

  /** The value of a set: opens any cell that is safe throughout it, and failing that, guesses. */
  #value(
    from: number,
    to: number,
    total: number,
    low: number,
    high: number,
    toBeat: number,
  ): number {
    if (to - from === 1 || total <= toBeat) return total;
    if (!this.#work.spend(visitSteps + layoutSteps * (to - from))) return 0;
    const { mined, slots } = this.layouts;
    const stack = this.#stack;
    if (to - from === 2 && slots === 1) return this.#valueOfPair(stack[from], stack[from + 1]);
    let lowMined = 0;
    let highMined = 0;
    let hash = 0;
    let check = 0;
    for (let at = from; at < to; at++) {
      const layout = stack[at];
      lowMined |= mined[2 * layout];
      highMined |= mined[2 * layout + 1];
      hash = Math.imul(hash ^ (hash >>> 15) ^ (layout + 1), 0x2c1b3c6d);
      check = (Math.imul(check, 0x01000193) + layout + 1) | 0;
    }
    const memo = this.#memo;
    const place = 4 * ((hash >>> 16) & this.#memoMask);
    if (memo[place] === hash && memo[place + 1] === check) {
      if (memo[place + 3] === 1 || memo[place + 2] <= toBeat) return memo[place + 2];
    }

    let value = uninformative;
    while (value === uninformative && ((low & ~lowMined) | (high & ~highMined)) !== 0) {
      const cell =
        (low & ~lowMined) !== 0 ? lowestBit(low & ~lowMined) : 32 + lowestBit(high & ~highMined);
      if (cell < 32) low ^= 1 << cell;
      else high ^= 1 << cell;
      value = this.#open(cell, from, to, low, high, toBeat, true);
    }
    if (value === uninformative)
      value = this.#guess(from, to, total, low, high, toBeat, this.#breadth);
    // A value that was cut short would mislead `sharesWon`.
    if (this.#work.left < 0) return 0;
    memo[place] = hash;
    memo[place + 1] = check;
    memo[place + 2] = value;
    memo[place + 3] = value > toBeat ? 1 : 0;
    return value;
  }

  /** Of two layouts, both are won if a cell that is safe in both tells them apart. */
  #valueOfPair(one: number, other: number): number {
    const { shows, cells } = this.layouts;
    for (let cell = 0, shown = 0; cell < cells.length; cell++, shown += mostListedLayouts) {
      const ours = shows[shown + one];
      const theirs = shows[shown + other];
      if (ours !== theirs && ours !== bombOutcome && theirs !== bombOutcome) return 2;
    }
    return 1;
  }

  /** Tries cells from the safest on, until one is too risky to do better even if all goes well. */
  #guess(
    from: number,
    to: number,
    total: number,
    low: number,
    high: number,
    toBeat: number,
    breadth: number,
  ): number {
    const frames = this.#frames;
    const risks = this.#frame;
    this.#frame += this.layouts.cells.length;
    this.#weighBombs(from, to, low, high, risks);
    const single = this.layouts.slots === 1;
    const won = single ? 0 : this.#alreadyWon(from, to, low, high);
    // Even if no cell tells anything, the player can pick one layout, and wins if it is the true
    // one.
    let best = Math.max(toBeat - won, single ? 1 : 0);
    let bestCell = this.#safest(low, high, risks);
    let lowLeft = low;
    let highLeft = high;
    let tried = 0;
    for (let cell = bestCell; tried < breadth; cell = this.#safest(lowLeft, highLeft, risks)) {
      if (cell < 0 || total - frames[risks + cell] <= best) break;
      const lowBit = cell < 32 ? 1 << cell : 0;
      const highBit = cell < 32 ? 0 : 1 << cell;
      lowLeft ^= lowBit;
      highLeft ^= highBit;
      const value = this.#open(cell, from, to, low ^ lowBit, high ^ highBit, best, single);
      if (this.#work.left < 0) break;
      if (value === uninformative) {
        // It can wait until it is known to be safe, in this set and every smaller one.
        low ^= lowBit;
        high ^= highBit;
        continue;
      }
      tried++;
      if (value > best) {
        best = value;
        bestCell = cell;
      }
    }
    this.#frame = risks;
    this.#bestCell = bestCell;
    this.#tried = tried;
    return won + best;
  }

  /**
   * With several bombs a cell, layouts differ in their number of safe cells, and one can be won
   * while others still fit. For the same reason a guess that tells nothing cannot always wait.
   */
  #alreadyWon(from: number, to: number, low: number, high: number): number {
    const { mined, weight } = this.layouts;
    let won = 0;
    for (let at = from; at < to; at++) {
      const layout = this.#stack[at];
      if (((low & ~mined[2 * layout]) | (high & ~mined[2 * layout + 1])) === 0)
        won += weight[layout];
    }
    return won;
  }

  #weighBombs(from: number, to: number, low: number, high: number, risks: number): void {
    const { mined, weight, cells } = this.layouts;
    const frames = this.#frames;
    for (let cell = 0; cell < cells.length; cell++) frames[risks + cell] = 0;
    for (let at = from; at < to; at++) {
      const layout = this.#stack[at];
      for (let rest = mined[2 * layout] & low; rest !== 0; rest &= rest - 1) {
        frames[risks + lowestBit(rest)] += weight[layout];
      }
      for (let rest = mined[2 * layout + 1] & high; rest !== 0; rest &= rest - 1) {
        frames[risks + 32 + lowestBit(rest)] += weight[layout];
      }
    }
    this.#work.spend(2 * cells.length + 4 * layoutSteps * (to - from));
  }

  #safest(low: number, high: number, risks: number): number {
    const frames = this.#frames;
    let safest = -1;
    for (let word = 0; word < 64; word += 32) {
      for (let rest = word === 0 ? low : high; rest !== 0; rest &= rest - 1) {
        const cell = word + lowestBit(rest);
        if (safest < 0 || frames[risks + cell] < frames[risks + safest]) safest = cell;
      }
    }
    return safest;
  }

  /** Splits a set by what a cell shows, and adds up the values of the pieces that survive. */
  #open(
    cell: number,
    from: number,
    to: number,
    low: number,
    high: number,
    toBeat: number,
    skipIfUninformative: boolean,
  ): number {
    const { shows, weight } = this.layouts;
    const shown = cell * mostListedLayouts;
    const stack = this.#stack;
    const frames = this.#frames;
    this.#work.spend(visitSteps + 2 * layoutSteps * (to - from));
    const ends = this.#frame;
    const weights = ends + outcomes;
    let seen = 0;
    for (let at = from; at < to; at++) {
      const outcome = shows[shown + stack[at]];
      if ((seen & (1 << outcome)) === 0) {
        seen |= 1 << outcome;
        frames[ends + outcome] = frames[weights + outcome] = 0;
      }
      frames[ends + outcome]++;
      frames[weights + outcome] += weight[stack[at]];
    }
    seen &= ~(1 << bombOutcome);
    if (skipIfUninformative && (seen & (seen - 1)) === 0) return uninformative;

    const top = this.#top;
    let bound = 0;
    for (let rest = seen; rest !== 0; rest &= rest - 1) {
      const outcome = lowestBit(rest);
      const start = this.#top;
      this.#top += frames[ends + outcome];
      frames[ends + outcome] = start;
      bound += frames[weights + outcome];
    }
    for (let at = from; at < to; at++) {
      const outcome = shows[shown + stack[at]];
      if (outcome !== bombOutcome) stack[frames[ends + outcome]++] = stack[at];
    }
    this.#frame += 2 * outcomes;
    for (let rest = seen, start = top; rest !== 0 && bound > toBeat; rest &= rest - 1) {
      const end = frames[ends + lowestBit(rest)];
      const piece = frames[weights + lowestBit(rest)];
      bound -= piece;
      bound += this.#value(start, end, piece, low, high, toBeat - bound);
      start = end;
    }
    this.#frame = ends;
    this.#top = top;
    return bound;
  }
}
