import * as v from 'valibot';
import { sameCell, type Cell } from '../../core/grid';
import { limits } from '../../core/limits';
import { fail, failed, succeed, type Result } from '../../core/result';
import { check, listOf, wholeNumber } from '../../core/schema';
import { checkFleetConfig, type FleetConfig } from '../config';
import type { Fleet, PlacedShip } from '../shapes';
import { faultIn } from './faults';

export type { Fleet, PlacedShip };

/** What a shot did. */
export interface ShotResult {
  readonly hit: boolean;
  /** The name of the ship that it sank, if any. */
  readonly sunk: string | null;
}

/**
 * Judges one shot. A second shot at a cell hits again, but sinks nothing.
 *
 * @param earlier - The cells fired at before. Only the hits among them matter.
 * @example
 * ```ts
 * const { hit, sunk } = resolveShot(fleet, { row: 2, column: 3 }, earlierShots);
 * ```
 */
export function resolveShot(fleet: Fleet, cell: Cell, earlier: readonly Cell[] = []): ShotResult {
  const ship = fleet.find(({ cells }) => cells.some((part) => sameCell(part, cell)));
  if (!ship) return { hit: false, sunk: null };
  const key = ({ row, column }: Cell): string => `${row},${column}`;
  const fired = new Set(earlier.map(key));
  const intact = ship.cells.filter((part) => !fired.has(key(part)));
  return { hit: true, sunk: intact.length === 1 && sameCell(intact[0], cell) ? ship.name : null };
}

const coordinate = wholeNumber(-limits.battleshipSide, 2 * limits.battleshipSide);
const cellsSchema = listOf(
  v.object({ row: coordinate, column: coordinate }),
  limits.battleshipSide * limits.battleshipSide,
  'cells',
);
const fleetSchema = listOf(
  v.object({ name: v.string(), cells: cellsSchema }),
  limits.ships,
  'ships',
);

/**
 * Checks ships placed by hand: each has its own shape, lies on the board, and keeps clear of the rest.
 *
 * @param options - With `partial`, ships may still be missing, as they are while a player places them.
 */
export function checkFleet(
  config: FleetConfig,
  fleet: Fleet,
  options?: { readonly partial?: boolean },
): Result<Fleet> {
  const rules = checkFleetConfig(config);
  if (failed(rules)) return rules;
  const parsed = check(fleetSchema, fleet, 'invalid-placement', 'fleet');
  if (failed(parsed)) return parsed;
  const fault = faultIn(parsed.right, rules.right);
  if (fault) return fail('invalid-placement', fault);

  const { deployed } = rules.right;
  const placed = parsed.right.length;
  if (placed === deployed || (options?.partial && placed < deployed)) return succeed(parsed.right);
  return fail(
    'invalid-placement',
    `The fleet needs ${deployed} of its ships placed, not ${placed}.`,
  );
}
