import { bitCount } from '../../../core/bits';
import { withRoom } from '../../../core/buffers';
import { limits } from '../../../core/limits';
import type { SolverBoard } from '../solver-board';
import type { Work } from '../work';
import type { Frontier } from './frontier';
import type { Part, Route } from './route';

/** Whatever the budget, the graph stops here, at about 250 MB. */
const mostStates = 8_000_000;
const mostEdges = 24_000_000;

/** The steps that it takes to find one edge or state. */
const edgeSteps = 10;

/**
 * Stage 4, build the graph: follows a part's route, and lists the possible states after each group.
 * A state is what each half-finished clue still needs, packed into two 32-bit words. An edge puts
 * some number of bombs in the next group, so each path through the graph is a way to share bombs
 * among the groups, and paths that leave the same needs merge.
 */
export class StateGraph {
  /** The first state of each layer. A part has a layer before each group, and one at its end. */
  layerStart = new Int32Array(0);
  /** A state's edges run up to the next state's first, for one bomb more each. */
  firstEdge = new Int32Array(64);
  firstBombs = new Uint8Array(64);
  target = new Int32Array(0);
  states = 0;
  #layers = 0;
  #edges = 0;

  /** The words of the states in the layer at hand, and of those in the next. */
  #words = new Int32Array(64);
  #nextWords = new Int32Array(64);
  #table = new Int32Array(64);
  /** The bits of each word that half-finished clues hold. */
  readonly #taken = new Int32Array(2);
  /** For each clue: its first bit among the 64, and the slots in its groups still to come. */
  #place = new Int8Array(0);
  #room = new Uint8Array(0);
  /** For each clue of the group at hand: first bit, mask, and room left after the group. */
  readonly #checks = new Int32Array(3 * limits.neighbours);
  /** For each word: what the clues that the group opens add, and what one bomb takes away. */
  readonly #opening = new Int32Array(2);
  readonly #perBomb = new Int32Array(2);

  constructor(
    private readonly frontier: Frontier,
    private readonly route: Route,
  ) {}

  reset({ area, clueCount }: SolverBoard): void {
    this.states = this.#layers = this.#edges = 0;
    if (area > this.#place.length) {
      this.#place = new Int8Array(area);
      this.#room = new Uint8Array(area);
      this.layerStart = new Int32Array(2 * area);
    }
    for (let clue = 0; clue < clueCount; clue++) this.#room[clue] = 0;
  }

  /** Adds a part to the graph. Returns false, having added nothing, if it does not fit. */
  addPart(board: SolverBoard, part: Part, work: Work): boolean {
    const { states } = this;
    const edges = this.#edges;
    let layer = (part.layer = this.#layers);
    this.#taken[0] = this.#taken[1] = this.#words[0] = this.#words[1] = 0;
    this.layerStart[layer] = this.states++;
    for (let step = part.start; step < part.end; step++, layer++) {
      const group = this.route.groups[step];
      const slots = this.frontier.size[group] * board.slots;
      const first = this.layerStart[layer];
      this.layerStart[layer + 1] = this.states;
      const fits =
        this.#placeClues(board, group, slots) &&
        this.#branch(first, this.frontier.groupDegree[group], slots, work);
      if (!fits) {
        this.states = states;
        this.#edges = edges;
        return false;
      }
      this.#merge(first);
    }
    this.layerStart[layer + 1] = this.states;
    this.firstEdge[this.layerStart[layer]] = this.firstEdge[this.states] = this.#edges;
    this.#layers = layer + 1;
    return true;
  }

  /** Finds bits for the clues that a group opens, and frees those of the clues that it finishes. */
  #placeClues(
    { clues, need, around, slots: perCell }: SolverBoard,
    group: number,
    slots: number,
  ): boolean {
    const { cluesOfGroup, groupDegree, stride } = this.frontier;
    const taken = this.#taken;
    const room = this.#room;
    const checks = this.#checks;
    const opening = this.#opening;
    const perBomb = this.#perBomb;
    const degree = groupDegree[group];
    opening[0] = opening[1] = perBomb[0] = perBomb[1] = 0;
    for (let link = 0; link < degree; link++) {
      const clue = cluesOfGroup[stride * group + link];
      const bombs = need[clues[clue]];
      const bits = 32 - Math.clz32(bombs);
      const mask = (1 << bits) - 1;
      let place = this.#place[clue];
      if (room[clue] === 0) {
        place = 0;
        while ((place & 31) + bits > 32 || (taken[place >> 5] & (mask << place)) !== 0) {
          if (++place === 64) return false;
        }
        taken[place >> 5] |= mask << place;
        opening[place >> 5] |= bombs << place;
        this.#place[clue] = place;
        room[clue] = bitCount(around[clues[clue]]) * perCell;
      }
      room[clue] -= slots;
      perBomb[place >> 5] |= 1 << place;
      checks[3 * link] = place;
      checks[3 * link + 1] = mask;
      checks[3 * link + 2] = room[clue];
    }
    for (let at = 0; at < 3 * degree; at += 3) {
      if (checks[at + 2] === 0) taken[checks[at] >> 5] &= ~(checks[at + 1] << checks[at]);
    }
    return true;
  }

  /**
   * Gives each state of the last layer an edge for each number of bombs that the group's clues
   * allow. Returns false if following so many edges would not fit.
   */
  #branch(first: number, degree: number, slots: number, work: Work): boolean {
    const { firstEdge, firstBombs, states } = this;
    const words = this.#words;
    const checks = this.#checks;
    let edges = this.#edges;
    for (let state = first, word = 0; state < states; state++, word += 2) {
      const low = (words[word] |= this.#opening[0]);
      const high = (words[word + 1] |= this.#opening[1]);
      let fewest = 0;
      let most = slots;
      for (let at = 0; at < 3 * degree; at += 3) {
        const place = checks[at];
        const need = ((place < 32 ? low : high) >>> place) & checks[at + 1];
        most = Math.min(most, need);
        fewest = Math.max(fewest, need - checks[at + 2]);
      }
      firstEdge[state] = edges;
      firstBombs[state] = fewest;
      edges += Math.max(most - fewest + 1, 0);
    }
    firstEdge[states] = edges;
    const added = edges - this.#edges;
    const steps = edgeSteps * (added + states - first + 2);
    if (states + added > mostStates || edges > mostEdges || steps > work.left) return false;
    this.#edges = edges;
    return work.spend(steps);
  }

  /** Follows the new edges to make the next layer, with one state for each set of needs. */
  #merge(first: number): void {
    const next = this.states;
    const added = this.#edges - this.firstEdge[first];
    const hashBits = 32 - Math.clz32(added + (added >> 1) + 1);
    const buckets = 1 << hashBits;
    this.#reserve(added, buckets);

    const { firstEdge, firstBombs, target } = this;
    const words = this.#words;
    const nextWords = this.#nextWords;
    const table = this.#table;
    const lowPerBomb = this.#perBomb[0];
    const highPerBomb = this.#perBomb[1];
    if (buckets > 64) table.fill(-1, 0, buckets);
    else for (let bucket = 0; bucket < buckets; bucket++) table[bucket] = -1;

    let made = 0;
    for (let state = first, word = 0; state < next; state++, word += 2) {
      const end = firstEdge[state + 1];
      for (let edge = firstEdge[state], bombs = firstBombs[state]; edge < end; edge++, bombs++) {
        const low = (words[word] - Math.imul(bombs, lowPerBomb)) | 0;
        const high = (words[word + 1] - Math.imul(bombs, highPerBomb)) | 0;
        let bucket = Math.imul(low ^ Math.imul(high, 0x2c1b3c6d), -0x61c8864f) >>> (32 - hashBits);
        let found = table[bucket];
        while (found >= 0 && (nextWords[2 * found] !== low || nextWords[2 * found + 1] !== high)) {
          bucket = (bucket + 1) & (buckets - 1);
          found = table[bucket];
        }
        if (found < 0) {
          found = table[bucket] = made++;
          nextWords[2 * found] = low;
          nextWords[2 * found + 1] = high;
        }
        target[edge] = next + found;
      }
    }
    this.states = next + made;
    this.#words = nextWords;
    this.#nextWords = words;
  }

  #reserve(added: number, buckets: number): void {
    // Two spare: the first state of the next part, and the end of its edges.
    const states = this.states + added + 2;
    if (states > this.firstEdge.length) {
      this.firstEdge = withRoom(this.firstEdge, states);
      this.firstBombs = withRoom(this.firstBombs, states);
    }
    if (this.#edges > this.target.length) this.target = withRoom(this.target, this.#edges);
    if (buckets > this.#table.length) this.#table = new Int32Array(buckets);
    if (2 * added > this.#nextWords.length) this.#nextWords = new Int32Array(2 * buckets);
  }
}
