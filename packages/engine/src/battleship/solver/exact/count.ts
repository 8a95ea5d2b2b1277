import { Cache } from '../../../core/cache';
import type { ShipClass } from '../placements';
import { hasCounts, unfired, type ShipGroup, type Problem } from '../problem';
import { countByLanes, suitsLanes } from './by-lanes';
import { LineSearch } from './by-lines';
import { ShipSearch } from './by-ships';
import { countBySweep } from './by-sweep';
import { shipChoicesOf, namings, type ShipChoice } from './ship-choices';
import { PlacementSets } from './placement-sets';
import type { Search } from './search';
import type { Totals } from './totals';

/** An exact answer. */
export interface Count {
  readonly layouts: bigint;
  readonly solutions: bigint;
  /** The chance of a ship at each unfired spot, if there is any layout. */
  readonly chances: Float64Array;
}

/** The search that suits a problem, unless its tables alone would pass the budget. */
export function searchOf(problem: Problem, budget: number): Search | undefined {
  const sets = PlacementSets.within(problem, budget);
  const Method = hasCounts(problem) ? LineSearch : ShipSearch;
  return sets && new Method(problem, sets, budget);
}

function totalsOf(
  problem: Problem,
  choices: readonly ShipChoice[],
  budget: number,
): Totals | undefined {
  const byLanes = suitsLanes(problem) ? countByLanes(problem, choices, budget) : undefined;
  return (
    byLanes ??
    countBySweep(problem, choices, budget) ??
    searchOf(problem, budget)?.countAll(choices)
  );
}

/** The same fleet before the first shot, and with no line counts. */
function blankProblem(problem: Problem): Problem {
  const groups = new Map<string, ShipGroup>();
  const addShip = (shipClass: ShipClass): void => {
    const names = [...(groups.get(shipClass.key)?.names ?? []), ''];
    const { placements } = shipClass;
    groups.set(shipClass.key, { names, shipClass, sunk: false, placements });
  };
  problem.removedShips.forEach(addShip);
  for (const { names, shipClass } of problem.groups) names.forEach(() => addShip(shipClass));
  return {
    ...problem,
    marks: new Uint8Array(problem.board.length).fill(unfired),
    openHits: [],
    groups: [...groups.values()].sort(
      ({ shipClass: a }, { shipClass: b }) => b.size - a.size || (a.key < b.key ? -1 : 1),
    ),
    removedShips: [],
    deployed: problem.deployed + problem.removedShips.length,
    rowCounts: undefined,
    columnCounts: undefined,
  };
}

const blankCounts = /* @__PURE__ */ new Cache<Map<string, number> | undefined>(8);

/** How many layouts each choice of ships has on the empty board, keyed by its `taken`. */
function layoutsByChoice(blank: Problem, budget: number): Map<string, number> | undefined {
  const choices = shipChoicesOf(blank)?.map(({ taken }) => ({ taken, weight: 0 }));
  const totals = choices && totalsOf(blank, choices, budget);
  if (!totals) return undefined;
  const factorial = (n: number): number => (n < 2 ? 1 : n * factorial(n - 1));
  return new Map(
    choices.map(({ taken }, at) => [
      taken.join(),
      taken.reduce((layouts, ships) => layouts * factorial(ships), totals.arrangements[at]),
    ]),
  );
}

/**
 * Divides each choice's weight by its layouts on the empty board, as a deal picks the ships first.
 */
function weighByChoices(
  problem: Problem,
  choices: ShipChoice[],
  budget: number,
): ShipChoice[] | undefined {
  const blank = blankProblem(problem);
  const { board, touching, deployed, groups } = blank;
  const fleet = groups.map(({ names, shipClass }) => `${names.length} of ${shipClass.key}`);
  const key = [board.width, board.height, touching, deployed, budget, ...fleet].join(' ');
  const layouts = blankCounts.recall(key, () => layoutsByChoice(blank, budget));
  if (!layouts) return undefined;

  const placeOf = (shipClass: ShipClass): number =>
    groups.findIndex((group) => group.shipClass.key === shipClass.key);
  return choices.map(({ taken, weight }) => {
    const whole = groups.map(() => 0);
    for (const shipClass of problem.removedShips) whole[placeOf(shipClass)]++;
    problem.groups.forEach(({ shipClass }, at) => (whole[placeOf(shipClass)] += taken[at]));
    return { taken, weight: weight / Math.max(layouts.get(whole.join()) ?? 0, 1) };
  });
}

/** How many arrangements make one solution: like ships that sank in one turn can swap places. */
function swapsOfSunk({ groups }: Problem): bigint {
  const keys = groups.flatMap(({ sankIn, shipClass }) =>
    sankIn === undefined ? [] : [`${sankIn} ${shipClass.key}`],
  );
  const twinsSoFar = keys.map((key, at) => keys.slice(at).filter((other) => other === key).length);
  return twinsSoFar.reduce((swaps, twins) => swaps * BigInt(twins), 1n);
}

/** Counts every layout by the method that suits the problem, unless that would pass the budget. */
export function countLayouts(problem: Problem, budget: number): Count | undefined {
  let choices = shipChoicesOf(problem);
  if (choices && choices.length > 1 && problem.byChoices) {
    choices = weighByChoices(problem, choices, budget);
  }
  const totals = choices && totalsOf(problem, choices, budget);
  if (!choices || !totals) return undefined;

  const { arrangements, occupied, vacant } = totals;
  const almostOne = 1 - Number.EPSILON / 2;
  return {
    layouts: choices.reduce(
      (sum, { taken }, at) => sum + namings(problem, taken) * BigInt(arrangements[at]),
      0n,
    ),
    solutions: arrangements.reduce((sum, each) => sum + BigInt(each), 0n) / swapsOfSunk(problem),
    chances: occupied.map((weight, spot) =>
      vacant[spot] === 0 ? 1 : Math.min(weight / (weight + vacant[spot]), almostOne),
    ),
  };
}

/** Whether a search for just one layout shows, within the budget, that there is none. */
export function hasNoLayout(problem: Problem, budget: number): boolean {
  const choices = shipChoicesOf(problem);
  return choices !== undefined && (searchOf(problem, budget)?.provesEmpty(choices) ?? false);
}
