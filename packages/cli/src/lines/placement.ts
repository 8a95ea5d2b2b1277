import { battleship, fail, failed, parseCell, succeed, type Result } from '@gridops/engine';
import { drawDiagram } from '../print/diagram';
import type { LineMove } from './typing';

const longForm =
  /^(?:place\s+)?(?<cell>.*\d.*?)[\s,]+(?<direction>across|right|horizontal|down|vertical)$/i;
/** One letter is a direction only after a whole cell, as `7 d` is D7. */
const shortForm = /^(?:place\s+)?(?<cell>[a-z]+\s*\d+|\d+[a-z]+)[\s,]+(?<direction>[ahrdv])$/i;

/** A fleet while it is placed, a ship to a line. It is sent to the game once it is whole. */
export class Placement {
  #fleet: battleship.Fleet = [];

  draw(rules: battleship.FleetConfig): string[] {
    const { name, cells } = rules.ships[this.#fleet.length];
    return [
      ...drawDiagram({ ...battleship.fleetDiagram(rules, this.#fleet), counts: null }),
      `Place your ${name} (${cells.length} cells) from its top left end: "B2 across" or "B2 down".`,
      this.#fleet.length === 0
        ? 'Or type "random", or just your first shot, to have the fleet placed for you.'
        : '"back" lifts the last ship, and "random" places them all afresh.',
    ];
  }

  /** The moves that a line leads to: none, until the last ship is in. `shots` is the line read as those. */
  read(line: string, rules: battleship.FleetConfig, shots: Result<LineMove[]>): Result<LineMove[]> {
    if (/^(place\s+)?(r|random|auto)$/i.test(line)) return this.#finish([{ type: 'place' }]);
    if (/^(back|undo|u)$/i.test(line)) {
      if (this.#fleet.length === 0) return fail('not-now', 'There is no ship to lift.');
      this.#fleet = this.#fleet.slice(0, -1);
      return succeed([]);
    }
    const groups = (longForm.exec(line) ?? shortForm.exec(line))?.groups;
    if (groups) return this.#place(groups.cell, /^[dv]/i.test(groups.direction), rules);

    if (!failed(shots) && this.#fleet.length === 0)
      return succeed([{ type: 'place' }, ...shots.right]);
    return fail('invalid-placement', 'Type a cell and "across" or "down", or else "random".');
  }

  #place(corner: string, down: boolean, rules: battleship.FleetConfig): Result<LineMove[]> {
    const cell = parseCell(corner, rules);
    if (failed(cell)) return cell;
    const { name, cells } = rules.ships[this.#fleet.length];
    const shapes = battleship.orientations(cells);
    const ship = {
      name,
      cells: battleship.shapeAt(shapes[Number(down) % shapes.length], cell.right),
    };
    const fleet = battleship.checkFleet(rules, [...this.#fleet, ship], {
      partial: true,
    });
    if (failed(fleet)) return fleet;
    this.#fleet = fleet.right;
    return fleet.right.length < rules.ships.length
      ? succeed([])
      : this.#finish([{ type: 'place', fleet: fleet.right }]);
  }

  /** Forgets the fleet, so that placement starts afresh if it is undone. */
  #finish(moves: LineMove[]): Result<LineMove[]> {
    this.#fleet = [];
    return succeed(moves);
  }
}
