import { withRoom } from '../buffers';
import { countBits, type Field } from '../field';
import type { Frontier } from './frontier';
import type { Part, Route } from './route';
import type { Work } from '../work';

/** Whatever the budget, the graph stops here, at about 250 MB. */
const mostStates = 8_000_000;
const mostEdges = 24_000_000;

/** The steps that it takes to find one edge. */
const edgeSteps = 12;

/**
 * Stage 4, chart: follows a part's route, and lists the states that can stand between one group and
 * the next. A state is what each half-finished clue still needs, packed into two 32-bit words. An
 * edge puts some number of bombs in the next group, so each path through the graph is a way to
 * share bombs among the groups, and paths that leave the same needs merge.
 */
export class StateGraph {
  /** The first state of each layer. A part has a layer before each group, and one at its end. */
  layerStart = new Int32Array(0);
  /** A state's edges run up to the next state's first, for one bomb more each. */
  firstEdge = new Int32Array(0);
  firstBombs = new Uint8Array(0);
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
  readonly #checks = new Int32Array(3 * 8);
  /** For each word: what the clues that the group opens add, and what one bomb takes away. */
  readonly #opening = new Int32Array(2);
  readonly #perBomb = new Int32Array(2);

  constructor(
    private readonly frontier: Frontier,
    private readonly route: Route,
  ) {}

  reset({ area, clueCount }: Field): void {
    this.states = this.#layers = this.#edges = 0;
    if (area > this.#place.length) {
      this.#place = new Int8Array(area);
      this.#room = new Uint8Array(area);
      this.layerStart = new Int32Array(2 * area);
    }
    for (let clue = 0; clue < clueCount; clue++) this.#room[clue] = 0;
  }

  /** Adds a part to the graph. Returns false, having added nothing, if it does not fit. */
  chart(field: Field, part: Part, work: Work): boolean {
    const { states } = this;
    const edges = this.#edges;
    let layer = (part.layer = this.#layers);
    this.#taken[0] = this.#taken[1] = this.#words[0] = this.#words[1] = 0;
    this.layerStart[layer] = this.states++;
    for (let step = part.start; step < part.end; step++, layer++) {
      const group = this.route.groups[step];
      const slots = this.frontier.size[group] * field.slots;
      const before = this.#edges;
      this.layerStart[layer + 1] = this.states;
      const fits =
        this.#placeClues(field, group, slots) &&
        this.#extend(layer, this.frontier.groupDegree[group], slots) &&
        work.spend(edgeSteps * (this.#edges - before + 4));
      if (!fits) {
        this.states = states;
        this.#edges = edges;
        return false;
      }
    }
    this.layerStart[layer + 1] = this.states;
    this.firstEdge[this.layerStart[layer]] = this.firstEdge[this.states] = this.#edges;
    this.#layers = layer + 1;
    return true;
  }

  /** Finds bits for the clues that a group opens, and frees those of the clues that it finishes. */
  #placeClues(
    { clues, need, around, slots: perCell }: Field,
    group: number,
    slots: number,
  ): boolean {
    const { cluesOfGroup, groupDegree } = this.frontier;
    const taken = this.#taken;
    const room = this.#room;
    const checks = this.#checks;
    const opening = this.#opening;
    const perBomb = this.#perBomb;
    const degree = groupDegree[group];
    opening[0] = opening[1] = perBomb[0] = perBomb[1] = 0;
    for (let link = 0; link < degree; link++) {
      const clue = cluesOfGroup[8 * group + link];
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
        room[clue] = countBits(around[clues[clue]]) * perCell;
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

  /** Makes the next layer, by trying each number of bombs that the group's clues allow. */
  #extend(layer: number, degree: number, slots: number): boolean {
    const first = this.layerStart[layer];
    const next = this.states;
    const mostNew = (next - first) * (slots + 1);
    if (next + mostNew > mostStates || this.#edges + mostNew > mostEdges) return false;
    const hashBits = 32 - Math.clz32(mostNew + (mostNew >> 1));
    const buckets = 1 << hashBits;
    this.#reserve(mostNew, buckets);

    const { firstEdge, firstBombs, target } = this;
    const words = this.#words;
    const nextWords = this.#nextWords;
    const table = this.#table;
    const checks = this.#checks;
    const lowOpening = this.#opening[0];
    const highOpening = this.#opening[1];
    const lowPerBomb = this.#perBomb[0];
    const highPerBomb = this.#perBomb[1];
    if (buckets > 64) table.fill(-1, 0, buckets);
    else for (let bucket = 0; bucket < buckets; bucket++) table[bucket] = -1;

    let edges = this.#edges;
    let made = 0;
    for (let state = first; state < next; state++) {
      const low = words[2 * (state - first)] | lowOpening;
      const high = words[2 * (state - first) + 1] | highOpening;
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
      for (let bombs = fewest; bombs <= most; bombs++) {
        const newLow = (low - Math.imul(bombs, lowPerBomb)) | 0;
        const newHigh = (high - Math.imul(bombs, highPerBomb)) | 0;
        let bucket = Math.imul(newLow ^ Math.imul(newHigh, 0x2c1b3c6d), -0x61c8864f) >>> -hashBits;
        let found = table[bucket];
        while (
          found >= 0 &&
          (nextWords[2 * found] !== newLow || nextWords[2 * found + 1] !== newHigh)
        ) {
          bucket = (bucket + 1) & (buckets - 1);
          found = table[bucket];
        }
        if (found < 0) {
          found = table[bucket] = made++;
          nextWords[2 * found] = newLow;
          nextWords[2 * found + 1] = newHigh;
        }
        target[edges++] = next + found;
      }
    }
    this.#edges = edges;
    this.states = next + made;
    this.#words = nextWords;
    this.#nextWords = words;
    return true;
  }

  #reserve(mostNew: number, buckets: number): void {
    const states = this.states + mostNew + 1;
    if (states > this.firstEdge.length) {
      this.firstEdge = withRoom(this.firstEdge, states);
      this.firstBombs = withRoom(this.firstBombs, states);
    }
    const edges = this.#edges + mostNew;
    if (edges > this.target.length) this.target = withRoom(this.target, edges);
    if (buckets > this.#table.length) this.#table = new Int32Array(buckets);
    if (2 * mostNew > this.#nextWords.length) this.#nextWords = new Int32Array(2 * buckets);
  }
}
