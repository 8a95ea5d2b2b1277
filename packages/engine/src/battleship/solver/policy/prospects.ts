import type { Belief } from '../estimate/belief';
import { unfired, type Survey } from '../survey';

/**
 * The placements that a ship afloat may have, laid out flat for a policy to try shots on. A
 * prospect is "wounded" if it covers a hit, and otherwise "hidden".
 */
export class Prospects {
  readonly survey: Survey;
  /** The spots that can be fired at, in reading order. */
  readonly open: number[];
  readonly squadron: number[] = [];
  readonly chance: number[] = [];
  readonly hits: number[] = [];
  /** Prospect p's unfired spots are `spots[firstSpot[p]]` up to `spots[firstSpot[p + 1]]`. */
  readonly firstSpot: number[] = [0];
  readonly spots: number[] = [];
  /** Likewise, the prospects that cover each spot. */
  readonly firstThrough: Int32Array;
  readonly through: Int32Array;

  constructor(survey: Survey, { chances }: Belief, open: number[]) {
    const { marks, squadrons } = survey;
    const { spots, firstSpot } = this;
    this.survey = survey;
    this.open = open;
    const firstThrough = (this.firstThrough = new Int32Array(marks.length + 1));
    squadrons.forEach(({ placements, sunk }, squadron) => {
      for (let at = 0; at < placements.length && !sunk; at++) {
        if (chances[squadron][at] === 0) continue;
        const { corner, pose } = placements[at];
        let hits = pose.hull.length;
        for (let cell = 0; cell < pose.hull.length; cell++) {
          const spot = corner + pose.hull[cell];
          if (marks[spot] !== unfired) continue;
          spots.push(spot);
          firstThrough[spot]++;
          hits--;
        }
        firstSpot.push(spots.length);
        this.squadron.push(squadron);
        this.chance.push(chances[squadron][at]);
        this.hits.push(hits);
      }
    });

    for (let spot = 1; spot < firstThrough.length; spot++) {
      firstThrough[spot] += firstThrough[spot - 1];
    }
    this.through = new Int32Array(spots.length);
    for (let prospect = 0; prospect < this.count; prospect++) {
      for (let at = firstSpot[prospect]; at < firstSpot[prospect + 1]; at++) {
        this.through[--firstThrough[spots[at]]] = prospect;
      }
    }
  }

  get count(): number {
    return this.chance.length;
  }

  /** Adds `amount` to the value of each unfired spot of a prospect. */
  spread(values: Float64Array, prospect: number, amount: number): void {
    const { spots, firstSpot } = this;
    const end = firstSpot[prospect + 1];
    for (let at = firstSpot[prospect]; at < end; at++) values[spots[at]] += amount;
  }

  /** For each spot, the sum of `amountOf` over the prospects that cover it. */
  heat(amountOf: (prospect: number) => number): Float64Array {
    const values = new Float64Array(this.survey.marks.length);
    for (let prospect = 0; prospect < this.count; prospect++) {
      const amount = amountOf(prospect);
      if (amount !== 0) this.spread(values, prospect, amount);
    }
    return values;
  }

  /** For each squadron, how many of its ships are expected to be hidden. */
  hiddenShips(): number[] {
    const ships = this.survey.squadrons.map(() => 0);
    for (let prospect = 0; prospect < this.count; prospect++) {
      if (this.hits[prospect] === 0) ships[this.squadron[prospect]] += this.chance[prospect];
    }
    return ships;
  }
}
