import { cellName, fail, failed, type Cell, type Result } from '@gridops/engine';
import {
  checkFleet,
  type Fleet,
  type FleetConfig,
  type PlacedShip,
} from '@gridops/engine/battleship';
import { plural } from '../wording/formats';

/** The cells of each ship in a drawing: those with one symbol that are joined edge to edge. */
function hullsIn(rows: readonly (readonly string[])[]): Cell[][] {
  const left = rows.map((symbols) => [...symbols]);
  const take = (symbol: string, start: Cell): Cell[] => {
    const hull: Cell[] = [];
    const pending = [start];
    for (const { row, column } of pending) {
      if (row < 0 || left.at(row)?.[column] !== symbol) continue;
      left[row][column] = '.';
      hull.push({ row, column });
      for (const step of [-1, 1])
        pending.push({ row: row + step, column }, { row, column: column + step });
    }
    return hull;
  };
  const symbols = [...new Set(rows.flat())].filter((symbol) => symbol !== '.').sort();
  return symbols
    .flatMap((symbol) =>
      rows.flatMap((cells, row) => cells.map((_, column) => take(symbol, { row, column }))),
    )
    .filter((hull) => hull.length > 0);
}

/**
 * The fleet in a drawing of a board: a line for each row, with a dot for water and a letter or # for
 * a ship. Ships that touch need different letters. Each takes the first unused name that has its shape.
 */
export function readFleetDrawing(config: FleetConfig, drawing: string): Result<Fleet> {
  const { width, height, ships } = config;
  const refuse = (message: string): Result<never> => fail('invalid-placement', message);
  const wrongSize = `The fleet must be drawn as ${plural(height, 'row')} of ${plural(width, 'cell')}`;
  const lines = drawing
    .trim()
    .split(/[\r\n]+/, height + 1)
    .map((line) => line.replace(/\s/g, ''));
  if (lines.length !== height) return refuse(`${wrongSize}.`);
  const odd = lines.findIndex((line) => line.length !== width || /[^.#a-z]/i.test(line));
  if (odd >= 0) return refuse(`${wrongSize}, each a dot, a letter or #. Row ${odd + 1} is not.`);

  const fleet: PlacedShip[] = [];
  for (const cells of hullsIn(lines.map((line) => line.split('')))) {
    const ship = ships.find(
      ({ name }) =>
        !fleet.some((placed) => placed.name === name) &&
        !failed(checkFleet(config, [{ name, cells }], { partial: true })),
    );
    if (!ship)
      return refuse(`The fleet has no ship left with the shape drawn at ${cellName(cells[0])}.`);
    fleet.push({ name: ship.name, cells });
  }
  return checkFleet(config, fleet);
}
