import type { Prospects } from './prospects';

/** The diagonals `row ≡ phase + slope × column (mod period)`, which meet every ship that long. */
interface Lattice {
  readonly period: number;
  readonly slope: number;
  readonly phase: number;
}

/** An order of shots that would find every hidden ship. */
interface Plan {
  readonly spots: number[];
  /** The expected number of shots until the last one is found, roughly. */
  readonly cost: number;
}

/** How much more a spot on a plan's lattice is worth to it. */
const latticeBonus = 1.25;
/** A gain below this is only what rounding left behind. */
const spent = 1e-13;
/** Lattices are tried for this many of the shortest lengths of ship. */
const mostPeriods = 3;
/**
 * A plan is remade once the smallest ship is found, so its later shots matter less than they seem
 * to. This share of its cost counts only the wait for that ship.
 */
const smallestShare = 0.4;

/**
 * Plans the search for the ships that have not been hit. A game lasts until the last one is found,
 * which the likeliest cell does little to hasten. So each of several plans covers the hidden
 * prospects greedily, leaning toward one lattice, and the one that should end soonest is followed.
 */
export class Hunt {
  readonly #prospects: Prospects;
  readonly #leaning: Float64Array;
  /** What covering each prospect is worth: more for a small ship, which is harder to find. */
  readonly #worth: Float64Array;
  readonly #gains: Float64Array;
  readonly #hiddenShips: number[];
  /** The squadrons that may have a hidden ship, largest first. */
  readonly #sought: number[];
  readonly #targets: number[];
  // Scratch space for one plan.
  readonly #gainsLeft: Float64Array;
  readonly #worthLeft: Float64Array;
  readonly #favour: Float64Array;

  constructor(prospects: Prospects, leaning: Float64Array) {
    const { survey, chance, hits, squadron } = prospects;
    this.#prospects = prospects;
    this.#leaning = leaning;
    const worth = (this.#worth = new Float64Array(prospects.count));
    const rarity = survey.squadrons.map(({ shipClass }) => 1 / shipClass.size ** 2);
    for (let at = 0; at < worth.length; at++) {
      if (hits[at] === 0) worth[at] = chance[at] * rarity[squadron[at]];
    }
    this.#gains = prospects.heat((prospect) => worth[prospect]);
    this.#hiddenShips = prospects.hiddenShips();
    this.#sought = [...this.#hiddenShips.keys()].filter((at) => this.#hiddenShips[at] > 0);
    this.#targets = prospects.open.filter((spot) => this.#gains[spot] > 0);
    this.#gainsLeft = new Float64Array(leaning.length);
    this.#worthLeft = new Float64Array(worth.length);
    this.#favour = new Float64Array(leaning.length);
  }

  /** The shots to follow those already `aimed`, best first: at least `wanted`, if so many help. */
  shots(aimed: readonly number[], wanted: number, budget: number): number[] {
    const workPerPlan = this.#targets.length ** 2 / 2 + 3 * this.#prospects.spots.length;
    const lattices = this.#lattices().slice(0, Math.floor(budget / workPerPlan));
    let chosen = this.#plan(undefined, aimed, lattices.length > 0 ? Infinity : wanted, Infinity);
    for (const lattice of lattices) {
      const plan = this.#plan(lattice, aimed, Infinity, chosen.cost);
      if (plan.cost < chosen.cost) chosen = plan;
    }
    return chosen.spots;
  }

  /** The lattices that suit the ships sought, the smallest ship's first. */
  #lattices(): Lattice[] {
    const { squadrons } = this.#prospects.survey;
    const periods = new Set(this.#sought.map((at) => squadrons[at].shipClass.span).reverse());
    const lattices: Lattice[] = [];
    for (const period of [...periods].filter((span) => span > 1).slice(0, mostPeriods)) {
      for (const slope of new Set([1, period - 1])) {
        for (let phase = 0; phase < period; phase++) lattices.push({ period, slope, phase });
      }
    }
    return lattices;
  }

  /** Covers the prospects greedily, and stops early at `length` shots or a cost of `bound`. */
  #plan(
    lattice: Lattice | undefined,
    aimed: readonly number[],
    length: number,
    bound: number,
  ): Plan {
    const gains = this.#gainsLeft;
    const favour = this.#favour;
    const hidden = this.#hiddenShips.slice();
    const targets = this.#targets.slice();
    gains.set(this.#gains);
    this.#worthLeft.set(this.#worth);
    this.#favourLattice(lattice);
    for (const spot of aimed) this.#fire(spot, hidden);

    const spots: number[] = [];
    let cost = 0;
    let live = targets.length;
    while (spots.length < length && cost < bound) {
      let choice = -1;
      let top = 0;
      for (let at = 0; at < live; at++) {
        const spot = targets[at];
        const score = gains[spot] * favour[spot];
        if (score < spent) targets[at--] = targets[--live];
        else if (score > top) {
          top = score;
          choice = spot;
        }
      }
      if (choice < 0) break;
      cost += this.#chanceOfGoingOn(hidden);
      this.#fire(choice, hidden);
      spots.push(choice);
    }
    return { spots, cost };
  }

  #favourLattice(lattice: Lattice | undefined): void {
    this.#favour.set(this.#leaning);
    if (!lattice) return;
    const { board } = this.#prospects.survey;
    const { period, slope, phase } = lattice;
    for (let column = 0; column < board.width; column++) {
      for (let row = (phase + slope * column) % period; row < board.height; row += period) {
        this.#favour[board.spot(row, column)] *= latticeBonus;
      }
    }
  }

  /** Takes the prospects through a spot out of the plan, and out of the ships still `hidden`. */
  #fire(spot: number, hidden: number[]): void {
    const prospects = this.#prospects;
    const { through, firstThrough, squadron, chance } = prospects;
    const worthLeft = this.#worthLeft;
    const gainsLeft = this.#gainsLeft;
    for (let at = firstThrough[spot], end = firstThrough[spot + 1]; at < end; at++) {
      const prospect = through[at];
      const worth = worthLeft[prospect];
      if (worth === 0) continue;
      prospects.spread(gainsLeft, prospect, -worth);
      hidden[squadron[prospect]] -= chance[prospect];
      worthLeft[prospect] = 0;
    }
    gainsLeft[spot] = 0;
  }

  #chanceOfGoingOn(hidden: readonly number[]): number {
    const { squadrons } = this.#prospects.survey;
    const sought = this.#sought;
    let allFound = 1;
    let unfound = 0;
    for (let at = 0; at < sought.length; at++) {
      const ships = squadrons[sought[at]].names.length;
      unfound = hidden[sought[at]] / ships;
      for (let ship = 0; ship < ships; ship++) allFound *= 1 - unfound;
    }
    return (1 - smallestShare) * (1 - allFound) + smallestShare * unfound;
  }
}
