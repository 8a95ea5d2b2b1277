import {
  battleship,
  fail,
  failed,
  parseCell,
  succeed,
  type Move,
  type Result,
} from '@gridops/engine';
import { drawDiagram } from '../print/diagram';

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

  /** The moves that a line leads to: none, until the last ship is in. `moves` is the line read as any other. */
  read(
    line: string,
    rules: battleship.FleetConfig,
    moves: Result<readonly Move[]>,
  ): Result<readonly Move[]> {
    // One move is to place at random, or to resign.
    if (!failed(moves) && moves.right.length === 1) return this.#finish(moves.right);
    if (/^(back|undo|u)$/i.test(line)) {
      if (this.#fleet.length === 0) return fail('not-now', 'There is no ship to lift.');
      this.#fleet = this.#fleet.slice(0, -1);
      return succeed([]);
    }
    const groups = (longForm.exec(line) ?? shortForm.exec(line))?.groups;
    if (groups) return this.#place(groups.cell, /^[dv]/i.test(groups.direction), rules);

    if (!failed(moves) && this.#fleet.length === 0) return moves;
    return fail('invalid-placement', 'Type a cell and "across" or "down", or else "random".');
  }

  #place(corner: string, down: boolean, rules: battleship.FleetConfig): Result<readonly Move[]> {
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
  #finish(moves: readonly Move[]): Result<readonly Move[]> {
    this.#fleet = [];
    return succeed(moves);
  }
}
