import * as v from 'valibot';
import { fail, succeed, type Result } from '../core/result';

/** Rules that are off by default. A checked config lists only those that are on. */
export interface HouseRules {
  /**
   * Whether a turn with a hit is followed by another. In a game for one, such a turn does not count
   * toward `rounds`.
   */
  readonly extraShotOnHit?: boolean;
  /**
   * Whether a salvo has one shot for each of the firer's ships afloat, whatever `salvo` says. It needs
   * two players, and sinkings announced.
   */
  readonly salvoByShips?: boolean;
  /**
   * Whether the water around a sunk ship is marked, at the cost of no shot. It needs ships that may
   * not touch, and sinkings announced.
   */
  readonly markAroundSunk?: boolean;
}

/** @internal */
export const houseRuleEntries = {
  extraShotOnHit: v.optional(v.boolean()),
  salvoByShips: v.optional(v.boolean()),
  markAroundSunk: v.optional(v.boolean()),
};

/** The settings that decide whether a house rule makes sense. */
interface Context extends HouseRules {
  readonly players: 1 | 2;
  readonly touching: boolean;
  readonly announceSunk: boolean;
}

function conflictIn(rules: Context): [keyof HouseRules, string] | undefined {
  const { salvoByShips, markAroundSunk, players, touching, announceSunk } = rules;
  if (salvoByShips && players === 1)
    return [
      'salvoByShips',
      'A shot for each ship afloat needs two sides: a lone player has no ships.',
    ];
  if (salvoByShips && !announceSunk)
    return [
      'salvoByShips',
      'A shot for each ship afloat gives sinkings away, so they must be announced.',
    ];
  if (markAroundSunk && touching)
    return [
      'markAroundSunk',
      'Water around a sunk ship can be marked only where ships may not touch.',
    ];
  if (markAroundSunk && !announceSunk)
    return [
      'markAroundSunk',
      'Marking around a sunk ship gives sinkings away, so they must be announced.',
    ];
  return undefined;
}

/** Drops the house rules that are off, so that a config has one form and still equals its preset. */
export function checkHouseRules<Rules extends Context>(rules: Rules): Result<Rules> {
  const conflict = conflictIn(rules);
  if (conflict) return fail('invalid-config', conflict[1], conflict[0]);
  const kept = Object.entries(rules).filter(([key, on]) => !(key in houseRuleEntries) || on);
  return succeed(Object.fromEntries(kept) as Rules);
}
