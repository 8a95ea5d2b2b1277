import * as E from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import * as v from 'valibot';
import { contestEntries, type ContestRules } from '../core/contest';
import type { Cell } from '../core/grid';
import { limits } from '../core/limits';
import { fail, failed, succeed, type Result } from '../core/result';
import { check, limitedNumber, wholeNumber } from '../core/schema';
import { counted, quote } from '../core/text';
import type { Scoring } from './tally';
import { checkHouseRules, houseRuleEntries, type HouseRules } from './house-rules';
import { withCheckedIslands, type Waters } from './islands';
import type { Fleet, Ship } from './shapes';
import { shipEntries } from './ship-schema';

/** A ship in a config. */
export interface ScoredShip extends Ship {
  /** What sinking it earns, where sinkings are announced. None by default. */
  readonly points?: number;
}

/** All that it takes to place a fleet. */
export interface FleetConfig extends Waters {
  readonly ships: readonly ScoredShip[];
  /** Whether ships may touch, as by default. If not, they may not even meet at a corner. */
  readonly touching?: boolean;
  /** How many of the ships are on the board, each choice being equally likely. All by default. */
  readonly deployed?: number;
}

/** The settings that games for one and for two share. */
export interface FiringConfig extends FleetConfig, HouseRules {
  /** Shots a turn, whose results come together. 1 by default. */
  readonly salvo?: number;
  /** Whether a sunk ship is named, as by default. */
  readonly announceSunk?: boolean;
  /** Whether the ship cells in each row and column are shown. Not by default. */
  readonly lineCounts?: boolean;
  /** What each hit and each miss adds to the points. Nothing by default. */
  readonly scoring?: Scoring;
}

/** A game for one. By default nothing limits the player. */
export interface SoloConfig extends FiringConfig {
  readonly players?: 1;
  /** The turns allowed. */
  readonly rounds?: number | null;
  /** The misses in a row that lose. */
  readonly missStreak?: number | null;
  /**
   * A hit earns a guess and a miss spends one. A number is the stock to begin with, and none left
   * loses. `banked` begins with none, and a miss that spends a guess does not add to the streak.
   */
  readonly guesses?: number | 'banked' | null;
  /** Ships to use in place of a deal. No view's config has them, and the game is unranked. */
  readonly fleet?: Fleet;
}

/** A game for two. */
export interface VersusConfig extends FiringConfig, Partial<ContestRules> {
  readonly players: 2;
  /** Whether the second player may answer a winning turn, so that points can decide. Not by default. */
  readonly equalTurns?: boolean;
  /** A player's score: their `points`, or by default the `shots` that it took them to win. */
  readonly scoreBy?: 'shots' | 'points';
}

/** A {@link FleetConfig} with its defaults filled in. */
export type FleetRules = Required<Omit<FleetConfig, 'islands'>> & Waters;
/** A {@link FiringConfig} with its defaults filled in. */
export type FiringRules = Required<Omit<FiringConfig, keyof HouseRules | 'islands'>> &
  HouseRules &
  Waters;
/** A {@link SoloConfig} with its defaults filled in, and without the secret `fleet`. */
export type SoloRules = Required<Omit<SoloConfig, keyof HouseRules | 'islands' | 'fleet'>> &
  HouseRules &
  Waters;
/** A {@link VersusConfig} with its defaults filled in. */
export type VersusRules = Required<Omit<VersusConfig, keyof HouseRules | 'islands'>> &
  HouseRules &
  Waters;

const mostCells = limits.battleshipSide * limits.battleshipSide;
const points = wholeNumber(-1_000_000, 1_000_000);

const fleetEntries = {
  width: limitedNumber(1, limits.battleshipSide),
  height: limitedNumber(1, limits.battleshipSide),
  ships: v.pipe(
    v.custom<unknown[]>(Array.isArray, 'must be a list'),
    v.minLength(1, 'must list at least one ship'),
    v.maxLength(limits.ships, `must list at most ${limits.ships} ships`),
    v.array(v.strictObject({ ...shipEntries, points: v.optional(points, 0) })),
  ),
  touching: v.optional(v.boolean(), true),
  deployed: v.optional(limitedNumber(1, limits.ships)),
  // They are checked once the size is known.
  islands: v.optional(v.custom<readonly Cell[]>(() => true)),
};

const firingEntries = {
  ...fleetEntries,
  salvo: v.optional(limitedNumber(1, mostCells), 1),
  announceSunk: v.optional(v.boolean(), true),
  lineCounts: v.optional(v.boolean(), false),
  scoring: v.optional(v.strictObject({ hit: points, miss: points }), { hit: 0, miss: 0 }),
  ...houseRuleEntries,
};

const allowance = v.optional(v.nullable(limitedNumber(1, mostCells)), null);

const fleetSchema = v.object(fleetEntries);

const soloSchema = v.strictObject({
  ...firingEntries,
  players: v.optional(v.literal(1, 'must be 1 or 2'), 1),
  rounds: allowance,
  missStreak: allowance,
  guesses: v.optional(
    v.union(
      [wholeNumber(1, mostCells), v.literal('banked'), v.null()],
      'must be a whole number, "banked" or null',
    ),
    null,
  ),
});

const versusSchema = v.strictObject({
  ...firingEntries,
  ...contestEntries(),
  players: v.literal(2),
  equalTurns: v.optional(v.boolean(), false),
  scoreBy: v.optional(v.picklist(['shots', 'points']), 'shots'),
});

function checkWith<Config extends FleetConfig>(
  schema: v.GenericSchema<unknown, Config>,
  input: unknown,
): Result<Config & { deployed: number }> {
  const parsed = check(schema, input, 'invalid-config', 'game');
  if (failed(parsed)) return parsed;
  const { ships, deployed = ships.length } = parsed.right;
  const twin = ships.find(
    ({ name }, index) => ships.findIndex((ship) => ship.name === name) < index,
  );
  if (twin) return fail('invalid-config', `Two ships are named ${quote(twin.name)}.`, 'ships');
  if (deployed > ships.length) {
    return fail(
      'invalid-config',
      `Cannot deploy ${deployed} of ${counted(ships.length, 'ship')}.`,
      'deployed',
    );
  }
  return withCheckedIslands({ ...parsed.right, deployed }, 'invalid-config');
}

/**
 * Leaves out the settings of the other number of players, so that a preset can be spread with new
 * `players`. One that is `null` asks for nothing; any other would be lost, and so is refused.
 */
const without =
  (settings: readonly string[], advice: string) =>
  (config: unknown): Result<unknown> => {
    if (typeof config !== 'object' || config === null) return succeed(config);
    const present = settings.filter((key) => key in config);
    if (present.length === 0) return succeed(config);
    const asked = present.filter((key) => (Reflect.get(config, key) ?? null) !== null);
    if (asked.length > 0)
      return fail('invalid-config', `Remove ${asked.map(quote).join(', ')}: ${advice}.`, asked[0]);
    return succeed(
      Object.fromEntries(Object.entries(config).filter(([key]) => !present.includes(key))),
    );
  };

export function checkFleetConfig(config: FleetConfig): Result<FleetRules> {
  return checkWith(fleetSchema, config);
}

/** Checks all of a game for one but its `fleet`, which must have been taken out. */
export function checkSoloRules(config: SoloConfig): Result<SoloRules> {
  // Every preset for two sets these, and a game for one can safely ignore them.
  const judging = (config as SoloConfig | null)?.players === 1 && {
    equalTurns: null,
    scoreBy: null,
  };
  return pipe(
    judging ? { ...config, ...judging } : config,
    without(
      ['first', 'computer', 'equalTurns', 'scoreBy'],
      'without players: 2, there is no opponent',
    ),
    E.flatMap((own) => checkWith(soloSchema, own)),
    E.flatMap(checkHouseRules),
  );
}

export function checkVersusConfig(config: VersusConfig): Result<VersusRules> {
  return pipe(
    config,
    without(
      ['rounds', 'missStreak', 'guesses'],
      'a game for two has no such limit, and goes on until a fleet is sunk',
    ),
    E.flatMap(without(['fleet'], 'in a game for two, each side places its own')),
    E.flatMap((own) => checkWith(versusSchema, own)),
    E.flatMap(checkHouseRules),
  );
}
