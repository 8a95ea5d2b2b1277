import type { Field } from './field';
import type { Frontier } from './count/frontier';
import { binomialRow, binomials } from './count/weights';

/** The share of a message that is kept from the round before, which stops it swinging. */
const damping = 0.3;

/** No message rules a number out, so that a wrong turn can be undone. */
const doubt = 1e-6;

/**
 * Belief propagation, for parts too broad to count. Each clue tells each of its groups how well
 * every number of bombs there would suit it, given what its other groups hear from their other
 * clues. Where clues form no loop this settles on the true odds, and elsewhere near them.
 */
export class Beliefs {
  /** Each group's messages, one for each of its clues, each with a place for 0 to all its slots. */
  readonly #messages: Float32Array;
  readonly #start: Int32Array;
  readonly #clues: number[] = [];
  readonly #ways = binomials();
  /** For each group of the clue at hand: its belief, and the bombs in the groups before it. */
  readonly #heard = new Float64Array(8 * binomialRow);
  readonly #before = new Float64Array(9 * binomialRow);
  readonly #after = new Float64Array(binomialRow);
  readonly #reply = new Float64Array(binomialRow);

  constructor(
    private readonly field: Field,
    private readonly frontier: Frontier,
    private readonly groups: readonly number[],
  ) {
    const { groupDegree, cluesOfGroup, groupsOfClue } = frontier;
    this.#start = new Int32Array(frontier.groupEnd);
    let length = 0;
    for (const group of groups) {
      this.#start[group] = length;
      length += groupDegree[group] * (this.#slots(group) + 1);
      for (let link = 0; link < groupDegree[group]; link++) {
        const clue = cluesOfGroup[8 * group + link];
        if (groupsOfClue[8 * clue] === group) this.#clues.push(clue);
      }
    }
    this.#messages = new Float32Array(length).fill(1);
  }

  /** Lets each clue speak once. `odds` is what one more bomb multiplies a layout's weight by. */
  exchange(odds: number): void {
    for (const clue of this.#clues) this.#speak(clue, odds);
    this.#clues.reverse();
  }

  /** Writes each group's risk, and returns the mean and variance of the bombs in them all. */
  conclude(odds: number, risks: Float64Array): [number, number] {
    const belief = this.#heard;
    let mean = 0;
    let variance = 0;
    for (const group of this.groups) {
      const slots = this.#slots(group);
      this.#listen(group, -1, odds, 0);
      let first = 0;
      let second = 0;
      risks[group] = 0;
      for (let bombs = 1; bombs <= slots; bombs++) {
        const elsewhere = this.#ways[(slots - this.field.slots) * binomialRow + bombs];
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
    return this.frontier.size[group] * this.field.slots;
  }

  /** Writes a group's belief without one clue's message, and returns where that message is. */
  #listen(group: number, ignored: number, odds: number, into: number): number {
    const { groupDegree, cluesOfGroup } = this.frontier;
    const heard = this.#heard;
    const slots = this.#slots(group);
    for (let bombs = 0, power = 1; bombs <= slots; bombs++, power *= odds) {
      heard[into + bombs] = this.#ways[slots * binomialRow + bombs] * power;
    }
    let skipped = -1;
    for (
      let link = 0, at = this.#start[group];
      link < groupDegree[group];
      link++, at += slots + 1
    ) {
      if (cluesOfGroup[8 * group + link] === ignored) skipped = at;
      else
        for (let bombs = 0; bombs <= slots; bombs++)
          heard[into + bombs] *= this.#messages[at + bombs];
    }
    let sum = 0;
    for (let bombs = 0; bombs <= slots; bombs++) sum += heard[into + bombs];
    for (let bombs = 0; bombs <= slots; bombs++) heard[into + bombs] /= sum;
    return skipped;
  }

  #speak(clue: number, odds: number): void {
    const { groupsOfClue, clueDegree } = this.frontier;
    const need = this.field.need[this.field.clues[clue]];
    const before = this.#before;
    const after = this.#after;
    const places: number[] = [];
    for (let bombs = 0; bombs <= need; bombs++) before[bombs] = after[bombs] = bombs === 0 ? 1 : 0;
    for (let link = 0, row = 0; link < clueDegree[clue]; link++, row += binomialRow) {
      const group = groupsOfClue[8 * clue + link];
      places.push(this.#listen(group, clue, odds, row));
      this.#addGroup(before, row, row + binomialRow, link, this.#slots(group), need);
    }
    for (let link = clueDegree[clue] - 1; link >= 0; link--) {
      const slots = this.#slots(groupsOfClue[8 * clue + link]);
      this.#answer(link, slots, need, places[link]);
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
        sum += this.#heard[link * binomialRow + bombs] * sums[from + total - bombs];
      }
      sums[into + total] = sum;
    }
  }

  /** Tells a group the chance that the clue's other groups hold the rest of its bombs. */
  #answer(link: number, slots: number, need: number, at: number): void {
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
      const fresh = Math.max(reply[bombs] / largest, doubt);
      this.#messages[at + bombs] = damping * this.#messages[at + bombs] + (1 - damping) * fresh;
    }
  }
}
