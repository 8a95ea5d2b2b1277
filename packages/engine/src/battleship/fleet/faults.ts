import { neighbours } from '../../core/adjacency';
import { cellName } from '../../core/cell-names';
import { indexOf, isOnBoard, type Cell } from '../../core/grid';
import { quote } from '../../core/text';
import type { FleetConfig } from '../config';
import { isIsland } from '../islands';
import { orientations, shapeKey, type Fleet, type PlacedShip, type Ship } from '../shapes';

function hasShape({ cells }: PlacedShip, ship: Ship): boolean {
  if (cells.length !== ship.cells.length) return false;
  const key = shapeKey(cells.map(({ row, column }) => [row, column]));
  return orientations(ship.cells).some((shape) => shapeKey(shape) === key);
}

/** What is wrong with some placed ships. It reads no schema, so a board that places fleets loads none. */
export function faultIn(fleet: Fleet, config: FleetConfig): string | undefined {
  const { width, ships, touching = true } = config;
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
      if (isIsland(config, cell)) return `The ${name} runs aground at ${cellName(cell)}.`;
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
