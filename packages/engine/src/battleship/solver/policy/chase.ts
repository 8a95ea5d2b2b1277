import { sum } from '../sum';
import type { Prospects } from './prospects';
import { best } from './ranking';

/** How a game with a round limit is scored. */
export interface Stakes {
  /** The points for sinking a ship of each squadron. */
  readonly points: readonly number[];
  readonly missPenalty: number;
  /** The rounds that follow this one. */
  readonly roundsAfter: number;
}

/** What a ship that this salvo leaves afloat is still good for. Fitted by self-play. */
interface Outlook {
  /** The share of its prize that a ship with no hit counts for. Below 0, it urges the hunt on. */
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
const outlooks: readonly Outlook[] = [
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

/** For each squadron, what one of its ships is worth with each number of hits after this salvo. */
function valueTables({ survey: { squadrons } }: Prospects, stakes: Stakes): number[][] {
  const { points, missPenalty, roundsAfter } = stakes;
  const prizes = squadrons.flatMap(({ names, shipClass }, at) =>
    names.map(() => points[at] + missPenalty * shipClass.size),
  );
  const shotValue = Math.max((huntYield * sum(prizes)) / prizes.length, 0);
  const outlook = outlooks[Math.min(roundsAfter, outlooks.length) - 1];

  return squadrons.map(({ shipClass: { size } }, squadron) => {
    const stillToGain = (hits: number): number => {
      const cellsLeft = size - hits;
      if (cellsLeft === 0) return points[squadron];
      if (roundsAfter === 0) return 0;
      const prize = points[squadron] + missPenalty * cellsLeft;
      if (hits === 0) return outlook.unhit * prize;
      const share = (hits === 1 ? outlook.hitOnce : 1) * outlook.perCell ** (cellsLeft - 1);
      const probes = hits === 1 ? outlook.shotsIfHitOnce : outlook.shotsIfHitMore;
      return share * prize - shotValue * (probes + outlook.shotsPerCell * cellsLeft);
    };
    return Array.from({ length: size + 1 }, (_, hits) => missPenalty * hits + stillToGain(hits));
  });
}

/** A salvo being put together, with what one more shot at each spot would add to its value. */
class Volley {
  readonly spots: number[] = [];
  value = 0;
  readonly #prospects: Prospects;
  readonly #values: number[][];
  readonly #hits: number[];
  readonly #gains: Float64Array;
  readonly #isAimed: Uint8Array;

  constructor(prospects: Prospects, values: number[][]) {
    this.#prospects = prospects;
    this.#values = values;
    this.#hits = prospects.hits.slice();
    this.#gains = prospects.heat((prospect) => this.#gainOfNextHit(prospect));
    this.#isAimed = new Uint8Array(this.#gains.length);
  }

  add(spot: number): void {
    this.value += this.#gains[spot];
    this.spots.push(spot);
    this.#recount(spot, 1);
  }

  /** Fills the salvo greedily, then swaps each shot for a better one for as long as there is any. */
  complete(salvo: number, leaning: Float64Array): this {
    const addBest = (): void =>
      this.add(
        best(this.#prospects.open, (spot) =>
          this.#isAimed[spot] ? -Infinity : this.#gains[spot] * leaning[spot],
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
    const { through, firstThrough } = this.#prospects;
    this.#isAimed[spot] += change;
    for (let at = firstThrough[spot]; at < firstThrough[spot + 1]; at++) {
      const prospect = through[at];
      const before = this.#gainOfNextHit(prospect);
      this.#hits[prospect] += change;
      this.#prospects.spread(this.#gains, prospect, this.#gainOfNextHit(prospect) - before);
    }
  }

  #gainOfNextHit(prospect: number): number {
    const values = this.#values[this.#prospects.squadron[prospect]];
    const hits = this.#hits[prospect];
    if (hits + 1 === values.length) return 0;
    return this.#prospects.chance[prospect] * (values[hits + 1] - values[hits]);
  }
}

/** The spots of the prospect that would gain most for each shot, if this salvo sank it. */
function bestSinking(prospects: Prospects, values: number[][], salvo: number): number[] {
  const { chance, hits, squadron, spots, firstSpot } = prospects;
  const cellsLeft = (prospect: number): number => firstSpot[prospect + 1] - firstSpot[prospect];
  const sinkable = [...chance.keys()].filter((at) => cellsLeft(at) > 0 && cellsLeft(at) <= salvo);
  if (sinkable.length === 0) return [];
  const choice = best(sinkable, (at) => {
    const table = values[squadron[at]];
    return (chance[at] * (table[table.length - 1] - table[hits[at]])) / cellsLeft(at);
  });
  return spots.slice(firstSpot[choice], firstSpot[choice + 1]);
}

/**
 * The `salvo` shots that aim for the most points before the rounds run out. A salvo's value is the
 * sum, over the prospects, of what each would be worth with the hits that the salvo gives it. Shots
 * that pay only together are missed when added singly, so a second try starts from a whole sinking.
 */
export function chaseShots(
  prospects: Prospects,
  salvo: number,
  leaning: Float64Array,
  stakes: Stakes,
): number[] {
  const values = valueTables(prospects, stakes);
  const singly = new Volley(prospects, values).complete(salvo, leaning);
  const together = new Volley(prospects, values);
  for (const spot of bestSinking(prospects, values, salvo)) together.add(spot);
  together.complete(salvo, leaning);
  return (together.value > singly.value ? together : singly).spots;
}
