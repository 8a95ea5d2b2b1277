import { power } from '../../../core/exact-math';
import { sum } from '../sum';
import type { Candidates, Gain } from './candidates';
import { best } from './spot-order';

/** How a game with a round limit is scored. */
export interface Stakes {
  /** The points for sinking a ship of each group. */
  readonly points: readonly number[];
  readonly missPenalty: number;
  /** The rounds that follow this one. */
  readonly roundsAfter: number;
}

/** What a ship is still worth if this salvo leaves it afloat. Fitted by self-play. */
interface FutureValue {
  /**
   * The share of its prize that a ship with no hit counts for. It is negative to reward finding it.
   */
  readonly unhit: number;
  /** The share that one hit secures, when the ship's direction is still unknown. */
  readonly hitOnce: number;
  /** The factor on that share for each cell left to hit, after the first. */
  readonly perCell: number;
  /** The shots that finishing it will take from the hunt: after one hit, after more, and per cell. */
  readonly shotsIfHitOnce: number;
  readonly shotsIfHitMore: number;
  readonly shotsPerCell: number;
}

/** With one round to follow, with two, and with more. */
const futureValues: readonly FutureValue[] = [
  {
    unhit: -0.2,
    hitOnce: 0.33,
    perCell: 0.83,
    shotsIfHitOnce: 0.5,
    shotsIfHitMore: 0.4,
    shotsPerCell: 0.45,
  },
  {
    unhit: -0.55,
    hitOnce: 0.7,
    perCell: 0.97,
    shotsIfHitOnce: 0.3,
    shotsIfHitMore: 0.7,
    shotsPerCell: 0.9,
  },
  {
    unhit: -0.55,
    hitOnce: 0.97,
    perCell: 0.94,
    shotsIfHitOnce: 1.6,
    shotsIfHitMore: 0,
    shotsPerCell: 0.1,
  },
];

/** A shot given to the hunt earns about this share of an average ship's prize. */
const huntYield = 1 / 12;
const mostSwapRounds = 4;

/** For each group, what one of its ships is worth with each number of hits after this salvo. */
function valueTables({ problem: { groups } }: Candidates, stakes: Stakes): number[][] {
  const { points, missPenalty, roundsAfter } = stakes;
  const prizes = groups.flatMap(({ names, shipClass }, at) =>
    names.map(() => points[at] + missPenalty * shipClass.size),
  );
  const shotValue = Math.max((huntYield * sum(prizes)) / prizes.length, 0);
  const future = futureValues[Math.min(roundsAfter, futureValues.length) - 1];

  return groups.map(({ shipClass: { size } }, group) => {
    const stillToGain = (hits: number): number => {
      const cellsLeft = size - hits;
      if (cellsLeft === 0) return points[group];
      if (roundsAfter === 0) return 0;
      const prize = points[group] + missPenalty * cellsLeft;
      if (hits === 0) return future.unhit * prize;
      const share = (hits === 1 ? future.hitOnce : 1) * power(future.perCell, cellsLeft - 1);
      const probes = hits === 1 ? future.shotsIfHitOnce : future.shotsIfHitMore;
      return share * prize - shotValue * (probes + future.shotsPerCell * cellsLeft);
    };
    return Array.from({ length: size + 1 }, (_, hits) => missPenalty * hits + stillToGain(hits));
  });
}

export function gainForPoints(candidates: Candidates, stakes: Stakes): Gain {
  const { group, hits } = candidates;
  const values = valueTables(candidates, stakes);
  return (at, added) => values[group[at]][hits[at] + added] - values[group[at]][hits[at]];
}

/** A salvo being put together, with what one more shot at each spot would add to its value. */
class SalvoDraft {
  readonly spots: number[] = [];
  value = 0;
  readonly #candidates: Candidates;
  readonly #values: number[][];
  readonly #hits: Uint16Array;
  readonly #gains: Float64Array;
  readonly #isAimed: Uint8Array;

  constructor(candidates: Candidates, values: number[][]) {
    this.#candidates = candidates;
    this.#values = values;
    this.#hits = candidates.hits.slice();
    this.#gains = candidates.heat((candidate) => this.#gainOfNextHit(candidate));
    this.#isAimed = new Uint8Array(this.#gains.length);
  }

  add(spot: number): void {
    this.value += this.#gains[spot];
    this.spots.push(spot);
    this.#recount(spot, 1);
  }

  /** Fills the salvo greedily, then swaps each shot for a better one for as long as there is any. */
  complete(salvo: number, tieBreak: Float64Array): this {
    const addBest = (): void =>
      this.add(
        best(this.#candidates.open, (spot) =>
          this.#isAimed[spot] ? -Infinity : this.#gains[spot] * tieBreak[spot],
        ),
      );
    while (this.spots.length < salvo) addBest();
    for (let swaps = 0, kept = 0; kept < salvo && swaps < mostSwapRounds * salvo; swaps++) {
      const [oldest] = this.spots.splice(0, 1);
      this.#recount(oldest, -1);
      this.value -= this.#gains[oldest];
      addBest();
      kept = this.#isAimed[oldest] ? kept + 1 : 1;
    }
    return this;
  }

  #recount(spot: number, change: 1 | -1): void {
    const { first, through } = this.#candidates.bySpot;
    this.#isAimed[spot] += change;
    for (let at = first[spot]; at < first[spot + 1]; at++) {
      const candidate = through[at];
      const before = this.#gainOfNextHit(candidate);
      this.#hits[candidate] += change;
      this.#candidates.spread(this.#gains, candidate, this.#gainOfNextHit(candidate) - before);
    }
  }

  #gainOfNextHit(candidate: number): number {
    const values = this.#values[this.#candidates.group[candidate]];
    const hits = this.#hits[candidate];
    if (hits + 1 === values.length) return 0;
    return this.#candidates.chance[candidate] * (values[hits + 1] - values[hits]);
  }
}

/** The spots of the candidate that would gain most for each shot, if this salvo sank it. */
function bestSinking(candidates: Candidates, values: number[][], salvo: number): number[] {
  const { chance, hits, group, spots, firstSpot } = candidates;
  const cellsLeft = (candidate: number): number => firstSpot[candidate + 1] - firstSpot[candidate];
  const sinkable = [...chance.keys()].filter((at) => cellsLeft(at) > 0 && cellsLeft(at) <= salvo);
  if (sinkable.length === 0) return [];
  const choice = best(sinkable, (at) => {
    const table = values[group[at]];
    return (chance[at] * (table[table.length - 1] - table[hits[at]])) / cellsLeft(at);
  });
  return [...spots.subarray(firstSpot[choice], firstSpot[choice + 1])];
}

/**
 * The `salvo` shots that aim for the most points before the rounds run out. A salvo's value is the
 * sum, over the candidates, of what each would be worth with the hits that the salvo gives it.
 * Picking shots one at a time overlooks those that score only by sinking a ship together, so a
 * second try starts with all the shots that would sink one.
 */
export function shotsForPoints(
  candidates: Candidates,
  salvo: number,
  tieBreak: Float64Array,
  stakes: Stakes,
): number[] {
  const values = valueTables(candidates, stakes);
  const singly = new SalvoDraft(candidates, values).complete(salvo, tieBreak);
  const together = new SalvoDraft(candidates, values);
  for (const spot of bestSinking(candidates, values, salvo)) together.add(spot);
  together.complete(salvo, tieBreak);
  return (together.value > singly.value ? together : singly).spots;
}
