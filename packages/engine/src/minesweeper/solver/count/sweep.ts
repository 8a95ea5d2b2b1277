import { clear, withRoom } from '../../../core/buffers';
import { log } from '../../../core/exact-math';
import type { Work } from '../work';
import type { Frontier } from './frontier';
import type { Part, Route } from './route';
import type { StateGraph } from './state-graph';
import { binomialRow, binomials, leastTrustedTotal, normalise, riskOf } from './weights';

/** Whatever the budget, the counts stop here, at 400 MB. */
const mostCounts = 50_000_000;

/** A slot at most doubles a count, so rescaling after this many keeps far from overflow. */
const slotsBetweenRescales = 200;

/**
 * Stages 5 and 7, count and find the risks: two passes over a part's graph. The backward pass
 * finds, for each state and number of bombs, the ways to finish the part from there. The forward
 * pass finds the ways to reach the state, the rest of the board included. Their products give the
 * odds.
 */
export class Sweep {
  /** Each state's ways to finish, for `fewest` bombs and each of the `totals` from there. */
  counts = new Float64Array(0);
  #used = 0;
  #start = new Int32Array(0);
  #fewest = new Int32Array(0);
  /** 0 for a dead end. */
  #totals = new Int32Array(0);
  #rescaled = new Uint8Array(0);
  /** The forward weights of the layer at hand and of the next, laid out as their counts are. */
  #weights = new Float64Array(0);
  #nextWeights = new Float64Array(0);
  readonly #byBombs = new Float64Array(binomialRow);
  readonly #ways = binomials();

  constructor(
    private readonly frontier: Frontier,
    private readonly route: Route,
    private readonly graph: StateGraph,
  ) {}

  reset(): void {
    this.#used = 0;
  }

  /**
   * Counts the layouts of the part last added to the graph, by their number of bombs. Returns false
   * if that would pass the budget or the memory. A part that has no layout is left with no totals.
   */
  count(part: Part, perCell: number, work: Work): boolean {
    const { layerStart, states } = this.graph;
    const root = layerStart[part.layer];
    const lastLayer = part.layer + part.end - part.start;
    part.totals = 0;
    if (layerStart[lastLayer] === states) return true;
    const first = this.#used;
    if (!this.#layOut(root, work)) return false;

    clear(this.counts, first, this.#used);
    this.counts[first] = 1;
    part.logScale = 0;
    for (
      let step = part.end - 1, layer = lastLayer - 1, grown = 0;
      step >= part.start;
      step--, layer--
    ) {
      const slots = this.frontier.size[this.route.groups[step]] * perCell;
      this.#countLayer(layer, slots);
      grown += slots;
      this.#rescaled[layer] = grown > slotsBetweenRescales ? 1 : 0;
      if (grown <= slotsBetweenRescales) continue;
      part.logScale += log(normalise(this.counts, this.#from(layer), this.#to(layer)));
      grown = 0;
    }
    part.fewest = this.#fewest[root];
    part.totals = this.#totals[root];
    part.counts = this.#start[root];
    return true;
  }

  /**
   * Writes the risk of each group in a part, given the ways to fill the rest of the board for each
   * of the part's totals. Returns false if precision was lost, though 0 and 1 are right even then.
   */
  writeRisks(
    part: Part,
    perCell: number,
    rest: Float64Array,
    at: number,
    risks: Float64Array,
  ): boolean {
    const ways = this.#ways;
    const byBombs = this.#byBombs;
    if (part.totals > this.#weights.length) this.#weights = withRoom(this.#weights, part.totals);
    for (let total = 0; total < part.totals; total++) this.#weights[total] = rest[at + total];
    let precise = true;
    for (let step = part.start, layer = part.layer; step < part.end; step++, layer++) {
      const group = this.route.groups[step];
      const slots = this.frontier.size[group] * perCell;
      if (this.#rescaled[layer] === 1)
        normalise(this.#weights, 0, this.#to(layer) - this.#from(layer));
      this.#weighLayer(layer, slots);
      let mined = 0;
      let empty = 0;
      for (let bombs = 0; bombs <= slots; bombs++) {
        const elsewhere = ways[(slots - perCell) * binomialRow + bombs];
        empty += byBombs[bombs] * elsewhere;
        mined += byBombs[bombs] * (ways[slots * binomialRow + bombs] - elsewhere);
      }
      risks[group] = riskOf(mined, empty);
      if (mined + empty < leastTrustedTotal) precise = false;
    }
    return precise;
  }

  /** Where a layer's counts begin and end. They are laid out from the last state to the first. */
  #from(layer: number): number {
    return this.#start[this.graph.layerStart[layer + 1] - 1];
  }

  #to(layer: number): number {
    const first = this.graph.layerStart[layer];
    return this.#start[first] + this.#totals[first];
  }

  /** Finds each state's range of totals, and so the cost of both passes before either begins. */
  #layOut(root: number, work: Work): boolean {
    const { firstEdge, firstBombs, target, states, layerStart } = this.graph;
    if (states > this.#start.length) {
      this.#start = withRoom(this.#start, states);
      this.#fewest = withRoom(this.#fewest, states);
      this.#totals = withRoom(this.#totals, states);
    }
    if (layerStart.length > this.#rescaled.length)
      this.#rescaled = new Uint8Array(layerStart.length);
    const start = this.#start;
    const fewest = this.#fewest;
    const totals = this.#totals;
    let used = this.#used;
    let steps = 0;
    start[states - 1] = used++;
    fewest[states - 1] = 0;
    totals[states - 1] = 1;
    for (let state = states - 2; state >= root; state--) {
      let low = 0x3fffffff;
      let high = 0;
      for (
        let edge = firstEdge[state], bombs = firstBombs[state];
        edge < firstEdge[state + 1];
        edge++, bombs++
      ) {
        const next = target[edge];
        if (totals[next] === 0) continue;
        low = Math.min(low, fewest[next] + bombs);
        high = Math.max(high, fewest[next] + bombs + totals[next]);
        steps += totals[next] + 4;
      }
      start[state] = used;
      fewest[state] = low;
      used += totals[state] = Math.max(high - low, 0);
      if (used > mostCounts) return false;
    }
    if (3 * steps > work.left) return false;
    work.spend(3 * steps);
    if (used > this.counts.length) this.counts = withRoom(this.counts, used);
    this.#used = used;
    return true;
  }

  #countLayer(layer: number, slots: number): void {
    const { firstEdge, firstBombs, target, layerStart } = this.graph;
    const { counts } = this;
    const start = this.#start;
    const fewest = this.#fewest;
    const totals = this.#totals;
    for (let state = layerStart[layer], end = layerStart[layer + 1]; state < end; state++) {
      if (totals[state] === 0) continue;
      const origin = start[state] - fewest[state];
      for (
        let edge = firstEdge[state], bombs = firstBombs[state];
        edge < firstEdge[state + 1];
        edge++, bombs++
      ) {
        const next = target[edge];
        const ways = this.#ways[slots * binomialRow + bombs];
        let into = origin + fewest[next] + bombs;
        for (let from = start[next], stop = from + totals[next]; from < stop; from++, into++) {
          counts[into] += ways * counts[from];
        }
      }
    }
  }

  /** Carries the weights over one group, and totals the layouts by the bombs in that group. */
  #weighLayer(layer: number, slots: number): void {
    const { firstEdge, firstBombs, target, layerStart } = this.graph;
    const base = this.#from(layer);
    const nextBase = this.#from(layer + 1);
    const span = base - nextBase;
    if (span > this.#nextWeights.length) this.#nextWeights = new Float64Array(2 * span);
    const { counts } = this;
    const weights = this.#weights;
    const nextWeights = this.#nextWeights;
    const byBombs = this.#byBombs;
    const start = this.#start;
    const fewest = this.#fewest;
    const totals = this.#totals;
    clear(nextWeights, 0, span);
    clear(byBombs, 0, slots + 1);
    for (let state = layerStart[layer], end = layerStart[layer + 1]; state < end; state++) {
      if (totals[state] === 0) continue;
      const origin = start[state] - base - fewest[state];
      for (
        let edge = firstEdge[state], bombs = firstBombs[state];
        edge < firstEdge[state + 1];
        edge++, bombs++
      ) {
        const next = target[edge];
        const ways = this.#ways[slots * binomialRow + bombs];
        let from = origin + fewest[next] + bombs;
        let layouts = 0;
        for (let into = start[next], stop = into + totals[next]; into < stop; into++, from++) {
          layouts += weights[from] * counts[into];
          nextWeights[into - nextBase] += ways * weights[from];
        }
        byBombs[bombs] += layouts;
      }
    }
    this.#weights = nextWeights;
    this.#nextWeights = weights;
  }
}
