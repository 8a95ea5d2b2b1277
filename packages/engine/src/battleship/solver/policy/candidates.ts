import type { Belief } from '../estimate/belief';
import { unfired, type Problem } from '../problem';

/** What it is worth to hit a candidate so many more times, if a ship lies there. */
export type Gain = (candidate: number, added: number) => number;

/**
 * The placements that a ship afloat may have, laid out flat for a policy to try shots on. A
 * candidate is "wounded" if it covers a hit, and otherwise "hidden".
 */
export class Candidates {
  readonly problem: Problem;
  /** The spots that can be fired at, in reading order. */
  readonly open: number[];
  readonly group: number[] = [];
  readonly chance: number[] = [];
  readonly hits: number[] = [];
  /** Candidate c's unfired spots are `spots[firstSpot[c]]` up to `spots[firstSpot[c + 1]]`. */
  readonly firstSpot: number[] = [0];
  readonly spots: number[] = [];
  /** Likewise, the candidates that cover each spot. */
  readonly firstThrough: Int32Array;
  readonly through: Int32Array;

  constructor(problem: Problem, { chances }: Belief, open: number[]) {
    const { marks, groups } = problem;
    const { spots, firstSpot } = this;
    this.problem = problem;
    this.open = open;
    const firstThrough = (this.firstThrough = new Int32Array(marks.length + 1));
    groups.forEach(({ placements, sunk }, group) => {
      for (let at = 0; at < placements.length && !sunk; at++) {
        if (chances[group][at] === 0) continue;
        const { corner, orientation } = placements[at];
        let hits = orientation.body.length;
        for (let cell = 0; cell < orientation.body.length; cell++) {
          const spot = corner + orientation.body[cell];
          if (marks[spot] !== unfired) continue;
          spots.push(spot);
          firstThrough[spot]++;
          hits--;
        }
        firstSpot.push(spots.length);
        this.group.push(group);
        this.chance.push(chances[group][at]);
        this.hits.push(hits);
      }
    });

    for (let spot = 1; spot < firstThrough.length; spot++) {
      firstThrough[spot] += firstThrough[spot - 1];
    }
    this.through = new Int32Array(spots.length);
    for (let candidate = 0; candidate < this.count; candidate++) {
      for (let at = firstSpot[candidate]; at < firstSpot[candidate + 1]; at++) {
        this.through[--firstThrough[spots[at]]] = candidate;
      }
    }
  }

  get count(): number {
    return this.chance.length;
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
    const { through, firstThrough, chance } = this;
    const added = new Map<number, number>();
    for (const spot of shots) {
      for (const candidate of through.subarray(firstThrough[spot], firstThrough[spot + 1]))
        added.set(candidate, (added.get(candidate) ?? 0) + 1);
    }
    let worth = 0;
    for (const [candidate, hits] of added) worth += chance[candidate] * gain(candidate, hits);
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
