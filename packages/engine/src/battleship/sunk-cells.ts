import { cellName } from '../core/cell-names';
import type { Cell } from '../core/grid';
import { orientations, shapeAt, type Ship } from './shapes';
import type { Round } from './target';
import type { TargetView } from './target-view';

/** Each way that a ship can lie with one of its cells on this one, as the names of its cells. */
function placementsOver({ row, column }: Cell, ship: Ship): string[][] {
  return orientations(ship.cells).flatMap((shape) =>
    shape
      .map(([down, across]) => ({ row: row - down, column: column - across }))
      .filter((corner) => corner.row >= 0 && corner.column >= 0)
      .map((corner) => shapeAt(shape, corner).map(cellName)),
  );
}

/**
 * Where the enemy's sunk ships certainly lie. Only a name is announced, but that ship covers a hit of
 * the round that sank it, and nothing except hits. The cells in every such placement are its own.
 */
function deduce(rounds: readonly Round[], ships: readonly Ship[]): Set<string> {
  const [afloat, sunk] = [new Set<string>(), new Set<string>()];
  for (const round of rounds) {
    const hits = round.shots.filter(({ hit }) => hit);
    for (const hit of hits) afloat.add(cellName(hit));
    for (const ship of ships.filter(({ name }) => round.sunk.includes(name))) {
      const placements = hits
        .flatMap((hit) => placementsOver(hit, ship))
        .filter((cells) => cells.every((cell) => afloat.has(cell)));
      for (const cell of placements.at(0) ?? []) {
        if (!placements.every((cells) => cells.includes(cell))) continue;
        afloat.delete(cell);
        sunk.add(cell);
      }
    }
  }
  return sunk;
}

/** The names of the cells that the viewer can tell are part of a sunk ship. */
export function sunkCells(
  { fleet, marks, rounds }: TargetView,
  ships: readonly Ship[],
): Set<string> {
  if (!fleet) return deduce(rounds, ships);
  const isHit = ({ row, column }: Cell): boolean => marks[row][column] === 'hit';
  return new Set(fleet.flatMap(({ cells }) => (cells.every(isHit) ? cells.map(cellName) : [])));
}
