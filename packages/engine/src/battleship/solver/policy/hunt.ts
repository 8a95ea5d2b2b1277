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

// The weights here were fitted by self-play on the classic fleet.

/** How much more a spot on a plan's lattice is worth to it. */
const latticeBonus = 1.17;
/** A gain below this is only what rounding left behind. */
const spent = 1e-13;
/** Lattices are tried for this many of the shortest lengths of ship. */
const mostPeriods = 3;
/**
 * A plan is remade once the smallest ship is found, so its later shots matter less than they seem
 * to. This share of its cost counts only the wait for that ship.
 */
const smallestShare = 0.6;
/** The cost, each shot and cell, of leaving a larger ship unfound: sinking it would clear ground. */
const groundUncleared = 0.025;
/** A prospect's worth falls with this power of its ship's size, and is raised for the smallest. */
const sizePower = 2.15;
const smallestBonus = 1.18;
/** A prospect that lies wholly on the rim loses this share: shots there serve little else. */
const rimDiscount = 0.1;

/** What covering each hidden prospect is worth to a plan: most for small ships, which hide best. */
function worthOfCovering(prospects: Prospects, smallest: number | undefined): Float64Array {
  const { survey, chance, hits, squadron, spots, firstSpot } = prospects;
  const rim = survey.board.rim();
  const rarity = survey.squadrons.map(
    ({ shipClass }, at) => (at === smallest ? smallestBonus : 1) / shipClass.size ** sizePower,
  );
  const worth = new Float64Array(prospects.count);
  for (let prospect = 0; prospect < worth.length; prospect++) {
    if (hits[prospect] > 0) continue;
    const first = firstSpot[prospect];
    const end = firstSpot[prospect + 1];
    let onRim = 0;
    for (let at = first; at < end; at++) onRim += rim[spots[at]];
    const discount = (rimDiscount * onRim) / (end - first);
    worth[prospect] = chance[prospect] * rarity[squadron[prospect]] * (1 - discount);
  }
  return worth;
}

/**
 * Plans the search for the ships that have not been hit. A game lasts until the last one is found,
 * which the likeliest cell does little to hasten. So each of several plans covers the hidden
 * prospects greedily, leaning toward one lattice, and the one that should end soonest is followed.
 */
export class Hunt {
  readonly #prospects: Prospects;
  readonly #leaning: Float64Array;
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
    this.#prospects = prospects;
    this.#leaning = leaning;
    this.#hiddenShips = prospects.hiddenShips();
    this.#sought = [...this.#hiddenShips.keys()].filter((at) => this.#hiddenShips[at] > 0);
    const worth = (this.#worth = worthOfCovering(prospects, this.#sought.at(-1)));
    this.#gains = prospects.heat((prospect) => worth[prospect]);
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
      cost += this.#costOfShot(hidden);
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

  /** Mostly the chance that the hunt is still on, with this many ships of each squadron unfound. */
  #costOfShot(hidden: readonly number[]): number {
    const { squadrons } = this.#prospects.survey;
    const sought = this.#sought;
    const smallest = sought[sought.length - 1];
    let allFound = 1;
    let extraCells = 0;
    for (let at = 0; at < sought.length; at++) {
      const { names, shipClass } = squadrons[sought[at]];
      const unfound = hidden[sought[at]];
      for (let ship = 0; ship < names.length; ship++) allFound *= 1 - unfound / names.length;
      extraCells += unfound * (shipClass.size - squadrons[smallest].shipClass.size);
    }
    return (
      (1 - smallestShare) * (1 - allFound) +
      (smallestShare * hidden[smallest]) / squadrons[smallest].names.length +
      groundUncleared * extraCells
    );
  }
}
