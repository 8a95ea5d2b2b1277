import { elapsed, type Cell } from '@gridops/engine';
import type { Mark, Square, View } from '@gridops/engine/solitaire';
import { cellsBetween, coaching, fillLine, formatMinutes } from '@gridops/table';
import { Board, type BoardPicture } from '../../board/board';
import { Cursor } from '../../board/cursor';
import { centred, type Area, type Canvas, type Line } from '../../tty/canvas';
import type { Key } from '../../tty/input';
import type { Binding, Status } from '../../ui/screen';
import { theme } from '../../ui/theme';
import type { GameHandle, GamePane } from '../definition';
import { drawPaused, pauseBindings } from '../pausing';
import { fleetLines, squareFace, tallyFace } from './faces';

const panelWidth = 16;

const spreadSteps: Readonly<Record<Key, readonly [rows: number, columns: number]>> = {
  SHIFT_UP: [-1, 0],
  SHIFT_DOWN: [1, 0],
  SHIFT_LEFT: [0, -1],
  SHIFT_RIGHT: [0, 1],
};

/** A solitaire puzzle, with its timer and its fleet. */
export class SolitairePane implements GamePane {
  readonly cursor: Cursor;
  readonly board: Board;
  readonly #game: GameHandle<View>;
  /** Where the mouse last went down, and the mark that was there. */
  #pressed: (Cell & { readonly was: Mark }) | null = null;
  /** The mark that the keys are spreading, for as long as the cursor is where they left it. */
  #stroke: { readonly mark: Mark; readonly end: Cell } | null = null;

  constructor(game: GameHandle<View>) {
    this.#game = game;
    this.cursor = new Cursor(game.view.config, {
      verb: 'mark a ship',
      act: (cell) => game.playCell(cell, 'typed'),
      refuse: (reason) => game.refuse(reason),
    });
    this.board = new Board(this.cursor, { counted: true });
  }

  get boardLocked(): boolean {
    return this.#game.view.status === 'paused';
  }

  get begun(): boolean {
    return this.#game.view.squares.flat().some(({ mark, given }) => !given && mark !== 'unknown');
  }

  #squareAt({ row, column }: Cell): Square {
    return this.#game.view.squares[row][column];
  }

  #mark(mark: Mark): void {
    const { cell } = this.cursor;
    // Picking a clue is declined, with the reason.
    if (this.#squareAt(cell).given) this.#game.playCell(cell, 'primary');
    else this.#game.send({ type: 'mark', cells: [cell], mark });
  }

  /** Moves the cursor, and gives the unmarked cells on its way the mark that the stroke began on. */
  #spread(key: Key): void {
    const from = this.cursor.cell;
    const begun = this.#squareAt(from).mark === 'ship' ? 'ship' : 'water';
    const mark = this.#stroke?.end === from ? this.#stroke.mark : begun;
    this.cursor.moveBy(...spreadSteps[key]);
    this.#stroke = { mark, end: this.cursor.cell };
    const cells = cellsBetween(from, this.cursor.cell).filter(
      (cell) => this.#squareAt(cell).mark === 'unknown',
    );
    if (cells.length > 0) this.#game.send({ type: 'mark', cells, mark });
  }

  /** A drag keeps to the row or column in which it has gone furthest, since no ship is bent. */
  #drag(to: Cell): void {
    const from = this.#pressed;
    if (!from) return;
    const isAcross = Math.abs(to.column - from.column) >= Math.abs(to.row - from.row);
    const end = isAcross ? { ...to, row: from.row } : { ...to, column: from.column };
    const { mark } = this.#squareAt(from);
    this.cursor.point(end);
    const cells = cellsBetween(from, end).filter((cell) => this.#squareAt(cell).mark === from.was);
    if (cells.length > 0 && mark !== from.was) this.#game.send({ type: 'mark', cells, mark });
  }

  bindings(): Binding[] {
    const pausing = pauseBindings(this.#game);
    if (this.boardLocked) return pausing;
    const cycle = (): void => this.#game.playCell(this.cursor.cell, 'primary');
    return [
      { keys: [' ', 'ENTER'], run: cycle },
      { keys: ['s'], hint: ['s', 'ship'], run: () => this.#mark('ship') },
      { keys: ['w'], hint: ['w', 'water'], run: () => this.#mark('water') },
      {
        keys: ['x', 'BACKSPACE', 'DELETE'],
        hint: ['x', 'clear'],
        run: () => this.#mark('unknown'),
      },
      {
        keys: Object.keys(spreadSteps),
        hint: ['Shift+arrow', 'spread'],
        run: (key) => this.#spread(key),
      },
      ...pausing,
    ];
  }

  status(): Status | null {
    if (this.boardLocked) return null;
    return { text: coaching(this.#game.view, { input: 'keys' }), style: theme.quiet };
  }

  #picture(): BoardPicture {
    const { lines } = this.#game.view;
    const picture: BoardPicture = {
      cursor: false,
      face: (cell) => squareFace(this.#squareAt(cell), cell),
      counts: { rows: lines.rows.map(tallyFace), columns: lines.columns.map(tallyFace) },
    };
    if (!this.#game.active || this.boardLocked) return picture;
    return {
      ...picture,
      cursor: true,
      onClick: (cell, button) => {
        const { mark, given } = this.#squareAt(cell);
        this.#pressed = given ? null : { ...cell, was: mark };
        this.cursor.point(cell);
        this.#game.playCell(cell, button === 'left' ? 'primary' : 'secondary');
      },
      onDrag: (cell) => this.#drag(cell),
      onCount: (line) => {
        const move = fillLine(this.#game.view, line);
        this.#pressed = null;
        if (move) this.#game.send(move);
      },
    };
  }

  #panel(canvas: Canvas): Line[] {
    const { timer, ships } = this.#game.view;
    const time = elapsed(timer, this.#game.now());
    if (timer.since !== null) canvas.redrawIn(1000 - (time % 1000));
    const clock: Line = [
      ['Time  ', theme.quiet],
      [formatMinutes(time), theme.strong],
    ];
    return [clock, '', [['Fleet', theme.heading]], ...fleetLines(ships)];
  }

  draw(canvas: Canvas, area: Area): void {
    // Beside the results of a finished game, there is room only for the board.
    const side = area.width < 60 ? 0 : panelWidth;
    const fit = this.board.fit({ width: area.width - side, height: area.height });
    const whole = centred(area, { width: fit.width + side, height: fit.height });
    this.board.draw(canvas, whole, fit, this.#picture());
    if (side > 0) canvas.writeLines(whole.x + fit.width + 3, whole.y + 1, this.#panel(canvas));
    if (this.boardLocked) drawPaused(canvas, { ...whole, width: fit.width });
  }
}
