import { clear, withRoom } from '../../../core/buffers';
import { exp, log, squared } from '../../../core/exact-math';
import type { Work } from '../work';
import type { Part } from './route';
import {
  exponentiate,
  leastTrustedTotal,
  logChoose,
  normalise,
  riskOf,
  weighByBombs,
} from './weights';

/** How a count ends. `too-hard` is past the budget, the memory, or the range of a double. */
export type CountResult = 'counted' | 'impossible' | 'too-hard';

/** The bombs that undecided cells hold, and the cells that touch no clue. */
export interface Remaining {
  readonly mines: number;
  readonly outsideSlots: number;
  readonly perCell: number;
}

/** The mean and variance of a part's bombs, if each bomb multiplies a layout's weight by e^slope. */
export function bombsExpected(part: Part, counts: Float64Array, slope: number): [number, number] {
  const weights = counts.slice(part.counts, part.counts + part.totals);
  weighByBombs(weights, 0, part.totals, slope);
  let sum = 0;
  let first = 0;
  let second = 0;
  for (let extra = 0; extra < part.totals; extra++) {
    sum += weights[extra];
    first += weights[extra] * extra;
    second += weights[extra] * extra * extra;
  }
  return [part.fewest + first / sum, second / sum - squared(first / sum)];
}

/** The slope at which the board is expected to hold just the bombs that it has. */
function balancedSlope(parts: readonly Part[], counts: Float64Array, remaining: Remaining): number {
  let slope = 0;
  for (let stride = 16; stride > 0.001; stride /= 2) {
    let expected = remaining.outsideSlots / (1 + exp(-slope));
    for (const part of parts) expected += bombsExpected(part, counts, slope)[0];
    slope += expected < remaining.mines ? stride : -stride;
  }
  return slope;
}

/**
 * Stage 6, weigh: makes the parts agree with the bomb total. Each part's counts by number of bombs
 * are a polynomial, and these are multiplied in pairs up a tree. At the root, each total is
 * weighted by the ways to put the remaining bombs in cells that touch no clue. Going back down
 * gives each part, for each of its totals, the number of ways to fill the rest of the board.
 */
export class BombTotal {
  /** The natural logarithm of the number of layouts. */
  logLayouts = 0;
  outsideRisk = 0;
  /** For each node of the tree and each of its totals, the ways to fill the rest of the board. */
  rest = new Float64Array(0);
  /** Where each node's values begin. The parts are the first nodes, in their order. */
  start = new Int32Array(0);
  #own = new Float64Array(0);

  weigh(
    parts: readonly Part[],
    counts: Float64Array,
    remaining: Remaining,
    work: Work,
  ): CountResult {
    const steps = this.#layOut(parts);
    if (steps > work.left) return 'too-hard';
    work.spend(steps);
    const result = this.#weighAt(0, parts, counts, remaining);
    if (result !== 'too-hard' || !work.spend(steps)) return result;
    // On a big board, the counts of the likely totals can be so much smaller than the largest count
    // that they underflow. Multiplying by a constant for each bomb evens them out, and cancels out
    // in the end.
    return this.#weighAt(balancedSlope(parts, counts, remaining), parts, counts, remaining);
  }

  /** Node `parts.length + n` is the product of nodes `2n` and `2n + 1`. Returns the cost. */
  #layOut(parts: readonly Part[]): number {
    const leaves = Math.max(parts.length, 1);
    if (2 * leaves > this.start.length) this.start = withRoom(this.start, 2 * leaves);
    const { start } = this;
    let steps = 0;
    start[1] = 1;
    for (let leaf = 0; leaf < parts.length; leaf++)
      start[leaf + 1] = start[leaf] + parts[leaf].totals;
    for (let node = leaves, left = 0; node < 2 * leaves - 1; node++, left += 2) {
      start[node + 1] = start[node] + start[left + 2] - start[left] - 1;
      steps += 3 * (start[left + 1] - start[left]) * (start[left + 2] - start[left + 1]) + 40;
    }
    const length = start[2 * leaves - 1];
    if (length > this.rest.length) {
      this.rest = withRoom(this.rest, length);
      this.#own = withRoom(this.#own, length);
    }
    return steps;
  }

  #weighAt(
    slope: number,
    parts: readonly Part[],
    counts: Float64Array,
    remaining: Remaining,
  ): CountResult {
    const { start, rest } = this;
    const own = this.#own;
    const leaves = Math.max(parts.length, 1);
    const root = 2 * leaves - 2;
    let spare = remaining.mines;
    let logScale = 0;
    own[0] = 1;
    for (let leaf = 0; leaf < parts.length; leaf++) {
      const part = parts[leaf];
      for (let extra = 0; extra < part.totals; extra++) {
        own[start[leaf] + extra] = counts[part.counts + extra];
      }
      logScale += part.logScale + weighByBombs(own, start[leaf], start[leaf + 1], slope);
      spare -= part.fewest;
    }
    for (let node = leaves; node <= root; node++)
      logScale += this.#multiply(node, 2 * (node - leaves));
    logScale += this.#weighOutside(root, spare, remaining.outsideSlots, slope);

    const total = this.#findOutsideRisk(root, spare, remaining);
    if (total === 0) return 'impossible';
    if (total < leastTrustedTotal) return 'too-hard';
    this.logLayouts = logScale + log(total);
    for (let node = root; node >= leaves; node--) {
      const left = 2 * (node - leaves);
      this.#passDown(node, left, left + 1);
      this.#passDown(node, left + 1, left);
    }
    for (let leaf = 0; slope !== 0 && leaf < parts.length; leaf++) {
      weighByBombs(rest, start[leaf], start[leaf + 1], slope);
    }
    return 'counted';
  }

  /** Returns the logarithm of the scale that the product is divided by. */
  #multiply(node: number, left: number): number {
    const { start } = this;
    const own = this.#own;
    const middle = start[left + 1];
    const end = start[left + 2];
    clear(own, start[node], start[node + 1]);
    for (let a = start[left], first = start[node]; a < middle; a++, first++) {
      const factor = own[a];
      for (let b = middle, into = first; b < end; b++, into++) own[into] += factor * own[b];
    }
    return log(normalise(own, start[node], start[node + 1]));
  }

  /** Weighs each total by the ways to put the other bombs outside. Returns the log of the scale. */
  #weighOutside(root: number, spare: number, slots: number, slope: number): number {
    const { rest } = this;
    const first = this.start[root];
    const end = this.start[root + 1];
    // Each binomial comes from the last, since ratios of huge ones would lose their digits.
    let logWays = 0;
    for (let at = first, bombs = spare; at < end; at++, bombs--) {
      const fits = bombs >= 0 && bombs <= slots;
      rest[at] = fits ? logWays - (at - first) * slope : -Infinity;
      if (fits) logWays += log(bombs / (slots - bombs + 1));
    }
    return exponentiate(rest, first, end) + logChoose(slots, Math.max(Math.min(spare, slots), 0));
  }

  /** Returns the weight of all layouts. */
  #findOutsideRisk(root: number, spare: number, { outsideSlots, perCell }: Remaining): number {
    let total = 0;
    let mined = 0;
    let empty = 0;
    for (let at = this.start[root], bombs = spare; at < this.start[root + 1]; at++, bombs--) {
      let weight = this.#own[at] * this.rest[at];
      total += weight;
      // Looks at one cell's slots in turn, carrying on with the layouts in which all were empty.
      for (let slots = outsideSlots; slots > 0 && slots > outsideSlots - perCell; slots--) {
        mined += (weight * bombs) / slots;
        weight *= Math.max(slots - bombs, 0) / slots;
      }
      empty += weight;
    }
    this.outsideRisk = riskOf(mined, empty);
    return total;
  }

  #passDown(parent: number, child: number, sibling: number): void {
    const { start, rest } = this;
    const own = this.#own;
    const end = start[sibling + 1];
    for (let at = start[child], first = start[parent]; at < start[child + 1]; at++, first++) {
      let sum = 0;
      for (let b = start[sibling], from = first; b < end; b++, from++) sum += own[b] * rest[from];
      rest[at] = sum;
    }
    normalise(rest, start[child], start[child + 1]);
  }
}
