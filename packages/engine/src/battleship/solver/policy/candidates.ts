import type { Belief } from '../estimate/belief';
import { placementCells, unfired, type Problem } from '../problem';
import { sum } from '../sum';

/** What it is worth to hit a candidate so many more times, if a ship lies there. */
export type Gain = (candidate: number, added: number) => number;

/** The candidates that cover a spot are `through[first[spot]]` up to `through[first[spot + 1]]`. */
interface BySpot {
  readonly first: Int32Array;
  readonly through: Int32Array;
}

/**
 * The placements that a ship afloat may have, laid out flat for a policy to try shots on. A
 * candidate is "wounded" if it covers a hit, and otherwise "hidden".
 */
export class Candidates {
  readonly problem: Problem;
  /** The spots that can be fired at, in reading order. */
  readonly open: number[];
  readonly group: Uint8Array;
  readonly chance: Float64Array;
  readonly hits: Uint16Array;
  /** Candidate c's unfired spots are `spots[firstSpot[c]]` up to `spots[firstSpot[c + 1]]`. */
  readonly firstSpot: Int32Array;
  readonly spots: Uint16Array;
  #index: BySpot | undefined;

  constructor(problem: Problem, { chances }: Belief, open: number[]) {
    const { marks, groups } = problem;
    this.problem = problem;
    this.open = open;
    const most = sum(groups.map(({ placements }) => placements.length));
    const [group, chance, hits] = [
      new Uint8Array(most),
      new Float64Array(most),
      new Uint16Array(most),
    ];
    const spots = new Uint16Array(placementCells(problem));
    const firstSpot = (this.firstSpot = new Int32Array(most + 1));
    let [count, cells] = [0, 0];
    for (const [index, { placements, sunk }] of groups.entries()) {
      for (let at = 0; at < placements.length && !sunk; at++) {
        if (chances[index][at] === 0) continue;
        const { corner, orientation } = placements[at];
        for (let cell = 0; cell < orientation.body.length; cell++) {
          const spot = corner + orientation.body[cell];
          if (marks[spot] === unfired) spots[cells++] = spot;
        }
        group[count] = index;
        chance[count] = chances[index][at];
        hits[count] = orientation.body.length - (cells - firstSpot[count]);
        firstSpot[++count] = cells;
      }
    }
    this.group = group;
    this.hits = hits;
    this.chance = chance.subarray(0, count);
    this.spots = spots.subarray(0, cells);
  }

  get count(): number {
    return this.chance.length;
  }

  /** Worked out when first asked for, which a single shot with no plan behind it never does. */
  get bySpot(): BySpot {
    if (this.#index) return this.#index;
    const { spots, firstSpot, count } = this;
    const first = new Int32Array(this.problem.marks.length + 1);
    for (let at = 0; at < spots.length; at++) first[spots[at]]++;
    for (let spot = 1; spot < first.length; spot++) first[spot] += first[spot - 1];
    const through = new Int32Array(spots.length);
    for (let candidate = 0; candidate < count; candidate++) {
      for (let at = firstSpot[candidate]; at < firstSpot[candidate + 1]; at++)
        through[--first[spots[at]]] = candidate;
    }
    return (this.#index = { first, through });
  }

  /** Adds `amount` to the value of each unfired spot of a candidate. */
  spread(values: Float64Array, candidate: number, amount: number): void {
    const { spots, firstSpot } = this;
    const end = firstSpot[candidate + 1];
    for (let at = firstSpot[candidate]; at < end; at++) values[spots[at]] += amount;
  }

  /** For each spot, the sum of `amountOf` over the candidates that cover it. */
  heat(amountOf: (candidate: number) => number): Float64Array {
    const values = new Float64Array(this.problem.marks.length);
    for (let candidate = 0; candidate < this.count; candidate++) {
      const amount = amountOf(candidate);
      if (amount !== 0) this.spread(values, candidate, amount);
    }
    return values;
  }

  /** What some shots are expected to gain together. */
  worthOf(shots: readonly number[], gain: Gain): number {
    const { first, through } = this.bySpot;
    const added = new Map<number, number>();
    for (const spot of shots) {
      for (const candidate of through.subarray(first[spot], first[spot + 1]))
        added.set(candidate, (added.get(candidate) ?? 0) + 1);
    }
    let worth = 0;
    for (const [candidate, hits] of added) worth += this.chance[candidate] * gain(candidate, hits);
    return worth;
  }

  /** For each group, how many of its ships are expected to be hidden. */
  hiddenShips(): number[] {
    const ships = this.problem.groups.map(() => 0);
    for (let candidate = 0; candidate < this.count; candidate++) {
      if (this.hits[candidate] === 0) ships[this.group[candidate]] += this.chance[candidate];
    }
    return ships;
  }
}
