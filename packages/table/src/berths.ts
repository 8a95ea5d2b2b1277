import { failed, type Cell, type Size } from '@gridops/engine';
import {
  checkFleet,
  orientations,
  shapeAt,
  type Fleet,
  type FleetConfig,
  type PlacedShip,
  type Shape,
} from '@gridops/engine/battleship';

// Moving ships about before a fleet is placed. Whether a berth is allowed is the engine's to say.

export const shapeOf = ({ cells }: PlacedShip): Shape =>
  cells.map(({ row, column }) => [row, column]);

/** The box around some cells. */
export function boundsOf(cells: readonly Cell[]): Size & { top: number; left: number } {
  const [rows, columns] = [cells.map(({ row }) => row), cells.map(({ column }) => column)];
  const [top, left] = [Math.min(...rows), Math.min(...columns)];
  return { top, left, width: Math.max(...columns) - left + 1, height: Math.max(...rows) - top + 1 };
}

/** A ship with the corner of its box at a cell, or as near to it as the board allows. */
export function movedTo(ship: PlacedShip, corner: Cell, board: Size): PlacedShip {
  const { width, height } = boundsOf(ship.cells);
  const row = Math.max(0, Math.min(corner.row, board.height - height));
  const column = Math.max(0, Math.min(corner.column, board.width - width));
  return { name: ship.name, cells: shapeAt(orientations(shapeOf(ship))[0], { row, column }) };
}

export const withShip = (fleet: Fleet, ship: PlacedShip): Fleet =>
  fleet.map((other) => (other.name === ship.name ? ship : other));

/** Whether the rules forbid a ship to lie where it does, among the others of a fleet. */
export function isFouled(ship: PlacedShip, fleet: Fleet, config: FleetConfig): boolean {
  return fleet.some((other) =>
    failed(
      checkFleet(config, other.name === ship.name ? [ship] : [ship, other], { partial: true }),
    ),
  );
}

/** A ship after a quarter turn about its middle, slid to the nearest berth that the rules allow. */
export function turned(ship: PlacedShip, fleet: Fleet, config: FleetConfig): PlacedShip {
  const [shape, next = shape] = orientations(shapeOf(ship));
  const { top, left, width, height } = boundsOf(ship.cells);
  const shift = Math.trunc((height - width) / 2);
  const distance = ({ row, column }: Cell): number =>
    Math.hypot(row - (top + shift), column - (left - shift));
  const berths = Array.from({ length: config.width * config.height }, (_, index) => ({
    row: Math.floor(index / config.width),
    column: index % config.width,
  }))
    .sort((a, b) => distance(a) - distance(b))
    .map((corner) => ({ name: ship.name, cells: shapeAt(next, corner) }));
  return berths.find((berth) => !isFouled(berth, fleet, config)) ?? ship;
}
