import * as v from 'valibot';
import { cellName } from '../../core/cell-names';
import { indexOf, isOnBoard, neighbours, sameCell, type Cell } from '../../core/grid';
import { limits } from '../../core/limits';
import { fail, failed, succeed, type Result } from '../../core/result';
import { check, wholeNumber } from '../../core/schema';
import { quote } from '../../core/text';
import { checkFleetConfig, type FleetConfig, type FleetRules } from '../config';
import { orientations, shapeKey, type Ship } from '../shapes';

/** A ship on the board. */
export interface PlacedShip {
  readonly name: string;
  readonly cells: readonly Cell[];
}

/** One side's ships, on the board. */
export type Fleet = readonly PlacedShip[];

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
const fleetSchema = v.array(
  v.object({ name: v.string(), cells: v.array(v.object({ row: coordinate, column: coordinate })) }),
);

function hasShape({ cells }: PlacedShip, ship: Ship): boolean {
  if (cells.length !== ship.cells.length) return false;
  const key = shapeKey(cells.map(({ row, column }) => [row, column]));
  return orientations(ship.cells).some((shape) => shapeKey(shape) === key);
}

function faultIn(fleet: Fleet, config: FleetRules): string | undefined {
  const { width, ships, touching } = config;
  const owners = new Map<number, string>();
  const ownerOf = (cell: Cell): string | undefined => owners.get(indexOf(width, cell));

  for (const [index, placed] of fleet.entries()) {
    const ship = ships.find(({ name }) => name === placed.name);
    if (!ship) return `This fleet has no ship named ${quote(placed.name)}.`;
    const { name } = ship;
    if (fleet.findIndex((other) => other.name === name) < index)
      return `The ${name} is placed twice.`;
    if (!hasShape(placed, ship)) return `Those cells are not the shape of the ${name}.`;

    for (const cell of placed.cells) {
      if (!isOnBoard(config, cell)) return `The ${name} runs off the board.`;
      const under = ownerOf(cell);
      if (under) return `The ${name} overlaps the ${under} at ${cellName(cell)}.`;
      const beside = touching ? undefined : neighbours(config, cell).map(ownerOf).find(Boolean);
      if (beside)
        return `The ${name} touches the ${beside} at ${cellName(cell)}, and ships may not touch.`;
    }
    for (const cell of placed.cells) owners.set(indexOf(width, cell), name);
  }
  return undefined;
}

/**
 * Checks ships placed by hand: each has its own shape, lies on the board, and keeps clear of the rest.
 *
 * @param options - With `partial`, ships may still be missing, as they are while a player places them.
 */
export function checkFleet(
  config: FleetConfig,
  fleet: Fleet,
  options: { readonly partial?: boolean } = {},
): Result<Fleet> {
  const rules = checkFleetConfig(config);
  if (failed(rules)) return rules;
  const parsed = check(fleetSchema, fleet, 'invalid-placement', 'fleet');
  if (failed(parsed)) return parsed;
  const fault = faultIn(parsed.right, rules.right);
  if (fault) return fail('invalid-placement', fault);

  const { deployed } = rules.right;
  const placed = parsed.right.length;
  if (placed === deployed || (options.partial && placed < deployed)) return succeed(parsed.right);
  return fail(
    'invalid-placement',
    `The fleet needs ${deployed} of its ships placed, not ${placed}.`,
  );
}
