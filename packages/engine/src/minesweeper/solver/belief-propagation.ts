import { limits } from '../../core/limits';
import type { SolverBoard } from './solver-board';
import type { Frontier } from './count/frontier';
import { binomialRow, binomials } from './count/weights';

/** The share of a message that is kept from the round before, which stops it swinging. */
const damping = 0.3;

/** No message falls to 0, so that later rounds can correct an early mistake. */
const leastMessage = 1e-6;

/**
 * Belief propagation, for parts too large to count. Each clue sends each of its groups a message:
 * how likely the clue is to be met for every number of bombs in that group. It works that out from
 * the messages that its other groups have from their other clues. Where clues form no loop, a few
 * rounds give the true odds, and elsewhere they come close.
 */
export class BeliefPropagation {
  /** Each group's messages, one for each of its clues, each with a place for 0 to all its slots. */
  readonly #messages: Float32Array;
  readonly #start: Int32Array;
  readonly #clues: number[] = [];
  readonly #ways = binomials();
  /** For each group of the clue at hand: its belief, and the bombs in the groups before it. */
  readonly #beliefs = new Float64Array(limits.neighbours * binomialRow);
  readonly #before = new Float64Array((limits.neighbours + 1) * binomialRow);
  readonly #after = new Float64Array(binomialRow);
  readonly #reply = new Float64Array(binomialRow);

  constructor(
    private readonly board: SolverBoard,
    private readonly frontier: Frontier,
    private readonly groups: readonly number[],
  ) {
    const { groupDegree, cluesOfGroup, groupsOfClue, stride } = frontier;
    this.#start = new Int32Array(frontier.groupEnd);
    let length = 0;
    for (const group of groups) {
      this.#start[group] = length;
      length += groupDegree[group] * (this.#slots(group) + 1);
      for (let link = 0; link < groupDegree[group]; link++) {
        const clue = cluesOfGroup[stride * group + link];
        if (groupsOfClue[stride * clue] === group) this.#clues.push(clue);
      }
    }
    this.#messages = new Float32Array(length).fill(1);
  }

  /**
   * Updates each clue's messages once. `odds` is what one more bomb multiplies a layout's weight
   * by.
   */
  passMessages(odds: number): void {
    for (const clue of this.#clues) this.#updateClue(clue, odds);
    this.#clues.reverse();
  }

  /** Writes each group's risk, and returns the mean and variance of the bombs in them all. */
  writeRisks(odds: number, risks: Float64Array): [number, number] {
    const belief = this.#beliefs;
    let mean = 0;
    let variance = 0;
    for (const group of this.groups) {
      const slots = this.#slots(group);
      this.#findBelief(group, -1, odds, 0);
      let first = 0;
      let second = 0;
      risks[group] = 0;
      for (let bombs = 1; bombs <= slots; bombs++) {
        const elsewhere = this.#ways[(slots - this.board.slots) * binomialRow + bombs];
        risks[group] += belief[bombs] * (1 - elsewhere / this.#ways[slots * binomialRow + bombs]);
        first += belief[bombs] * bombs;
        second += belief[bombs] * bombs * bombs;
      }
      mean += first;
      variance += second - first * first;
    }
    return [mean, variance];
  }

  #slots(group: number): number {
    return this.frontier.size[group] * this.board.slots;
  }

  /** Writes a group's belief without one clue's message, and returns where that message is. */
  #findBelief(group: number, ignored: number, odds: number, into: number): number {
    const { groupDegree, cluesOfGroup, stride } = this.frontier;
    const beliefs = this.#beliefs;
    const slots = this.#slots(group);
    for (let bombs = 0, power = 1; bombs <= slots; bombs++, power *= odds) {
      beliefs[into + bombs] = this.#ways[slots * binomialRow + bombs] * power;
    }
    let skipped = -1;
    for (
      let link = 0, at = this.#start[group];
      link < groupDegree[group];
      link++, at += slots + 1
    ) {
      if (cluesOfGroup[stride * group + link] === ignored) skipped = at;
      else
        for (let bombs = 0; bombs <= slots; bombs++)
          beliefs[into + bombs] *= this.#messages[at + bombs];
    }
    let sum = 0;
    for (let bombs = 0; bombs <= slots; bombs++) sum += beliefs[into + bombs];
    for (let bombs = 0; bombs <= slots; bombs++) beliefs[into + bombs] /= sum;
    return skipped;
  }

  #updateClue(clue: number, odds: number): void {
    const { groupsOfClue, clueDegree, stride } = this.frontier;
    const need = this.board.need[this.board.clues[clue]];
    const before = this.#before;
    const after = this.#after;
    const places: number[] = [];
    for (let bombs = 0; bombs <= need; bombs++) before[bombs] = after[bombs] = bombs === 0 ? 1 : 0;
    for (let link = 0, row = 0; link < clueDegree[clue]; link++, row += binomialRow) {
      const group = groupsOfClue[stride * clue + link];
      places.push(this.#findBelief(group, clue, odds, row));
      this.#addGroup(before, row, row + binomialRow, link, this.#slots(group), need);
    }
    for (let link = clueDegree[clue] - 1; link >= 0; link--) {
      const slots = this.#slots(groupsOfClue[stride * clue + link]);
      this.#sendMessage(link, slots, need, places[link]);
      this.#addGroup(after, 0, 0, link, slots, need);
    }
  }

  /** Adds one group's bombs to a distribution of bombs, which may be done in place. */
  #addGroup(
    sums: Float64Array,
    from: number,
    into: number,
    link: number,
    slots: number,
    need: number,
  ): void {
    for (let total = need; total >= 0; total--) {
      let sum = 0;
      for (let bombs = Math.min(slots, total); bombs >= 0; bombs--) {
        sum += this.#beliefs[link * binomialRow + bombs] * sums[from + total - bombs];
      }
      sums[into + total] = sum;
    }
  }

  /** Tells a group the chance that the clue's other groups hold the rest of its bombs. */
  #sendMessage(link: number, slots: number, need: number, at: number): void {
    const reply = this.#reply;
    let largest = 0;
    for (let bombs = 0; bombs <= slots; bombs++) {
      reply[bombs] = 0;
      for (let earlier = 0; earlier <= need - bombs; earlier++) {
        reply[bombs] +=
          this.#before[link * binomialRow + earlier] * this.#after[need - bombs - earlier];
      }
      largest = Math.max(largest, reply[bombs]);
    }
    for (let bombs = 0; largest > 0 && bombs <= slots; bombs++) {
      const fresh = Math.max(reply[bombs] / largest, leastMessage);
      this.#messages[at + bombs] = damping * this.#messages[at + bombs] + (1 - damping) * fresh;
    }
  }
}
