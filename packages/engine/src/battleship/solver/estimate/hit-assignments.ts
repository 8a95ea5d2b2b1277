import { power } from '../../../core/exact-math';
import { sum } from '../sum';
import type { Problem } from '../problem';

/** A set of hits is the bits of one small integer. */
const mostHits = 30;
const mostSteps = 200_000;

/** The claim of a ship that is not deployed. */
const absent = 0;
const finished = 0;
const deadEnd = -1;

/**
 * Every way to assign the hits to ships, as a graph with one path for each way. Two ships may not
 * share a hit, but may overlap anywhere else. That keeps the graph small, since a node need hold
 * only the hits and the ships that are left. A step gives one ship a "claim": a set of hits, which
 * stands for all of its group's placements that cover exactly those.
 */
export class HitAssignments {
  /** For each group, the claim of each placement. */
  readonly claimOf: number[][];
  /** Whether each claim is part of some assignment. No layout uses one that is not. */
  readonly isUsed: boolean[] = [false];
  readonly #problem: Problem;
  /** For each group, its claims by their hits. */
  readonly #claims: Map<number, number>[];
  /** Four numbers each: from, to, claim, and how many ships could take it. Deepest first. */
  readonly #steps: number[] = [];
  readonly #nodes = new Map<number, number>();
  readonly #unplaced: number[];
  /** What one ship of each group adds to a node's key. */
  readonly #keyOfShip: number[] = [];
  readonly #root: number;
  #nodeCount = 1;
  #tried = 0;

  /** The assignments of all the open hits or, if there are too many, of none. */
  static of(problem: Problem): { assignments: HitAssignments; ignoredHits: readonly number[] } {
    const { openHits, groups } = problem;
    const fleets = groups.reduce((product, { names }) => product * (names.length + 1), 1);
    if (
      openHits.length <= mostHits &&
      Number.isSafeInteger(fleets * power(2, openHits.length + 5))
    ) {
      const assignments = new HitAssignments(problem, openHits);
      if (assignments.#tried <= mostSteps) return { assignments, ignoredHits: [] };
    }
    return { assignments: new HitAssignments(problem, []), ignoredHits: openHits };
  }

  private constructor(problem: Problem, hits: readonly number[]) {
    const { board, groups, deployed } = problem;
    this.#problem = problem;
    const bitOfSpot = new Array<number>(board.length).fill(0);
    hits.forEach((spot, at) => (bitOfSpot[spot] = 1 << at));
    this.#claims = groups.map(() => new Map<number, number>());
    this.claimOf = groups.map(({ placements }, group) => {
      if (hits.length === 0 && placements.length > 0)
        return new Array<number>(placements.length).fill(this.#claimFor(group, 0));
      let clear: number | undefined;
      return placements.map(({ corner, orientation: { body } }) => {
        let covered = 0;
        for (let at = 0; at < body.length; at++) covered |= bitOfSpot[corner + body[at]];
        if (covered !== 0) return this.#claimFor(group, covered);
        return (clear ??= this.#claimFor(group, 0));
      });
    });

    this.#unplaced = groups.map(({ names }) => names.length);
    let unit = power(2, hits.length + 5);
    for (const ships of this.#unplaced) {
      this.#keyOfShip.push(unit);
      unit *= ships + 1;
    }
    const ships = sum(this.#unplaced);
    this.#root = this.#visit((1 << hits.length) - 1, deployed, ships - deployed, 0);
  }

  get exist(): boolean {
    return this.#root !== deadEnd;
  }

  /** The work that one call of {@link share} takes. */
  get size(): number {
    return this.#steps.length;
  }

  /**
   * The expected number of ships with each claim, if an assignment is as likely as the product of
   * its claims' weights, and the total of those products. Undefined if they are too extreme for
   * floating point.
   */
  share(weights: Float64Array): { shares: Float64Array; total: number } | undefined {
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
    return isSound ? { shares, total: below[this.#root] } : undefined;
  }

  #claimFor(group: number, hits: number): number {
    let claim = this.#claims[group].get(hits);
    if (claim === undefined) {
      claim = this.isUsed.push(false) - 1;
      this.#claims[group].set(hits, claim);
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
    const step = (group: number, claim: number, covered: number, ships: number): void => {
      const deploys = claim === absent ? 0 : 1;
      const nextKey = fleetKey + this.#keyOfShip[group];
      unplaced[group]--;
      const to = this.#visit(hits & ~covered, wanted - deploys, spare - 1 + deploys, nextKey);
      unplaced[group]++;
      if (to !== deadEnd) onward.push(to, claim, ships);
    };

    if (hits !== 0) {
      const first = hits & -hits;
      this.#claims.forEach((claims, group) => {
        if (unplaced[group] === 0) return;
        this.#tried += claims.size;
        claims.forEach((claim, covered) => {
          const fits = (covered & first) !== 0 && (covered & ~hits) === 0;
          if (fits) step(group, claim, covered, unplaced[group]);
        });
      });
    } else {
      // Once every hit is assigned, each other ship either covers none or is not deployed.
      const group = unplaced.findIndex((ships) => ships > 0);
      const clear = this.#claims[group].get(0);
      this.#tried += 2;
      if (wanted > 0 && clear !== undefined) step(group, clear, 0, 1);
      if (spare > 0 && !this.#problem.groups[group].sunk) step(group, absent, 0, 1);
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
