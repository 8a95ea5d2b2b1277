import { sum } from '../sum';
import type { Survey } from '../survey';

/** A set of hits is the bits of one small integer. */
const mostHits = 30;
const mostSteps = 200_000;

/** The claim of a ship that is not deployed. */
const absent = 0;
const finished = 0;
const deadEnd = -1;

/**
 * Every way to share out the hits among the ships, as a graph whose paths are the ways. Ships are
 * kept apart on the hits and nowhere else, which is what keeps the graph small: a node is only the
 * hits and the ships that are left. A step gives a ship a claim, which stands for all of its
 * squadron's placements that cover just the same hits.
 */
export class Explanations {
  /** For each squadron, the claim of each placement. */
  readonly claimOf: number[][];
  /** Whether each claim is part of some explanation. No layout uses one that is not. */
  readonly isUsed: boolean[] = [false];
  readonly #survey: Survey;
  /** For each squadron, its claims by their hits. */
  readonly #claims: Map<number, number>[];
  /** Four numbers each: from, to, claim, and how many ships could take it. Deepest first. */
  readonly #steps: number[] = [];
  readonly #nodes = new Map<number, number>();
  readonly #unplaced: number[];
  /** What one ship of each squadron adds to a node's key. */
  readonly #keyOfShip: number[] = [];
  readonly #root: number;
  #nodeCount = 1;
  #tried = 0;

  /** The explanations of all the open hits or, if there are too many, of none. */
  static of(survey: Survey): { explanations: Explanations; ignoredHits: readonly number[] } {
    const { openHits, squadrons } = survey;
    const fleets = squadrons.reduce((product, { names }) => product * (names.length + 1), 1);
    if (openHits.length <= mostHits && Number.isSafeInteger(fleets * 2 ** (openHits.length + 5))) {
      const explanations = new Explanations(survey, openHits);
      if (explanations.#tried <= mostSteps) return { explanations, ignoredHits: [] };
    }
    return { explanations: new Explanations(survey, []), ignoredHits: openHits };
  }

  private constructor(survey: Survey, hits: readonly number[]) {
    const { board, squadrons, deployed } = survey;
    this.#survey = survey;
    const bitOfSpot = new Array<number>(board.length).fill(0);
    hits.forEach((spot, at) => (bitOfSpot[spot] = 1 << at));
    this.#claims = squadrons.map(() => new Map<number, number>());
    this.claimOf = squadrons.map(({ placements }, squadron) => {
      let clear: number | undefined;
      return placements.map(({ corner, pose: { hull } }) => {
        let covered = 0;
        for (let at = 0; at < hull.length; at++) covered |= bitOfSpot[corner + hull[at]];
        if (covered !== 0) return this.#claimFor(squadron, covered);
        return (clear ??= this.#claimFor(squadron, 0));
      });
    });

    this.#unplaced = squadrons.map(({ names }) => names.length);
    let unit = 2 ** (hits.length + 5);
    for (const ships of this.#unplaced) {
      this.#keyOfShip.push(unit);
      unit *= ships + 1;
    }
    const ships = sum(this.#unplaced);
    this.#root = this.#visit(2 ** hits.length - 1, deployed, ships - deployed, 0);
  }

  get exist(): boolean {
    return this.#root !== deadEnd;
  }

  /** The work that one call of {@link shares} takes. */
  get size(): number {
    return this.#steps.length;
  }

  /**
   * The expected number of ships with each claim, if an explanation is as likely as the product of
   * its claims' weights. Undefined if those products are too extreme for floating point.
   */
  shares(weights: Float64Array): Float64Array | undefined {
    const steps = this.#steps;
    weights[absent] = 1;
    const below = new Float64Array(this.#nodeCount);
    below[finished] = 1;
    for (let at = 0; at < steps.length; at += 4) {
      below[steps[at]] += below[steps[at + 1]] * weights[steps[at + 2]] * steps[at + 3];
    }
    const above = new Float64Array(this.#nodeCount);
    above[this.#root] = 1 / below[this.#root];
    const shares = new Float64Array(weights.length);
    for (let at = steps.length - 4; at >= 0; at -= 4) {
      const reach = above[steps[at]] * weights[steps[at + 2]] * steps[at + 3];
      above[steps[at + 1]] += reach;
      shares[steps[at + 2]] += reach * below[steps[at + 1]];
    }
    const isSound = above[this.#root] > 0 && shares.every(Number.isFinite);
    return isSound ? shares : undefined;
  }

  #claimFor(squadron: number, hits: number): number {
    let claim = this.#claims[squadron].get(hits);
    if (claim === undefined) {
      claim = this.isUsed.push(false) - 1;
      this.#claims[squadron].set(hits, claim);
    }
    return claim;
  }

  /** The node at which `hits` are unexplained, `wanted` ships are to come and `spare` are not. */
  #visit(hits: number, wanted: number, spare: number, fleetKey: number): number {
    if (wanted === 0 && hits !== 0) return deadEnd;
    if (wanted + spare === 0) return finished;
    const key = fleetKey + 32 * hits + spare;
    const known = this.#nodes.get(key);
    if (known !== undefined) return known;
    if (this.#tried > mostSteps) return deadEnd;

    const unplaced = this.#unplaced;
    const onward: number[] = [];
    const step = (squadron: number, claim: number, covered: number, ships: number): void => {
      const deploys = claim === absent ? 0 : 1;
      const nextKey = fleetKey + this.#keyOfShip[squadron];
      unplaced[squadron]--;
      const to = this.#visit(hits & ~covered, wanted - deploys, spare - 1 + deploys, nextKey);
      unplaced[squadron]++;
      if (to !== deadEnd) onward.push(to, claim, ships);
    };

    if (hits !== 0) {
      const first = hits & -hits;
      this.#claims.forEach((claims, squadron) => {
        if (unplaced[squadron] === 0) return;
        this.#tried += claims.size;
        claims.forEach((claim, covered) => {
          const fits = (covered & first) !== 0 && (covered & ~hits) === 0;
          if (fits) step(squadron, claim, covered, unplaced[squadron]);
        });
      });
    } else {
      // With the hits explained, each other ship in turn lies clear of them or stays in port.
      const squadron = unplaced.findIndex((ships) => ships > 0);
      const clear = this.#claims[squadron].get(0);
      this.#tried += 2;
      if (wanted > 0 && clear !== undefined) step(squadron, clear, 0, 1);
      if (spare > 0 && !this.#survey.squadrons[squadron].sunk) step(squadron, absent, 0, 1);
    }

    const node = onward.length === 0 ? deadEnd : this.#nodeCount++;
    for (let at = 0; at < onward.length; at += 3) {
      this.#steps.push(node, onward[at], onward[at + 1], onward[at + 2]);
      this.isUsed[onward[at + 1]] = true;
    }
    this.#nodes.set(key, node);
    return node;
  }
}
