import type { AnyView, Cell, Grid, minesweeper } from '@gridops/engine';
import type { Binding } from '../screen';
import { Aim } from './aim';
import type { BoardPicture } from './board';
import { oddsFace, squareFace } from './faces';
import type { Play } from './scene';

type Squares = Grid<minesweeper.Square>;

/** The player's hands on a Minesweeper board, whether alone or in a duel. */
export class Minefield {
  readonly aim: Aim;
  readonly #play: Play<AnyView>;
  readonly #rules: minesweeper.Rules;
  readonly #squares: () => Squares;

  constructor(play: Play<AnyView>, rules: minesweeper.Rules, squares: () => Squares) {
    this.#play = play;
    this.#rules = rules;
    this.#squares = squares;
    this.aim = new Aim(rules, {
      verb: 'open',
      act: (cell) => this.#open(cell),
      flag: (cell) => play.send({ type: 'flag', cell }),
      refuse: (reason) => play.refuse(reason),
    });
  }

  #open(cell: Cell): void {
    const { kind } = this.#squares()[cell.row][cell.column];
    this.#play.send({ type: kind === 'clue' ? 'chord' : 'reveal', cell });
  }

  #flagAtCursor(): void {
    const flag = { type: 'flag', cell: this.aim.cursor } as const;
    this.#play.send(flag);
    // Flags go round in a cycle.
    this.aim.onTakeBack(() => {
      for (let flags = 0; flags < this.#rules.maxPerCell; flags++) this.#play.send(flag);
    });
  }

  bindings(): Binding[] {
    return [
      { keys: [' ', 'ENTER'], hint: ['Space', 'open'], run: () => this.#open(this.aim.cursor) },
      { keys: ['f'], hint: ['f', 'flag'], run: () => this.#flagAtCursor() },
    ];
  }

  /** The player's own board. Unless it is `live`, it is only to be looked at. */
  picture(live: boolean): BoardPicture {
    const squares = this.#squares();
    return {
      cursor: live,
      face: (cell, pitch) => {
        const square = squares[cell.row][cell.column];
        const chance = square.kind === 'covered' ? this.#play.chanceAt(cell) : null;
        return chance === null ? squareFace(square, cell) : oddsFace(chance, 'mine', pitch);
      },
      onClick: (cell, button) => {
        if (!live) return;
        this.aim.point(cell);
        if (button === 'left') this.#open(cell);
        else this.#play.send({ type: button === 'right' ? 'flag' : 'chord', cell });
      },
    };
  }
}
