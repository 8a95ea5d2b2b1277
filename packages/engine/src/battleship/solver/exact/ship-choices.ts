import { sum } from '../sum';
import type { Problem } from '../problem';

/** One choice of ships to deploy. */
export interface ShipChoice {
  /** How many ships it takes from each group. */
  readonly taken: readonly number[];
  /** How much each of its arrangements weighs in the odds. */
  readonly weight: number;
}

/** The most choices of ships that are counted one by one. */
const mostChoices = 4096;

/** How many ways there are to name the ships of one arrangement. */
export function namings({ groups }: Problem, taken: readonly number[]): bigint {
  let ways = 1n;
  groups.forEach(({ names }, group) => {
    for (let ship = 0; ship < taken[group]; ship++) ways *= BigInt(names.length - ship);
  });
  return ways;
}

/** Each choice of ships that includes the sunk ones, weighted so that every layout counts alike. */
export function shipChoicesOf(problem: Problem): ShipChoice[] | undefined {
  const { groups, deployed } = problem;
  const least = groups.map(({ sunk }) => (sunk ? 1 : 0));
  const most = groups.map(({ names, placements }) => (placements.length > 0 ? names.length : 0));

  let partial = [{ taken: [] as number[], left: deployed }];
  for (let at = 0; at < groups.length; at++) {
    const [leastAfter, mostAfter] = [least, most].map((ships) => sum(ships.slice(at + 1)));
    const longer: typeof partial = [];
    for (const { taken, left } of partial) {
      const fewest = Math.max(least[at], left - mostAfter);
      for (let ships = Math.min(most[at], left - leastAfter); ships >= fewest; ships--) {
        longer.push({ taken: [...taken, ships], left: left - ships });
      }
    }
    if (longer.length > mostChoices) return undefined;
    partial = longer;
  }
  return partial.map(({ taken }) => ({ taken, weight: Number(namings(problem, taken)) }));
}
