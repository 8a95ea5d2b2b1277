import { power, squared } from '../../../core/exact-math';
import type { Candidates } from './candidates';

/**
 * The diagonals `row ≡ phase + slope × column (mod period)`. Any straight ship of `period` cells
 * crosses one.
 */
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

// The weights here were fitted by self-play on the classic fleet.

/** How much more a spot on a plan's lattice is worth to it. */
const latticeBonus = 1.17;
/** A gain below this is only what rounding left behind. */
const negligible = 1e-13;
/** Lattices are tried for this many of the shortest lengths of ship. */
const mostPeriods = 3;
/** The share of the budget for whole plans. A board too wide for that keeps to one lattice. */
const planningShare = 0.25;
/**
 * A plan is remade once the smallest ship is found, so its later shots matter less than they seem
 * to. This share of its cost counts only the wait for that ship.
 */
const smallestShare = 0.6;
/**
 * The cost, per shot and cell, of not yet finding a larger ship, whose cells would be ruled out.
 */
const largerShipCost = 0.025;
/** A candidate's worth falls with this power of its ship's size, and is raised for the smallest. */
const sizePower = 2.15;
const smallestBonus = 1.18;
/** A candidate wholly on the board's edge loses this share, as shots there test few others. */
const rimDiscount = 0.1;

/** What covering each hidden candidate is worth to a plan: most for small ships, which hide best. */
function worthOfCovering(candidates: Candidates, smallest: number | undefined): Float64Array {
  const { problem, chance, hits, group, spots, firstSpot } = candidates;
  const rim = problem.board.rim();
  const sizeWeight = problem.groups.map(
    ({ shipClass }, at) => (at === smallest ? smallestBonus : 1) / power(shipClass.size, sizePower),
  );
  const worth = new Float64Array(candidates.count);
  for (let candidate = 0; candidate < worth.length; candidate++) {
    if (hits[candidate] > 0) continue;
    const first = firstSpot[candidate];
    const end = firstSpot[candidate + 1];
    let onRim = 0;
    for (let at = first; at < end; at++) onRim += rim[spots[at]];
    const discount = (rimDiscount * onRim) / (end - first);
    worth[candidate] = chance[candidate] * sizeWeight[group[candidate]] * (1 - discount);
  }
  return worth;
}

/**
 * Plans the search for the ships that have not been hit. A game lasts until the last one is found,
 * so always firing at the likeliest cell is not the quickest way. Instead it makes several plans.
 * Each picks shots greedily until every hidden candidate is covered, preferring the cells of one
 * lattice. The plan that should find the last ship soonest is followed.
 */
export class Hunt {
  readonly #candidates: Candidates;
  readonly #tieBreak: Float64Array;
  readonly #worth: Float64Array;
  readonly #gains: Float64Array;
  readonly #hiddenShips: number[];
  /** The groups that may have a hidden ship, largest first. */
  readonly #sought: number[];
  readonly #targets: number[];
  // Scratch space for one plan.
  readonly #gainsLeft: Float64Array;
  readonly #worthLeft: Float64Array;
  readonly #favour: Float64Array;

  constructor(candidates: Candidates, tieBreak: Float64Array) {
    this.#candidates = candidates;
    this.#tieBreak = tieBreak;
    this.#hiddenShips = candidates.hiddenShips();
    this.#sought = [...this.#hiddenShips.keys()].filter((at) => this.#hiddenShips[at] > 0);
    const worth = (this.#worth = worthOfCovering(candidates, this.#sought.at(-1)));
    this.#gains = candidates.heat((candidate) => worth[candidate]);
    this.#targets = candidates.open.filter((spot) => this.#gains[spot] > 0);
    this.#gainsLeft = new Float64Array(tieBreak.length);
    this.#worthLeft = new Float64Array(worth.length);
    this.#favour = new Float64Array(tieBreak.length);
  }

  /** The shots to follow those already `aimed`, best first: at least `wanted`, if so many help. */
  shots(aimed: readonly number[], wanted: number, budget: number): number[] {
    const workPerPlan = squared(this.#targets.length) / 2 + 3 * this.#candidates.spots.length;
    const lattices = this.#lattices();
    if (lattices.length === 0 || workPerPlan * lattices.length > planningShare * budget)
      return this.#plan(this.#nearestDone(lattices), aimed, wanted, Infinity).spots;
    let chosen = this.#plan(undefined, aimed, Infinity, Infinity);
    for (const lattice of lattices) {
      const plan = this.#plan(lattice, aimed, Infinity, chosen.cost);
      if (plan.cost < chosen.cost) chosen = plan;
    }
    return chosen.spots;
  }

  /** The lattices that suit the ships sought, the smallest ship's first. */
  #lattices(): Lattice[] {
    const { groups } = this.#candidates.problem;
    const periods = new Set(this.#sought.map((at) => groups[at].shipClass.span).reverse());
    const lattices: Lattice[] = [];
    for (const period of [...periods].filter((span) => span > 1).slice(0, mostPeriods)) {
      for (const slope of new Set([1, period - 1])) {
        for (let phase = 0; phase < period; phase++) lattices.push({ period, slope, phase });
      }
    }
    return lattices;
  }

  /** Of the smallest ship's lattices, the one with the fewest shots left to fire. */
  #nearestDone(lattices: readonly Lattice[]): Lattice | undefined {
    const shotsLeft = lattices
      .filter(({ period }) => period === lattices[0].period)
      .map((lattice) => this.#spotsOn(lattice).filter((spot) => this.#gains[spot] > 0).length);
    return lattices.at(shotsLeft.indexOf(Math.min(...shotsLeft)));
  }

  /** Covers the candidates greedily, and stops early at `length` shots or a cost of `bound`. */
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
    favour.set(this.#tieBreak);
    if (lattice) for (const spot of this.#spotsOn(lattice)) favour[spot] *= latticeBonus;
    for (const spot of aimed) this.#fire(spot, hidden);

    const spots: number[] = [];
    let cost = 0;
    let live = targets.length;
    while (cost < bound) {
      let choice = -1;
      let top = 0;
      for (let at = 0; at < live; at++) {
        const spot = targets[at];
        const score = gains[spot] * favour[spot];
        if (score < negligible) targets[at--] = targets[--live];
        else if (score > top) {
          top = score;
          choice = spot;
        }
      }
      if (choice < 0 || spots.push(choice) === length) break;
      cost += this.#costOfShot(hidden);
      this.#fire(choice, hidden);
    }
    return { spots, cost };
  }

  #spotsOn({ period, slope, phase }: Lattice): number[] {
    const { board } = this.#candidates.problem;
    const spots: number[] = [];
    for (let column = 0; column < board.width; column++) {
      for (let row = (phase + slope * column) % period; row < board.height; row += period)
        spots.push(board.spot(row, column));
    }
    return spots;
  }

  /** Takes the candidates through a spot out of the plan, and out of the ships still `hidden`. */
  #fire(spot: number, hidden: number[]): void {
    const candidates = this.#candidates;
    const { group, chance } = candidates;
    const { first, through } = candidates.bySpot;
    const worthLeft = this.#worthLeft;
    const gainsLeft = this.#gainsLeft;
    for (let at = first[spot], end = first[spot + 1]; at < end; at++) {
      const candidate = through[at];
      const worth = worthLeft[candidate];
      if (worth === 0) continue;
      candidates.spread(gainsLeft, candidate, -worth);
      hidden[group[candidate]] -= chance[candidate];
      worthLeft[candidate] = 0;
    }
    gainsLeft[spot] = 0;
  }

  /** Mostly the chance that the hunt is still on, with this many ships of each group unfound. */
  #costOfShot(hidden: readonly number[]): number {
    const { groups } = this.#candidates.problem;
    const sought = this.#sought;
    const smallest = sought[sought.length - 1];
    let allFound = 1;
    let extraCells = 0;
    for (let at = 0; at < sought.length; at++) {
      const { names, shipClass } = groups[sought[at]];
      const unfound = hidden[sought[at]];
      for (let ship = 0; ship < names.length; ship++) allFound *= 1 - unfound / names.length;
      extraCells += unfound * (shipClass.size - groups[smallest].shipClass.size);
    }
    return (
      (1 - smallestShare) * (1 - allFound) +
      (smallestShare * hidden[smallest]) / groups[smallest].names.length +
      largerShipCost * extraCells
    );
  }
}
