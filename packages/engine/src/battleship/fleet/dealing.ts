import { randomStream, readSeed, shuffled, type Random } from '../../core/random';
import { fail, failed, succeed, type Result } from '../../core/result';
import { checkFleetConfig, type FleetConfig, type FleetRules, type ScoredShip } from '../config';
import type { Fleet } from './fleet';
import { PlacementGrid, type GridPlacement, type TurnedShip } from './placement-grid';
import { pack } from './packing';

/** The work allowed for each way of placing, in cells looked at. Changing it would change deals. */
const budget = { uniform: 3_000_000, oneByOne: 1_000_000, packing: 250_000, packingTries: 24 };

/** One of a ship's places on the empty board, each being equally likely. */
function drawPlacement(
  turnings: readonly TurnedShip[],
  stride: number,
  random: Random,
): GridPlacement {
  let pick = random.below(turnings.reduce((sum, { rows, columns }) => sum + rows * columns, 0));
  let index = 0;
  while (pick >= turnings[index].rows * turnings[index].columns) {
    pick -= turnings[index].rows * turnings[index].columns;
    index++;
  }
  const turned = turnings[index];
  return {
    turned,
    corner: Math.floor(pick / turned.columns) * stride + (pick % turned.columns),
  };
}

/**
 * Draws a place for each ship, and starts over if one finds no room in `tries` draws. With one try,
 * every legal layout is equally likely. With more, the early ships get the better places.
 */
function placeAtRandom(
  grid: PlacementGrid,
  options: readonly (readonly TurnedShip[])[],
  random: Random,
  { tries, work }: { tries: number; work: number },
): GridPlacement[] | undefined {
  for (const workLimit = grid.work + work; grid.work < workLimit;) {
    const placements: GridPlacement[] = [];
    for (let misses = 0; misses < tries && placements.length < options.length;) {
      const placement = drawPlacement(options[placements.length], grid.stride, random);
      if (grid.tryPlace(placement)) {
        placements.push(placement);
        misses = 0;
      } else misses++;
    }
    if (placements.length === options.length) return placements;
    for (const placement of placements) grid.remove(placement);
  }
  return undefined;
}

/** The ships that go on the board, in the config's order. */
export function chooseShips({ ships, deployed }: FleetRules, seed: string): readonly ScoredShip[] {
  if (deployed === ships.length) return ships;
  const chosen = shuffled(ships, randomStream(seed, 'ships')).slice(0, deployed);
  return ships.filter((ship) => chosen.includes(ship));
}

/** Places these ships: uniformly if that fits the budget, and otherwise by ever more careful search. */
export function dealFleet(
  rules: FleetRules,
  ships: readonly ScoredShip[],
  random: Random,
): Result<Fleet> {
  const { width, height, touching, islands } = rules;
  const board = `a ${width}×${height} board${islands ? ' among its islands' : ''}${touching ? '' : ' without touching'}`;
  const cannotFit = fail('fleet-does-not-fit', `The fleet cannot fit on ${board}.`);
  if (
    ships.reduce((sum, { cells }) => sum + cells.length, 0) >
    width * height - (islands?.length ?? 0)
  )
    return cannotFit;

  const grid = new PlacementGrid(rules);
  const options = ships.map((ship) => grid.turningsOf(ship));
  const tooBig = ships.find((_, index) => options[index].length === 0);
  if (tooBig) return fail('fleet-does-not-fit', `The ${tooBig.name} is too big for the board.`);
  const spare = options.reduce(
    (free, [{ footprint }]) => free - footprint.length,
    grid.taken.length,
  );
  if (spare < 0) return cannotFit;

  let placements =
    placeAtRandom(grid, options, random, { tries: 1, work: budget.uniform }) ??
    placeAtRandom(grid, options, random, { tries: 200, work: budget.oneByOne });
  // A search that starts badly rarely recovers, so several short ones come before a long one.
  for (let triesLeft = budget.packingTries; !placements && triesLeft >= 0; triesLeft--) {
    const work = budget.packing * (triesLeft === 0 ? budget.packingTries : 1);
    const packed = pack(grid, options, spare, random, grid.work + work);
    if (packed === 'impossible') return cannotFit;
    if (packed !== 'gave-up') placements = packed;
  }
  if (!placements) return fail('fleet-does-not-fit', `Found no way to fit the fleet on ${board}.`);
  return succeed(placements.map((placement, index) => grid.toPlacedShip(ships[index], placement)));
}

export function fleetForSeed(rules: FleetRules, seed: string): Result<Fleet> {
  return dealFleet(rules, chooseShips(rules, seed), randomStream(seed, 'fleet'));
}

/**
 * The fleet that a seed deals, as in a game for one. Every legal layout is equally likely, except
 * that a fleet too tight to deal that way within the work budget is placed by search.
 *
 * @example
 * ```ts
 * const fleet = orThrow(placeFleet(battleship.presets.classic, 'any text is a seed'));
 * ```
 */
export function placeFleet(config: FleetConfig, seed: string): Result<Fleet> {
  const rules = checkFleetConfig(config);
  if (failed(rules)) return rules;
  const normalSeed = readSeed(seed);
  return failed(normalSeed) ? normalSeed : fleetForSeed(rules.right, normalSeed.right);
}
