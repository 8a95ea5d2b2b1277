import type { Cell, Size } from '../../core/grid';
import type { FleetConfig } from '../config';
import { orientations, shapeAt, type Fleet, type PlacedShip, type Shape } from '../shapes';
import { faultIn } from './faults';

// Moving and turning ships, for a screen on which a player places a fleet.

/** The shape of a placed ship, turned as it lies. */
export const shapeOf = ({ cells }: PlacedShip): Shape =>
  cells.map(({ row, column }) => [row, column]);

/** The box around some cells. */
export function boundsOf(cells: readonly Cell[]): Size & { top: number; left: number } {
  const [rows, columns] = [cells.map(({ row }) => row), cells.map(({ column }) => column)];
  const [top, left] = [Math.min(...rows), Math.min(...columns)];
  return { top, left, width: Math.max(...columns) - left + 1, height: Math.max(...rows) - top + 1 };
}

/** A ship with the corner of its box at a cell, or as near to it as the board allows. */
export function moveShip(ship: PlacedShip, corner: Cell, board: Size): PlacedShip {
  const { width, height } = boundsOf(ship.cells);
  const row = Math.max(0, Math.min(corner.row, board.height - height));
  const column = Math.max(0, Math.min(corner.column, board.width - width));
  return { name: ship.name, cells: shapeAt(orientations(shapeOf(ship))[0], { row, column }) };
}

/** A fleet with this ship in place of the one that has its name. */
export const replaceShip = (fleet: Fleet, ship: PlacedShip): Fleet =>
  fleet.map((other) => (other.name === ship.name ? ship : other));

/** Whether the rules allow a ship to lie where it does, among the others of a fleet. */
export function canPlace(ship: PlacedShip, fleet: Fleet, config: FleetConfig): boolean {
  return !fleet.some((other) => faultIn(other.name === ship.name ? [ship] : [ship, other], config));
}

/** A ship after a quarter turn about its middle, slid to the nearest place that the rules allow. */
export function turnShip(ship: PlacedShip, fleet: Fleet, config: FleetConfig): PlacedShip {
  const [shape, next = shape] = orientations(shapeOf(ship));
  const { top, left, width, height } = boundsOf(ship.cells);
  const shift = Math.trunc((height - width) / 2);
  const distance = ({ row, column }: Cell): number => {
    const [down, across] = [row - (top + shift), column - (left - shift)];
    return down * down + across * across;
  };
  const candidates = Array.from({ length: config.width * config.height }, (_, index) => ({
    row: Math.floor(index / config.width),
    column: index % config.width,
  }))
    .sort((a, b) => distance(a) - distance(b))
    .map((corner) => ({ name: ship.name, cells: shapeAt(next, corner) }));
  return candidates.find((candidate) => canPlace(candidate, fleet, config)) ?? ship;
}
