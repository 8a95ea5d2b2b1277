import type { AnyView, Grid, minesweeper } from '@gridops/engine';
import type { BoardPicture } from '../../board/board';
import { Cursor } from '../../board/cursor';
import type { Binding } from '../../ui/screen';
import type { GameHandle } from '../definition';
import { squareFace } from './faces';

/** Turns keys and clicks on a minefield into moves, alone or in a duel. */
export class MineControls {
  readonly cursor: Cursor;
  readonly #game: GameHandle<AnyView>;
  readonly #rules: minesweeper.Rules;

  constructor(game: GameHandle<AnyView>, rules: minesweeper.Rules) {
    this.#game = game;
    this.#rules = rules;
    this.cursor = new Cursor(rules, {
      verb: 'open',
      act: (cell) => game.playCell(cell, 'typed'),
      flag: (cell) => game.playCell(cell, 'secondary'),
      refuse: (reason) => game.refuse(reason),
    });
  }

  #flagAtCursor(): void {
    const { cell } = this.cursor;
    const flag = (): void => this.#game.playCell(cell, 'secondary');
    flag();
    // Flags cycle from none to the most that a cell holds, so the rest of the cycle undoes one.
    this.cursor.onTakeBack(() => {
      for (let flags = 0; flags < this.#rules.maxPerCell; flags++) flag();
    });
  }

  bindings(): Binding[] {
    const open = (): void => this.#game.playCell(this.cursor.cell, 'primary');
    return [
      { keys: [' ', 'ENTER'], hint: ['Space', 'open'], run: open },
      { keys: ['f'], hint: ['f', 'flag'], run: () => this.#flagAtCursor() },
    ];
  }

  /** The player's own board. Unless it is `live`, it is only to be looked at. */
  picture(squares: Grid<minesweeper.Square>, live: boolean): BoardPicture {
    return {
      cursor: live || this.#game.reviewing === true,
      face: (cell, cellWidth) => {
        const square = squares[cell.row][cell.column];
        const odds = square.kind === 'covered' ? this.#game.oddsAt(cell, cellWidth) : null;
        return odds ?? squareFace(square, cell);
      },
      onClick: (cell, button) => {
        if (!live) return;
        this.cursor.point(cell);
        this.#game.playCell(
          cell,
          button === 'left' ? 'primary' : button === 'right' ? 'secondary' : 'chord',
        );
      },
    };
  }
}
