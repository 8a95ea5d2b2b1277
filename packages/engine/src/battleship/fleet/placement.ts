import { randomStream, readSeed, shuffled, type Random } from '../../core/random';
import { fail, failed, succeed, type Result } from '../../core/result';
import { checkFleetConfig, type FleetConfig, type FleetRules, type ScoredShip } from '../config';
import type { Fleet } from './fleet';
import { Harbour, type Berth, type Heading } from './harbour';
import { pack } from './packing';

/** The work allowed for each way of placing, in cells looked at. Changing it would change deals. */
const budget = { uniform: 3_000_000, oneByOne: 1_000_000, packing: 250_000, packingTries: 24 };

/** One of a ship's places on the empty board, each being equally likely. */
function drawBerth(headings: readonly Heading[], stride: number, random: Random): Berth {
  let pick = random.below(headings.reduce((sum, { rows, columns }) => sum + rows * columns, 0));
  let index = 0;
  while (pick >= headings[index].rows * headings[index].columns) {
    pick -= headings[index].rows * headings[index].columns;
    index++;
  }
  const heading = headings[index];
  return {
    heading,
    corner: Math.floor(pick / heading.columns) * stride + (pick % heading.columns),
  };
}

/**
 * Draws a place for each ship, and starts over if one finds no room in `tries` draws. With one try,
 * every legal layout is equally likely. With more, the early ships get the better places.
 */
function scatter(
  harbour: Harbour,
  options: readonly (readonly Heading[])[],
  random: Random,
  { tries, work }: { tries: number; work: number },
): Berth[] | undefined {
  for (const workLimit = harbour.work + work; harbour.work < workLimit;) {
    const berths: Berth[] = [];
    for (let misses = 0; misses < tries && berths.length < options.length;) {
      const berth = drawBerth(options[berths.length], harbour.stride, random);
      if (harbour.moor(berth)) {
        berths.push(berth);
        misses = 0;
      } else misses++;
    }
    if (berths.length === options.length) return berths;
    for (const berth of berths) harbour.castOff(berth);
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
  const board = `a ${rules.width}×${rules.height} board${rules.touching ? '' : ' without touching'}`;
  const cannotFit = fail('fleet-does-not-fit', `The fleet cannot fit on ${board}.`);
  if (ships.reduce((sum, { cells }) => sum + cells.length, 0) > rules.width * rules.height)
    return cannotFit;

  const harbour = new Harbour(rules);
  const options = ships.map((ship) => harbour.headingsOf(ship));
  const tooBig = ships.find((_, index) => options[index].length === 0);
  if (tooBig) return fail('fleet-does-not-fit', `The ${tooBig.name} is too big for the board.`);
  const spare = options.reduce(
    (free, [{ footprint }]) => free - footprint.length,
    harbour.taken.length,
  );
  if (spare < 0) return cannotFit;

  let berths =
    scatter(harbour, options, random, { tries: 1, work: budget.uniform }) ??
    scatter(harbour, options, random, { tries: 200, work: budget.oneByOne });
  // A search that starts badly rarely recovers, so several short ones come before a long one.
  for (let triesLeft = budget.packingTries; !berths && triesLeft >= 0; triesLeft--) {
    const work = budget.packing * (triesLeft === 0 ? budget.packingTries : 1);
    const packed = pack(harbour, options, spare, random, harbour.work + work);
    if (packed === 'impossible') return cannotFit;
    if (packed !== 'gave-up') berths = packed;
  }
  if (!berths) return fail('fleet-does-not-fit', `Found no way to fit the fleet on ${board}.`);
  return succeed(berths.map((berth, index) => harbour.place(ships[index], berth)));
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
