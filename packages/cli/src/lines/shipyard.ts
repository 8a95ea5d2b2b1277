import {
  battleship,
  fail,
  failed,
  parseCell,
  succeed,
  type Move,
  type Result,
} from '@gridops/engine';
import { drawWaters } from '../print/waters';
import { movesIn } from './moves';

const berth =
  /^(?:place\s+)?(?<cell>.*\d.*?)[\s,]+(?<heading>across|right|horizontal|down|vertical)$/i;
/** One letter is a heading only after a whole cell, as `7 d` is D7. */
const shortBerth = /^(?:place\s+)?(?<cell>[a-z]+\s*\d+|\d+[a-z]+)[\s,]+(?<heading>[ahrdv])$/i;

/** A fleet while it is placed, a ship to a line. The game hears of it only when it is whole. */
export class Shipyard {
  #fleet: battleship.Fleet = [];

  draw(view: battleship.VersusView): string[] {
    const { name, cells } = view.ships[this.#fleet.length];
    return [
      ...drawWaters(view.config, { ...view.targets[1], fleet: this.#fleet }),
      `Place your ${name} (${cells.length} cells) from its top left end: "B2 across" or "B2 down".`,
      this.#fleet.length === 0
        ? 'Or type "random", or just your first shot, to have the fleet placed for you.'
        : '"back" lifts the last ship, and "random" places them all afresh.',
    ];
  }

  /** The moves that a line leads to: none, until the last ship is in. */
  read(line: string, view: battleship.VersusView): Result<Move[]> {
    if (/^(place\s+)?(r|random|auto)$/i.test(line)) return this.#launch([{ type: 'place' }]);
    if (/^(back|undo|u)$/i.test(line)) {
      if (this.#fleet.length === 0) return fail('not-now', 'There is no ship to lift.');
      this.#fleet = this.#fleet.slice(0, -1);
      return succeed([]);
    }
    const groups = (berth.exec(line) ?? shortBerth.exec(line))?.groups;
    if (groups) return this.#place(groups.cell, /^[dv]/i.test(groups.heading), view);

    const shots = movesIn(line, view);
    if (!failed(shots) && this.#fleet.length === 0)
      return succeed([{ type: 'place' }, ...shots.right]);
    return fail('invalid-placement', 'Type a cell and "across" or "down", or else "random".');
  }

  #place(corner: string, down: boolean, { config, ships }: battleship.VersusView): Result<Move[]> {
    const cell = parseCell(corner, config);
    if (failed(cell)) return cell;
    const { name, cells } = ships[this.#fleet.length];
    const shapes = battleship.orientations(cells);
    const ship = {
      name,
      cells: battleship.shapeAt(shapes[Number(down) % shapes.length], cell.right),
    };
    const fleet = battleship.checkFleet({ ...config, ships }, [...this.#fleet, ship], {
      partial: true,
    });
    if (failed(fleet)) return fleet;
    this.#fleet = fleet.right;
    return fleet.right.length < ships.length
      ? succeed([])
      : this.#launch([{ type: 'place', fleet: fleet.right }]);
  }

  /** The yard is left empty, in case an undo brings the player back to it. */
  #launch(moves: Move[]): Result<Move[]> {
    this.#fleet = [];
    return succeed(moves);
  }
}
